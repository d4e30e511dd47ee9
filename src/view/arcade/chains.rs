//! Draws the balls of every chain. After a win, those that are left burst one after another.

use zuma_core::{
    rng::Rng,
    sim::arcade::{ArcadeState, Powers},
};

use super::{ball_sprites, game_time::is_running, power_balls, powers, win};
use crate::{
    app::GameFrame,
    view::{
        ball::BallSprite,
        effects::{EffectProgress, Visual},
        painter::Painter,
    },
};

pub(super) fn draw(frame: &GameFrame, game: &ArcadeState, painter: &mut Painter) {
    let powers = game.simulation.resource::<Powers>().filter(|_| is_running(frame));
    let marks = powers.map_or(&[][..], |powers| &powers.marks);
    let amber = if is_running(frame) { powers::slow_strength(game) } else { 0.0 };
    // These come last, so that their collars lie over their neighbours.
    let mut power_ups = Vec::new();
    for (track, chain) in game.chains.iter().enumerate() {
        for (index, ball) in chain.balls.iter().enumerate() {
            let Some(sprite) = ball_sprites::in_frame(frame, chain, ball) else { continue };
            let mark = marks.iter().find(|mark| (mark.track, mark.ball) == (track, ball.id));
            if let Some(seconds) = win::seconds_since_burst(frame, chain, index) {
                let burst = Visual::Burst(sprite);
                let progress = EffectProgress {
                    age: seconds / burst.seconds(),
                    rng: Rng::new(ball.id.0.into(), 0),
                    reduced_motion: frame.options.reduced_motion,
                };
                burst.draw(painter, progress);
            } else if let Some(mark) = mark {
                power_ups.push((sprite, mark));
            } else {
                painter.ball(BallSprite { amber, ..sprite });
            }
        }
    }
    for (sprite, mark) in power_ups {
        let seconds_left = (mark.fades_at - game.simulation.now()).as_seconds();
        power_balls::draw(frame, sprite, mark.power, seconds_left, painter);
    }
}
