//! `tempter puzzle`: solve and make path puzzles.

use std::io::Write;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde_json::json;
use tempter::puzzle::{Entry, Figure, Kind, Level, Maker, Reader, Solutions, Solved};

use crate::failure::{Failure, Outcome, graver};
use crate::input::Input;
use crate::limits::{Limits, Unknowns};
use crate::machine::Machine;
use crate::picture_file::PictureFile;
use crate::{progress, recipe, show, values};

/// An SVG file holds this many puzzles at most.
const MOST_PICTURES: usize = 500;

#[derive(clap::Subcommand, Debug)]
pub enum Command {
    /// Draw each puzzle's solution, and say whether it is the only one
    #[command(
        after_help = "Example:\n  $ printf '1 . 2\\n. . .\\n3 . 4\\n' | tempter puzzle solve"
    )]
    Solve(SolveArgs),
    /// Make puzzles that have exactly one solution
    Make(MakeArgs),
}

#[derive(clap::Args, Debug)]
pub struct SolveArgs {
    /// Files of puzzles as JSON, or with grids of numbers; `-` for standard input
    #[arg(value_name = "FILE", default_value = "-")]
    files: Vec<PathBuf>,
    /// What the numbers of a grid are, where both fit
    #[arg(long, value_parser = PossibleValuesParser::new(["zip", "numbrix"]).try_map(|name| name.parse::<Kind>()))]
    kind: Option<Kind>,
    /// Rows by columns of each grid; needed where empty cells are blank, as in a spreadsheet
    #[arg(long, value_name = "RxC", value_parser = values::size)]
    size: Option<(u8, u8)>,
    /// Also give the level of each
    #[arg(long)]
    grade: bool,
    #[command(flatten)]
    form: Form,
    #[command(flatten)]
    limits: Limits,
}

#[derive(clap::Args, Debug)]
pub struct MakeArgs {
    /// steps, zip, numbrix or fill
    #[arg(long, default_value = "zip")]
    kind: Kind,
    /// Rows by columns, each from 5 to 10
    #[arg(long, value_name = "RxC", default_value = "7x7", value_parser = values::size)]
    size: (u8, u8),
    /// easy, medium or hard
    #[arg(long, default_value = "medium")]
    level: Level,
    /// The number of puzzles
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// Make the same puzzles again [default: a new seed, printed to standard error]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    #[command(flatten)]
    form: Form,
}

#[derive(clap::Args, Debug)]
struct Form {
    /// Also draw the first 500 into FILE, which must be new, or a picture that tempter has drawn
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Print one JSON object a puzzle
    #[arg(long)]
    json: bool,
}

pub fn run(command: &Command, machine: &Machine) -> Outcome {
    match command {
        Command::Solve(args) => solve(args, machine),
        Command::Make(args) => make(args),
    }
}

/// Where the puzzles go.
struct Page<'a> {
    form: &'a Form,
    picture_file: PictureFile<'a, Figure>,
    bar: indicatif::ProgressBar,
    written: Outcome,
}

impl<'a> Page<'a> {
    fn new(form: &'a Form, bar: indicatif::ProgressBar) -> Outcome<Self> {
        Ok(Self {
            form,
            picture_file: PictureFile::new(form.svg.as_deref(), MOST_PICTURES, "puzzle")?,
            bar,
            written: Ok(()),
        })
    }

    /// A failure of standard output is held back while the picture wants more.
    fn add(&mut self, figure: Figure, object: &serde_json::Value) -> Outcome {
        if self.written.is_ok() {
            let text = if self.form.json { object.to_string() } else { show::scene(&figure) };
            self.written = self.bar.suspend(|| Ok(writeln!(show::stdout(), "{text}")?));
        }
        self.picture_file.add(figure);
        if self.picture_file.wants_more() { Ok(()) } else { self.written.clone() }
    }

    fn finish(self, outcome: Outcome) -> Outcome {
        self.bar.finish_and_clear();
        self.picture_file.save(outcome.and(self.written))
    }
}

fn solve(args: &SolveArgs, machine: &Machine) -> Outcome {
    let (mut page, unknowns) = (Page::new(&args.form, progress::of_bytes())?, Unknowns::default());
    let (engine, bar, mut number) = (args.limits.engine(machine), page.bar.clone(), 0);
    let outcome = args.files.iter().try_for_each(|path| {
        let Input { name, bytes, size, .. } = Input::open(path)?;
        let reader = args
            .kind
            .into_iter()
            .fold(Reader::new(progress::watch(&bar, bytes, size)), Reader::kind);
        args.size
            .into_iter()
            .fold(reader, |it, (rows, columns)| it.size(rows, columns))
            .try_for_each(|entry| {
                let entry = entry.map_err(|error| Failure::read(&name, error))?;
                number += 1;
                let watch = progress::Watch::new(&bar, "puzzle", number);
                let solved = entry.puzzle.solve_with(&engine.until(|| watch.tick()));
                drop(watch);
                unknowns.note(number, solved.solutions);
                let (figure, object) = show_solved(number, &entry, &solved, args.grade);
                page.add(figure, &object)
            })
    });
    graver(page.finish(outcome), unknowns.outcome("puzzle"))
}

fn show_solved(
    number: u64,
    Entry { puzzle, kind, may_be_cut, .. }: &Entry,
    solved: &Solved,
    grades: bool,
) -> (Figure, serde_json::Value) {
    let mut figure = puzzle.figure(&format!("Puzzle {number}, {kind}")).solved(solved);
    let (solutions, (rows, columns)) =
        (solved.solutions.ok().map(|count| count as u8), puzzle.size());
    let mut object = json!({"number": number, "kind": kind, "rows": rows, "columns": columns, "solutions": solutions, "path": solved.path});
    match solved.solutions {
        Ok(Solutions::Several) => object["other_path"] = json!(solved.other_path),
        Ok(Solutions::None) => object["refutation"] = json!(solved.refutation),
        _ => {}
    }
    if *may_be_cut && solved.solutions == Ok(Solutions::None) {
        let note = format!(
            "A spreadsheet may have cut off empty last rows or columns. If the grid is not {rows}×{columns}, give its size by --size."
        );
        object["note"] = json!(note);
        figure = figure.noting(note);
    }
    if grades {
        let level = (solved.solutions == Ok(Solutions::One)).then(|| puzzle.grade());
        object["level"] = json!(level.flatten());
        if let Some(level) = level {
            figure = figure.noting(format!(
                "Level: {}.",
                level.map_or("beyond hard; it needs search".into(), |it| it.to_string())
            ));
        }
    }
    (figure, object)
}

fn make(&MakeArgs { kind, size, level, count, seed, ref form }: &MakeArgs) -> Outcome {
    let maker = Maker::new(kind, size, level, recipe::pick_seed(seed)?).map_err(Failure::new)?;
    let mut page = Page::new(form, progress::bar(count, "{human_pos}/{human_len} puzzles"))?;
    let outcome = (1..=count).zip(maker).try_for_each(|(number, made)| {
        let made = made.map_err(|error| Failure::new(format!("at puzzle {number}, {error}")))?;
        page.bar.inc(1);
        page.add(made.puzzle.figure(&format!("Puzzle {number}, {level} {kind}")), &json!(made))
    });
    page.finish(outcome)
}
