import { nearest, UserError } from "@core/diagnostics";
import { decodeNode } from "./codec/decode.ts";
import { encode } from "./codec/encode.ts";
import { quote } from "./json.ts";
import { RECIPES } from "./recipes/search.ts";
import { shapeName, smallestValue } from "./vocabulary/describe.ts";
import { FAMILIES, kind, node, replacementFor } from "./vocabulary/kinds.ts";
import { op } from "./vocabulary/ops.ts";
import { once, type RecordShape, type Shape, type UnionShape } from "./vocabulary/spec.ts";

type Named = RecordShape | UnionShape;

/** Types that most kinds share: told in a line, and spelt out only when asked for by name. */
const SHARED: Record<string, string> = {
  Node: "{id, kind, state?, style?, accessibility?}",
  TextSource: 'A plain string, or {"$type":"Bound","binding":…} or I18n.',
  Binding:
    'A bare value, or {"$type":…}: Static{value}, State{key, defaultValue?}, Query{name}, Filter{name} and more.',
  Action:
    '{"$type":…}: SetState{key, value}, Navigate{route}, Notify{channel, payload}, Call{endpoint, into?} and more.',
  NodeKind: "Any kind.",
};

function named(shape: Shape): Named[] {
  if (shape.type === "list" || shape.type === "map") return named(shape.of);
  if (shape.type === "later") return named(shape.get());
  if (shape.type === "node") return [shape.envelope()];
  if (shape.type === "binding") return [shape.cases(), ...named(shape.of)];
  return shape.type === "text" ? [shape.cases()] : shape.type === "record" || shape.type === "union" ? [shape] : [];
}

function reachable(from: Named, through: (shape: Named) => boolean): Map<string, Named> {
  const found = new Map([[from.name, from]]);
  for (const shape of found.values()) {
    if (shape !== from && !through(shape)) continue;
    const fields = (shape.type === "union" ? [...shape.cases.values()] : [shape]).flatMap((record) => [
      ...record.fields.values(),
    ]);
    for (const inner of fields.flatMap((field) => named(field.shape)))
      if (!found.has(inner.name)) found.set(inner.name, inner);
  }
  return found;
}

function fieldsOf({ name, fields }: RecordShape): Record<string, string> {
  return Object.fromEntries(
    [...fields].map(([key, { shape, presence, fallback }]) => {
      const type =
        name.startsWith("Binding.") && /^(value|defaultValue)$/.test(key) ? "the slot's type" : shapeName(shape);
      return [
        presence === "required" ? key : `${key}?`,
        fallback === undefined ? type : `${type} = ${JSON.stringify(fallback)}`,
      ];
    }),
  );
}

const spell = (shape: Named) =>
  shape.type === "record"
    ? fieldsOf(shape)
    : { $type: Object.fromEntries([...shape.cases].map(([tag, fields]) => [tag, fieldsOf(fields)])) };

const entries = once(() => new Map<string, Named>([...reachable(op, () => true), ...op.cases, ...kind.cases]));

const recipeNodes = once(() => RECIPES.flatMap(({ tree }) => decodeNode(tree).inventory.nodes));

/** The shortest node of this kind in the recipes. */
function exampleOf(tag: string, fields: RecordShape): string {
  const nodes = recipeNodes().filter(
    (each) => each.kind.$type === tag && !("role" in each.kind && each.kind.role === "Separator"),
  );
  return (
    nodes.map(encode).sort((a, b) => a.length - b.length)[0] ??
    encode({ id: "example", kind: { $type: tag, ...(smallestValue(fields) as object) } })
  );
}

/** The kinds, or the fields of one kind, op or type. */
export function runVocabulary({ kind: asked }: { kind?: string } = {}) {
  const all = entries();
  if (!asked || /^nodekind$/i.test(asked)) {
    return {
      node: SHARED.Node,
      kinds: FAMILIES,
      ops: [...op.cases.keys()],
      types: ["Node", "Binding", "TextSource", "Action", "FormFieldKind", "Step", "Expression"],
    };
  }
  const name = [...all.keys()].find((each) => each.toLowerCase() === asked.trim().toLowerCase());
  const shape = name && all.get(name);
  if (!shape) {
    const holder = [...all.values()].find((each) => each.type === "union" && each.cases.has(asked));
    const suggestions = replacementFor(asked) ? [] : holder ? [holder.name] : nearest(asked, all.keys());
    const advice =
      replacementFor(asked) ??
      (holder
        ? `It is a case of ${holder.name}.`
        : suggestions[0]
          ? `Did you mean "${suggestions[0]}"?`
          : "Leave the argument out for the list.");
    throw new UserError("UNKNOWN_KIND", `${quote(asked)} is not a kind, an op or a type. ${advice}`, { suggestions });
  }
  const related = [
    ...reachable(shape, (each) => !(each.name in SHARED) && !["Step", "Expression"].includes(each.name)).values(),
  ].slice(1);
  const types = Object.fromEntries(related.map((each) => [each.name, SHARED[each.name] ?? spell(each)]));
  const example =
    kind.cases.get(name) === shape
      ? exampleOf(name, shape as RecordShape)
      : op.cases.has(name)
        ? encode({ $type: name, ...(smallestValue(shape) as object) })
        : encode(smallestValue(name === "Node" ? node : shape));
  return {
    kind: name,
    family: Object.entries(FAMILIES).find(([, kinds]) => kinds.includes(name))?.[0],
    fields: spell(shape),
    types,
    example,
  };
}
