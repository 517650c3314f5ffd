import { defineServer } from "@core/mcp-kit";
import pkg from "../package.json";
import { getCatalogLadder } from "./tools/get-catalog-ladder.ts";
import { getRegistryMap } from "./tools/get-registry-map.ts";
import { getWiringRegistry } from "./tools/get-wiring-registry.ts";
import { protocolStatus } from "./tools/protocol-status.ts";
import { validateDocument } from "./tools/validate-document.ts";

export const server = defineServer({
  key: "a2ui-protocol",
  package: pkg,
  skill: () => import("./skill.ts"),
  tools: [validateDocument, getRegistryMap, getWiringRegistry, getCatalogLadder, protocolStatus],
});
