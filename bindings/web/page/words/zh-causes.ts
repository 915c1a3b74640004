import type { CauseName, Fact } from "../../src/index.js";
import type { Words } from "./en.js";

const BY_WORDS = '请把每一行当作一个词读入，例如用 `scanf("%s")` 或 `cin`，不要逐个字符地读。';

const ADVICE: Record<CauseName, string> = {
  "letter-case": "`YES` 和 `NO` 要全部大写。",
  "extra-output": "只输出 `YES` 或 `NO`：删掉提示语和调试输出，或者把它们写到标准错误。",
  "no-output":
    "程序没有任何输出。输入的开头没有数据组数；要从标准输入读，向标准输出写：如有 `freopen` 或文件名，请删掉。",
  "first-case-only": "只回答了第一组数据：要循环读入并回答，直到 `0 0 0`。",
  "answers-terminator": "最后一行 `0 0 0` 也被回答了：读到它就结束，不要输出。",
  "no-exit": "程序回答完以后没有结束：读到 `0 0 0` 就要退出循环。",
  "empty-paste":
    "还没有粘贴任何内容：请用这些数据运行程序，再把它的输出粘贴过来。如果它没有任何输出，请删掉 `freopen`。",
  "input-only": "这是输入数据，里面没有答案：请把它交给程序，再粘贴程序的输出。",
  "cut-short": "少了一些答案：可能是程序提前结束了，也可能是控制台没有保留全部输出。",
  "stale-state": "看来上一组数据留下了状态：每组数据都要重置答案标记、计数、访问数组和地图。",
  "no-parity": "请加上奇偶剪枝：如果 T 减去 S 到 D 的曼哈顿距离是奇数，不用搜索，直接输出 NO。",
  "no-cell-count": "请加上空格数剪枝：如果 T 不小于不是墙的格子数，不用搜索，直接输出 NO。",
  "trailing-blanks": `行末有空白时程序会出错。${BY_WORDS}`,
  crlf: `行末是回车加换行时程序会出错。${BY_WORDS}`,
  "blank-lines": "两组数据之间有空行时程序会出错：请按词读入，不要按行读入。",
  "searches-on": "找到一条路径就应该停下：答案一旦是 YES，就从每一层搜索返回。",
  "out-of-bounds": "程序访问数组越界了：先检查四条边界再看格子，还要给字符串的结尾留出位置。",
  "missing-return": "有一个函数结束时没有返回值：请补上 `return`，或者把它改成 `void`。",
  "unset-variable": "程序读了一个从未赋值的变量：每组数据都要先给局部变量和数组赋值。",
  "at-most":
    "程序似乎把不超过 T 步的路径都算上了，好像可以原地等待或者来回走：必须恰好在第 T 步到达 D，而且每个格子只能进一次。",
  "shortest-only":
    "程序似乎只拿 T 和最短路比较，就像广度优先搜索那样。更长的路径也算：请用深度优先搜索，回溯时取消格子的标记。",
  "door-twice": "程序似乎会穿过 D 再绕回来：走到 D 就结束了，即使还剩步数也要返回。",
  "start-twice": "程序似乎会再次进入 S：开始搜索之前，先把 S 标记为已访问。",
  "not-unmarked":
    "程序回溯时似乎没有取消格子的标记，后面的路径就用不上这些格子了：标记了格子以后，每一条返回的路上都要取消标记。",
  "off-by-one": "程序的步数似乎多算或少算了一步：在 S 时是第 0 步，到 D 时必须是第 T 步。",
  "rows-and-columns":
    "程序只在正方形的迷宫上是对的，似乎把 N 和 M 弄混了：第一个数是行数，第二个数是列数。请检查每个循环、边界和下标。",
  "wrong-parity":
    "程序的奇偶判断似乎把有解的数据也排除了：要对整个和取一次余数，而且和不能是负数，例如 `(sx + sy + dx + dy + T) % 2 != 0`。",
  "cell-count": "程序似乎排除了几乎走遍所有格子的路径：走 T 步需要 T + 1 个不是墙的格子，S 和 D 也算在内。",
  "same-answer":
    "搜索似乎总是给出同一个答案：请检查结果有没有传到输出，答案标记有没有被同名的局部变量遮住，D 能不能走进去，判断有没有写反。",
};

const FACTS: Record<Fact["kind"], (bound: number | null) => string> = {
  falseNos: () => "只会把 YES 错答成 NO",
  falseYeses: () => "只会把 NO 错答成 YES",
  wrongParity: () => "只在 T 的奇偶性不对时出错",
  oddSteps: () => "只在 T 是奇数时出错",
  evenSteps: () => "只在 T 是偶数时出错",
  oblong: () => "只在迷宫不是正方形时出错",
  rowsFrom: (least) => `只在至少 ${least} 行的迷宫上出错`,
  columnsFrom: (least) => `只在至少 ${least} 列的迷宫上出错`,
  cellsFrom: (least) => `只在至少 ${least} 格的迷宫上出错`,
  stepsFrom: (least) => `只在 T 不小于 ${least} 时出错`,
  stepsUpTo: (most) => `只在 T 不大于 ${most} 时出错`,
  mirror: () => "一个迷宫和它的镜像得到了不同的答案",
};

export const advice: Words["advice"] = ({ name }) => ADVICE[name];

export const facts: Words["facts"] = (all) =>
  `不符合任何已知的错误。在这些数据上：${all.map(({ kind, bound }) => FACTS[kind](bound)).join("；")}。`;
