// The parts of a check, for an engine that goes through a page in its own way.
export { markOf } from "./check.ts";
export type { Happenings } from "./drive/log.ts";
export { markedPicture } from "./drive/pictures.ts";
export type { Authenticator } from "./drive/sign-in.ts";
export { openSite } from "./drive/site.ts";
export { MOST_ELEMENTS, type Tab } from "./drive/tab.ts";
export { visit } from "./drive/visit.ts";
export type { FieldRules } from "./in-page/fields.ts";
export type { Mark } from "./in-page/marks.ts";
export { Inspection } from "./stages/inspection.ts";
export { enter, exercise, inspect } from "./stages/page.ts";
export { type Pressed, press, tellPress } from "./stages/press.ts";
