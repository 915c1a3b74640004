//! The limits on work and memory, and the condition that stops work, hold for every question.

use tempter::picture::WideScene;
use tempter::{Halt, Maze, WideCase, WideEngine};

#[test]
fn a_census_on_a_small_board_keeps_the_memory_limit_and_can_be_stopped() {
    let query = Maze::blank(8, 8).unwrap().query(40);
    assert_eq!(query.memory_limit(1000).census().unwrap_err().halt, Halt::Memory);
    assert_eq!(query.until(|| true).census().unwrap_err().halt, Halt::Stopped);
    assert!(query.work_limit(1).census().is_ok());
}

#[test]
fn the_lengths_of_a_scene_take_little_work_and_are_no_failure() {
    let case: WideCase = include_str!("../data/wide/hard-lengths.in").parse().unwrap();
    let scene = WideScene::new(1, &case, &WideEngine::new().work_limit(32_000));
    assert!(scene.why.is_ok() && scene.gave_up().is_none());
    assert_eq!(scene.lengths.unwrap_err().limit, 1000);
}
