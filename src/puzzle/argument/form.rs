//! A step as an object, which is the same in every language.

use serde::{Serialize, Serializer};
use serde_json::json;

use super::step::{Conclusion, Deduction, Reason, Step};
use crate::board::PathFault;

impl Deduction {
    /// Its name when it is stored, and any count that comes with it.
    fn name(&self) -> (&'static str, Option<u32>) {
        match *self {
            Self::Glance(Reason::Breaks(PathFault::OutOfOrder), _) => ("takesOutOfOrder", None),
            Self::Glance(Reason::Breaks(PathFault::WrongCell), _) => ("missesNumber", None),
            Self::Glance(Reason::Breaks(PathFault::TooShort), _) => ("endsEarly", None),
            Self::Glance(Reason::CutsOff(_), _) => ("cutsOff", None),
            Self::Glance(Reason::Blocks(_), _) => ("blocks", None),
            Self::Glance(Reason::DeadEnd(_), _) => ("leavesDeadEnd", None),
            Self::Glance(Reason::TwoDeadEnds(..), _) => ("leavesTwoDeadEnds", None),
            Self::Glance(Reason::TooFar(_), steps) => ("leavesTooFar", Some(steps)),
            Self::Glance(Reason::TooFewCells, steps) => ("leavesTooFew", Some(steps)),
            Self::Glance(..) => ("endsUnfinished", None),
            Self::TwoWays => ("twoWays", None),
            Self::OneWay => ("oneWay", None),
            Self::DeadEnd => ("deadEnd", None),
            Self::Full => ("full", None),
            Self::Loop => ("loop", None),
            Self::WrongLength(steps) => ("wrongLength", Some(steps)),
            Self::CutOff => ("cutOff", None),
            Self::OutOfOrder => ("outOfOrder", None),
            Self::Astray => ("astray", None),
            Self::Blocked => ("blocked", None),
            Self::WrongColour(steps) => ("wrongColour", Some(steps)),
            Self::TooFar(steps) => ("tooFar", Some(steps)),
            Self::TooFewCells(cells) => ("tooFewCells", Some(cells)),
            Self::FewOfColour(cells) => ("fewOfColour", Some(cells)),
            Self::FullOfColour(cells) => ("fullOfColour", Some(cells)),
            Self::OnlyCell => ("onlyCell", None),
            Self::OnlyNumber => ("onlyNumber", None),
            Self::AlongLine => ("alongLine", None),
            Self::Successive => ("successive", None),
            Self::OutOfStep(..) => ("outOfStep", None),
            Self::Suppose => ("suppose", None),
            Self::Trial => ("trial", None),
        }
    }
}

/// `docs/puzzles.md` has the fields.
impl Serialize for Step {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (shows, other, number) = match self.conclusion {
            Conclusion::Line(other) => ("line", Some(other), None),
            Conclusion::NoLine(other) => ("noLine", Some(other), None),
            Conclusion::Needed => ("needed", None, None),
            Conclusion::Start => ("start", None, None),
            Conclusion::NoStart => ("noStart", None, None),
            Conclusion::End => ("end", None, None),
            Conclusion::Number(number) => ("number", None, Some(number)),
            Conclusion::Contradiction => ("contradiction", None, None),
        };
        let (rule, count) = self.rule.name();
        let candidates = if let Deduction::OutOfStep(own, others) = &self.rule {
            Some([own, others])
        } else {
            None
        };
        json!({
            "cell": self.cell,
            "rule": rule,
            "shows": shows,
            "line": other.map(|other| [self.cell, other]),
            "number": number,
            "marked": Vec::from_iter(self.marked),
            "count": count,
            "candidates": candidates,
            "depth": self.depth,
            "text": self.to_string(),
        })
        .serialize(serializer)
    }
}
