//! The strict check: exactly the statement's format and limits.

use std::io::Read;
use std::ops::RangeInclusive;

use super::error::ReadError;
use super::source::{Buffered, Source, Stop};
use crate::board::{Drawing, WideMaze};

/// Checks that `input` is exactly what the statement promises, and returns the number of cases.
///
/// That is ASCII with LF line endings; headers `N M T` with single spaces and no leading zeros, where
/// 1 < N, M < 7 and 0 < T < 50; rows of `.` and `X` with one `S` and one `D`; and a last line `0 0 0`.
///
/// # Errors
///
/// The first departure.
pub fn validate(input: impl Read) -> Result<u64, ReadError> {
    validate_within(input, 2..=6, 2..=6)
}

/// The same for a variant of the statement, with these numbers of `rows` and `columns`, from 1 to 16. T is
/// at most 49, or the cells of the largest board if those are more.
///
/// # Errors
///
/// The first departure.
pub fn validate_within(
    input: impl Read,
    rows: RangeInclusive<u8>,
    columns: RangeInclusive<u8>,
) -> Result<u64, ReadError> {
    let sides = [rows, columns]
        .map(|side| usize::from(*side.start())..=usize::from(WideMaze::MAX_SIDE.min(*side.end())));
    let mut input = Buffered::new(input, 1);
    let mut strict = Strict(&mut input);
    let mut cases = 0;
    while strict.case(sides.clone()).map_err(Stop::into_error)? {
        cases += 1;
    }
    Ok(cases)
}

struct Strict<'a>(&'a mut Source<'a>);

impl Strict<'_> {
    /// Reads a case and returns true, or reads the last line and returns false.
    fn case(&mut self, [rows, columns]: [RangeInclusive<usize>; 2]) -> Result<bool, Stop> {
        self.0.begin_case(false);
        let header = self.0.cursor;
        if self.0.peek()? == Some('0') {
            "0 0 0\n".chars().try_for_each(|symbol| self.expect(symbol))?;
            let more = self.0.peek()?;
            return more.map_or(Ok(false), |_| Err(self.unexpected("the end of the input")));
        }
        let steps = 1..=(rows.end() * columns.end()).max(49);
        let rows = self.number("N", rows, ' ')?;
        let columns = self.number("M", columns, ' ')?;
        self.number("T", steps, '\n')?;
        let mut drawing = Drawing::default();
        for row in 0..rows {
            for column in 0..columns {
                let Some(symbol @ ('.' | 'X' | 'S' | 'D')) = self.0.peek()? else {
                    return Err(self.unexpected("one of `.`, `X`, `S`, `D`"));
                };
                drawing.put(row, column, symbol).map_err(|error| {
                    self.0.fault(self.0.cursor, format!("this is a second `{symbol}`"), error)
                })?;
                self.0.advance()?;
            }
            self.expect('\n')?;
        }
        let maze = WideMaze::drawn(drawing);
        maze.map(|_| true).map_err(|error| self.0.fault(header, "this maze lacks an end", error))
    }

    fn number(
        &mut self,
        name: &str,
        limits: RangeInclusive<usize>,
        then: char,
    ) -> Result<usize, Stop> {
        let (start, mut value) = (self.0.cursor, 0_usize);
        let wanted = || format!("{name}, from {} to {}", limits.start(), limits.end());
        if !matches!(self.0.peek()?, Some('1'..='9')) {
            let or_last_line = if name == "N" { ", or the last line `0 0 0`" } else { "" };
            return Err(self.unexpected(&(wanted() + or_last_line)));
        }
        while let Some(digit) = self.0.peek()?.and_then(|symbol| symbol.to_digit(10)) {
            value = value.saturating_mul(10).saturating_add(digit as usize);
            self.0.advance()?;
        }
        if !limits.contains(&value) {
            let cause = format!("{name} is outside the statement's limits");
            return Err(self.0.fault(start, cause, format!("expected {}", wanted())));
        }
        self.expect(then)?;
        Ok(value)
    }

    fn expect(&mut self, symbol: char) -> Result<(), Stop> {
        if self.0.peek()? == Some(symbol) {
            self.0.advance()
        } else {
            Err(self.unexpected(&name(Some(symbol))))
        }
    }

    fn unexpected(&mut self, wanted: &str) -> Stop {
        let cure = format!("expected {wanted}");
        match self.0.peek() {
            Ok(found) => self.0.fault(self.0.cursor, format!("found {}", name(found)), cure),
            Err(stop) => stop,
        }
    }
}

fn name(symbol: Option<char>) -> String {
    match symbol {
        None => "the end of the input".into(),
        Some(' ') => "a space".into(),
        Some('\n') => "a line feed".into(),
        Some('\r') => "a carriage return".into(),
        Some(symbol) => format!("`{}`", symbol.escape_debug()),
    }
}
