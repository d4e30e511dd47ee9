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
        scarab::{MUZZLE_DISTANCE, ScarabPose},
    },
};

pub(super) fn draw(mut games: Games<(&MoodEvents, &mut Painter)>) {
    for (frame, (mood_events, mut painter)) in games.iter_mut() {
        let Some(game) = frame.simulation().arcade() else { continue };
        let shooter = game.shooter;
        let [loaded, next] = shooter.visible_colours();
        let aim = frame.aim.unwrap_or(shooter.aim);
        let position =
            to_vec2(shooter.previous_point).lerp(to_vec2(shooter.point), movement_fraction(&frame));
        painter.scarab(&ScarabPose {
            position,
            hop_height: pads::hop_height(&frame),
            aim: aim.radians(),
            // A weapon takes the loaded ball's place.
            loaded: shooter.loaded_weapon.is_none().then_some(loaded),
            next: Some(next),
            third: shooter.third,
            seconds_since_shot: seconds_since_event(&frame, shooter.fired_at),
            seconds_since_swap: seconds_since_event(&frame, shooter.swapped_at),
            seconds: frame.seconds(),
            mood: mood_events.mood(&frame, &game),
        });
        let muzzle = position + Vec2::from_angle(aim.radians()) * MUZZLE_DISTANCE;
        weapons::draw_loaded(&frame, &game, muzzle, aim, &mut painter);
    }
}
