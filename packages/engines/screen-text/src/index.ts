export type { Design } from "./design/account.ts";
export { designFor } from "./design/index.ts";
export { type Change, editPage } from "./edit/index.ts";
export { thingsOf } from "./edit/things.ts";
export { checkIntent } from "./read/intent.ts";
