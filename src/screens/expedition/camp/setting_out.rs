//! Starts a run from the camp, and asks first if that would end one that is under way.

use bevy::prelude::*;
use zuma_core::expedition::{Run, RunStart};
use zuma_tools::{expedition::rulebook, storage::user::Profile};

use crate::{
    locale::phrase,
    screens::{expedition::pictures::CAMP_SCENE, menus::button_column},
    ui::{
        navigation::{Menu, Navigator},
        widgets::{
            Activate, BackButton, OpaqueScreen, PrimaryButton, backdrop, button, open_menu,
            spawn_panel,
        },
    },
    view::ui_style::{self, paragraph},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(set_out).add_systems(OnEnter(Menu::ConfirmNewRun), spawn_confirmation);
}

/// Trigger this event to start a run.
#[derive(Event)]
pub(super) struct SetOut(pub RunStart);

/// The run that the player has asked for, while the confirmation is shown.
#[derive(Resource)]
struct RequestedRun(Run);

fn set_out(
    request: On<SetOut>,
    mut commands: Commands,
    profile: Res<Profile>,
    mut navigator: Navigator,
) {
    let run =
        Run::new(rulebook(), request.0.clone()).expect("the camp offers only what the rules have");
    let runs = profile.expeditions();
    if runs.run().is_some_and(|latest| latest.outcome().is_none()) {
        commands.insert_resource(RequestedRun(run));
        navigator.open(Menu::ConfirmNewRun);
    } else {
        runs.start(run);
        navigator.open(Menu::Run);
    }
}

fn spawn_confirmation(mut commands: Commands) {
    let confirm = |_: On<Activate>,
                   (request, profile): (Res<RequestedRun>, Res<Profile>),
                   mut navigator: Navigator| {
        profile.expeditions().start(request.0.clone());
        navigator.open(Menu::Run);
    };
    // Cancel has the focus, so that pressing Enter twice loses nothing.
    let buttons = children![
        button(phrase!("new-run-confirm"), confirm),
        (button(phrase!("cancel"), open_menu(Menu::Expedition)), PrimaryButton, BackButton),
    ];
    spawn_panel(&mut commands, Menu::ConfirmNewRun, phrase!("new-run"), |panel| {
        panel.spawn(paragraph(
            phrase!("new-run-ends-this"),
            25.0,
            ui_style::CREAM,
            Justify::Center,
        ));
        panel.spawn((button_column(), buttons));
    })
    .insert((OpaqueScreen, backdrop(CAMP_SCENE)));
}
