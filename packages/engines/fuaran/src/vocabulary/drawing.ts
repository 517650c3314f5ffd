import { emphasis } from "./appearance.ts";
import { boundFloat, boundString, text } from "./bindings.ts";
import {
  type Cases,
  type Decoded,
  float,
  later,
  list,
  oneOf,
  optional,
  record,
  type Spec,
  string,
  union,
} from "./spec.ts";

const point = record("DrawPoint", { x: float, y: float });

export const drawStyle = record("DrawStyle", {
  fill: optional(boundString),
  stroke: optional(boundString),
  strokeWidth: optional(boundFloat),
  opacity: optional(boundFloat),
  textAnchor: optional(oneOf("TextAnchor", ["Start", "Middle", "End"])),
  fontSize: optional(float),
  fontFamily: optional(string),
  emphasis: optional(emphasis),
  rotation: optional(float),
  markId: optional(string),
  tip: optional(text),
});
export type DrawStyle = Decoded<typeof drawStyle>;

const curveCommand = union("CurveCommand", {
  MoveTo: { to: point },
  LineTo: { to: point },
  CubicTo: { control1: point, control2: point, to: point },
  QuadraticTo: { control: point, to: point },
  Close: {},
});
export type CurveCommand = Decoded<typeof curveCommand>;

const style = drawStyle;
const marks = {
  Rectangle: { x: float, y: float, width: float, height: float, cornerRadius: optional(float), style },
  Line: { x1: float, y1: float, x2: float, y2: float, style },
  Polyline: { points: list(point), style },
  Polygon: { points: list(point), style },
  Curve: { commands: list(curveCommand), style },
  Circle: { cx: float, cy: float, r: float, style },
  Ellipse: { cx: float, cy: float, rx: float, ry: float, style },
  Label: { x: float, y: float, text, style },
};
export type Figure = Cases<typeof marks> | { $type: "Group"; children: Figure[]; style: DrawStyle };
export const figure: Spec<Figure> = union("Shape", {
  ...marks,
  Group: { children: list(later<Figure>(() => figure)), style },
});

export const viewBox = record("ViewBox", { minX: float, minY: float, width: float, height: float });
