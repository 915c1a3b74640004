//! The `tempter` command.

mod blocking;
mod cases;
mod commands;
mod failure;
mod input;
mod interrupt;
mod limits;
mod machine;
mod new_file;
mod package;
mod picture_file;
mod progress;
mod recipe;
mod records;
mod selftest;
mod show;
mod stats;
mod stream;
mod stress;
mod test_set;
mod usage;
mod values;

use std::io::Write;
use std::process::ExitCode;

use clap::{CommandFactory, Parser};
use commands::{count, explain, generate, lengths, paths, solve, validate};
use failure::{Failure, Outcome};
use machine::Machine;

const EXAMPLE: &str = "\
Example:
  $ printf '3 4 5\\nS.X.\\n..X.\\n...D\\n0 0 0\\n' | tempter
  YES

Exit status: 0 done, 1 a check found a failure, 2 bad input, usage or I/O, 3 a case is UNKNOWN.";

/// Tempter of the Bone: can you walk from S to D in exactly T steps, entering no cell twice?
///
/// With no command, it runs `solve`.
#[derive(Parser, Debug)]
#[command(name = "tempter", version, after_help = EXAMPLE)]
#[command(override_usage = "tempter [OPTIONS] [FILE]...\n       tempter <COMMAND> [OPTIONS]")]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    solve: solve::Args,
    #[command(flatten)]
    machine: Machine,
}

#[derive(clap::Subcommand, Debug)]
enum Command {
    /// Print YES or NO for each case, as the judge expects
    #[command(after_help = EXAMPLE)]
    Solve(solve::Args),
    /// Print every T that works for each maze, or `-`
    Lengths(lengths::Args),
    /// Print the number of paths of each case
    Count(count::Args),
    /// Print each path of each case, then an empty line
    Paths(paths::Args),
    /// Draw each case, with its path or the reason that there is none
    Explain(explain::Args),
    /// Solve and make Zip, Numbrix and other path puzzles
    #[command(subcommand)]
    Puzzle(commands::puzzle::Command),
    /// Write random cases
    Gen(generate::Args),
    /// Check that input has exactly the statement's format and limits
    Validate(validate::Args),
    /// Judge an output file
    Check(commands::check::Args),
    /// Run a solution as the judge would, shrink any failure and name its cause
    Stress(commands::stress::Args),
    /// Check the solver on this CPU against plain listing of paths
    Selftest(commands::selftest::Args),
    /// Print completions for a shell
    Completions {
        /// The shell that will load them
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
}

fn main() -> ExitCode {
    #[cfg(unix)]
    if let Some(status) = stress::serve_as_keeper() {
        return status;
    }
    match usage::parse::<Cli>().and_then(|cli| run(&cli)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report().exit_code(),
    }
}

fn run(Cli { command, solve, machine }: &Cli) -> Outcome {
    let Some(command) = command else {
        usage::refuse_misspelt_command::<Cli>(&solve.files.paths()[0])?;
        return solve::run(solve, machine);
    };
    if *solve != solve::Args::default() {
        return Err(Failure::new("a command's files and options go after its name"));
    }
    match command {
        Command::Solve(args) => solve::run(args, machine),
        Command::Lengths(args) => lengths::run(args, machine),
        Command::Count(args) => count::run(args, machine),
        Command::Paths(args) => paths::run(args, machine),
        Command::Explain(args) => explain::run(args, machine),
        Command::Puzzle(command) => commands::puzzle::run(command, machine),
        Command::Gen(args) => generate::run(args, machine),
        Command::Validate(args) => validate::run(args),
        Command::Check(args) => commands::check::run(args, machine),
        Command::Stress(args) => commands::stress::run(args, machine),
        Command::Selftest(args) => commands::selftest::run(args, machine),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(*shell, &mut Cli::command(), "tempter", &mut script);
            Ok(show::stdout().write_all(&script)?)
        }
    }
}
