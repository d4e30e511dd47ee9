//! The turn-based game on screen: a straight board, and a preview of the next shot below it.

mod board;
mod layout;
mod margins;
mod preview;
mod reactions;

use bevy::prelude::*;

pub(crate) use self::{layout::Layout, preview::Preview};
use super::{Frame, Stage};
use crate::{
    campaign::{self, Entry},
    formats::{level::Theme, replay::Header},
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
        (layout::follow, preview::work_out).in_set(Frame::Prepare),
        reactions::react.in_set(Frame::React),
        draw.chain().in_set(Frame::Draw).before(super::effects::Drawing),
    );
    app.init_resource::<Layout>()
        .init_resource::<Preview>()
        .add_systems(Update, systems.run_if(|stage: Res<Stage>| !stage.is_arcade()));
}

/// The puzzles pass through the four worlds; anyone's own file is in the first.
pub(super) fn theme(header: &Header) -> Theme {
    match Entry::of(header) {
        Some(Entry::Puzzle(index)) => {
            campaign::WORLDS[index * campaign::WORLDS.len() / campaign::PUZZLES].1
        }
        _ => Theme::Jungle,
    }
}
