import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

const installed = process.env.PATH.split(delimiter)
  .flatMap((folder) => ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)))
  .find(existsSync);

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  workers: 2,
  reporter: "dot",
  // Only a hang meets these.
  timeout: 240_000,
  expect: { timeout: 60_000 },
  use: { locale: "en", launchOptions: { executablePath: process.env.CHROMIUM ?? installed } },
});
