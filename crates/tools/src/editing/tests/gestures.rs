//! What the tools do to a level.

use std::f64::consts::TAU;

use bevy_math::{DMat2, DVec2, dvec2};
use zuma_core::track::TrackPos;

use super::*;

/// A loop around the shooter, as a shaky hand would draw it.
fn shaky_loop() -> Vec<[f64; 2]> {
    let position = |step: i32| {
        let angle = (f64::from(step) / 400.0 - 0.5) * 1.2 * TAU;
        let smooth = dvec2(800.0 + 95.0 * angle + 430.0 * angle.sin(), 440.0 + 300.0 * angle.cos());
        let tremor = DVec2::from_angle(f64::from(step * step)) * 4.0;
        (smooth + tremor).to_array()
    };
    (0..=400).map(position).collect()
}

#[test]
fn a_shaky_stroke_becomes_a_flawless_track_of_few_points() {
    let (mut editor, stroke) = (TestEditor::with_new_level(), shaky_loop());
    editor.drag(Tool::Draw, &stroke);
    assert!((5..=16).contains(&editor.data().tracks[0].points.len()), "{}", editor.text());
    let polyline = editor.data().polyline(FieldObject::Track(0));
    for position in stroke.into_iter().map(DVec2::from) {
        assert!(polyline.nearest_to(position).unwrap().position.distance(position) < 22.0);
    }
    assert_eq!(editor.level().flaws, []);
}

#[test]
fn a_click_on_a_crossing_puts_the_other_strand_on_top() {
    let mut editor = TestEditor::with_crossing_tracks();
    // The second track crosses right after its gate, so at first it is the lower one.
    for bridge_counts in [[1, 0], [0, 1], [1, 0]] {
        let level = editor.level().playable().unwrap();
        assert_eq!(Vec::from_iter(level.paths().map(|path| path.bridges.len())), bridge_counts);
        editor.click(Tool::Select, [402.0, 203.0]);
    }
}

#[test]
fn a_tunnel_stays_in_place_while_points_are_inserted_deleted_and_reversed() {
    let assert_tunnel_between = |editor: &TestEditor, from_x: f32, to_x: f32| {
        let path = &editor.level().playable().unwrap().tracks[0].path;
        let is_at = |end: TrackPos, x: f32| (path.point(end).as_units()[0] - x).abs() < 15.0;
        let [tunnel] = path.tunnels[..] else { panic!("{}", editor.text()) };
        assert!(is_at(tunnel.0, from_x) && is_at(tunnel.1, to_x), "{}", editor.text());
    };
    let mut editor = TestEditor::with_crossing_tracks();
    editor.drag(Tool::Tunnel, &[[700.0, 210.0], [900.0, 190.0], [1100.0, 205.0]]);
    assert_tunnel_between(&editor, 700.0, 1100.0);

    let midpoint = [800.0, 200.0];
    editor.click(Tool::Select, midpoint);
    assert_eq!(editor.data().tracks[0].points.len(), 3);
    assert_tunnel_between(&editor, 700.0, 1100.0);

    editor.edit(Toolbox::delete_selection);
    editor.edit(|_, data| data.reverse_track(0));
    assert_tunnel_between(&editor, 1100.0, 700.0);

    editor.click(Tool::Tunnel, [900.0, 200.0]);
    assert!(!editor.text().contains("tunnels"));
}

#[test]
fn with_symmetry_every_change_is_reflected() {
    let track_points =
        |editor: &TestEditor| Vec::from_iter(editor.data().tracks.into_iter().map(|it| it.points));
    let mut editor = TestEditor::with_new_level();
    editor.toolbox.symmetry = Symmetry::LeftRight;
    editor.toolbox.snaps_to_grid = true;
    for position in [[205.0, 95.0], [195.0, 805.0], [485.0, 805.0]] {
        editor.click(Tool::Points, position);
    }
    editor.drag(Tool::Select, &[[200.0, 90.0], [120.0, 130.0]]);
    let left = [[120.0, 130.0], [200.0, 810.0], [480.0, 810.0]];
    assert_eq!(track_points(&editor), [left.map(|[x, y]| [1600.0 - x, y]), left]);

    editor.edit(Toolbox::delete_selection);
    assert!(track_points(&editor).iter().all(|points| points.len() == 2));

    editor.drag(Tool::Mirror, &[[400.0, 210.0], [400.0, 410.0]]);
    assert_eq!(editor.data().mirrors, [1200.0, 400.0].map(|x| [[x, 210.0], [x, 410.0]]));
}

#[test]
fn a_stroke_that_ends_on_the_axis_of_symmetry_becomes_one_track() {
    let mut editor = TestEditor::with_new_level();
    editor.toolbox.symmetry = Symmetry::LeftRight;
    editor.drag(Tool::Draw, &[[100.0, 700.0], [790.0, 100.0]]);
    let [track] = &editor.data().tracks[..] else { panic!("{}", editor.text()) };
    assert_eq!(track.points, [[100.0, 700.0], [800.0, 100.0], [1500.0, 700.0]]);
}

#[test]
fn a_box_selection_is_moved_rotated_flipped_and_scaled() {
    let mut editor = TestEditor::with_crossing_tracks();
    editor.drag(Tool::Select, &[[300.0, -50.0], [500.0, 890.0]]);
    assert_eq!(editor.toolbox.selected_object(), Some(FieldObject::Track(1)));

    let [mut moved, mut rotated, mut flipped] = [(); 3].map(|()| editor.data());
    editor.toolbox.move_selection(&mut moved, dvec2(10.0, 5.0));
    editor.toolbox.transform_selection(&mut rotated, DMat2::from_angle(TAU / 4.0));
    editor.toolbox.transform_selection(&mut flipped, DMat2::from_diagonal(dvec2(1.0, -1.0)));
    assert_eq!(moved.tracks[1].points, [[410.0, 25.0], [410.0, 855.0]]);
    assert_eq!(rotated.tracks[1].points, [[815.0, 435.0], [-15.0, 435.0]]);
    assert_eq!(flipped.tracks[1].points, [[400.0, 850.0], [400.0, 20.0]]);

    let corner = editor.toolbox.selection_frame(&editor.data(), GRAB_RADIUS).unwrap().corners[0];
    let near_centre = corner.lerp(dvec2(400.0, 435.0), 0.8);
    editor.drag(Tool::Select, &[corner.to_array(), near_centre.to_array()]);
    assert_eq!(editor.data().tracks[1].points, [[400.0, 352.0], [400.0, 518.0]]);
}

#[test]
fn every_flaw_of_a_layout_has_a_place_on_the_field() {
    let mut editor = TestEditor::with_crossing_tracks();
    editor.drag(Tool::Draw, &[[1000.0, 700.0], [1200.0, 700.0]]);
    editor.click(Tool::Gem, [900.0, 230.0]);
    editor.click(Tool::Shooter, [450.0, 600.0]);
    let flaws = &editor.level().flaws;
    assert!(flaws.len() == 3 && flaws.iter().all(|flaw| flaw.near.is_some()), "{flaws:#?}");
    assert_eq!(editor.level().preview_replay().outcome(), None);
}

#[test]
fn a_version_1_level_is_upgraded_only_when_a_change_needs_it() {
    let mut editor = TestEditor::with_text(VERSION_1_LEVEL);
    let powers = editor.level().baked.powers.clone();
    editor.edit(|_, data| data.tempo = Some(2.0));
    assert_eq!(editor.data().version, 1);

    editor.click(Tool::Gem, [1500.0, 60.0]);
    assert_eq!((editor.data().version, &editor.level().baked.powers), (2, &powers));

    editor.project.step_history(HistoryStep::Undo);
    assert_eq!(editor.data().version, 1);
}

#[test]
fn a_look_raises_the_version_and_keeps_the_simulation_and_the_stars() {
    let mut editor = TestEditor::with_text(VERSION_1_LEVEL);
    let versions = |editor: &TestEditor| (editor.data().version, editor.data().simulation);
    let hash = editor.data().fingerprint();
    editor.edit(|_, data| data.scene = Some("mill".to_owned()));
    assert_eq!((versions(&editor), editor.data().fingerprint()), ((3, Some(1)), hash));

    editor.click(Tool::Gem, [1500.0, 60.0]);
    assert_eq!(versions(&editor), (3, None));
}

#[test]
fn no_tool_gives_way_to_another_when_it_is_used() {
    for tool in Tool::ALL {
        let mut editor = TestEditor::with_crossing_tracks();
        editor.drag(tool, &[[700.0, 700.0], [1400.0, 700.0]]);
        assert_eq!(editor.toolbox.tool, tool);
    }
}

#[test]
fn a_crossings_switch_and_a_point_at_the_crossing_can_both_be_clicked() {
    // A point of either track, the midpoint between two points, and a gem.
    let crowds: [fn(&mut LevelData); 4] = [
        |data| data.tracks[0].points.insert(1, [400.0, 200.0]),
        |data| data.tracks[1].points.insert(1, [400.0, 215.0]),
        |data| data.tracks[0].points.insert(1, [700.0, 200.0]),
        |data| data.gems.push([405.0, 195.0]),
    ];
    for crowd in crowds {
        let mut editor = TestEditor::with_crossing_tracks();
        editor.edit(|_, data| crowd(data));
        editor.toolbox.tool = Tool::Select;
        let before = editor.data();
        let [switch] = editor.toolbox.crossing_switches(&before, GRAB_RADIUS)[..] else { panic!() };
        assert!(
            before.all_points().all(|(_, at)| at.distance(switch.position) > 2.0 * GRAB_RADIUS)
        );

        editor.click(Tool::Select, switch.position.to_array());
        assert_eq!(editor.data().tracks[1].bridges.len(), 1, "{}", editor.text());
        assert!(editor.toolbox.selection.is_empty());
        editor.click(Tool::Select, [402.0, 203.0]);
        assert!(editor.toolbox.selected_point().is_some(), "{}", editor.text());
    }
}
