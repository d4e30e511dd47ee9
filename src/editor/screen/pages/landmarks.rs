//! The gallery of landmarks, a world at a time.

use bevy::prelude::*;
use zuma_core::{formats::level::word, level::LandmarkKind};

use super::level::themes;
use crate::{
    editor::{
        model::{Design, Part, Tool},
        screen::{
            Editor,
            controls::{chips, does, labelled, square, square_node},
        },
    },
    ui::widgets::{SelectedOption, artwork, blank_button},
    view::art::{ground::landmarks, svg::svg},
};

const SIDE: f32 = 114.0;

pub(super) fn spawn(page: &mut ChildSpawnerCommands, editor: &Editor, design: &Design) {
    let own =
        themes().iter().position(|(theme, _)| *theme == design.level.theme).unwrap_or_default();
    let (world, count) = (editor.gallery.unwrap_or(own), themes().len());
    let (theme, name) = themes()[world].clone();
    labelled(page, name, |row| {
        for (name, icon, step) in [
            ("gallery-back", svg!("editor/back"), count - 1),
            ("gallery-on", svg!("editor/play"), 1),
        ] {
            row.spawn(square(name, icon, move |editor: &mut Editor| {
                editor.gallery = Some((world + step) % count)
            }));
        }
    });
    let selected = editor.tools.selected_point().filter(|handle| handle.part == Part::Landmarks);
    let chosen = selected
        .and_then(|it| design.keys.landmarks.get(it.index))
        .map_or(&editor.tools.landmark, |it| &it.kind);
    chips(page, |row| {
        for &kind in landmarks::at_home_in(theme) {
            let picture =
                artwork(move |scale| landmarks::drawing(kind).draw_within((SIDE - 16.0) * scale));
            let node = Node { width: px(SIDE), height: px(SIDE), ..square_node() };
            row.spawn((
                blank_button(Name::new(word(kind)), node, does(move |editor| choose(editor, kind))),
                children![picture],
            ))
            .insert_if(SelectedOption, || *chosen == word(kind));
        }
    });
}

/// For the next to be placed, or with any other tool for those that are selected.
fn choose(editor: &mut Editor, kind: LandmarkKind) {
    editor.change(None, |tools, keys, _| {
        tools.landmark = word(kind);
        tools.selection.retain(|_| tools.tool != Tool::Landmark);
        for handle in tools.selection.iter().filter(|handle| handle.part == Part::Landmarks) {
            keys.landmarks[handle.index].kind = word(kind);
        }
    });
}
