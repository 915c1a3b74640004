//! The compiled half of the Python package. Its doc comments are the docstrings.

mod batch;
mod explanation;
mod maze;
mod maze_methods;
mod path;
mod query;
mod signals;
mod sources;
mod stress;
mod values;
mod walk;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        batch::Batch,
        explanation::Explanation,
        maze::Maze,
        path::{Paths, path_cells, path_svg, transformed_path},
        query::Query,
        signals::GaveUp,
        sources::{generate, read},
        stress::stress,
        walk::Walk,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
