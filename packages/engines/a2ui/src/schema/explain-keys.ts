import { isObject, pointerPart } from "@core/json";
import type { Json } from "../dialects.ts";
import { meant, quote } from "../issues.ts";
import { type Bundle, EVERY_BRANCH, parts, propertiesOf } from "./bundle.ts";
import { exampleOf } from "./example.ts";
import { type Explained, unwrapHint } from "./explain-value.ts";

/** An object that lacks keys which its schemas require, or has keys which they refuse. */
export interface WrongKeys {
  path: string;
  data: Json;
  schemas: Set<unknown>;
  missing: Set<string>;
  extra: Set<string>;
}

/** Names that other UI libraries, and A2UI v0.8, use for what a catalog calls by the key. */
const OTHER_NAMES: Record<string, string[]> = {
  text: ["textContent", "content", "label", "value"],
  label: ["text", "title", "placeholder"],
  url: ["src", "href"],
  value: ["checked", "text", "contents", "selections"],
  child: ["children", "content", "text", "label"],
  children: ["child", "childs", "items"],
  action: ["onClick", "onPress"],
  variant: ["usageHint", "textFieldType"],
  justify: ["distribution"],
  description: ["alt"],
};

const MESSAGE_KEY = /^(create|delete)Surface$|^update(Components|DataModel)$/;

export const declaredBy = (bundle: Bundle, schemas: Iterable<unknown>) =>
  new Map(propertiesOf([...schemas].flatMap((schema) => parts(bundle, schema, EVERY_BRANCH))));

/** One fault for each mistake: a key that is misspelt or at the wrong level is not also reported as missing. */
export function explainKeys({ path, data, schemas, ...keys }: WrongKeys, bundle: Bundle, owner: string): Explained[] {
  const declared = declaredBy(bundle, schemas);
  const [missing, extra] = [new Set(keys.missing), [...keys.extra]];
  const holder = path && path !== `/${owner}` ? `${path.slice(1)} of ${owner}` : owner;
  const at = (key: string) => `${path}/${pointerPart(key)}`;

  const unwrap = !("surfaceUpdate" in bundle.messages) && unwrapHint(data);
  if (unwrap) return [{ path, message: `${holder} is written in the way of A2UI v0.8.`, hint: unwrap }];

  const wrapper = [...missing].find((key) => {
    const inner = declaredBy(bundle, [declared.get(key)]);
    return extra.length > 0 && extra.every((each) => inner.has(each));
  });
  const faults: Explained[] = [];
  if (wrapper) {
    missing.delete(wrapper);
    const hint = `Move ${extra.splice(0).map(quote).join(" and ")} into "${wrapper}": {…}.`;
    faults.push({ path: at(wrapper), message: `${holder} needs "${wrapper}".`, hint });
  }

  const absent = [...declared.keys()].filter((key) => !(key in data));
  function hintFor(key: string): string {
    if (!path && MESSAGE_KEY.test(key) && "version" in data) return "Send it as a message of its own.";
    const guess =
      absent.find((each) => each === `@${key}`) ??
      meant(key, absent) ??
      [...missing, ...absent].find((each) => OTHER_NAMES[each]?.includes(key));
    if (guess) {
      missing.delete(guess);
      return guess === "child"
        ? 'Use "child", the id of one component, such as a Text or a Column.'
        : `Rename it to "${guess}".`;
    }
    const value = data[key];
    const buried = isObject(value) ? absent.filter((each) => each in value) : [];
    for (const each of buried) missing.delete(each);
    return buried.length > 0
      ? `Move ${buried.map(quote).join(" and ")} up one level, and remove it.`
      : `Remove it. Allowed: ${[...declared.keys()].join(", ")}.`;
  }
  for (const key of extra)
    faults.push({ path: at(key), message: `${quote(key)} is not a property of ${holder}.`, hint: hintFor(key) });

  for (const key of missing) {
    const example = key === "version" ? "v0.9" : exampleOf(bundle, declared.get(key));
    faults.push({
      path: at(key),
      message: `${holder} needs "${key}".`,
      hint: `Add "${key}": ${JSON.stringify(example)}.`,
    });
  }
  return faults;
}
