//! The compiled half of the Python package. Its doc comments are the docstrings.

mod batch;
mod explanation;
mod limits;
mod maze;
mod maze_methods;
mod path;
mod puzzle;
mod query;
mod signals;
mod sources;
mod stress;
mod usage;
mod values;
mod walk;
mod wide_batch;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        batch::Batch,
        explanation::Explanation,
        limits::Crew,
        maze::Maze,
        path::{Paths, path_cells, path_svg, transformed_path},
        puzzle::{Form, make_puzzles, read_puzzles},
        query::Query,
        signals::GaveUp,
        sources::{generate, read},
        stress::stress,
        usage::Usage,
        walk::Walk,
        wide_batch::WideBatch,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
