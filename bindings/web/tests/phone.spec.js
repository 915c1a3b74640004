import { expect, linkTo, openMaze, PHONE, parse, swipe, test } from "./support.js";

const ALL_RULES = "rules=parity,distance,free-cells,colour-count,reach,dead-ends,cut-cells,forced-edges";
const CROWDED = {
  maze: "S.../..../...D",
  steps: 9,
  through: [[1, 1]],
  in_order: [[2, 0]],
  thin_walls: [
    [
      [0, 0],
      [0, 1],
    ],
  ],
};

/** An address, and the buttons that lead to its longest text. */
const SCENES = [
  ...[1, 2, 3, 4, 5, 6].map((lesson) => [`#lesson=${lesson}`]),
  [`#maze=${openMaze(8)}&t=62`],
  [`#maze=${openMaze(16)}&t=240`],
  ["#maze=S....D/....../....../....../XX.XXX/......&t=25"],
  [`#maze=.X../..D./..S.&t=7&part=watch&${ALL_RULES}`, ".transport .R", ".transport .R"],
  [`#maze=${openMaze(8)}&t=63&part=walk`],
  [linkTo(CROWDED), ".stage .primary"],
];

async function expectInView(page, selector) {
  await expect(page.locator(selector).first()).toBeVisible();
  const outside = await page.locator(selector).evaluateAll((all) =>
    all.flatMap((one) => {
      // An element may keep room for longer text.
      const contents = document.createRange();
      contents[one.matches(".narration") ? "selectNodeContents" : "selectNode"](one);
      const { top, bottom, right } = contents.getBoundingClientRect();
      return top < 0 || bottom > innerHeight || right > innerWidth
        ? `${one.className} ends at ${bottom} in ${location.hash}`
        : [];
    }),
  );
  expect(outside).toEqual([]);
}

for (const locale of ["en", "zh-CN"]) {
  test.describe(locale, () => {
    test.use({ ...PHONE, locale, reducedMotion: "reduce" });

    test("the board, its controls and their words are in view together", async ({ page, ui }) => {
      for (const [hash, ...buttons] of SCENES) {
        await ui.open(hash);
        for (const button of buttons) await page.locator(button).tap();
        await expectInView(page, "nav, .board, .lesson, .classic, .stage :is(.row, .timeline, .narration)");
        expect(await page.evaluate(() => [scrollY, document.documentElement.scrollWidth])).toEqual([0, 375]);
      }
    });

    test("the problem, a lesson, the switch that it asks for and Stop are on the first screen", async ({
      page,
      ui,
    }) => {
      await ui.open("#lesson=2");
      for (const text of [/exactly T steps|恰好.*T 步/, /Switch parity off|关掉/, /^(Stop|停止)$/]) {
        await expect(page.getByText(text).first()).toBeInViewport({ ratio: 1 });
      }
      await expect(page.getByRole("checkbox").first()).toBeInViewport();
    });

    test("the fault of a paste comes into view", async ({ page, ui }) => {
      await ui.open("#part=draw");
      await page.locator("#input").fill("1 2 x");
      await page.locator(".card:has(#input) .primary").evaluate((button) => {
        button.scrollIntoView({ block: "end" });
        button.click();
      });
      await expect(page.getByRole("alert")).toBeInViewport({ ratio: 0.99 });
    });

    test("at 320 px the tabs stand apart, and no list or button cuts its words", async ({ page, ui }) => {
      await page.setViewportSize({ width: 320, height: 568 });
      await ui.open("#part=puzzles");
      const words = await page.locator("nav button").evaluateAll((all) =>
        all.map((tab) => {
          const contents = document.createRange();
          contents.selectNodeContents(tab);
          return contents.getBoundingClientRect().toJSON();
        }),
      );
      expect(Math.min(...words.slice(1).map(({ left }, index) => left - words[index].right))).toBeGreaterThan(5);
      for (const part of ["puzzles", "check", "draw", "watch"]) {
        await ui.open(`#part=${part}`);
        const squeezed = await page.locator("main :is(select, .button)").evaluateAll(
          (all) =>
            all.filter((one) => {
              const { width } = one.getBoundingClientRect();
              one.style.cssText = "flex: none; width: max-content; max-width: none";
              return one.getBoundingClientRect().width > width + 1;
            }).length,
        );
        expect([squeezed, await page.evaluate(() => document.documentElement.scrollWidth)]).toEqual([0, 320]);
      }
    });

    test("held sideways, a phone shows the board with its controls and its message", async ({ page, ui }) => {
      await page.setViewportSize({ width: 700, height: 340 });
      for (const hash of ["#lesson=1", "#part=watch", "#part=walk", linkTo(CROWDED)]) {
        await ui.open(hash);
        await expectInView(page, ".board, .stage :is(.row, .narration)");
      }
    });

    test("on a low laptop a lesson's board is large", async ({ page, ui }) => {
      await page.setViewportSize({ width: 1366, height: 625 });
      await ui.open("#lesson=1");
      expect((await page.locator(".board").boundingBox()).height).toBeGreaterThan(320);
      await expectInView(page, ".board, .lesson, .stage :is(.row, .narration)");
    });

    test("a verdict comes into view with its maze", async ({ page, ui }) => {
      await ui.open("#part=check");
      await expectInView(page, "#output, .intro .primary");
      const cases = parse(await page.locator("#test").inputValue());
      await page.locator("#output").fill("NO\n".repeat(cases.length));
      await page.locator("#judge").tap();
      await expect(page.locator(".board")).toBeInViewport({ ratio: 1 });
      await expectInView(page, ".board, .verdict");
    });
  });
}

test.describe("a finger", () => {
  test.use(PHONE);

  for (const hash of ["#lesson=1", `#maze=${openMaze(6)}&t=10`, `#maze=${openMaze(6)}&t=10&part=walk`]) {
    test(`scrolls over the board of ${hash}, and draws nothing`, async ({ page, context, ui }) => {
      await ui.open(hash);
      const [x, y] = await ui.centre([4, 3]);
      await swipe(
        context,
        page,
        [2, -4, -10, -60, -120].map((down) => [x, y + down]),
      );
      await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
      expect(await ui.maze()).not.toContain("X");
    });
  }

  // The page goes on moving after such a swipe, so nothing else is touched in this test.
  test("scrolls over the slider and leaves T alone", async ({ page, context, ui }) => {
    await ui.open("#maze=S../.../..D&t=1");
    const { x, y, width } = await page.getByRole("slider").boundingBox();
    await swipe(
      context,
      page,
      [18, 10, -20, -60].map((down) => [x + width - 20, y + down]),
    );
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    await expect(page.getByRole("spinbutton")).toHaveValue("1");
  });

  for (const [place, start] of Object.entries({ on: 7, beside: 47 })) {
    test(`drags T to its end from ${place} the thumb, and stays on the page`, async ({ page, context, ui }) => {
      await ui.open("#maze=S../.../..D&t=1");
      const { x, y, width } = await page.getByRole("slider").boundingBox();
      await swipe(
        context,
        page,
        [start, 70, 100, width - 2].map((right) => [x + right, y + 18]),
      );
      await expect(page.getByRole("spinbutton")).toHaveValue("9");
    });
  }

  test("taps a tick to set T", async ({ page, ui }) => {
    await ui.open("#maze=S../.../..D&t=1");
    const { x, y } = await page.locator(".ticks .works").nth(1).boundingBox();
    await page.touchscreen.tap(x + 5, y + 10);
    await expect(page.getByRole("spinbutton")).toHaveValue("6");
  });

  test("taps a wall into place, and drags an end", async ({ page, context, ui }) => {
    await ui.open("#maze=S../.../..D&t=4");
    await ui.cell([1, 1]).tap();
    await swipe(context, page, [await ui.centre([0, 0]), await ui.centre([1, 0]), await ui.centre([2, 0])]);
    await expect.poll(ui.maze).toBe(".../.X./S.D");
  });
});
