import { join, resolve } from "node:path";
import { errorCode, errorMessage, nearest, UserError } from "@core/diagnostics";
import { isInside } from "../project/locate.ts";
import { PACKAGE_SPEC } from "../project/packages.ts";
import { type Address, type Downloads, isRemote } from "./downloads.ts";
import { shown } from "./http.ts";
import { Namespaces } from "./namespaces.ts";
import {
  type Extras,
  type ItemFile,
  type ItemJson,
  isPlainName,
  parseCatalogue,
  parseItem,
  type Summary,
  unappliedFields,
} from "./schema.ts";

export type Format = "eoria" | "shadcn";
export interface Item extends Summary, Extras {
  /** What the item is asked for and recorded by: its name, `@namespace/name`, a URL or a file. */
  key: string;
  format: Format;
  files: ItemFile[];
  /** The keys of its dependencies. */
  needs: string[];
  notApplied: string[];
  /** Its registry has no catalogue. */
  isUnlisted?: boolean;
  /** The registry's own note on how to use it. */
  docs?: string;
}

const NAMESPACED = /^(@[\w-]+)\/(.+)$/;
const MOST_INCLUDES = 100;
export const isAbsent = (error: unknown) => errorCode(error) === "NOT_FOUND" || errorCode(error) === "BAD_REPLY";
export const under = (base: string, path: string) =>
  isRemote(base) ? `${base.replace(/\/$/, "")}/${path}` : join(base, path);

/** With no catalogue to say so, an item shows its format by its schema, its imports or how it names other items. */
function formatOf({ $schema, files, dependencies, registryDependencies }: ItemJson): Format {
  if (dependencies.some((spec) => spec.startsWith("@eoria/"))) return "eoria";
  const isShadcn =
    String($schema).includes("shadcn") ||
    registryDependencies.some((name) => !isPlainName(name)) ||
    files.some(
      ({ type, content }) =>
        !/^registry:(ui|block)$/.test(type) || /["']@\/(registry\/|lib\/utils)/.test(content ?? ""),
    );
  return isShadcn ? "shadcn" : "eoria";
}

/** The configured registry, and those that components.json names. One instance fetches each file once. */
export class Registry {
  readonly label: string;
  private readonly items = new Map<string, Promise<Item>>();
  private readonly origins = new Set<string>();
  private index: Promise<{ format: Format; items: Summary[] }> | undefined;
  private declared: Promise<Namespaces> | undefined;

  constructor(
    given: string,
    readonly base: string,
    private readonly root: string,
    readonly downloads: Downloads,
  ) {
    this.label = shown(given);
    this.trust(base);
  }

  namespaces(): Promise<Namespaces> {
    this.declared ??= Namespaces.of(this.root);
    return this.declared;
  }

  private trust(location: string): void {
    if (isRemote(location) && URL.canParse(location)) this.origins.add(new URL(location).origin);
  }

  /** index.json makes a registry eoria's kind, and registry.json shadcn's. */
  catalogue(): Promise<{ format: Format; items: Summary[] }> {
    const read = async (format: Format, file: string) => ({
      format,
      items: await this.summaries({ location: under(this.base, file) }),
    });
    this.index ??= read("eoria", "index.json").catch((first) => {
      if (!isAbsent(first)) throw first;
      return read("shadcn", "registry.json").catch((second) => {
        throw new UserError(
          "NO_CATALOGUE",
          `${this.label} has no catalogue to list or search. ${errorMessage(first)} ${errorMessage(second)} Check the registry's address.`,
        );
      });
    });
    return this.index;
  }

  async namespaceCatalogue(namespace: string): Promise<Summary[]> {
    const items = await this.summaries(await (await this.namespaces()).address(namespace, "registry"));
    return items.map((item) => ({ ...item, name: `${namespace}/${item.name}` }));
  }

  private async summaries(address: Address, seen = new Set<string>()): Promise<Summary[]> {
    const { items, include } = await this.downloads.load(address, parseCatalogue);
    if (include.length === 0) return items;
    const included = include.map((path) => {
      const location = under(address.location.replace(/[\\/][^\\/]*$/, ""), path.replace(/^\.\//, ""));
      if (!/^(\.\/)?(\w[\w.-]*\/)*\w[\w.-]*$/.test(path) || seen.size >= MOST_INCLUDES)
        throw new UserError(
          "BAD_REPLY",
          `${shown(address.location)} includes ${JSON.stringify(path)}, which is outside its folder or one too many.`,
        );
      return seen.size < seen.add(location).size && location;
    });
    return items.concat(
      ...(await Promise.all(
        included.map((location) => (location ? this.summaries({ location, headers: address.headers }, seen) : [])),
      )),
    );
  }

  /** The key for what a user typed, or for an entry of eoria.json. */
  async keyOf(typed: string): Promise<string> {
    if (isRemote(typed)) {
      this.trust(typed);
      return this.shortest(typed);
    }
    const isFile = /^\.\/.*\.json$/.test(typed) && isInside(this.root, resolve(this.root, typed));
    if (isFile || isPlainName(NAMESPACED.exec(typed)?.[2] ?? typed)) return typed;
    throw new UserError(
      "BAD_NAME",
      `${JSON.stringify(typed)} is not an item name. Use a name such as date-picker, @registry/name, a URL, or ./item.json inside the project.`,
    );
  }

  private async shortest(url: string): Promise<string> {
    const name = url.replace(/^.*\/|\.json$/g, "");
    return isPlainName(name) && url === under(shown(this.base), `${name}.json`)
      ? name
      : ((await this.namespaces()).nameFor(url) ?? url);
  }

  private async addressOf(key: string): Promise<Address> {
    if (isPlainName(key)) return { location: under(this.base, `${key}.json`) };
    const [, namespace, name = ""] = NAMESPACED.exec(key) ?? [];
    if (namespace) return (await this.namespaces()).address(namespace, name);
    if (!isRemote(key)) return { location: resolve(this.root, key) };
    const origin = URL.canParse(key) ? new URL(key).origin : key;
    if (this.origins.has(origin) || (await this.namespaces()).origins().includes(origin)) return { location: key };
    throw new UserError(
      "FOREIGN_REGISTRY",
      `${shown(key)} is a dependency on a site that this project does not use. If you trust it, name that URL too, or add the site to "registries" in components.json.`,
    );
  }

  item(key: string): Promise<Item> {
    const item = this.items.get(key) ?? this.fetchItem(key);
    this.items.set(key, item);
    return item;
  }

  private async fetchItem(key: string): Promise<Item> {
    // Items can be fetched from a registry that has no catalogue.
    const listing = isPlainName(key) ? this.catalogue().catch(() => ({ format: undefined, items: [] })) : undefined;
    const json = await this.downloads.load(await this.addressOf(key), parseItem).catch(async (error) => {
      const names = isAbsent(error) ? (await listing)?.items.map(({ name }) => name) : undefined;
      if (!names || names.includes(key)) throw error;
      const suggestions = nearest(key, names);
      const advice =
        suggestions.length > 0 ? `Did you mean ${suggestions.join(" or ")}?` : "Search the registry for its name.";
      throw new UserError("NOT_FOUND", `The registry has no item "${key}". ${advice} (${errorMessage(error)})`, {
        suggestions,
      });
    });
    const listedAs = listing ? (await listing).format : "shadcn";
    const format = listedAs ?? formatOf(json);
    const unsafe = (what: string, value: string) =>
      new UserError(
        "UNSAFE_ITEM",
        `"${key}" names ${JSON.stringify(value)} as ${what}, which is not allowed. Nothing was written.`,
      );
    for (const spec of json.dependencies) if (!PACKAGE_SPEC.test(spec)) throw unsafe("an npm package", spec);
    const notApplied = unappliedFields(json);
    const needs: string[] = [];
    for (const name of json.registryDependencies) {
      if (isRemote(name)) needs.push(await this.shortest(name));
      else if (!isPlainName(NAMESPACED.exec(name)?.[2] ?? name)) throw unsafe("a dependency", name);
      else if (format === "eoria" || !isPlainName(name)) needs.push(name);
      // In shadcn's format a bare name is one of shadcn's own web components.
      else if ((await this.namespaces()).has("@shadcn")) needs.push(`@shadcn/${name}`);
      else notApplied.push(`registryDependencies: ${name} (from shadcn's own registry; configure @shadcn to fetch it)`);
    }
    const { name, type, title, description, dependencies, registryDependencies, files, css, cssVars, envVars } = json;
    return {
      key,
      name,
      type,
      title,
      description,
      dependencies,
      registryDependencies,
      files,
      css,
      cssVars,
      envVars,
      format,
      needs,
      notApplied,
      isUnlisted: !listedAs,
      docs: typeof json.docs === "string" ? json.docs : undefined,
    };
  }
}
