//! Pictures of a case with its path or its reason, as text or as SVG. Needs the `picture` feature.
//!
//! A scene is first laid out once, with its marks and its caption, and each form only paints that. So the two
//! cannot disagree, as they could if each asked the solver itself.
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
#[cfg(any(feature = "judge", feature = "puzzle"))]
pub(crate) use sheet::Sheet;
pub use sheet::Subject;
#[cfg(feature = "puzzle")]
pub(crate) use svg::bare;
pub use svg::{is_svg_of_scenes, maze_svg, svg, svg_with_note};
pub use terminal::{coloured_text, text};
