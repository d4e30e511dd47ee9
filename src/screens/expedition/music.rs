//! Chooses the tune of Expedition's screens.

use bevy::prelude::*;
use zuma_core::expedition::Stage;

use super::shown_run::ShownRun;
use crate::{app::AppSystems, audio::Tune, ui::navigation::Menu, view::SoundQueue};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, choose_menu_tune.in_set(AppSystems::Act));
}

fn choose_menu_tune(
    menu: Res<State<Menu>>,
    shown: Option<Res<ShownRun>>,
    mut sounds: ResMut<SoundQueue>,
) {
    sounds.menu_tune = match menu.get() {
        Menu::Run if shown.is_some_and(|shown| shown.run.stage() == Stage::Shop) => {
            Some(Tune::Shop)
        }
        Menu::Expedition | Menu::ConfirmNewRun | Menu::Run | Menu::RunEnd | Menu::PastRuns => {
            Some(Tune::Expedition)
        }
        _ => None,
    };
}
