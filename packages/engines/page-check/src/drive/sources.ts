import {
  AnyMap,
  GREATEST_LOWER_BOUND,
  LEAST_UPPER_BOUND,
  originalPositionFor,
  type TraceMap,
} from "@jridgewell/trace-mapping";
import { OWN_REQUEST } from "./log.ts";
import type { Tab } from "./tab.ts";

const FRAME = /((?:https?|about|webpack-internal):\/\/\S+?):(\d+):(\d+)\)?$/gm;
const FOREIGN = /node_modules|\/@vite\/|\/@react-refresh|\[turbopack\]|<anonymous>/;
const MOST_FRAMES = 6;

/** A path as the project has it, without the server's address or a bundler's prefix. */
const inProject = (address: string) =>
  decodeURI(address)
    .replace(/\?.*/, "")
    .replace(/^https?:\/\/[^/]*\/(@fs(?=\/))?|^(webpack|turbopack):\/\/[^/]*\/(\[project\]\/|\.\/)?/, "")
    .replace(/^(file:\/\/)?(\/|[A-Z]:).*?\/(?=(src|app|pages|components)\/)/, "") || "index.html";

/** Finds the file and line to blame, where the page tells. */
export class Sources {
  private readonly maps = new Map<string, Promise<TraceMap | undefined>>();
  private readonly sheets = new Map<string, { sourceURL: string; startLine: number; ownerNode?: number }>();
  private isStyleKnown = false;

  constructor(private readonly tab: Tab) {}

  /** The page asks, so that its session is used and only allowed hosts are reached. */
  private text = (url: string) =>
    this.tab.run<string>(
      `fetch(${JSON.stringify(url)}, { headers: { "${OWN_REQUEST}": "1" } }).then((r) => r.ok ? r.text() : "", () => "")`,
    );

  private async loadMap(script: string): Promise<TraceMap | undefined> {
    const onServer = /^about:\/\/React\/\w+\/(.*?)(\?\d+)?$/.exec(script)?.[1];
    const code = onServer ? "" : await this.text(script);
    const link = onServer
      ? `/__nextjs_source-map?filename=${encodeURIComponent(decodeURI(onServer))}`
      : /^=(\S+?)(\s|\*\/|$)/.exec(code.slice(code.lastIndexOf("# sourceMappingURL=") + 18))?.[1];
    if (!link) return undefined;
    const inline = /^data:[^,]*;base64,(.*)/.exec(link)?.[1];
    const address = inline ? script : new URL(link, onServer ? this.tab.url : script).href;
    try {
      return new AnyMap(inline ? Buffer.from(inline, "base64").toString() : await this.text(address), address);
    } catch {
      return undefined;
    }
  }

  private async original(script: string, line: number, column: number): Promise<string | undefined> {
    if (!this.maps.has(script)) this.maps.set(script, this.loadMap(script));
    const map = await this.maps.get(script);
    const found = [GREATEST_LOWER_BOUND, LEAST_UPPER_BOUND]
      .map((bias) => map && originalPositionFor(map, { line, column, bias: bias as 1 }))
      .find((each) => each?.source);
    const [file, at] = found?.source ? [found.source, found.line] : [script, map ? undefined : line];
    return FOREIGN.test(file) || file.startsWith("about:") ? undefined : [inProject(file), at ?? []].flat().join(":");
  }

  /** The first frame that is the app's own. A kit's button is the same everywhere, so the code that uses it is preferred. */
  async ofStack(stack: string): Promise<string | undefined> {
    const frames = [...stack.matchAll(FRAME)].filter(([, script = ""]) => !FOREIGN.test(script));
    let inKit: string | undefined;
    for (const [, script = "", line, column] of frames.slice(0, MOST_FRAMES)) {
      const source = await this.original(script, Number(line), Number(column) - 1);
      if (source && !source.includes("components/ui/")) return source;
      inKit ??= source;
    }
    return inKit;
  }

  /** The rule that sets one of these properties on an element. A utility class's rule is nothing to edit. */
  private async ofStyle(selector: string, properties: string[]): Promise<string | undefined> {
    const { tab } = this;
    const { session } = tab.isolated;
    if (!this.isStyleKnown) {
      session.on("CSS.styleSheetAdded", ({ header }) => this.sheets.set(header.styleSheetId, header));
      await tab.timed(Promise.all([session.send("DOM.enable"), session.send("CSS.enable")]));
      this.isStyleKnown = true;
    }
    await session.send("DOM.getDocument", { depth: 0 });
    const { result } = await session.send("Runtime.evaluate", {
      expression: `screenProbe.elementAt(${JSON.stringify(selector)})`,
    });
    if (!result.objectId) return undefined;
    const { nodeId } = await session.send("DOM.requestNode", { objectId: result.objectId });
    const { matchedCSSRules = [], inlineStyle } = await session.send("CSS.getMatchedStylesForNode", { nodeId });
    for (const property of properties) {
      const sets = (each: { name: string; range?: unknown }) => each.name === property && each.range;
      if (inlineStyle?.cssProperties.some(sets)) return undefined;
      const rule = matchedCSSRules.findLast((each) => each.rule.style.cssProperties.some(sets))?.rule;
      const [sheet, range] = [this.sheets.get(rule?.styleSheetId ?? ""), rule?.style.cssProperties.find(sets)?.range];
      if (!sheet || !range) continue;
      if (
        (rule?.style.cssProperties.filter((each) => each.range).length ?? 0) === 1 &&
        /^\.[\w\\:[\]-]+$/.test(rule?.selectorList.text ?? "") &&
        rule?.layers?.length
      )
        return undefined;
      const line = sheet.startLine + range.startLine + 1;
      if (/\.css(\?|$)/.test(sheet.sourceURL)) return this.original(sheet.sourceURL, line, range.startColumn);
      const owner = sheet.ownerNode
        ? (await session.send("DOM.describeNode", { backendNodeId: sheet.ownerNode })).node.attributes
        : [];
      const file =
        (owner?.includes("data-vite-dev-id") && owner[owner.indexOf("data-vite-dev-id") + 1]) || sheet.sourceURL;
      return file ? `${inProject(file)}:${line}` : undefined;
    }
    return undefined;
  }

  /** The CSS rule to blame, or else the component that drew the element. */
  async ofElement(selector: string, properties: string[] = []): Promise<string | undefined> {
    const { tab } = this;
    const origin = await tab.ask("origin", selector);
    const component = origin?.file ? inProject(origin.file) : origin?.stack && (await this.ofStack(origin.stack));
    if (component || properties.length === 0) return component || undefined;
    // The page may change under these questions, and a source is only a help.
    return tab.timed(this.ofStyle(selector, properties).catch(() => undefined));
  }
}
