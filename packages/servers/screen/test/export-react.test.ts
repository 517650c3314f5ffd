import { describe } from "vitest";
import { testInBrowser } from "./export/jsx-target.ts";
import { hasBrowser } from "./export/session.ts";

describe.skipIf(!hasBrowser)("react", () => testInBrowser("react"));
