//! The Chain page of the editor's settings: the chain's pace, its balls, and its power-ups.
//!
//! The chain is the line of balls that rolls along a track. Each row edits one key of the level's
//! file: `tempo` is its speed, `repeat` the chance that a ball has its neighbour's colour, and
//! `stone`, `frost` and `fuse` the shares of those special balls.

use bevy::prelude::*;
use zuma_core::{formats::level::NumberKey, level::Power};
use zuma_tools::editing::EditedLevel;

use crate::{
    editor::{
        controls::{edit_level, spawn_button_row, spawn_choice, spawn_heading, spawn_number},
        state::Editor,
    },
    locale::phrase,
    view::power_name,
};

pub(super) fn spawn_page(page: &mut ChildSpawnerCommands, editor: &Editor, level: &EditedLevel) {
    spawn_number(page, editor, phrase!("key-tempo"), NumberKey::Tempo);
    spawn_number(page, editor, phrase!("key-colours"), NumberKey::Colours);
    spawn_number(page, editor, phrase!("key-repeat"), NumberKey::Repeat);
    spawn_number(page, editor, phrase!("key-seed"), NumberKey::Seed);

    spawn_heading(page, phrase!("key-special-balls"));
    spawn_number(page, editor, phrase!("key-stone"), NumberKey::Stone);
    spawn_number(page, editor, phrase!("key-frost"), NumberKey::Frost);
    spawn_number(page, editor, phrase!("key-fuse"), NumberKey::Fuse);

    spawn_heading(page, phrase!("key-powers"));
    // The baked level has the defaults filled in, for a file with no `powers` key.
    let enabled = &level.baked.powers;
    spawn_button_row(page, |row| {
        for power in Power::ALL {
            let keywords = keywords_with_toggled(enabled, power);
            let toggle = edit_level(move |_, data| data.powers = Some(keywords.clone()));
            spawn_choice(row, power_name(power), enabled.contains(&power), toggle);
        }
    });
}

/// The value of the `powers` key after `toggled` is switched on or off.
fn keywords_with_toggled(enabled: &[Power], toggled: Power) -> Vec<String> {
    let is_enabled = |power: &Power| match *power == toggled {
        true => !enabled.contains(power),
        false => enabled.contains(power),
    };
    Power::ALL.into_iter().filter(is_enabled).map(|power| power.keyword().to_owned()).collect()
}
