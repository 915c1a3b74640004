//! Finds an argument, and cuts it down to what its last step depends on.

use std::mem::discriminant;

use super::position::{Position, Rule};
use super::step::{Conclusion, Deduction, Step};
use super::{glances, legs, lines, numbers};
use crate::board::{CellSet, Coordinates, WideBitboard, WideCell};
use crate::limits::{Budget, GaveUp};
use crate::solver::rules::{Edges, Problem};

/// The simplest first, which is taken where two give one conclusion.
const RULES: [Rule; 13] = [
    lines::few_ways,
    lines::full,
    numbers::successive,
    lines::loops,
    lines::wrong_length,
    lines::cut_off,
    numbers::apart,
    lines::tip,
    legs::of_checkpoints,
    numbers::only_fit,
    lines::colours,
    numbers::out_of_step,
    legs::of_numbers,
];

/// The grader needs no trial within a trial, and these rules seldom do.
const MOST_DEPTH: u8 = 2;

/// A step, with the rule that gave it if it depends on what has been shown.
#[derive(Clone)]
struct Entry(Step, Option<Rule>);

/// Why the cell of `solution` after those that have been `played` is the only one that can come next. It is empty if no
/// argument is found. If that `is_plain`, no more than a glance at each other move is taken.
pub(in crate::puzzle) fn for_move(
    problem: &Problem<WideBitboard>,
    solution: &[WideCell],
    played: usize,
    is_plain: bool,
    budget: &Budget,
) -> Result<Vec<Step>, GaveUp> {
    let (cell, head) = (solution[played], solution[..played].last().copied());
    let Some(start) = Position::new(problem, &solution[..played])
        .filter(|it| head.is_some() || it.ends()[0].is_none())
    else {
        return Ok(Vec::new());
    };
    let mut draft = Draft { position: start.clone(), entries: Vec::new(), depth: 0 };
    glances::steps(problem, &solution[..played])
        .into_iter()
        .for_each(|step| draft.add(Entry(step, None)));
    if let Some(head) = head.filter(|_| is_plain) {
        return Ok(draft
            .entries
            .into_iter()
            .map(|entry| entry.0)
            .chain(lines::few_ways(&draft.position, head))
            .collect());
    }
    let is_goal = |step: &Step| match step.conclusion {
        Conclusion::Start => true,
        Conclusion::Line(other) => head.is_some_and(|head| [step.cell, other].contains(&head)),
        _ => false,
    };
    let prover = Prover { solution, centre: head.unwrap_or(cell), budget };
    let is_found = prover.argue(&mut draft, &is_goal, MOST_DEPTH)?;
    Ok(if is_found {
        trimmed(&start, draft.entries).into_iter().map(|entry| entry.0).collect()
    } else {
        Vec::new()
    })
}

/// Why `problem` has no solution, if a chain with no trial shows it.
pub(in crate::puzzle) fn refutation(
    problem: &Problem<WideBitboard>,
    budget: &Budget,
) -> Result<Vec<Step>, GaveUp> {
    if let Some(cell) = problem.open.first().filter(|_| problem.steps >= problem.open.len()) {
        let rule = Deduction::TooFewCells(problem.steps.saturating_add(1));
        return Ok(vec![Step::new(cell, rule, Conclusion::Contradiction).marking(problem.open)]);
    }
    let Some(start) = Position::new(problem, &[]) else { return Ok(Vec::new()) };
    let mut draft = Draft { position: start.clone(), entries: Vec::new(), depth: 0 };
    let is_found = draft.chain(&|_| false, budget)?;
    Ok(if is_found {
        trimmed(&start, draft.entries).into_iter().map(|entry| entry.0).collect()
    } else {
        Vec::new()
    })
}

struct Draft<'a> {
    position: Position<'a>,
    entries: Vec<Entry>,
    depth: u8,
}

impl Draft<'_> {
    fn add(&mut self, Entry(step, rule): Entry) {
        self.position.add(&step);
        self.entries.push(Entry(Step { depth: self.depth, ..step }, rule));
    }

    /// Takes all that the rules give, round after round, so that each conclusion has its shortest chain. Returns whether
    /// that has ended in a goal or a contradiction.
    fn chain(&mut self, is_goal: &dyn Fn(&Step) -> bool, budget: &Budget) -> Result<bool, GaveUp> {
        loop {
            let (position, cells) = (&self.position, self.position.cells | self.position.needed);
            budget.spend(8 * u64::from(cells.len()))?;
            let of_rule = |rule: Rule| {
                cells
                    .cells()
                    .flat_map(move |cell| rule(position, cell))
                    .map(move |step| Entry(step, Some(rule)))
            };
            let round = Vec::from_iter(RULES.into_iter().flat_map(of_rule));
            if let Some(last) = round.iter().find(|Entry(step, _)| {
                step.conclusion == Conclusion::Contradiction || is_goal(step)
            }) {
                self.add(last.clone());
                return Ok(true);
            } else if round.is_empty() {
                return Ok(false);
            }
            for entry in round {
                checked(&self.position, &entry).into_iter().for_each(|entry| self.add(entry));
            }
        }
    }
}

struct Prover<'a> {
    /// Only what it contradicts is worth supposing.
    solution: &'a [WideCell],
    /// Where the move is.
    centre: WideCell,
    budget: &'a Budget<'a>,
}

impl Prover<'_> {
    /// As a chain, with trials that are nested up to so many `levels` wherever it sticks.
    fn argue(
        &self,
        draft: &mut Draft,
        is_goal: &dyn Fn(&Step) -> bool,
        levels: u8,
    ) -> Result<bool, GaveUp> {
        while !draft.chain(is_goal, self.budget)? {
            let mut trials =
                (0..levels).map(|inner| self.trial(draft, inner)).filter_map(Result::transpose);
            let Some((entries, result)) = trials.next().transpose()? else { return Ok(false) };
            let is_done = is_goal(&result);
            draft.entries.extend(entries);
            draft.add(Entry(result, None));
            if is_done {
                break;
            }
        }
        Ok(true)
    }

    /// The shortest of the nearest suppositions that fail, with what follows from that.
    fn trial(&self, draft: &Draft, levels: u8) -> Result<Option<(Vec<Entry>, Step)>, GaveUp> {
        let distance = |step: &Step| step.cell.distance(self.centre);
        let mut suppositions = self.suppositions(&draft.position);
        suppositions.sort_by_key(|(step, _)| {
            if step.conclusion == Conclusion::Start { 0 } else { distance(step) }
        });
        for near in suppositions.chunk_by(|a, b| distance(&a.0) == distance(&b.0)) {
            let mut failed = Vec::new();
            for (supposed, opposite) in near {
                let mut inner = Draft {
                    position: draft.position.clone(),
                    entries: Vec::new(),
                    depth: draft.depth + 1,
                };
                inner.add(Entry(supposed.clone(), None));
                if self.argue(&mut inner, &|_| false, levels)? {
                    failed.push((
                        trimmed(&draft.position, inner.entries),
                        Step::new(supposed.cell, Deduction::Trial, *opposite),
                    ));
                }
            }
            if let Some(shortest) = failed.into_iter().min_by_key(|(entries, _)| entries.len()) {
                return Ok(Some(shortest));
            }
        }
        Ok(None)
    }

    /// Each with its opposite.
    fn suppositions(&self, position: &Position) -> Vec<(Step, Conclusion)> {
        let edge = |pair: &[WideCell]| Edges::among(WideBitboard::from_iter(pair.iter().copied()));
        let taken =
            self.solution.windows(2).fold(Edges::default(), |all, pair| all.with(edge(pair)));
        let of_way = |(a, b): (WideCell, WideCell)| {
            let (near, far) =
                if a.distance(self.centre) < b.distance(self.centre) { (a, b) } else { (b, a) };
            let (with, without) = (Conclusion::Line(far), Conclusion::NoLine(far));
            if taken.within(edge(&[a, b])).is_empty() {
                (near, with, without)
            } else {
                (near, without, with)
            }
        };
        let starts = if position.ends()[0].is_none() {
            position.places()[0] - self.solution[0]
        } else {
            WideBitboard::EMPTY
        };
        let starts = starts.cells().map(|cell| (cell, Conclusion::Start, Conclusion::NoStart));
        let all = starts.chain(position.ways.without(position.lines).pairs().map(of_way));
        all.map(|(cell, supposed, opposite)| {
            (Step::new(cell, Deduction::Suppose, supposed), opposite)
        })
        .collect()
    }
}

/// `entry` as its rule gives it in this `position`, if it does.
fn checked(position: &Position, entry @ Entry(step, rule): &Entry) -> Option<Entry> {
    let Some(apply) = rule else { return Some(entry.clone()) };
    let is_same = |new: &Step| {
        new.conclusion == step.conclusion && discriminant(&new.rule) == discriminant(&step.rule)
    };
    apply(position, step.cell)
        .into_iter()
        .find(is_same)
        .map(|new| Entry(Step { depth: step.depth, ..new }, *rule))
}

/// Drops each step and each trial, from the last but one back, if those after it hold without it.
fn trimmed(start: &Position, mut entries: Vec<Entry>) -> Vec<Entry> {
    let mut index = entries.len() - 1;
    while let Some(last) = index.checked_sub(1) {
        let Step { rule, conclusion, depth, .. } = &entries[last].0;
        let opens =
            |Entry(step, _): &Entry| step.rule == Deduction::Suppose && step.depth == depth + 1;
        let first = if *rule == Deduction::Trial {
            entries[..last].iter().rposition(opens).unwrap_or(0)
        } else {
            last
        };
        index = last;
        if *rule != Deduction::Suppose
            && *conclusion != Conclusion::Contradiction
            && let Some(rest) = replayed(start, &entries[..first], &entries[last + 1..])
        {
            entries.splice(first.., rest);
            index = first;
        }
    }
    entries
}

/// The steps of the `rest` as their rules give them after those that are `trusted`, if they all do.
fn replayed(start: &Position, trusted: &[Entry], rest: &[Entry]) -> Option<Vec<Entry>> {
    let (mut position, mut outer, mut kept) = (start.clone(), Vec::new(), Vec::new());
    for (index, entry) in trusted.iter().chain(rest).enumerate() {
        match entry.0.rule {
            Deduction::Suppose => outer.push(position.clone()),
            Deduction::Trial => position = outer.pop()?,
            _ => {}
        }
        if index >= trusted.len() {
            kept.push(checked(&position, entry)?);
        }
        position.add(&entry.0);
    }
    Some(kept)
}
