// Sparks and flames follow from the moment alone, so they pause and rewind with the picture.
import { Color, MathUtils, Quaternion, Vector3 } from "three";
import type { CarDescription } from "../../../../schema/description.ts";
import type { Sample } from "../../../state/playback/types.ts";
import { tierColor } from "../../common/tierColor.ts";
import { hash } from "../drawing/noise.ts";
import type { Triangles } from "../drawing/Triangles.ts";

export interface Moment {
  sample: Sample;
  car: CarDescription;
  time: number;
}

const SPARKS_A_WHEEL = 14;
const SPARK_LIFE = 0.24; // s
const FLICKER_RATE = 40; // Hz
const FLAME_SIDES = 6;
const FLAMES = {
  boost: { outer: new Color("#ff7a1a"), core: new Color("#fff2b0") },
  nitro: { outer: new Color("#2f8cff"), core: new Color("#dff6ff") },
};

const [corner, rotation, color] = [new Vector3(), new Quaternion(), new Color()];

/** Adds a corner given in the car's axes, with z from the ground. */
function add(mesh: Triangles, { sample: { pose }, car }: Moment, x: number, y: number, z: number): void {
  corner.set(x, y, z - car.originHeight).applyQuaternion(rotation.fromArray(pose, 3));
  mesh.corner(pose[0] + corner.x, pose[1] + corner.y, pose[2] + corner.z);
}

/** A spray from each rear wheel in a drift. It takes the tier's colour, and grows with it. */
export function drawSparks(mesh: Triangles, moment: Moment): void {
  const { sample, car, time } = moment;
  if (sample.read("drifting") !== 1 || sample.read("airborne") === 1) return;
  const tier = sample.read("boost_tier");
  const size = car.length * (tier > 0 ? 0.85 + 0.15 * Math.min(tier, 3) : 0.5);
  color.set(tierColor(tier));
  for (let spark = 0; spark < 2 * SPARKS_A_WHEEL; spark++) {
    const [x, y] = car.wheelPositions[2 + (spark % 2)];
    const side = spark % 2 ? -1 : 1;
    const lives = time / SPARK_LIFE + hash(spark);
    const [seed, age] = [Math.floor(lives), MathUtils.euclideanModulo(lives, 1)];
    const back = size * (0.15 + 0.35 * hash(spark, seed, 1));
    const out = size * side * (0.3 * hash(spark, seed, 2) - 0.04);
    const rise = size * (0.1 + 0.4 * hash(spark, seed, 3));
    const addAt = (share: number, aside: number, above: number): void =>
      add(
        mesh,
        moment,
        x - car.wheelRadius - back * share,
        y + out * share + aside,
        rise * share * (1 - 0.6 * share) + above,
      );
    const thickness = 0.014 * size;
    mesh.paint(color, 1 - age ** 3);
    // Two crossed slivers, so that it shows from every side.
    for (const flat of [0, 1]) {
      addAt(Math.max(age - 0.35, 0), 0, 0);
      addAt(age, flat * thickness, (1 - flat) * thickness);
      addAt(age, -flat * thickness, (flat - 1) * thickness);
    }
  }
}

/** Twin flames at the tail: blue for nitro, and else orange for a drift's boost. */
export function drawFlames(mesh: Triangles, moment: Moment, hasNitro: boolean): void {
  const { sample, car, time } = moment;
  const nitro = hasNitro ? Math.min(sample.read("nitro"), 1) : 0;
  const strength = nitro > 0 ? nitro : sample.read("boost");
  if (!(strength > 0)) return;
  const { outer, core } = nitro > 0 ? FLAMES.nitro : FLAMES.boost;
  const [tail, height] = [car.center[0] - car.length / 2, car.groundClearance + 0.6 * car.wheelRadius];
  for (const side of [-1, 1]) {
    const y = car.center[1] + 0.2 * side * car.width;
    const length = car.length * strength * (0.34 + 0.14 * hash(side, Math.floor(time * FLICKER_RATE)));
    for (const [paint, scale] of [
      [outer, 1],
      [core, 0.55],
    ] as const) {
      const radius = 0.085 * car.width * scale;
      const addRim = (step: number): void => {
        const angle = (2 * Math.PI * step) / FLAME_SIDES;
        add(
          mesh,
          moment,
          tail - 0.2 * length * scale,
          y + radius * Math.cos(angle),
          height + radius * Math.sin(angle),
        );
      };
      for (let step = 0; step < FLAME_SIDES; step++) {
        for (const end of [0, 1]) {
          mesh.paint(paint, 0.8);
          addRim(step);
          addRim(step + 1);
          mesh.paint(paint, end ? 0.15 : 0.9);
          add(mesh, moment, tail - end * length * scale, y, height);
        }
      }
    }
  }
}
