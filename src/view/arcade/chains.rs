//! Draws the balls of every chain. After a win, those that are left burst one after another.

use zuma_core::{rng::Rng, sim::arcade::ArcadeState};

use super::{ball_sprites, win};
use crate::{
    app::GameFrame,
    view::{
        effects::{EffectProgress, Visual},
        painter::Painter,
    },
};

pub(super) fn draw(frame: &GameFrame, game: &ArcadeState, painter: &mut Painter) {
    for chain in &game.chains {
        for (index, ball) in chain.balls.iter().enumerate() {
            let Some(sprite) = ball_sprites::in_frame(frame, chain, ball) else { continue };
            let Some(seconds) = win::seconds_since_burst(frame, chain, index) else {
                painter.ball(sprite);
                continue;
            };
            let burst = Visual::Burst(sprite);
            let progress = EffectProgress {
                age: seconds / burst.seconds(),
                rng: Rng::new(ball.id.0.into(), 0),
                reduced_motion: frame.options.reduced_motion,
            };
            burst.draw(painter, progress);
        }
    }
}
