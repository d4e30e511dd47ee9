//! Undo and redo, after chosen edits and after random ones.

use std::f64::consts::TAU;

use bevy_math::{DMat2, dvec2};
use proptest::{prelude::*, sample::select};
use zuma_core::{
    formats::level::NumberKey,
    level::BossKind,
    rules::{Cell, Colour},
};

use super::*;

const LEVEL_WITH_EVERY_KEY: &str =
    include_str!("../../../../../tests/fixtures/version-2/levels/everything.toml");

#[test]
fn the_changes_of_one_group_are_undone_together() {
    let mut project = Project::new(ProjectKind::Puzzle);
    let original = project.bytes().to_vec();
    let mut contest = project.puzzle().unwrap().clone();
    for (cell, colour) in [(8, Colour::D), (10, Colour::E)] {
        contest.paint_ball(Cell(cell), Brush::Paint(colour));
        project.set_puzzle(contest.clone(), Some(UndoGroup::Painting)).unwrap();
    }
    assert_eq!(project.bytes(), b"My puzzle\n18 10 3\nAABBCCADEE\nC\nB\nA\n");

    project.step_history(HistoryStep::Undo);
    assert_eq!(project.bytes(), original);
    assert!(!project.is_unsaved() && !project.can_step_history(HistoryStep::Undo));
}

#[derive(Clone, Debug)]
enum RandomEdit {
    Drag(Tool, Vec<[f64; 2]>),
    /// Drags the level's `nth` point, counting round if it has fewer.
    MovePoint {
        nth: usize,
        to: [f64; 2],
    },
    Delete,
    Transform {
        scale: f64,
        angle: f64,
    },
    NextSymmetry,
    SetNumber(NumberKey, f64),
    SetGoal(GoalKind),
    Undo,
}

fn random_edit() -> impl Strategy<Value = RandomEdit> {
    use NumberKey::*;
    let position = || [-100.0..1700.0, -100.0..1000.0];
    let drag = (select(&Tool::ALL[..]), prop::collection::vec(position(), 1..4));
    let keys = vec![
        Tempo,
        Field(0),
        Stars(1),
        Balls(0),
        Rush(1),
        Hearts,
        TideSeconds,
        PoolRadius(0),
        Fuse,
    ];
    let transform = (-2.0..2.0, 0.0..TAU);
    prop_oneof![
        6 => drag.prop_map(|(tool, positions)| RandomEdit::Drag(tool, positions)),
        3 => (0..200_usize, position()).prop_map(|(nth, to)| RandomEdit::MovePoint { nth, to }),
        2 => Just(RandomEdit::Delete),
        1 => transform.prop_map(|(scale, angle)| RandomEdit::Transform { scale, angle }),
        1 => Just(RandomEdit::NextSymmetry),
        2 => (select(keys), 0.0..3000.0).prop_map(|(key, to)| RandomEdit::SetNumber(key, to)),
        1 => select(&GoalKind::ALL[..]).prop_map(RandomEdit::SetGoal),
        1 => Just(RandomEdit::Undo),
    ]
}

impl RandomEdit {
    fn apply(self, editor: &mut TestEditor) {
        let EditedLevel { data, baked, .. } = editor.level().clone();
        match self {
            Self::Drag(tool, positions) => editor.drag(tool, &positions),
            Self::MovePoint { nth, to } => {
                let (_, from) = data.all_points().nth(nth % data.all_points().count()).unwrap();
                editor.drag(Tool::Select, &[from.to_array(), to]);
            }
            Self::Delete => editor.edit(Toolbox::delete_selection),
            Self::Transform { scale, angle } => editor.edit(|toolbox, data| {
                toolbox
                    .transform_selection(data, DMat2::from_scale_angle(dvec2(scale, 1.0), angle));
            }),
            Self::NextSymmetry => editor.toolbox.symmetry = editor.toolbox.symmetry.next(),
            Self::SetNumber(key, number) => editor.edit(|_, data| key.set(data, &baked, number)),
            // The dragons are the boss with two routes.
            Self::SetGoal(GoalKind::Boss) => {
                editor.edit(|_, data| data.set_boss(BossKind::Dragons))
            }
            Self::SetGoal(goal) => editor.edit(|_, data| data.set_goal(goal)),
            Self::Undo => {
                editor.project.step_history(HistoryStep::Undo);
                editor.toolbox.deselect_missing(&editor.data());
            }
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(150))]

    #[test]
    fn undoing_any_edits_gives_back_the_same_bytes(
        level in select(&[VERSION_1_LEVEL, LEVEL_WITH_EVERY_KEY][..]),
        line_end in select(&["\n", "\r\n"][..]),
        edits in prop::collection::vec(random_edit(), 1..16),
    ) {
        let original = format!("# Kept\n{level}").replace('\n', line_end);
        let mut editor = TestEditor::with_text(&original);
        for edit in edits {
            edit.apply(&mut editor);
        }
        let edited = editor.text().to_owned();
        prop_assert!(edited.starts_with("# Kept"));
        // Whatever flaws the edits have made, showing the level must not panic.
        editor.level().preview_replay();

        let mut steps_undone = 0;
        while editor.project.can_step_history(HistoryStep::Undo) {
            editor.project.step_history(HistoryStep::Undo);
            steps_undone += 1;
        }
        prop_assert_eq!(editor.text(), original);
        prop_assert!(!editor.project.is_unsaved());

        for _ in 0..steps_undone {
            editor.project.step_history(HistoryStep::Redo);
        }
        prop_assert_eq!(editor.text(), edited);
    }
}
