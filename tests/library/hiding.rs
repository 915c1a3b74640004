//! The reader gives every case or an error, never fewer; and it passes over text that holds none.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use tempter::{WideCase, WideMaze};

use crate::{mazes_with, seeded, splits, wide_mazes};

fn read(input: &str) -> (Vec<WideCase>, Option<String>) {
    splits::read_wide(input.as_bytes(), usize::MAX, None)
}

/// What stands before and after a case.
const WRAPS: [(&str, &str); 20] = [
    ("", ""),
    ("/* ", " */"),
    ("/**\n", "\n**/"),
    ("(*", "*)"),
    ("<!-- ", " -->"),
    ("<p><b>", "</b></p>"),
    ("<p title=\"", "\">"),
    ("<", ">"),
    ("```text\n", "\n```"),
    ("`", "`"),
    ("**", "**"),
    ("\"", "\","),
    ("[", "]"),
    ("| ", " |"),
    ("“", "”"),
    ("# ", ""),
    ("x = 1; // ", ""),
    ("https://example.org/1010 ", ""),
    ("0 0 0\n", ""),
    ("#if 0\n", "\n#endif"),
];
const LABELS: [&str; 8] =
    ["", "Input: ", "输入：", "Case 2: ", "Case 2 ", "Test #2\n", "2. ", "Second case, no walls\n"];
const BREAKS: [&str; 8] = ["\n", " ", "\r\n", "<br>", "\n * ", "\n# ", "/", "\\n"];
const HEADERS: [&str; 7] =
    ["N M T", "N,M,T", "NxM T", "n=N m=M t=T", "N M", "N M -T", "N rows M columns T"];

fn cases() -> impl Strategy<Value = Vec<WideCase>> {
    let maze = prop_oneof![3 => mazes_with(62).prop_map(WideMaze::from), 1 => wide_mazes(1..=16, 1..=16, 254)];
    let case = (maze, 1..50_u32).prop_map(|(maze, steps)| WideCase { maze, steps });
    prop::collection::vec(case, 3)
}

fn header(form: &str, WideCase { maze, steps }: &WideCase) -> String {
    let form = form.replace('N', &maze.rows().to_string());
    form.replace('M', &maze.columns().to_string()).replace('T', &steps.to_string())
}

/// Whether the reader gives all of `cases` or an error, with `text` in place of the one at `place`.
fn loses_nothing(cases: &[WideCase], place: usize, text: &str) -> Result<(), TestCaseError> {
    let mut texts = Vec::from_iter(cases.iter().map(WideCase::to_string));
    texts[place] = text.into();
    let input = texts.join("\n");
    let (read, error) = read(&input);
    prop_assert!(read.starts_with(&cases[..place]), "{input}\n{error:?}");
    prop_assert!(error.is_some() || read.len() == 3, "{input:?}");
    Ok(())
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_case_that_is_wrapped_and_labelled_is_not_lost(
        cases in cases(),
        place in 0..3_usize,
        (before, after) in select(&WRAPS),
        label in select(&LABELS),
        line_break in select(&BREAKS),
        is_small in any::<bool>(),
    ) {
        let case = cases[place].to_string();
        let case = if is_small { case.to_lowercase() } else { case }.replace('\n', line_break);
        let text = format!("{before}{label}{case}{after}");
        loses_nothing(&cases, place, &text)?;
        let (read, error) = read(&text);
        prop_assert!(error.is_some() || read == [cases[place]], "{text}");
    }

    #[test]
    fn a_case_with_its_header_or_its_cells_in_another_form_is_not_lost(
        cases in cases(),
        place in 0..3_usize,
        label in select(&LABELS),
        form in select(&HEADERS),
        line_break in select(&BREAKS[..5]),
        (open, wall) in select(&[(".", "X"), (".", "#"), ("O", "X"), ("0", "1"), ("·", "█")]),
    ) {
        // With a number missing, only our own cells tell a maze from other text.
        let (open, wall) = if form == "N M" { (".", "X") } else { (open, wall) };
        let rows = cases[place].maze.to_string().replace('.', open).replace('X', wall);
        let case = format!("{}\n{rows}", header(form, &cases[place])).replace('\n', line_break);
        loses_nothing(&cases, place, &format!("{label}{case}"))?;
    }

    #[test]
    fn a_damaged_case_is_not_lost(
        cases in cases(),
        place in 0..3_usize,
        (before, after) in select(&WRAPS[..6]),
        label in select(&LABELS),
        line_break in select(&BREAKS[..5]),
        (at, removed, new) in (any::<Index>(), 0..2_usize, "[ -.0-~\n…]?"),
    ) {
        let mut case = cases[place].to_string();
        let at = at.index(case.len());
        case.replace_range(at..at + removed, &new);
        let case = case.replace('\n', line_break);
        loses_nothing(&cases, place, &format!("{before}{label}{case}{after}"))?;
    }
}

#[test]
fn any_title_or_label_may_stand_before_any_case() {
    let expected = read("1 2 1 SD 2 2 2 S. .D");
    for title in [
        "Second case, no walls\n",
        "Second case, few walls\n",
        "Input: ",
        "Input:",
        "样例输入：",
        "Case 2\n",
        "Case 2: ",
        "1010 Tempter of the Bone\n",
        "<h1>1010</h1>\n",
        "Start at S. D is the door, and X a wall.\n",
        "Accepted 1010 15 1020 C++, v1.2.3 is out\n",
        "The input ends with 0 0 0\n",
        "// 2 2 2 S. .D\n",
        "See https://example.org/1010?page=2\n",
    ] {
        assert_eq!(read(&format!("{title}1 2 1 SD\n{title}2 2 2\nS.\n.D")), expected, "{title}");
    }
}

#[test]
fn source_code_holds_no_case_on_either_side_of_the_last_line() {
    let slips = "node s, d; int sx,dx; k = abs(s.x-d.x) + abs(sx - dx);\nif c in 'SD':\n\
                 scanf(\"%d %s\", &d, s);\n/*\n0 1 0 1\n1 0 1 0\n*/\nint d[4][2]={{2,2},{1,1}};";
    let [c, java, python] = [
        include_str!("../../cli/tests/fixtures/solution.c"),
        include_str!("../../cli/tests/fixtures/solution.java"),
        include_str!("../../cli/tests/fixtures/solution.py"),
    ];
    for code in [slips, c, java, python] {
        let input = format!("{code}\n/*\n1 2 1\nSD\n0 0 0\n*/\n{code}");
        assert_eq!(read(&input), read("1 2 1 SD"), "{code}");
    }
}

#[test]
fn a_case_after_the_last_line_is_an_error_in_any_form() {
    let appended_by_powershell = String::from_iter("2 2 2\nS.\n.D".chars().flat_map(|c| [c, '\0']));
    for rest in ["\n1 2 1\nSD", " 1 2 1 SD", "\n0 0 0\nInput: 2 4 3 S… ..XD", "\n\u{FEFF}2 9 1\n."]
        .map(String::from)
        .into_iter()
        .chain([format!("\n{appended_by_powershell}"), "2 2 2\nS.\n.D".into()])
    {
        let (cases, error) = read(&format!("1 2 1\nSD\n0 0 0{rest}"));
        assert!(cases.len() == 1 && error.is_some(), "{rest}");
    }
}

#[test]
fn a_case_in_another_encoding_or_alphabet_or_with_no_rows_is_an_error() {
    let mut joined =
        Vec::from_iter("\u{FEFF}1 2 1\nSD\n".encode_utf16().flat_map(u16::to_le_bytes));
    joined.extend(b"2 2 1\n.D\nS.\n");
    let others = ["２ ２ １\n．Ｄ\nＳ．", "Case 2: 3 3 4", "Input: 3 3 4\n100\n000\n002"];
    let others = others.map(|text| format!("1 2 1\nSD\n{text}\n1 2 1\nSD\n").into_bytes());
    for input in others.iter().chain([&joined]) {
        let (cases, error) = splits::read_wide(input, usize::MAX, None);
        assert!(cases.len() == 1 && error.is_some(), "{}", String::from_utf8_lossy(input));
    }
    assert_eq!(read("\x1b[1;32m1 2 1\x1b[0m\n\x1b[32mSD\x1b[m\n"), read("1 2 1 SD"));
}

#[test]
fn a_list_of_the_symbols_in_source_code_is_no_case() {
    for source in
        ["char c[]={'S','D','X'};", "char c[] = {'.', 'X', 'S', 'D'};", r#"if (strchr("SDX.", c))"#]
    {
        let (cases, error) = read(&format!("{source}\n1 2 1\nSD\n{source}\n0 0 0\n{source}"));
        assert_eq!((cases.len(), error), (1, None), "{source}");
    }
    assert!(read("char c[]={'S','.','.','D'};\n1 2 1\nSD\n").1.is_some());
}
