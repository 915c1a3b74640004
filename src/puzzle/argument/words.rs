//! A step as a sentence.

use std::fmt;

use super::step::{Conclusion, Deduction, Reason, Step};
use crate::board::{CellSet, Counted, PathFault, WideBitboard, WideCell};

/// What entering the cell would do.
impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Breaks(PathFault::OutOfOrder) => f.write_str("take a number out of order"),
            Self::Breaks(PathFault::WrongCell) => f.write_str("not keep to the given numbers"),
            Self::Breaks(PathFault::TooShort) => f.write_str("end the path too early"),
            Self::Breaks(_) => f.write_str("use the last step without finishing"),
            Self::CutsOff(cell) => write!(f, "cut off {cell}"),
            Self::Blocks(cell) => {
                write!(f, "leave no way to {cell} but through a cell that must come later")
            }
            Self::DeadEnd(cell) => write!(f, "leave {cell} a dead end"),
            Self::TwoDeadEnds(first, second) => {
                write!(f, "leave both {first} and {second} as dead ends")
            }
            Self::TooFar(cell) => write!(f, "be too far from {cell}"),
            Self::TooFewCells => f.write_str("leave too few cells for the steps"),
            Self::Chain => f.write_str("fail by a chain of deductions"),
            Self::Trial => f.write_str("fail by a trial"),
        }
    }
}

impl Step {
    /// For a glance, what entering its cell would do.
    pub(in crate::puzzle) fn outcome(&self) -> Option<String> {
        let Deduction::Glance(reason, steps) = self.rule else { return None };
        let (cells, steps) = (Counted(self.marked.len(), "cell"), Counted(steps, "step"));
        Some(match reason {
            Reason::TooFewCells => format!("leave {cells} for {steps}"),
            Reason::TooFar(cell) => format!("be over {steps} from {cell}"),
            reason => reason.to_string(),
        })
    }

    /// What its rule sees.
    fn premise(&self) -> String {
        let Self { cell, conclusion, marked, .. } = *self;
        let (would, others) = (conclusion != Conclusion::Contradiction, list(marked, " and "));
        let (colour, count) =
            (if WideBitboard::DARK.contains(cell) { "dark" } else { "light" }, marked.len());
        let line = match conclusion {
            Conclusion::NoLine(other) => format!("A line from {cell} to {other} would"),
            _ => format!("The lines at {cell}"),
        };
        match self.rule {
            Deduction::Glance(..) if conclusion == Conclusion::NoStart => {
                format!("Starting on {cell} would {}", self.outcome().unwrap_or_default())
            }
            Deduction::Glance(..) => {
                format!("Entering {cell} now would {}", self.outcome().unwrap_or_default())
            }
            Deduction::TwoWays => {
                format!("The path must pass through {cell}, which has just two ways")
            }
            Deduction::OneWay => format!("The path needs {cell}, which has just one way"),
            Deduction::DeadEnd if would => format!("{cell} is a dead end"),
            Deduction::DeadEnd => format!("The path needs {cell}, which has too few ways"),
            Deduction::Full if would => format!("{cell} has all its lines"),
            Deduction::Full => format!("{cell} has too many lines"),
            Deduction::Loop => format!("{line} close a loop"),
            Deduction::WrongLength(left) => format!(
                "{line} join the two ends in {}, and not {left}",
                Counted(count - 1, "step")
            ),
            Deduction::CutOff => format!("The path needs {cell}, which is cut off from {others}"),
            Deduction::OutOfOrder => {
                format!("{line} join {others}, though another number comes between them")
            }
            Deduction::Astray => format!(
                "{line} lead from a number to cells that reach neither the one before nor the next"
            ),
            Deduction::Blocked => {
                format!("No way is left from {others} to {cell}, which comes next")
            }
            Deduction::WrongColour(steps) => {
                let colours = if steps % 2 == 0 { "different colours" } else { "the same colour" };
                format!(
                    "{cell} must be {} after {others}, but on a chessboard they have {colours}",
                    Counted(steps, "step")
                )
            }
            Deduction::TooFar(steps) => {
                format!(
                    "{cell} must be {} after {others}, but it is further than that by any free way",
                    Counted(steps, "step")
                )
            }
            Deduction::TooFewCells(wanted) => {
                format!("The path needs {wanted} cells, and there are {count}")
            }
            Deduction::FewOfColour(wanted) => {
                format!("The path needs {wanted} of the {colour} cells, and can use {count}")
            }
            Deduction::FullOfColour(wanted) => {
                format!("The path has room for {wanted} of the {colour} cells, and needs {count}")
            }
            Deduction::OnlyCell if !would => format!(
                "Counting the steps from {cell}, no cell is left for the path to end or start on"
            ),
            Deduction::OnlyCell if marked.is_empty() => "No other cell is left".into(),
            Deduction::OnlyCell => {
                format!("Counting the steps from {others}, no other cell is left")
            }
            Deduction::OnlyNumber if would => {
                format!("Counting steps from the numbers, just one fits {cell}")
            }
            Deduction::OnlyNumber => {
                format!(
                    "The path needs {cell}, but no walk gets there and on to what follows in the right steps"
                )
            }
            Deduction::AlongLine => {
                format!("A line joins {cell} to {others}, and only one number next to that fits")
            }
            Deduction::Successive => "Two neighbours have successive numbers".into(),
            Deduction::OutOfStep(ref own, _) if own.is_empty() => {
                format!("No walk gets to {cell} and on to what follows in the right steps")
            }
            Deduction::OutOfStep(ref own, ref others) => {
                format!(
                    "{cell} can only be {}, and its neighbour only {}, with none of them successive",
                    list(own, " or "),
                    list(others, " or ")
                )
            }
            Deduction::Suppose => "Suppose".into(),
            Deduction::Trial => "What was supposed has failed".into(),
        }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (premise, cell): (_, WideCell) = (self.premise(), self.cell);
        let fact = match self.conclusion {
            Conclusion::Contradiction => return write!(f, "{premise}: a contradiction."),
            Conclusion::NoLine(_) if premise.starts_with("A line from") => {
                return write!(f, "{premise}, so it is barred.");
            }
            Conclusion::Line(other) => format!("a line joins {cell} and {other}"),
            Conclusion::NoLine(other) => format!("no line joins {cell} and {other}"),
            Conclusion::Needed => format!("the path needs {cell}"),
            Conclusion::Start => format!("the path starts on {cell}"),
            Conclusion::NoStart => format!("the path does not start on {cell}"),
            Conclusion::End => format!("the path ends on {cell}"),
            Conclusion::Number(number) => format!("{cell} is number {number}"),
        };
        write!(
            f,
            "{premise}{} {fact}.",
            if self.rule == Deduction::Suppose { " that" } else { ", so" }
        )
    }
}

/// The `items` with commas, and a `word` before the last.
fn list(items: impl IntoIterator<Item: fmt::Display>, word: &str) -> String {
    let mut items = Vec::from_iter(items.into_iter().map(|item| item.to_string()));
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { [&items.join(", "), word, &last].concat() }
}
