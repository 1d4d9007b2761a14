import { glbOf } from "../src/app/panels/scene/testing/glb.ts";
import { expect, test, Workbench } from "./testing/workbench.ts";

const van = (rate: number) => `name = "Van"\nmodel = "drift"\nstep_rate = ${rate}\n`;

const ownCars = (app: Workbench) =>
  app.page.locator(".garage section", { hasText: "Your cars" }).locator("li");

/** Holds up every write of a track, as a slow disk does. */
const keepTracksBusy = ({ page }: Workbench) =>
  page.evaluateHandle(async () => {
    const request = indexedDB.open("gripbench");
    request.addEventListener("upgradeneeded", () => request.result.createObjectStore("tracks"));
    await new Promise((opened) => request.addEventListener("success", opened));
    const tracks = request.result.transaction("tracks", "readwrite").objectStore("tracks");
    const done = new AbortController();
    const hold = () => tracks.count().addEventListener("success", hold, { signal: done.signal });
    hold();
    return { release: () => done.abort() };
  });

test("the garage pictures every car without WebGL, and a pick by keyboard offers a track", async ({
  app,
  page,
}) => {
  await app.open();
  await page.keyboard.press("p");
  await app.button("Swap for another car").press("Enter");
  await expect(app.button(/^Pocket racer/)).toBeFocused();
  await expect(app.button("New Drift car")).toBeInViewport({ ratio: 1 });
  await app.until(() =>
    [...document.querySelectorAll<HTMLCanvasElement>(".garage canvas")].every(
      (canvas) =>
        canvas.getContext("2d")?.getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data[3] === 255,
    ),
  );
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(app.button("Tabletop")).toBeFocused();
  await expect(app.button("Track: Playground")).toBeVisible();
  await app.button("Drive there").press("Enter");
  await expect(app.button("Track: Club loop")).toBeVisible();
  await app.button("Back to Playground").click();
  await expect(app.button("Track: Playground")).toBeVisible();
  await expect(app.notices()).toBeEmpty();
});

test("cars of one name are told apart through a reload, and each deletion can be put back", async ({
  app,
  page,
}) => {
  await app.open();
  for (const [count, rate] of [61, 62, 63].entries()) {
    await app.import("mine.toml", van(rate));
    await expect(app.carNames()).toHaveCount(count + 1);
  }
  await expect(app.carNames()).toHaveText(["Van", "Van 2", "Van 3"]);
  expect(await app.export()).toMatchObject({ name: "mine.toml", text: van(63) });
  await app.button("Take Van off the bench").click();
  await app.reload();
  await expect(app.carNames()).toHaveText(["Van 2", "Van 3"]);
  await app.button("Take Van 2 off the bench").click();
  await app.swapCar("Hot hatch");

  await app.button("Add car").click();
  await app.button("Delete Van 3").dblclick();
  await expect(ownCars(app)).toHaveText([/^Van 3 Deleted/, /^Van 2 Drift/, /^Van Drift/]);
  await app.button("Delete Van").click();
  await app.button("Delete Van 2").click();
  await page.keyboard.press("Escape");
  await app.button("Put it back").click();
  await app.button("Add car").click();
  for (const name of [/^Van Deleted/, /^Van 3 Deleted/]) await app.button(name).click();
  await app.reload();
  await app.addCar("Van 2");
  await page.getByLabel("Car name").fill("Red/Rocket");
  await page.keyboard.press("Enter");
  await app.button("Add car").click();
  await expect(ownCars(app)).toHaveText([/^Red\/Rocket/, /^Van 3 Drift/, /^Van Drift/]);
  await page.keyboard.press("Escape");
  const json = await app.export("JSON");
  expect([json.name, JSON.parse(json.text).step_rate]).toEqual(["red-rocket.json", 62]);
});

test("a double click takes away one version or one car, and versions can be put back", async ({
  app,
  page,
}) => {
  await app.open();
  await app.button("Versions").click();
  for (const _ of [1, 2, 3]) await app.button("Keep this version").click();
  await app.button("Delete Version 1").dblclick();
  await expect(app.button("Versions (2)")).toBeVisible();
  await app.button("Delete Version 2").click();
  await app.button("Put back Version 2").click();
  await app.button("Put back Version 1").click();
  await expect(page.locator(".versions li")).toHaveText([/^Version 1/, /^Version 2/, /^Version 3/]);
  await expect(app.notices()).toBeEmpty();
  await page.keyboard.press("Escape");

  for (const _ of [2, 3, 4]) await app.button(/^Duplicate/).click();
  await app.selectCar("Hot hatch (copy)");
  await app.button("Take Hot hatch 2 off the bench").dblclick({ delay: 100 });
  await expect(app.carNames()).toHaveCount(3);
});

test("tracks of one name are told apart, and each deletion can be put back", async ({ app, page }) => {
  await app.open();
  const { text } = await app.export("Track as TOML");
  const names = ["Playground (copy)", "Playground (copy) 2"];
  const disk = await keepTracksBusy(app);
  for (const name of names) {
    await app.import("playground.toml", `${text}# ${name}\n`);
    await expect(app.button(/^Track: Playground \(copy\)/)).toBeVisible();
    if (name === names[0]) expect(await app.mayClose()).toBe(false);
    await disk.evaluate((held) => held.release());
    await expect(app.button(`Track: ${name}`)).toBeVisible();
    await app.stored();
  }
  await app.reload();
  await app.choose(`Track: ${names[1]}`, "Delete");
  await app.chooseTrack("Playground \\(copy\\)$");
  await app.choose(`Track: ${names[0]}`, "Delete");
  await app.chooseTrack("Put back Playground \\(copy\\) 2");
  await app.button("Put it back").click();
  await expect(app.notices()).toBeEmpty();
  await app.button(/^Track: /).click();
  await expect(page.getByRole("menuitemradio", { name: /copy/ })).toHaveText(names);
  await page.getByRole("menuitemradio", { name: names[1] }).click();
  expect((await app.export("Track as TOML")).text).toContain(`# ${names[1]}\n`);
});

test.describe(() => {
  test.use({ webgl: "blank" });

  test("every copy of a car has its body, and can take it off alone", async ({ app, page, context }) => {
    const expectBody = async (tab: Workbench, name: string, wears = true) => {
      await tab.selectCar(name);
      await tab.button("View options").click();
      await expect(tab.page.getByLabel("Your own body")).toContainText(
        wears ? "wears box.glb" : "Your own model",
      );
      await tab.page.keyboard.press("Escape");
    };
    await app.open();
    await page.keyboard.press("p");
    await app.type("drive.power_kw", 111);
    await app.import("box.glb", Buffer.from(glbOf([{ name: "Body", size: [2, 1, 4] }])));
    await expectBody(app, "Hot hatch (copy)");
    await app.stored();
    await app.reload();
    await page.keyboard.press("p");
    await app.button("Drive the baseline beside it").click();
    await app.button(/^Duplicate/).click();
    await app.addCar("Hot hatch (copy)");
    await expectBody(app, "Hot hatch (copy) 3");
    await app.button("View options").click();
    await app.button("Remove").click();
    await page.keyboard.press("Escape");

    // The other tab's change moves this tab's car to an entry of its own.
    const other = new Workbench(await context.newPage());
    await other.open();
    await other.page.keyboard.press("p");
    for (const name of ["Baseline", "Hot hatch (copy) 2"]) await expectBody(other, name);
    await other.type("drive.power_kw", 222);
    await expect(app.carNames().nth(2)).toHaveText("Hot hatch (copy) 4");
    await other.page.close();
    await app.stored();
    await app.reload();
    await expectBody(app, "Hot hatch (copy) 4");
    await expectBody(app, "Hot hatch (copy) 3", false);
  });
});
