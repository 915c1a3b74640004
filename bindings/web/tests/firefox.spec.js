// The main tests again, in Firefox. Playwright drives only its own build of that, so these go through WebDriver, and
// can use the oldest Firefox that the page supports.

import { test as base } from "@playwright/test";
import { Builder, By, Key } from "selenium-webdriver";
import { Options, ServiceBuilder } from "selenium-webdriver/firefox.js";
import { load } from "../dist/index.js";
import { expect, installed, openMaze, PAGE, parse } from "./support.js";

const core = await load();

const test = base.extend({
  driver: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const [firefox, geckodriver] = [installed("firefox", "firefox-esr"), installed("geckodriver")];
      expect(firefox && geckodriver, "firefox and geckodriver are on PATH").toBeTruthy();
      const driver = await new Builder()
        .forBrowser("firefox")
        .setFirefoxOptions(new Options().setBinary(firefox).addArguments("-headless"))
        .setFirefoxService(new ServiceBuilder(geckodriver))
        .build();
      await driver.manage().setTimeouts({ implicit: 60_000 });
      await use(driver);
      await driver.quit();
    },
    { scope: "worker" },
  ],
  ui: async ({ driver }, use) => {
    const find = (css) => driver.findElement(By.css(css));
    const cell = ([row, column]) => find(`[aria-label^="Row ${row + 1}, column ${column + 1}:"]`);
    await use({
      find,
      cell,
      open: (hash) => driver.get(PAGE + hash),
      press: (name) => driver.findElement(By.xpath(`//button[.="${name}" or @aria-label="${name}"]`)).click(),
      keys: (...keys) =>
        driver
          .actions()
          .sendKeys(...keys)
          .perform(),
      says: (css, pattern) =>
        expect
          .poll(() => driver.executeScript((css) => document.querySelector(css)?.textContent ?? "", css))
          .toMatch(pattern),
      async paste(css, text) {
        const fill = (box, value) => Object.assign(box, { value }).dispatchEvent(new Event("input"));
        await driver.executeScript(fill, await find(css), text);
      },
      async drag(cells) {
        const actions = driver.actions();
        for (const [index, place] of cells.entries()) {
          actions.move({ origin: await cell(place), duration: 0 });
          if (index === 0) actions.press();
        }
        await actions.release().perform();
      },
    });
  },
});

// One browser serves them all.
test.describe.configure({ mode: "default" });

test("a lesson plays to its end, and the board has its size", async ({ ui }) => {
  await ui.open("#lesson=3");
  await ui.press("To the end");
  await ui.says(".narration", /^A path is found after 18 nodes/);
  await ui.says(".solver", /^Full solver1$/);
  const { width, height } = await ui.find(".board").getRect();
  expect([width > 150, Math.round(height)]).toEqual([true, Math.round(width)]);
  expect(await ui.find("#too-old").isDisplayed()).toBe(false);
});

test("a drawn maze outlives a lesson, Back and a reload, and is undone", async ({ driver, ui }) => {
  await ui.open("#maze=S.../..../...D&t=5。");
  await ui.says(".verdict", /^YES 10 paths/);
  await ui.drag([
    [1, 1],
    [1, 3],
  ]);
  await ui.press("Lessons");
  await driver.navigate().back();
  await driver.navigate().refresh();
  await ui.says(".verdict", /^YES 1 path/);
  await ui.press("Undo");
  await ui.says(".verdict", /^YES 10 paths/);
});

test("a worker counts the paths of a wide board", async ({ ui }) => {
  await ui.open(`#maze=${openMaze(9)}&t=80`);
  await ui.says(".verdict", /^YES 2,688,307,514 paths/);
});

test("the arrows walk after T has been typed", async ({ ui }) => {
  await ui.open("#maze=S.X./..X./...D&t=7&part=walk");
  await ui.find("[type=number]").sendKeys(Key.END, Key.BACK_SPACE, "5");
  await ui.keys(Key.ARROW_DOWN, Key.ARROW_DOWN, Key.ARROW_RIGHT, Key.ARROW_RIGHT, Key.ARROW_RIGHT);
  await ui.says(".narration", /^You made it: D in exactly 5 steps/);
});

test("a pasted console is judged", async ({ ui }) => {
  await ui.open("#part=check");
  const cases = parse(await ui.find("#test").getAttribute("value"));
  const answers = cases.map(({ maze, steps }) => (core.hasPath({ maze, steps }) ? "YES" : "NO")).join("\n");
  for (const [printed, verdict] of [
    [answers, /^No verdict.*answers are right/s],
    [answers.replace("NO", "YES"), /^WA.*Case 1/],
  ]) {
    await ui.paste("#output", `C:\\>a.exe < test.in\n${printed}\n\nC:\\>`);
    await ui.press("Judge it");
    await ui.says(".verdict", verdict);
  }
});

for (const kind of ["steps", "zip", "numbrix", "fill"]) {
  test(`a ${kind} puzzle is made, and dragged to its end`, async ({ driver, ui }) => {
    await ui.open(`#puzzle=${encodeURIComponent('{"maze":"SD"}')}`);
    await ui.find(`option[value=${kind}]`).click();
    await ui.press("New");
    await expect.poll(() => driver.getCurrentUrl()).not.toContain("%22SD%22");
    const puzzle = JSON.parse(decodeURIComponent((await driver.getCurrentUrl()).split("#puzzle=")[1]));
    await ui.says(".verdict", /^Unique.*Easy/);
    await ui.drag(core.solvePuzzle(puzzle).path);
    await ui.says(".narration", /the puzzle is solved/);
  });
}
