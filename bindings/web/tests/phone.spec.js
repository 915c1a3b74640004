import { expect, openMaze, PHONE, parse, swipe, test } from "./support.js";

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
  [`#puzzle=${encodeURIComponent(JSON.stringify(CROWDED))}`, ".stage .primary"],
];

async function expectInView(page, selector) {
  await expect(page.locator(selector).first()).toBeVisible();
  const outside = await page.locator(selector).evaluateAll((all) =>
    all.flatMap((one) => {
      const { top, bottom, right } = one.getBoundingClientRect();
      return top < 0 || bottom > 700 || right > 375 ? `${one.className} ends at ${bottom} in ${location.hash}` : [];
    }),
  );
  expect(outside).toEqual([]);
}

for (const locale of ["en", "zh-CN"]) {
  test.describe(locale, () => {
    test.use({ ...PHONE, locale, reducedMotion: "reduce" });

    test("the board, its controls and the answer are in view together", async ({ page, ui }) => {
      for (const [hash, ...buttons] of SCENES) {
        await ui.open(hash);
        for (const button of buttons) await page.locator(button).tap();
        await expectInView(page, "nav, .board, .stage :is(.row, .strip, .narration, .verdict)");
        expect(await page.evaluate(() => [scrollY, document.documentElement.scrollWidth])).toEqual([0, 375]);
      }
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

  test("scrolls over the slider and leaves T alone, but drags its thumb", async ({ page, context, ui }) => {
    await ui.open("#maze=S../.../..D&t=1");
    const { x, y, width } = await page.getByRole("slider").boundingBox();
    await swipe(
      context,
      page,
      [18, 10, 0].map((down) => [x + width - 20, y + down]),
    );
    await expect(page.getByRole("spinbutton")).toHaveValue("1");
    const top = (await page.getByRole("slider").boundingBox()).y;
    await swipe(
      context,
      page,
      [7, 30, 60, width].map((right) => [x + right, top + 18]),
    );
    await expect(page.getByRole("spinbutton")).toHaveValue("9");
  });

  test("taps a wall into place, and drags an end", async ({ page, context, ui }) => {
    await ui.open("#maze=S../.../..D&t=4");
    await ui.cell([1, 1]).tap();
    await swipe(context, page, [await ui.centre([0, 0]), await ui.centre([1, 0]), await ui.centre([2, 0])]);
    await expect.poll(ui.maze).toBe(".../.X./S.D");
  });
});
