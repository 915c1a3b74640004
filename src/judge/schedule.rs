//! The order of the random cases: small boards first.

use crate::board::Case;
use crate::generate::{Family, GenerateError, Generator};

/// Cases that share no run with those of another stage.
pub(super) type Stage<'a> = Box<dyn Iterator<Item = Result<Case, GenerateError>> + 'a>;

/// The longest side and the most cases of each early stage.
const SMALL: [(u8, u64); 3] = [(2, 200), (3, 4000), (4, 6000)];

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
    stages.push(Box::new((first..).map(move |index| generator.case(index))));
    Ok(stages)
}

/// Whether the options allow an open 6×6 board whose answer is NO at sight.
pub(super) fn allows_probes(generator: &Generator) -> bool {
    let options = &generator.options;
    matches!(generator.family, Family::Mixed | Family::Judge | Family::Edge)
        && options.rows.contains(&6)
        && options.columns.contains(&6)
        && options.wall_share.as_ref().is_none_or(|share| share.contains(&0.0))
        && generator.yes_share != Some(1.0)
}
