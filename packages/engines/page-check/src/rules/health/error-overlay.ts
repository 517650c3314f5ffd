import { shortened, wordsIn } from "../../in-page/names.ts";
import { frameDocument } from "../../in-page/tree.ts";
import type { Rule } from "../rule.ts";

/** Each development server's overlay, and the part of it that holds the message. */
const OVERLAYS = [
  ["vite-error-overlay", ".message, .file"],
  [
    "nextjs-portal",
    "[data-nextjs-dialog] :is(#nextjs__container_errors_desc, [data-nextjs-codeframe], [data-nextjs-terminal])",
  ],
  ["#webpack-dev-server-client-overlay", "body"],
] as const;

export const errorOverlay: Rule = {
  name: "error-overlay",
  group: "health",
  severity: "error",
  about: "Vite, Next or webpack shows its error overlay.",
  fix: "Mend the error that the development server names.",
  look: (scene) =>
    OVERLAYS.flatMap(([host, message]) =>
      [...scene.document.querySelectorAll(host)].flatMap((element) => {
        const parts = [...((element.shadowRoot ?? frameDocument(element))?.querySelectorAll(message) ?? [])];
        const words = parts.filter((part) => part.checkVisibility()).map((part) => shortened(wordsIn(part, 400), 200));
        return words.length > 0
          ? { element, text: `The development server shows: ${words.join(" ")}`, cause: "overlay" }
          : [];
      }),
    ),
};
