//! A lobby's row of tracks, each a button with its picture.

use bevy::prelude::*;
use zuma_tools::versus;

use super::choices::LobbyChoices;
use crate::{
    locale::Phrase,
    screens::menus::preview,
    ui::widgets::{Activate, SelectedOption, blank_button},
    view::ui_style::{self, column, label, row},
};

const PICTURE_WIDTH: f32 = 176.0;

/// The button of the built-in track with this index.
#[derive(Component)]
pub(super) struct TrackButton(usize);

pub(super) fn spawn_tracks(panel: &mut ChildSpawnerCommands) {
    let node = Node {
        padding: UiRect::all(px(6)),
        border_radius: BorderRadius::all(px(14)),
        ..column(6.0)
    };
    panel.spawn(row(8.0)).with_children(|buttons| {
        for (index, track) in versus::built_in().tracks.iter().enumerate() {
            let choose =
                move |_: On<Activate>, mut choices: ResMut<LobbyChoices>| choices.track = index;
            buttons.spawn((
                TrackButton(index),
                blank_button(Name::new(format!("track-{}", index + 1)), node.clone(), choose),
                children![
                    preview(track.clone(), PICTURE_WIDTH),
                    label(Phrase::title(&track.name, 16), 20.0, ui_style::CREAM),
                ],
            ));
        }
    });
}

pub(super) fn mark_chosen_track(
    mut commands: Commands,
    choices: Res<LobbyChoices>,
    buttons: Query<(Entity, &TrackButton, Has<SelectedOption>)>,
) {
    for (button, &TrackButton(index), is_marked) in &buttons {
        match (index == choices.track, is_marked) {
            (true, false) => {
                _ = commands
                    .entity(button)
                    .insert((SelectedOption, Outline::new(px(4), px(0), ui_style::MINT)))
            }
            (false, true) => _ = commands.entity(button).remove::<(SelectedOption, Outline)>(),
            _ => {}
        }
    }
}
