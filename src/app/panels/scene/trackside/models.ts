// Life size, in metres, with x the way that cars go past. Feet reach below 0, for sloping ground.
import { Color } from "three";
import type { Triple } from "../../../../schema/param.ts";
import { hash } from "../drawing/noise.ts";
import { PAINT } from "../ground/colors.ts";
import type { Modeller, Ring } from "./Modeller.ts";
import type { PropKind } from "./Site.ts";

interface Model {
  draw(modeller: Modeller, variant: number): void;
  /** Its outline from the foot up, for its shadow. */
  silhouette: readonly Ring[];
}

const colors = (...names: string[]): Color[] => names.map((name) => new Color(name));
const pick = (from: readonly Color[], variant: number): Color => from[variant % from.length];

const NEEDLES = colors("#2f6b47", "#3a7748", "#2c6350", "#457f45");
const LEAVES = colors("#5f9a3c", "#74a63d", "#4f8f42", "#86ad40", "#5f9a3c", "#6aa047", "#c2ae43");
const BLADES = colors("#4f8836", "#83b04a", "#5a9238", "#9dba58");
const PETALS = colors("#fff7e0", "#ffd94d");
const CLOTH = [PAINT.kerb, PAINT.line, new Color("#f7da4a")];
const [BARK, STEEL] = colors("#73553c", "#4b5362");

/** A rectangle that faces the cars as they come, at `x`. */
function panel(
  modeller: Modeller,
  color: Color,
  x: number,
  [y, z]: number[],
  [width, height]: number[],
): void {
  const [left, right] = [y + width / 2, y - width / 2];
  modeller.flat(color, [x, left, z], [x, right, z], [x, right, z + height], [x, left, z + height]);
}

function crown(modeller: Modeller, color: Color, [x, y, z]: Triple, radius: number): void {
  const rings: Ring[] = [
    [0, z - 0.85 * radius],
    [0.95 * radius, z - 0.4 * radius],
    [0.9 * radius, z + 0.45 * radius],
    [0, z + 0.95 * radius],
  ];
  modeller.round(color, 5, rings, x, y);
}

const trunk = (modeller: Modeller, height: number): void =>
  modeller.round(BARK, 3, [
    [0.42, -0.5],
    [0, 2 * height],
  ]);

export const MODELS: Readonly<Record<PropKind, Model>> = {
  pine: {
    draw(modeller, variant) {
      trunk(modeller, 2);
      for (const [radius, z] of [
        [2.4, 1.3],
        [1.85, 3.4],
        [1.25, 5.5],
      ])
        modeller.round(pick(NEEDLES, variant), 6, [
          [radius, z],
          [0, z + 3.8],
        ]);
    },
    silhouette: [
      [0.25, 0],
      [0.25, 0.5],
      [2.2, 1.4],
      [1.5, 4.4],
      [0, 9.3],
    ],
  },
  broadleaf: {
    draw(modeller, variant) {
      trunk(modeller, 3);
      crown(modeller, pick(LEAVES, variant), [0, 0, 4.9], 2.8);
      crown(modeller, pick(LEAVES, variant), [1.9, 0, 3.5], 1.8);
    },
    silhouette: [
      [0.3, 0],
      [0.3, 1.7],
      [2.2, 2.6],
      [2.8, 4.6],
      [2.1, 6.6],
      [0, 7.8],
    ],
  },
  bush: {
    draw: (modeller, variant) =>
      modeller.round(pick(LEAVES, variant), 5, [
        [1.3, -0.3],
        [1.1, 0.9],
        [0, 1.45],
      ]),
    silhouette: [
      [1.1, 0],
      [1.1, 1],
      [0, 1.8],
    ],
  },
  tuft: {
    draw(modeller, variant) {
      for (let blade = 0; blade < 3; blade++) {
        const [x, y] = [Math.cos(2.1 * blade), Math.sin(2.1 * blade)];
        const [tipX, tipY, height] = [0.24 * x, 0.24 * y, 0.25 + 0.25 * hash(variant, blade)];
        const root = (side: number): Triple => [
          0.06 * x - 0.08 * side * y,
          0.06 * y + 0.08 * side * x,
          -0.05,
        ];
        modeller.sheet(pick(BLADES, variant + blade), root(1), root(-1), [tipX, tipY, height]);
        if (variant % 5 === 0)
          modeller.round(
            pick(PETALS, variant),
            3,
            [
              [0.08, height - 0.04],
              [0, height + 0.04],
            ],
            tipX,
            tipY,
          );
      }
    },
    silhouette: [],
  },
  post: {
    draw(modeller) {
      modeller.box(PAINT.line, [0, 0, -0.2], [0.14, 0.16, 0.95]);
      modeller.box(PAINT.kerb, [0, 0, 0.75], [0.14, 0.16, 0.25]);
    },
    silhouette: [
      [0.08, 0],
      [0.08, 1],
    ],
  },
  flag: {
    draw(modeller, variant) {
      modeller.round(STEEL, 3, [
        [0.07, -0.3],
        [0.03, 4.6],
      ]);
      modeller.sheet(
        pick(CLOTH, variant),
        [0, 0, 1.2],
        [0.2, 0.7, 1.6],
        [0.3, 0.85, 3.7],
        [0.15, 0.55, 4.4],
        [0, 0, 4.7],
      );
    },
    silhouette: [
      [0.04, 0],
      [0.04, 1.2],
      [0.35, 1.6],
      [0.4, 3.8],
      [0, 4.7],
    ],
  },
  chevron: {
    draw(modeller, side) {
      modeller.box(STEEL, [0.08, 0, -0.3], [0.08, 0.1, 1.2]);
      modeller.box(STEEL, [0.03, 0, 0.8], [0.06, 1.5, 1.1]);
      panel(modeller, PAINT.kerb, -0.02, [0, 0.8], [1.5, 1.1]);
      const at = (y: number, z: number): Triple => [-0.05, side * y, z];
      for (const end of [0.92, 1.78])
        modeller.sheet(PAINT.line, at(0.05, 1.35), at(0.45, 1.35), at(0, end), at(-0.4, end));
    },
    silhouette: [
      [0.05, 0],
      [0.05, 0.8],
      [0.5, 0.8],
      [0.5, 1.9],
    ],
  },
  countdown: {
    draw(modeller, bars) {
      modeller.box(STEEL, [0.08, 0, -0.3], [0.08, 0.1, 1]);
      modeller.box(STEEL, [0.03, 0, 0.5], [0.06, 1.1, 1.7]);
      panel(modeller, PAINT.line, -0.02, [0, 0.5], [1.1, 1.7]);
      for (let bar = 0; bar < bars; bar++)
        panel(modeller, PAINT.chequer, -0.05, [0, 1.23 + 0.45 * (bar - (bars - 1) / 2)], [0.8, 0.24]);
    },
    silhouette: [
      [0.05, 0],
      [0.05, 0.5],
      [0.4, 0.5],
      [0.4, 2.2],
    ],
  },
};

export const GANTRY = { beam: 1.3, leg: 0.45 };

/** About the middle of its beam's underside. `drops` are how far under that the left foot and the right are. */
export function drawGantry(modeller: Modeller, span: number, drops: readonly number[]): void {
  const { beam, leg } = GANTRY;
  drops.forEach((drop, side) => {
    const y = (side ? -span : span) / 2;
    modeller.box(PAINT.line, [0, y, -drop - 0.5], [leg, leg, drop + 0.5]);
    modeller.box(PAINT.kerb, [0, y, -drop - 0.5], [1.3 * leg, 1.3 * leg, 1.8]);
  });
  modeller.box(PAINT.kerb, [0, 0, 0.001], [0.6, span + 2 * leg, beam]);
  const side = beam / 3.6;
  const columns = Math.floor((0.8 * span) / side);
  for (let square = 0; square < 3 * columns; square++) {
    const [column, row] = [square % columns, Math.floor(square / columns)];
    const corner = [(column - (columns - 1) / 2) * side, (0.3 + row) * side];
    panel(modeller, (column + row) % 2 ? PAINT.chequer : PAINT.line, -0.34, corner, [side, side]);
  }
}
