//! What `solve`, `lengths` and `count` print for one case, of either size.

use std::fmt::Display;
use std::io::{self, Write};

use serde_json::{Map, json};
use tempter::generic::CellSet;
use tempter::{PathOn, WideCount, WideCounts};

use crate::show::UNKNOWN;
use crate::stream::Output;

/// The result of one question.
pub trait Record: Sized {
    fn write_text(&self, output: &mut Output) -> io::Result<()>;

    /// Writes the fields of its JSON object, which are `null` if there is no `record`.
    fn write_fields(record: Option<&Self>, output: &mut Output) -> io::Result<()>;
}

/// Writes the line of case `number`, whose question has no `record` if it gave up. JSON has any `steps` that were
/// asked for.
#[inline]
pub fn write<R: Record>(
    number: u64,
    steps: Option<u32>,
    record: Option<R>,
    json: bool,
    output: &mut Output,
) -> io::Result<()> {
    match record {
        _ if json => {
            write!(output, r#"{{"case":{number},"#)?;
            steps.iter().try_for_each(|steps| write!(output, r#""steps":{steps},"#))?;
            R::write_fields(record.as_ref(), output)?;
            output.write_all(b"}")
        }
        Some(record) => record.write_text(output),
        None => output.write_all(UNKNOWN.as_bytes()),
    }?;
    output.write_all(b"\n")
}

pub struct Answer(pub bool);

impl Record for Answer {
    fn write_text(&self, output: &mut Output) -> io::Result<()> {
        output.write_all(if self.0 { b"YES" } else { b"NO" })
    }

    fn write_fields(record: Option<&Self>, output: &mut Output) -> io::Result<()> {
        write!(
            output,
            r#""answer":{}"#,
            record.map_or("null", |it| if it.0 { "true" } else { "false" })
        )
    }
}

pub struct Found<'a, S: CellSet>(pub Option<&'a PathOn<S>>);

impl<S: CellSet> Record for Found<'_, S> {
    #[inline]
    fn write_text(&self, output: &mut Output) -> io::Result<()> {
        let Some(path) = self.0 else { return output.write_all(b"NO") };
        output.write_all(b"YES ")?;
        output.write_all(path.as_bytes())
    }

    fn write_fields(record: Option<&Self>, output: &mut Output) -> io::Result<()> {
        Answer::write_fields(record.map(|found| Answer(found.0.is_some())).as_ref(), output)?;
        match record.and_then(|found| found.0) {
            Some(path) => write!(output, r#","path":"{path}""#),
            None => output.write_all(br#","path":null"#),
        }
    }
}

pub struct AllLengths<L>(pub L);

impl<L: Copy + Display + IntoIterator<Item = u32>> Record for AllLengths<L> {
    fn write_text(&self, output: &mut Output) -> io::Result<()> {
        write!(output, "{}", self.0)
    }

    fn write_fields(record: Option<&Self>, output: &mut Output) -> io::Result<()> {
        output.write_all(br#""lengths":"#)?;
        Ok(serde_json::to_writer(output, &record.map(|it| Vec::from_iter(it.0)))?)
    }
}

pub struct Count<N>(pub N);

impl<N: Copy + Display + Into<WideCount>> Record for Count<N> {
    fn write_text(&self, output: &mut Output) -> io::Result<()> {
        write!(output, "{}", self.0)
    }

    fn write_fields(record: Option<&Self>, output: &mut Output) -> io::Result<()> {
        output.write_all(br#""count":"#)?;
        Ok(serde_json::to_writer(output, &record.map(|count| count.0.into()))?)
    }
}

impl Record for WideCounts {
    fn write_text(&self, output: &mut Output) -> io::Result<()> {
        write!(output, "{self}")
    }

    fn write_fields(record: Option<&Self>, output: &mut Output) -> io::Result<()> {
        let entry = |(steps, count): (u32, WideCount)| (steps.to_string(), json!(count));
        write!(
            output,
            r#""counts":{}"#,
            json!(record.map(|counts| Map::from_iter(counts.iter().map(entry))))
        )
    }
}
