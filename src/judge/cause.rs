//! The table of common mistakes.

use std::fmt;

/// Defines [`Cause`] from the name and the advice of each.
macro_rules! causes {
    ($($(#[$about:meta])* $cause:ident: $name:literal, $advice:literal;)*) => {
        /// A common mistake. It displays as its name in JSON, such as `letter-case`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Cause {
            $($(#[$about])* $cause,)*
        }

        const CAUSES: &[(Cause, &str, &str)] = &[$((Cause::$cause, $name, $advice),)*];
    };
}

causes! {
    /// It prints `Yes`.
    LetterCase: "letter-case",
        "Print `YES` and `NO` in capital letters.";
    /// It prints prompts or debugging text.
    ExtraOutput: "extra-output",
        "Print only `YES` or `NO`: remove the prompts and the debugging text, or send them to standard error.";
    /// It prints nothing.
    NoOutput: "no-output",
        "The program prints nothing. It must read standard input, with no count of cases first, and write standard output: remove any `freopen` or file name.";
    /// It answers one case.
    FirstCaseOnly: "first-case-only",
        "Only the first case is answered: read and answer cases in a loop, until `0 0 0`.";
    /// It answers `0 0 0`.
    AnswersTerminator: "answers-terminator",
        "The last line, `0 0 0`, gets an answer: stop there, and print nothing for it.";
    /// It answers everything and never ends.
    NoExit: "no-exit",
        "The program answers and then never ends: leave the loop and exit at `0 0 0`.";
    /// It is right on each case alone.
    StaleState: "stale-state",
        "Each case is right alone, so something is left over from the one before: reset the answer flag, the counts, the visited cells and the grid for every case.";
    /// It lacks the parity rule.
    NoParity: "no-parity",
        "Add the parity rule: if T minus the Manhattan distance from S to D is odd, print NO without searching.";
    /// It lacks the count of open cells.
    NoCellCount: "no-cell-count",
        "Add the count of cells: if T is at least the number of cells that are not walls, print NO without searching.";
    /// It fails if lines end in a blank.
    TrailingBlanks: "trailing-blanks",
        "The program fails if lines end in a blank: read each row as a word, as with `scanf(\"%s\")` or `cin`, and not by characters.";
    /// It fails if lines end in CRLF.
    Crlf: "crlf",
        "The program fails if lines end in CRLF: read each row as a word, as with `scanf(\"%s\")` or `cin`, and not by characters.";
    /// It fails if there are empty lines between the cases.
    BlankLines: "blank-lines",
        "The program fails on an empty line between cases: read words, as with `sys.stdin.read().split()`, and not lines.";
    /// It goes on searching after it has found a path.
    SearchesOn: "searches-on",
        "Stop at the first path: once the answer is YES, return from every level of the search.";
    /// It reads or writes outside an array.
    OutOfBounds: "out-of-bounds",
        "The program goes outside an array: check all four edges before you look at a cell, and leave room for the end of each string.";
    /// A function ends without returning its value.
    MissingReturn: "missing-return",
        "A function ends without returning a value: add the `return`, or make the function `void`.";
    /// Nothing has been pasted.
    EmptyPaste: "empty-paste",
        "Nothing has been pasted: run the program on the input, and paste what it prints. If it prints nothing, remove any `freopen`.";
    /// The text is the input, with no answer.
    InputOnly: "input-only",
        "This is the input, with no answer: give it to the program, and paste what that prints.";
    /// The text has only the first answers, or only the last.
    CutShort: "cut-short",
        "Some answers are missing: the program ended or was stopped early, or a console did not keep them all.";
    /// It takes any path of up to T steps.
    AtMost: "at-most",
        "The program seems to take any path of up to T steps, as if one could wait or go to and fro: answer YES only on reaching D at step T exactly, with no cell entered twice.";
    /// It compares T with the shortest path.
    ShortestOnly: "shortest-only",
        "The program seems to compare T with the shortest path, as a breadth-first search does. A longer path counts too: search depth first, and unmark each cell on the way back.";
    /// It may enter the door again.
    DoorTwice: "door-twice",
        "The program seems to walk through D and come back to it: a walk ends on D, so return there even if steps are left.";
    /// It may enter the start again.
    StartTwice: "start-twice",
        "The program seems to enter S again: mark S as visited before the search begins.";
    /// It leaves cells marked when it goes back.
    NotUnmarked: "not-unmarked",
        "The program seems to leave cells marked when it goes back, so a later path cannot use them: unmark a cell on every way out of the call that marked it.";
    /// It answers for T + 1 or T − 1.
    OffByOne: "off-by-one",
        "The program seems to count one step too many or too few: the time on S is 0, and on D it must be T.";
    /// It mixes up the numbers of rows and of columns.
    RowsAndColumns: "rows-and-columns",
        "The program is right on square boards only, so it seems to mix up N and M: the first number is that of the rows, and the second that of the columns. Check each loop, bound and index.";
    /// Its parity check refutes good cases.
    WrongParity: "wrong-parity",
        "The program's parity check seems to refute good cases: take one remainder of the whole sum, which must not be negative, as in `(sx + sy + dx + dy + T) % 2 != 0`.";
    /// Its count of cells is off by one or two.
    CellCount: "cell-count",
        "The program seems to refute paths that use nearly every cell: T steps need T + 1 cells that are not walls, and S and D count among them.";
    /// Its search always gives the same answer.
    SameAnswer: "same-answer",
        "The search seems always to give the same answer: check that its result reaches the output, that no local variable hides the flag, that D can be entered, and that no check is the wrong way round.";
    /// It reads a variable that was never set.
    UnsetVariable: "unset-variable",
        "The program reads a variable that was never set: give each local variable and array a value before it is used, for every case.";
}

impl Cause {
    /// Every cause. Later releases may add to them.
    pub fn all() -> impl Iterator<Item = Self> {
        CAUSES.iter().map(|&(cause, ..)| cause)
    }

    /// What is wrong and what to change, for people.
    pub const fn advice(self) -> &'static str {
        CAUSES[self as usize].2
    }

    /// Whether the fault is in reading or printing, so that no maze explains it.
    pub const fn is_about_text(self) -> bool {
        matches!(
            self,
            Self::LetterCase
                | Self::ExtraOutput
                | Self::NoOutput
                | Self::FirstCaseOnly
                | Self::AnswersTerminator
                | Self::NoExit
                | Self::TrailingBlanks
                | Self::Crlf
                | Self::BlankLines
                | Self::EmptyPaste
                | Self::InputOnly
                | Self::CutShort
        )
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(CAUSES[*self as usize].1)
    }
}
