import { defineServer, defineTool } from "@core/mcp-kit";
import * as z from "zod";
import pkg from "../package.json";

const greet = defineTool({
  name: "hello_greet",
  description: "Greet someone by name.",
  toolset: "greetings",
  effect: "read",
  input: z.object({ name: z.string().min(1) }),
  run: ({ name }) => ({ greeting: `Hello, ${name}!` }),
});

export const server = defineServer({ key: "hello", package: pkg, tools: [greet] });
