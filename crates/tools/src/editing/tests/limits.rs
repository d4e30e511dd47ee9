//! Editing levels and puzzles that have far more of something than they may.

use zuma_core::{
    formats::level::{LandmarkData, TideData, TrackData},
    rules::{Cell, Colour},
};

use super::*;

#[test]
fn only_the_start_of_every_overlong_list_is_shown() {
    let points = Vec::from_iter((0..5000).map(|x| [f64::from(x), 100.0]));
    let mut data = LevelData {
        tracks: vec![TrackData { points: points.clone(), ..TrackData::default() }; 100],
        mirrors: vec![points.clone(); 100],
        rail: points.clone(),
        pads: points.clone(),
        gems: points.clone(),
        landmarks: vec![LandmarkData::default(); 5000],
        tide: Some(TideData { seconds: None, pools: vec![[0.0; 3]; 5000] }),
        ..LevelData::default()
    };
    data.set_goal(GoalKind::Boss);
    data.boss.as_mut().unwrap().route = points;

    use FieldObject::*;
    assert_eq!(data.objects().filter(|it| matches!(it, Track(_))).count(), 12);
    assert_eq!(data.objects().filter(|it| matches!(it, Mirror(_))).count(), 16);
    let lists = [Track(0), Rail, Pads, Gems, Mirror(0), Pools, BossRoute, Landmarks];
    assert_eq!(lists.map(|it| data.point_count(it)), [1000, 1000, 6, 24, 4, 16, 40, 24]);
    assert_eq!(data.polyline(Track(0)).vertices.last().unwrap().number, 1000.0);
}

#[test]
fn hidden_mirrors_stay_in_the_file_and_appear_as_others_are_deleted() {
    let mut editor = TestEditor::with_new_level();
    let mirror = |x: i32| vec![[f64::from(x), 100.0], [f64::from(x), 300.0]];
    editor.edit(|_, data| data.mirrors = (0..1000).map(mirror).collect());
    editor.edit(|toolbox, data| {
        toolbox.select_all(data);
        toolbox.delete_selection(data);
    });
    assert_eq!(editor.data().mirrors, Vec::from_iter((16..1000).map(mirror)));
}

#[test]
fn a_tool_exceeds_the_limit_but_never_places_what_would_be_hidden() {
    let mut editor = TestEditor::with_new_level();
    for x in (0..30).map(|step| 50.0 * f64::from(step)) {
        editor.click(Tool::Gem, [x, 50.0]);
        editor.click(Tool::Mirror, [x, 600.0]);
    }
    assert_eq!((editor.data().gems.len(), editor.data().mirrors.len()), (24, 16));
}

#[test]
fn a_puzzle_cannot_grow_too_long_to_be_opened_again() {
    let mut project = Project::new(ProjectKind::Puzzle);
    let mut contest = project.puzzle().unwrap().clone();
    contest.paint_ball(Cell(10_000), Brush::Paint(Colour::A));
    assert!(project.set_puzzle(contest, None).is_err());
    assert!(!project.is_unsaved());
}
