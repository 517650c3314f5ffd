#!/usr/bin/env node
const [command, ...rest] = process.argv.slice(2);

if (command === "mcp" && rest[0] !== "init") {
  const [{ main }, { server }] = await Promise.all([import("@core/mcp-kit"), import("./server.ts")]);
  await main(server, { argv: rest, launch: ["mcp"] });
} else {
  await (await import("./cli/program.ts")).run(process.argv);
}

export {};
