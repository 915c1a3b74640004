import { readFileSync } from "node:fs";
import { expect, hasPath, locate, parse, test } from "./support.js";

const word = (isYes) => (isYes ? "YES" : "NO");

async function begin(page, ui) {
  await ui.open("#part=check");
  const cases = parse(await page.locator("#test").inputValue());
  return { cases, answers: cases.map((question) => word(hasPath(question))) };
}

async function judge(page, lines) {
  await page.locator("#output").fill(lines.join("\n"));
  await page.locator(".primary").click();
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
  [answers.map((answer, index) => `Case ${index}: ${answer}`), /^WA.*remove the prompts/, /^WA.*提示语/],
  [[], /^WA.*Nothing has been pasted/, /^WA.*删掉 freopen/],
  [["C:\\>a.exe < test.in", "", "C:\\>"], /^WA.*prints nothing/, /^WA.*程序没有任何输出/],
  [["C:\\>a.exe < test.in", "系统找不到指定的文件。", "", "C:\\>"], /^WA.*could not start/, /^WA.*没能启动程序/],
  [[input], /^WA.*This is the input/, /^WA.*这是输入数据/],
  [answers.slice(0, 40), /^WA.*some are missing/, /^WA.*少了一些/],
  [[...answers, "Process returned -1073741819 (0xC0000005)"], /^RE.*ended with an error/, /^RE.*出错退出/],
  [answers.slice(0, 1), /^WA.*Only the first case/, /^WA.*只回答了第一组/],
  [[...answers, "NO"], /^WA.*0 0 0/, /^WA.*也被回答了/],
  [answers.map((_, index) => word(index >= answers.indexOf("YES"))), /^WA.*left over/, /^WA.*重置/],
  [[...answers, "NO", "NO"], /^WA.*more text follows/, /^WA.*多余/],
  [["a`b`c"], /found a`b`c\./, /输出的是 a`b`c。/],
  [["<b>NO</b>"], /^WA.*found <b>NO<\/b>/, /^WA.*输出的是 <b>NO<\/b>/],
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

test("a whole console is judged by what the program has printed", async ({ page, ui }) => {
  const { answers } = await begin(page, ui);
  const input = (await page.locator("#test").inputValue()).trim();
  for (const [before, after] of [
    [
      ["\uFEFFMicrosoft Windows [版本 6.1.7601]", "", "C:\\Users\\me>a.exe\u00A0< test.in"],
      ["", "C:\\Users\\me>"],
    ],
    [
      [input],
      [
        "",
        "--------------------------------",
        "Process exited after 2 seconds with return value 0",
        "请按任意键继续. . .",
      ],
    ],
  ]) {
    expect(await judge(page, [...before, ...answers, ...after])).toMatch(/^AC/);
    await expect(page.getByRole("status")).toHaveCount(1);
    await expect(page.locator(".board")).toBeHidden();
    expect(await judge(page, [...before, "hello", ...answers, ...after])).toMatch(/^WA.*remove the prompts/);
    expect(await judge(page, [...before, "YES", ...answers.slice(1), ...after])).toMatch(/^WA.*Case 1: expected NO/);
    expect(await ui.maze()).toBe("S.X./..X./..XD/....");
  }
});
