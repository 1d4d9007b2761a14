import { Box2, Fog, Vector2, Vector3 } from "three";
import { useAim } from "../src/app/panels/scene/camera/aim.ts";
import { boundsOf, CourseMap } from "../src/app/panels/scene/camera/courseMap.ts";
import { Rig } from "../src/app/panels/scene/camera/Rig.ts";
import { sampleOf } from "../src/app/panels/scene/testing/rows.ts";
import { Simulation } from "../src/runtime/simulation.ts";
import { OPEN_GROUND } from "../src/tracks/track.ts";
import { worldOf } from "../src/tracks/world.ts";
import { expect, test } from "./testing/workbench.ts";

test.use({ webgl: true, firstVisit: true });

const CAMERAS = { chase: "Chase", top: "Top-down", orbit: "Orbit", course: "Course" };
const aim = useAim.getState();
const UP = new Vector3(0, 0, 1);
/** How far a sliding car turns away from the camera's bearing, radians. */
const SLIDES = [-0.5, 0, 0.5];

/** Where the real camera puts a car's box, also in a slide, and the road for ten lengths ahead: boxes on the page. */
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
  const across = (x, z) => [-0.5, 0.5].map((side) => new Vector3(center[0] + x * length, side * width, z));
  const body = SLIDES.flatMap((slide) =>
    [-0.5, 0.5]
      .flatMap((x) => [...across(x, 0), ...across(x, height)])
      .map((at) => at.applyAxisAngle(UP, slide)),
  );
  const road = { chase: [1, 2, 3, 5, 7, 10], top: [1, 2], orbit: [] }[mode].map((ahead) => across(ahead, 0));
  return [body, ...road].map((points) => new Box2().setFromPoints(points.map(onPage)));
}

function wholeCourse(track, view) {
  const map = new CourseMap(boundsOf(track), view, aim);
  const points = track.road.points.map(([x, y]) => new Vector2(...map.toPixels([x, y])).add(view));
  return [new Box2().setFromPoints(points)];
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

async function covering(page, mode) {
  const { painted, views, specs, track } = await page.evaluate(readPage);
  expect(views).toHaveLength(mode === "course" ? 1 : specs.length);
  const clear = views.flatMap((view, at) => {
    const frame = new Box2(new Vector2(view.left, view.top), new Vector2(view.right, view.bottom));
    const boxes = mode === "course" ? wholeCourse(track, view) : carAndRoad(specs[at], mode, view);
    return boxes.map((box) => box.intersect(frame));
  });
  return painted
    .filter(({ left, top, right, bottom }) =>
      clear.some(({ min, max }) => left < max.x && right > min.x && top < max.y && bottom > min.y),
    )
    .map(({ name }) => name);
}

test("the HUD shows what each car has, and covers no car and no course", async ({ app, page }) => {
  // Only the layout matters here, and software drawing takes a whole core.
  await page.addInitScript(() => {
    for (const draw of [
      "drawArrays",
      "drawElements",
      "drawArraysInstanced",
      "drawElementsInstanced",
      "clear",
    ])
      WebGL2RenderingContext.prototype[draw] = () => {};
  });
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

  const chooseCamera = async (label) => {
    const folded = app.button("View controls");
    const isFolded = await folded.isVisible();
    if (isFolded) await folded.click();
    await app.choose(/^Camera: /, label);
    if (isFolded) await folded.click();
  };
  const checkEveryCamera = async (where) => {
    for (const [mode, label] of Object.entries(CAMERAS)) {
      await chooseCamera(label);
      await expect
        .poll(() => covering(page, mode), { message: `${where}, ${mode}`, timeout: 10_000 })
        .toEqual([]);
    }
  };
  const checkEverySize = async (cars) => {
    for (const [width, height] of [
      [390, 844],
      [1440, 900],
      [1280, 720],
    ]) {
      await page.setViewportSize({ width, height });
      await checkEveryCamera(`${cars} at ${width}×${height}`);
    }
    await app.openTab("Differences");
    await checkEveryCamera(`${cars} over the dock`);
    await app.button("Close the tab").click();
  };
  await checkEverySize("one car");
  await app.addCar("Hop kart");
  await app.addCar("Hot hatch");
  await expect(gauge.locator(".meter")).toHaveClass([/meter-revs/, /meter-boost/]);
  await checkEverySize("three cars");
  await app.addCar("Stunt car");
  await checkEverySize("four cars");
});
