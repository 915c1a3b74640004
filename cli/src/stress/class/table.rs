//! The rows of a class, printed as they come.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io::{self, Write};

use serde_json::Value;
use unicode_width::UnicodeWidthStr;

use super::roll::Solution;
use crate::failure::Failure;
use crate::show;

const HEADINGS: [&str; 6] = ["file", "verdict", "cause", "time (s)", "memory (MiB)", "remarks"];

/// Without this mark, Excel reads a file in the system's own encoding.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Text,
    Json,
    Csv,
}

pub struct Table {
    form: Form,
    /// That of the names, on a terminal.
    width: usize,
    /// The solutions that have each cause, or each verdict with none.
    counts: BTreeMap<String, usize>,
    failures: Vec<Failure>,
    written: io::Result<()>,
}

impl Table {
    /// Prints the headings.
    pub fn new(form: Form, solutions: &[Solution]) -> Self {
        let width = solutions
            .iter()
            .map(|solution| solution.name.width())
            .fold(HEADINGS[0].len(), usize::max);
        let mut table =
            Self { form, width, counts: BTreeMap::new(), failures: Vec::new(), written: Ok(()) };
        match form {
            Form::Json => {}
            Form::Text => table.print(&table.line(HEADINGS)),
            Form::Csv => table.print(&[BYTE_ORDER_MARK, &table.line(HEADINGS)].concat()),
        }
        table
    }

    /// Prints the row of a `solution`, from its `report` in JSON.
    pub fn add(&mut self, solution: &Solution, report: &Value) {
        let no_verdict = if report["compile_error"].is_null() { "error" } else { "CE" };
        let (verdict, cause) =
            (report["verdict"].as_str().unwrap_or(no_verdict), report["failure"]["cause"].as_str());
        let time = report["slowest_run"]
            .as_f64()
            .map(|seconds| format!("{seconds:.3}"))
            .unwrap_or_default();
        let memory = report["peak_memory"]
            .as_f64()
            .map(|bytes| format!("{:.1}", bytes / f64::from(1 << 20)))
            .unwrap_or_default();
        let warnings = report["warnings"]
            .as_array()
            .into_iter()
            .flatten()
            .filter_map(|it| it["cause"].as_str());
        let refusal = report["compile_error"]["message"].as_str().map(|message| {
            report["notes"][0].as_str().or(message.lines().next()).unwrap_or_default().into()
        });
        let remarks = refusal.unwrap_or_else(|| Vec::from_iter(warnings).join(" "));
        self.print(&match self.form {
            Form::Json => show::json(report) + "\n",
            _ => self.line([
                &solution.name,
                verdict,
                cause.unwrap_or_default(),
                &time,
                &memory,
                &remarks,
            ]),
        });

        let kind = if report["failure"].is_null() {
            verdict.into()
        } else {
            format!("{verdict} with no known cause")
        };
        *self.counts.entry(cause.map_or(kind, String::from)).or_default() += 1;
        if let Some(error) = report["error"].as_str() {
            self.failures.push(Failure::new(format!("{}: {error}", solution.name)).report());
        } else if report["failed"] == true {
            self.failures.push(Failure::CHECK);
        }
    }

    /// Prints how many have each cause, and returns whatever bears on the exit status.
    pub fn finish(mut self) -> Vec<Failure> {
        if self.form == Form::Text {
            let mut counts = Vec::from_iter(&self.counts);
            counts.sort_by_key(|&(_, &count)| Reverse(count));
            self.print(
                &counts.iter().fold("\n".to_owned(), |text, (kind, count)| {
                    format!("{text}{count:4}  {kind}\n")
                }),
            );
        }
        self.failures.extend(self.written.err().map(Failure::from));
        self.failures
    }

    fn line(&self, cells @ [name, verdict, cause, time, memory, remarks]: [&str; 6]) -> String {
        if self.form == Form::Text {
            let gap = " ".repeat(self.width - name.width());
            let line =
                format!("{name}{gap}  {verdict:7}  {cause:18}  {time:>8}  {memory:>12}  {remarks}");
            return format!("{}\n", line.trim_end());
        }
        // A spreadsheet takes a cell that begins with almost any sign for a formula.
        let is_sign = |first: char| !first.is_alphanumeric() && !"./_".contains(first);
        let cells =
            cells.map(|cell| [if cell.starts_with(is_sign) { "'" } else { "" }, cell].concat());
        let mut writer =
            csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::new());
        writer.write_record(cells).expect("memory takes any text");
        String::from_utf8_lossy(&writer.into_inner().expect("memory takes any text")).into_owned()
    }

    /// The rest of the class is tested, and its failures saved, even if nobody reads.
    fn print(&mut self, text: &str) {
        if self.written.is_ok() {
            let mut out = show::stdout();
            self.written = out.write_all(text.as_bytes()).and_then(|()| out.flush());
        }
    }
}
