import { readFileSync } from "node:fs";
import { load } from "../dist/index.js";
import { expect, hasPath, locate, parse, test } from "./support.js";

const core = await load();
const word = (isYes) => (isYes ? "YES" : "NO");

async function begin(page, ui) {
  await ui.open("#part=check");
  const cases = parse(await page.locator("#test").inputValue());
  return { cases, answers: cases.map((question) => word(hasPath(question))) };
}

async function judge(page, lines) {
  await page.locator("#output").fill(lines.join("\n"));
  await page.locator("#judge").click();
  return page.locator(".verdict").first().textContent();
}

test("the input can be copied and downloaded", async ({ page, context, ui }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await begin(page, ui);
  const input = await page.locator("#test").inputValue();
  expect(input).toMatch(/^4 4 5\n.*\n0 0 0\n$/s);
  await ui.button("Copy").click();
  await expect(page.getByText("Copied.")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(input);
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("Download").click()]);
  expect([download.suggestedFilename(), readFileSync(await download.path(), "utf8")]).toEqual(["test.in", input]);
});

/** Outputs with a common mistake, and a word of its advice in each language. */
const mistakes = (answers, input) => [
  [answers, /^AC.*Every answer is right/, /^AC.*全部正确/],
  [[answers.join(" ")], /^PE.*line of its own/, /^PE.*单独占一行/],
  [answers.map((answer) => answer.toLowerCase()), /^WA.*capital letters/, /^WA.*大写/],
  [
    answers.map((answer, index) => `Case ${index}: ${answer}`),
    /^No verdict.*0 answers.*Case 0: NO/s,
    /^无法判定.*有 0 个/,
  ],
  [[], /^No verdict.*Nothing has been pasted/, /^无法判定.*删掉 freopen/],
  [[input], /^No verdict.*This is the input/, /^无法判定.*这是输入数据/],
  [answers.slice(0, 40), /^WA.*answers are missing/, /^WA.*少了一些/],
  [[...answers, "Process returned -1"], /^No verdict.*answers are right.*Process returned -1/, /^无法判定.*答案都对/],
  [answers.slice(0, 1), /^WA.*Only the first case/, /^WA.*只回答了第一组/],
  [[...answers, "NO"], /^WA.*0 0 0/, /^WA.*也被回答了/],
  [answers.map((_, index) => word(index >= answers.indexOf("YES"))), /^WA.*left over/, /^WA.*重置/],
  [[...answers, "NO", "NO"], /^WA.*words for .* no maze/, /^WA.*个词/],
  [["a`b`c", "<b>NO</b>"], /a`b`c\n<b>NO<\/b>/, /a`b`c\n<b>NO<\/b>/],
];

for (const [column, locale] of ["en", "zh-CN"].entries()) {
  test.describe(locale, () => {
    test.use({ locale });

    test("each common mistake is named", async ({ page, ui }) => {
      const { answers } = await begin(page, ui);
      const input = await page.locator("#test").inputValue();
      for (const [lines, ...patterns] of mistakes(answers, input))
        expect(await judge(page, lines)).toMatch(patterns[column]);
    });
  });
}

test("the copied parity check gets its first wrong maze drawn", async ({ page, ui }) => {
  const { cases, answers } = await begin(page, ui);
  const colour = (maze, mark) => locate(maze, mark).reduce((row, column) => row + column) % 2;
  const printed = cases.map(({ maze, steps }, index) =>
    colour(maze, "S") + colour(maze, "D") === steps % 2 ? answers[index] : "NO",
  );
  const first = printed.findIndex((answer, index) => answer !== answers[index]);
  expect(await judge(page, printed)).toContain(`Case ${first + 1}: expected YES, but found NO.`);
  expect(await ui.maze()).toBe(cases[first].maze);
  await expect(page.getByRole("status").last()).toHaveText(/^YES/);
  await ui.button("Open in Draw").click();
  await expect(page).toHaveURL((url) => url.hash === `#maze=${cases[first].maze}&t=${cases[first].steps}`);
  await ui.button("Check").click();
  await expect(page.locator("#output")).toHaveValue(printed.join("\n"));
});

test("a whole console shows a wrong answer, and never gets AC", async ({ page, ui }) => {
  const { answers } = await begin(page, ui);
  const input = (await page.locator("#test").inputValue()).trim();
  for (const [before, after] of [
    ["\uFEFFC:\\Users\\me>a.exe\u00A0< test.in", ">>> debug"],
    [input, "[Finished in 212ms]"],
  ]) {
    expect(await judge(page, [before, ...answers, after])).toMatch(/^No verdict.*answers are right/);
    await expect(page.locator(".verdict pre")).toContainText(after);
    expect(await judge(page, [before, ...answers.slice(1), after])).toMatch(/^No verdict.*no maze is blamed/);
    await expect(page.locator(".board")).toBeHidden();
    expect(await judge(page, [before, "YES", ...answers.slice(1), after])).toMatch(/^WA.*Case 1: expected NO/);
    expect(await ui.maze()).toBe("S.X./..X./..XD/....");
  }
});

test("a file that is chosen or dropped is judged as a judge would, in UTF-8 or UTF-16", async ({ page, ui }) => {
  const { answers } = await begin(page, ui);
  const [right, verdict] = [`${answers.join("\r\n")}\r\n`, page.locator(".verdict").first()];
  const choose = (buffer) => page.locator("[type=file]").setInputFiles({ name: "out.txt", mimeType: "", buffer });
  await choose(Buffer.from(`\uFEFF${right}`, "utf16le"));
  await expect(verdict).toHaveText(/^AC/);
  await choose(Buffer.from(`>>> debug\n${right}`));
  await expect(verdict).toHaveText(/^WA.*remove the prompts/);
  await page.reload();
  await expect(verdict).toHaveText(/^WA.*remove the prompts/);
  await choose(Buffer.alloc(2 << 20));
  await expect(page.getByRole("alert")).toContainText("over 1 MB");
  await expect(verdict).toBeHidden();

  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "mine.txt"));
    return transfer;
  }, `\uFEFF${right}`);
  await page.dispatchEvent("#output", "drop", { dataTransfer });
  await expect(verdict).toHaveText(/^AC/);
  await expect(page.getByText("mine.txt is judged")).toBeVisible();
});

test("a mistake of the search is named in both languages, with the walk that it allows", async ({ page, ui }) => {
  await ui.open("#part=check");
  const cases = parse(await page.locator("#test").inputValue());
  const upTo = ({ maze, steps }) => Array.from({ length: steps }, (_, less) => ({ maze, steps: less + 1 }));
  await page
    .locator("#output")
    .fill(cases.map((it) => (upTo(it).some((less) => core.hasPath(less)) ? "YES\n" : "NO\n")).join(""));
  await page.locator("#judge").click();
  await expect(ui.verdict).toContainText("up to T steps");
  await expect(ui.verdict).toContainText("must have taken the walk");
  await expect(page.locator(".trail")).toBeAttached();
  await ui.button("中文").click();
  await expect(ui.verdict).not.toContainText(/[a-z]+ [a-z]+/);
});
