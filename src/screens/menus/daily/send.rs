//! The dialog that saves a Daily's replay under the player's name, to be sent to a friend.

use std::sync::Arc;

use bevy::prelude::*;
use zuma_core::game::Replay;
use zuma_tools::storage::{
    printable_path,
    user::{Profile, UserFolders},
};

use crate::{
    app::AppSystems,
    locale::phrase,
    screens::menus::common::go_back_to_game_or_table,
    ui::{
        navigation::{Menu, Navigator},
        notices::print_in_english,
        open_folder::show_folder,
        player_name::player_name_field,
        toasts::Toasts,
        widgets::{Activate, BackButton, PrimaryButton, button, spawn_panel},
    },
    view::ui_style::{self, label, paragraph, row},
};

const TEXT_WIDTH: f32 = 800.0;

pub(super) fn plugin(app: &mut App) {
    // By `Present`, a name that was typed in the frame of the press has reached the settings.
    let save = save_replay.in_set(AppSystems::Present).run_if(on_message::<SaveRequested>);
    app.add_message::<SaveRequested>()
        .add_systems(OnEnter(Menu::SendDaily), spawn_dialog)
        .add_systems(Update, save);
}

#[derive(Resource)]
struct DailyToSend(Arc<Replay>);

#[derive(Message)]
struct SaveRequested;

pub(crate) fn open_send_dialog(
    replay: Arc<Replay>,
    commands: &mut Commands,
    navigator: &mut Navigator,
) {
    commands.insert_resource(DailyToSend(replay));
    navigator.open(Menu::SendDaily);
}

fn spawn_dialog(mut commands: Commands, daily: Res<DailyToSend>, profile: Res<Profile>) {
    let save = |_: On<Activate>, mut requests: MessageWriter<SaveRequested>| {
        requests.write(SaveRequested);
    };
    let explanation = phrase!("send-explanation", score = daily.0.score());
    spawn_panel(&mut commands, Menu::SendDaily, phrase!("send-title"), |panel| {
        panel.spawn((
            Node { width: px(TEXT_WIDTH), ..default() },
            paragraph(explanation, 23.0, ui_style::CREAM, Justify::Center),
        ));
        panel.spawn((
            Node { margin: UiRect::vertical(px(10)), ..row(20.0) },
            children![
                label(phrase!("player-name"), 27.0, ui_style::CREAM),
                player_name_field(&profile)
            ],
        ));
        panel.spawn((
            row(12.0),
            children![
                (button(phrase!("send-save"), save), PrimaryButton),
                button(phrase!("export-open-folder"), show_folder(UserFolders::pack_exports)),
                (button(phrase!("back"), go_back_to_game_or_table), BackButton),
            ],
        ));
    });
}

fn save_replay(daily: Res<DailyToSend>, profile: Res<Profile>, mut toasts: ResMut<Toasts>) {
    let message = match profile.save_daily_to_send(&daily.0, &profile.folders.pack_exports()) {
        Ok(path) => phrase!("export-saved", path = printable_path(&path)),
        Err(error) => error.into(),
    };
    print_in_english(&message);
    toasts.add(message);
}
