import { Ray } from "../core/ground/ray.ts";
import type { DrivingLine, Gate } from "./course.ts";
import { castDownOnFixed, riseOf } from "./ground-rays.ts";
import type { Path } from "./path.ts";
import { Slope } from "./slope.ts";
import type { Terrain } from "./terrain.ts";

/** The next station's ground is sought from these many spacings above where it is expected. */
const HEADROOMS = [0.25, 1.5];
/** Springs and short hops even out the ground over this time each way, s. */
const SMOOTHING_TIME = 0.25;
/** Such a hop is about this many times as long as the smoothing reaches. */
const HOP_LENGTH = 2;

/** A station, and the height of the ground that the line means there. */
function originOf({ path, gates, firstHeight }: DrivingLine, terrain: Terrain): [number, number] {
  if (firstHeight !== undefined) return [0, firstHeight];
  const [x, y, z] = terrain.start;
  const station = path.closed ? path.nearest({ x, y }) : 0;
  const candidates: [number, number][] = [
    ...statedHeights(gates, terrain),
    [station, terrain.heightAt(x, y, z)],
    [station, 0],
  ];
  return candidates.filter(([, height]) => height > -Infinity)[0];
}

/** The station and the ground's height of each waypoint that says which deck it is on. */
function statedHeights(gates: readonly Gate[], terrain: Terrain): [number, number][] {
  return gates
    .filter(({ waypoint }) => waypoint.position.length === 3)
    .map(
      ({
        apex,
        waypoint: {
          position: [x, y, z],
        },
      }): [number, number] => [apex, terrain.heightAt(x, y, z)],
    )
    .filter(([, height]) => height > -Infinity);
}

/** The ground under a line, followed from station to station so that it keeps to one deck. */
export class Relief {
  readonly slopes: readonly Slope[];
  /** As indices into the terrain's. */
  readonly surfaces: Int32Array;
  private readonly path: Path;
  private readonly tolerance: number;
  private readonly heights: Float64Array;

  constructor(line: DrivingLine, terrain: Terrain) {
    const { path, gates } = line;
    const { count, x, y, spacing } = path;
    const heights = new Float64Array(count);
    const banks = new Float64Array(count);
    this.path = path;
    this.tolerance = line.tolerance;
    this.heights = heights;
    this.surfaces = new Int32Array(count).fill(terrain.surface);
    const known = new Map(statedHeights(gates, terrain));
    const [origin, originHeight] = originOf(line, terrain);
    const ray = new Ray();
    let expected = originHeight;
    for (let done = 0; done < count; done++) {
      const at = path.shift(origin, done);
      expected = line.heights?.[at] ?? known.get(at) ?? expected;
      // Over a gap, the line flies level.
      heights[at] = expected;
      let [grade, miss] = [0, Infinity];
      for (const headroom of HEADROOMS) {
        const height = castDownOnFixed(terrain, ray, x[at], y[at], expected + headroom * spacing[at]);
        if (!(Math.abs(height - expected) < miss)) continue;
        miss = Math.abs(height - expected);
        heights[at] = height;
        grade = riseOf(ray, path.tangentX[at], path.tangentY[at]);
        banks[at] = riseOf(ray, -path.tangentY[at], path.tangentX[at]);
        this.surfaces[at] = ray.surface;
      }
      expected = heights[at] + grade * spacing[at];
    }
    this.slopes = Array.from(heights, (_, at) => {
      const [before, after] = [path.shift(at, -1), path.shift(at, 1)];
      const run = (before === at ? 0 : spacing[before]) + (after === at ? 0 : spacing[at]);
      const bank = (banks[before] + 2 * banks[at] + banks[after]) / 4;
      return new Slope().set((heights[after] - heights[before]) / run, bank);
    });
  }

  /** As a car at this speed feels it, 1/m; negative over a crest. */
  verticalCurvatureAt(station: number, speed: number): number {
    const { path, heights } = this;
    const { gradeCos } = this.slopes[station];
    const toEnd = path.closed
      ? Infinity
      : Math.min(path.distance[station], path.length - path.distance[station]);
    // A hop goes straight on, so in a bend only a short one is harmless.
    const longestHop = Math.sqrt((2 * this.tolerance) / Math.abs(path.curvature[station]));
    const smoothed = Math.min(speed * SMOOTHING_TIME, longestHop / HOP_LENGTH);
    const reach = Math.min(Math.max(smoothed, path.spacing[station]), path.length / 8, toEnd);
    const rise = path.valueAt(heights, station, reach) - heights[station];
    const risen = heights[station] - path.valueAt(heights, station, -reach);
    return ((rise - risen) * gradeCos * gradeCos * gradeCos) / (reach * reach) || 0;
  }
}

const reliefs = new WeakMap<DrivingLine, { terrain: Terrain; relief: Relief }>();

/** It is the same for every car on the line, so a retune does not measure it again. */
export function reliefOf(line: DrivingLine, terrain: Terrain): Relief {
  const known = reliefs.get(line);
  const relief = known?.terrain === terrain ? known.relief : new Relief(line, terrain);
  reliefs.set(line, { terrain, relief });
  return relief;
}
