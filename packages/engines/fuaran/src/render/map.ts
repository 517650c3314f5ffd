import { isObject } from "@core/json";
import { feature } from "topojson-client";
import atlas from "world-atlas/countries-110m.json";
import type { Text } from "../vocabulary/bindings.ts";
import type { KindOf } from "../vocabulary/kinds.ts";
import { once } from "../vocabulary/spec.ts";
import { type Content, clamp, el } from "./markup.ts";
import { firstOf, type Scene, standIn } from "./scene.ts";

const [WIDTH, HEIGHT] = [720, 380];
/** Closer than this, country outlines are too coarse to be true, and a plain grid is drawn. */
const LAST_OUTLINE_ZOOM = 6;
const EQUATOR_KM = 40_075;

type Position = [longitude: number, latitude: number];

const borders = once((): Position[][] => {
  const world = atlas as unknown as Parameters<typeof feature>[0];
  const { features } = feature(world, world.objects.countries as never) as unknown as {
    features: { geometry: { type: string; coordinates: unknown[] } }[];
  };
  const rings = features.flatMap(
    ({ geometry }) => geometry.coordinates.flat(geometry.type === "Polygon" ? 0 : 1) as Position[][],
  );
  // A ring that crosses the date line is carried on past it, or it would streak across the map.
  return rings.map((ring) => {
    let previous = ring[0]?.[0] ?? 0;
    return ring.map(([longitude, latitude]): Position => {
      previous = longitude + 360 * Math.round((previous - longitude) / 360);
      return [previous, latitude];
    });
  });
});

/** Web Mercator, as tile maps use, so that `zoom` frames what it would in a host. */
function mercator([longitude, latitude]: Position, size: number): Position {
  const northing = Math.log(Math.tan(Math.PI / 4 + (clamp(latitude, -85, 85) * Math.PI) / 360));
  return [(longitude / 360) * size, (-northing / (2 * Math.PI)) * size];
}

/** A label's middle, baseline and half its width. */
type Box = { x: number; y: number; half: number };

/** Takes the place above a pin, or else the one below it. */
function freePlace(name: string, [x, y]: Position, taken: Box[]): Box | undefined {
  const half = name.length * 4;
  const box = [y - 11, y + 22]
    .map((baseline) => ({ x: clamp(x, half, WIDTH - half), y: baseline, half }))
    .filter(({ y: baseline }) => baseline > 14 && baseline < HEIGHT)
    .find((each) =>
      taken.every((other) => Math.abs(other.y - each.y) > 14 || Math.abs(other.x - each.x) > other.half + half),
    );
  if (box) taken.push(box);
  return box;
}

export function drawMap({ centreLatitude, centreLongitude, zoom, source }: KindOf<"Map">, scene: Scene): Content {
  const size = 256 * 2 ** clamp(zoom, 0, 22);
  const [left, top] = mercator([centreLongitude || 0, centreLatitude], size);
  const project = (position: Position): Position => {
    const [x, y] = mercator(position, size);
    return [Math.round(x - left + WIDTH / 2), Math.round(y - top + HEIGHT / 2)];
  };
  const inView = ([x, y]: Position, margin = 0) =>
    x >= -margin && x <= WIDTH + margin && y >= -margin && y <= HEIGHT + margin;
  const outlined = zoom <= LAST_OUTLINE_ZOOM;
  const lines = outlined
    ? borders()
        .map((ring) => ring.map(project))
        .filter((ring) => ring.some((point) => inView(point, size / 8)))
        .map((ring) => `M${ring.join("L")}Z`)
    : Array.from({ length: WIDTH / 60 }, (_, at) => `M${at * 60},0V${HEIGHT}M0,${at * 60}H${WIDTH}`);
  const markers = scene.values.list(source)?.filter(isObject);
  const placed = firstOf(markers ?? [], 1000, "markers", scene).map(({ label, latitude, longitude }) => ({
    label,
    point: project([Number(longitude), Number(latitude)]),
  }));
  const shown = placed.filter(({ point }) => inView(point));
  const taken: Box[] = [];
  const names = shown.map(({ label, point }) => {
    const name =
      isObject(label) && (label.binding || label.args) ? scene.values.text(label as Text) : String(label ?? "");
    const box = freePlace(name, point, taken);
    return box && el("text", { x: box.x, y: box.y }, name);
  });
  const pins = shown.map(({ point: [x, y] }) => el("circle", { cx: x, cy: y, r: 6 }));
  if (shown.length < placed.length)
    scene.values.notes.add(
      `Markers outside the map: ${placed.length - shown.length}. Change its centre, or lower its zoom.`,
    );
  if (taken.length < shown.length)
    scene.values.notes.add(`Markers too close to others to show their labels: ${shown.length - taken.length}.`);
  const across = (
    (EQUATOR_KM * Math.cos((clamp(centreLatitude, -85, 85) * Math.PI) / 180) * WIDTH) /
    size
  ).toLocaleString("en-US", { maximumSignificantDigits: 2 });
  return el(
    "figure.map",
    {},
    el(
      outlined ? "svg.sea" : "svg",
      { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": "Map" },
      el("path", { d: lines.join("") }),
      pins,
      names,
    ),
    el("small", {}, !markers && standIn(source, scene), ` About ${across} km across; the host supplies the map tiles.`),
  );
}
