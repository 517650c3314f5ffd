import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

const lucide = dirname(createRequire(import.meta.url).resolve("lucide-static/package.json"));
const drawings: Record<string, string> = {};
// The folder also holds each icon under its former names, which wireframes still use.
for (const file of readdirSync(join(lucide, "icons"))) {
  const shapes = /<svg[^>]*>([\s\S]*)<\/svg>/.exec(readFileSync(join(lucide, "icons", file), "utf8"))?.[1];
  if (shapes) drawings[file.replace(/\.svg$/, "")] = shapes.replace(/\s*\n\s*/g, "").replaceAll(" />", "/>");
}

const licence = readFileSync(join(lucide, "LICENSE"), "utf8");
const folder = new URL("../generated/", import.meta.url);
mkdirSync(folder, { recursive: true });
writeFileSync(
  new URL("icons.ts", folder),
  `/*! Lucide icons\n${licence}*/\nexport const iconsJson: string = ${JSON.stringify(JSON.stringify(drawings))};\n`,
);
