//! The effects, sounds and points of a burst: balls that are cleared together.
//!
//! The simulation settles a chain reaction in one step. Each of its links is a burst with a delay,
//! so that they are seen one after another.

use bevy::prelude::*;
use zuma_core::{
    game::Steps,
    sim::{
        Burst, BurstCause, SimEvent,
        arcade::{ArcadeState, ChainBall},
    },
};

use super::{ball_sprites, colours::DUST};
use crate::{
    app::canvas::to_vec2,
    audio::{HazardSound, SoundEffect},
    view::{
        art::balls::ball_tint,
        effects::{EffectSpawner, Visual},
    },
};

/// An arc of lightning joins a link's two rows of balls this long before they burst.
const ARC_LEAD: Steps = Steps(7);
/// Screen units of shake for each link of a chain reaction, up to a limit.
const SHAKE_PER_LINK: f32 = 2.0;
const MAX_SHAKING_LINKS: u32 = 5;

/// Bursts each ball, and adds a ring or an arc, the sound, the points and a link's shake.
pub(super) fn react(effects: &mut EffectSpawner, game: &ArcadeState, now: Steps, event: &SimEvent) {
    let SimEvent::Burst(burst) = event else { return };
    let (Some(first), Some(last)) = (burst.balls.first(), burst.balls.last()) else { return };
    let (starts, chain) = (now + burst.delay, game.chains[burst.track]);
    for ball in &burst.balls {
        let sprite = ball_sprites::on_track(chain, ball, ball.pos.as_cells(), to_vec2(ball.point));
        effects.add(starts, Visual::Burst(sprite));
    }
    let mut centre = to_vec2(burst.middle());
    match (burst.cause, ends_of_gap(burst)) {
        (BurstCause::Crumble, _) => return spawn_crumble(effects, burst, starts),
        (BurstCause::Link, Some([from, to])) => {
            effects.add(starts - ARC_LEAD, Visual::ChainArc { from, to });
            centre = from.midpoint(to);
        }
        // The power-up or weapon has visuals of its own.
        (BurstCause::Power, _) => {}
        _ => effects.add(starts, ring_around(first, last, centre)),
    }
    // Each link, and each step of the multiplier, makes the sound a note higher.
    let rise = (burst.link + game.score.multiplier).saturating_sub(1);
    effects.sound(starts, SoundEffect::Clear { rise: rise.try_into().unwrap_or(u8::MAX) }, centre);
    effects.points(starts, burst.points, burst.link, centre);
    if burst.link > 0 {
        let strength = SHAKE_PER_LINK * burst.link.min(MAX_SHAKING_LINKS) as f32;
        effects.add(starts, Visual::Shake { strength });
    }
}

/// The positions of the balls on the two sides of the first gap within a burst.
fn ends_of_gap(burst: &Burst) -> Option<[Vec2; 2]> {
    let mut neighbours = burst.balls.array_windows();
    let pair = neighbours.find(|[behind, ahead]| behind.cell.right() < ahead.cell)?;
    Some(pair.each_ref().map(|ball| to_vec2(ball.point)))
}

/// A pale ring in the balls' colour, which is wider for a longer row.
fn ring_around(first: &ChainBall, last: &ChainBall, position: Vec2) -> Visual {
    const MIN_WIDTH: f32 = 130.0;
    const MAX_ROW_LENGTH: f32 = 200.0;
    const WHITENESS: f32 = 0.5;
    const ALPHA: f32 = 0.5;
    let row_length = to_vec2(first.point).distance(to_vec2(last.point));
    let colour = ball_tint(first.colour).mix(&Color::WHITE, WHITENESS).with_alpha(ALPHA);
    Visual::Ring { position, width: MIN_WIDTH + row_length.min(MAX_ROW_LENGTH), colour }
}

/// Stone balls crumble to dust, and do not count as a link.
fn spawn_crumble(effects: &mut EffectSpawner, burst: &Burst, starts: Steps) {
    for ball in &burst.balls {
        let position = to_vec2(ball.point);
        effects.add(starts, Visual::Smoke { position, radius: 50.0, colour: DUST });
    }
    let centre = to_vec2(burst.middle());
    effects.sound(starts, SoundEffect::Hazard(HazardSound::StoneCrumble), centre);
    effects.points(starts, burst.points, 0, centre);
}
