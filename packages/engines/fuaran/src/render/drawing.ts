import type { Binding } from "../vocabulary/bindings.ts";
import type { CurveCommand, DrawStyle, Figure } from "../vocabulary/drawing.ts";
import type { KindOf } from "../vocabulary/kinds.ts";
import { type Attributes, type Content, el } from "./markup.ts";
import type { Scene } from "./scene.ts";

/** A colour, and nothing that could name an address. */
const COLOUR = /^(#[\da-f]{3,8}|[a-z]+|(rgb|hsl|oklch)a?\([\d\s.,%/-]+\))$/i;
const pointText = ({ x, y }: { x: number; y: number }) => `${x},${y}`;

function paint(style: DrawStyle, { values }: Scene): Attributes {
  const colour = (binding: Binding | undefined) =>
    binding && (COLOUR.exec(String(values.one(binding) ?? ""))?.[0] ?? "#94a3b8");
  return {
    fill: colour(style.fill),
    stroke: colour(style.stroke),
    "stroke-width": Number(values.one(style.strokeWidth)),
    opacity: Number(values.one(style.opacity)),
    "text-anchor": style.textAnchor?.toLowerCase(),
    "font-size": style.fontSize,
    "font-family": style.fontFamily,
    "font-weight": style.emphasis && { Quiet: 300, Normal: 400, Loud: 700 }[style.emphasis],
  };
}

function commandText(command: CurveCommand): string {
  if (!("to" in command)) return "Z";
  const controls =
    command.$type === "CubicTo"
      ? [command.control1, command.control2]
      : command.$type === "QuadraticTo"
        ? [command.control]
        : [];
  return command.$type.charAt(0) + [...controls, command.to].map(pointText).join(" ");
}

function drawFigure(figure: Figure, scene: Scene): Content {
  const { style = {} } = figure;
  const shape = (tag: string, geometry: Attributes, ...content: Content[]) => {
    const { fill = geometry.fill, ...rest } = paint(style, scene);
    return el(
      tag,
      { ...geometry, ...rest, fill },
      style.tip !== undefined && el("title", {}, scene.values.text(style.tip)),
      content,
    );
  };
  switch (figure.$type) {
    case "Group":
      return shape(
        "g",
        {},
        figure.children.map((child) => drawFigure(child, scene)),
      );
    case "Rectangle":
      return shape("rect", {
        x: figure.x,
        y: figure.y,
        width: figure.width,
        height: figure.height,
        rx: figure.cornerRadius,
      });
    case "Line":
      return shape("line", { x1: figure.x1, y1: figure.y1, x2: figure.x2, y2: figure.y2 });
    case "Polyline":
      return shape("polyline", { points: figure.points.map(pointText).join(" "), fill: "none" });
    case "Polygon":
      return shape("polygon", { points: figure.points.map(pointText).join(" ") });
    case "Curve":
      return shape("path", {
        d: figure.commands.map(commandText).join(""),
        fill: figure.commands.at(-1)?.$type === "Close" ? undefined : "none",
      });
    case "Circle":
      return shape("circle", { cx: figure.cx, cy: figure.cy, r: figure.r });
    case "Ellipse":
      return shape("ellipse", { cx: figure.cx, cy: figure.cy, rx: figure.rx, ry: figure.ry });
    case "Label":
      return shape(
        "text",
        { x: figure.x, y: figure.y, transform: style.rotation && `rotate(${style.rotation} ${pointText(figure)})` },
        scene.values.text(figure.text),
      );
  }
}

export function drawDrawing({ viewBox, shapes, style, title, description }: KindOf<"Drawing">, scene: Scene): Content {
  const { minX, minY, width, height } = viewBox;
  const words = [
    title !== undefined && el("title", {}, scene.values.text(title)),
    description !== undefined && el("desc", {}, scene.values.text(description)),
  ];
  return el(
    "svg.drawing",
    { viewBox: `${minX} ${minY} ${width} ${height}`, role: "img", ...paint(style, scene) },
    words,
    shapes.map((figure) => drawFigure(figure, scene)),
  );
}
