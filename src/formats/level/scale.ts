// glTF is in metres, but a level that came by way of Unreal, Maya or FBX is often in centimetres.
import { rounded } from "../../schema/digits.ts";
import type { LevelGeometry } from "../../tracks/track.ts";

/** Across the ground, in the file's units. Few levels are 5 km wide, and those have some small triangles. */
const WIDE = 5000;
const COARSE_EDGE = 20;
const TOO_WIDE = 20_000;
/** Even in centimetres, this would be 5 km. */
const TOO_WIDE_FOR_CENTIMETRES = 500_000;
const EDGES_TO_SAMPLE = 1000;

function spanOf({ positions, index }: LevelGeometry): number {
  const spans = [0, 1].map((axis) => {
    if (index) return index.high[axis] - index.low[axis];
    let [low, high] = [Infinity, -Infinity];
    for (let i = axis; i < positions.length; i += 3) {
      low = Math.min(low, positions[i]);
      high = Math.max(high, positions[i]);
    }
    return high - low;
  });
  return Math.max(...spans);
}

/** The length that a tenth of the edges are under. */
function shortEdgeOf({ positions, indices }: LevelGeometry): number {
  const stride = 3 * Math.ceil(indices.length / 3 / EDGES_TO_SAMPLE);
  const lengths: number[] = [];
  for (let i = 0; i < indices.length; i += stride) {
    const [x, y, z] = [0, 1, 2].map(
      (axis) => positions[3 * indices[i] + axis] - positions[3 * indices[i + 1] + axis],
    );
    lengths.push(Math.hypot(x, y, z));
  }
  return lengths.sort((a, b) => a - b)[Math.floor(lengths.length / 10)];
}

/** The metres in one of the level's units, to judge by its size: 1, 0.01 or 0.001. */
export function suggestedLevelScale(geometry: LevelGeometry): number {
  const span = spanOf(geometry);
  if (span > TOO_WIDE_FOR_CENTIMETRES) return 0.001;
  return span >= TOO_WIDE || (span >= WIDE && shortEdgeOf(geometry) >= COARSE_EDGE) ? 0.01 : 1;
}

export function scaleWarning(geometry: LevelGeometry): string | undefined {
  const scale = suggestedLevelScale(geometry);
  if (scale === 1) return undefined;
  const kilometres = rounded(spanOf(geometry) / 1000, 3);
  const unit = scale === 0.01 ? "centimetres" : "millimetres";
  return `the level is ${kilometres} km across, so it may be in ${unit}, but is read as metres; if so, set its scale to ${scale}`;
}
