import fc from "fast-check";
import { decodeNode } from "../src/codec/decode.ts";
import { node } from "../src/vocabulary/kinds.ts";

export const leaf = (id, $type = "Markdown", fields: object = { text: id }) => ({ id, kind: { $type, ...fields } });
export const box = (id, ...children) => leaf(id, "Box", { children, layout: { $type: "Auto" }, role: "Group" });

const word = fc.oneof(fc.constantFrom("a", "b", "10", "9", 'q"\\\n', "<b>", "é😀"), fc.string({ maxLength: 4 }));
const number = fc.oneof(
  fc.integer({ min: -9, max: 99 }),
  fc.double().map((value) => value + 0),
);

/** Any value of a shape, read off the vocabulary. */
function anyValue(shape, depth) {
  const items = (of) =>
    depth > 6
      ? fc.constant([])
      : fc.array(
          fc.constant(0).chain(() => anyValue(of, depth + 1)),
          { maxLength: 3 },
        );
  const cases = (union) =>
    fc
      .constantFrom(...[...union.cases].slice(0, depth > 7 ? 1 : undefined))
      .chain(([$type, fields]) => anyValue(fields, depth + 1).map((value) => ({ $type, ...value })));
  const makers = {
    string: () => word,
    json: () => word,
    boolean: fc.boolean,
    int: () => fc.integer({ min: shape.min ?? 0, max: 9 }),
    float: () => number,
    closure: () => fc.constant("<closure>"),
    row: () => fc.dictionary(word, fc.oneof(word, fc.integer()), { maxKeys: 2 }),
    table: () => fc.constant([{ a: 1, b: "x" }]),
    enum: () => fc.constantFrom(...shape.cases),
    list: () => items(shape.of),
    map: () => items(shape.of).map((values) => Object.fromEntries(values.map((value, at) => [String(11 - at), value]))),
    union: () => cases(shape),
    text: () => fc.oneof({ weight: 4, arbitrary: word }, { weight: 1, arbitrary: cases(shape.cases()) }),
    binding: () => cases(shape.cases()),
    later: () => anyValue(shape.get(), depth),
    node: () =>
      fc.tuple(fc.nat(40), anyValue(shape.envelope(), depth)).map(([id, value]) => ({ ...value, id: `n${id}` })),
    record() {
      const fields = [...shape.fields].filter(([, field]) => depth < 5 || field.presence === "required");
      const requiredKeys = fields.filter(([, field]) => field.presence === "required").map(([name]) => name);
      return fc.record(
        Object.fromEntries(
          fields.map(([name, field]) => [name, fc.constant(0).chain(() => anyValue(field.shape, depth + 1))]),
        ),
        { requiredKeys },
      );
    },
  };
  return makers[shape.type]();
}

/** Some draws break a rule that spans fields, and are dropped. */
export const anyTree = anyValue(node, 0)
  .map((tree) => decodeNode(tree))
  .filter(({ ok }) => ok);

/** Trees over the same few ids, so that two of them have much in common. */
export const relatedTree = fc
  .tuple(fc.shuffledSubarray([..."abcdefgh"]), fc.array(fc.nat(99), { minLength: 8, maxLength: 8 }))
  .map(([ids, picks]) => {
    const boxes = [box("root")];
    for (const [at, id] of ids.entries()) {
      const child =
        id < "d"
          ? box(id)
          : leaf(id, "Metric", { label: id, value: picks[at] % 2, ...(picks[at] % 5 === 0 && { tone: "Brand" }) });
      boxes[picks[at] % boxes.length].kind.children.push(picks[at] % 7 ? child : { ...child, style: { tone: "Info" } });
      if (id < "d") boxes.push(child);
    }
    return decodeNode(boxes[0]).value;
  });
