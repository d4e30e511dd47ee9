//! The turn-based game on screen: a straight board, and a preview of the next shot below it.

mod board;
mod margins;
mod preview;
mod reactions;
mod slide;
mod vision;

use bevy::prelude::*;
use zuma_core::{
    game::{GameMode, Header},
    level::Theme,
};

pub(crate) use self::preview::Preview;
use crate::{
    app::{Active, AppSystems, HudOptions, ShownGame, ViewOptions},
    campaign,
};

pub(super) fn plugin(app: &mut App) {
    let has_hud = |hud: Active<&HudOptions>| hud.is_shown;
    let is_slide = |options: Res<ViewOptions>| options.is_slide;
    let aids =
        (vision::draw, margins::draw_magazine, margins::draw_overview).chain().run_if(has_hud);
    let game = (board::draw_cells, board::draw_balls, margins::draw_shooter, aids).chain();
    let draw = (game.run_if(not(is_slide)), (slide::draw, slide::label).run_if(is_slide));
    let systems = (
        preview::work_out.in_set(AppSystems::Prepare),
        reactions::react.in_set(AppSystems::React).run_if(not(is_slide)),
        draw.in_set(AppSystems::Draw).before(super::effects::DrawEffects),
    );
    app.init_resource::<Preview>()
        .add_systems(Update, systems.run_if(|active: Active<&ShownGame>| !active.is_arcade()));
}

/// The puzzles pass through the worlds; anyone's own file is in the first.
pub(super) fn theme(header: &Header) -> Theme {
    match header.mode().filter(|&mode| campaign::contains(mode)) {
        Some(GameMode::Puzzle(index)) => {
            campaign::WORLDS[index * campaign::WORLDS.len() / campaign::PUZZLES]
        }
        _ => Theme::Jungle,
    }
}
