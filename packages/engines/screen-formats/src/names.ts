// What a tool list needs. Nothing here may import the rest of the engine.

/** Formats that are read and written. */
export const DOCUMENT_FORMATS = ["wireweave", "a2ui", "adia", "fuaran", "screen"] as const;
export const SOURCE_FORMATS = [...DOCUMENT_FORMATS, "html"] as const;

export type DocumentFormat = (typeof DOCUMENT_FORMATS)[number];
export type SourceFormat = (typeof SOURCE_FORMATS)[number];
