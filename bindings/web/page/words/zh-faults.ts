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
  ["case {} ends after 0 of its 1 row", "第 {0} 组应有 1 行，却一行也没有"],
  ["case {} ends after {} of its {} rows", "第 {0} 组应有 {2} 行，却只有 {1} 行"],
  ["{} in case {} is negative: {}", "第 {1} 组的{0}是负数：{2}"],
  ["{} in case {} is {}, which is not a whole number", "第 {1} 组的{0}是 {2}，不是整数"],
  ["{} has at least {} cells, but its header says {}", "{0}至少有 {1} 格，但首行写的是 {2} 列"],
  ["{} has more than the 1 cell that its header says", "{0}超过了首行写的 1 格"],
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
  ["a board has 1 to 16 of each, and only `0 0 0` ends the input", "行数和列数都是 1 到 16，只有 `0 0 0` 表示输入结束"],
  ["the limit is 16×16: at most 16 rows and 16 columns", "最多 16 行 16 列"],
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
  ["a maze has at most 16 rows and 16 columns", "迷宫最多 16 行 16 列"],
  ["every row must be as long as the first", "每一行都必须和第一行一样长"],
  ["{} is not one of `.`, `X`, `S`, `D`", "{0} 不是 `.`、`X`、`S` 或 `D`"],
  ["it is missing", "缺少这一项"],
  ["expected a whole number", "应该是非负整数"],
  ["expected a number from 1 to {}", "应该是 1 到 {0} 的整数"],
  ["expected one of {}", "应该是 {0} 之一"],
  ["expected none, or some of {}", "应该是 none，或者 {0} 中的几项"],

  ["the input has no puzzle", "输入里没有谜题"],
  ["give a grid of numbers, or an object with a `maze`", "请给出数字表格，或者带 `maze` 的对象"],
  ["this line may be the size or the first row", "这一行可能是大小，也可能是表格的第一行"],
  ["this line may number the columns", "这一行可能是列号"],
  [
    "remove it; or if it is a row, give the size on a line above the grid",
    "请删掉它；如果它是表格的一行，请在表格上面写出大小",
  ],
  [
    "blank cells do not show where the grid ends, and the text has {}",
    "空白的格子看不出表格到哪里结束，这段文字是 {0}",
  ],
  ["both {} and {} stand for an empty cell, and one may mean a hole", "{0} 和 {1} 都表示空格，其中一个可能是指墙"],
  ["a blank", "空白"],
  [
    "use one mark for empty cells and `X` for holes, and leave out any numbers of rows or columns",
    "空格只用一种记号，墙写成 `X`，不要写行号和列号",
  ],
  ["the grid is {}, which is too large", "表格是 {0}，太大了"],
  ["a row has {} cells, which is too many", "有一行是 {0} 格，太多了"],
  ["the grid has too many rows", "表格的行数太多"],
  ["the limit is 16×16", "最大是 16×16"],
  ["the grid's own size is {}, but {} is given", "表格自己写的大小是 {0}，但指定的是 {1}"],
  ["correct either, or leave one out", "请改正或者去掉其中一个"],
  [
    "write `.` for each empty cell, since spaces do not show where those are",
    "请把每个空格写成 `.`，只用空白看不出它们的位置",
  ],
  [
    "this looks like a list of clues, each with its row and column, and not a grid",
    "这像是“行、列、数字”的列表，不是表格",
  ],
  ["write each number in its cell, with `.` for an empty one", "请把每个数字写在它的格子里，空格写成 `.`"],
  ["the grid has no empty cell, since `X` and `#` are walls", "表格里没有空格，因为 `X` 和 `#` 表示墙"],
  ["write `.` for an empty cell", "空格请写成 `.`"],
  ["the puzzle below this title is not as `puzzle make` printed it", "这个标题下面的谜题和 `puzzle make` 输出的不一样"],
  [
    "keep its lines and spaces as they were, or use `puzzle make --json`",
    "请保持原来的行和空白，或者改用 `puzzle make --json`",
  ],
  ["correct either; or if that line is a title, give it a word", "请改正其中一个；如果那一行是标题，请加上文字"],
  ["the letters name {} columns, but the grid has {}", "字母标出了 {0} 列，但表格有 {1} 列"],
  ["leave out any numbers of rows", "请不要写行号"],
  ["this list is no grid", "这个列表不是表格"],
  ["give rows of numbers, all of one length", "请给出长度相同的几行数字"],
  ["1 MiB of text holds no whole puzzle", "1 MiB 的文字里没有一道完整的谜题"],
  ["the size is {}, but the grid is {}", "写的大小是 {0}，但表格是 {1}"],
  ["the grid has an empty line next to these rows", "这几行旁边有空行"],
  [
    "remove it, or write `.` for each of its cells; an empty line stands only between whole grids",
    "请删掉它，或者把它的每一格写成 `.`；空行只能用来隔开完整的表格",
  ],
  ["this is a list of puzzles", "这是谜题的列表"],
  ["write one object a line, with no brackets or commas around them", "请每行写一个对象，外面不要方括号和逗号"],
  [
    "correct either; a size is rows by columns, from the top left cell",
    "请改正其中一个；大小是行数×列数，从左上角的格子算起",
  ],
  [
    "correct it; or if this line is a title, put an empty line between it and the grid",
    "请改正它；如果这一行是标题，请在它和表格之间空一行",
  ],
  ["{} is no cell of a grid", "{0} 不是表格里的格子"],
  [
    "write a number, `.` for an empty cell or `X` for a wall, with a blank between cells; or an object, as in {}",
    "请写数字、`.`（空格）或 `X`（墙），格子之间用空白隔开；或者写成对象，例如 {0}",
  ],
  ["the number {} comes twice", "数字 {0} 出现了两次"],
  ["remove one", "请删掉一个"],
  ["row {} has {}, but another has {}", "第 {0} 行有 {1}，但另一行有 {2} 格"],
  [
    "give every row as many, with `.` for an empty one; a title needs a word",
    "每一行的格数要相同，空格写成 `.`；标题里要有文字",
  ],
  ["a puzzle needs two open cells or more", "谜题至少要有两个空格"],
  ["give a larger grid; `X` and `#` are walls", "请给出更大的表格；`X` 和 `#` 表示墙"],
  ["a Zip has no gap in its numbers, and {} is missing", "Zip 的数字必须连续，但缺少 {0}"],
  ["add it, or read a Numbrix", "请补上，或者按 Numbrix 读入"],
  [
    "these numbers may be the checkpoints of a Zip, or the steps of a Numbrix",
    "这些数字可能是 Zip 的顺序，也可能是 Numbrix 的步数",
  ],
  ["the number {} is above the grid's {} open cells", "数字 {0} 超过了表格的 {1} 个可走的格子"],
  ["correct it, or give the size on a line above the grid", "请改正它，或者在表格上面一行写出大小"],
  ["a puzzle is an object such as {}", "谜题是这样的对象：{0}"],
  ["a puzzle needs a `maze`", "谜题必须有 `maze`"],
  ["{} is no field of a puzzle, which has {}", "{0} 不是谜题的字段，字段有 {1}"],
  ["in `maze`, at {}: {}", "`maze` 的 {0}：{1}"],
  ["in {}, {}", "{0} 中，{1}"],
  ["the cell {} is off the board", "格子 {0} 在迷宫外面"],
  ["a thin wall needs neighbours, and {} and {} are not", "隔板必须在相邻的两格之间，但 {0} 和 {1} 不相邻"],
  ["EOF while parsing {}", "JSON 还没写完就结束了"],

  ["1 cell", "1 格"],
  ["{} cells", "{0} 格"],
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
