//! The `tempter` command.

mod commands;
mod failure;
mod input;
mod progress;
mod stream;

use std::io::{self, Write};
use std::num::NonZero;
use std::sync::OnceLock;

use clap::{CommandFactory, Parser};
use commands::{count, lengths, paths, solve};
use failure::{Failure, Outcome};
use tempter::Backend;

const EXAMPLE: &str = "\
Example:
  $ printf '3 4 5\\nS.X.\\n..X.\\n...D\\n0 0 0\\n' | tempter
  YES

Exit status: 0 done, 1 a check found a failure, 2 bad input, usage or I/O.";

/// Tempter of the Bone: can you walk from S to D in exactly T steps, entering no cell twice?
///
/// With no command, it runs `solve`.
#[derive(Parser, Debug)]
#[command(version, after_help = EXAMPLE)]
#[command(override_usage = "tempter [OPTIONS] [FILE]...\n       tempter <COMMAND> [OPTIONS]")]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    solve: solve::Args,
    #[command(flatten)]
    engine: Engine,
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
    /// Print completions for a shell
    Completions {
        /// The shell that will load them
        shell: clap_complete::Shell,
    },
}

/// What the work runs on.
#[derive(clap::Args, Debug)]
#[command(next_display_order = 100)]
struct Engine {
    /// Use N threads, up to 64 [default: all cores]
    #[arg(long, global = true, value_name = "N")]
    threads: Option<NonZero<usize>>,
    /// Use these instructions: auto, portable, avx2, avx512 or neon
    #[arg(long, global = true, value_name = "NAME", default_value = "auto")]
    backend: Backend,
}

impl Engine {
    /// Each thread has buffers, so more than this would break the promise of 32 MB.
    const MOST_THREADS: usize = 64;

    fn threads(&self) -> usize {
        static CORES: OnceLock<usize> = OnceLock::new();
        let cores =
            || *CORES.get_or_init(|| std::thread::available_parallelism().map_or(1, NonZero::get));
        self.threads.map_or_else(cores, NonZero::get).min(Self::MOST_THREADS)
    }

    fn pool(&self, threads: usize) -> Outcome<rayon::ThreadPool> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
        pool.map_err(|error| {
            Failure::new(format!("cannot start threads: {error}; try --threads 1"))
        })
    }
}

fn main() {
    if let Err(failure) = run(&Cli::parse()) {
        failure.exit();
    }
}

fn run(Cli { command, solve, engine }: &Cli) -> Outcome {
    let Some(command) = command else { return solve::run(solve, engine) };
    if *solve != solve::Args::default() {
        return Err(Failure::new("a command's files and options go after its name"));
    }
    match command {
        Command::Solve(args) => solve::run(args, engine),
        Command::Lengths(args) => lengths::run(args, engine),
        Command::Count(args) => count::run(args, engine),
        Command::Paths(args) => paths::run(args, engine),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(*shell, &mut Cli::command(), "tempter", &mut script);
            Ok(io::stdout().write_all(&script)?)
        }
    }
}
