//! Draws turn-based games: a straight board, the shooter, and between them a preview of the next shot.

mod balls;
mod board;
mod forecast;
mod magazine;
mod overview;
mod reactions;
mod shooter;
mod shot_preview;
mod slide;
mod turn_timeline;

use bevy::prelude::*;

pub(super) use self::forecast::AimedShot;
use super::effects::DrawEffects;
use crate::app::{AppSystems, ShownGame, ViewOptions};

pub(super) fn plugin(app: &mut App) {
    let is_slide = |options: Res<ViewOptions>| options.is_slide;
    let any_is_turn_based = |games: Query<&ShownGame>| games.iter().any(|game| !game.is_arcade());
    // Chained, because sprites of one layer stack in the order in which they are drawn.
    let draw_game = (
        board::draw,
        balls::draw,
        shooter::draw,
        shot_preview::draw,
        magazine::draw,
        overview::draw,
    )
        .chain();
    let draw_slide = (slide::draw, slide::spawn_labels);
    app.register_required_components::<ShownGame, AimedShot>().add_systems(
        Update,
        (
            forecast::forecast_aimed_shots.in_set(AppSystems::Prepare),
            reactions::react
                .in_set(AppSystems::React)
                .run_if(not(is_slide))
                .run_if(any_is_turn_based),
            (draw_game.run_if(not(is_slide)), draw_slide.run_if(is_slide))
                .run_if(any_is_turn_based)
                .in_set(AppSystems::Draw)
                .before(DrawEffects),
        ),
    );
}
