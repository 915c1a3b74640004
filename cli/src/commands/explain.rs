//! `tempter explain`: the maze as a picture, with the verdict and its reason.

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use serde_json::{Map, Value, json};
use tempter::picture::WideScene;
use tempter::{
    Backend, Case, Move, Rule, Solver, Stage, Usage, WideBitboard, WideCell, WideCount, WideMaze,
};

use crate::failure::Outcome;
use crate::input::Files;
use crate::limits::Limits;
use crate::machine::Machine;
use crate::picture_file::PictureFile;
use crate::show;
use crate::stream::{CENSUS_BYTES, Stream};

/// An SVG file holds this many cases at most.
const MOST_PICTURES: u64 = 64;

#[derive(clap::Args, Debug)]
pub struct Args {
    #[command(flatten)]
    files: Files,
    /// Also draw the first 64 cases into FILE, which must be new, or a picture that this has drawn
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Draw how many of the paths use each cell and edge, in place of one path
    #[arg(long)]
    heat: bool,
    /// Print one JSON object a case
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    limits: Limits,
}

pub fn run(
    &Args { ref files, ref svg, heat, json, ref limits }: &Args,
    machine: &Machine,
) -> Outcome {
    let mut picture_file = PictureFile::new(svg.as_deref(), MOST_PICTURES as usize, "case")?;
    // One case more shows whether the picture has them all.
    let needed = if svg.is_some() { MOST_PICTURES + 1 } else { 0 };
    let backend = machine.backend();
    let scenes = Arc::<[_]>::from_iter((0..needed).map(|_| OnceLock::new()));
    let drawn = Arc::clone(&scenes);
    let stream = Stream::new(files, machine, limits, 4).taking(if heat { CENSUS_BYTES } else { 0 });
    let outcome = stream.needing(needed).run(move |chunk, solver, output| {
        chunk.all().try_for_each(|(number, case)| {
            let mut scene = None;
            // Any part that lacks memory is asked for again with more, so that the threads change nothing.
            let _ = solver.attempt(number, output, |engine| {
                let plain = WideScene::new(number, &case, engine);
                let scene = scene.insert(if heat { plain.with_heat(engine) } else { plain });
                scene.gave_up().map_or(scene.lengths, Err)
            });
            let scene = scene.expect("the question has been asked");
            solver.unknowns.note(number, scene.gave_up().map_or(Ok(()), Err));
            let efforts = Case::try_from(case).ok().map(|case| efforts(&case, backend));
            if json {
                let mut object = to_json(&scene, efforts.as_ref());
                if heat {
                    object["heat"] = json!(
                        scene.heat.iter().flatten().next().map(|it| heat_to_json(&case.maze, it))
                    );
                }
                writeln!(output, "{object}")?;
            } else {
                write!(output, "{}", show::scene(&scene))?;
                efforts.iter().try_for_each(|efforts| write_efforts(efforts, output))?;
                writeln!(output)?;
            }
            if number <= needed {
                drawn[number as usize - 1].get_or_init(|| scene);
            }
            Ok(())
        })
    });
    scenes.iter().filter_map(OnceLock::get).for_each(|scene| picture_file.add(scene.clone()));
    picture_file.save(outcome)
}

/// The cost of one search.
struct SearchCost {
    key: &'static str,
    label: &'static str,
    /// None if the search reached the cap.
    nodes: Option<u64>,
}

/// The search as each classic rule is switched on, and then the solver with all that it has.
fn efforts(case: &Case, backend: Backend) -> [SearchCost; 5] {
    let parity = Solver::plain().with_rule(Rule::Parity);
    let distance = parity.with_rule(Rule::Distance);
    let solvers = [
        ("plain", "no rules", Solver::plain()),
        ("parity", "+ parity", parity),
        ("distance", "+ distance", distance),
        ("free_cells", "+ free cells", distance.with_rule(Rule::FreeCells)),
        ("all", "full solver", Solver::new()),
    ];
    solvers.map(|(key, label, solver)| {
        let solver = solver.backend(backend).node_budget(Solver::NODE_CAP);
        let report = solver.solve(&case.maze, case.steps);
        SearchCost { key, label, nodes: (report.stage() != Stage::Sweep).then(|| report.nodes()) }
    })
}

fn write_efforts(efforts: &[SearchCost], output: &mut impl Write) -> io::Result<()> {
    writeln!(output, "Nodes searched, up to {}:", Solver::NODE_CAP)?;
    for SearchCost { label, nodes, .. } in efforts {
        let nodes = nodes.map_or("over the cap".into(), |nodes| nodes.to_string());
        writeln!(output, "  {label:13}{nodes:>13}")?;
    }
    Ok(())
}

fn to_json(
    WideScene { number, case, why, lengths, .. }: &WideScene,
    efforts: Option<&[SearchCost; 5]>,
) -> Value {
    let nodes = |efforts: &[SearchCost; 5]| {
        Map::from_iter(efforts.iter().map(|it| (it.key.into(), it.nodes.into())))
    };
    let (reason, why) =
        (why.map_or_else(|error| error.to_string(), |why| why.to_string()), why.ok());
    json!({
        "case": number,
        "steps": case.steps,
        "answer": why.map(|why| why.path().is_some()),
        "path": why.and_then(|why| why.path()),
        "rule": why.and_then(|why| why.rule()),
        "reason": reason,
        "marked": Vec::from_iter(why.iter().flat_map(|why| why.cells())),
        "lengths": lengths.ok(),
        "nodes": efforts.map(nodes),
        "node_cap": Solver::NODE_CAP,
    })
}

fn heat_to_json(maze: &WideMaze, usage: &Usage<WideBitboard>) -> Value {
    let grid = |paths: &dyn Fn(WideCell) -> WideCount| -> Value {
        let cells = Vec::from_iter(maze.board().cells().map(paths).map(|count| json!(count)));
        cells.chunks(maze.columns().into()).collect()
    };
    let edges = |step: Move| grid(&|cell| usage.of_edge(cell, cell.after(step).unwrap_or(cell)));
    json!({"paths": usage.paths(), "cells": grid(&|cell| usage.of_cell(cell)), "right": edges(Move::Right), "down": edges(Move::Down)})
}
