export { closest, editDistance, nearest } from "./nearest.ts";
export { isOrdinaryWord } from "./ordinary-word.ts";
export { errorCode, errorMessage, UserError } from "./user-error.ts";
