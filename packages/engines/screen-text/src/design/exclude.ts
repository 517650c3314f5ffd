import { kindHas, type Page } from "@core/screen";
import { widgetNamed } from "@core/screen/sketch";
import { stem, words } from "@core/search";
import { Editor } from "../edit/editor.ts";
import { thingsOf } from "../edit/things.ts";

/** Takes out each thing that an unwanted phrase names. Gives the phrases whose words are still to be seen. */
export function exclude(page: Page, unwanted: string[]): string[] {
  const editor = new Editor(page);
  return unwanted.filter((phrase) => {
    const all = words(phrase);
    const length = [3, 2, 1].find((each) => each <= all.length && widgetNamed(all.slice(-each).join(" "))) ?? 0;
    const kind = length > 0 ? widgetNamed(all.slice(-length).join(" "))?.kind : undefined;
    const wanted = (all.length > length ? all.slice(0, all.length - length) : kind === "section" ? all : []).map(stem);
    const says = (label: string) => wanted.every((word) => words(label).map(stem).includes(word));
    const named = thingsOf(page).filter((thing) =>
      wanted.length > 0 ? says(thing.label) && !kindHas(thing.kind, "words") : thing.kind === kind,
    );
    for (const { node } of named) if (page.children.length > 1 || node !== page.children[0]) editor.discard(node);
    return named.length === 0;
  });
}
