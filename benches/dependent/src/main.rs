//! A crate that depends on tempter. It prints the nanoseconds a case of single calls, the batch call,
//! the C batch call and `find_path`, on one corpus set. `scripts/embed_race.py` builds and compares it.

use std::error::Error;
use std::fs::{self, File};
use std::hint::black_box;
use std::time::Instant;

use tempter::text::Reader;
use tempter::{Case, Engine};

#[repr(C)]
struct TempterCase {
    open: u64,
    start: u8,
    door: u8,
    steps: u32,
}

unsafe extern "C" {
    fn tempter_has_paths(cases: *const TempterCase, count: usize, answers: *mut i8) -> i32;
}

fn main() -> Result<(), Box<dyn Error>> {
    let set = std::env::args().nth(1).ok_or("usage: dependent PATH/TO/SET")?;
    let cases: Vec<Case> =
        Reader::new(File::open(format!("{set}.in"))?).collect::<Result<_, _>>()?;
    let expected =
        Vec::from_iter(fs::read_to_string(format!("{set}.ans"))?.lines().map(|a| a == "YES"));
    let c_cases = Vec::from_iter(cases.iter().map(|&Case { maze, steps }| {
        let (start, door) = (maze.start().index(), maze.door().index());
        TempterCase { open: maze.open().bits(), start, door, steps }
    }));

    let mut best = [f64::MAX; 4];
    for _ in 0..30 {
        let (mut singles, mut batch) = (vec![true; cases.len()], vec![true; cases.len()]);
        let (mut codes, mut paths) = (vec![1; cases.len()], vec![None; cases.len()]);
        let calls: [&mut dyn FnMut(); 4] = [
            &mut || {
                singles.iter_mut().zip(&cases).for_each(|(yes, c)| *yes = c.maze.has_path(c.steps))
            },
            &mut || _ = Engine::new().has_paths(&cases, &mut batch),
            // SAFETY: both arrays have `cases.len()` elements.
            &mut || {
                _ = unsafe { tempter_has_paths(c_cases.as_ptr(), cases.len(), codes.as_mut_ptr()) }
            },
            &mut || {
                paths.iter_mut().zip(&cases).for_each(|(path, c)| *path = c.maze.find_path(c.steps))
            },
        ];
        for (best, call) in best.iter_mut().zip(calls) {
            let began = Instant::now();
            black_box(call)();
            *best = best.min(began.elapsed().as_secs_f64() * 1e9 / cases.len() as f64);
        }
        assert!(singles == expected && batch == expected);
        assert!(codes.into_iter().eq(expected.iter().map(|&yes| i8::from(yes))));
        assert!(paths.iter().map(Option::is_some).eq(expected.iter().copied()));
    }
    println!("{}", best.map(|time| time.to_string()).join(" "));
    Ok(())
}
