//! A scene as text. Colour only repeats what the characters say.

use anstyle::{AnsiColor, Style};

use super::scene::{Scene, is_dark};
use crate::board::{Cell, Move};

const PATH: Style = AnsiColor::Green.on_default();
const END: Style = AnsiColor::Cyan.on_default().bold();
const MARK: Style = AnsiColor::Yellow.on_default().bold();
const WALL: Style = Style::new().invert();
const BOLD: Style = Style::new().bold();

/// Gives a text a style, or leaves it plain.
type Paint = fn(Style, &str) -> String;

/// The scene in plain characters, with a newline after each line.
pub fn text(scene: &Scene) -> String {
    draw(scene, |_, text| text.into())
}

/// The same as [`text`], with the escape codes of a terminal's colours.
pub fn coloured_text(scene: &Scene) -> String {
    draw(scene, |style, text| format!("{style}{text}{style:#}"))
}

fn draw(scene: &Scene, paint: Paint) -> String {
    let (trail, is_yes) = (scene.trail(), scene.why.path().is_some());
    let joins = |cell: Cell, towards: Move| {
        let step = |cell: Cell| trail.iter().position(|&on_trail| on_trail == cell);
        towards.apply(cell).is_some_and(|next| {
            match scene.percent(|usage| usage.of_edge(cell, next)) {
                Some(percent) => percent == 100,
                None => step(cell).zip(step(next)).is_some_and(|(a, b)| a.abs_diff(b) == 1),
            }
        })
    };
    let mut lines = vec![paint(BOLD, &scene.title()), String::new()];
    for row in 0..scene.case.maze.rows() {
        let (mut cells, mut links) = (String::from("  "), String::from("  "));
        for cell in scene.row(row) {
            cells += &square(scene, cell, &trail, paint);
            if is_yes {
                cells += &if joins(cell, Move::Right) { paint(PATH, "-") } else { " ".into() };
                links += &if joins(cell, Move::Down) { paint(PATH, " |") } else { "  ".into() };
                links += "  ";
            }
        }
        lines.push(cells);
        if is_yes && row + 1 < scene.case.maze.rows() {
            lines.push(links);
        }
    }
    lines.push(String::new());
    let legend = [
        (
            scene.heat.is_some_and(|usage| usage.forced_edges().next().is_some()),
            "every path takes the lines",
        ),
        (scene.is_chequered(), "`:` is dark, `.` is light"),
        (!scene.why.cells().is_empty(), "`[ ]` is marked"),
    ];
    let legend = Vec::from_iter(legend.iter().filter(|entry| entry.0).map(|entry| entry.1));
    if !legend.is_empty() {
        lines.extend([format!("  {}", legend.join(", ")), String::new()]);
    }
    let colour = if is_yes { AnsiColor::Green } else { AnsiColor::Red };
    let mut caption = scene.caption();
    let verdict = paint(colour.on_default().bold(), scene.verdict());
    caption[0].replace_range(..scene.verdict().len(), &verdict);

    lines.iter().chain(&caption).flat_map(|line| [line.trim_end(), "\n"]).collect()
}

/// One cell, three characters wide.
fn square(scene: &Scene, cell: Cell, trail: &[Cell], paint: Paint) -> String {
    if let ('.', Some(percent @ 1..)) =
        (scene.case.maze.symbol(cell), scene.percent(|usage| usage.of_cell(cell)))
    {
        let colour = [AnsiColor::Blue, AnsiColor::Cyan, AnsiColor::Yellow, AnsiColor::Red]
            [percent as usize / 33];
        return paint(colour.on_default(), &format!("{:<3}", format!("{percent:>2}")));
    }
    let symbol = match (scene.case.maze.symbol(cell), trail.iter().position(|&at| at == cell)) {
        ('.', Some(step)) => return paint(PATH, &format!("{step:>2}")) + " ",
        ('.', None) if scene.is_chequered() && is_dark(cell) => ":".into(),
        ('.', None) => ".".into(),
        ('X', _) => paint(WALL, "X"),
        (end, _) => paint(END, &end.to_string()),
    };
    if scene.why.cells().contains(cell) {
        paint(MARK, "[") + &symbol + &paint(MARK, "]")
    } else {
        format!(" {symbol} ")
    }
}
