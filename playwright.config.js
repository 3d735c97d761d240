import { defineConfig } from "@playwright/test";

import { findChromium } from "./scripts/chromium.js";

const port = process.env.PORT ?? "8123";
// GitHub Pages serves a project under a sub-path, so tests open "./" and never "/".
const base = "/some/sub-path/";
const baseURL = `http://127.0.0.1:${port}${base}`;

export default defineConfig({
  testDir: "tests/e2e",
  testMatch: "*.spec.js",
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    baseURL,
    actionTimeout: 15_000,
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: findChromium(),
      args: ["--disable-background-networking", "--disable-component-update", "--disable-sync"],
    },
  },
  webServer: { command: `node scripts/serve.js --port ${port} --base ${base}`, url: baseURL },
});
