import { Color, MathUtils, Quaternion, Vector3 } from "three";
import type { CarDescription } from "../../../../schema/description.ts";
import type { Surface } from "../../../../schema/surfaces.ts";
import { COLUMN, POSE_AT, wheelPoseAt } from "../../../../worker/live/row.ts";
import type { Rows } from "../../../state/playback/types.ts";
import { radiusOf } from "../car/wheels.ts";
import { hash } from "../drawing/noise.ts";
import { Sightline, type Solids } from "../drawing/Sightline.ts";
import { kindOf, type SurfaceKind } from "../ground/surfaceKind.ts";
import { skidOf } from "./skidStroke.ts";

/** What a tire throws up from a surface: its opacity when rolling fast and when sliding, and its size. */
interface Spray {
  color: Color;
  rolling: number;
  sliding: number;
  size: number;
}

const sprayOf = (color: string, rolling: number, sliding: number, size: number): Spray => ({
  color: new Color(color),
  rolling,
  sliding,
  size,
});

const SMOKE = sprayOf("#eef0f3", 0, 0.42, 1);
const MIST = sprayOf("#d5e6f2", 0.3, 0.4, 0.8);
const DUST = sprayOf("#e3cba4", 0.42, 0.62, 1.15);
const CLIPPINGS = sprayOf("#b9b67a", 0.2, 0.45, 0.7);
/** Any other surface is hard, and smokes. */
const SPRAYS: Partial<Record<SurfaceKind, Spray>> = {
  wet: MIST,
  water: MIST,
  dirt: DUST,
  sand: DUST,
  gravel: DUST,
  grass: CLIPPINGS,
  turf: CLIPPINGS,
  mud: sprayOf("#4d3826", 0.4, 0.7, 0.45),
  snow: sprayOf("#ffffff", 0.55, 0.8, 0.9),
  ice: sprayOf("#f2faff", 0, 0.25, 0.5),
};

const LIFE = 1.1; // s
/** Puffs a second. The first four wheels take turns. */
const RATE = 100;
export const MOST_PUFFS = Math.ceil(LIFE * RATE);
/** A puff leaves with this share of the wheel's velocity, and the air stops it in this time, s. */
const WAKE = { share: 0.45, lag: 0.3 };
/** The speed that raises all the dust that rolling can, in car lengths a second. */
const FAST = 5;

export class Puff {
  readonly center = new Vector3();
  radius = 0;
  opacity = 0;
  spray = SMOKE;
  /** Which of the puffs since time 0 it is, and how it began. */
  serial = Number.NaN;
  strength = 0;
  readonly origin = new Vector3();
  readonly velocity = new Vector3();
  readonly normal = new Vector3();
}

const [line, down, rotation] = [new Sightline(), new Vector3(), new Quaternion()];

/** A car's dust, spray and tire smoke. It follows from the history and the time alone, so it pauses and rewinds. */
export class Plume {
  readonly puffs = Array.from({ length: MOST_PUFFS }, () => new Puff());
  private readonly solids: Solids;
  private readonly sprays: readonly Spray[];
  private rows: Rows | undefined;
  private epoch = 0;

  /** `surfaces` names the indices that rays give. */
  constructor(solids: Solids, surfaces: readonly Surface[]) {
    this.solids = solids;
    this.sprays = surfaces.map((surface) => SPRAYS[kindOf(surface)] ?? SMOKE);
  }

  /** Moves the puffs to where they are at a time. */
  show(rows: Rows, car: CarDescription, time: number): void {
    const isStale = rows !== this.rows || rows.epoch !== this.epoch;
    this.rows = rows;
    this.epoch = rows.epoch;
    const newest = Math.floor(time * RATE) || 0;
    for (let serial = newest; serial > newest - MOST_PUFFS; serial--) {
      const puff = this.puffs[MathUtils.euclideanModulo(serial, MOST_PUFFS)];
      if (isStale || puff.serial !== serial) {
        puff.serial = serial;
        puff.strength = this.emit(puff, rows, car);
      }
      drift(puff, time - serial / RATE, car.length);
    }
  }

  /** Starts a puff at its wheel's contact, and gives its opacity. */
  private emit(puff: Puff, rows: Rows, car: CarDescription): number {
    const { origin, velocity, serial } = puff;
    const [row, wheel] = [rows.indexAt(serial / RATE), serial & 3];
    if (row < 1 || !Object.is(rows.at(row - 1, COLUMN.placed), rows.at(row, COLUMN.placed))) return 0;
    const slot = wheelPoseAt(wheel);
    origin.set(rows.at(row, slot), rows.at(row, slot + 1), rows.at(row, slot + 2));
    velocity.set(rows.at(row - 1, slot), rows.at(row - 1, slot + 1), rows.at(row - 1, slot + 2));
    velocity.subVectors(origin, velocity).divideScalar(rows.at(row, COLUMN.t) - rows.at(row - 1, COLUMN.t));
    const turn = POSE_AT + 3;
    rotation.set(rows.at(row, turn), rows.at(row, turn + 1), rows.at(row, turn + 2), rows.at(row, turn + 3));
    down.set(0, 0, -1).applyQuaternion(rotation);
    if (line.cast(this.solids, origin, down, 1.25 * radiusOf(car, wheel)) === Infinity) return 0;
    origin.copy(line.point);
    puff.normal.copy(line.normal);
    puff.spray = this.sprays[line.surface] ?? SMOKE;
    const pace = velocity.length() / car.length;
    // Slip means little at a crawl.
    const sliding = puff.spray.sliding * skidOf(rows, row, wheel) * MathUtils.smoothstep(pace, 0.05, 0.5);
    const rolling = puff.spray.rolling * MathUtils.smoothstep(pace, 0.3, FAST) * (wheel < 2 ? 0.5 : 1);
    return Math.max(sliding, rolling) || 0;
  }
}

/** A puff swells, rises, spreads and fades, each in its own way. */
function drift(puff: Puff, seconds: number, carLength: number): void {
  const { serial, center } = puff;
  const age = Math.min(seconds / LIFE, 1);
  puff.opacity = puff.strength * (1 - age) ** 2;
  if (puff.strength === 0) return;
  const swell = carLength * puff.spray.size * Math.sqrt(age);
  puff.radius = 0.035 * carLength + swell * (0.14 + 0.16 * hash(serial, 1));
  center.set(hash(serial, 2) - 0.5, hash(serial, 3) - 0.5, 0).multiplyScalar(0.35 * swell);
  center.addScaledVector(puff.normal, puff.radius * (0.45 + 0.6 * hash(serial, 4)));
  center.addScaledVector(puff.velocity, WAKE.share * WAKE.lag * (1 - Math.exp(-seconds / WAKE.lag)));
  center.add(puff.origin);
}
