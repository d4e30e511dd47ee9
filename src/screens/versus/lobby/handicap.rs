//! A seat's handicap: two buttons round a row of gems, and a line that says what it does.

use bevy::prelude::*;
use zuma_core::{game::VersusRules, versus::Side};
use zuma_tools::versus;

use super::choices::LobbyChoices;
use crate::{
    locale::{Phrase, phrase},
    ui::widgets::{Activate, carving, icon_button},
    view::{
        art::icons::Icon,
        ui_style::{self, column, label, row},
    },
};

/// The gem that shows while a side's handicap is at least this.
#[derive(Component)]
pub(super) struct HandicapGem(Side, u8);

#[derive(Component)]
pub(super) struct HandicapNote(Side);

pub(super) fn spawn_handicap(seat: &mut ChildSpawnerCommands, side: Side) {
    let change = |by: i8| {
        move |_: On<Activate>, mut choices: ResMut<LobbyChoices>| {
            let handicap = &mut choices.handicaps[side.index()];
            *handicap = handicap.saturating_add_signed(by).min(VersusRules::MAX_HANDICAP);
        }
    };
    let [less, more] = match side {
        Side::Left => ["less-handicap-1", "more-handicap-1"],
        Side::Right => ["less-handicap-2", "more-handicap-2"],
    };
    seat.spawn(column(6.0)).with_children(|lines| {
        lines.spawn(row(10.0)).with_children(|line| {
            line.spawn(label(phrase!("versus-handicap"), 26.0, ui_style::GOLD));
            line.spawn(icon_button(less, Icon::Minus, change(-1)));
            line.spawn(row(0.0)).with_children(|gems| {
                for step in 1..=VersusRules::MAX_HANDICAP {
                    let gem = (HandicapGem(side, step), carving("art/versus/round-won.svg", 0.72));
                    gems.spawn((carving("art/versus/round-open.svg", 0.72), children![gem]));
                }
            });
            line.spawn(icon_button(more, Icon::Plus, change(1)));
        });
        lines.spawn((HandicapNote(side), label(default(), 21.0, ui_style::MUTED)));
    });
}

fn describe(handicap: u8) -> Phrase {
    let effect = &versus::built_in().rules.handicaps[usize::from(handicap)];
    let (slower, weaker) = (100 - effect.tempo.get(), 100 - effect.attacks.get());
    match handicap {
        0 => phrase!("versus-handicap-none"),
        _ => phrase!("versus-handicap-effect", slower = slower, weaker = weaker),
    }
}

pub(super) fn update_handicaps(
    choices: Res<LobbyChoices>,
    mut gems: Query<(&HandicapGem, &mut Node)>,
    mut notes: Query<(&HandicapNote, &mut Phrase)>,
) {
    for (&HandicapGem(side, step), mut node) in &mut gems {
        ui_style::set_shown(&mut node, choices.handicaps[side.index()] >= step);
    }
    for (&HandicapNote(side), mut note) in &mut notes {
        note.set_if_neq(describe(choices.handicaps[side.index()]));
    }
}
