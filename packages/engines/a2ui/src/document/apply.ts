import { isObject, withValue } from "@core/json";
import { catalogId, type Dialect, type Json } from "../dialects.ts";
import { findCycles } from "../integrity/cycles.ts";
import { Surface } from "../integrity/surface.ts";
import { choiceHint, meant, quote, type Report } from "../issues.ts";
import { explain } from "../schema/explain.ts";
import { builtInProfile, customProfile, type Profile } from "../schema/profile.ts";
import { readComponents } from "./components.ts";
import { adiaType } from "./envelope.ts";
import { refusedStyle } from "./styles.ts";
import { upgradeData, V08_MESSAGES } from "./v08.ts";

const V08_CATALOG = /standard_catalog|standard-catalog/;

export interface ApplyOptions {
  /** A catalog to use instead of the one that each surface names. Standard dialects only. */
  catalog?: Json;
  /** The document updates surfaces that were made earlier. */
  partial?: boolean;
}

/** The data that is still a message's own object. It is copied only if a later message changes a part of it. */
const borrowed = new WeakSet<object>();

function setData(surface: Surface, path: unknown, value: unknown): void {
  const pointer = String(path ?? "/");
  if (/^\/*$/.test(pointer)) {
    surface.data = isObject(value) ? value : {};
    borrowed.add(surface.data);
    return;
  }
  const { data = {} } = surface;
  surface.data = withValue(borrowed.has(data) ? structuredClone(data) : data, pointer, structuredClone(value));
}

/** Applies the messages of one dialect in order, checking each as it comes. */
export class Surfaces {
  /** Every surface, deleted ones too. */
  readonly all: Surface[] = [];
  metUnknownMessage = false;
  private readonly latest = new Map<string, Surface>();
  private usual: Promise<Profile> | undefined;

  constructor(
    private readonly dialect: Dialect,
    private readonly options: ApplyOptions,
    private readonly report: Report,
  ) {}

  async apply(message: Json, base: string): Promise<void> {
    const isAdia = this.dialect === "adia";
    const usual = await this.usualProfile();
    const key = this.kindOf(message, Object.keys(usual.bundle.messages), base);
    if (!key) return;
    const kind = V08_MESSAGES[key] ?? key;
    const [body, path] = isAdia ? [message, base] : [isObject(message[key]) ? message[key] : {}, `${base}/${key}`];
    const profile = kind === "createSurface" ? await this.profileFor(body.catalogId, `${path}/catalogId`) : usual;
    const surfaceId = typeof body.surfaceId === "string" ? body.surfaceId : undefined;
    const validate = profile.validators.get(`message:${key}`);
    const faults = !validate || validate(message) ? [] : explain(validate.errors ?? [], profile.bundle, key);
    for (const fault of faults)
      this.report.errors.push({ code: "schema", ...fault, path: base + fault.path, surfaceId });
    if (!/Surface|Components|DataModel|Styles/.test(kind)) return;

    // A message that lacks its surface id is read as part of the last surface, so that its other faults show too.
    const surface = this.surfaceFor(kind, surfaceId ?? this.all.at(-1)?.id ?? "", profile, `${path}/surfaceId`);
    if (!surface) return;
    if (kind === "createSurface" && typeof body.root === "string" && (isAdia || key === "beginRendering"))
      surface.setRoot(body.root);
    if (kind === "createSurface" && body.dataModel) setData(surface, "/", body.dataModel);
    if (kind === "updateDataModel" && faults.length > 0) surface.hasUnreadData = true;
    else if (key === "updateDataModel") setData(surface, body.path, body.value);
    else if (key === "dataModelUpdate") setData(surface, body.path, upgradeData(body.contents));
    if (kind === "deleteSurface") surface.deleted = true;
    if (kind === "wireComponents") surface.wiring.push({ message, path });
    const refused = kind === "updateStyles" && refusedStyle(String(body.css));
    if (refused) {
      this.report.warnings.push({
        code: "refused-style",
        message: `A renderer refuses CSS with ${refused}.`,
        path: `${path}/css`,
        surfaceId,
        hint: "Style only the surface's own elements, with no outside files.",
      });
    }
    if (kind === "updateComponents" || (kind === "createSurface" && this.dialect === "v1.0" && body.components)) {
      if (faults.some((fault) => /\/components(\/\d+\/child.*)?$/.test(fault.path))) surface.damaged = true;
      const suspects = surface.update(
        readComponents(body.components, `${path}/components`, surface, this.dialect, this.report),
      );
      if (surface.searchBudget > 0)
        findCycles(surface, suspects.includes(surface.root) ? [surface.root, ...suspects] : suspects, this.report);
    }
  }

  private kindOf(message: Json, kinds: string[], base: string): string | undefined {
    const isAdia = this.dialect === "adia";
    const written = isAdia ? [String(adiaType(message))] : Object.keys(message).filter((key) => key !== "version");
    const kind = written.find((key) => kinds.includes(key));
    if (kind) return kind;
    const typed = written.find((key) => meant(key, kinds)) ?? written[0];
    this.report.errors.push({
      code: "schema",
      message: typed ? `${quote(typed)} is not a message of the ${this.dialect} dialect.` : "The message is empty.",
      path: isAdia ? `${base}/type` : base,
      hint: choiceHint(typed, kinds),
    });
    this.metUnknownMessage = true;
    return undefined;
  }

  private usualProfile(): Promise<Profile> {
    const { dialect, options } = this;
    if (dialect === "adia") return builtInProfile(dialect, "open");
    this.usual ??= options.catalog ? customProfile(dialect, options.catalog) : builtInProfile(dialect, "basic");
    return this.usual;
  }

  private profileFor(id: unknown, path: string): Promise<Profile> {
    const { dialect, report } = this;
    const basic = catalogId("basic", dialect);
    if (dialect === "adia" || this.options.catalog || typeof id !== "string" || id === basic)
      return this.usualProfile();
    // The patch release names the same catalogs under its own number.
    const named = dialect === "v0.9" ? id.replace("/v0_9_1/", "/v0_9/") : id;
    if (named === basic || (dialect === "v0.8" && V08_CATALOG.test(id))) return this.usualProfile();
    if (named === catalogId("minimal", dialect) && /^v0\.(9|10)$/.test(dialect))
      return builtInProfile(dialect, "minimal");
    if (/v0_(9|10)\/basic_catalog\.json$/.test(id)) {
      report.warnings.push({
        code: "stale-catalog-id",
        message: "This is the basic catalog's old id, which current renderers do not know.",
        path,
        hint: `Use "${basic}".`,
      });
      return this.usualProfile();
    }
    report.warnings.push({
      code: "unknown-catalog",
      message: `The catalog ${quote(id)} is not built in, so types and properties were not checked.`,
      path,
      hint: `Pass it as "catalog", or ${dialect === "v0.8" ? "leave it out" : `use "${basic}"`}.`,
    });
    return builtInProfile(dialect, "open");
  }

  private surfaceFor(kind: string, id: string, profile: Profile, path: string): Surface | undefined {
    const isAdia = this.dialect === "adia";
    const creates = kind === "createSurface";
    const known = this.latest.get(id);
    // In v0.8 the components come first, and beginRendering may come again.
    const isV08 = this.dialect === "v0.8";
    if (known && !known.deleted) {
      if (creates && isV08) known.complete = !this.options.partial;
      else if (creates && (known.created || !isAdia)) {
        const message = `The surface ${quote(id)} already exists.`;
        (isAdia ? this.report.warnings : this.report.errors).push({
          code: "surface-exists",
          message,
          path,
          surfaceId: id,
          hint: "Create a surface once, before its other messages.",
        });
      }
      known.created ||= creates;
      return known;
    }
    if (known && !creates && !isV08) {
      this.report.errors.push({
        code: "surface-deleted",
        message: `The surface ${quote(id)} was deleted earlier.`,
        path,
        surfaceId: id,
        hint: "Create it again first.",
      });
      return undefined;
    }
    const other = this.all.at(-1);
    if (!creates && !isAdia && !isV08 && !this.options.partial && other?.created) {
      const message = `This document creates ${quote(other.id)} but never ${quote(id)}.`;
      this.report.warnings.push({
        code: "unknown-surface",
        message,
        path,
        surfaceId: id,
        hint: `Use ${quote(other.id)}, unless the surface was made earlier.`,
      });
    }
    const surface = Object.assign(new Surface(id, profile), {
      created: creates,
      complete: (creates || isAdia) && !this.options.partial,
    });
    this.latest.set(id, surface);
    this.all.push(surface);
    return surface;
  }
}
