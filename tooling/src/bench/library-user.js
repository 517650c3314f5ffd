// A program that embeds a server. It has a process of its own, as the benchmark's TypeScript loader slows each import.
const exported = await import(process.argv[2] ?? "");
const maker = Object.keys(exported).find((name) => /^create(?!MCP)\w+Server$/.test(name));
if (!maker) process.exit(0);

const server = exported[maker]();
process.on("message", async (/** @type {{ name: string, args: object }} */ { name, args }) => {
  const started = performance.now();
  const result = await server.callTool(name, args);
  process.send?.({ result, ms: performance.now() - started });
});
process.on("disconnect", () => server.close().then(() => process.exit(0)));
process.send?.("ready");
