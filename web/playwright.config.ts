import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/support/chromium.ts";

export default defineConfig({
  testDir: "tests",
  testMatch: "**/*.spec.ts",
  outputDir: process.env.BERGER_SITE ? `${process.env.BERGER_SITE}-results` : "test-results",
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: 30_000 },
  // A service worker hides requests from page.route, so only the tests of offline use allow one.
  use: {
    launchOptions,
    locale: "en-GB",
    serviceWorkers: "block",
    screenshot: "only-on-failure",
    actionTimeout: 30_000,
  },
});
