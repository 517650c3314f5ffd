import { placeFiles } from "../install/placement.ts";
import type { Item } from "../registry/registry.ts";
import { isPlainName, type Summary } from "../registry/schema.ts";
import type { Workspace } from "../workspace.ts";

const LONGEST_EXAMPLE = 6000;
const MOST_NAMED = 10;

const lastName = (reference: string) => reference.replace(/^.*\/|\.json$/g, "");

/** The registry's examples of an item: the first with its code, as this project would write it, and the others by name. */
export async function examplesOf(workspace: Workspace, item: Item) {
  const { registry, config } = workspace;
  const namespace = /^@[\w-]+(?=\/)/.exec(item.key)?.[0];
  const listing = async (): Promise<Summary[]> =>
    namespace
      ? registry.namespaceCatalogue(namespace)
      : isPlainName(item.key)
        ? (await registry.catalogue()).items
        : [];
  const isNamedFor = ({ name }: Summary) =>
    /^-(demo|example|usage)\b/.test(name.startsWith(item.key) ? name.slice(item.key.length) : "");
  const usesIt = ({ type, registryDependencies }: Summary) =>
    type === "registry:example" && registryDependencies.some((reference) => lastName(reference) === item.name);
  const examples = (await listing().catch(() => []))
    .filter((each) => each.name !== item.key && (isNamedFor(each) || usesIt(each)))
    .sort((a, b) => Number(isNamedFor(b)) - Number(isNamedFor(a)) || a.name.length - b.name.length)
    .slice(0, MOST_NAMED);
  const codeOf = async (name: string) => {
    const example = await registry.item(await registry.keyOf(name));
    const [file] = config ? await placeFiles(workspace, config, example, [item]) : example.files;
    return file?.content;
  };
  // An example that cannot be fetched is still named.
  const code = examples[0] && (await codeOf(examples[0].name).catch(() => undefined));
  const isShown = code !== undefined && code.length <= LONGEST_EXAMPLE;
  return {
    ...(item.docs && { docs: item.docs }),
    ...(examples.length > 0 && {
      examples: examples.map(({ name, description }, index) => ({
        name,
        description,
        ...(index === 0 && isShown && { code }),
      })),
    }),
  };
}
