// Exported code passes its target's static check. No browser is needed.
import { join } from "node:path";
import { auditStructure } from "@core/adia-app/audit";
import { hostProject } from "@core/screen-host";
import { tempDir } from "@core/tooling/testing";
import { expect, test } from "vitest";
import { CASES, DESIGNS, EVERY_PROPERTY, NAMED } from "./export/designs.ts";
import { exportTo } from "./export/session.ts";
import { exportConnected } from "./export/walks.ts";

const OWN = Object.entries({ ...DESIGNS, named: NAMED.source });

test.each(["react", "react-native"])(
  `as %s, every example and ${CASES.length} public wireframes pass strict tsc`,
  async (target) => {
    const project = hostProject(target);
    const folder = (name) => join(project.root, "src", name);
    for (const [name, source] of OWN)
      expect((await exportTo(target, source, folder(name))).needs).toEqual({ components: [], packages: [] });
    await exportTo(target, EVERY_PROPERTY, folder("every-property"));
    await exportConnected(target, folder("connected"));
    await Promise.all(CASES.map((source, at) => exportTo(target, source, folder(`case-${at}`))));
    expect(project.typeErrors()).toEqual([]);
  },
);

test.each(OWN)("as adia-app, %s passes the factory's audit with no finding", async (_, source) => {
  const folder = join(tempDir(), "app");
  await exportTo("adia-app", source, folder);
  expect((await auditStructure(folder)).findings).toEqual([]);
});
