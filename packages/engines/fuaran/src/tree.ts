// What a program needs to turn a tree into something else.
export { decodeNode } from "./codec/decode.ts";
export { encode } from "./codec/encode.ts";
export { LIMITS } from "./codec/limits.ts";
export { formatValue } from "./evaluate/format.ts";
export { Values } from "./evaluate/values.ts";
export type { Action, Binding, Text } from "./vocabulary/bindings.ts";
export { controlBinding, type FilterChip, type FormField } from "./vocabulary/controls.ts";
export type { FuaranNode, Kind, KindOf } from "./vocabulary/kinds.ts";
