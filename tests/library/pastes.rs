//! An output gets a judge's verdict, and a pasted console gets none that its other lines could change.

use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::sample::Index;
use tempter::judge::{self, Cause, Doubt, Finding, Paste, Verdict};

use crate::seeded;

static CASES: LazyLock<Vec<tempter::Case>> = LazyLock::new(judge::short_test);

fn right() -> String {
    judge::answers(&CASES)
}

fn pasted(text: &str) -> Paste {
    Paste::judge(&CASES, text)
}

#[track_caller]
fn doubt(text: &str) -> Doubt {
    match pasted(text) {
        Paste::NoVerdict(doubt) => doubt,
        other => panic!("{other:?}"),
    }
}

#[track_caller]
fn failure(text: &str) -> (Verdict, Option<Cause>, Option<usize>) {
    match pasted(text) {
        Paste::Failed(it) => (it.verdict(), it.cause(), it.first_wrong()),
        other => panic!("{other:?}"),
    }
}

fn flipped(answer: &str) -> &'static str {
    if answer == "YES" { "NO" } else { "YES" }
}

#[test]
fn an_output_is_forgiven_no_line() {
    let (cases, right) = (CASES.clone(), right());
    assert!(
        Finding::of_output(&cases, &format!("\u{FEFF}{}", right.replace('\n', " \r\n"))).is_none()
    );
    for line in [">>> debug", "me@pc:~$", "Press any key to continue . . .", "Process exited"] {
        for output in [format!("{line}\n{right}"), format!("{right}{line}\n")] {
            let finding = Finding::of_output(&cases, &output).expect(line);
            assert_eq!(
                (finding.verdict(), finding.cause()),
                (Verdict::WrongAnswer, Some(Cause::ExtraOutput))
            );
            assert!(finding.first_wrong().is_none() && !finding.to_string().contains("Case "));
        }
    }
    let cause = |output: &str| Finding::of_output(&cases, output).unwrap().cause();
    assert_eq!(
        [cause(""), cause(&judge::input(&cases))],
        [Some(Cause::NoOutput), Some(Cause::InputOnly)]
    );
}

#[test]
fn nothing_but_answers_is_judged_as_an_output() {
    let right = right();
    assert!(matches!(
        pasted(&format!("\u{FEFF}{}", right.replace('\n', "\u{A0}\r\n"))),
        Paste::Accepted
    ));
    for gap in [" ", "", "\n\n"] {
        assert_eq!(failure(&right.replace('\n', gap)), (Verdict::Presentation, None, None));
    }
    assert_eq!(
        failure(&right.to_lowercase()),
        (Verdict::WrongAnswer, Some(Cause::LetterCase), Some(0))
    );
    assert_eq!(failure("NO").1, Some(Cause::FirstCaseOnly));
    assert_eq!(failure(&(right + "NO")).1, Some(Cause::AnswersTerminator));
}

#[test]
fn right_answers_among_other_lines_get_no_verdict_and_those_lines_are_quoted() {
    let (right, input) = (right(), judge::input(&CASES));
    for line in [
        ">>> debug",
        "^Z",
        "[Finished in 212ms]",
        "Drücken Sie eine beliebige Taste . . .",
        "\"C:\\Program Files\\Java\\bin\\java.exe\" -javaagent:idea_rt.jar Main",
        "terminate called after throwing an instance of 'std::bad_alloc'",
        "C:\\>a.exe < test.in",
    ] {
        for text in [format!("{line}\n{right}"), format!("{input}{right}\n{line}")] {
            let doubt = doubt(&text);
            assert!(doubt.are_right && doubt.other_lines == [line], "{doubt}");
            assert!(
                doubt.to_string().contains(line) && doubt.has_input == text.starts_with(&input)
            );
        }
    }
    assert!(doubt(&format!("\n{right}")).are_right && doubt(&(input + &right)).are_right);
}

#[test]
fn answers_that_are_too_few_or_too_many_blame_no_maze() {
    let (cases, right) = (CASES.clone(), right());
    let answers = Vec::from_iter(right.lines());
    let wrong = Vec::from_iter(answers.iter().map(|it| flipped(it))).join("\n");
    let twice = [&answers[..9], &answers[8..]].concat().join("\n");
    let glued = cases.iter().zip(&answers).map(|(case, answer)| format!("{case}\n{answer}"));
    for (text, count, cause) in [
        (format!("{wrong}\nme@pc\n{right}"), 2 * cases.len(), None),
        (String::from_iter(glued) + "0 0 0\n", 0, None),
        (format!("{twice}\n$"), cases.len() + 1, None),
        (answers[30..].join("\n"), cases.len() - 30, Some(Cause::CutShort)),
        (answers[..30].join("\n") + "\n^C", 30, Some(Cause::CutShort)),
        (judge::input(&cases), 0, Some(Cause::InputOnly)),
        (" \n".into(), 0, Some(Cause::EmptyPaste)),
    ] {
        let doubt = doubt(&text);
        assert_eq!((doubt.are_right, doubt.answers, doubt.cause), (false, count, cause));
    }
    assert_eq!(failure(&twice), (Verdict::WrongAnswer, None, None));
}

proptest! {
    #![proptest_config(seeded(1000))]

    /// The program answers one case wrongly, or prints a line too many, or is right. The console adds any lines,
    /// may echo the input, and may lose its top.
    #[test]
    fn no_console_gives_a_false_verdict_or_blames_the_wrong_maze(
        (wrong, debugs) in any::<(Option<Index>, bool)>(),
        added in prop::collection::vec((any::<Index>(), r"|\PC{0,30}|(YES|NO|>>>|\$|@|0 0 0)[ -~]{0,5}[!-~]"), 0..5),
        (echoes, lost) in any::<(bool, Option<Index>)>(),
    ) {
        let (cases, right) = (CASES.clone(), right());
        let wrong = wrong.map(|pick| pick.index(cases.len()));
        let mut lines = Vec::new();
        for (index, (case, answer)) in cases.iter().zip(right.lines()).enumerate() {
            lines.extend(case.to_string().lines().filter(|_| echoes).map(String::from));
            lines.push(if wrong == Some(index) { flipped(answer) } else { answer }.into());
        }
        lines.extend(debugs.then(|| ">>> done".into()));
        for (place, line) in &added {
            lines.insert(place.index(lines.len() + 1), line.clone());
        }
        let kept = &lines[lost.map_or(0, |pick| pick.index(lines.len() - 20))..];
        let is_whole = kept.iter().filter(|line| ["YES", "NO"].contains(&&***line)).count() == cases.len();
        match pasted(&kept.join("\r\n")) {
            Paste::Accepted => prop_assert!(wrong.is_none() && !debugs && is_whole),
            // Empty lines among nothing but answers are the program's, as far as anything can tell.
            Paste::Failed(it) if it.verdict() == Verdict::Presentation => {
                prop_assert!(kept.iter().all(|line| line.trim().len() < 4) && wrong.is_none());
            }
            Paste::Failed(it) => prop_assert!(wrong.is_some() && it.first_wrong() == wrong.filter(|_| is_whole)),
            Paste::NoVerdict(doubt) => prop_assert!(doubt.are_right == is_whole && !(is_whole && wrong.is_some())),
        }
    }
}
