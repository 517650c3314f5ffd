export interface LayoutProblem {
  /**
   * `clipped`: cut off by a box around it, or by an ellipsis. `overflows`: sticks out of its box or the screen.
   * `scrolls`: partly behind a scroll bar. `squeezed`: so narrow that a short word breaks over lines.
   */
  kind: "clipped" | "overflows" | "scrolls" | "squeezed";
  /** The nearest `data-source` attribute, or else the tag. */
  element: string;
  text: string;
  side: "right" | "left" | "bottom" | "top";
  pixels: number;
}

export interface Shot {
  /** A whole document that needs no network. */
  html: string;
  /** The same document in two parts, which spares the browser reading a large, fixed part for each picture. */
  staged?: Staged;
  viewport: { width: number; height: number };
  /** Picture only the first element that matches. Default: the whole page. */
  selector?: string;
  colorScheme?: "light" | "dark";
  /** A script expression that turns truthy once the page has drawn itself. */
  ready?: string;
  /** Statements that run once the page has its fonts. Unlike a script in `html`, they let the page be used again. */
  prepare?: string;
  /** A script expression whose value comes back as `problems`. */
  findProblems?: string;
  /** A script expression whose value comes back as `report`. */
  report?: string;
  /** A larger PNG is drawn at a smaller scale. */
  maxBytes?: number;
}

export interface Staged {
  /**
   * A whole document that defines `stage.draw(drawing)`, which resolves once it has drawn, and `stage.clear()`,
   * which resolves to true only if nothing of that drawing is left.
   */
  stage: string;
  /** Data, never code. */
  drawing: unknown;
}

export interface Picture {
  png: Buffer;
  width: number;
  height: number;
  /** The full size, when it was too large for one picture. */
  croppedFrom?: { width: number; height: number };
  /** Pixels of the picture for each of the page, when `maxBytes` made that less than 1. */
  scale?: number;
  problems: LayoutProblem[];
  /** Characters that are drawn as empty boxes. */
  missingGlyphs: string;
  /** What the page's scripts threw. */
  errors: string[];
  report?: unknown;
}
