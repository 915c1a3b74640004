//! Scenes as one SVG image, each below the last.

use super::scene::{Scene, is_dark};
use crate::board::{Bitboard, Cell, Maze, Move, Path};

const WIDTH: u32 = 720;
const MARGIN: u32 = 24;
const SQUARE: u32 = 44;
const LINE: u32 = 21;

const INK: &str = "#24292f";
const PATH: &str = "#1a7f37";
const END: &str = "#0550ae";
const MARK: &str = "#e36209";

/// One SVG image, with each scene below the last.
pub fn svg(scenes: &[Scene]) -> String {
    svg_with_note(scenes, "")
}

/// The same, with a `note` of one line above the scenes.
pub fn svg_with_note(scenes: &[Scene], note: &str) -> String {
    let (mut body, mut top) = (String::new(), MARGIN);
    if !note.is_empty() {
        body += &text(top + LINE, "bold", note);
        top += LINE + MARGIN;
    }
    for scene in scenes {
        let board = top + LINE + 12;
        body += &text(top + LINE, "bold", &scene.title());
        body += &format!("<g transform='translate({MARGIN} {board})' text-anchor='middle'>\n");
        body += &squares(&scene.case.maze, scene.heat.is_none(), scene.why.cells());
        body += &heat(scene);
        body += &trail(&scene.case.maze, &scene.trail());
        body += "</g>\n";
        top = board + SQUARE * u32::from(scene.case.maze.rows()) + 6;
        for line in scene.caption() {
            top += LINE;
            body += &text(top, "normal", &line);
        }
        top += MARGIN;
    }
    document(WIDTH, top, &body)
}

/// Whether `text` has the frame and the titles that [`svg`] draws, and no line of another kind.
pub fn is_svg_of_scenes(text: &str) -> bool {
    let height = text.split("height='").nth(1).and_then(|it| it.split('\'').next()?.parse().ok());
    let frame = height.map(|height| document(WIDTH, height, "|")).unwrap_or_default();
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

/// A maze as an SVG image, with `path` drawn from its start, and no words.
pub fn maze_svg(maze: &Maze, path: Option<&Path>) -> String {
    let cells = Vec::from_iter(path.into_iter().flat_map(|path| path.cells(maze.start())));
    let shapes = squares(maze, false, Bitboard::EMPTY) + &trail(maze, &cells);
    let [width, height] = [maze.columns(), maze.rows()].map(|side| SQUARE * u32::from(side) + 2);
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

fn squares(maze: &Maze, is_chequered: bool, marked: Bitboard) -> String {
    let mut shapes = String::new();
    for cell in maze.board() {
        let fill = match maze.symbol(cell) {
            'X' => INK,
            _ if is_chequered && is_dark(cell) => "#c9d1d9",
            _ => "#f6f8fa",
        };
        shapes += &square(cell, 0, &format!("fill='{fill}' stroke='#8c959f'"));
        if marked.contains(cell) {
            shapes += &square(cell, 4, &format!("fill='none' stroke='{MARK}' stroke-width='3'"));
        }
    }
    shapes
}

fn square(cell: Cell, inset: u32, paint: &str) -> String {
    let ((x, y), side) = (centre(cell), SQUARE - 2 * inset);
    let (x, y) = (x - side / 2, y - side / 2);
    format!("<rect x='{x}' y='{y}' width='{side}' height='{side}' {paint}/>\n")
}

/// If this is a heat map: each cell as deep, and each edge as wide, as its share of the paths.
fn heat(scene: &Scene) -> String {
    let (mut glow, mut lines, mut labels) = (String::new(), String::new(), String::new());
    for cell in scene.case.maze.open() {
        let Some(percent @ 1..) = scene.percent(|usage| usage.of_cell(cell)) else { continue };
        glow +=
            &square(cell, 0, &format!("fill='{MARK}' fill-opacity='{}'", percent as f64 / 125.0));
        for next in [Move::Right, Move::Down].into_iter().flat_map(|step| step.apply(cell)) {
            if let Some(percent @ 1..) = scene.percent(|usage| usage.of_edge(cell, next)) {
                let ((x, y), (to_x, to_y), width) =
                    (centre(cell), centre(next), percent as f64 / 10.0);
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

/// The numbered path, if there is one, and the two ends.
fn trail(maze: &Maze, trail: &[Cell]) -> String {
    let points = trail.iter().map(|&cell| centre(cell)).map(|(x, y)| format!("{x},{y}"));
    let points = Vec::from_iter(points).join(" ");
    let line =
        format!("<polyline points='{points}' fill='none' stroke='{PATH}' stroke-width='5'/>\n");
    let inner = trail.iter().enumerate().filter(|&(_, &cell)| maze.symbol(cell) == '.');
    let steps = inner.map(|(step, &cell)| disc(cell, PATH, &step.to_string()));
    let ends = [disc(maze.start(), END, "S"), disc(maze.door(), END, "D")];
    (!trail.is_empty()).then_some(line).into_iter().chain(steps).chain(ends).collect()
}

fn disc(cell: Cell, fill: &str, label: &str) -> String {
    let (x, y) = centre(cell);
    format!(
        "<circle cx='{x}' cy='{y}' r='13' fill='{fill}'/>\
         <text x='{x}' y='{y}' dy='5' fill='white' font-weight='bold'>{label}</text>\n"
    )
}

fn centre(cell: Cell) -> (u32, u32) {
    let middle = |index: u8| u32::from(index) * SQUARE + SQUARE / 2;
    (middle(cell.column()), middle(cell.row()))
}
