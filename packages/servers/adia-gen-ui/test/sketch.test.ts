import { expect, test } from "vitest";
import { generate } from "../src/index.ts";
import released from "./released-sketches.json";
import { digest, SKETCHES } from "./sketches.ts";

test.each(Object.keys(released))("the sketch still gives what was released: %s", async (key) => {
  const [name, dialect] = key.split(" ");
  const { messages, validation } = (await generate("", { screen: SKETCHES[name], dialect })).outcome;
  const now = digest(messages);
  expect(validation.errors).toEqual([]);
  for (const part of ["ids", "events", "words"])
    expect(
      released[key][part].filter((each) => !now[part].includes(each)),
      part,
    ).toEqual([]);
  expect(now.data).toMatchObject(released[key].data);
});
