import type { Names } from "./names.ts";
import type { Starter } from "./shells.ts";
import type { Files } from "./write.ts";

const indent = (text: string, spaces: number) => text.replace(/^(?=.)/gm, " ".repeat(spaces));

/** A light-DOM element and its style sheet, under `components/<tag>/`. */
export function elementFiles({ tag, className }: Names, { markup, setup, css }: Starter, imports: string): Files {
  const script = `${imports}

const markup = \`
${indent(markup, 2)}
\`;

export class ${className} extends UIElement {
  #filled = false;

  connected() {
    // An element is connected again each time it moves.
    if (this.#filled) return;
    this.#filled = true;
    this.innerHTML = markup;${setup && `\n\n${indent(setup, 4)}`}
  }
}

defineIfFree("${tag}", ${className});
`;
  const sheet = `@scope (${tag}) {
  :scope {
    display: block;
    color: var(--a-fg);
    font-family: var(--a-font-family-ui);
  }${css && `\n\n${indent(css, 2)}`}
}
`;
  return { [`components/${tag}/${tag}.js`]: script, [`components/${tag}/${tag}.css`]: sheet };
}

export function hostPage(title: string, head: string, body: string): string {
  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${title}</title>
    <link rel="icon" href="data:,">
${indent(head, 4)}
  </head>
  <body>
${indent(body, 4)}
  </body>
</html>
`;
}
