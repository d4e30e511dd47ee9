//! The turn-based game on screen: a straight board, and a preview of the next shot below it.

mod board;

mod margins;
mod preview;
mod reactions;

use bevy::prelude::*;

pub(crate) use self::preview::Preview;
use crate::{
    app::{ActiveGame, AppSystems},
    campaign::{self, Entry},
    game::{Header, Theme},
};

pub(super) fn plugin(app: &mut App) {
    let draw = (
        board::draw_cells,
        board::draw_balls,
        preview::draw,
        margins::draw_shooter,
        margins::draw_overview,
    );
    let systems = (
        preview::work_out.in_set(AppSystems::Prepare),
        reactions::react.in_set(AppSystems::React),
        draw.chain().in_set(AppSystems::Draw).before(super::effects::Drawing),
    );
    app.init_resource::<Preview>()
        .add_systems(Update, systems.run_if(|active: Res<ActiveGame>| !active.is_arcade()));
}

/// The puzzles pass through the four worlds; anyone's own file is in the first.
pub(super) fn theme(header: &Header) -> Theme {
    match Entry::of(header) {
        Some(Entry::Puzzle(index)) => {
            campaign::WORLDS[index * campaign::WORLDS.len() / campaign::PUZZLES]
        }
        _ => Theme::Jungle,
    }
}
