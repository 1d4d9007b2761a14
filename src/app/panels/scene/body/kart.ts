import type { Triple } from "../../../../schema/param.ts";
import { FINISH, type Finish } from "./finishes.ts";
import { type Panels, steps } from "./Panels.ts";
import type { BodySize } from "./styles.ts";

/** A rounded section across the kart: its place from tail to nose, and its extent, all in shares. */
type Slice = readonly [place: number, halfWidth: number, bottom: number, top: number];

const { trim, metal, darkMetal, stripe, glass, tailLamp, underside } = FINISH;

const squared = (value: number): number => Math.sign(value) * Math.abs(value) ** 0.55;

/** An open frame with side pods, a nose and a driver, whose helmet is at the car's height. */
export function drawKart(panels: Panels, size: BodySize, paint: Finish): void {
  const { length, width, height, center } = size;
  const floor = Math.min(size.groundClearance, 0.3 * height);
  const depth = height - floor;
  const at = (place: number, across: number, rise: number): Triple => [
    center[0] + (place - 0.5) * length,
    center[1] + (across * width) / 2,
    floor + rise * depth,
  ];
  const fairing = (finish: Finish, across: number, ...slices: Slice[]): void => {
    const loop = ([place, half, bottom, top]: Slice, scale = 1, shift = 0): Triple[] =>
      steps(12, -Math.PI / 2, 1.5 * Math.PI).map((angle) =>
        at(
          place + shift,
          across + scale * half * squared(Math.cos(angle)),
          (bottom + top + scale * (top - bottom) * squared(Math.sin(angle))) / 2,
        ),
      );
    const [first, last] = [slices[0], slices[slices.length - 1]];
    const rear = [loop(first, 0, -0.015), loop(first, 0.75, -0.012)];
    const front = [loop(last, 0.75, 0.012), loop(last, 0, 0.015)];
    panels.surface([...rear, ...slices.map((slice) => loop(slice)), ...front], finish);
  };
  const [front, rear] = [0, 2].map((wheel) => (size.wheelPositions[wheel][0] - center[0]) / length + 0.5);
  const gap = (1.4 * size.wheelRadius) / length;
  const [podRear, podFront] = [Math.min(rear + gap, 0.45), Math.max(front - gap, 0.55)];
  const pipe = 0.022 * depth;

  fairing(trim, 0, [0.05, 0.45, 0, 0.08], [0.5, 0.58, 0, 0.08], [0.93, 0.34, 0, 0.08]);
  fairing(paint, 0, [0.015, 0.92, 0.06, 0.25], [0.05, 0.92, 0.04, 0.28]);
  fairing(tailLamp, 0, [0.01, 0.24, 0.12, 0.21]);
  fairing(paint, 0, [0.66, 0.2, 0.05, 0.54], [0.78, 0.27, 0.04, 0.38], [0.95, 0.34, 0.02, 0.2]);
  fairing(stripe, 0, [0.665, 0.08, 0.3, 0.545], [0.78, 0.1, 0.2, 0.39], [0.95, 0.12, 0.1, 0.21]);
  fairing(paint, 0, [0.935, 0.92, 0, 0.2], [0.985, 0.7, 0, 0.13]);
  fairing(darkMetal, 0, [0.1, 0.22, 0.07, 0.36], [0.18, 0.26, 0.07, 0.42]);
  fairing(trim, 0, [0.23, 0.3, 0.07, 0.56], [0.27, 0.35, 0.05, 0.48], [0.46, 0.35, 0.05, 0.18]);
  fairing(stripe, 0, [0.28, 0.3, 0.2, 0.68], [0.35, 0.28, 0.12, 0.66]);
  panels.tube(at(0.57, 0, 0.53), at(0.58, 0, 0.515), 0.17 * depth, trim, darkMetal);
  for (const side of [-1, 1]) {
    fairing(paint, 0.76 * side, [podRear, 0.22, 0, 0.31], [podFront, 0.18, 0, 0.2]);
    fairing(
      stripe,
      0.27 * side,
      [0.32, 0.08, 0.5, 0.65],
      [0.44, 0.065, 0.42, 0.54],
      [0.55, 0.05, 0.48, 0.58],
    );
    fairing(stripe, 0.17 * side, [0.37, 0.11, 0.1, 0.28], [0.54, 0.09, 0.22, 0.38], [0.68, 0.07, 0.1, 0.24]);
    panels.tube(at(0.16, 0.3 * side, 0.28), at(0.02, 0.36 * side, 0.42), 2.6 * pipe, metal, underside);
  }
  for (const [wheel, [x, y]] of size.wheelPositions.entries()) {
    const z = size.wheelRadii?.[wheel] ?? size.wheelRadius;
    panels.tube([x, center[1], z], [x, y, z], pipe, darkMetal);
  }

  const helmet = Math.min(0.38 * depth, 0.32 * width);
  const [x, y, neck] = at(0.325, 0, 0.64);
  const helmetFinish = (row: number, column: number): Finish => {
    const fromFront = Math.abs(column - 9.5);
    if (fromFront < 4 && (row === 4 || row === 5)) return glass;
    return fromFront < 1 || fromFront > 9 ? stripe : paint;
  };
  panels.lump([x, y, neck + 0.45 * helmet], [1.1 * helmet, helmet, helmet], helmetFinish, 1, 10);
}
