import { defineConfig } from "@playwright/test";
import { installed } from "./tests/support.js";

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  workers: 2,
  reporter: "dot",
  // Only a hang meets these.
  timeout: 240_000,
  expect: { timeout: 60_000 },
  use: {
    locale: "en",
    launchOptions: {
      executablePath: process.env.CHROMIUM ?? installed("chromium", "chromium-browser", "google-chrome"),
    },
  },
});
