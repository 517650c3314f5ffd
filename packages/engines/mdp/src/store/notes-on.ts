import { citedPlaces } from "../capsule/note.ts";
import type { StateCapsule } from "../model.ts";
import type { Target } from "../policy/scope.ts";
import { stepsTo } from "../repository/places.ts";
import type { Entry } from "../search/rank.ts";
import { fold, termsOf } from "../search/terms.ts";
import type { Backend } from "./backend.ts";
import { type Catalog, selects } from "./catalog.ts";

const MOST_TERMS = 128;
/** The name of a top folder, such as src, is in many notes that are about something in it. */
const MOST_OPENED = 100;

/** The current capsules that cite a target, a folder above it or a file in it: the closest first, then the newest. */
export async function notesOn(
  backend: Backend,
  catalog: Catalog,
  targets: Target[],
  superseded: Map<string, unknown>,
): Promise<StateCapsule[]> {
  const places = new Set(targets.flatMap(({ path }) => (path && !path.startsWith("../") ? stepsTo(path) : [])));
  const folders = targets.filter(({ path, files }) => path && files).map(({ path }) => path);
  // The index holds each path as one term, without its punctuation.
  const terms = [...places].flatMap((place) => termsOf(place).sort((a, b) => b.length - a.length)[0] ?? []);
  const starts = folders.map((folder) => fold(folder).replace(/[^\p{L}\p{N}]/gu, "")).filter(Boolean);
  const holders: Entry[][] = [];
  for (const wanted of [terms, starts].filter(({ length }) => length > 0)) {
    const { postings } = await catalog.sample([...new Set(wanted)].slice(0, MOST_TERMS), wanted === starts);
    for (const { entries } of postings.values()) holders.push(entries);
  }
  const isLive = selects({});
  const ids = holders
    .sort((a, b) => a.length - b.length)
    .flatMap((entries) =>
      entries.filter((entry) => isLive(entry) && !superseded.has(entry.id)).sort((a, b) => b.touchedAt - a.touchedAt),
    )
    .map(({ id }) => id);
  const closenessOf = (capsule: StateCapsule) => {
    const cited = citedPlaces(capsule).filter(
      (place) => places.has(place) || folders.some((folder) => place.startsWith(`${folder}/`)),
    );
    return Math.max(0, ...cited.map((place) => place.split("/").length));
  };
  const opened = [...new Set(ids)].slice(0, MOST_OPENED);
  return (opened.length > 0 ? await backend.readMany(opened) : [])
    .map((capsule) => ({ capsule, closeness: closenessOf(capsule), order: opened.indexOf(capsule.id) }))
    .filter(({ closeness }) => closeness > 0)
    .sort((a, b) => b.closeness - a.closeness || a.order - b.order)
    .map(({ capsule }) => capsule);
}
