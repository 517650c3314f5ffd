import { defineServer } from "@core/mcp-kit";
import pkg from "../package.json";

export const server = defineServer({ key: "adia-ui", package: pkg, tools: [] });
