//! The stored form of a puzzle, and the other JSON objects that hold one. Users store the form, so every later
//! release must read it.

use std::collections::BTreeMap;
use std::fmt;

use serde::de::{self, Deserialize, Deserializer, IgnoredAny, MapAccess};
use serde::ser::{Serialize, SerializeMap, Serializer};

use super::puzzle::Puzzle;
use crate::board::{CellSet, Counted, Drawing, Move, WideBitboard, WideCell, WideMaze};

const FIELDS: [&str; 6] = ["maze", "steps", "through", "in_order", "at", "thin_walls"];

/// Whatever is left out is as the form has it by default.
impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let has = [
            true,
            self.steps != self.open().len() - 1,
            !self.through.is_empty(),
            !self.in_order.is_empty(),
            !self.at.is_empty(),
            !self.thin_walls.is_empty(),
        ];
        let fields = Vec::from_iter(FIELDS.into_iter().zip(has).filter(|field| field.1));
        let mut map = serializer.serialize_map(Some(fields.len()))?;
        for (name, _) in fields {
            match name {
                "maze" => map.serialize_entry(name, &self.maze()),
                "steps" => map.serialize_entry(name, &self.steps),
                "through" => map.serialize_entry(name, &Vec::from_iter(self.through)),
                "in_order" => map.serialize_entry(name, &self.in_order),
                "at" => map.serialize_entry(name, &ByText(&self.at)),
                _ => map.serialize_entry(name, &Vec::from_iter(self.thin_walls())),
            }?;
        }
        map.end()
    }
}

/// A map whose keys are written as text, which is all that some formats allow.
struct ByText<'a>(&'a BTreeMap<u32, WideCell>);

impl Serialize for ByText<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(step, cell)| (step.to_string(), cell)))
    }
}

impl<'de> Deserialize<'de> for Puzzle {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_map(Object::default())
    }
}

/// The form, on one line.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&serde_json::to_string(self).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A puzzle from the form, from LinkedIn's Zip object, or from what the maker prints.
pub(super) struct InFile(pub(super) Puzzle);

impl<'de> Deserialize<'de> for InFile {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_map(Object { is_in_file: true, ..Object::default() }).map(Self)
    }
}

/// The fields that have been read.
#[derive(Default)]
struct Object {
    is_in_file: bool,
    names: Vec<String>,
    bare: Option<Puzzle>,
    steps: Option<u32>,
    through: Vec<WideCell>,
    in_order: Vec<WideCell>,
    at: Entries<WideCell>,
    thin_walls: Vec<(WideCell, WideCell)>,
    made: Option<Puzzle>,
    grid_size: Option<u8>,
    sequence: Vec<u8>,
    walls: Vec<Wall>,
}

impl<'de> de::Visitor<'de> for Object {
    type Value = Puzzle;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a puzzle, as an object with a `maze`")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Puzzle, A::Error> {
        /// No object that holds a puzzle has so many.
        const MOST_FIELDS: usize = 64;
        while let Some(name) = map.next_key::<String>()? {
            if self.names.contains(&name) || self.names.len() == MOST_FIELDS {
                return Err(de::Error::custom(format_args!("the field {name:?} is one too many")));
            }
            match &*name {
                "maze" => {
                    let bare = Puzzle::new(&value::<String, _>(&mut map, &name)?);
                    self.bare = Some(bare.map_err(|error| {
                        de::Error::custom(format_args!("in `maze`, at {error}"))
                    })?);
                }
                "steps" => self.steps = Some(value(&mut map, &name)?),
                "through" => self.through = value(&mut map, &name)?,
                "in_order" => self.in_order = value(&mut map, &name)?,
                "at" => self.at = value(&mut map, &name)?,
                "thin_walls" => self.thin_walls = value(&mut map, &name)?,
                _ if !self.is_in_file || self.bare.is_some() => {
                    return Err(de::Error::custom(unknown(&name)));
                }
                "puzzle" => self.made = Some(map.next_value()?),
                "gridSize" => self.grid_size = Some(value(&mut map, &name)?),
                "orderedSequence" => self.sequence = value(&mut map, &name)?,
                "walls" => self.walls = value(&mut map, &name)?,
                _ => _ = map.next_value::<IgnoredAny>()?,
            }
            self.names.push(name);
        }
        self.finish().map_err(de::Error::custom)
    }
}

/// The value of the field `name`, which any error names.
fn value<'de, T: Deserialize<'de>, A: MapAccess<'de>>(
    map: &mut A,
    name: &str,
) -> Result<T, A::Error> {
    map.next_value().map_err(|error| de::Error::custom(format_args!("in `{name}`, {error}")))
}

fn unknown(name: &str) -> String {
    format!("{name:?} is no field of a puzzle, which has `{}`", FIELDS.join("`, `"))
}

impl Object {
    fn finish(mut self) -> Result<Puzzle, String> {
        let refuse = |is_stray: &dyn Fn(&str) -> bool| {
            self.names.iter().find(|name| is_stray(name)).map_or(Ok(()), |name| Err(unknown(name)))
        };
        if let Some(puzzle) = self.made {
            return refuse(&|name| !["puzzle", "solution", "level"].contains(&name))
                .map(|()| puzzle);
        } else if let Some(side) = self.grid_size.filter(|_| self.bare.is_none()) {
            // LinkedIn has more fields, which change no rule. A slip in the name of its walls would.
            let is_slip =
                |name: &str| name != "walls" && ["wall", "walls"].contains(&&*name.to_lowercase());
            let stray =
                self.names.iter().find(|name| FIELDS.contains(&name.as_str()) || is_slip(name));
            return stray.map_or_else(|| self.linkedin(side), |name| {
                Err(format!("{name:?} is no field of LinkedIn's Zip, which has `gridSize`, `orderedSequence`, `walls`"))
            });
        }
        refuse(&|name| !FIELDS.contains(&name))?;
        let within = |field: &'static str| move |error| format!("in `{field}`, {error}");
        let mut puzzle = self.bare.take().ok_or("a puzzle needs a `maze`")?;
        puzzle.steps = self.steps.unwrap_or(puzzle.steps);
        puzzle = puzzle.through(self.through).map_err(within("through"))?;
        puzzle = puzzle.in_order(self.in_order).map_err(within("in_order"))?;
        for (step, cell) in self.at.0 {
            let step =
                step.parse().map_err(|_| format!("in `at`, {step:?} is not a number of steps"))?;
            if puzzle.at.contains_key(&step) {
                return Err(format!("in `at`, step {step} comes twice"));
            }
            puzzle = puzzle.at(step, cell).map_err(within("at"))?;
        }
        self.thin_walls
            .into_iter()
            .try_fold(puzzle, |it, (a, b)| it.thin_wall(a, b))
            .map_err(within("thin_walls"))
    }

    fn linkedin(&self, side: u8) -> Result<Puzzle, String> {
        if !(2..=WideMaze::MAX_SIDE).contains(&side) {
            return Err(format!("`gridSize` is {side}, and must be from 2 to 16"));
        }
        // Each edge may be named from both its sides.
        if self.walls.len() > 4 * usize::from(side) * usize::from(side - 1) {
            return Err(format!("{} walls are more than the board has room for", self.walls.len()));
        }
        let (open, mut seen) = (WideBitboard::rectangle(side, side), WideBitboard::EMPTY);
        let cell = |index: u64| {
            let cell = usize::try_from(index).ok().and_then(|index| open.cells().nth(index));
            cell.ok_or_else(|| {
                format!("the cell {index} is off a board of {}", Counted(open.len(), "cell"))
            })
        };
        let mut stops = Vec::new();
        for &index in &self.sequence {
            let stop = cell(index.into())?;
            if seen.contains(stop) {
                return Err(format!("in `orderedSequence`, the cell {index} comes twice"));
            }
            seen |= stop.into();
            stops.push(stop);
        }
        let &[start, ref inner @ .., door] = &stops[..] else {
            return Err("`orderedSequence` needs two cells or more".into());
        };
        let drawing =
            Drawing { rows: side, columns: side, open, start: start.into(), door: door.into() };
        let mut puzzle = Puzzle {
            in_order: inner.into(),
            ..Puzzle::drawn(drawing).map_err(|it| it.to_string())?
        };
        for Wall { index, direction: name } in &self.walls {
            let index = index.ok_or("a wall needs a `cellIdx`, from 0")?;
            let way = ["UP", "DOWN", "LEFT", "RIGHT"]
                .iter()
                .position(|&it| it == name.trim_start_matches("WallDirection_"));
            let way =
                Move::ALL[way.ok_or("the `direction` of a wall is RIGHT, DOWN, LEFT or UP")?];
            let from = cell(index)?;
            let walled = from.after(way).and_then(|to| puzzle.thin_wall(from, to).ok());
            puzzle = walled.ok_or_else(|| {
                format!("the wall {name} of the cell {index} has no cell beyond it")
            })?;
        }
        Ok(puzzle)
    }
}

/// One of LinkedIn's thin walls.
#[derive(Default)]
struct Wall {
    index: Option<u64>,
    direction: String,
}

impl<'de> Deserialize<'de> for Wall {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_map(Self::default())
    }
}

impl<'de> de::Visitor<'de> for Wall {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a wall, as an object with a `cellIdx` and a `direction`")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(name) = map.next_key::<String>()? {
            match &*name {
                "cellIdx" => self.index = Some(map.next_value()?),
                "direction" => self.direction = map.next_value()?,
                _ => _ = map.next_value::<IgnoredAny>()?,
            }
        }
        Ok(self)
    }
}

/// An object as it is written. A map would keep only the last of two equal keys.
struct Entries<T>(Vec<(String, T)>);

impl<T> Default for Entries<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Entries<T> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_map(Self::default())
    }
}

impl<'de, T: Deserialize<'de>> de::Visitor<'de> for Entries<T> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(entry) = map.next_entry()? {
            self.0.push(entry);
        }
        Ok(self)
    }
}
