import { defineConfig } from "@playwright/test";
import { chromiumPath, TARGET } from "./tests/host.js";

const PHONE = { viewport: { width: 390, height: 664 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };

export default defineConfig({
  testDir: "tests",
  outputDir: `${TARGET}/web-tests`,
  forbidOnly: true,
  reporter: "list",
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    // It takes a third less time than the whole browser.
    launchOptions: { executablePath: chromiumPath("chromium-headless-shell") },
    screenshot: "only-on-failure",
    actionTimeout: 30_000,
  },
  projects: [
    { name: "phone", grepInvert: /@desktop|@engine|@builder/, use: PHONE },
    { name: "desktop", grepInvert: /@phone|@engine|@builder/, use: { viewport: { width: 1280, height: 800 } } },
    { name: "bench", testMatch: "*.bench.js", use: { ...PHONE, deviceScaleFactor: 3 } },
    { name: "engines", grep: /@engine/ },
    // It writes the site again, which the others read.
    { name: "builder", grep: /@builder/, dependencies: ["phone", "desktop", "engines"] },
  ],
});
