// Firefox and WebKit as Linux has them. Playwright needs builds of its own, so these are driven by WebDriver.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { test as base } from "@playwright/test";
import { Builder, type WebDriver } from "selenium-webdriver";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { findProgram } from "../../scripts/browser.js";

/** Firefox talks to nothing but the app, and without names to look up it cannot. WebKit calls nobody. */
const OFFLINE = {
  "app.normandy.enabled": false,
  "app.update.disabledForTesting": true,
  "datareporting.healthreport.uploadEnabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "extensions.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
  "toolkit.telemetry.enabled": false,
};

const FIREFOX = findProgram("firefox-esr") ? "firefox-esr" : "firefox";

export const BROWSERS = {
  Firefox: {
    /** The driver comes first. */
    programs: ["geckodriver", FIREFOX],
    // A release build takes the server of its remote settings from a preference only with this.
    env: { MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
    capabilities: (home: string) => ({
      browserName: "firefox",
      "moz:firefoxOptions": {
        binary: findProgram(FIREFOX),
        prefs: { ...OFFLINE, "browser.download.dir": home, "browser.download.folderList": 2 },
      },
    }),
  },
  WebKit: {
    programs: ["WebKitWebDriver"],
    // Without a GPU, painting the page through OpenGL is far slower. WebGL stays on.
    env: { WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1" },
    capabilities: () => ({ browserName: "MiniBrowser" }),
  },
};

/** Skips a test, saying why, where a program is absent. In CI that fails it instead. */
function need(programs: string[]) {
  const missing = programs.find((name) => !findProgram(name));
  if (!missing) return;
  const reason = `${missing} is not on the PATH`;
  if (process.env.CI) throw new Error(reason);
  console.warn(`Skipping "${base.info().title}": ${reason}.`);
  base.skip(true, reason);
}

interface Fixtures {
  engine: keyof typeof BROWSERS;
  /** A screen in memory, since headless Firefox has no WebGL and WebKit is never headless. */
  display: string;
  /** The browser's home folder, and where Firefox saves files. */
  home: string;
  driver: WebDriver;
}

export const test = base.extend<Fixtures>({
  engine: ["Firefox", { option: true }],
  display: async ({ engine }, use) => {
    need([...BROWSERS[engine].programs, "Xvfb"]);
    const args = ["-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp"];
    const server = spawn("Xvfb", args, { stdio: ["ignore", "pipe", "ignore"] });
    const [number] = await once(server.stdout, "data");
    await use(`:${Number(number)}`);
    server.kill();
  },
  home: async ({ engine }, use, info) => {
    const home = info.outputPath(engine);
    mkdirSync(home);
    await use(home);
  },
  driver: async ({ engine, display, home }, use, info) => {
    const { programs, env, capabilities } = BROWSERS[engine];
    const service = new DriverService.Builder(findProgram(programs[0]))
      .setHostname("127.0.0.1")
      .setEnvironment({ PATH: process.env.PATH, HOME: home, DISPLAY: display, ...env })
      .build();
    try {
      const builder = new Builder().disableEnvironmentOverrides().usingServer(await service.start());
      const driver = await builder.withCapabilities(capabilities(home)).build();
      await driver.manage().window().setRect({ x: 0, y: 0, width: 1280, height: 800 });
      await use(driver);
      if (info.status !== "passed")
        writeFileSync(info.outputPath("failed.png"), await driver.takeScreenshot(), "base64");
      await driver.quit();
    } finally {
      await service.kill();
    }
  },
});
