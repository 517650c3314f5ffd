import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

const require = createRequire(import.meta.url);
const lucide = dirname(require.resolve("lucide-static/package.json"));
const drawings: Record<string, string> = {};
// The folder also holds each icon under its former names, which wireframes still use.
for (const file of readdirSync(join(lucide, "icons"))) {
  const shapes = /<svg[^>]*>([\s\S]*)<\/svg>/.exec(readFileSync(join(lucide, "icons", file), "utf8"))?.[1];
  if (shapes) drawings[file.replace(/\.svg$/, "")] = shapes.replace(/\s*\n\s*/g, "").replaceAll(" />", "/>");
}
// Lucide withdrew its brand marks, such as github, in 1.0. Iconify's copy of the set keeps them.
const { icons } = require("@iconify-json/lucide/icons.json") as {
  icons: Record<string, { body: string; width?: number }>;
};
const current = new Set(Object.keys(drawings));
for (const [name, { body, width = 24 }] of Object.entries(icons)) if (width === 24) drawings[name] ??= body;

const withdrawn = Object.keys(drawings).filter((name) => !current.has(name));

const licence = readFileSync(join(lucide, "LICENSE"), "utf8");
const folder = new URL("../generated/", import.meta.url);
mkdirSync(folder, { recursive: true });
writeFileSync(
  new URL("icons.ts", folder),
  `/*! Lucide icons\n${licence}*/\nexport const iconsJson: string = ${JSON.stringify(JSON.stringify(drawings))};\n`,
);
writeFileSync(
  new URL("icon-names.ts", folder),
  `export const allNames: string = ${JSON.stringify(Object.keys(drawings).join(" "))};\nexport const withdrawnIcons: string[] = ${JSON.stringify(withdrawn)};\n`,
);
