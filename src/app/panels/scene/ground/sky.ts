// A sky is coloured triangles within a radius of 1, painted from the furthest to the nearest.
import { type BufferGeometry, Color, MathUtils } from "three";
import { DEGREE } from "../../../../core/constants.ts";
import type { Look } from "../../../state/store/viewSettings.ts";
import { hash, valueNoise } from "../drawing/noise.ts";
import { QUAD, Triangles } from "../drawing/Triangles.ts";
import { HAZE } from "./colors.ts";
import { SUN_BEARING } from "./sun.ts";

/** The sky's colour at each elevation, in degrees. */
type Gradient = readonly (readonly [elevation: number, color: Color])[];

interface Ridge {
  /** Of its highest crest, in degrees. */
  elevation: number;
  /** About how many peaks it has, all round. */
  peaks: number;
  color: Color;
}

const GRADIENT: Record<Look, Gradient> = {
  daylight: [
    [0, new Color("#f1eee0")],
    [3, new Color("#d9e9ee")],
    [7, new Color("#b0d6f1")],
    [12, new Color("#8cbfee")],
    [20, new Color("#6fa5e6")],
    [35, new Color("#5a8bd8")],
    [90, new Color("#4c70c4")],
  ],
  grid: [
    [0, new Color("#46566e")],
    [4.5, HAZE.grid],
    [15, new Color("#10151e")],
    [90, new Color("#10151e")],
  ],
};

/** Under the horizon of a track without ground, where plain haze would look like something to drive on. */
const VOID: Gradient = [
  [-90, new Color("#46587e")],
  [-30, new Color("#5c79a6")],
  [-9, new Color("#8aaecb")],
  [0, HAZE.daylight],
];

/** Far ridges give the eye something to judge the car's turning by, also on ground that is otherwise bare. */
const RIDGES: Record<Look, readonly Ridge[]> = {
  daylight: [
    { elevation: 6.5, peaks: 29, color: new Color("#8fafd2") },
    { elevation: 4.2, peaks: 19, color: new Color("#76a0b6") },
    { elevation: 2.3, peaks: 25, color: new Color("#6f9f98") },
  ],
  grid: [
    { elevation: 3, peaks: 13, color: new Color("#2a3544") },
    { elevation: 1.7, peaks: 21, color: new Color("#232c3a") },
  ],
};

const SUNLIGHT = new Color("#fffbea");
const CLOUD = { top: new Color("#ffffff"), base: new Color("#cfdff0"), count: 28, puffs: 6 };
/** In degrees. It is drawn lower than its light comes from, or the chase camera would never see it. */
const SUN_DISC = { elevation: 9.5, radius: 1.3, halo: 7 };
const TREELINE = { trees: 700, woods: 30, elevation: 1.15, color: new Color("#4f8576") };
const STEPS = { dome: 40, ridge: 240, round: 16 };

/** Adds a corner by its bearing and elevation, in degrees. */
function cornerAt(mesh: Triangles, bearing: number, elevation: number): void {
  const [around, up] = [bearing * DEGREE, elevation * DEGREE];
  mesh.corner(
    0.9 * Math.cos(up) * Math.cos(around),
    0.9 * Math.cos(up) * Math.sin(around),
    0.9 * Math.sin(up),
  );
}

/** A strip right round the sky. `corner` adds its lower or upper corner at a share of the way round. */
function band(steps: number, corner: (share: number, upper: boolean) => void): void {
  for (let step = 0; step < steps; step++)
    for (const at of QUAD) corner((step + (at >> 1)) / steps, at % 2 === 1);
}

function drawDome(mesh: Triangles, gradient: Gradient, glare: number): void {
  for (let ring = 1; ring < gradient.length; ring++) {
    band(STEPS.dome, (share, upper) => {
      const [elevation, color] = gradient[upper ? ring : ring - 1];
      const fromSun = Math.hypot(360 * share - 180, 1.6 * (elevation - SUN_DISC.elevation));
      mesh.paint(color.clone().lerp(SUNLIGHT, glare * Math.exp(-((fromSun / 30) ** 2))));
      cornerAt(mesh, SUN_BEARING / DEGREE + 360 * share - 180, elevation);
    });
  }
}

function drawSun(mesh: Triangles): void {
  const { elevation, radius, halo } = SUN_DISC;
  const rings = [
    [0, 1],
    [radius, 1],
    [1.15 * radius, 0.6],
    [2.4 * radius, 0.25],
    [halo, 0],
  ];
  for (let ring = 1; ring < rings.length; ring++) {
    band(2 * STEPS.round, (share, outer) => {
      const [[out, opacity], angle] = [rings[outer ? ring : ring - 1], 2 * Math.PI * share];
      mesh.paint(SUNLIGHT, opacity);
      cornerAt(mesh, SUN_BEARING / DEGREE + out * Math.cos(angle), elevation + out * Math.sin(angle));
    });
  }
}

/** A row of half rounds on a flat base, which is in their shade. */
function drawCloud(mesh: Triangles, cloud: number): void {
  // None is in front of the sun.
  const bearing = SUN_BEARING / DEGREE + 14 + (332 * (cloud + 0.8 * hash(cloud, 1))) / CLOUD.count;
  const base = 5 + 12 * ((cloud * 0.382) % 1) ** 1.4;
  const size = (0.55 + 0.1 * base) * (0.75 + 0.6 * hash(cloud, 2));
  const corner = (along: number, up: number): void => {
    mesh.paint(CLOUD.base.clone().lerp(CLOUD.top, Math.min(1.5 * up, 1)));
    cornerAt(mesh, bearing + size * along, base + size * up);
  };
  for (let puff = 0; puff < CLOUD.puffs; puff++) {
    const place = (2 * puff) / (CLOUD.puffs - 1) - 1;
    const radius = (1.25 - 0.8 * Math.abs(place)) * (0.7 + 0.6 * hash(cloud, puff, 3));
    for (let step = 0; step < STEPS.round; step++) {
      corner(2.6 * place, 0);
      for (const end of [step, step + 1]) {
        const angle = (Math.PI * end) / STEPS.round;
        corner(2.6 * place + (0.55 + 0.7 * radius) * Math.cos(angle), radius * Math.sin(angle));
      }
    }
  }
}

function drawRidge(mesh: Triangles, { elevation, peaks, color }: Ridge, haze: Color): void {
  band(STEPS.ridge, (share, onCrest) => {
    const octave = (times: number): number => valueNoise(share * peaks * times, 0, peaks, peaks * times);
    const height = 0.12 + 0.62 * octave(1) + 0.2 * octave(3) + 0.06 * octave(8);
    mesh.paint(onCrest ? haze.clone().lerp(color, MathUtils.lerp(0.6, 1.1, height)) : haze);
    cornerAt(mesh, 360 * share, onCrest ? elevation * height : -0.15);
  });
}

/** Far woods, as a saw's edge that rises out of the haze here and there. */
function drawTreeline(mesh: Triangles): void {
  const { trees, woods, elevation, color } = TREELINE;
  for (let tree = 0; tree < trees; tree++) {
    const wooded = MathUtils.smoothstep(valueNoise((tree * woods) / trees, 0, 7, woods), 0.35, 0.6);
    const [bearing, height] = [(360 * tree) / trees, elevation * wooded * (0.65 + 0.35 * hash(tree, 8))];
    if (height < 0.2 * elevation) continue;
    for (const side of [-1, 1]) cornerAt(mesh.paint(HAZE.daylight), bearing + 0.6 * side * height, -0.15);
    cornerAt(mesh.paint(color), bearing, height);
  }
}

export function skyGeometry(look: Look, hasGround: boolean): BufferGeometry {
  const mesh = new Triangles();
  drawDome(mesh, GRADIENT[look], look === "daylight" ? 0.5 : 0);
  if (look === "daylight") {
    if (!hasGround) drawDome(mesh, VOID, 0);
    drawSun(mesh);
    for (let cloud = 0; cloud < CLOUD.count; cloud++) drawCloud(mesh, cloud);
  }
  for (const ridge of RIDGES[look]) drawRidge(mesh, ridge, HAZE[look]);
  if (look === "daylight") drawTreeline(mesh);
  return mesh.finish();
}
