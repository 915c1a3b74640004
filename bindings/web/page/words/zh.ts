import type { Count, Cut, Rule } from "../../src/index.js";
import type { Words } from "./en.js";
import { advice, facts } from "./zh-causes.js";
import { inChinese } from "./zh-faults.js";
import { game, puzzles } from "./zh-games.js";

const number = (value: Count): string => value.toLocaleString("zh-CN");

const TAKEN_OUT: Partial<Record<Rule, string>> = {
  reach: "不在任何通往 D 的路上",
  "dead ends": "是死胡同，或者不在通往 D 的路上",
  "cut cells": "进得去却出不来，或者不在通往 D 的路上",
  "forced edges": "被必经的边排除在外",
};

function proof({ rule, obstacle, marked }: Cut, budget: string, isRoot: boolean): string {
  switch (obstacle.kind) {
    case "parity":
      return obstacle.distance % 2
        ? `S 和 D 的颜色不同，步数只能是奇数，但${budget}`
        : `S 和 D 的颜色相同，步数只能是偶数，但${budget}`;
    case "distance":
      return `即使没有墙，到 D 也要 ${obstacle.distance} 步，但${budget}`;
    case "freeCells":
      return `每一步都要进入新的格子，能进入的只有标出的 ${obstacle.free} 格，但${budget}`;
    case "walledOff":
      return obstacle.isDoor
        ? "D 被围住了（已标出），没有路能过去"
        : `${isRoot ? "S " : "路径的末端"}被围住了（已标出），没有路能通到 D`;
    case "longWay":
      return `到 D 的最短路（已标出）要 ${obstacle.distance} 步，但${budget}`;
    case "colour": {
      const there = obstacle.left === 0 ? "却一个也没有" : `可用的只有 ${obstacle.left} 个`;
      const lack = `${budget}，途中需要 ${obstacle.needed} 个${obstacle.isDark ? "深" : "浅"}色格，${there}`;
      if (!TAKEN_OUT[rule]) return marked.length > 0 ? `${lack}（已标出）` : lack;
      if (marked.length === 0) return `没有可以去掉的格子，但它还会按颜色数一遍；${lack}`;
      return `标出的格子${TAKEN_OUT[rule]}；${lack}`;
    }
    case "unjoined":
      return `${budget}，标出的 ${obstacle.needed} 个格子一个都不能少，但由此必须走的边连不成一条路径`;
    case "other":
      return `${budget}，不可能有路径`;
  }
}

const rules: Words["rules"] = {
  parity: { name: "奇偶性", says: "把迷宫染成棋盘，每走一步颜色就变一次。所以 S 和 D 同色时 T 是偶数，异色时是奇数。" },
  distance: { name: "距离", says: "剩下的步数不能少于到 D 的曼哈顿距离。" },
  "free cells": { name: "空格数", says: "每一步都要进入新的格子，所以至少要有 T 个格子可以进入。" },
  "colour count": { name: "染色计数", says: "路径交替经过深色格和浅色格，所以两种格子都得够用。" },
  reach: { name: "连通性", says: "与路径或 D 隔开的格子不算，距离也按实际的最短路计算。" },
  "dead ends": { name: "死胡同", says: "路径经过一个格子要一进一出，所以只有一个出入口的格子不算。" },
  "cut cells": { name: "割点", says: "只靠一个格子与外面相连的区域，进得去却出不来。" },
  "forced edges": {
    name: "必经边",
    says: "如果某种颜色的格子一个都不能少，其中只有两个邻格的格子就必须连上这两格。这可能让别的格子用不上。",
  },
};

const lessons: Words["lessons"] = {
  explosion: {
    title: "不剪枝，搜索会爆炸",
    text: "深度优先搜索试着走一步，再接着往下走，走不通就退回来。这个小迷宫里没有 35 步的路径，可搜索要把每一种走法都试过才知道：一共 17,207,595 个结点。交上去就是超时（TLE）。",
  },
  parity: {
    title: "奇偶剪枝：看一眼就够了",
    text: "把同一个迷宫染成棋盘，每走一步颜色就变一次。S 和 D 同色，所以不存在奇数步的路径，搜索在第一个结点就结束了。关掉“奇偶性”，看看差别有多大。",
  },
  distance: {
    title: "距离剪枝：及时回头",
    text: "这里有路径，所以奇偶性帮不上忙。但只要到 D 的距离超过了剩下的步数，再往下搜就没有意义。留意打叉的地方：它们让搜索从 445 个结点减少到 18 个。",
  },
  freeCells: {
    title: "空格数剪枝：先数一数",
    text: "每一步都要进入新的格子，要走 34 步，这个迷宫却只有 33 格可进。奇偶性没问题，D 也不远，所以只靠这两条还要搜 805,174 个结点。数一下格子，就只剩一个。",
  },
  copiedParity: {
    title: "一个写错的奇偶判断",
    text: "很多传抄的题解在 `(sx+sy)%2 + (dx+dy)%2 != T%2` 时输出 NO。对于 `2 2 2` `.D` `S.`，它拿 1 + 1 和 0 比较，可明明两步就能到 D。正确的写法是 `(sx+sy+dx+dy+T)%2 != 0`。",
  },
  stronger: {
    title: "经典剪枝不够用的时候",
    text: "奇偶性没问题，D 很近，格子也有富余，所以三条经典剪枝要搜 51,310 个结点才能回答 NO。可是路径一旦走进最下面两行，就再也出不来了。更强的剪枝会看形状：去掉这些格子再数一遍，只要一个结点。",
  },
};

const MARKS = { ".": "空地", X: "墙", S: "起点", D: "门" };

const NOTES = {
  diamond: "，有菱形",
  framed: "，已框出",
  marked: "，已标出",
  dropped: "，已去掉",
  needed: "，必须经过",
  wallRight: "，右边有隔板",
  wallBelow: "，下边有隔板",
};

export const zh: Words = {
  tag: "zh-CN",
  language: "中文",
  title: "骨头的诱惑",
  problem: "能否恰好用 T 步从 S 走到门 D，而且每个格子最多进入一次？",
  lightTheme: "浅色",
  darkTheme: "深色",
  parts: { lessons: "课程", draw: "画迷宫", watch: "看搜索", walk: "自己走", puzzles: "谜题", check: "查程序" },
  number,

  board: "迷宫",
  cell: ([row, column], mark, label, step, notes) =>
    `第 ${row + 1} 行第 ${column + 1} 列：${MARKS[mark]}${label ? `，标记 ${label}` : ""}${step ? `，第 ${step} 步` : ""}${notes.map((note) => NOTES[note]).join("")}`,
  steps: "步数 T",
  lengths: (lengths) => (lengths.length > 0 ? `可行的步数：${lengths.join("、")}` : "没有可行的步数。"),
  noLengths: (isWaiting) => (isWaiting ? "正在计算可行的步数……" : "可行的步数太难算，这里算不出来。"),
  notKept: "你的内容没有保存下来：浏览器的存储空间满了，或者被禁用了。离开之前，请先复制需要的内容。",
  unknown: "未知",
  working: "正在计算……",
  gaveUp: "搜索放弃了。",
  gaveUpHelp: "这不等于 NO。命令 `tempter solve` 可以搜得更久。",
  uncounted: (steps, isWaiting) =>
    `有 ${number(steps)} 步的路径；${isWaiting ? "正在数一共有多少条……" : "总数太难算，这里算不出来。"}`,
  tooManyToDraw: "这个迷宫太难，画不出热力图或随机路径。",
  undo: "撤销",
  redo: "重做",
  paths: (paths, steps) =>
    paths > 0 ? `${number(steps)} 步的路径有 ${number(paths)} 条` : `没有 ${number(steps)} 步的路径`,
  path: (moves) => `图中的路径（U 上，D 下，L 左，R 右）：\`${moves}\``,
  cut: (cut, steps, isRoot) =>
    `${rules[cut.rule].name}：${proof(cut, isRoot ? `要走 ${number(steps)} 步` : `还剩 ${steps} 步`, isRoot)}。${cut.dropped.length > 0 ? "画斜线的格子之前已经去掉。" : ""}`,
  onlySearch: "没有简单的规则能证明这一点：只有搜索才能确定每种走法都不行。",
  heatKey: "数字是经过该格的路径所占的百分比。线越粗，经过的路径越多。",

  drawTitle: "画一个迷宫",
  drawHelp: "点击格子或用鼠标拖动来加墙、拆墙。S 和 D 可以拖动，也可以先点它，再点新的位置。",
  drawKeys: "键盘：方向键移动，空格加墙或拆墙，S 键和 D 键放置起点和门，Ctrl+Z 撤销。",
  rows: "行数",
  columns: "列数",
  randomMaze: "随机迷宫",
  clearWalls: "清除墙",
  anotherPath: "换一条路径",
  heatMap: "热力图",
  inputTitle: "粘贴题目输入",
  readCases: "读入",
  useSample: "使用样例",
  previousCase: "上一组",
  nextCase: "下一组",
  caseOf: (shown, cases) => (shown ? `第 ${number(shown)} 组，共 ${number(cases)} 组` : `读入了 ${number(cases)} 组`),
  inText: (line, column) => `第 ${line ?? 1} 行${column ? `第 ${column} 列` : ""}：`,
  inAddress: (key, column) => `网址中的“${key}”${column ? `，第 ${column} 个字符` : ""}：`,
  fault: ({ message, cure }) =>
    `${[inChinese(message) ?? "这里的内容无法读入", cure && inChinese(cure)].filter(Boolean).join("；")}。`,

  lessons,
  nextLesson: "下一课",
  firstLesson: "从头看",
  otherMaze: "迷宫或 T 已经改动，本课的数字不再适用。点“还原”可以恢复。",
  resetLesson: "还原",
  copiedCheck: (sum, saysNo) => (saysNo ? `是传抄的判断给出的答案：${sum}。` : `传抄的判断让搜索继续：${sum}。`),

  watchHelp: "这是在你自己的迷宫上搜索。",
  tooWideToWatch: "只能观看 8×8 以内的迷宫的搜索。请在“画迷宫”中把它改小。",
  rules,
  classicRules: "经典剪枝",
  strongerRules: "更强的剪枝",
  whatRulesSay: "每条剪枝的道理",
  play: "播放",
  pause: "暂停",
  stepBack: "后退一步",
  stepForwards: "前进一步",
  toStart: "回到开头",
  toEnd: "跳到结尾",
  speed: "速度",
  perSecond: (events) => `${events.toLocaleString("zh-CN", { notation: "compact" })} / 秒`,
  timeline: "搜索进度",
  node: (node) => `结点 ${number(node)}`,
  searchStart: "搜索从 S 出发，依次尝试上、左、右、下。",
  searchStep: (taken, left) => `第 ${taken} 步，还剩 ${number(left)} 步。`,
  missesDoor: "最后一步必须走进 D，但 D 不在这一格的旁边。",
  searchBack: (wasLast) => `${wasLast ? "从那里走最后一步到不了 D" : "那里没有别的走法了"}，退回一步。`,
  searchEnd: (isSwept, hasPath, nodes) =>
    isSwept
      ? `搜索了 ${number(nodes)} 个结点后放弃。答案由另一种算法给出。`
      : `搜索了 ${number(nodes)} 个结点，${hasPath ? "找到了一条路径" : "每种走法都不行"}。`,
  chartTitle: "搜索的结点数",
  chartKey:
    "每尝试一个局面算一个结点。每过一条线就是十倍。带 + 的每一行都在上一行的基础上多加一条剪枝。完整求解器除了全部剪枝，还会选择从哪一端走、先走哪个方向。",
  noRules: "不剪枝",
  yourRules: "你的组合",
  fullSolver: "完整求解器",
  stop: "停止",
  stopHelp: "为图表统计结点数",
  goOn: "继续",

  walkTitle: "自己走一走",
  walkHelp: "最后一步要正好走到 D。",
  useSteps: (steps) => `改成 T = ${steps}`,
  game,
  puzzles,

  testTitle: (cases) => `1. 用这 ${cases} 组数据运行你的程序`,
  testHelp:
    "保存为 `test.in`，在 cmd 里运行 `a.exe < test.in > out.txt`；PowerShell 里运行 `gc test.in | ./a.exe > out.txt`；其他系统运行 `./a.out < test.in > out.txt`。",
  copy: "复制",
  copied: "已复制。",
  notCopied: "已选中，请手动复制。",
  download: "下载",
  outputTitle: "2. 提交程序的输出",
  chooseOutput: "选择 out.txt",
  dropOutput: "也可以把文件拖到本页。",
  judgedFile: (name) => `${name} 按评测机的规则评测。`,
  fileFaults: {
    tooLarge: "文件超过 1 MB，比答案长得多。程序读到 0 0 0 时结束了吗？",
    notText: "这个文件不是 UTF-8 或带 BOM 的 UTF-16 文本。它是程序的输出吗？",
    unreadable: "无法读取这个文件，请重新选择。",
  },
  pasteOutput: "也可以粘贴。整个控制台的内容能查出错误的答案，但得不到 AC。",
  notJudged: "评测结果和第一个答错的迷宫会显示在这里。",
  judge: "评测",
  verdicts: { AC: "通过", WA: "答案错误", PE: "格式错误" },
  noVerdict: "无法判定",
  accepted: "答案全部正确。这些数据很小，测不出速度；要测速度，请用 `tempter stress`。",
  presentation: "答案是对的。每个答案单独占一行，不要有空行或行首空格。",
  rightAnswers: "答案都对。但其他任何一行（包括空行）只要是程序输出的，评测机就不会通过。",
  answerCount: (answers, cases) => `共 ${cases} 组数据，但单独占一行的答案有 ${answers} 个，所以无法指出是哪个迷宫。`,
  hasInput: "文字里还有输入数据，程序不能输出它们。",
  useAFile: "从控制台看不出每一行是谁输出的。要得到评测结果，请把输出写到 `out.txt`，再选择这个文件。",
  otherLines: (quoted, all) => (quoted < all ? `其他内容共 ${all} 行，前 ${quoted} 行是：` : `其他内容共 ${all} 行：`),
  advice,
  facts,
  supposedWalk: (moves) => `你的程序一定是走了图中的这条路：\`${moves}\`，共 ${moves.length} 步。`,
  firstWrong: (position, expected, printed) => `第 ${position} 组：应该是 \`${expected}\`，但输出的是 \`${printed}\`。`,
  wordCount: (printed, cases) => `共 ${cases} 组数据，但输出了 ${printed} 个词，所以无法指出是哪个迷宫。`,
  openMaze: "在“画迷宫”中打开",
};
