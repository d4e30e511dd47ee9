//! Draws the webs and the clouds of ink that a boss's attacks leave on the field.

use bevy::prelude::*;
use zuma_core::{
    game::Steps,
    sim::arcade::{InkCloud, Web},
};

use super::fight_frame::{FightFrame, with_targets};
use crate::{
    app::canvas::to_vec2,
    view::{
        animation::{Oscillation, Ramp, Tween},
        arcade::game_time::seconds_since_end,
        art::props::Prop,
        painter::{Layer, Painter},
    },
};

/// Each kind is sorted before it is drawn, because the order of entities may change with a seek.
/// An `x` position serves as an arbitrary angle or phase, so that no two look alike.
pub(super) fn draw(frame: &FightFrame, painter: &mut Painter) {
    draw_webs(frame, painter);
    draw_clouds(frame, painter);
}

fn draw_webs(frame: &FightFrame, painter: &mut Painter) {
    const WIDTH_IN_RADII: f32 = 2.4;
    const ALPHA: f32 = 0.8;
    let radius = frame.game.config.physics.bosses.attacks.web_radius.as_units();
    let mut webs: Vec<&Web> =
        frame.simulation().entities_with::<Web>().map(|(_, web)| web).collect();
    webs.sort_by_key(|web| (web.landed_at, <[i32; 2]>::from(web.point)));
    for web in webs {
        let position = to_vec2(web.point);
        painter
            .prop(Layer::Shots, Prop::Web, position)
            .with_width(WIDTH_IN_RADII * radius * splat_scale(frame, web.landed_at))
            .rotated(position.x)
            .faded(ALPHA * fade_out(frame, web.fades_at));
    }
}

fn draw_clouds(frame: &FightFrame, painter: &mut Painter) {
    const WIDTH_IN_RADII: f32 = 2.55;
    const BILLOW: Oscillation = Oscillation { amplitude: 0.03, rate: 3.0 };
    const ROCKING: Oscillation = Oscillation { amplitude: 0.25, rate: 1.0 };
    let mut clouds = with_targets::<InkCloud>(frame.game);
    clouds.sort_by_key(|(cloud, target)| (cloud.landed_at, <[i32; 2]>::from(target.point)));
    for (cloud, target) in clouds {
        let (position, seconds) = (to_vec2(target.point), frame.animation_seconds());
        let scale =
            splat_scale(frame, cloud.landed_at) * (1.0 + BILLOW.shifted(seconds, position.x));
        painter
            .prop(Layer::Shots, Prop::Ink, position)
            .with_width(WIDTH_IN_RADII * target.radius.as_units() * scale)
            .rotated(ROCKING.shifted(seconds, position.x))
            .faded(fade_out(frame, cloud.fades_at));
    }
}

/// What lands spreads a little past its size, and then settles.
fn splat_scale(frame: &FightFrame, landed: Steps) -> f32 {
    const SPREADING: Ramp = Ramp::up(0.0, 0.09);
    const SPREAD: Tween = Tween { from: 0.6, to: 1.1 };
    const SETTLING: Ramp = Ramp::up(0.09, 0.25);
    let seconds = frame.seconds_since(landed);
    SPREAD.at(SPREADING.at(seconds)).lerp(1.0, SETTLING.at(seconds))
}

/// A web or a cloud fades before it expires, and after the game's end.
fn fade_out(frame: &FightFrame, expires: Steps) -> f32 {
    const SECONDS: f32 = 0.4;
    Ramp::up(0.0, SECONDS).at(frame.seconds_until(expires))
        * Ramp::down(0.0, SECONDS).at(seconds_since_end(frame))
}
