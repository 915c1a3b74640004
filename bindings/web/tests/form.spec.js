import { readFileSync } from "node:fs";
import { expect, list, PAGE, read, test } from "./support.js";

const SHARED = "#maze=S.X./..X./...D&t=5";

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

test("a link opens as a sentence or a hand has left it", async ({ page, ui }) => {
  for (const [ending, steps] of [
    ["", 7],
    ["&T=5", 5],
    [".", 7],
    ["&t=5.", 5],
    ["&t=7)", 7],
    ["&t=5).", 5],
    ["&t=7。", 7],
    ["&t=5。请看", 5],
  ]) {
    await ui.open("#maze=SD&t=1");
    await ui.open(`#maze=S.X./..X./...D${ending}`);
    await expect(ui.verdict).toContainText(`of ${steps} steps`);
    await expect(page.getByRole("alert")).toBeHidden();
  }
  await ui.open("#maze=SD/..");
  await expect(ui.verdict).toHaveText(/^YES 1 path of 3 steps/);
});

test("every form of link that has been released still opens", async ({ page, ui }) => {
  for (const [hash, part, maze, rules] of [
    ["#maze=S./.D&t=2&part=watch&rules=parity,free-cells", "Watch", "S./.D", ["Parity", "Free cells"]],
    ["#maze=S./.D&t=2&part=watch", "Watch", "S./.D", []],
    ["#maze=SX/.D&t=2&part=walk", "Walk", "SX/.D", []],
    ["#lesson=5", "Lessons", ".D/S.", ["Parity", "Distance", "Free cells"]],
    ["#maze=S.D&t=2&lesson=3&rules=reach", "Lessons", "S.D", ["Reach"]],
    ["#maze=S.D&t=2&part=check", "Check", "", []],
    ["#part=draw", "Draw", "S.D", []],
  ]) {
    await ui.open(hash);
    await expect(page.locator("nav [aria-current=page]")).toHaveText(part);
    await expect.poll(ui.maze).toBe(maze);
    await expect(page.locator(".chip:has(:checked)")).toHaveText(rules);
  }
});

test("a browser that is too old gets a message, and no other does", async ({ page, ui }) => {
  await ui.open();
  await expect(page.getByText("Chrome or Edge 109")).toBeHidden();
  await page.addInitScript(() => delete window.DecompressionStream);
  await page.reload();
  await expect(page.getByText("Chrome or Edge 109")).toBeVisible();
});

test("the page uses nothing known to be later than Chrome 109 or Firefox 115", () => {
  const text = readFileSync(new URL(PAGE), "utf8");
  expect(text.match(/color-mix\(|subgrid|:has\(|\dlh[;}]|\.to(Sorted|Reversed)\(|\.groupBy\(/g)).toBeNull();
});

const FAULTY_ADDRESSES = [
  ["#maze=S.X./..Q./...D&t=5", "character 8 of “maze”: 'Q' is not one of"],
  ["#maze=S.X./..X/...D&t=5", "character 9 of “maze”: every row must be as long"],
  [`#maze=S${".".repeat(16)}D&t=5`, "character 17 of “maze”: a maze has at most 16"],
  ["#maze=S.&t=5", "“maze”: a maze needs exactly one door"],
  ["#maze=&t=5", "“maze”: a maze needs exactly one start"],
  ["#maze=%E0%A4%&t=5", "character 1 of “maze”"],
  ["#maze=<img/src=x>&t=5", "<img/src=x>"],
  ["#maze=SD&t=-1", "“t”: expected a whole number"],
  ["#maze=SD&t=1.5", "“t”: expected a whole number"],
  ["#puzzle=%7B%7D", "of “puzzle”: a puzzle needs a maze"],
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
  await ui.button("Walk").click();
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

  test("the letters of a path are explained", async ({ ui }) => {
    await ui.open(SHARED);
    await expect(ui.verdict).toContainText("U 上，D 下，L 左，R 右");
  });

  test("no message about faulty text is left in English", async ({ page, ui }) => {
    async function expectChinese() {
      await page.locator(".notice").first().waitFor();
      const prose = await page
        .locator(".notice p")
        .evaluateAll((all) => all.flatMap((p) => [...p.childNodes].map((node) => node.nodeValue ?? "")).join(" "));
      expect(prose).not.toMatch(/[a-z]+ [a-z]+|`/);
    }
    await ui.open(SHARED);
    const files = ["refuse", "hidden"]
      .flatMap((kind) => list(`inputs/${kind}`).map((name) => `inputs/${kind}/${name}`))
      .filter((name) => !/bold|label/.test(name));
    const typed = ["S", "a title", "1 2", "1 2 1 1\nSD", "2\n1 2 1\nSD", "0 2 1", "1 17 1", "1 x 1\nSD", "1 2 -1\nSD"];
    const rows = ["S", "S.", "SS", ".D", "DD", "SD.", "S…D", "S\uFFFD", "SD\n..", "SD\n1 \uFFFD 1\nSD", "S\0"];
    const others = [
      "1 8 1\nS…D…",
      "1 5 4\nS…D",
      "1 3 1\nSD",
      "2 2 1\nSD",
      "1 2 1\n",
      "2 1 1\nS.\nD",
      "// 1 2 3\n// 4 5 6",
    ];
    for (const text of [...files.map(read), ...typed, ...rows.map((row) => `1 2 1\n${row}\n`), ...others]) {
      await page.locator("#input").fill(`${text}`);
      await ui.button("读入").click();
      await expectChinese();
    }
    await ui.button("谜题").click();
    const grids = [
      "",
      "1 2\n. .",
      "1 2 .\n. . .",
      "1 . .\n3",
      "1 . ?",
      "1 . 1",
      "1 . 7",
      "2x2\n1 . .",
      "3x3\n1 2\n3 4",
      "1 _\n. 4",
      "1,0\n,4",
      "0 1 2\n0 0 6",
      "1 X 2\nX X X",
      "1 . 2\n\n3 . 4",
      "0 0 1\n0 2 2\n2 0 3\n2 2 4",
      "Zip no 3\n1 . 2\n3 . 4",
      "[[1], []]",
      "Puzzle 1, easy zip: 2×2",
      ". ".repeat(17),
      "1 X X",
    ];
    const objects = ["{", '{"maze": "S?"}', '{"maze": "S.", "x": 1}', '{"maze": "S.", "through": [[0, 2]]}'];
    for (const text of [...grids, "1,,,\n,,,3\n,,,\n", ...objects]) {
      await page.locator("#puzzle").fill(text);
      await ui.button("读入谜题").click();
      await expectChinese();
    }
    for (const [hash] of FAULTY_ADDRESSES) {
      await ui.open(hash);
      await page.reload();
      await expectChinese();
    }
  });
});
