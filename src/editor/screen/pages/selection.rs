//! The page of what is selected: its own settings, and ways to rearrange it.

use bevy::{
    math::{DMat2, dvec2},
    prelude::*,
};
use zuma_core::formats::level::NumberKey;

use super::{boss, landmarks, level::unless_blank};
use crate::{
    editor::{
        model::{Design, EditGoal, EditParts, GoalKind, Handle, Part, Tool},
        screen::{
            Editor,
            controls::{chip, chips, field, labelled, note, number, section, square, stepper},
        },
    },
    locale::phrase,
    view::art::svg::svg,
};

const TURN_DEGREES: f64 = 15.0;
const GROWTH: f64 = 1.1;
const USUAL_CORNERS: f64 = 100.0;

pub(super) fn spawn(page: &mut ChildSpawnerCommands, editor: &Editor, design: &Design) {
    let (tools, point) = (&editor.tools, editor.tools.selected_point());
    match (tools.selected_part(), tools.tool) {
        (Some(Part::Track(track)), _) if track < design.keys.tracks.len() => {
            spawn_track(page, editor, design, track)
        }
        (Some(Part::Route(_)), _) | (_, Tool::Boss) => boss::spawn(page, editor, design),
        (Some(Part::Landmarks), _) | (_, Tool::Landmark) => {
            landmarks::spawn(page, editor, design);
            if let Some(Handle { index, .. }) = point {
                number(page, editor, phrase!("key-size"), NumberKey::LandmarkSize(index), 10.0);
                number(
                    page,
                    editor,
                    phrase!("key-turn"),
                    NumberKey::LandmarkTurn(index),
                    TURN_DEGREES,
                );
            }
        }
        (Some(Part::Pools), _) => {
            section(page, phrase!("key-tide"));
            number(page, editor, phrase!("key-tide-seconds"), NumberKey::TideSeconds, 1.0);
            point.inspect(|it| {
                number(page, editor, phrase!("key-radius"), NumberKey::PoolRadius(it.index), 10.0)
            });
        }
        _ if tools.selection.is_empty() => note(page, phrase!("selection-none")),
        _ => {}
    }
    if !tools.selection.is_empty() {
        section(page, phrase!("selection-points", count = tools.selection.len()));
        match point.and_then(|handle| design.keys.point(handle)) {
            Some(at) => {
                for (axis, name) in [phrase!("key-x"), phrase!("key-y")].into_iter().enumerate() {
                    stepper(page, name, (at[axis], 10.0), move |editor, run, number| {
                        move_to(editor, run, axis, number)
                    });
                }
            }
            None => spawn_reshaping(page),
        }
        chips(page, |row| {
            chip(row, phrase!("selection-delete"), false, |editor| {
                editor.change(None, |tools, keys, _| *keys = tools.deleted(keys))
            });
        });
    }
}

fn move_to(editor: &mut Editor, run: Option<&str>, axis: usize, number: f64) {
    editor.change(run, |tools, keys, _| {
        let Some(from) =
            tools.selected_point().and_then(|it| keys.point(it)).filter(|_| number.is_finite())
        else {
            return;
        };
        let mut to = from;
        to[axis] = number.clamp(-keys.size()[axis], 2.0 * keys.size()[axis]);
        *keys = tools.moved(keys, to - from);
    });
}

fn spawn_reshaping(page: &mut ChildSpawnerCommands) {
    let changes = [
        ("turn-left", svg!("editor/turn-left"), DMat2::from_angle(-TURN_DEGREES.to_radians())),
        ("turn-right", svg!("editor/turn-right"), DMat2::from_angle(TURN_DEGREES.to_radians())),
        ("shrink", svg!("editor/shrink"), DMat2::IDENTITY / GROWTH),
        ("grow", svg!("editor/grow"), DMat2::IDENTITY * GROWTH),
        ("flip-across", svg!("editor/symmetry"), DMat2::from_diagonal(dvec2(-1.0, 1.0))),
        ("flip-down", svg!("editor/flip"), DMat2::from_diagonal(dvec2(1.0, -1.0))),
    ];
    for (name, pair) in
        [phrase!("selection-turn"), phrase!("selection-scale"), phrase!("selection-flip")]
            .into_iter()
            .zip(changes.chunks(2))
    {
        labelled(page, name, |row| {
            for &(name, icon, matrix) in pair {
                row.spawn(square(name, icon, move |editor: &mut Editor| {
                    editor.change(None, |tools, keys, _| *keys = tools.reshaped(keys, matrix));
                }));
            }
        });
    }
}

fn spawn_track(page: &mut ChildSpawnerCommands, editor: &Editor, design: &Design, track: usize) {
    let keys = &design.keys.tracks[track];
    section(page, phrase!("key-track", number = track + 1));
    if design.keys.goal() == GoalKind::Clear {
        number(page, editor, phrase!("key-balls"), NumberKey::Balls(track), 5.0);
    }
    number(page, editor, phrase!("key-rush"), NumberKey::Rush(track), 1.0);
    labelled(page, phrase!("key-opening"), |row| {
        let letters = keys.opening.as_deref().unwrap_or_default();
        row.spawn(field(Name::new("key-opening"), letters, (212.0, 5000), move |editor, text| {
            editor.change(Some("opening"), |_, keys, _| {
                keys.tracks
                    .get_mut(track)
                    .into_iter()
                    .for_each(|it| it.opening = unless_blank(&text.to_uppercase()));
            });
        }));
    });
    chips(page, |row| {
        for (name, corners) in [
            (phrase!("track-smooth"), None),
            (phrase!("track-straight"), keys.corners.or(Some(USUAL_CORNERS))),
        ] {
            chip(row, name, corners == keys.corners, move |editor| {
                editor.change(None, |_, keys, _| {
                    keys.tracks.get_mut(track).into_iter().for_each(|it| it.corners = corners)
                });
            });
        }
    });
    if keys.corners.is_some() {
        number(page, editor, phrase!("key-corners"), NumberKey::Corners(track), 10.0);
    }
    chips(page, |row| {
        chip(row, phrase!("track-reverse"), false, move |editor| {
            editor.change(None, |_, keys, _| keys.reverse(track))
        });
        chip(row, phrase!("track-copy"), false, move |editor| {
            editor.change(None, |tools, keys, _| *keys = tools.with_copy(keys, track))
        });
        chip(row, phrase!("track-select"), false, move |editor| {
            editor.change(None, |tools, keys, _| tools.select_part(keys, Part::Track(track)));
            editor.tools.tool = Tool::Select;
        });
    });
}
