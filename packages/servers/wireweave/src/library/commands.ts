import type { Command } from "@core/mcp-kit";

function transfer(name: "export" | "import", description: string): Command {
  return {
    name,
    usage: "<folder>",
    description,
    async run([folder, ...extra], context) {
      if (!folder || folder.startsWith("-") || extra.length > 0) {
        console.error(`Usage: wireweave-mcp ${name} <folder>\n${description}`);
        return 2;
      }
      const { exportLibrary, importLibrary } = await import("@core/wireweave-library");
      const { shelf, storage } = await (await import("./local.ts")).openLocal(context);
      const counts = await (name === "export" ? exportLibrary : importLibrary)(shelf, context.resolvePath(folder));
      console.log(JSON.stringify({ ...counts, storage }));
      return 0;
    },
  };
}

export const libraryCommands = [
  transfer("export", "Write the local library, with its history, as .wf files in a new folder."),
  transfer("import", "Add an export, or any folder of .wf files, to the local library."),
];
