export { closest, editDistance, nearest } from "./nearest.ts";
export { errorCode, errorMessage, UserError } from "./user-error.ts";
