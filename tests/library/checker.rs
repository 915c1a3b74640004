//! Replays an argument on a board of its own, and accepts a step only if its rule gives it from what has been shown.
//!
//! It reads puzzles and steps in their stored forms, and shares no code with the crate.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, from_value};

pub type Cell = (i32, i32);
type Cells = BTreeSet<Cell>;
type Pair = (Cell, Cell);

fn pair(a: Cell, b: Cell) -> Pair {
    (a.min(b), a.max(b))
}

fn is_dark((row, column): Cell) -> bool {
    (row + column) % 2 == 0
}

fn around((row, column): Cell) -> [Cell; 4] {
    [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]
}

/// The cells that `next` leads to from `from`, with their distances.
fn flood<I: IntoIterator<Item = Cell>>(
    from: Cell,
    next: impl Fn(Cell) -> I,
) -> BTreeMap<Cell, usize> {
    let (mut found, mut queue, mut at) = (BTreeMap::from([(from, 0)]), vec![from], 0);
    while let Some(&cell) = queue.get(at) {
        for other in next(cell) {
            if !found.contains_key(&other) {
                found.insert(other, found[&cell] + 1);
                queue.push(other);
            }
        }
        at += 1;
    }
    found
}

#[derive(Clone)]
pub struct Board {
    /// The last cell played, and those still open.
    cells: Cells,
    barred: BTreeSet<Pair>,
    lines: BTreeSet<Pair>,
    needed: Cells,
    order: Vec<Cell>,
    /// The cell of each number that is known, from that of the `first` cell here to that of the `last`.
    numbers: BTreeMap<usize, Cell>,
    first: usize,
    last: usize,
    not_starts: Cells,
    has_begun: bool,
    /// The cells of the puzzle's own fixed steps.
    timed: Cells,
}

impl Board {
    pub fn new(puzzle: &Value, played: &[Cell]) -> Self {
        let field = |name: &str| from_value::<Vec<Cell>>(puzzle[name].clone()).unwrap_or_default();
        let rows = (0..).zip(puzzle["maze"].as_str().unwrap().split('/'));
        let symbols = Vec::from_iter(rows.flat_map(|(row, text)| {
            (0..).zip(text.chars()).map(move |(column, it)| ((row, column), it))
        }));
        let with = |wanted: &str| {
            Cells::from_iter(symbols.iter().filter(|it| wanted.contains(it.1)).map(|it| it.0))
        };
        let last = puzzle["steps"].as_u64().map_or(with("SD.").len(), |steps| steps as usize + 1);
        let (first, gone) =
            (played.len().max(1), Cells::from_iter(played.iter().rev().skip(1).copied()));

        let fixed = from_value::<BTreeMap<usize, Cell>>(puzzle["at"].clone()).unwrap_or_default();
        let mut numbers = BTreeMap::from_iter(
            fixed.iter().map(|(step, &cell)| (step + 1, cell)).filter(|it| it.0 >= first),
        );
        numbers.extend(played.last().or(with("S").first()).map(|&cell| (first, cell)));
        numbers.extend(with("D").first().map(|&cell| (last, cell)));
        let (cells, order) = (
            &with("SD.") - &gone,
            Vec::from_iter(field("in_order").into_iter().filter(|it| !gone.contains(it))),
        );
        let mut needed = &Cells::from_iter([field("through"), order.clone()].concat()) - &gone;
        needed.extend(numbers.values().chain(cells.iter().filter(|_| with("SD.").len() == last)));
        let walls = from_value::<Vec<Pair>>(puzzle["thin_walls"].clone()).unwrap_or_default();
        let (barred, timed) =
            (walls.into_iter().map(|(a, b)| pair(a, b)).collect(), fixed.into_values().collect());
        let (lines, not_starts, has_begun) = (BTreeSet::new(), Cells::new(), !played.is_empty());
        Self {
            cells,
            barred,
            lines,
            needed,
            order,
            numbers,
            first,
            last,
            not_starts,
            has_begun,
            timed,
        }
    }

    /// Checks each of the `steps`, and returns the last; or the first that does not follow.
    pub fn replay<'a>(&self, steps: &'a [Value]) -> Result<&'a Value, &'a Value> {
        let (mut board, mut outer, mut has_failed) =
            (self.clone(), Vec::<(Self, &Value)>::new(), false);
        for step in steps {
            let follows = match step["rule"].as_str().unwrap() {
                "suppose" => {
                    outer.push((board.clone(), step));
                    !has_failed
                }
                "trial" => {
                    let (before, supposed) = outer.pop().ok_or(step)?;
                    let shown = [supposed, step].map(|it| it["shows"].as_str().unwrap());
                    board = before;
                    has_failed
                        && [["line", "noLine"], ["noLine", "line"], ["start", "noStart"]]
                            .contains(&shown)
                        && (&supposed["cell"], &supposed["line"]) == (&step["cell"], &step["line"])
                }
                _ => !has_failed && board.gives(self, step) == Some(true),
            };
            if !follows || step["depth"] != outer.len() {
                return Err(step);
            }
            has_failed = step["shows"] == "contradiction";
            board.add(step);
        }
        steps.last().filter(|_| outer.is_empty()).ok_or(&Value::Null)
    }

    fn add(&mut self, step: &Value) {
        let (cell, line): (Cell, Option<Pair>) =
            (from_value(step["cell"].clone()).unwrap(), from_value(step["line"].clone()).unwrap());
        match (step["shows"].as_str().unwrap(), line) {
            ("line", Some((a, b))) => {
                self.lines.insert(pair(a, b));
                self.needed.extend([a, b]);
            }
            ("noLine", Some((a, b))) => _ = self.barred.insert(pair(a, b)),
            ("noStart", _) => _ = self.not_starts.insert(cell),
            ("contradiction", _) => {}
            _ => {
                self.numbers.extend(self.number_in(step).map(|number| (number, cell)));
                self.needed.insert(cell);
            }
        }
    }

    fn number_in(&self, step: &Value) -> Option<usize> {
        match step["shows"].as_str()? {
            "start" => Some(self.first),
            "end" => Some(self.last),
            _ => step["number"].as_u64().map(|number| number as usize),
        }
    }

    fn ways(&self, cell: Cell) -> Vec<Cell> {
        let is_way = |other: &Cell| {
            [cell, *other].iter().all(|it| self.cells.contains(it))
                && !self.barred.contains(&pair(cell, *other))
        };
        around(cell).into_iter().filter(is_way).collect()
    }

    fn joined(&self, cell: Cell) -> Vec<Cell> {
        around(cell).into_iter().filter(|&other| self.lines.contains(&pair(cell, other))).collect()
    }

    fn strand(&self, cell: Cell) -> Cells {
        flood(cell, |at| self.joined(at)).into_keys().collect()
    }

    fn number(&self, cell: Cell) -> Option<usize> {
        self.numbers.iter().find(|it| *it.1 == cell).map(|it| *it.0)
    }

    fn end(&self, number: usize) -> Option<Cell> {
        self.numbers.get(&number).copied()
    }

    fn is_end(&self, cell: Cell) -> bool {
        [self.first, self.last].iter().any(|&end| self.end(end) == Some(cell))
    }

    /// The cells that can have each number, by walks from the known numbers on each side.
    fn candidates(&self) -> BTreeMap<usize, Cells> {
        let unnumbered = &self.cells - &self.numbers.values().copied().collect();
        let fits = |number: usize, cell: &Cell| {
            (self.joined(*cell).len() < 2 || ![self.first, self.last].contains(&number))
                && (number != self.first || !self.not_starts.contains(cell))
        };
        let at_first = |number| {
            self.end(number).map_or_else(
                || unnumbered.iter().copied().filter(|it| fits(number, it)).collect(),
                |it| Cells::from([it]),
            )
        };
        let mut all =
            BTreeMap::from_iter((self.first..=self.last).map(|number| (number, at_first(number))));
        let upwards = (self.first..self.last).map(|number| (number, number + 1));
        for (from, to) in upwards
            .clone()
            .chain(upwards.rev().map(|(a, b)| (b, a)))
            .filter(|it| self.end(it.1).is_none())
        {
            let reached = Cells::from_iter(all[&from].iter().flat_map(|&cell| self.ways(cell)));
            all.insert(to, &all[&to] & &reached);
        }
        all
    }

    fn numbers_for(&self, cell: Cell) -> Vec<usize> {
        self.candidates().into_iter().filter(|it| it.1.contains(&cell)).map(|it| it.0).collect()
    }

    fn ends_for(&self, cell: Cell) -> Vec<usize> {
        let ends = [self.first, self.last];
        let numbers = if ends.iter().all(|&end| self.end(end).is_some()) {
            Vec::from_iter(self.number(cell))
        } else {
            self.numbers_for(cell)
        };
        numbers.into_iter().filter(|number| ends.contains(number)).collect()
    }

    /// Whether the rule of `step` gives it. A glance sees only the `original` board.
    fn gives(&self, original: &Self, step: &Value) -> Option<bool> {
        let (cell, marked): (Cell, Cells) =
            (from_value(step["cell"].clone()).ok()?, from_value(step["marked"].clone()).ok()?);
        let (shows, count, mark) = (
            step["shows"].as_str()?,
            step["count"].as_u64().map(|it| it as usize),
            marked.first().copied(),
        );
        let other = from_value::<Pair>(step["line"].clone())
            .ok()
            .filter(|line| line.0 == cell)
            .map(|line| line.1);
        let (ways, lines, is_needed) =
            (self.ways(cell), self.joined(cell), self.needed.contains(&cell));
        let is_new = |other: Cell| ways.contains(&other) && !lines.contains(&other);
        (step["line"].is_null() || is_new(other?)).then_some(())?;
        let of_colour = |cells: &Cells| {
            Cells::from_iter(cells.iter().copied().filter(|&it| is_dark(it) == is_dark(cell)))
        };
        let wanted_of_colour = || {
            let (number, &known) = self.numbers.iter().next()?;
            Some(
                (self.first..=self.last)
                    .filter(|it| ((it + number) % 2 == 0) == (is_dark(known) == is_dark(cell)))
                    .count(),
            )
        };

        Some(match (step["rule"].as_str()?, shows) {
            ("twoWays", "line") => is_needed && ways.len() == 2 && self.ends_for(cell).is_empty(),
            ("oneWay", "line") => is_needed && ways.len() == 1,
            ("oneWay", "start" | "end") => {
                is_needed && ways.len() == 1 && self.ends_for(cell) == [self.number_in(step)?]
            }
            ("deadEnd", "noLine") => ways.len() == 1 && self.ends_for(cell).is_empty(),
            ("deadEnd", "contradiction") => {
                is_needed && (ways.is_empty() || ways.len() == 1 && self.ends_for(cell).is_empty())
            }
            ("full", "noLine") => lines.len() + usize::from(self.is_end(cell)) == 2,
            ("full", "contradiction") => lines.len() + usize::from(self.is_end(cell)) > 2,
            ("loop", "noLine") => marked == self.strand(cell) && marked.contains(&other?),
            ("loop", "contradiction") => {
                marked == self.strand(cell) && marked.iter().all(|&it| self.joined(it).len() == 2)
            }
            ("wrongLength", "noLine" | "contradiction") => {
                let mut with = self.clone();
                with.lines.extend(other.map(|other| pair(cell, other)));
                let steps = *flood(self.end(self.first)?, |at| with.joined(at))
                    .get(&self.end(self.last)?)?;
                steps + 1 == marked.len()
                    && count == Some(self.last - self.first)
                    && count != Some(steps)
            }
            ("cutOff", "contradiction") => {
                let onwards = |at| {
                    if Some(at) != mark && Some(at) == self.end(self.last) {
                        Vec::new()
                    } else {
                        self.ways(at)
                    }
                };
                is_needed
                    && self.needed.contains(&mark?)
                    && !flood(mark?, onwards).contains_key(&cell)
            }
            ("wrongColour" | "tooFar", "contradiction") => {
                let steps = self
                    .number(cell)?
                    .checked_sub(self.number(mark?)?)
                    .filter(|&steps| Some(steps) == count)?;
                let onwards = |at| {
                    if Some(at) != mark && self.number(at).is_some() {
                        Vec::new()
                    } else {
                        self.ways(at)
                    }
                };
                let before = &self.candidates()[&(self.number(cell)? - 1)];
                match step["rule"].as_str()? {
                    "wrongColour" => (is_dark(cell) == is_dark(mark?)) != (steps % 2 == 0),
                    _ => {
                        flood(mark?, onwards).get(&cell).is_none_or(|&least| least > steps)
                            || !ways.iter().any(|it| before.contains(it))
                    }
                }
            }
            ("tooFewCells", "contradiction") => {
                marked == self.cells && count == Some(self.last) && marked.len() < self.last
            }
            ("fewOfColour", "needed" | "contradiction") => {
                let all = self.candidates();
                let inner = all.values().flatten().filter(|&&it| self.ways(it).len() > 1);
                let usable = of_colour(
                    &inner
                        .chain(&all[&self.first])
                        .chain(&all[&self.last])
                        .chain(&self.needed)
                        .copied()
                        .collect(),
                );
                let is_shown = if shows == "needed" {
                    usable.len() == count? && usable.contains(&cell)
                } else {
                    usable.len() < count?
                };
                is_shown && marked == usable && count == wanted_of_colour()
            }
            ("fullOfColour", "noLine" | "contradiction") => {
                let is_shown = if shows == "noLine" {
                    marked.len() == count? && !is_needed
                } else {
                    marked.len() > count?
                };
                is_shown && marked == of_colour(&self.needed) && count == wanted_of_colour()
            }
            ("onlyCell", "contradiction") => self.candidates().values().any(Cells::is_empty),
            ("onlyCell", "start" | "end" | "number") => {
                self.candidates()[&self.number_in(step)?] == Cells::from([cell])
            }
            ("onlyNumber", "contradiction") => is_needed && self.numbers_for(cell).is_empty(),
            ("onlyNumber", "start" | "end" | "number") => {
                is_needed && self.numbers_for(cell) == [self.number_in(step)?]
            }
            ("alongLine", "start" | "end" | "number") => {
                let known = self.number(mark?).filter(|_| lines.contains(&mark.unwrap()))?;
                self.numbers_for(cell)
                    .into_iter()
                    .filter(|it| it.abs_diff(known) == 1)
                    .eq([self.number_in(step)?])
            }
            ("successive", "line") => self.number(cell)?.abs_diff(self.number(other?)?) == 1,
            ("outOfStep", "noLine" | "contradiction") => {
                let [own, others] = [cell, mark?].map(|it| self.numbers_for(it));
                let is_its_line =
                    if shows == "noLine" { other == mark } else { lines.contains(&mark?) };
                let is_apart = own.iter().all(|a| others.iter().all(|b| a.abs_diff(*b) != 1));
                is_its_line && is_apart && step["candidates"] == serde_json::json!([own, others])
            }
            (rule @ ("outOfOrder" | "astray" | "blocked"), "noLine" | "contradiction") => {
                let between = self.order.iter().copied().filter(|&it| !self.is_end(it));
                let checkpoints = Vec::from_iter(
                    self.end(self.first).into_iter().chain(between).chain(self.end(self.last)),
                );
                let lists = [checkpoints, self.numbers.values().copied().collect()];
                lists
                    .iter()
                    .any(|stops| self.breaks_order(stops, rule, cell, other, &marked) == Some(true))
            }
            (rule, "noLine" | "noStart") => {
                (other == original.end(self.first).filter(|_| self.has_begun))
                    && original.fails_at_a_glance(rule, cell, &marked, count)?
            }
            _ => false,
        })
    }

    fn breaks_order(
        &self,
        stops: &[Cell],
        rule: &str,
        cell: Cell,
        other: Option<Cell>,
        marked: &Cells,
    ) -> Option<bool> {
        // A stop, and what lines join to it, up to any other stop.
        let reach = |stop: Cell| {
            Cells::from_iter(
                flood(stop, |at| {
                    if at != stop && stops.contains(&at) { Vec::new() } else { self.joined(at) }
                })
                .into_keys(),
            )
        };
        let reaches = Vec::from_iter(stops.iter().map(|&stop| reach(stop)));
        let holds = |index: usize, at: Cell| {
            at == stops[index] || reaches[index].contains(&at) && !stops.contains(&at)
        };
        let owner = |at: Cell| (0..stops.len()).find(|&index| holds(index, at));
        let (own, place) = (owner(cell)?, |at: &Cell| stops.iter().position(|stop| stop == at));
        let is_open_leg =
            |index: usize| index.abs_diff(own) == 1 && !reaches[own].contains(&stops[index]);
        Some(match rule {
            "outOfOrder" => {
                let far = marked.iter().filter_map(place).find(|&index| index != own)?;
                let is_joined =
                    other.map_or(reaches[own].contains(&stops[far]), |other| holds(far, other));
                marked.contains(&stops[own]) && far.abs_diff(own) > 1 && is_joined
            }
            "astray" => {
                let field = Cells::from_iter(
                    flood(other?, |at| self.ways(at).into_iter().filter(|&it| owner(it).is_none()))
                        .into_keys(),
                );
                let leads_on = field
                    .iter()
                    .flat_map(|&at| self.ways(at))
                    .any(|at| (0..stops.len()).any(|it| is_open_leg(it) && holds(it, at)));
                let may_trail_off =
                    (own == 0 || own + 1 == stops.len()) && !self.is_end(stops[own]);
                owner(other?).is_none() && field == *marked && !leads_on && !may_trail_off
            }
            _ => {
                let before = place(marked.first()?)?;
                let reached = flood(cell, |at| {
                    if holds(own, at) || owner(at).is_none() { self.ways(at) } else { Vec::new() }
                });
                before + 1 == own
                    && is_open_leg(before)
                    && !reached.into_keys().any(|at| holds(before, at))
            }
        })
    }

    fn fails_at_a_glance(
        &self,
        rule: &str,
        cell: Cell,
        marked: &Cells,
        count: Option<usize>,
    ) -> Option<bool> {
        let (number, door) = (self.first + usize::from(self.has_begun), self.end(self.last));
        let mut after = self.clone();
        after.cells.retain(|&it| !self.has_begun || Some(it) != self.end(self.first));
        let free = &after.cells - &Cells::from([cell]);
        let (needed, mark) = (&self.needed & &free, marked.first().copied());
        let waiting =
            Vec::from_iter(self.order.iter().copied().filter(|it| after.cells.contains(it)));
        let reach = |is_closed: &dyn Fn(Cell) -> bool| {
            flood(cell, |at| if at != cell && is_closed(at) { Vec::new() } else { after.ways(at) })
        };
        let is_dead_end = |&at: &Cell| {
            needed.contains(&at) && after.ways(at).len() + usize::from(Some(at) == door) < 2
        };
        Some(match rule {
            "takesOutOfOrder" => waiting.iter().skip(1).any(|&it| it == cell),
            "missesNumber" => {
                self.end(number).is_some_and(|it| it != cell)
                    || self.number(cell).is_some_and(|it| it != number)
            }
            "endsEarly" => Some(cell) == door && number < self.last,
            "endsUnfinished" => {
                number == self.last && (!needed.is_empty() || door.is_some_and(|door| door != cell))
            }
            "cutsOff" => needed.contains(&mark?) && !reach(&|_| false).contains_key(&mark?),
            "blocks" => {
                let later = waiting.iter().skip_while(|&&it| Some(it) != mark).skip(1);
                let later = Cells::from_iter(later.copied().chain(door));
                needed.contains(&mark?)
                    && reach(&|_| false).contains_key(&mark?)
                    && !reach(&|at| later.contains(&at)).contains_key(&mark?)
            }
            "leavesDeadEnd" => door.is_some() && is_dead_end(&mark?),
            "leavesTwoDeadEnds" => marked.len() == 2 && marked.iter().all(is_dead_end),
            "leavesTooFar" => {
                let steps =
                    reach(&|at| self.timed.contains(&at) || Some(at) == door).get(&mark?).copied();
                let is_next =
                    self.numbers.range(number + 1..).next()? == (&(number + count?), &mark?);
                is_next && steps.is_none_or(|steps| Some(steps) > count)
            }
            "leavesTooFew" => {
                let mut usable = after.clone();
                usable.cells = reach(&|at| Some(at) == door).into_keys().collect();
                let is_dead = |board: &Self, at: Cell| {
                    at != cell
                        && Some(at) != door
                        && around(at).iter().filter(|it| board.cells.contains(it)).count() < 2
                };
                while let Some(&dead) =
                    usable.cells.iter().find(|&&at| door.is_some() && is_dead(&usable, at))
                {
                    usable.cells.remove(&dead);
                }
                usable.cells.remove(&cell);
                usable.cells == *marked
                    && count == Some(self.last - number)
                    && Some(marked.len()) < count
            }
            _ => false,
        })
    }
}
