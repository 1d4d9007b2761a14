import { Fog, Vector2, Vector3 } from "three";
import { useAim } from "../src/app/panels/scene/camera/aim.ts";
import { boundsOf, CourseMap } from "../src/app/panels/scene/camera/courseMap.ts";
import { Rig } from "../src/app/panels/scene/camera/Rig.ts";
import { sampleOf } from "../src/app/panels/scene/testing/rows.ts";
import { Simulation } from "../src/runtime/simulation.ts";
import { OPEN_GROUND } from "../src/tracks/track.ts";
import { worldOf } from "../src/tracks/world.ts";
import { expect, test } from "./testing/workbench.ts";

test.use({ webgl: "blank", firstVisit: true });

/** A phone, a large window, a window whose scene is as low as over the open dock, and a small laptop. */
const SIZES = [
  [390, 844],
  [1440, 900],
  [1280, 484],
  [1280, 720],
];
const aim = useAim.getState();
const UP = new Vector3(0, 0, 1);
/** How far a sliding car turns away from the camera's bearing, radians. */
const SLIDES = [-0.5, 0, 0.5];

/** Shares of a box's side, from its middle. */
const STEPS = [-0.5, -0.375, -0.25, -0.125, 0, 0.125, 0.25, 0.375, 0.5];
/** In car lengths. */
const AHEAD = { chase: [1, 1.5, 2, 3, 4, 6, 10], top: [1, 1.5, 2], orbit: [] };

/** Points on the page where the real camera puts a car's box, also in a slide, and the road ahead of it. */
function carAndRoad(spec, mode, view) {
  const car = new Simulation(spec);
  const { length, width, height, center } = car.description;
  const framing = {
    mode,
    time: 0,
    aim,
    aspect: view.width / view.height,
    solids: worldOf(OPEN_GROUND),
    sight: 0,
  };
  const camera = new Rig().follow(sampleOf(car), car.description, framing, new Fog(0));
  camera.updateMatrixWorld();
  const onPage = (point) => {
    const { x, y } = point.project(camera);
    return new Vector2(view.x + ((1 + x) * view.width) / 2, view.y + ((1 - y) * view.height) / 2);
  };
  const across = (x, z) => STEPS.map((y) => new Vector3(center[0] + x * length, y * width, z));
  const box = () => STEPS.flatMap((x) => [0, height / 2, height].flatMap((z) => across(x, z)));
  const body = SLIDES.flatMap((slide) => box().map((point) => point.applyAxisAngle(UP, slide)));
  return [...body, ...AHEAD[mode].flatMap((ahead) => across(ahead, 0))].map(onPage);
}

function wholeCourse(track, view) {
  const map = new CourseMap(boundsOf(track), view, aim);
  return track.road.points.map(([x, y]) => new Vector2(...map.toPixels([x, y])).add(view));
}

/** Whatever is painted over the picture, but the letters that follow the cars. */
function readPage() {
  const painted = [
    ...document.querySelectorAll(".scene > :not(.scene-canvas), .scene > :not(.scene-canvas) *"),
  ].filter(
    (element) =>
      !element.closest(".scene-tag") &&
      element.checkVisibility({ visibilityProperty: true }) &&
      (getComputedStyle(element).backgroundColor !== "rgba(0, 0, 0, 0)" ||
        [...element.childNodes].some((node) => node instanceof Text)),
  );
  const boxOf = (element) => ({
    ...element.getBoundingClientRect().toJSON(),
    name: element.outerHTML.slice(0, 60),
  });
  const { cars, track } = window.gripbench.status();
  const views = [...document.querySelectorAll(".scene-view")].map(boxOf);
  return { painted: painted.map(boxOf), views, specs: cars.map(({ spec }) => spec), track };
}

const holds = ({ left, top, right, bottom }, { x, y }) => x > left && x < right && y > top && y < bottom;

/** Names what lies over a car or the course, with each of these cameras. */
async function covering(app, modes) {
  // The views are laid out a moment after the window changes.
  await app.until((isMap) => {
    const views = [...document.querySelectorAll(".scene-view")];
    const [last, whole] = [views.at(-1), document.querySelector(".scene-views")].map((each) =>
      each?.getBoundingClientRect(),
    );
    const count = isMap ? 1 : window.gripbench.status().cars.length;
    return views.length === count && Math.hypot(last.right - whole.right, last.bottom - whole.bottom) < 1.5;
  }, modes[0] === "course");
  const { painted, views, specs, track } = await app.page.evaluate(readPage);
  return modes.flatMap((mode) => {
    const points = views.flatMap((view, at) =>
      (mode === "course" ? wholeCourse(track, view) : carAndRoad(specs[at], mode, view)).filter((point) =>
        holds(view, point),
      ),
    );
    expect(points.length).toBeGreaterThan(20);
    return painted
      .filter((box) => points.some((point) => holds(box, point)))
      .map(({ name }) => `${mode}: ${name}`);
  });
}

test("the HUD shows what each car has, and covers no car and no course", async ({ app, page }) => {
  await app.open();
  await app.swapCar("Six-wheeler");
  await app.run(1);
  await page.keyboard.press("p");
  await app.settle();
  const gauge = page.locator(".gauge");
  await expect(gauge.locator(".gauge-speed")).toHaveText(
    (3.6 * (await app.read("forward_speed"))).toFixed(0),
  );
  await expect(gauge.locator(".gauge-gear")).toHaveText(String(await app.read("gear")));
  await expect(gauge.locator(".gauge-rpm")).toHaveText(
    `${50 * Math.round((await app.read("rpm")) / 50)} rpm`,
  );

  const checkEverySize = async (...modes) => {
    for (const [width, height] of SIZES) {
      await page.setViewportSize({ width, height });
      expect.soft(await covering(app, modes), `${await gauge.count()} at ${width}×${height}`).toEqual([]);
    }
  };
  await checkEverySize("chase");
  await app.choose(/^Camera: /, "Orbit");
  await expect(page.locator(".gauge-strip")).toBeVisible();
  // From here on, the HUD is laid out alike for every camera that follows a car.
  await checkEverySize("top", "orbit");
  await app.addCar("Hop kart");
  await app.addCar("Hot hatch");
  await expect(gauge.locator(".meter")).toHaveClass([/meter-revs/, /meter-boost/]);
  await checkEverySize("chase", "top", "orbit");
  await app.addCar("Stunt car");
  await expect(gauge).toHaveCount(4);
  await checkEverySize("chase", "top", "orbit");
  await app.choose(/^Camera: /, "Course");
  await checkEverySize("course");
});
