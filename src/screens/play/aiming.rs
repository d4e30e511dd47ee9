//! Arcade input to orders.

use bevy::prelude::*;

use super::{PlaySystems, Session};
use crate::{
    app::{
        ActiveGame,
        canvas::{Canvas, field},
    },
    game::Order,
    screens::input::{Action, Actions, PointerState},
    track::{Angle, Point},
    view::Scenery,
};

/// A click this near the shooter's middle swaps, for trackpads.
const SHOOTER_RADIUS: f32 = 62.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, give_orders.in_set(PlaySystems::Control));
}

/// Turning by keys: slow for a tap, and faster while held, without a jump.
#[derive(Default)]
struct Turning {
    held: f32,
    way: f32,
    /// The part of an angle's step that is left over.
    rest: f32,
}

impl Turning {
    /// In turns a second.
    const SLOWEST: f32 = 0.035;
    const FASTEST: f32 = 0.55;
    const RAMP_SECONDS: f32 = 0.55;

    fn steps(&mut self, way: f32, seconds: f32) -> i32 {
        if std::mem::replace(&mut self.way, way) != way {
            self.held = 0.0;
        }
        let ramp = ((self.held + seconds / 2.0) / Self::RAMP_SECONDS).min(1.0);
        self.held += seconds;
        self.rest +=
            way * Self::SLOWEST.lerp(Self::FASTEST, ramp * ramp) * seconds * Angle::TURN as f32;
        let steps = self.rest as i32;
        self.rest -= steps as f32;
        steps
    }
}

fn towards(offset: Vec2) -> Angle {
    Angle::of(Point::from_units((offset.normalize_or(Vec2::NEG_Y) * 2000.0).as_dvec2().into()))
}

fn give_orders(
    (actions, pointer): (Res<Actions>, Res<PointerState>),
    (canvas, scenery, time): (Res<Canvas>, Res<Scenery>, Res<Time>),
    mut active: ResMut<ActiveGame>,
    mut session: ResMut<Session>,
    mut turning: Local<Turning>,
) {
    let Some(game) = active.simulation().arcade() else { return };
    if active.simulation().ending().is_some() || session.bot.is_some() || !scenery.is_ready() {
        return;
    }
    let (shooter, before) = (field(game.shooter.point), active.aim.unwrap_or(game.shooter.aim));
    let mut ordered = before;
    for click in &pointer.clicks {
        let offset = canvas.to_field(click.pixel) - shooter;
        match click.button {
            PointerButton::Primary if offset.length() > SHOOTER_RADIUS => {
                ordered = towards(offset);
                session.order(Order::Aim(ordered));
                session.order(Order::Fire);
            }
            PointerButton::Primary | PointerButton::Secondary => session.order(Order::Swap),
            PointerButton::Middle => {}
        }
    }

    let pointer = pointer.on_field(*canvas).filter(|_| pointer.has_moved || active.aim.is_none());
    let mut aim = pointer.map_or(ordered, |pointer| towards(pointer - shooter));
    if let Some(stick) = actions.stick {
        // A stick trembles, so the aim follows it closely but not at once.
        let share = 1.0 - (-20.0 * time.delta_secs()).exp();
        aim = aim.turned((aim.turn_to(towards(stick)) as f32 * share) as i32);
    }
    aim = aim.turned(turning.steps(actions.turn, time.delta_secs()));
    if aim != ordered {
        session.order(Order::Aim(aim));
    }
    active.aim = Some(aim);

    for action in &actions.pressed {
        match action {
            Action::Fire => session.order(Order::Fire),
            Action::Swap => session.order(Order::Swap),
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn aiming_by_keys_is_fine_for_a_tap_and_never_jumps() {
        let mut turning = Turning::default();
        let steps: Vec<i32> = (0..120).map(|_| turning.steps(1.0, 1.0 / 60.0)).collect();
        let degrees = |steps: i32| steps as f32 * 360.0 / Angle::TURN as f32;
        assert!((0.5..2.0).contains(&degrees(steps[..5].iter().sum())));
        assert!(steps.array_windows().all(|[a, b]| degrees((b - a).abs()) < 0.25));
        assert!(degrees(steps.iter().sum()) > 300.0);
        assert_eq!(turning.steps(0.0, 1.0 / 60.0), 0);
    }
}
