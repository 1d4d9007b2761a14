// The two starts in docs/game.md, from the packed package, beside @react-three/rapier and its Rapier 0.19.
import { execSync, spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { createServer, type ViteDevServer } from "vite";
import { binOf } from "../scripts/setup.js";
import { openGame } from "./testing/game.ts";
import { percentChanged } from "./testing/picture.ts";
import { expect, test } from "./testing/workbench.ts";

const BESIDE = [
  "three",
  "@types/three",
  "react",
  "react-dom",
  "@types/react",
  "@react-three/fiber",
  "@react-three/rapier",
];
const PAGE = readFileSync("docs/game.md", "utf8");
const sample = (language: string) => String(PAGE.match(new RegExp(`\`{3}${language}\n(.*?)\`{3}`, "s"))?.[1]);

let game: string;
let server: ViteDevServer;
const shell = (command: string, cwd = game) => execSync(command, { cwd, encoding: "utf8", stdio: "pipe" });
const write = (name: string, text: string) => writeFileSync(join(game, name), text);

test.use({ webgl: true });

// One after another, so that the package is installed once.
test.describe.configure({ mode: "default" });

test.beforeAll(async () => {
  game = mkdtempSync(join(tmpdir(), "gripbench-first-game-"));
  shell(`npm pack --ignore-scripts --pack-destination "${game}"`, ".");
  const [tarball] = readdirSync(game);
  const { devDependencies } = JSON.parse(readFileSync("package.json", "utf8"));
  const packages = BESIDE.map((name) => `${name}@${devDependencies[name]}`).join(" ");
  write("package.json", '{ "type": "module" }');
  shell(`npm install --prefer-offline --no-audit --no-fund ${packages} ./${tarball}`);
  shell("npx gripbench new rally-car --out car.toml");
  write("main.ts", sample("ts"));
  write("App.tsx", sample("tsx"));
  write(
    "react.tsx",
    `import { StrictMode } from "react"; import { createRoot } from "react-dom/client"; import App from "./App.tsx";
     createRoot(document.body.appendChild(document.createElement("div"))).render(<StrictMode><App /></StrictMode>);`,
  );
  for (const [page, script] of Object.entries({ index: "main.ts", react: "react.tsx" }))
    write(
      `${page}.html`,
      `<link rel="icon" href="data:,"><body><script type="module" src="./${script}"></script>`,
    );
  const anyPort = { host: "127.0.0.1", port: 0 };
  server = await (
    await createServer({ configFile: false, root: game, logLevel: "silent", server: anyPort })
  ).listen();
});

test.afterAll(async () => {
  await server?.close();
  rmSync(game, { recursive: true });
});

/** The share of the picture that changes while something is done, in percent. */
async function changeDuring(page: Page, action: () => Promise<unknown>) {
  const before = await page.screenshot();
  await action();
  return percentChanged(page.locator("body"), before, await page.screenshot());
}

test("both starts have types", () => {
  const vite = join(process.cwd(), "node_modules/vite/client.d.ts");
  const flags = "--strict --noEmit --skipLibCheck --module preserve --jsx react-jsx".split(" ");
  const tsc = [binOf("typescript", "tsc"), ...flags, vite, "main.ts", "App.tsx"];
  const { status, stdout } = spawnSync(process.execPath, tsc, { cwd: game, encoding: "utf8" });
  expect({ status, stdout }).toEqual({ status: 0, stdout: "" });
});

test("the five-minute game stands still, and drives on a key", async ({ app: { page } }) => {
  const play = await openGame(page, String(server.resolvedUrls?.local[0]));
  await play(1);
  expect(await changeDuring(page, () => play(1))).toBeLessThan(0.1);
  expect(await changeDuring(page, () => play(2, "KeyW", "KeyA"))).toBeGreaterThan(2);
});

test("the React game's car drives round", async ({ app: { page } }) => {
  await page.setViewportSize({ width: 320, height: 240 });
  await page.goto(`${server.resolvedUrls?.local[0]}react.html`);
  const changes = () => changeDuring(page, () => page.waitForTimeout(500));
  // Twice running, since the first picture to appear is a change too.
  await expect.poll(async () => Math.min(await changes(), await changes())).toBeGreaterThan(0.3);
  await page.close();
});
