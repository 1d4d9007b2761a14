import { readFileSync } from "node:fs";
import { expect, test, Workbench } from "./testing/workbench.ts";

test("a reload in the middle of a drag keeps the value, the bench and the preset", async ({ app, page }) => {
  await app.open();
  await app.addCar("Tabletop");
  const shipped = await app.value("kinematic.turn_rate");
  await app.hold("kinematic.turn_rate", 0.9);
  const held = await app.value("kinematic.turn_rate");
  await app.reload();
  await page.mouse.up();
  await expect(app.carNames()).toHaveText(["Hot hatch", "Tabletop (copy)"]);
  expect(await app.value("kinematic.turn_rate")).toBe(held);
  await app.swapCar("Tabletop");
  expect(await app.value("kinematic.turn_rate")).toBe(shipped);
  await app.swapCar("Tabletop (copy)");
  expect(await app.value("kinematic.turn_rate")).toBe(held);
});

test("a file opened twice is in the garage once", async ({ app, page }) => {
  await app.open();
  for (const _ of [1, 2]) {
    await app.import("twice.toml", 'model = "drift"');
    await expect(app.carNames()).toHaveText(["twice"]);
    await app.swapCar("Hot hatch");
  }
  await app.button("Add car").click();
  await app.button("Delete twice").click();
  await app.reload();
  await app.button("Add car").click();
  await expect(page.getByRole("dialog", { name: "Garage" })).not.toContainText("twice");
});

test.describe("with the scene", () => {
  test.use({ webgl: "blank" });

  test("a view of format 1 opens, and a change to it survives a reload", async ({ app, page }) => {
    await page.addInitScript(
      (view) => localStorage.getItem("gripbench:view") ?? localStorage.setItem("gripbench:view", view),
      readFileSync("e2e/samples/view-1.json", "utf8"),
    );
    await app.open();
    await expect(app.button("Load")).toHaveAttribute("aria-pressed", "false");
    const skids = app.button("Skid marks");
    await skids.click();
    await app.reload();
    await expect(skids).toHaveAttribute("aria-pressed", "false");
  });
});

test("two tabs that change the same car each keep their own", async ({ app, context }) => {
  await app.open();
  await app.type("drive.power_kw", 111);
  const other = new Workbench(await context.newPage());
  await other.open();
  expect(await other.value("drive.power_kw")).toBe(111);
  await other.type("drive.power_kw", 222);
  await expect(app.notices()).toContainText("Both versions are in the garage");
  await app.reload();
  await other.reload();
  expect([await app.value("drive.power_kw"), await other.value("drive.power_kw")]).toEqual([111, 222]);
});

test("full storage is reported, and keeps what it had", async ({ app, page }) => {
  await app.open();
  await app.type("drive.power_kw", 111);
  await page.evaluate(() => {
    for (let size = 1 << 22; size >= 1; size >>= 1) {
      try {
        localStorage.setItem(`filler ${size}`, "x".repeat(size));
      } catch {}
    }
  });
  await app.type("drive.power_kw", "222.00000001");
  await app.type("chassis.roll_inertia", 555);
  await expect(app.notices()).toContainText("storage is full");
  expect((await app.export()).text).toContain("roll_inertia = 555.0");
  const asked = page.waitForEvent("dialog").then((dialog) => dialog.accept());
  await app.reload();
  await asked;
  await expect(app.carNames()).toHaveText(["Hot hatch (copy)"]);
});

test("with storage blocked, everything works and the user is told to export", async ({ app, page }) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Denied", "SecurityError");
        },
      });
    }
  });
  await app.open();
  await app.chooseTrack("Club loop");
  await app.addCar("Drift coupe");
  await app.type("drive.power_kw", 111);
  await expect(app.notices()).toContainText("storage is blocked");
  expect((await app.export()).text).toContain("power_kw = 111.0");
});

test("what cannot be read is kept, and offered for download", async ({ app, page }) => {
  await app.open();
  await app.type("drive.power_kw", 111);
  const damaged = await page.evaluate(() => {
    const key = Object.keys(localStorage).find((name) => name.includes(":car:")) ?? "";
    localStorage[key] = localStorage[key].slice(0, -9);
    return localStorage[key];
  });
  await app.reload();
  expect((await app.download(() => app.button("Download").click())).text).toBe(damaged);
  await app.type("drive.power_kw", 222);
  await app.reload();
  expect(await app.value("drive.power_kw")).toBe(222);
  await app.button("Add car").click();
  expect((await app.download(() => page.getByText("Unreadable entry").click())).text).toBe(damaged);
});

// The samples are what format 1 wrote. They never change: a new format adds new ones.
const sample = (name: string) => readFileSync(`e2e/samples/${name}`, "utf8");

const SAMPLES = {
  async "browser storage"(app: Workbench) {
    await app.page
      .context()
      .setStorageState(
        JSON.parse(
          sample("storage-1.json").replace("ORIGIN", test.info().project.use.baseURL?.slice(0, -1) ?? ""),
        ),
      );
    await app.open();
  },
  "a link": (app: Workbench) => app.open(`./${sample("link-1.txt").trim()}`),
  async "a saved file"(app: Workbench) {
    await app.open();
    await app.import("bench-1.gripbench", sample("bench-1.gripbench"));
  },
};

for (const [name, open] of Object.entries(SAMPLES)) {
  test(`${name} of format 1 opens`, async ({ app }) => {
    await open(app);
    await expect(app.carNames()).toHaveText(["Sample"]);
    await expect(app.button("Track: Triangle")).toBeVisible();
    await expect(app.button("Versions (1)")).toBeVisible();
    expect(await app.value("kinematic.turn_rate")).toBe(150);
    await app.button("Reset Turn rate").click();
    expect(await app.value("kinematic.turn_rate")).toBe(100);
    await expect(app.notices()).toBeEmpty();
  });
}
