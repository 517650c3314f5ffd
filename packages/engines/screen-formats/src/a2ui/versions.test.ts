import { expect, test } from "vitest";
import { convert } from "../index.ts";

test("the keys that v1.0 marks with @ are converted, or named as losses", async () => {
  const value = { "@path": "/boat" };
  const field = {
    id: "root",
    component: "TextField",
    label: "Boat",
    value,
    "@checks": [{ condition: { "@call": "required", args: { value } }, message: "Name the boat" }],
    "@metadata": {},
  };
  const document = [{ version: "v1.0", updateComponents: { surfaceId: "s", components: [field] } }];
  const { output, losses } = await convert(JSON.stringify(document), { to: "a2ui" });
  expect([output.includes("Name the boat"), output.includes("@")]).toEqual([true, false]);
  expect(losses).toMatchObject([{ message: expect.stringContaining("@metadata") }]);
});
