//! Python.

use super::build_folder::{BuildFolder, Unbuilt, words};
use crate::stress::launch::Launch;

const FILE: &str = "solution.py";

const PYTHONS: [&str; 3] =
    if cfg!(windows) { ["py", "python", "python3"] } else { ["python3", "python", "py"] };

/// Prints the path of the interpreter, and checks the syntax. Python 2 fails before it prints, and so does the stub
/// that Windows has in place of Python.
const CHECK: &str = "import sys; sys.stdout.buffer.write(sys.executable.encode()); sys.tracebacklimit = 0; \
                     compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";

/// The program runs with the interpreter that has checked it, and with no launcher in between.
pub fn check(build: &mut BuildFolder) -> Result<Launch, Unbuilt> {
    build.copy_as(FILE)?;
    for python in PYTHONS {
        let Some(said) = build.run(&words([python, "-I", "-c", CHECK, FILE]))? else {
            continue;
        };
        if !std::path::Path::new(&said.output).is_absolute() {
            continue;
        } else if !said.has_succeeded {
            return Err(build.refusal(&python.into(), &said.errors));
        }
        return Ok(build.launch(words([&said.output, FILE])));
    }
    Err(build.lacks(&PYTHONS).into())
}
