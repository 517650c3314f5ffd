export const shellSelection = `# Choosing a shell

| Shell | Use it for | Nesting |
|---|---|---|
| admin | An app with navigation | \`admin-shell\` holds \`admin-sidebar[slot=leading]\`, \`admin-content\` and \`admin-command\`. \`admin-content\` holds \`admin-topbar\`, \`admin-scroll\` and \`admin-statusbar\`. \`admin-scroll\` holds one \`admin-page\`, with \`admin-page-header\` and \`admin-page-body\`. |
| chat | A conversation | \`chat-shell\` holds \`chat-header\`, \`chat-thread\` (with \`chat-empty\`) and \`chat-composer\` (with \`chat-input-ui\`). |
| editor | A canvas between panes | \`editor-shell\` holds \`editor-toolbar\`, \`editor-sidebar[slot=leading or trailing]\` (with \`pane-ui\`), \`editor-canvas\` and \`editor-statusbar\`. |
| simple | A landing, error or sign-in page | \`simple-shell\` holds \`simple-hero\` (slots heading, lede, actions) and \`simple-content\`. |
| embed | A surface that a host page sizes | \`embed-shell\`. It has no scaffold. |

- Import a whole cluster of \`@adia-ai/web-modules\` (\`/shell\`, \`/chat\`, \`/editor\` or \`/simple\`). Its parts depend on each other.
- A shell lays out its direct children, so put no \`col-ui\` or \`row-ui\` between it and its parts.
- Layout-only parts, such as \`admin-content\`, are styled by CSS and never defined as elements.
- \`scaffold_app\` with \`shell\` writes a working example of each.
`;

export const dataWiring = `# Wiring data

Take the first way that is enough.

| Way | Use it when |
|---|---|
| \`data-*\` attributes with CSS | State only changes how something looks. |
| Signals (\`signal\`, \`computed\`, \`effect\`) | A value belongs to one component or page. |
| DOM properties | A table or a select takes a list: \`table.data = rows\`, \`select.options = choices\`. |
| Service, controller, command | Several views share state. The service talks to the outside, the controller owns the state, and a command is the only way to change it. |
| A data client with pure mappers | Records come from a server. Mappers shape them for the view, and each mutation names its \`action_source\`. |

- Each piece of state has one owner.
- Data goes down as properties and attributes. Changes go up as events.
- An app has one router. Under a server framework, that is the framework's.
`;

export const tokenPairingLaws = `# Pairing tokens

A family is \`primary\`, \`danger\`, \`success\`, \`warning\` or \`info\`.

| Background | Text on it |
|---|---|
| \`--a-<family>-bg\` | \`--a-<family>-fg\` |
| \`--a-<family>-muted\`, or the page | \`--a-<family>-text\` |
| \`--a-bg\`, \`--a-bg-subtle\`, \`--a-bg-muted\` | \`--a-fg\`, \`--a-fg-subtle\`, \`--a-fg-strong\` |

- Take a background and its text from one row, and from one family.
- Space with \`--a-space-N\`, round with \`--a-radius-*\` and set type with \`--a-font-family-ui\`.
- Write literal colours and pixel sizes only in a foundation sheet.
- Text needs AA contrast (4.5:1) in the light scheme and in the dark one.
`;

export async function patternIndex(): Promise<string> {
  const { patterns, chunks } = await import("@core/adia-ui/corpus");
  const sections = patterns.map((pattern) => {
    const own = chunks
      .filter(({ pages }) => pages.includes(pattern))
      .map(({ name, description }) => `- \`${name}\`: ${description}`);
    return `## ${pattern}\n\n${own.join("\n") || "No named chunks."}`;
  });
  return `# Patterns\n\nFrom \`patterns/\` in @adia-ai/web-components. The gen-ui server's \`get_chunk\` gives a chunk's HTML.\n\n${sections.join("\n\n")}\n`;
}
