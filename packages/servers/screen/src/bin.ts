#!/usr/bin/env node
import { main } from "@core/mcp-kit";
import { server } from "./server.ts";

main(server);
