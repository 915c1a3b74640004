//! The mistakes that one run shows.

use super::cause::Cause;
use super::format::Layout;
use super::verdict::{Trial, Verdict};

impl Cause {
    pub(super) fn of_layout(layout: &Layout) -> Option<Self> {
        match layout {
            Layout::TrailingBlanks => Some(Self::TrailingBlanks),
            Layout::Crlf => Some(Self::Crlf),
            Layout::BlankLines => Some(Self::BlankLines),
            Layout::Clean | Layout::Own(_) => None,
        }
    }

    /// The mistake that the form of an output points to, whatever its answers are.
    pub(super) fn of_output(trial: &Trial) -> Option<Self> {
        let (output, cases) = (&trial.run.output, trial.expected.lines().count());
        let (words, capitals) =
            (output.split_ascii_whitespace().count(), output.to_ascii_uppercase());
        let are_answers =
            |text: &str| text.split_ascii_whitespace().all(|word| word == "YES" || word == "NO");
        let answers = capitals.matches("YES").count() + capitals.matches("NO").count();
        let goes_on = || output.split_ascii_whitespace().take(cases).eq(trial.expected.lines());
        match trial.verdict {
            Verdict::TimeLimit if words > 0 && goes_on() => Some(Self::NoExit),
            Verdict::OutputLimit if goes_on() => Some(Self::NoExit),
            Verdict::OutputLimit
                if !are_answers(capitals.trim_end_matches(['Y', 'E', 'S', 'N', 'O'])) =>
            {
                Some(Self::ExtraOutput)
            }
            Verdict::WrongAnswer => match words {
                0 => Some(Self::NoOutput),
                _ if !are_answers(&capitals) => (answers >= cases).then_some(Self::ExtraOutput),
                _ if !are_answers(output) => Some(Self::LetterCase),
                1 if cases > 1 => Some(Self::FirstCaseOnly),
                _ => (words == cases + 1).then_some(Self::AnswersTerminator),
            },
            _ => None,
        }
    }

    /// The likeliest reason that some `answers` are not as many as the `right` ones.
    pub(super) fn of_count(answers: &[&str], right: &[&str]) -> Option<Self> {
        match answers.len() {
            count if count == 0 || count == right.len() => None,
            1 if right.starts_with(answers) => Some(Self::FirstCaseOnly),
            _ if right.starts_with(answers) || right.ends_with(answers) => Some(Self::CutShort),
            count => (count == right.len() + 1 && answers.starts_with(right))
                .then_some(Self::AnswersTerminator),
        }
    }

    /// The likeliest mistake, where the program cannot be run again on its `input`.
    pub(super) fn of_only_run(trial: &Trial, input: &[u8]) -> Option<Self> {
        let words = Vec::from_iter(trial.run.output.split_ascii_whitespace());
        if String::from_utf8_lossy(input).split_ascii_whitespace().eq(words.iter().copied()) {
            return Some(Self::InputOnly);
        }
        // A flag that is never reset gives YES from the first YES on.
        let stuck = trial.expected.lines().scan("NO", |flag, answer| {
            *flag = answer.max(flag);
            Some(*flag)
        });
        let is_stuck = trial.verdict == Verdict::WrongAnswer && words.iter().copied().eq(stuck);
        // One answer too many may be that of any case, given twice.
        let shown = Self::of_output(trial).filter(|&cause| cause != Self::AnswersTerminator);
        shown
            .or_else(|| Self::of_count(&words, &Vec::from_iter(trial.expected.lines())))
            .or(is_stuck.then_some(Self::StaleState))
    }
}
