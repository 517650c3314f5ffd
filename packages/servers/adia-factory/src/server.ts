import { defineServer, pageSettings } from "@core/mcp-kit";
import pkg from "../package.json";
import { resources } from "./resources.ts";
import { auditStructure } from "./tools/audit-structure.ts";
import { factoryStatus } from "./tools/factory-status.ts";
import { orientApp } from "./tools/orient-app.ts";
import { scaffoldApp } from "./tools/scaffold-app.ts";
import { scaffoldComponent } from "./tools/scaffold-component.ts";
import { scaffoldPage } from "./tools/scaffold-page.ts";
import { verifySurface } from "./tools/verify-surface.ts";

const tools = [orientApp, scaffoldApp, scaffoldPage, scaffoldComponent, auditStructure, verifySurface];

export const server = defineServer({
  key: "adia-factory",
  package: pkg,
  skill: () => import("./skill.ts"),
  instructions:
    "Start with orient_app. After a change, run audit_structure, then verify_surface and look at its picture.",
  tools: [...tools, factoryStatus(tools)],
  resources,
  settings: Object.values(pageSettings),
});
