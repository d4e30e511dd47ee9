//! What the result card of a Versus match's video shows: the winner under a crown, and the rounds
//! that each side won.

use bevy::prelude::*;
use zuma_core::versus::{MatchReplay, Side};

use super::result_card::ResultCardContent;
use crate::{
    locale::phrase,
    view::{
        contestant_name, side_colour,
        ui_pictures::{carving, contestant_portrait},
        ui_style::{self, label},
    },
};

const PORTRAIT_SIDE: f32 = 220.0;

/// A resource for the renderer's app. `None` if the match has no winner.
pub(crate) fn match_card(replay: &MatchReplay) -> Option<impl Resource + use<>> {
    let side = replay.winner()?;
    let winner = replay.setup.contestants[side.index()].clone();
    let [left, right] = Side::BOTH.map(|side| replay.wins(side));
    Some(ResultCardContent::new(move |card| {
        let on_portrait = Node { margin: UiRect::bottom(px(-52)), ..default() };
        card.spawn((on_portrait, ZIndex(1), carving("art/versus/crown.svg", 1.0)));
        card.spawn(contestant_portrait(winner.boss, side, PORTRAIT_SIDE));
        card.spawn(label(contestant_name(&winner, side), 50.0, side_colour(side)));
        let rounds = phrase!("versus-wins-match", left = left, right = right);
        card.spawn(label(rounds, 34.0, ui_style::GOLD));
    }))
}
