//! A book of puzzles to print: six whole grids on each page, and the answers at the end.
//!
//! `cargo run --release --features puzzle --example book -- zip medium 30 1 > book.html`
//!
//! The arguments are the kind, the level, the number of puzzles and the seed. Open the file in a browser, and print it.

use std::error::Error;
use std::io::{self, Write};

use tempter::puzzle::{Kind, Level, Made, Maker};

const SIZE: (u8, u8) = (7, 7);

/// The sizes fit A4 and Letter.
const STYLE: &str = "
@page { margin: 15mm }
body { margin: 0; font: 11pt sans-serif }
section { break-after: page; display: grid; grid-template-columns: repeat(2, 1fr); gap: 3mm 8mm }
section:last-child { break-after: auto }
.answers { grid-template-columns: repeat(3, 1fr) }
h1, p { grid-column: 1 / -1; margin: 0 }
h1 { font-size: 16pt }
figure { margin: 0; break-inside: avoid }
svg { display: block; width: auto; height: 64mm }
.answers svg { height: 48mm }";

fn rules(kind: Kind, made: &Made) -> String {
    match kind {
        Kind::Zip => {
            "Cover every cell, passing the numbers in order from the first to the last.".into()
        }
        Kind::Numbrix => "Cover every cell, counting from 1 so that you meet each number.".into(),
        Kind::Fill => "Cover every cell from S, and end anywhere.".into(),
        _ => format!("Go from S to D in exactly {} steps.", made.solution.len() - 1),
    }
}

/// Writes the book as HTML.
pub fn write(out: &mut impl Write, kind: Kind, level: Level, puzzles: &[Made]) -> io::Result<()> {
    let numbered = Vec::from_iter((1..).zip(puzzles));
    writeln!(
        out,
        "<!doctype html><meta charset=utf-8><title>Puzzles</title><style>{STYLE}</style>"
    )?;
    for page in numbered.chunks(6) {
        writeln!(out, "<section><h1>Puzzles: {level} {kind}</h1>")?;
        writeln!(out, "<p>Draw one line, with no diagonals and no cell twice. Cross no wall.</p>")?;
        for (number, made) in page {
            let (board, rules) = (made.puzzle.figure("").board_svg(), rules(kind, made));
            writeln!(
                out,
                "<figure>{board}<figcaption><b>{number}.</b> {rules}</figcaption></figure>"
            )?;
        }
        writeln!(out, "</section>")?;
    }
    for page in numbered.chunks(12) {
        writeln!(out, "<section class=answers><h1>Answers</h1>")?;
        for (number, made) in page {
            let board = made.puzzle.figure("").with_path(&made.solution).board_svg();
            writeln!(out, "<figure>{board}<figcaption><b>{number}.</b></figcaption></figure>")?;
        }
        writeln!(out, "</section>")?;
    }
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    let Ok([kind, level, count, seed]) =
        <[String; 4]>::try_from(Vec::from_iter(std::env::args().skip(1)))
    else {
        return Err(
            "give a kind, a level, a number of puzzles and a seed, such as: zip medium 30 1".into(),
        );
    };
    let (kind, level) = (kind.parse()?, level.parse()?);
    let puzzles: Vec<Made> = Maker::new(kind, SIZE, level, seed.parse()?)?
        .take(count.parse()?)
        .collect::<Result<_, _>>()?;
    Ok(write(&mut io::stdout().lock(), kind, level, &puzzles)?)
}
