import type { Chunk } from "@core/adia-ui/corpus";

const slot = (name: string, tag = "col-ui", more = "") => `<${tag} data-chunk-slot="${name}" gap="4"${more}></${tag}>`;
const column = (...parts: string[]) => `<col-ui gap="4">${parts.join("")}</col-ui>`;
const beside = (narrow: string, wide: string) =>
  `<grid-ui columns="4" gap="6">${narrow}<col-ui span="3" gap="4">${wide}</col-ui></grid-ui>`;

/** Every page has a `content` slot, so that any page can take the chunks of another. */
const PAGES: [name: string, description: string, html: string][] = [
  ["page-stack", "One column: a banner above the content.", column(slot("banner"), slot("content"))],
  [
    "page-centered",
    "One narrow column in the middle, for a login, a sign-up or a short form.",
    column(slot("banner"), `<grid-ui columns="4"><col-ui></col-ui>${slot("content", "col-ui", ' span="2"')}</grid-ui>`),
  ],
  [
    "page-dashboard",
    "A dashboard: charts and metrics in two columns, above the content.",
    column(slot("banner"), slot("highlights", "grid-ui", ' columns="2"'), slot("content")),
  ],
  [
    "page-sidebar",
    "A sidebar with navigation beside the content, for settings or an admin area.",
    column(slot("banner"), beside(slot("sidebar"), slot("content"))),
  ],
  [
    "page-split",
    "Two columns, for a list beside the detail of one record.",
    column(slot("banner"), `<grid-ui columns="2" gap="6">${slot("content")}${slot("detail")}</grid-ui>`),
  ],
];

export const pageChunks = PAGES.map(
  ([name, description, html]): Chunk => ({
    name,
    kind: "page",
    primary: "col-ui",
    domain: "layout",
    description,
    keywords: name.split("-"),
    html,
    slots: html.match(/(?<=data-chunk-slot=")\w+/g) ?? [],
    nested: [],
    pages: [],
  }),
);
