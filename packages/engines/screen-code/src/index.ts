export * from "./names.ts";
export { type Exported, type ExportOptions, exportScreen } from "./project/index.ts";
export { writeCode } from "./write.ts";
export type { Conventions, OwnComponent } from "./writer.ts";
