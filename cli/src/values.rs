//! Parsers for the values of options.

use std::ops::RangeInclusive;
use std::time::Duration;

/// Ranges of rows and of columns.
pub type Sizes = (RangeInclusive<u8>, RangeInclusive<u8>);

/// `4x5`.
pub fn size(text: &str) -> Result<(u8, u8), String> {
    pair(text, side)
}

/// `4x5`, or `2-4x2-6`.
pub fn sizes(text: &str) -> Result<Sizes, String> {
    pair(text, |sides| range(sides, side))
}

/// `0.3`, or `30%`.
pub fn share(text: &str) -> Result<f64, String> {
    let (number, whole) = text.strip_suffix('%').map_or((text, 1.0), |number| (number, 100.0));
    let share = number.parse().ok().map(|number: f64| number / whole);
    let share = share.filter(|share| (0.0..=1.0).contains(share));
    share.ok_or_else(|| "write a share from 0 to 1, such as 0.3 or 30%".into())
}

/// A share, or a range such as `0-0.3` or `10-30%`.
pub fn shares(text: &str) -> Result<RangeInclusive<f64>, String> {
    let unit = if text.ends_with('%') { "%" } else { "" };
    range(text, |end| share(&format!("{}{unit}", end.trim_end_matches('%'))))
}

/// Seconds, or a span such as `500ms` or `2m`.
pub fn duration(text: &str) -> Result<Duration, String> {
    let span = match text.parse() {
        Ok(seconds) => Duration::try_from_secs_f64(seconds).ok(),
        Err(_) => humantime::parse_duration(text).ok(),
    };
    let span = span.filter(|span| !span.is_zero());
    span.ok_or_else(|| "write a time above zero, such as 2, 1.5s, 500ms or 10m".into())
}

/// Mebibytes, or a size such as `32768K`, `32MB` or `1GiB`. As on judges, K is 1024. Gives bytes.
pub fn memory(text: &str) -> Result<u64, String> {
    let number = text.trim_end_matches(char::is_alphabetic);
    let unit = match text[number.len()..].to_ascii_uppercase().as_str() {
        "K" | "KB" | "KIB" => Some(1 << 10),
        "" | "M" | "MB" | "MIB" => Some(1 << 20),
        "G" | "GB" | "GIB" => Some(1 << 30),
        _ => None,
    };
    let bytes = unit.and_then(|unit| number.trim().parse::<u64>().ok()?.checked_mul(unit));
    let bytes = bytes.filter(|&bytes| bytes > 0);
    bytes.ok_or_else(|| "write a size above zero, such as 32M or 32768K".into())
}

/// A number, perhaps of thousands, millions or billions, as in `5G`.
pub fn nodes(text: &str) -> Result<u64, String> {
    let number = text.trim_end_matches(char::is_alphabetic);
    let digits = ["", "K", "M", "G", "T"]
        .iter()
        .position(|unit| text[number.len()..].eq_ignore_ascii_case(unit));
    let nodes = digits
        .and_then(|digits| number.parse::<u64>().ok()?.checked_mul(1000_u64.pow(digits as u32)));
    nodes
        .filter(|&nodes| nodes > 0)
        .ok_or_else(|| "write a whole number above zero, such as 500M or 5G".into())
}

/// The sides that a statement allows: `10x10` from 2 upwards, or ranges such as `1-4x6-6`.
pub fn size_limits(text: &str) -> Result<Sizes, String> {
    pair(text, |sides| {
        if sides.contains('-') {
            range(sides, side)
        } else {
            side(sides).map(|most| most.min(2)..=most)
        }
    })
}

fn side(text: &str) -> Result<u8, String> {
    let side = text.parse().ok().filter(|side| (1..=tempter::WideMaze::MAX_SIDE).contains(side));
    side.ok_or_else(|| "a board has 1 to 16 rows and 1 to 16 columns".into())
}

fn pair<T>(text: &str, part: impl Fn(&str) -> Result<T, String>) -> Result<(T, T), String> {
    let (rows, columns) =
        text.split_once(['x', 'X', '×']).ok_or("write ROWSxCOLUMNS, as in 4x5")?;
    Ok((part(rows)?, part(columns)?))
}

fn range<T: PartialOrd>(
    text: &str,
    end: impl Fn(&str) -> Result<T, String>,
) -> Result<RangeInclusive<T>, String> {
    let (least, most) = text.split_once('-').unwrap_or((text, text));
    let range = end(least)?..=end(most)?;
    if range.is_empty() { Err("write the smaller end of a range first".into()) } else { Ok(range) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_are_read_in_each_documented_form() {
        assert_eq!(sizes("2-4x6"), Ok((2..=4, 6..=6)));
        assert_eq!((size_limits("10x3-9"), nodes("5g")), (Ok((2..=10, 3..=9)), Ok(5_000_000_000)));
        assert_eq!(shares("10-30%"), Ok(0.1..=0.3));
        assert_eq!(shares("0.25"), Ok(0.25..=0.25));
        assert_eq!(duration("1.5"), duration("1500ms"));
        assert_eq!([memory("32"), memory("32MB"), memory("32768k")], [const { Ok(32 << 20) }; 3]);
    }

    #[test]
    fn values_out_of_range_are_refused() {
        assert!(["17x2", "0x2", "4-2x3", "4", ""].iter().all(|text| sizes(text).is_err()));
        assert!(["30", "-0.1", "NaN", "0.4-0.2"].iter().all(|text| shares(text).is_err()));
        assert!(["0", "-1", "inf", "soon"].iter().all(|text| duration(text).is_err()));
        assert!(["0", "1T", "99999999999999G"].iter().all(|text| memory(text).is_err()));
    }
}
