import { execSync } from "node:child_process";
import { defineConfig } from "@playwright/test";
import { TARGET } from "./tests/host.js";

const PHONE = { viewport: { width: 390, height: 664 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };

export default defineConfig({
  testDir: "tests",
  outputDir: `${TARGET}/web-tests`,
  forbidOnly: true,
  reporter: "list",
  // One test builds the site again, which the others read.
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    launchOptions: { executablePath: process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim() },
    screenshot: "only-on-failure",
    actionTimeout: 30_000,
  },
  projects: [
    {
      name: "phone",
      grepInvert: /@desktop|@engine/,
      use: PHONE,
    },
    { name: "desktop", grepInvert: /@phone|@engine/, use: { viewport: { width: 1280, height: 800 } } },
    { name: "bench", testMatch: "*.bench.js", use: { ...PHONE, deviceScaleFactor: 3 } },
    { name: "engines", grep: /@engine/ },
  ],
});
