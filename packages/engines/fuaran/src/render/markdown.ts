import MarkdownIt from "markdown-it";
import { allowedUrl } from "./markup.ts";

const markdown = new MarkdownIt({ xhtmlOut: true, linkify: true });
markdown.linkify.set({ fuzzyLink: false, fuzzyEmail: false });
// A refused address stays a link, to about:blank.
markdown.validateLink = () => true;

const TABLE_CLASSES: Record<string, string> = {
  table_open: "fuaran-table",
  th_open: "fuaran-table-header",
  td_open: "fuaran-table-cell",
};

// The format fixes the HTML that Markdown becomes, down to its classes.
markdown.core.ruler.push("fuaran", ({ tokens, Token }) => {
  for (const [at, token] of tokens.entries()) {
    if (/^(table|thead|tbody|tr|th|td)_/.test(token.type)) {
      const align = String(token.attrGet("style") ?? "").split(":")[1];
      const name =
        token.type === "tr_open" && tokens[at + 1]?.type === "td_open" ? "fuaran-table-row" : TABLE_CLASSES[token.type];
      token.attrs = name ? [["class", name]] : null;
      if (align) token.attrSet("align", align);
      token.block = token.type === "table_close";
    }
    const item = tokens[at - 2];
    const first = token.children?.[0];
    const box = item?.type === "list_item_open" && first?.type === "text" && /^\[([ xX])\] /.exec(token.content);
    if (box) {
      const input = new Token("html_inline", "", 0);
      input.content = `<input class="fuaran-task-checkbox" ${box[1] === " " ? "" : 'checked="" '}disabled="" type="checkbox" />`;
      first.content = first.content.slice(3);
      token.children?.unshift(input);
      item.attrSet("class", "fuaran-task-item");
    }
    for (const child of token.children ?? []) {
      if (child.tag === "s") child.tag = "del";
      const key = child.type === "image" ? "src" : child.type === "link_open" && "href";
      if (key)
        child.attrSet(
          key,
          allowedUrl(markdown.normalizeLinkText(String(child.attrGet(key)))) === "about:blank"
            ? "about:blank"
            : String(child.attrGet(key)),
        );
    }
  }
});

const drawImage = markdown.renderer.rules.image;
markdown.renderer.rules.image = (tokens, at, options, env, self) =>
  env?.offline || !drawImage
    ? `<span class="image" role="img">${markdown.utils.escapeHtml(tokens[at]?.content || "Image")}</span>`
    : drawImage(tokens, at, options, env, self);

export const renderMarkdown = (source: string): string => markdown.render(source);

/** For our pages, which load nothing: a picture is a frame with its description. */
export const renderOfflineMarkdown = (source: string): string => markdown.render(source, { offline: true });
