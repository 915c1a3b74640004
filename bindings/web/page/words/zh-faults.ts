// The reader's messages in Chinese. A test holds the table against a text with each fault.

/** An English message and its Chinese. `{}` stands for a number, a quotation, or a phrase of this table. */
const TABLE: [string, string][] = [
  ["this looks like part of a case, but no case can be read here", "这里像是一组数据的一部分，但无法读出"],
  [
    "a case comes after the `0 0 0` on line {}, which ends the input",
    "第 {0} 行的 `0 0 0` 表示输入结束，但后面还有数据",
  ],
  ["the input has text, but no case", "输入里有文字，但没有一组数据"],
  ["the header of case {} lacks {}", "第 {0} 组的首行缺少{1}"],
  ["the header of case {} has a fourth number", "第 {0} 组的首行多了第四个数"],
  ["the header of case {} is too short", "第 {0} 组的首行不完整"],
  ["case {} has more rows than its header says", "第 {0} 组的行数比首行写的多"],
  ["case {} has no start", "第 {0} 组没有起点"],
  ["case {} has no door", "第 {0} 组没有门"],
  ["case {} has a second start", "第 {0} 组有第二个起点"],
  ["case {} has a second door", "第 {0} 组有第二扇门"],
  ["case {} has {} rows", "第 {0} 组有 {1} 行"],
  ["case {} has {} columns", "第 {0} 组有 {1} 列"],
  ["case {} ends after {} of its {} rows", "第 {0} 组应有 {2} 行，却只有 {1} 行"],
  ["{} in case {} is negative: {}", "第 {1} 组的{0}是负数：{2}"],
  ["{} in case {} is {}, which is not a whole number", "第 {1} 组的{0}是 {2}，不是整数"],
  ["{} has at least {} cells, but its header says {}", "{0}至少有 {1} 格，但首行写的是 {2} 列"],
  ["{} has more than the {} cells that its header says", "{0}超过了首行写的 {1} 格"],
  ["{} has 1 cell, but its header says {}", "{0}只有 1 格，但首行写的是 {1} 列"],
  ["{} has {} cells, but its header says {}", "{0}只有 {1} 格，但首行写的是 {2} 列"],
  ["{} has the unknown symbol {}", "{0}有不认识的符号 {1}"],
  ["{} has bytes that are not valid text", "{0}有乱码"],
  ["{} follows the end of {}", "{1}的后面多了 {0}"],
  ["each `…` in {} can stand for more than one run of dots", "{0}里的 `…` 无法确定代表几个点"],
  ["these bytes are not valid text", "这里是乱码"],
  ["a zero byte is not text", "零字节不是文本"],
  ["{} MiB of text hold no whole case", "{0} MiB 的文字里没有一组完整的数据"],

  ["a header is three whole numbers: rows, columns and T", "每组的首行是三个整数：行数、列数和 T"],
  [
    "write rows, columns and T as plain numbers before its rows; or if it is no case, begin each of its lines with `//`",
    "请在迷宫前面用普通数字写出行数、列数和 T；如果这不是数据，请让它的每一行都以 `//` 开头",
  ],
  ["{}, and `//` switches off the whole of its line", "{0}；`//` 会让它所在的整行失效"],
  ["remove that `0 0 0`, or move this case to a file of its own", "请删掉那个 `0 0 0`，或者把这组数据移到另一个文件"],
  ["write rows, columns and T, and no count of cases", "请写行数、列数和 T，不要写数据组数"],
  ["write only rows, columns and T, then the rows", "只写行数、列数和 T，然后是迷宫"],
  ["write a whole number, 0 or more", "请写一个非负整数"],
  ["write out the dots that `…` stands for", "请把 `…` 写成一个个的点"],
  ["a board has 1 to 8 of each, and only `0 0 0` ends the input", "行数和列数都是 1 到 8，只有 `0 0 0` 表示输入结束"],
  ["the limit is 8×8: at most 8 rows and 8 columns", "最多 8 行 8 列"],
  ["remove this row, or correct that header", "请删掉这一行，或者改正那一组的首行"],
  ["remove it, or correct the header", "请删掉它，或者改正首行"],
  ["end the row here, or correct the header", "这一行应到此为止，否则请改正首行"],
  ["expected row {} here: add it, or correct the header", "这里应该是第 {0} 行：请补上，或者改正首行"],
  ["expected {} more of `.`, `X`, `S`, `D`", "还需要 {0} 个 `.`、`X`、`S` 或 `D`"],
  ["expected one of `.`, `X`, `S`, `D`", "应该是 `.`、`X`、`S` 或 `D`"],
  ["make one of its cells {}", "请把其中一格改成 {0}"],
  ["save the input as UTF-8, or as UTF-16 with a byte order mark", "请把输入保存为 UTF-8"],
  ["check that this is the right input", "请检查输入是否正确"],

  ["read `…` as a run of dots", "把 `…` 当作连续的几个点"],

  ["a maze needs exactly one start, `S`", "迷宫必须恰好有一个起点 `S`"],
  ["a maze needs exactly one door, `D`", "迷宫必须恰好有一扇门 `D`"],
  ["a maze has at most 8 rows and 8 columns", "迷宫最多 8 行 8 列"],
  ["every row must be as long as the first", "每一行都必须和第一行一样长"],
  ["{} is not one of `.`, `X`, `S`, `D`", "{0} 不是 `.`、`X`、`S` 或 `D`"],
  ["it is missing", "缺少这一项"],
  ["expected a whole number", "应该是非负整数"],
  ["expected a number from 1 to {}", "应该是 1 到 {0} 的整数"],
  ["expected one of {}", "应该是 {0} 之一"],
  ["expected none, or some of {}", "应该是 none，或者 {0} 中的几项"],

  ["row {} of case {}", "第 {1} 组的第 {0} 行"],
  ["the number of rows", "行数"],
  ["the number of columns", "列数"],
  ["T", "步数"],
];

const PATTERNS = TABLE.map(
  ([english, chinese]) =>
    [new RegExp(`^${english.replaceAll(".", "\\.").replaceAll("{}", "(.+?)")}$`), chinese] as const,
);

/** What the table lacks stays in English. */
export function inChinese(message: string): string {
  for (const [pattern, chinese] of PATTERNS) {
    const pieces = pattern.exec(message)?.slice(1);
    if (!pieces) continue;
    const translated = pieces.map((piece) => (piece.startsWith("`") ? piece : inChinese(piece)));
    return chinese.replace(/\{(\d)\}/g, (_, index: string) => translated[Number(index)] ?? "");
  }
  return message;
}
