import type { Screen } from "@core/screen";
import { CODE_FORMATS, type CodeFormat, type Conventions, writeCode } from "@core/screen-code";
import { write as writeDocument } from "@core/screen-formats";
import type { DocumentFormat } from "@core/screen-formats/names";

const isCode = (format: string): format is CodeFormat => CODE_FORMATS.some((each) => each === format);

/** A screen as the files of a document or of an app. `conventions` are for an app. */
export const write = (format: DocumentFormat | CodeFormat, screen: Screen, conventions?: Conventions) =>
  isCode(format) ? writeCode(format, screen, conventions) : writeDocument(format, screen);
