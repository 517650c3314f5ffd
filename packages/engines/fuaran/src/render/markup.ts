import { escapeHtml } from "@core/html";

/** HTML that is safe as it stands. Any plain string is escaped on its way into an element. */
export class Markup {
  constructor(readonly html: string) {}
}
export type Content = Markup | string | number | false | undefined | Content[];
export type Attributes = Record<string, string | number | boolean | undefined>;

const EMPTY_ELEMENTS = new Set(["hr", "img", "input"]);

export function toHtml(content: Content): string {
  if (Array.isArray(content)) return content.map(toHtml).join("");
  return content instanceof Markup
    ? content.html
    : content === false || content === undefined
      ? ""
      : escapeHtml(String(content));
}

/** `tag` may carry classes, as in `div.card.wide`. */
export function el(tag: string, attributes: Attributes = {}, ...content: Content[]): Markup {
  const [name = "", ...classes] = tag.split(".");
  let open = classes.length > 0 ? `${name} class="${escapeHtml(classes.join(" "))}"` : name;
  for (const [key, value] of Object.entries(attributes)) {
    if (value === true) open += ` ${key}`;
    else if (typeof value === "string") open += ` ${key}="${escapeHtml(value)}"`;
    else if (Number.isFinite(value)) open += ` ${key}="${value}"`;
  }
  return new Markup(EMPTY_ELEMENTS.has(name) ? `<${open}>` : `<${open}>${toHtml(content)}</${name}>`);
}

const SCHEMES = new Set(["http", "https", "mailto", "tel", "ftp", "sftp"]);

/** The format's floor for addresses: a known scheme or a relative path, and never `//host`. */
export function allowedUrl(address: string): string {
  const url = address.replace(/^[\0- ]+|(?<![\0- ])[\0- ]+$|[\t\n\r]/g, "");
  const scheme = /^([^/?#:]*):/
    .exec(url)?.[1]
    ?.replace(/[\0- ]/g, "")
    .toLowerCase();
  return (scheme === undefined ? !/^[/\\]{2}/.test(url) : SCHEMES.has(scheme)) ? url : "about:blank";
}

export const clamp = (value: number, low: number, high: number) => Math.min(high, Math.max(low, value || 0));
