import { parentOf } from "./tree.ts";

/** Where the code of an element is: a file and line, or a stack that its source maps can turn into one. */
export interface Origin {
  file?: string;
  stack?: string;
}

interface Fiber {
  _debugSource?: { fileName: string; lineNumber: number };
  _debugStack?: Error;
  _debugOwner?: Fiber;
  /** A server component's. */
  debugStack?: Error;
}

interface Marked extends HTMLElement {
  __svelte_meta?: { loc: { file: string; line: number } };
  __vueParentComponent?: { type: { __file?: string } };
}

function ofReact(element: Element): Origin | undefined {
  const fiber: Fiber | undefined = Reflect.get(
    element,
    Object.keys(element).find((key) => key.startsWith("__reactFiber$")) ?? "",
  );
  if (fiber?._debugSource) return { file: `${fiber._debugSource.fileName}:${fiber._debugSource.lineNumber}` };
  // A library's element is blamed on the app's component that used it.
  const stacks: string[] = [];
  for (let at = fiber; at && stacks.length < 8; at = at._debugOwner)
    stacks.push((at._debugStack ?? at.debugStack)?.stack ?? "");
  return stacks.some(Boolean)
    ? { stack: stacks.map((each) => each.split("\n").slice(0, 3).join("\n")).join("\n") }
    : undefined;
}

/** What a development build of React, Vue, Svelte or Astro says of an element. */
export function originOf(element: Marked | undefined): Origin | undefined {
  if (!element) return undefined;
  const { __svelte_meta: svelte, __vueParentComponent: vue, dataset } = element;
  const astro = dataset?.astroSourceFile && `${dataset.astroSourceFile}:${dataset.astroSourceLoc?.split(":")[0]}`;
  const file = svelte ? `${svelte.loc.file}:${svelte.loc.line}` : (astro ?? vue?.type.__file);
  return file ? { file } : (ofReact(element) ?? originOf(parentOf(element)));
}
