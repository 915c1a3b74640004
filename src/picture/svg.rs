//! Scenes as one SVG image, each below the last.

use std::iter::successors;

use super::sheet::{Sheet, Subject, is_dark};
use crate::board::{AnyMaze, Coordinates, Move, PathOn, WideCell};

/// The least width, which a caption needs.
const WIDTH: u32 = 720;
const MARGIN: u32 = 24;
const SQUARE: u32 = 44;
const LINE: u32 = 21;

const INK: &str = "#24292f";
const PATH: &str = "#1a7f37";
const END: &str = "#0550ae";
const MARK: &str = "#e36209";

/// One SVG image, with each scene below the last.
pub fn svg(scenes: &[impl Subject]) -> String {
    svg_with_note(scenes, "")
}

/// The same, with a `note` of one line above the scenes.
pub fn svg_with_note(scenes: &[impl Subject], note: &str) -> String {
    stack(&mut scenes.iter().map(Subject::sheet), note)
}

fn stack(sheets: &mut dyn Iterator<Item = Sheet>, note: &str) -> String {
    let (mut body, mut top, mut width) = (String::new(), MARGIN, WIDTH);
    if !note.is_empty() {
        body += &text(top + LINE, "bold", note);
        top += LINE + MARGIN;
    }
    for sheet in
        sheets.flat_map(|sheet| successors(Some(sheet), |it| it.sequel.as_deref().cloned()))
    {
        let board = top + LINE + 12;
        body += &text(top + LINE, "bold", &sheet.title);
        body += &format!("<g transform='translate({MARGIN} {board})' text-anchor='middle'>\n");
        body += &shapes(&sheet, sheet.heat.is_none() && sheet.clues.is_empty());
        body += "</g>\n";
        top = board + SQUARE * u32::from(sheet.drawing.rows) + 6;
        width = width.max(SQUARE * u32::from(sheet.drawing.columns) + 2 * MARGIN);
        for line in sheet.caption() {
            top += LINE;
            body += &text(top, "normal", &line);
        }
        top += MARGIN;
    }
    document(width, top, &body)
}

/// Whether `text` has the frame and the titles that [`svg`] draws, and no line of another kind.
#[doc(hidden)]
pub fn is_svg_of_scenes(text: &str) -> bool {
    let [width, height] = ["width='", "height='"]
        .map(|name| text.split(name).nth(1)?.split('\'').next()?.parse().ok());
    let frame = width
        .zip(height)
        .map(|(width, height)| document(WIDTH.max(width), height, "|"))
        .unwrap_or_default();
    let body =
        frame.split_once('|').and_then(|(head, tail)| text.strip_prefix(head)?.strip_suffix(tail));
    let is_drawn = |line: &str| match line.split_once("font-weight='bold' fill=") {
        Some((place, title)) if place.starts_with(&format!("<text x='{MARGIN}'")) => {
            title.contains(">Case ")
        }
        _ => line.starts_with('<') && !line.contains('"'),
    };
    body.is_some_and(|body| body.lines().all(is_drawn))
}

/// A `Maze` or a `WideMaze` as an SVG image, with `path` drawn from its start, and no words.
pub fn maze_svg<M: AnyMaze>(maze: &M, path: Option<&PathOn<M::Set>>) -> String {
    let cells = path.into_iter().flat_map(|path| path.cells(maze.ends()[0]));
    let trail = cells.filter_map(|cell| WideCell::at(cell.row(), cell.column())).collect();
    bare(&Sheet {
        drawing: maze.drawing().converted(),
        trail,
        first_number: Some(0),
        ..Sheet::default()
    })
}

/// The board alone.
pub(crate) fn bare(sheet: &Sheet) -> String {
    let shapes = shapes(sheet, false);
    let [width, height] =
        [sheet.drawing.columns, sheet.drawing.rows].map(|side| SQUARE * u32::from(side) + 2);
    document(
        width,
        height,
        &format!("<g transform='translate(1 1)' text-anchor='middle'>\n{shapes}</g>\n"),
    )
}

fn document(width: u32, height: u32, body: &str) -> String {
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' \
         viewBox='0 0 {width} {height}' font-family='monospace' font-size='14'>\n\
         <rect width='100%' height='100%' fill='white'/>\n{body}</svg>\n"
    )
}

fn text(baseline: u32, weight: &str, words: &str) -> String {
    let words = words.replace('&', "&amp;").replace('<', "&lt;");
    format!(
        "<text x='{MARGIN}' y='{baseline}' font-weight='{weight}' fill='{INK}'>{words}</text>\n"
    )
}

fn shapes(sheet: &Sheet, is_chequered: bool) -> String {
    squares(sheet, is_chequered) + &thin_walls(sheet) + &heat(sheet) + &trail(sheet)
}

fn thin_walls(sheet: &Sheet) -> String {
    let wall = |(a, b): (WideCell, WideCell)| {
        let ((x, y), way) = (centre(b), if a.row() == b.row() { 'v' } else { 'h' });
        let (x, y) = (x - SQUARE / 2, y - SQUARE / 2);
        format!(
            "<path d='M{x} {y}{way}{SQUARE}' stroke='{INK}' stroke-width='5' stroke-linecap='round'/>\n"
        )
    };
    sheet.thin_walls.pairs().map(wall).collect()
}

fn squares(sheet: &Sheet, is_chequered: bool) -> String {
    let mut shapes = String::new();
    for cell in sheet.drawing.board() {
        let fill = match sheet.drawing.symbol(cell) {
            'X' => INK,
            _ if is_chequered && is_dark(cell) => "#c9d1d9",
            _ => "#f6f8fa",
        };
        shapes += &square(cell, 0, &format!("fill='{fill}' stroke='#8c959f'"));
        if sheet.marked.contains(cell) {
            shapes += &square(cell, 4, &format!("fill='none' stroke='{MARK}' stroke-width='3'"));
        }
    }
    shapes
}

fn square(cell: WideCell, inset: u32, paint: &str) -> String {
    let ((x, y), side) = (centre(cell), SQUARE - 2 * inset);
    let (x, y) = (x - side / 2, y - side / 2);
    format!("<rect x='{x}' y='{y}' width='{side}' height='{side}' {paint}/>\n")
}

/// If this is a heat map: each cell as deep, and each edge as wide, as its share of the paths.
fn heat(sheet: &Sheet) -> String {
    let (mut glow, mut lines, mut labels) = (String::new(), String::new(), String::new());
    for cell in sheet.drawing.open {
        let Some(percent @ 1..) = sheet.visits(cell) else { continue };
        glow += &square(
            cell,
            0,
            &format!("fill='{MARK}' fill-opacity='{}'", f64::from(percent) / 125.0),
        );
        for step in [Move::Right, Move::Down] {
            if let (percent @ 1.., Some(next)) = (sheet.traffic(cell, step), cell.after(step)) {
                let ((x, y), (to_x, to_y), width) =
                    (centre(cell), centre(next), f64::from(percent) / 10.0);
                lines += &format!(
                    "<path d='M{x} {y}L{to_x} {to_y}' stroke='{INK}' stroke-width='{width}'/>\n"
                );
            }
        }
        let (x, y) = centre(cell);
        labels += &format!(
            "<circle cx='{x}' cy='{y}' r='13' fill='white'/><text x='{x}' y='{y}' dy='4' font-size='12' fill='{INK}'>{percent}</text>\n"
        );
    }
    glow + &lines + &labels
}

/// The path, if there is one, with its numbers; and the ends and the clues.
fn trail(sheet: &Sheet) -> String {
    let points = sheet.trail.iter().map(|&cell| centre(cell)).map(|(x, y)| format!("{x},{y}"));
    let points = Vec::from_iter(points).join(" ");
    let line =
        format!("<polyline points='{points}' fill='none' stroke='{PATH}' stroke-width='5'/>\n");
    let label = |cell| match (sheet.clue(cell), sheet.drawing.symbol(cell)) {
        (Some(clue), _) => Some(disc(cell, END, &clue.to_string())),
        (None, '.') => Some(disc(cell, PATH, &sheet.number(cell)?.to_string())),
        (None, end) => Some(disc(cell, END, &end.to_string())),
    };
    let labels = sheet.drawing.open.cells().filter_map(label);
    (!sheet.trail.is_empty()).then_some(line).into_iter().chain(labels).collect()
}

fn disc(cell: WideCell, fill: &str, label: &str) -> String {
    let ((x, y), radius) = (centre(cell), if label.len() > 2 { 16 } else { 13 });
    format!(
        "<circle cx='{x}' cy='{y}' r='{radius}' fill='{fill}'/>\
         <text x='{x}' y='{y}' dy='5' fill='white' font-weight='bold'>{label}</text>\n"
    )
}

fn centre(cell: WideCell) -> (u32, u32) {
    let middle = |index: u8| u32::from(index) * SQUARE + SQUARE / 2;
    (middle(cell.column()), middle(cell.row()))
}
