import { isUtf8 } from "node:buffer";
import { errorMessage, UserError } from "@core/diagnostics";
import { plain, sameText, savedLike } from "@core/merge";
import type { Draft } from "../install/draft.ts";
import type { Placed } from "../install/placement.ts";
import { tidyPath } from "../project/config.ts";
import { has } from "../project/locate.ts";
import type { Item } from "../registry/registry.ts";
import type { Workspace } from "../workspace.ts";
import type { Addition, SharedFile } from "./addition.ts";
import { ENV_FILES, EnvFile, envValue, variablesIn } from "./env-file.ts";

const hasAny = (fields: object | undefined) => Object.keys(fields ?? {}).length > 0;

/** The project's stylesheet and env files as one command edits them, and what each item wants in them. */
export class SharedFiles {
  private readonly opened = new Map<string, { file: SharedFile; before: string | undefined }>();

  constructor(
    private readonly workspace: Workspace,
    private readonly draft: Draft,
  ) {}

  async open(target: string): Promise<SharedFile> {
    const known = this.opened.get(target);
    if (known) return known.file;
    const bytes = await this.draft.read(target);
    if (bytes && (!isUtf8(bytes) || bytes.includes(0)))
      throw new UserError("NOT_UTF8", `${target} is not UTF-8 text. Save it as UTF-8; nothing was changed.`);
    const before = bytes?.toString();
    const text = plain(before ?? "");
    const file = /\.(p|post|s)?css$/i.test(target) ? await stylesheetOf(target, text) : new EnvFile(text);
    this.opened.set(target, { file, before });
    return file;
  }

  /** The additions by file, and the fields that have no place here. `envFiles` are the item's own. */
  async wantedBy(item: Item, envFiles: Placed[]) {
    const wanted = new Map<string, Addition[]>();
    const notApplied: string[] = [];
    const variables = Object.entries(item.envVars ?? {}).map(([key, value]) => ({
      key,
      value: envValue(String(value ?? "")),
    }));
    const misnamed = variables.find(({ key }) => !/^[\w.-]+$/.test(key));
    if (misnamed)
      throw new UserError(
        "UNSAFE_ITEM",
        `"${item.key}" names ${JSON.stringify(misnamed.key)} as a variable. Nothing was written.`,
      );
    if (variables.length > 0) await this.wantVariables(wanted, ENV_FILES[0] ?? "", variables);
    for (const { path, content } of envFiles) await this.wantVariables(wanted, path, variablesIn(plain(content)));

    const fields = (["css", "cssVars"] as const).filter((field) => hasAny(item[field]));
    if (fields.length === 0) return { wanted, notApplied };
    const { css, config } = (await this.workspace.registry.namespaces()).tailwind();
    const target = css && /\.(p|post|s)?css$/i.test(css) ? tidyPath(css) : undefined;
    const text = target && (await this.draft.read(target))?.toString();
    if (!target || text === undefined) {
      const why = target ? `${target} does not exist` : "components.json names no stylesheet in tailwind.css";
      return { wanted, notApplied: fields.map((field) => `${field} (${why})`) };
    }
    const isVersion3 = !/@import ["']tailwindcss["']|@theme\b/.test(text) && (config || text.includes("@tailwind "));
    const { cssAdditions } = await import("./item-css.ts");
    try {
      wanted.set(target, cssAdditions(item, isVersion3 ? 3 : 4));
    } catch (error) {
      throw new UserError(
        "BAD_REPLY",
        `The CSS of "${item.key}" does not parse: ${errorMessage(error)}. Nothing was written.`,
      );
    }
    return { wanted, notApplied };
  }

  /** Frameworks read the usual env files together, so a variable that one of them sets must not be shadowed in another. */
  private async wantVariables(wanted: Map<string, Addition[]>, path: string, variables: Addition[]): Promise<void> {
    const present = ENV_FILES.includes(path)
      ? ENV_FILES.filter((each) => has(this.workspace.root, each) || this.opened.get(each)?.file.text())
      : [];
    for (const variable of variables) {
      let target = present.includes(path) ? path : (present[0] ?? path);
      for (const other of present.toReversed())
        if ((await this.open(other)).get(variable.key) !== undefined) target = other;
      const others = (wanted.get(target) ?? []).filter(({ key }) => key !== variable.key);
      wanted.set(target, [...others, variable]);
    }
  }

  /** Puts the files that changed into the draft, and names them. */
  save(changed: Set<string>): string[] {
    return [...this.opened].flatMap(([target, { file, before }]) => {
      const text = file.text();
      if (!changed.has(target) || sameText(text, before ?? "")) return [];
      this.draft.changes.set(target, file.isSecret && text === "" ? null : savedLike(before, text));
      return target;
    });
  }
}

async function stylesheetOf(target: string, text: string): Promise<SharedFile> {
  const { Stylesheet } = await import("./stylesheet.ts");
  try {
    return new Stylesheet(text);
  } catch (error) {
    throw new UserError(
      "BAD_CONFIG",
      `${target} does not parse: ${errorMessage(error)}. Mend it; nothing was changed.`,
    );
  }
}
