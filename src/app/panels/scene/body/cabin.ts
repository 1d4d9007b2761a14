import { MathUtils } from "three";
import { FINISH, type Finish } from "./finishes.ts";
import type { Panels } from "./Panels.ts";
import type { Shell } from "./shell.ts";

const { clamp, lerp } = MathUtils;

/** From the waist to the middle of the roof: the share of the cabin's height, of its lean, and of the roof's length and width. */
const RINGS = [
  [0, 0, 1, 1],
  [0.14, 0.11, 1, 1],
  [0.5, 0.48, 1, 1],
  [0.82, 0.87, 1, 1],
  [0.91, 1, 0.985, 0.985],
  [0.96, 1, 0.93, 0.86],
  [0.994, 1, 0.86, 0.36],
  [1, 1, 0.84, 0.08],
  [1, 1, 0.83, 0],
];
const GLAZED_RINGS = [1, 2];
const STRIPED_RING = 6;
/** How far the screens curve, in lengths. */
const CURVE = 0.014;

/** A point of half a ring, and the finish from there to the next where that is not paint. */
type Post = readonly [place: number, across: number, finish?: Finish];

/** From the middle of the rear window round to the middle of the windscreen. */
function halfRing({ coachwork }: Shell, lean: number): Post[] {
  const { glass, trim } = FINISH;
  const rear = lerp(coachwork.cabin[0], coachwork.cabin[1], lean);
  const front = lerp(coachwork.cabin[3], coachwork.cabin[2], lean);
  const [rearCorner, frontCorner] = [rear + 2.6 * CURVE, front - 3 * CURVE];
  const windows = clamp(
    coachwork.windows + 0.4 * lean * (coachwork.cabin[1] - coachwork.cabin[0]),
    rearCorner,
    frontCorner,
  );
  const pillar = (offset: number): number => clamp((coachwork.pillar ?? 0) + offset, windows, frontCorner);
  const rearWindow = coachwork.blindRear ? undefined : glass;
  return [
    [rear, 0, rearWindow],
    [rear, 0.08, rearWindow],
    [rear + 0.25 * CURVE, 0.48, rearWindow],
    [rear + 0.8 * CURVE, 0.83],
    [rear + 1.5 * CURVE, 0.95],
    [rearCorner, 1],
    [windows, 1, glass],
    [pillar(-0.012), 1, trim],
    [pillar(0.012), 1, glass],
    [frontCorner, 1],
    [front - 2 * CURVE, 0.97],
    [front - 1.3 * CURVE, 0.89, glass],
    [front - 0.35 * CURVE, 0.5, glass],
    [front, 0.08, glass],
    [front, 0],
  ];
}

/** The windows, the pillars and the roof, lofted upward from the shell's waist. */
export function drawCabin(panels: Panels, shell: Shell, paint: Finish): void {
  const { coachwork, size } = shell;
  const middle = (coachwork.cabin[1] + coachwork.cabin[2]) / 2;
  const rings = RINGS.map(([, lean]) => halfRing(shell, lean));
  const finishOf = (post: number, ring: number): Finish => {
    const [, across, glazing = paint] = rings[0][post];
    if (GLAZED_RINGS.includes(ring)) return glazing;
    const isAlongside = Math.min(across, rings[0][post + 1][1]) > 0.8;
    return coachwork.stripes && ring === STRIPED_RING && isAlongside ? FINISH.stripe : paint;
  };
  panels.pair(
    (side) =>
      rings[0].map(([foot], post) =>
        RINGS.map(([rise, lean, length, width], ring) => {
          const [place, across] = rings[ring][post];
          const z = lerp(shell.waistAt(foot), size.height, rise);
          const halfWidth = width * lerp(0.9, coachwork.roofWidth, lean);
          return shell.at(lerp(middle, place, length), side * across * halfWidth, z);
        }),
      ),
    finishOf,
  );
}
