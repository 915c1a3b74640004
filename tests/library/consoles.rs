//! A paste of a whole console is judged by what the program printed.

use tempter::judge::{self, Cause, Finding, Verdict};

/// What stands before and after the output. `INPUT` is the echo of the input.
const CONSOLES: [(&str, &str); 20] = [
    (
        "Microsoft Windows [Version 10.0.19045.4046]\n(c) Microsoft Corporation. All rights reserved.\n\nC:\\Users\\me>a.exe < test.in\n",
        "\nC:\\Users\\me>",
    ),
    (
        "Microsoft Windows [版本 6.1.7601]\n版权所有 (c) 2009。\n\nD:\\作业>g++ a.cpp\na.cpp:3: warning: no return\n\nD:\\作业>a\nINPUT",
        "请按任意键继续. . .\n\nD:\\作业>",
    ),
    (
        "Windows PowerShell\nCopyright (C) Microsoft Corporation.\n\nPS C:\\Users\\me> Get-Content test.in | .\\a.exe\n",
        "PS C:\\Users\\me> ",
    ),
    ("Last login: Mon on ttys000\n(base) me@Air ~ % ./a.out < test.in\n", "(base) me@Air ~ % "),
    ("me@box:~/acm$ cat test.in\nINPUTme@box:~/acm$ ./a.out <test.in\n", "me@box:~/acm$ "),
    ("[NORA@box acm]$ ./a.out\nINPUT", "[NORA@box acm]$"),
    ("NORA@box:~$ ./a.out < test.in\n", "NORA@box:~$"),
    ("me@PC MINGW64 ~/acm\n$ ./a.exe < test.in\n", "\nme@PC MINGW64 ~/acm\n$"),
    ("$\u{A0}./a.out < old.in\nNO\n$ ./a.out < test.in\n", ""),
    (
        "INPUT",
        "\n--------------------------------\nProcess exited after 3.2 seconds with return value 0\n请按任意键继续. . .",
    ),
    ("INPUT", "\nProcess returned 0 (0x0)   execution time : 2.1 s\nPress any key to continue.\n"),
    ("C:\\acm\\cmake-build-debug\\a.exe\nINPUT", "\nProcess finished with exit code 0"),
    (
        "",
        "\nC:\\acm\\a.exe (process 42) exited with code 0.\nPress any key to close this window . . .",
    ),
    ("", "Press any key to continue . . ."),
    ("\u{FEFF}", ""),
    ("MacBook-Air:hw me$ ./a.out < test.in\n", "MacBook-Air:hw me$ "),
    ("C:\\Python311\\python.exe C:\\hw\\a.py\nINPUT", "\nProcess finished with exit code 0"),
    ("Python 3.11.4 on win32\n>>> \n====== RESTART: C:\\a.py ======\nINPUT", ">>> "),
    ("┌──(kali㉿kali)-[~]\n└─$ ./a.out < test.in\n", "\n┌──(kali㉿kali)-[~]\n└─$ "),
    ("$ time ./a.out < test.in\n", "\nreal\t0m0.004s\nuser\t0m0.001s\nsys\t0m0.002s\n$ "),
];

fn judged(pasted: &str) -> Option<(Verdict, Option<Cause>, Option<usize>)> {
    Finding::of_output(&judge::short_test(), pasted)
        .map(|it| (it.verdict(), it.cause(), it.first_wrong()))
}

fn cause(pasted: &str) -> Option<Cause> {
    judged(pasted)?.1
}

#[test]
fn a_console_changes_no_verdict_and_no_cause() {
    let cases = judge::short_test();
    let (input, right) = (judge::input(&cases), judge::answers(&cases));
    let wrong = right.replacen("YES\nYES", "YES\nNO", 1);
    let outputs = [
        right.clone(),
        right.to_lowercase(),
        right.replace('\n', "\n\n"),
        wrong,
        format!("hello\n{right}"),
        format!("{right}done\n"),
        right.replace("YES", "> YES"),
    ];
    let verdicts = outputs.clone().map(|output| judged(&output));
    assert!(verdicts[0].is_none() && verdicts[1..].iter().all(Option::is_some));
    assert!(verdicts[4..].iter().all(|it| it.unwrap().1 == Some(Cause::ExtraOutput)));
    for (before, after) in CONSOLES {
        let before = before.replace("INPUT", &input);
        for (output, verdict) in outputs.iter().zip(verdicts) {
            let pasted = format!("{before}{output}{after}").replace('\n', "\u{A0}\r\n");
            assert_eq!(
                Finding::of_output(&cases, &pasted).map(|it| (
                    it.verdict(),
                    it.cause(),
                    it.first_wrong()
                )),
                verdict,
                "{after}"
            );
        }
    }
    for (before, after) in [CONSOLES[4], CONSOLES[13]] {
        assert_eq!(
            judged(&format!("{}{}{after}", before.replace("INPUT", &input), right.trim_end())),
            None
        );
    }
}

#[test]
fn an_echo_between_the_answers_is_passed_over_and_the_programs_own_copy_is_not() {
    let cases = judge::short_test();
    let typed = |prompt: &str| {
        String::from_iter(
            cases.iter().map(|case| format!("{prompt}{case}\n{}", judge::answers(&[*case]))),
        )
    };
    assert_eq!(judged(&(typed("") + "0 0 0\n")), None);
    assert_eq!(cause(&(typed("N M T: ") + "N M T: 0 0 0\n")), Some(Cause::ExtraOutput));
    assert_eq!(cause(&typed("")), Some(Cause::ExtraOutput));
    assert_eq!(
        cause(&format!("$ ./a.out < test.in\n{}0 0 0\n", typed(""))),
        Some(Cause::ExtraOutput)
    );

    let whole = typed("") + "0 0 0\n";
    let lines = Vec::from_iter(whole.lines());
    assert_eq!(cause(&lines[lines.len() - 300..].join("\n")), Some(Cause::CutShort));
    assert_eq!(cause(&lines[..6].join("\n")), Some(Cause::FirstCaseOnly));
}

#[test]
fn each_kind_of_short_paste_has_its_own_cause() {
    let cases = judge::short_test();
    let (input, right) = (judge::input(&cases), judge::answers(&cases));
    let pastes = [" \n", &input, &right[..100], "C:\\>a.exe < test.in\n\nC:\\>"];
    assert_eq!(
        pastes.map(cause),
        [Cause::EmptyPaste, Cause::InputOnly, Cause::CutShort, Cause::NoOutput].map(Some)
    );
    for (answers, ending) in [
        (0, "Process exited after 5 seconds with return value 3221225725"),
        (20, "Segmentation fault (core dumped)"),
    ] {
        let printed = String::from_iter(right.split_inclusive('\n').take(answers));
        assert_eq!(
            judged(&(printed + ending)).map(|it| (it.0, it.1)),
            Some((Verdict::RuntimeError, None))
        );
    }
    let crashed = right + "\nProcess returned -1073741819 (0xC0000005)   execution time : 1 s\n";
    assert_eq!(judged(&crashed), Some((Verdict::RuntimeError, None, None)));
}

#[test]
fn a_console_that_could_not_start_the_program_is_not_taken_for_its_output() {
    for console in [
        "C:\\>a.exe < test.in\n'a.exe' is not recognized as an internal or external command,\noperable program or batch file.\n\nC:\\>",
        "C:\\>a.exe < test.in\n系统找不到指定的文件。\n\nC:\\>",
        "PS C:\\> a.exe < test.in\nAt line:1 char:7\nThe '<' operator is reserved for future use.\nPS C:\\>",
        "PS C:\\> a.exe\na.exe : 无法将“a.exe”项识别为 cmdlet、函数、脚本文件或可运行程序的名称。\nPS C:\\>",
        "me@pc:~$ ./a.out < test.in\nbash: test.in: No such file or directory\nme@pc:~$",
        "zsh: command not found: a.out",
    ] {
        assert_eq!(cause(console), Some(Cause::NotStarted), "{console}");
    }
    for own in [
        "FileNotFoundError: [Errno 2] No such file or directory: 'in.txt'",
        "java.io.FileNotFoundException: in.txt (系统找不到指定的文件。)",
    ] {
        assert_ne!(cause(own), Some(Cause::NotStarted), "{own}");
    }
    let right = judge::answers(&judge::short_test());
    assert_eq!(cause(&format!("sh: cls: command not found\n{right}")), Some(Cause::ExtraOutput));
}

#[test]
fn older_consoles_wrapped_lines_and_other_commands_are_passed_over() {
    let right = judge::answers(&judge::short_test());
    let (run, rule) = ("C:\\>a.exe < test.in\n", "\n--------------------------------\n");
    let warning = "a.cpp: In function 'int main()':\na.cpp:3:9: warning: unused variable 'k'\n    3 |     int k;\n      |         ^\n";
    for (before, after) in [
        (
            "",
            &*format!("{rule}Process exited with return value 0\nPress any key to continue . . ."),
        ),
        (
            "",
            &format!(
                "{rule}Process exited after 1 seconds with return value 0\n\nPress ANY key to exit..."
            ),
        ),
        (
            "",
            "\nC:\\a.exe (process 7) exited with code 0.\nTo automatically close the conso\nle when debugging stops.",
        ),
        (run, "\nC:\\>dir\n Volume in drive C has no label.\n\nC:\\>"),
        (run, "\n搜狗拼音 半:"),
        (&format!("me@pc:~$ g++ -Wall a.cpp && ./a.out < test.in\n{warning}"), "me@pc:~$"),
    ] {
        assert_eq!(judged(&format!("{before}{right}{after}")), None, "{before}{after}");
        for own in [format!("hello\n{right}"), format!("{right}bye\n")] {
            assert_eq!(
                cause(&format!("{before}{own}{after}")),
                Some(Cause::ExtraOutput),
                "{before}{after}"
            );
        }
    }
    assert_eq!(cause(&format!("{right}Press any key to continue\nbye")), Some(Cause::ExtraOutput));
    let wrapped = "C:\\a.exe (process 7) exited with co\nde -1073741819.";
    assert_eq!(judged(&format!("{right}{wrapped}")), Some((Verdict::RuntimeError, None, None)));
}

#[test]
fn a_run_that_was_stopped_by_hand_is_cut_short_or_never_ends() {
    let right = judge::answers(&judge::short_test());
    let some = String::from_iter(right.split_inclusive('\n').take(40));
    let causes =
        [some, right].map(|printed| cause(&format!("C:\\>a.exe < test.in\n{printed}^C\nC:\\>")));
    assert_eq!(causes, [Some(Cause::CutShort), Some(Cause::NoExit)]);
}
