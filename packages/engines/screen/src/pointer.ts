import { pointerKeys, pointerPart, valueAt, withValue } from "@core/json";

export { valueAt, withValue };
export const pathTo = (key: string) => `/${pointerPart(key)}`;
export const lastKey = (path: string) => pointerKeys(path).at(-1) ?? "";

/** `scope` is the path of the current item of a repeat. */
export const absolute = (path: string, scope: string) => (path.startsWith("/") ? path : `${scope}/${path}`);
