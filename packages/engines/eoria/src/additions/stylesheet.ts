import { atRule, type ChildNode, type Container, decl, parse, type Root, rule } from "postcss";
import type { Addition, SharedFile } from "./addition.ts";

const tidy = (text: string) =>
  text
    .replace(/\s+/g, " ")
    .replace(/ ?([,>]) ?/g, "$1")
    .replaceAll("'", '"')
    .trim();
const read = (css: string) => parse(css, { map: { prev: false } });
/** An animation or a variant is one value, as half of one means nothing. */
const isWhole = (node: ChildNode) => node.type === "atrule" && /keyframes$|^custom-variant$/.test(node.name);

function headOf(node: ChildNode): string {
  if (node.type === "atrule") return `@${node.name} ${node.params}`.trim();
  return node.type === "rule" ? node.selector : node.type === "decl" ? node.prop : "";
}

function valueIn(node: ChildNode): string {
  if (node.type === "decl") return node.value + (node.important ? " !important" : "");
  if (node.type === "comment") return "";
  const inner = (node.nodes ?? []).filter(({ type }) => type !== "comment");
  return inner
    .map((each) => (each.type === "decl" ? `${each.prop}: ${valueIn(each)};` : `${headOf(each)} { ${valueIn(each)} }`))
    .join(" ");
}

/** Projects keep variables and animations in or out of a layer or a theme block, and mean the same. */
function keyOf(within: string[], head: string): string {
  const path = [...within, head].map((each) =>
    tidy(each)
      .replace(/^@theme .*/, "@theme")
      .replace(/^@(custom-)?variant dark( .*)?$/, "@custom-variant dark"),
  );
  const [outer, inner = ""] = path;
  const isWrapped =
    outer === "@theme" ? inner.startsWith("@keyframes") : outer === "@layer base" && /^(:root|\.dark)$/.test(inner);
  return path.slice(Number(isWrapped)).join(" > ");
}

function* leavesOf(container: Container, within: string[] = []): Generator<[Addition, ChildNode]> {
  for (const node of container.nodes ?? []) {
    if (node.type === "comment") continue;
    const head = headOf(node);
    if (node.type !== "decl" && node.nodes && !isWhole(node)) yield* leavesOf(node, [...within, head]);
    else yield [{ key: keyOf(within, head), value: valueIn(node), within: [...within, head] }, node];
  }
}

/** Each declaration, statement and animation of some CSS. It throws if that does not parse. */
export const additionsIn = (css: string) => [...leavesOf(read(css))].map(([addition]) => addition);

/** A stylesheet that is edited in place, so that its comments and layout stay. */
export class Stylesheet implements SharedFile {
  readonly isSecret = false;
  private readonly root: Root;
  private readonly nodes: Map<string, ChildNode>;
  private readonly indent: string;

  constructor(css: string) {
    this.root = read(css);
    this.nodes = new Map([...leavesOf(this.root)].map(([{ key }, node]) => [key, node]));
    this.indent = /\{\n([ \t]+)\S/.exec(css)?.[1] ?? "  ";
  }

  get(key: string): string | undefined {
    const node = this.nodes.get(key);
    return node && valueIn(node);
  }

  areAlike(a: string, b: string): boolean {
    const bare = (value: string) =>
      tidy(value)
        .toLowerCase()
        .replace(/(?<![\w#])\d*\.\d+/g, (number) => String(Number(number)))
        .replaceAll(" ", "");
    return bare(a) === bare(b);
  }

  set({ key, value, within = [] }: Addition): void {
    const old = this.nodes.get(key);
    const head = old ? headOf(old) : (within.at(-1) ?? "");
    const isStatement = head.startsWith("@") && !value;
    const [node = decl({ prop: head, value })] = read(
      head.startsWith("@") ? head + (isStatement ? ";" : ` { ${value} }`) : `${head}: ${value}`,
    ).nodes;
    const parent =
      old?.parent ?? within.slice(0, -1).reduce<Container>((outer, each) => this.blockIn(outer, each), this.root);
    if (old) old.replaceWith(node);
    else if (isStatement && parent === this.root) this.addStatement(node);
    else parent.append(node);
    this.layOut(node);
    if (old) node.raws.before = old.raws.before;
    this.nodes.set(key, node);
  }

  delete(key: string): void {
    let node: ChildNode | undefined = this.nodes.get(key);
    while (node?.parent && node.parent.type !== "root" && node.parent.nodes?.length === 1)
      node = node.parent as ChildNode;
    node?.remove();
    this.nodes.delete(key);
  }

  text(): string {
    return this.root.toString().replace(/(?<=[;}])$/, "\n");
  }

  private blockIn(parent: Container, head: string): Container {
    const found = parent.nodes?.findLast((node) => "nodes" in node && node.nodes && tidy(headOf(node)) === tidy(head));
    if (found) return found as Container;
    const [, name, params] = /^@([\w-]+) ?(.*)$/s.exec(head) ?? [];
    const block = name ? atRule({ name, params, nodes: [] }) : rule({ selector: head });
    parent.append(block);
    this.layOut(block);
    return block;
  }

  /** An import counts only above every other rule. */
  private addStatement(statement: ChildNode): void {
    const isImport = (node: ChildNode) => /^@(import|charset)\b/.test(headOf(node));
    const last = this.root.nodes.findLast(
      (node) => isImport(node) || (!isImport(statement) && /^@(plugin|custom-variant)\b/.test(headOf(node))),
    );
    if (last) last.after(statement);
    else this.root.prepend(statement);
  }

  private layOut(node: ChildNode): void {
    let depth = 0;
    for (let above = node.parent as Container | undefined; above?.parent; above = above.parent as Container) depth++;
    const margin = `\n${this.indent.repeat(depth)}`;
    const isBlock = node.type !== "decl" && node.type !== "comment" && node.nodes;
    const gap = depth === 0 && isBlock ? "\n" : "";
    node.raws = {
      before: node === this.root.first ? "" : gap + margin,
      ...(isBlock && { after: margin, between: " " }),
    };
    if (node.type === "decl") node.raws.between = ": ";
    if (node.parent) node.parent.raws.semicolon = true;
    for (const inner of isBlock || []) this.layOut(inner);
  }
}
