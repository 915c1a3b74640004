//! One step of an argument.

use crate::board::{PathFault, WideBitboard, WideCell};

/// One deduction, from the puzzle, the cells played and the steps before it. It displays as a sentence, whose wording
/// may change, and is stored as an object.
///
/// A *way* is a side of a cell that the path could still cross, and a *line* is one that it must. The *ends* are those
/// of what is left to draw, so the last cell played is one. Cells are *numbered* from 1 along the path, as in Numbrix.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The cell to look at.
    pub cell: WideCell,
    /// What is seen there.
    pub rule: Deduction,
    /// What follows.
    pub conclusion: Conclusion,
    /// Any other cells that the rule speaks of.
    pub marked: WideBitboard,
    /// The suppositions that it stands under. What it shows is forgotten once those have failed.
    pub depth: u8,
}

/// What a [`Step`] shows about its cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Conclusion {
    /// A line joins it to this neighbour.
    Line(WideCell),
    /// None does.
    NoLine(WideCell),
    /// The path visits it.
    Needed,
    /// The path starts on it.
    Start,
    /// The path does not.
    NoStart,
    /// The path ends on it.
    End,
    /// It has this number.
    Number(u32),
    /// No path is possible.
    Contradiction,
}

/// The rule of a [`Step`]. A rule that bars a line gives a contradiction if the line is there already.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Deduction {
    /// Entering the cell next fails at a glance. Where the reason is about steps, so many would be left for it.
    Glance(Reason, u32),
    /// A needed cell that cannot be an end takes both of its two ways.
    TwoWays,
    /// A needed cell takes its only way; and it is an end.
    OneWay,
    /// A cell with too few ways to pass is on no path, unless it is an end.
    DeadEnd,
    /// A cell with two lines, or an end with one, takes no more.
    Full,
    /// The marked cells would be a loop.
    Loop,
    /// The marked cells would join the two ends, and not in the steps that are left.
    WrongLength(u32),
    /// No way leads to a needed cell from the marked one, unless through an end.
    CutOff,
    /// The two marked checkpoints would be joined, though another comes between them.
    OutOfOrder,
    /// The way leads from a checkpoint into the marked cells, which lead to neither the one before nor the one after.
    Astray,
    /// No way leads from the marked checkpoint to the cell, which is the next, unless over the lines of another.
    Blocked,
    /// The cell is so many steps after the marked one, but their colours do not allow that.
    WrongColour(u32),
    /// The cell is so many steps after the marked one, but no way over cells with no number takes so many.
    TooFar(u32),
    /// Only the marked cells are left, and the path needs so many.
    TooFewCells(u32),
    /// Of the cell's colour only the marked ones can be used, and the path needs so many.
    FewOfColour(u32),
    /// Of the cell's colour the marked ones are needed, and the path has room for just so many.
    FullOfColour(u32),
    /// By the steps to the numbers on each side, which are marked, only this cell can have the number.
    OnlyCell,
    /// By the steps to the numbers, this needed cell can have no other.
    OnlyNumber,
    /// A line joins the cell to the marked number, and it can have only one of the two next to that.
    AlongLine,
    /// The two neighbours have successive numbers.
    Successive,
    /// These are the numbers that the cell can have, and those that its neighbour can, and no two are successive.
    OutOfStep(Vec<u32>, Vec<u32>),
    /// The conclusion is only supposed.
    Suppose,
    /// Its opposite has been supposed, and has led to a contradiction.
    Trial,
}

/// Why a cell is not the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// Entering it breaks a rule, or ends the path too soon.
    Breaks(PathFault),
    /// No way would be left to this cell, which the path needs.
    CutsOff(WideCell),
    /// Every way to this cell, which the path needs, would pass the door or a checkpoint that must come later.
    Blocks(WideCell),
    /// This cell, which the path needs, would have a way in and none out.
    DeadEnd(WideCell),
    /// Both of these would, and the path can end on only one.
    TwoDeadEnds(WideCell, WideCell),
    /// This cell could no longer be reached on its step.
    TooFar(WideCell),
    /// Fewer cells could be used than there are steps left.
    TooFewCells,
    /// A chain of deductions rules it out.
    Chain,
    /// It takes a trial to rule it out.
    Trial,
}

impl Step {
    pub(super) fn new(cell: WideCell, rule: Deduction, conclusion: Conclusion) -> Self {
        Self { cell, rule, conclusion, marked: WideBitboard::EMPTY, depth: 0 }
    }

    pub(super) fn marking(self, marked: impl Into<WideBitboard>) -> Self {
        Self { marked: marked.into(), ..self }
    }
}
