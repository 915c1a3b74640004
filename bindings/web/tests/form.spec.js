import { expect, list, read, test } from "./support.js";

const SHARED = "#maze=S.X./..X./...D&t=5";

test("the address holds the state through a reload", async ({ page, ui }) => {
  await ui.open(SHARED);
  await ui.cell([0, 2]).click();
  await page.getByRole("spinbutton").fill("7");
  await expect(page).toHaveURL(/#maze=S\.\.\.\/\.\.X\.\/\.\.\.D&t=7$/);
  await ui.button("Watch").click();
  await page.getByRole("checkbox", { name: "Dead ends" }).check();
  await expect(page).toHaveURL(/&t=7&part=watch&rules=dead-ends$/);
  await page.reload();
  await expect(page.locator(".chip:has(:checked)")).toHaveText("Dead ends");
  expect(await ui.maze()).toBe("S.../..X./...D");
});

test("Back returns from a lesson to the maze that was drawn", async ({ page, ui }) => {
  await ui.open(SHARED);
  await ui.button("Lessons").click();
  await ui.button("Next").click();
  await expect(page).toHaveURL(/lesson=2/);
  await page.goBack();
  await expect(ui.verdict).toHaveText(/^YES 3 paths of 5 steps/);
});

test("an address is read however it was escaped", async ({ ui }) => {
  for (const [hash, verdict] of [
    ["#t=5&maze=s.x.%2F..x.%2F...d&utm_source=chat", /^YES 3 paths/],
    ["#maze=S.X.%0A..X.%0A...D&t=0", /^NO No path of 0 steps/],
    [`#maze=SD&t=${"9".repeat(400)}`, /^NO No path of 4,294,967,295/],
  ]) {
    await ui.open(hash);
    await expect(ui.verdict).toHaveText(verdict);
  }
});

const FAULTY_ADDRESSES = [
  ["#maze=S.X./..Q./...D&t=5", "character 8 of “maze”: 'Q' is not one of"],
  ["#maze=S.X./..X/...D&t=5", "character 9 of “maze”: every row must be as long"],
  ["#maze=S........D&t=5", "character 9 of “maze”: a maze has at most 8"],
  ["#maze=S.&t=5", "“maze”: a maze needs exactly one door"],
  ["#maze=&t=5", "“maze”: a maze needs exactly one start"],
  ["#maze=%E0%A4%&t=5", "character 1 of “maze”"],
  ["#maze=<img/src=x>&t=5", "<img/src=x>"],
  ["#maze=SD&t=-1", "“t”: expected a whole number"],
  ["#maze=SD", "“t”: it is missing"],
  ["#top", "“maze”: it is missing"],
  ["#lesson=7", "“lesson”: expected a number from 1 to 6"],
  ["#maze=SD&t=1&part=x", "“part”: expected one of"],
  ["#maze=SD&t=1&rules=parity,x", "“rules”: expected none"],
];

test("a faulty address gets its place, and keeps the maze", async ({ page, ui }) => {
  await ui.open(SHARED);
  for (const [hash, message] of FAULTY_ADDRESSES) {
    await ui.open(hash);
    await expect(page.getByRole("alert")).toContainText(message);
    expect(await ui.maze()).toBe("S.X./..X./...D");
  }
  await page.reload();
  await expect(page.getByRole("alert")).toBeVisible();
  await ui.button("Next").click();
  await expect(page.getByRole("alert")).toBeHidden();
});

test.describe("in a Chinese browser", () => {
  test.use({ locale: "zh-CN", colorScheme: "dark" });

  test("the language and theme follow it, until they are switched", async ({ page, ui }) => {
    await ui.open(SHARED);
    await expect(ui.verdict).toHaveText(/^YES 5 步的路径有 3 条/);
    await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
    await ui.button("English").click();
    await ui.button("Light").click();
    await page.reload();
    await expect(ui.verdict).toHaveText(/^YES 3 paths/);
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
    await expect(page.locator("html")).toHaveCSS("color-scheme", "light");
  });

  test("no message about faulty text is left in English", async ({ page, ui }) => {
    async function expectChinese() {
      await page.locator(".notice").first().waitFor();
      const prose = await page
        .locator(".notice p")
        .evaluateAll((all) => all.flatMap((p) => [...p.childNodes].map((node) => node.nodeValue ?? "")).join(" "));
      expect(prose).not.toMatch(/[a-z]+ [a-z]+/);
    }
    await ui.open(SHARED);
    const files = ["refuse", "hidden"]
      .flatMap((kind) => list(`inputs/${kind}`).map((name) => `inputs/${kind}/${name}`))
      .filter((name) => !/bold|label/.test(name));
    const typed = ["SD", "a title", "1 2", "1 2 1 1\nSD", "2\n1 2 1\nSD", "0 2 1", "1 9 1", "1 x 1\nSD", "1 2 -1\nSD"];
    const rows = ["S", "S.", "SS", ".D", "DD", "SD.", "S…D", "S\uFFFD", "SD\n..", "SD\n1 \uFFFD 1\nSD", "S\0"];
    const others = ["1 8 1\nS…D…", "1 5 4\nS…D", "1 3 1\nSD", "2 2 1\nSD", "// 1 2 3\n// 4 5 6"];
    for (const text of [...files.map(read), ...typed, ...rows.map((row) => `1 2 1\n${row}\n`), ...others]) {
      await page.locator("#input").fill(`${text}`);
      await ui.button("读入").click();
      await expectChinese();
    }
    for (const [hash] of FAULTY_ADDRESSES) {
      await ui.open(hash);
      await page.reload();
      await expectChinese();
    }
  });
});

for (const locale of ["en", "zh-CN"]) {
  test.describe(`at 375 px, in ${locale}`, () => {
    test.use({ locale, viewport: { width: 375, height: 667 } });

    test("each part fits, and its first status is the verdict", async ({ page, ui }) => {
      await ui.open(`#maze=S......./${"......../".repeat(6)}.......D&t=62`);
      for (const part of (await page.locator("nav button").all()).toReversed()) {
        await part.click();
        await expect(ui.verdict).toHaveText(/^(YES|NO) /);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
      }
    });
  });
}
