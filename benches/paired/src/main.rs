//! Times one question on one set, once for each line of standard input, and prints the nanoseconds for a case.
//!
//! usage: paired QUESTION SET BYTES, where `SET.in` and `SET.ans` are files like those of the corpus, and so many
//! bytes of the heap are taken first

use std::error::Error;
use std::hint::black_box;
use std::time::Instant;
use std::{env, fs, io};

use tempter::{Case, Engine, Lengths, Symmetry};

/// A branch predictor learns a much shorter list of cases by heart.
const UNLEARNABLE: usize = 8000;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, question, set, bytes] = &Vec::from_iter(env::args())[..] else {
        return Err("usage: paired QUESTION SET BYTES".into());
    };
    let _padding = black_box(vec![1_u8; bytes.parse()?]);
    let (cases, expected) = read(set)?;
    let (engine, mazes) = (Engine::new(), Vec::from_iter(cases.iter().map(|case| case.maze)));
    let mut answers = vec![false; cases.len()];
    let (mut paths, mut lengths) = (vec![None; cases.len()], vec![Lengths::default(); cases.len()]);
    for _ in io::stdin().lines() {
        let (cases, began) = (black_box(&cases), Instant::now());
        match question.as_str() {
            "has_path" => {
                set_all(&mut answers, cases.iter().map(|case| case.maze.has_path(case.steps)))
            }
            "find_path" => set_all(
                &mut answers,
                cases.iter().map(|case| case.maze.find_path(case.steps).is_some()),
            ),
            "has_paths" => _ = engine.has_paths(cases, &mut answers),
            "find_paths" => {
                engine.find_paths(cases, &mut paths);
                set_all(&mut answers, paths.iter().map(Option::is_some));
            }
            "lengths_each" => {
                engine.lengths_each(&mazes, &mut lengths);
                set_all(
                    &mut answers,
                    lengths.iter().zip(cases).map(|(all, case)| all.contains(case.steps)),
                );
            }
            _ => return Err(format!("no question is called {question}").into()),
        }
        let time = began.elapsed();
        if answers != expected {
            return Err(format!("{question} gives a wrong answer on {set}").into());
        }
        println!("{}", time.as_nanos() as f64 / cases.len() as f64);
    }
    Ok(())
}

fn set_all(answers: &mut [bool], found: impl Iterator<Item = bool>) {
    answers.iter_mut().zip(found).for_each(|(answer, found)| *answer = found);
}

/// The cases of a set, filled up with turned and mirrored copies, and their answers.
fn read(set: &str) -> Result<(Vec<Case>, Vec<bool>), Box<dyn Error>> {
    let (text, answers) =
        (fs::read_to_string(format!("{set}.in"))?, fs::read_to_string(format!("{set}.ans"))?);
    let (mut lines, mut all) = (text.lines(), Vec::new());
    for answer in answers.lines() {
        let header = lines.next().ok_or("there are more answers than cases")?;
        let rows = lines.by_ref().take(header[..1].parse()?);
        all.push((
            Vec::from_iter([header].into_iter().chain(rows)).join(" ").parse::<Case>()?,
            answer == "YES",
        ));
    }
    let images = Symmetry::ALL
        .into_iter()
        .flat_map(|it| all.iter().map(move |(case, yes)| (case.transformed(it), *yes)));
    Ok(images.take(all.len().max(UNLEARNABLE)).unzip())
}
