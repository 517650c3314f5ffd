export { DESTRUCTION, DISMISSAL, LONGEST_WIDGET_NAME, type Widget, widgetNamed } from "./aliases.ts";
export { checkSketch, MAX_ITEMS, SKETCH_FORMAT } from "./check.ts";
export { expandItem, expandSketch } from "./expand.ts";
export * from "./item.ts";
export { sampleCell, sampleChart, sampleFigure, sampleOptions } from "./samples.ts";
