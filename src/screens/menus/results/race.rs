//! The results screen's part in racing: a race's result, and the buttons that lead to a race, to the
//! Daily's table and to sending a Daily.

use bevy::prelude::*;
use zuma_core::game::{GameMode, RaceResult};
use zuma_tools::storage::user::{Profile, RivalKind};

use crate::{
    app::{Active, ShownGame},
    locale::{Phrase, phrase},
    screens::{
        menus::daily::{open_send_dialog, opens_table},
        play::Session,
    },
    ui::{
        navigation::{Menu, Navigator},
        rival::RaceOffer,
        widgets::{Activate, NodeAnimation, heading, small_button},
    },
    view::{
        RACE_COLOURS,
        art::outline_style::OutlineStyle,
        ui_style::{self, label, row},
    },
};

/// Seconds until the result lands, by which time the panel has slid in.
const RESULT_DELAY: f32 = 0.3;

/// Spawns a line with who won and the rival's score, if the game was a race.
pub(super) fn spawn_race_result(panel: &mut ChildSpawnerCommands, session: &Session) {
    let Some((rival, result)) = session.race_result() else { return };
    let style = match result {
        RaceResult::Won(_) => OutlineStyle::MINT,
        RaceResult::Lost(_) => OutlineStyle::RED,
        RaceResult::Tied => OutlineStyle::CREAM,
    };
    let line = Node {
        align_self: AlignSelf::Stretch,
        padding: UiRect::axes(px(16), px(2)),
        border_radius: BorderRadius::all(px(8)),
        ..row(14.0)
    };
    let (words, [_, rival_colour]) = (Phrase::from(result), RACE_COLOURS);
    panel.spawn((
        (words.name(), line, BackgroundColor(Color::BLACK.with_alpha(0.45))),
        children![
            (heading(words, style, 32.0), NodeAnimation::pop_in().after(RESULT_DELAY)),
            Node { flex_grow: 1.0, ..default() },
            label(rival.name.clone(), 24.0, ui_style::CREAM),
            label(Phrase::number(rival.playback.replay.score()), 28.0, rival_colour),
        ],
    ));
}

/// Spawns Race for an arcade game, and for a Daily with medals also Save to send and Friends. A
/// Daily without them is of an earlier edition, which no table takes.
pub(super) fn spawn_race_tools(
    tools: &mut ChildSpawnerCommands,
    session: &Session,
    has_medals: bool,
) {
    let header = session.header();
    if header.setup.is_arcade() && !session.options.is_trial {
        tools.spawn(small_button(phrase!("race"), offer_race));
    }
    if let Some(GameMode::Daily(day)) = header.mode().filter(|_| has_medals) {
        tools.spawn(small_button(phrase!("save-to-send"), save_to_send));
        tools.spawn(small_button(phrase!("table-open"), opens_table(day)));
    }
}

fn offer_race(
    _: On<Activate>,
    (mut commands, mut navigator): (Commands, Navigator),
    mut session: ResMut<Session>,
    (active, profile): (Active<&ShownGame>, Res<Profile>),
) {
    let replay = session.seal(active.simulation(), &profile);
    commands.insert_resource(RaceOffer { replay, kind: RivalKind::LastGame });
    navigator.open(Menu::Race);
}

fn save_to_send(
    _: On<Activate>,
    (mut commands, mut navigator): (Commands, Navigator),
    mut session: ResMut<Session>,
    (active, profile): (Active<&ShownGame>, Res<Profile>),
) {
    open_send_dialog(session.seal(active.simulation(), &profile), &mut commands, &mut navigator);
}
