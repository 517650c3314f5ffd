import { screenFaults } from "@core/screen/check";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { write } from "../src/index.ts";
import { faultsOf } from "./judges.ts";
import { cases, isUsual } from "./properties.ts";

const [[word, number]] = fc.sample(fc.tuple(fc.stringMatching(/^zq[a-z]{5}$/), fc.integer({ min: 4, max: 4 * 2 })), {
  seed: 22,
  numRuns: 1,
});
const ALL = [...cases(word, number)];
const count = (losses) => losses.reduce((sum, each) => sum + (each.count ?? 1), 0);

test("the cases are sound screens", () => {
  const faulty = ALL.flatMap(({ holder, name, values }) =>
    values.filter(({ screen }) => screenFaults(screen).length > 0).map(() => `${holder}.${name}`),
  );
  expect(faulty).toEqual([]);
  expect(ALL.length).toBeGreaterThan(700);
});

describe.each(["wireweave", "a2ui", "adia", "fuaran"])("as %s", (to) => {
  test("each property of each kind is in the output or in the losses", async () => {
    const silent = [];
    for (const { holder, name, plain, values } of ALL) {
      const before = await write(to, plain);
      for (const { value, screen, word } of values) {
        const { files, losses } = await write(to, screen);
        const isWritten = word ? files[0].text.includes(word) : files[0].text !== before.files[0].text;
        const isNamed =
          count(losses) > count(before.losses) ||
          losses.some(({ message }) => !before.losses.some((each) => each.message === message));
        if (!isWritten && !isNamed && !isUsual(to, holder, name, value))
          silent.push(`${holder}.${name}=${JSON.stringify(value)}`);
      }
    }
    expect(silent).toEqual([]);
  }, 60_000);

  test("each of them gives a valid document", async () => {
    const invalid = [];
    for (const { holder, name, values } of ALL)
      for (const { screen } of values) {
        const [fault] = await faultsOf(to, (await write(to, screen)).files[0].text);
        if (fault) invalid.push(`${holder}.${name}: ${fault.message}`);
      }
    expect(invalid).toEqual([]);
  }, 60_000);
});
