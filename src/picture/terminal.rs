//! A scene as text. Colour only repeats what the characters say.

use anstyle::{AnsiColor, Style};

use super::sheet::{Sheet, Subject, is_dark};
use crate::board::{Move, WideCell};

const PATH: Style = AnsiColor::Green.on_default();
const END: Style = AnsiColor::Cyan.on_default().bold();
const MARK: Style = AnsiColor::Yellow.on_default().bold();
const WALL: Style = Style::new().invert();
const BOLD: Style = Style::new().bold();

/// Gives a text a style, or leaves it plain.
type Paint = fn(Style, &str) -> String;

/// The scene in plain characters, with a newline after each line.
pub fn text(scene: &impl Subject) -> String {
    draw(&scene.sheet(), |_, text| text.into())
}

/// The same as [`text`], with the escape codes of a terminal's colours.
pub fn coloured_text(scene: &impl Subject) -> String {
    draw(&scene.sheet(), |style, text| format!("{style}{text}{style:#}"))
}

fn draw(sheet: &Sheet, paint: Paint) -> String {
    let is_spread = sheet.heat.is_some() || !sheet.trail.is_empty() || !sheet.thin_walls.is_empty();
    let mut lines = vec![paint(BOLD, &sheet.title), String::new()];
    for row in 0..sheet.drawing.rows {
        let (mut cells, mut links) = (String::from("  "), String::from("  "));
        for cell in sheet.row(row) {
            cells += &square(sheet, cell, paint);
            if is_spread {
                cells += &match sheet.traffic(cell, Move::Right) {
                    100 => paint(PATH, "-"),
                    _ if sheet.thin_walls.across.contains(cell) => paint(BOLD, "#"),
                    _ => " ".into(),
                };
                links += &match sheet.traffic(cell, Move::Down) {
                    100 => paint(PATH, " |") + "  ",
                    _ if sheet.thin_walls.down.contains(cell) => paint(BOLD, "###") + " ",
                    _ => "    ".into(),
                };
            }
        }
        lines.push(cells);
        if is_spread && row + 1 < sheet.drawing.rows {
            lines.push(links);
        }
    }
    lines.push(String::new());
    let has_lines =
        sheet.heat.iter().flat_map(|heat| heat.iter()).any(|cell| cell[1..].contains(&100));
    let legend = [
        (has_lines, "every path takes the lines"),
        (sheet.is_chequered, "`:` is dark, `.` is light"),
        (lines.iter().any(|line| line.contains(&paint(MARK, "]"))), "`[ ]` is marked"),
        (lines[1..].iter().any(|line| line.contains('*')), "`*` follows a marked number"),
        (!sheet.thin_walls.is_empty(), "`#` is a thin wall"),
    ];
    let legend = Vec::from_iter(legend.iter().filter(|entry| entry.0).map(|entry| entry.1));
    if !legend.is_empty() {
        lines.extend([format!("  {}", legend.join(", ")), String::new()]);
    }
    let ((verdict, is_good), mut caption) = (sheet.verdict, sheet.caption());
    let colour = if is_good { AnsiColor::Green } else { AnsiColor::Red };
    caption[0].replace_range(..verdict.len(), &paint(colour.on_default().bold(), verdict));

    let text =
        String::from_iter(lines.iter().chain(&caption).flat_map(|line| [line.trim_end(), "\n"]));
    sheet.sequel.iter().fold(text, |text, sequel| text + "\n" + &draw(sequel, paint))
}

/// One cell, three characters wide.
fn square(sheet: &Sheet, cell: WideCell, paint: Paint) -> String {
    let number = |style, number: u32| {
        let (style, after) = if sheet.marked.contains(cell) { (MARK, "*") } else { (style, " ") };
        paint(style, &format!("{number:>2}")) + if number < 100 { after } else { "" }
    };
    if let Some(clue) = sheet.clue(cell) {
        return number(END, clue);
    }
    let symbol = match (sheet.drawing.symbol(cell), sheet.visits(cell), sheet.number(cell)) {
        ('.', Some(percent @ 1..), _) => {
            let colours = [AnsiColor::Blue, AnsiColor::Cyan, AnsiColor::Yellow, AnsiColor::Red];
            return number(colours[usize::from(percent / 33)].on_default(), percent.into());
        }
        ('.', _, Some(step)) => return number(PATH, step),
        ('.', ..) if sheet.trail.contains(&cell) => paint(PATH, "o"),
        ('.', ..) if sheet.is_chequered && is_dark(cell) => ":".into(),
        ('.', ..) => ".".into(),
        ('X', ..) => paint(WALL, "X"),
        (end, ..) => paint(END, &end.to_string()),
    };
    if sheet.marked.contains(cell) {
        paint(MARK, "[") + &symbol + &paint(MARK, "]")
    } else {
        format!(" {symbol} ")
    }
}
