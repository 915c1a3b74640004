//! The course of a test: the program's speed is measured, and then it gets the ready test set, random cases
//! and untidy input.

use std::time::Duration;

use super::asker::{Asker, Interruption};
use super::finding::Finding;
use super::format::{Layout, is_known};
use super::program::Program;
use super::runner::Runner;
use super::speed::{self, Speed};
use super::suite::{self, Aim};
use super::tally::{Outcome, Tally, TestError};
use super::warnings;
use super::weight::{LIGHT, Pruning, walks};
use crate::board::WideCase;
use crate::generate::{Family, GenerateError, Generator};

/// By default, the random cases end after so many or after this much time.
const DEFAULT_CASES: u64 = 100_000;
const DEFAULT_TIME: Duration = Duration::from_millis(2500);

/// The random cases of a test.
#[derive(Clone, Debug)]
pub(super) struct Random {
    pub(super) generator: Generator,
    pub(super) is_distinct: bool,
    pub(super) cases: Option<u64>,
    pub(super) duration: Option<Duration>,
}

pub(super) fn run<P: Program>(
    runner: Runner<P>,
    random: &Random,
    progress: &mut dyn FnMut(&Tally, f64),
) -> Result<Outcome<WideCase>, TestError<P::Error>> {
    random.generator.wide_case(0).map_err(TestError::Cases)?;
    // What cannot be stopped is not given what only a rule makes quick.
    let pruning = if runner.limits.is_timed() { Pruning::Classic } else { Pruning::None };
    let asker = Asker { runner, speed: Speed::UNKNOWN, pruning, most_cases: 10_000 };
    let mut course = Course { asker, random, outcome: Outcome::new(), progress };
    match course.whole() {
        Ok(()) => {}
        Err(Interruption::Found(finding)) => {
            let options = &random.generator.options;
            course.outcome.finding = Some(Finding {
                sizes: [options.rows.clone(), options.columns.clone()],
                ..*finding
            });
        }
        Err(Interruption::Error(error)) => return Err(error),
    }
    course.report(1.0);
    Ok(course.outcome)
}

struct Course<'a, P> {
    asker: Asker<'a, P>,
    random: &'a Random,
    outcome: Outcome<WideCase>,
    progress: &'a mut dyn FnMut(&Tally, f64),
}

impl<P: Program> Course<'_, P> {
    fn whole(&mut self) -> Result<(), Interruption<P::Error>> {
        let (generator, is_timed) = (&self.random.generator, self.asker.runner.limits.is_timed());
        self.measure()?;
        if generator.family == Family::Hard && is_timed {
            // That family is a test of speed, so no language gets more time.
            self.asker.speed = Speed::default();
        }
        let mut light = self.give_ready_set()?;
        self.give_random()?;
        light.extend(speed::trivial_cases(generator).take(20));
        for layout in Layout::UNTIDY.into_iter().filter(|_| is_timed) {
            self.outcome.warnings.extend(warnings::layout(&mut self.asker, &light, layout)?);
        }
        Ok(())
    }

    fn measure(&mut self) -> Result<(), Interruption<P::Error>> {
        let (cases, work) = self.time(speed::trivial_cases(&self.random.generator))?;
        self.asker.speed.per_case = work.as_secs_f64() / cases.len().max(1) as f64;
        let (cases, work) = self.time(speed::exhausting_cases(&self.random.generator))?;
        if !cases.is_empty() {
            // Less work than this is lost in the noise of the start-up.
            let work = work.max(self.asker.runner.start_up() / 4);
            self.asker.speed.per_node = work.as_secs_f64() / speed::nodes(&cases);
        }
        Ok(())
    }

    /// Gives ever more of `cases`, until their time is plain to see. Returns the longest run's, and that time.
    fn time(
        &mut self,
        mut cases: impl Iterator<Item = WideCase>,
    ) -> Result<(Vec<WideCase>, Duration), Interruption<P::Error>> {
        let (mut longest, mut work) = (Vec::new(), Duration::ZERO);
        while work < self.asker.runner.start_up().max(Duration::from_millis(50))
            && let more = Vec::from_iter(cases.by_ref().take(1.max(16 * longest.len())))
            && more.len() > longest.len()
        {
            self.outcome.tally.fixed += more.len() as u64;
            (work, longest) = (self.asker.ask(&more)?, more);
        }
        Ok((longest, work))
    }

    /// Each file is one run, as on a judge. Returns some of the light cases.
    fn give_ready_set(&mut self) -> Result<Vec<WideCase>, Interruption<P::Error>> {
        let (generator, mut light) = (&self.random.generator, Vec::new());
        for mut file in suite::files() {
            if file.aim == Aim::CellCount
                && self.asker.pruning == Pruning::Classic
                && let Some(warning) = warnings::cell_count(&mut self.asker, generator)?
            {
                self.outcome.warnings.push(warning);
                self.asker.pruning = Pruning::Parity;
            }
            file.cases.retain(|case| generator.has_size_of(&case.maze));
            let is_fair = match file.aim {
                Aim::Answers => true,
                Aim::CellCount => self.asker.pruning == Pruning::Classic,
                Aim::Speed => self.asker.pruning != Pruning::None,
            };
            if !is_fair {
                // One case shows whether the answers are right, if the program can afford it.
                let count = file.cases.len();
                file.cases.truncate(1);
                file.nodes = file.cases.iter().map(|case| walks(&case.maze)).sum();
                file.cases.retain(|_| self.asker.speed.affords(file.nodes));
                self.outcome.tally.left_out += (count - file.cases.len()) as u64;
            }
            if !file.cases.is_empty() {
                self.outcome.tally.fixed += file.cases.len() as u64;
                self.asker
                    .demand(&file.cases, self.asker.time_for(file.cases.len(), file.nodes))?;
                self.report(0.0);
            }
            light.extend(file.cases.iter().filter(|case| walks(&case.maze) < LIGHT).take(6));
        }
        Ok(light)
    }

    fn give_random(&mut self) -> Result<(), Interruption<P::Error>> {
        let generator = &self.random.generator;
        let series: &mut dyn Iterator<Item = _> = if self.random.is_distinct {
            &mut generator.wide_distinct().take_while(|case| *case != Err(GenerateError::NoNewMaze))
        } else {
            &mut (0..).map(|index| generator.wide_case(index))
        };
        let began = (self.asker.runner.program.clock(), self.asker.runner.spent);
        let (mut batch, mut size) = (Vec::new(), 16);
        loop {
            while batch.len() < size
                && self.share_done(began) < 1.0
                && let Some(case) = series.next()
            {
                let case = case.map_err(|error| Interruption::Error(TestError::Cases(error)))?;
                let weight = self.asker.pruning.weight(&case);
                if (self.asker.speed.affords(weight) || generator.family == Family::Hard)
                    && is_known(&case)
                {
                    batch.push(case);
                    self.outcome.tally.cases += 1;
                } else {
                    self.outcome.tally.left_out += 1;
                }
            }
            if batch.is_empty() {
                return Ok(());
            }
            let work = self.asker.ask(&batch)?;
            self.learn(&batch, work);
            let growth = self.asker.runner.moment(0.2).div_duration_f64(work).min(8.0);
            size = ((growth * batch.len() as f64) as usize).clamp(1, self.asker.most_cases);
            self.report(self.share_done(began));
            batch.clear();
        }
    }

    /// A solver with stronger rules earns heavier cases. A plain search takes a good part of the weight of its
    /// NO cases, and never so small a part as this over so many.
    fn learn(&mut self, cases: &[WideCase], work: Duration) {
        const LEAST_PART: f64 = 0.002;
        if cases.len() >= 1000 {
            let refuted = cases.iter().filter(|case| case.maze.has_path(case.steps) == Ok(false));
            let weight: f64 = refuted.map(|case| self.asker.pruning.weight(case)).sum();
            let time = (work + self.asker.runner.start_up()).as_secs_f64();
            self.asker.speed.per_node = self.asker.speed.per_node.min(time / (LEAST_PART * weight));
        }
    }

    /// How much of the random part is done, which `began` at this time of the clock and of the CPU.
    fn share_done(&self, began: (Duration, Duration)) -> f64 {
        let (Tally { cases, left_out, .. }, runner) = (self.outcome.tally, &self.asker.runner);
        let (wall_time, cpu_time) = (runner.program.clock() - began.0, runner.spent - began.1);
        let is_slow_to_make =
            self.random.generator.family == Family::Hard || self.random.generator.is_wide();
        let by_time = match (self.random.cases, self.random.duration) {
            _ if cases == 0 => 0.0,
            (_, Some(duration)) => wall_time.div_duration_f64(duration),
            (Some(_), None) => 0.0,
            // A busy machine must not give a program fewer cases, unless making them is what takes the time.
            _ if runner.limits.is_timed() && !is_slow_to_make => {
                cpu_time.div_duration_f64(DEFAULT_TIME)
            }
            _ => wall_time.div_duration_f64(DEFAULT_TIME),
        };
        let unless_set = if self.random.duration.is_some() { u64::MAX } else { DEFAULT_CASES };
        let by_cases = cases as f64 / self.random.cases.unwrap_or(unless_set) as f64;
        // Options may allow next to no case that the program can afford.
        by_time.max(by_cases).max(left_out as f64 / (1e6 + 1000.0 * cases as f64))
    }

    fn report(&mut self, share: f64) {
        self.asker.runner.account(&mut self.outcome.tally);
        (self.progress)(&self.outcome.tally, share);
    }
}
