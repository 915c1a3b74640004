//! What a program has printed, out of a paste of its whole console.
//!
//! Only what a console is known to add is passed over. Any other text is the program's.

/// How the lines begin that wait for a key, in small letters. A program may show one itself, by `pause`.
const PAUSES: [&str; 4] =
    ["press any key", "press enter to continue", "请按任意键继续", "按任意键关闭"];

/// How the lines begin that editors add once the program has ended.
const CLOSINGS: [&str; 7] = [
    "Process exited",
    "Process returned",
    "Process finished with exit code",
    "进程已结束",
    "To automatically close the console",
    "要在调试停止时自动关闭控制台",
    "[Done] exited",
];

/// What a Unix shell says of a program that has crashed.
const SIGNALS: [&str; 6] =
    ["segmentation fault", "aborted", "bus error", "floating point exception", "段错误", "已放弃"];

/// The start and another part of a line, in small letters, with which a console says that it cannot start a program.
/// A program that cannot open a file has the same words, but not at the start.
const REFUSALS: [(&str, &str); 13] = [
    ("", "is not recognized as"),
    ("", "不是内部或外部命令"),
    ("", "项识别为 cmdlet"),
    ("", "operator is reserved for future use"),
    ("", "运算符是为将来使用而保留的"),
    ("", "command not found"),
    ("", ": can't open file"),
    ("the system cannot find", ""),
    ("系统找不到指定的", ""),
    ("error: could not find or load main class", ""),
    ("bash: ", ""),
    ("zsh: no such file", ""),
    ("zsh: permission denied", ""),
];

/// What comes before an exit status in them.
const STATUSES: [&str; 6] =
    ["return value ", "Process returned ", "exit code ", "with code ", "code=", "代码为 "];

pub(super) struct Paste {
    pub(super) printed: String,
    /// Whether there was anything around it but the input.
    pub(super) has_console: bool,
    pub(super) has_echo: bool,
    /// What a closing line says of a signal, or of an exit status that is not 0.
    pub(super) crash: Option<String>,
}

impl Paste {
    /// `input` is what the program was given, with `first_case` lines in its first case.
    pub(super) fn new(text: &str, input: &str, first_case: usize) -> Self {
        let text = text.replace('\u{FEFF}', "").replace(['\u{A0}', '\u{202F}', '\u{2007}'], " ");
        let all = unglued(Vec::from_iter(text.lines().map(str::trim_end)));
        let (command, run) = last_run(&all);
        // Whatever follows the end of the program is the console's, which may have wrapped its lines.
        let answered = run.iter().rposition(|line| has_answer(line)).map_or(0, |last| last + 1);
        let end = (answered..run.len()).find(|&at| is_closing(run[at]));
        let (mut lines, closing) = run.split_at(end.unwrap_or(run.len()));
        let crash = status(&closing.concat())
            .or(closing.iter().find_map(|line| signal(line)).map(String::from));
        let mut has_console = lines.len() < all.len();
        while let Some((last, before)) = lines.split_last()
            && (last.is_empty()
                || is_pause(last)
                || has_console && last.len() > 8 && last.bytes().all(|it| it == b'-'))
        {
            (has_console, lines) = (has_console || !last.is_empty(), before);
        }
        // One command may compile the program and run it.
        if ["g++", "gcc", "clang"].iter().any(|compiler| command.contains(compiler)) {
            let unanswered = &lines[..lines.iter().take_while(|line| !has_answer(line)).count()];
            lines = &lines
                [unanswered.iter().rposition(|line| is_warning(line)).map_or(0, |last| last + 1)..];
        }
        // Input that comes from a file or a pipe is not echoed.
        let typed = (!command.contains(['<', '|']))
            .then(|| without_echo(lines, input, first_case))
            .flatten();
        let (has_echo, lines) = (typed.is_some(), typed.as_deref().unwrap_or(lines));
        let lines = lines.iter().skip_while(|line| line.is_empty() && (has_console || has_echo));
        Self {
            printed: lines.flat_map(|&line| [line, "\n"]).collect(),
            has_console,
            has_echo,
            crash,
        }
    }

    /// Whether there is no answer, but the console's word that it could not start the program.
    pub(super) fn has_not_started(&self) -> bool {
        let text = self.printed.to_lowercase();
        let is_refusal = |line: &str| {
            REFUSALS.iter().any(|(start, part)| line.starts_with(start) && line.contains(part))
        };
        let lines = || text.lines().map(|line| line.trim_matches([' ', '-']));
        lines().any(is_refusal) && !lines().any(is_answer)
    }
}

/// A last answer with no line ending has the console's next words on its line.
fn unglued(mut lines: Vec<&str>) -> Vec<&str> {
    let prompt =
        lines.iter().copied().find(|line| command_of(line).is_some_and(|it| !it.is_empty()));
    let answer_in = |line: &str| {
        let rest = line.strip_prefix("YES").or(line.strip_prefix("NO"))?;
        // The user's name may begin as an answer does.
        let is_prompt =
            command_of(rest) == Some("") && prompt.is_none_or(|it| it.get(..3) != line.get(..3));
        (is_prompt || is_closing(rest) || is_pause(rest)).then_some(line.len() - rest.len())
    };
    if let Some((index, length)) =
        lines.iter().enumerate().find_map(|(index, line)| Some((index, answer_in(line)?)))
    {
        let (answer, rest) = lines[index].split_at(length);
        lines.splice(index..=index, [answer, rest]);
    }
    lines
}

/// The last command that is followed by an answer, or else the last of all; and the lines up to the next prompt.
fn last_run<'a, 'b>(lines: &'b [&'a str]) -> (&'a str, &'b [&'a str]) {
    let commands = [""].into_iter().chain(lines.iter().filter_map(|line| command_of(line)));
    let runs = Vec::from_iter(commands.zip(lines.split(|line| command_of(line).is_some())));
    let answered = runs.iter().rfind(|(_, lines)| lines.iter().any(|line| has_answer(line)));
    *answered.or(runs.iter().rfind(|(command, _)| !command.is_empty())).unwrap_or(&runs[0])
}

/// Whether `line` has an answer among other text. A sentence such as "C has no label" has none.
fn has_answer(line: &str) -> bool {
    let mut words = line.split(|it: char| !it.is_ascii_alphabetic()).filter(|it| !it.is_empty());
    words.clone().next_back().is_some_and(is_answer)
        || words.any(|word| ["YES", "NO", "Yes", "yes"].contains(&word))
}

fn is_answer(word: &str) -> bool {
    word.eq_ignore_ascii_case("YES") || word.eq_ignore_ascii_case("NO")
}

/// What was typed, if `line` has the prompt of a shell, or is the line with which an editor starts a program.
fn command_of(line: &str) -> Option<&str> {
    // An environment of Python puts its name first.
    let line =
        line.strip_prefix('(').and_then(|rest| rest.split_once(") ")).map_or(line, |parts| parts.1);
    let is_path = |text: &str| text.get(1..3) == Some(":\\") || text.starts_with("\\\\");
    let first = line.split(' ').next()?;
    let command = if is_path(line) && line.contains('>') || line.starts_with("PS ") {
        line.split_once('>')?.1
    } else if line.starts_with("==") && line.contains(" RESTART: ") || line.starts_with("┌──")
    {
        line
    } else if first.contains('@')
        || first.starts_with("bash-")
        || first.contains(":~")
        || is_macos(line)
    {
        line.split_once(['$', '#', '%', '>']).map_or("", |parts| parts.1)
    } else if first.ends_with('$') || ["%", "❯", "➜", "[Running]", ">>>"].contains(&first) {
        &line[first.len()..]
    } else if (is_path(line.trim_start_matches('"')) || line.starts_with('/'))
        && [".exe", ".py"].iter().any(|end| line.trim_end_matches('"').ends_with(end))
    {
        line
    } else {
        return None;
    };
    Some(command.trim()).filter(|command| !is_answer(command))
}

/// Whether `line` begins as `host:folder user$` does.
fn is_macos(line: &str) -> bool {
    let mut words = line.split(' ');
    words.next().and_then(|it| it.split_once(':')).is_some_and(|(_, folder)| !folder.is_empty())
        && words.next().is_some_and(|user| user.ends_with('$'))
}

fn signal(line: &str) -> Option<&'static str> {
    let line = line.trim_start_matches("zsh: ").to_lowercase();
    SIGNALS.into_iter().find(|name| line.starts_with(name))
}

/// A line of a compiler's warning: its first, or the one that points at the place.
fn is_warning(line: &str) -> bool {
    [": warning: ", ": note: ", " warning generated", " warnings generated"]
        .iter()
        .any(|it| line.contains(it))
        || line.contains('^') && line.chars().all(|symbol| " |^~".contains(symbol))
}

/// A line that waits for a key, or the one that an input method keeps at the foot of an old Windows console.
fn is_pause(line: &str) -> bool {
    PAUSES.iter().any(|start| line.to_lowercase().starts_with(start)) || line.ends_with(" 半:")
}

fn is_closing(line: &str) -> bool {
    let is_timing =
        |name| line.strip_prefix(name).is_some_and(|it| it.trim().starts_with(char::is_numeric));
    signal(line).is_some()
        || ["real", "user", "sys"].into_iter().any(is_timing)
        || CLOSINGS.iter().any(|start| line.starts_with(start))
        || [".exe (process ", ".exe (进程 "].iter().any(|it| line.contains(it))
}

fn status(line: &str) -> Option<String> {
    let (_, rest) = STATUSES.iter().find_map(|label| line.split_once(label))?;
    let status: i64 =
        rest.split(|it: char| it != '-' && !it.is_ascii_digit()).next()?.parse().ok()?;
    (status != 0).then(|| format!("exit status {status}"))
}

/// `lines` without the echo of `input`, if they have one: all of it; or its start, where the program has ended
/// early; or its end, where the console has dropped the rest. All but its last line is the program's own copy.
fn without_echo<'a>(lines: &[&'a str], input: &str, first_case: usize) -> Option<Vec<&'a str>> {
    let (kept, left) = take_out(lines.iter().copied(), input.lines());
    let total = input.lines().count();
    if left == 0 || (2..=total - first_case).contains(&left) {
        return Some(kept);
    }
    let (kept, left) = take_out(lines.iter().rev().copied(), input.lines().rev());
    (total - left > 2).then(|| kept.into_iter().rev().collect())
}

/// `lines` without those of `echo`, in their order; and how many of those were not there.
fn take_out<'a, 'b>(
    lines: impl Iterator<Item = &'a str>,
    echo: impl Iterator<Item = &'b str>,
) -> (Vec<&'a str>, usize) {
    let (mut echo, mut kept) = (echo.peekable(), Vec::new());
    for line in lines {
        // A header may follow what the program has printed on the same line.
        let before = echo.peek().and_then(|next| {
            line.strip_suffix(next).filter(|it| it.is_empty() || next.contains(' '))
        });
        if before.is_some() {
            echo.next();
        }
        kept.extend(before.map_or(Some(line), |before| Some(before).filter(|it| !it.is_empty())));
    }
    (kept, echo.count())
}
