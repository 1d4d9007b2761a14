import { Vector3 } from "three";
import type { Triple } from "../../../../schema/param.ts";
import { blend } from "../../../../tracks/polyline.ts";
import { across, type Section } from "../../../../tracks/road-section.ts";
import type { RoadShape } from "../../../../tracks/road-shape.ts";
import type { World } from "../../../../tracks/world.ts";
import { Sightline, type Solids } from "../drawing/Sightline.ts";
import type { Triangles } from "../drawing/Triangles.ts";
import { SHADE } from "../ground/colors.ts";
import { SUN } from "../ground/sun.ts";
import { Tiles } from "../ground/Tiles.ts";
import { Modeller, type Ring } from "./Modeller.ts";
import { drawGantry, GANTRY, MODELS } from "./models.ts";
import type { Gantry } from "./placeMarkers.ts";
import type { Placed } from "./placeScenery.ts";
import { stationsAlong } from "./stations.ts";

export interface SceneryMeshes {
  props: Triangles[];
  shadows: Triangles[];
}

const DARKNESS = 0.36;
/** At life size, m. */
const TILE = 150;
const SHADOW = { lift: 0.04, sag: 0.3, longest: 40 };
const MOST_TILES_ALONG = 100;
const BEAM_PIECES = 12;
const BRIDGE = { lanes: 8, mostStations: 10_000 };
const DOWN = new Vector3(0, 0, -1);

const SUNBEAM = SUN.clone().negate();
/** Level, and square to the sunlight. */
const ASIDE = new Vector3(-SUN.y, SUN.x, 0).normalize();
const [line, from] = [new Sightline(), new Vector3()];

/** Where the shadow of a point falls, if it does so near by. */
function shadowOf(point: Triple, solids: Solids, scale: number): Triple | undefined {
  // From a little toward the sun, since the point may be on the ground, or just in a slope.
  from.set(...point).addScaledVector(SUN, 2 * scale);
  if (line.cast(solids, from, SUNBEAM, SHADOW.longest * scale) === Infinity) return undefined;
  return line.point.addScaledVector(line.normal, SHADOW.lift * scale).toArray();
}

/** A piece whose corners fall on both sides of a drop would hang in the air between them. */
function liesOnGround(corners: readonly Triple[], solids: Solids, scale: number): boolean {
  const middle = blend(blend(corners[0], corners[2], 0.5), blend(corners[1], corners[3], 0.5), 0.5);
  const fallen = shadowOf(middle, solids, scale);
  return fallen !== undefined && Math.abs(fallen[2] - middle[2]) < SHADOW.sag * scale;
}

/** Draws the shadow of a strip, which is given as pairs of points across it. */
function castStrip(shadows: Tiles, pairs: Triple[][], solids: Solids, scale: number): void {
  const fallen = pairs.map((pair) => pair.map((point) => shadowOf(point, solids, scale)));
  for (let at = 1; at < fallen.length; at++) {
    const corners = [...fallen[at - 1], ...fallen[at].toReversed()].filter((corner) => corner !== undefined);
    if (corners.length < 4 || !liesOnGround(corners, solids, scale)) continue;
    shadows
      .at(corners[0])
      .paint(SHADE, DARKNESS)
      .face(...corners);
  }
}

/** The strip that an upright thing shows to the sun. */
const facingSun = ([x, y, z]: Triple, silhouette: readonly Ring[], scale: number): Triple[][] =>
  silhouette.map(([radius, height]) =>
    [radius * scale, -radius * scale].map(
      (out): Triple => [x + out * ASIDE.x, y + out * ASIDE.y, z + height * scale],
    ),
  );

function addGantry({ feet, clearance, scale }: Gantry, props: Tiles, shadows: Tiles, solids: Solids): void {
  const [left, right] = feet;
  const [runX, runY] = [left[0] - right[0], left[1] - right[1]];
  const under = (share: number, up = 0): Triple => [
    right[0] + share * runX,
    right[1] + share * runY,
    clearance + up * scale,
  ];
  const drops = feet.map(([, , z]) => (clearance - z) / scale);
  const modeller = new Modeller();
  modeller.stand(props.at(under(0.5)), under(0.5), Math.atan2(-runX, runY), scale);
  drawGantry(modeller, Math.hypot(runX, runY) / scale, drops);
  const shares = Array.from({ length: BEAM_PIECES + 1 }, (_, piece) => piece / BEAM_PIECES);
  castStrip(
    shadows,
    shares.map((share) => [under(share), under(share, GANTRY.beam)]),
    solids,
    scale,
  );
  feet.forEach((foot, side) => {
    const leg = shares.map((share): Ring => [GANTRY.leg / 2, share * drops[side]]);
    castStrip(shadows, facingSun(foot, leg, scale), solids, scale);
  });
}

/** The shadow of each piece of a road that is well clear of what lies under it. */
function shadeBridges({ sections, width }: RoadShape, shadows: Tiles, solids: Solids): void {
  const scale = width / 12;
  const isRaised = ({ x, y, z }: Section): boolean =>
    line.cast(solids, from.set(x, y, z - 0.05 * scale), DOWN, 2 * scale) === Infinity;
  // Far enough along the sunlight that its ray starts under the deck.
  const under = (section: Section, lane: number): Triple =>
    from
      .set(...across(section, (lane / BRIDGE.lanes) * (section.left + section.right) - section.right))
      .addScaledVector(SUNBEAM, 2.5 * scale)
      .toArray();
  const stations = stationsAlong(sections, width / BRIDGE.lanes, BRIDGE.mostStations);
  for (let at = 1; at < stations.length; at++) {
    const ends = [stations[at - 1], stations[at]];
    if (ends[1].distance - ends[0].distance > width || !ends.every(isRaised)) continue;
    const pairs = Array.from({ length: BRIDGE.lanes + 1 }, (_, lane) => ends.map((end) => under(end, lane)));
    castStrip(shadows, pairs, solids, scale);
  }
}

/** Props are merged into tiles, each of which is one draw call. */
export function sceneryMeshes(
  { props, gantries }: Placed,
  road: RoadShape | undefined,
  solids: World,
): SceneryMeshes {
  const largest = [...props, ...gantries].reduce((most, { scale }) => Math.max(most, scale), 0) || 1;
  const tile = Math.max(TILE * largest, (road?.sections.at(-1)?.distance ?? 0) / MOST_TILES_ALONG);
  const [standing, shadows] = [new Tiles(tile), new Tiles(tile)];
  const modeller = new Modeller();
  for (const { kind, foot, heading, scale, variant } of props) {
    modeller.stand(standing.at(foot), foot, heading, scale);
    MODELS[kind].draw(modeller, variant);
    castStrip(shadows, facingSun(foot, MODELS[kind].silhouette, scale), solids, scale);
  }
  for (const gantry of gantries) addGantry(gantry, standing, shadows, solids);
  if (road && solids.hasRoadMesh && solids.hasPlane) shadeBridges(road, shadows, solids);
  return { props: standing.finish(), shadows: shadows.finish() };
}
