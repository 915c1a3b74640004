//! The options that choose random cases, shared by `gen` and `stress`.

use std::ops::RangeInclusive;

use rand::TryRng;
use rand::rngs::SysRng;
use tempter::generate::{Family, Generator};

use crate::failure::{Failure, Outcome, tell};
use crate::values::{self, Sizes};

#[derive(clap::Args, Debug)]
pub struct Recipe {
    /// The kind of case: judge, contested, edge, hard or mixed
    #[arg(long, value_name = "F", default_value = "mixed")]
    pub family: Family,
    /// Make the same cases again [default: a new seed, printed to standard error]
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,
    /// Rows by columns, each a number or a range [default: 2-6x2-6; 6x6 for hard]
    #[arg(long, value_name = "RxC", value_parser = values::sizes)]
    pub size: Option<Sizes>,
    /// The share of walls, or a range of it, such as 0.2 or 0-30%
    #[arg(long, value_name = "SHARE", value_parser = values::shares)]
    pub walls: Option<RangeInclusive<f64>>,
    /// The share of cases whose answer is YES [default: 0.5 for mixed]
    #[arg(long, value_name = "SHARE", value_parser = values::share)]
    pub yes: Option<f64>,
}

impl Recipe {
    pub fn generator(&self, seed: u64) -> Generator {
        let mut generator = Generator::new(self.family, seed);
        if let Some((rows, columns)) = self.size.clone() {
            generator = generator.size(rows, columns);
        }
        if let Some(share) = self.walls.clone() {
            generator = generator.wall_share(share);
        }
        if let Some(share) = self.yes {
            generator = generator.yes_share(share);
        }
        generator
    }
}

/// The seed that was given, or a new one, which is announced.
pub fn pick_seed(given: Option<u64>) -> Outcome<u64> {
    if let Some(seed) = given {
        return Ok(seed);
    }
    // 32 bits are easy to copy, and survive JSON readers that keep numbers as doubles.
    let seed = SysRng.try_next_u32();
    let seed = seed.map_err(|error| Failure::new(format!("no seed: {error}; give --seed")))?;
    tell(format_args!("seed: {seed}"));
    Ok(seed.into())
}
