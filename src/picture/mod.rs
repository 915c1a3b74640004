//! Pictures of a case with its path or its reason, as text or as SVG. Needs the `picture` feature.
//!
//! ```
//! use tempter::picture::{self, Scene};
//!
//! let scene = Scene::new(1, &"1 3 2\nS.D".parse()?, &tempter::Engine::new());
//! assert!(picture::text(&scene).contains("S - 1 - D"));
//! assert!(picture::svg(&[scene]).starts_with("<svg"));
//! # Ok::<(), tempter::ParseMazeError>(())
//! ```

mod scene;
mod sheet;
mod svg;
mod terminal;

pub use scene::{Scene, WideScene};
pub use sheet::Subject;
pub use svg::{is_svg_of_scenes, maze_svg, svg, svg_with_note};
pub use terminal::{coloured_text, text};
#[cfg(feature = "puzzle")]
pub(crate) use {sheet::Sheet, svg::bare};
