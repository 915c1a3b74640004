//! The order of the random cases: small boards first.

use crate::board::Case;
use crate::generate::{Family, GenerateError, Generator};
use crate::rules::theorems;

/// Cases that share no run with those of another stage.
pub(super) type Stage<'a> = Box<dyn Iterator<Item = Result<Case, GenerateError>> + 'a>;

/// The longest side and the most cases of each early stage.
const SMALL: [(u8, u64); 3] = [(2, 200), (3, 4000), (4, 6000)];

const WRONG_PARITY_CASES: u64 = 128;

/// The stages of a test of `total` cases. The last is endless.
pub(super) fn stages(generator: &Generator, total: u64) -> Result<Vec<Stage<'_>>, GenerateError> {
    generator.case(0)?;
    let (rows, columns) = (&generator.options.rows, &generator.options.columns);
    let early = |most: u64| most.min(total / 8);

    let (mut stages, mut first): (Vec<Stage>, u64) = (Vec::new(), 0);
    for (side, most) in SMALL {
        let rows = *rows.start()..=side.min(*rows.end());
        let small = generator.clone().size(rows, *columns.start()..=side.min(*columns.end()));
        // Options that can be met may still allow no small board.
        let cases = (first..first + early(most)).map_while(move |index| small.case(index).ok());
        stages.push(Box::new(cases.map(Ok)));
        first += early(most);
    }
    let is_plain = generator.family == Family::Mixed
        && generator.options.wall_share.is_none()
        && generator.yes_share.is_none();
    if is_plain && rows.contains(&6) && columns.contains(&6) {
        stages.push(Box::new(
            wrong_parity(generator.seed).take(early(WRONG_PARITY_CASES) as usize).map(Ok),
        ));
    }
    stages.push(Box::new((first..).map(move |index| generator.case(index))));
    Ok(stages)
}

/// Long walks of the wrong parity on an open 6×6 board. Nothing else exposes a search without the
/// parity rule.
fn wrong_parity(seed: u64) -> impl Iterator<Item = Case> {
    let open = Generator::new(Family::Judge, seed).size(6..=6, 6..=6).wall_share(0.0..=0.0);
    (0..)
        .flat_map(move |index| open.case(index))
        .filter(|case| (28..36).contains(&case.steps) && theorems::wrong_parity(case))
}
