import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { GaveUpError, load, TempterError } from "../dist/index.js";
import { corpus, expect, isPath, openMaze, parse, ROOT, read, SETS, test } from "./support.js";

const core = await load();
const inRoot = (path) => fileURLToPath(new URL(path, ROOT));

for (const set of SETS) {
  test(`the package answers all of ${set}`, () => {
    const cases = corpus(set);
    expect(core.read(`${read(`corpus/${set}.in`)}`).cases).toEqual(cases.map(({ maze, steps }) => ({ maze, steps })));
    const wrong = cases.filter(({ maze, steps, count, lengths }) => {
      const question = { maze, steps };
      const paths = [core.explain(question).path, core.sample(question, 1)];
      return (
        core.hasPath(question) !== count > 0 ||
        core.countPaths(question) !== count ||
        `${core.lengths(maze)}` !== `${lengths}` ||
        paths.some((path) => (path ? !isPath(question, path.moves) : count > 0))
      );
    });
    expect(wrong).toEqual([]);
  });
}

test("wide boards get their recorded answers, and counts that are exact", () => {
  const cases = parse(`${read("wide/contested-10x10.in")}`).map(({ maze, steps }) => ({ maze, steps }));
  const lines = (kind) => `${read(`wide/contested-10x10.${kind}`)}`.trim().split("\n");
  expect(cases.map((question) => (core.hasPath(question) ? "YES" : "NO"))).toEqual(lines("ans"));
  expect(cases.slice(0, 30).map((question) => `${core.countPaths(question)}`)).toEqual(lines("counts").slice(0, 30));
  expect(core.countPaths({ maze: openMaze(10), steps: 72 })).toBeGreaterThan(2n ** 53n);
  expect(() => core.parse(openMaze(17))).toThrow("at most 16");
});

test("giving up is an error of its own", async () => {
  const hasty = await load({ workLimit: 100 });
  expect(() => hasty.countPaths({ maze: openMaze(12), steps: 100 })).toThrow(GaveUpError);
  expect(hasty.countPaths({ maze: openMaze(7), steps: 48 })).toBe(111_712);
});

test("a puzzle is made, solved, graded, turned, asked about and played", () => {
  const [{ puzzle, solution, level }] = core.makePuzzles({
    kind: "zip",
    level: "hard",
    rows: 7,
    columns: 7,
    seed: 1,
    count: 1,
  });
  expect(core.solvePuzzle(puzzle)).toEqual({
    kind: "zip",
    rows: 7,
    columns: 7,
    solutions: 1,
    path: solution,
    otherPath: null,
    refutation: [],
  });
  expect([core.gradePuzzle(puzzle), level]).toEqual(["hard", "hard"]);
  expect(core.canonical(core.transformed(puzzle, "turnLeft"))).toEqual(core.canonical(puzzle));
  expect(core.readPuzzles(JSON.stringify(puzzle))).toMatchObject({ puzzles: [puzzle], fault: null });
  const { readAs } = core.readPuzzles("1,,2\n,,\n3,,4", undefined, [4, 3]);
  expect(readAs).toEqual([{ kind: "zip", rows: 4, columns: 3, mayBeCut: false }]);
  expect([core.play(puzzle, solution).isWon, core.hint(puzzle, solution.slice(0, 3)).cell]).toEqual([
    true,
    solution[3],
  ]);
  for (const more of [{ step: 1 }, { at: new Map([[1, [0, 0]]]) }]) {
    expect(() => core.solvePuzzle({ ...puzzle, ...more })).toThrow(TempterError);
  }

  const query = core.query({ maze: "S../.../..D", steps: 4, through: [[1, 1]] });
  expect([query.count(), query.countUpTo(2), query.paths(9).sort()]).toEqual([4, 2, ["DRDR", "DRRD", "RDDR", "RDRD"]]);
  expect([query.check("RDDR"), query.check("RRDD"), query.usage().paths]).toEqual([true, false, 4]);
  expect([query.check(query.find().moves), query.check(query.sample(1).moves)]).toEqual([true, true]);
  expect(query.walk("R").winning.map(({ move }) => move)).toEqual(["D"]);
});

test("masks have the layout of every other route", () => {
  expect([5, 6, 7, 69, 2 ** 32 + 5].map((steps) => core.hasPathInMasks(0x0f0b0bn, 1n, 1n << 19n, steps))).toEqual([
    true,
    false,
    true,
    false,
    false,
  ]);
  expect(core.hasPathInMasks(3n << 62n, 1n << 62n, 1n << 63n, 1)).toBe(true);
});

test("a search gives the same frames in any order, far past its first bookmarks", () => {
  const question = { maze: "S...../....../....../....../....../.....D", steps: 35 };
  const [forwards, backwards] = [core.search(question, []), core.search(question, [])];
  const moments = [0, 1, 4095, 4096, 4097, 1_000_003, 8_388_608, 20_000_001, 2 ** 40];
  const frames = moments.toReversed().map(backwards.frame).toReversed();
  expect(moments.map(forwards.frame)).toEqual(frames);
  expect(frames.at(-1).event).toEqual({ kind: "end", path: null, stage: "search" });
  forwards.close();
  backwards.close();
  expect(() => forwards.frame(0)).toThrow(TempterError);
});

test("bad input throws a TempterError, and the module goes on", () => {
  expect(() => core.lengths("S.\n.?")).toThrow("2:2: '?' is not one of");
  expect(() => core.hasPath({ maze: "SD", steps: -1 })).toThrow("steps is -1, not a whole number");
  expect(() => core.hasPath({ maze: "SD" })).toThrow(/missing field `steps`$/);
  for (const call of [
    () => core.hasPath(),
    () => core.hasPath({ maze: "SD", steps: 1 }, { through: [[0, 0]] }),
    () => core.lengths("SD", 1),
    () => core.query({ maze: "SD" }).count(2),
    () => core.hasPathInMasks(3, 1, 2, 1),
    ...[-1, 1.5, Number.NaN, "1", undefined].map((steps) => () => core.hasPath({ maze: "SD", steps })),
    () => core.parse("S\uD800D"),
    () => core.walk({ maze: "SD", steps: 1 }, "x"),
    () => core.search({ maze: "SD", steps: 1 }, ["luck"]),
    () => core.generate({ family: "judge", seed: 1, rows: 9, columns: 0 }),
    () => core.hasPathInMasks(3n, 1n, 1n, 1),
    () => core.hasPathInMasks(3n + (1n << 64n), 1n, 2n, 1),
  ]) {
    expect(call).toThrow(TempterError);
  }
  expect([{ maze: "SD", steps: 1 }].map(core.hasPath)).toEqual([true]);
});

test("a field is honoured or refused, and the package's own results are valid arguments", () => {
  const question = { maze: "S../..D", steps: 3, through: [[0, 2]] };
  for (const call of [core.hasPath, core.countPaths, core.explain, core.usage, (it) => core.search(it, [])]) {
    expect(() => call(question)).toThrow("unknown field `through`");
  }
  const recipe = { family: "judge", seed: 1, rows: 6, columns: 6 };
  for (const more of [{ count: 2 }, { walls: 2 }, { yes: Number.NaN }, { walls: [0.1] }, { yes: () => 1 }]) {
    expect(() => core.generate({ ...recipe, ...more })).toThrow(TempterError);
  }
  for (const seed of [1, 2, 3, 4, 5]) {
    expect(core.generate({ ...recipe, seed, walls: 0 }).maze).not.toContain("X");
    expect(core.hasPath(core.generate({ ...recipe, seed, walls: [0.1, 0.2], yes: 1 }))).toBe(true);
  }
  expect(core.read(core.write(core.shortTest())).cases).toEqual(core.shortTest());
});

test("a drawing with blanks between its cells is the maze that it shows", () => {
  expect(core.parse("S . .\n. . D")).toBe("S../..D");
});

test("a case after the last line is a fault", () => {
  const { cases, fault } = core.read("1 2 1\nSD\n0 0 0\n1 2 1\nSD\n");
  expect([cases.length, fault.line]).toEqual([1, 4]);
});

test("memory stays in proportion to a long text, and to searches that are never closed", () => {
  const script = `
    const core = await (await import(${JSON.stringify(new URL("../dist/index.js", import.meta.url))})).load();
    const question = { maze: "S.../..../...D", steps: 9 };
    const first = core.search(question, []);
    const before = first.explore(5).events;
    for (let count = 0; count < 100_000; count++) core.search(question, []);
    const cases = core.read("2 2 2\\nS.\\n.D\\n".repeat(750_000)).cases.length;
    console.log(JSON.stringify([before, first.explore(5).events, cases, process.resourceUsage().maxRSS]));`;
  const printed = JSON.parse(execFileSync("node", ["--input-type=module", "--eval", script]));
  expect(printed.slice(0, 3)).toEqual([5, 10, 750_000]);
  expect(printed[3]).toBeLessThan(350_000);
});

test("the packed archive runs the manual's example in Node and in a bundle, with its types", async ({ page }, info) => {
  const env = { ...process.env, FORCE_COLOR: "0" };
  const run = (program, ...args) => execFileSync(program, args, { cwd: info.outputPath(), env, encoding: "utf8" });
  const [, example] = readFileSync(inRoot("docs/web.md"), "utf8").match(/```js\n(.*?)```/s);
  const printed = example.match(/(?<=\/\/ ).*/g);
  const { version } = JSON.parse(readFileSync(inRoot("bindings/web/package.json")));
  writeFileSync(info.outputPath("package.json"), '{"type": "module"}');
  writeFileSync(info.outputPath("example.js"), example);
  run("npm", "install", "--offline", "--no-audit", inRoot(`target/web/tempter-${version}.tgz`));

  expect(run("node", "example.js").trim().split("\n")).toEqual(printed);
  const options = ["--ignoreConfig", "--noEmit", "--checkJs", "--strict", "--module", "nodenext"];
  run(inRoot("bindings/web/node_modules/.bin/tsc"), ...options, "example.js");

  const logged = [];
  page.on("console", (message) => logged.push(message.text()));
  const bundle = buildSync({ entryPoints: [info.outputPath("example.js")], bundle: true, format: "esm", write: false });
  await page.addScriptTag({ type: "module", content: bundle.outputFiles[0].text });
  await expect.poll(() => logged).toEqual(printed);
});
