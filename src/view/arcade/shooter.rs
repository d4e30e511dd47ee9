//! Poses the shooter, a scarab, and draws the weapon that it may hold.

use bevy::prelude::*;

use super::{
    game_time::{movement_fraction, seconds_since_event},
    pads,
    shooter_mood::MoodEvents,
    weapons,
};
use crate::{
    app::{Games, canvas::to_vec2},
    view::{
        painter::Painter,
        scarab::{MUZZLE, Scarab},
    },
};

pub(super) fn draw(mut games: Games<(&MoodEvents, &mut Painter)>) {
    for (frame, (mood_events, mut painter)) in games.iter_mut() {
        let Some(game) = frame.simulation().arcade() else { continue };
        let shooter = game.shooter;
        let [loaded, next] = shooter.held();
        let aim = frame.aim.unwrap_or(shooter.aim);
        let position =
            to_vec2(shooter.before).lerp(to_vec2(shooter.point), movement_fraction(&frame));
        painter.scarab(&Scarab {
            at: position,
            height: pads::hop_height(&frame),
            aim: aim.radians(),
            // A weapon takes the loaded ball's place.
            loaded: shooter.armed.is_none().then_some(loaded),
            next: Some(next),
            since_shot: seconds_since_event(&frame, shooter.fired_at),
            since_swap: seconds_since_event(&frame, shooter.swapped_at),
            seconds: frame.seconds(),
            mood: mood_events.mood(&frame, &game),
        });
        let muzzle = position + Vec2::from_angle(aim.radians()) * MUZZLE;
        weapons::draw_loaded(&frame, &game, muzzle, aim, &mut painter);
    }
}
