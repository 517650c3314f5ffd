// Each trial throws when the host fails it, and otherwise says what was seen.
import { ok } from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadServer } from "../docs/generate.ts";
import { shell } from "../pack.ts";
import { start } from "../testing/client.ts";
import { tempDir } from "../testing/folders.ts";
import { ROOT, readManifest } from "../workspace.ts";
import { type Rig, serverFolder } from "./rig.ts";

const PREVIEW = {
  tool: "wireweave_preview",
  args: { source: 'page "Hello" viewport=640x400 { title "Hello"  button "Go" primary }' },
};
/** Only the body of Wireweave's skill has these words. */
const SKILL_COMMAND = "call wireweave_validate --source @login.wf";

export async function pictureTrial(rig: Rig): Promise<string> {
  const direct = await start({ folder: serverFolder("wireweave") });
  const { pictures, text } = await direct.call(PREVIEW.tool, PREVIEW.args);
  await direct.close();
  const [expected] = pictures;
  ok(expected, `The server drew no picture: ${text}`);

  await rig.init("wireweave");
  await rig.ask({ call: PREVIEW });
  ok(rig.requests.join().includes(`${PREVIEW.tool}"`), `It did not offer the model ${PREVIEW.tool}.`);
  ok(rig.pictures.length > 0, "No picture reached the model.");
  ok(
    rig.pictures.some((each) => each.equals(expected)),
    "The model got a picture, but not the server's.",
  );
  return `The model called ${PREVIEW.tool} and got its picture, all ${expected.length} bytes.`;
}

async function loadSkill(rig: Rig, name: string): Promise<void> {
  const { skill } = (await (await loadServer(serverFolder("wireweave"))).skill?.()) ?? {};
  const how = rig.host.loadSkill(name);
  await rig.ask(how);
  const offer = rig.requests.find((request) => skill && request.includes(skill.description));
  ok(offer, "It did not tell the model of the skill.");
  ok(!how.call || !offer.includes(SKILL_COMMAND), "It sent the whole skill before the model asked for it.");
  ok(rig.requests.join().includes(SKILL_COMMAND), "The skill's commands did not reach the model.");
}

export async function skillTrial(rig: Rig): Promise<string> {
  await rig.init("wireweave", "--skills");
  await loadSkill(rig, "wireweave");
  return "It offered the skill, and gave the model its commands.";
}

/** The mock model never mends the page, so a hook that could loop would. */
export async function hookTrial(rig: Rig): Promise<string> {
  await rig.init("screen", "--skills", "--hooks");
  writeFileSync(join(rig.project, "screen.config.json"), '{ "url": "index.html" }');
  const edit = () => writeFileSync(join(rig.project, "index.html"), "<h1>Shop</h1><script>missingCart()</script>");
  await rig.ask({ onRequest: edit });
  const told = rig.requests.filter((request) => request.includes("missingCart is not defined"));
  ok(told.length === 1, `The page's error reached the model in ${told.length} requests, not in one.`);
  return "The hook gave the model the page's error once, and then let it stop.";
}

/** Claude Code only. It installs the tracked files, as it would from a clone. */
export async function pluginTrial(rig: Rig): Promise<string> {
  const { name } = readManifest(ROOT);
  const clone = tempDir();
  shell(`git checkout-index --all --prefix="${clone}/"`, ROOT);
  for (const manifest of ["marketplace", "plugin"])
    await rig.run("plugin", "validate", "--strict", join(clone, `.claude-plugin/${manifest}.json`));
  await rig.run("plugin", "marketplace", "add", clone);
  await rig.run("plugin", "install", `${name}@${name}`);
  await loadSkill(rig, `${name}:wireweave`);
  ok(!rig.requests.join().includes("CLAUDE_PLUGIN_ROOT"), "It did not fill in the plugin's folder.");
  return "It validated the marketplace, installed the plugin, and gave the model one of its skills.";
}
