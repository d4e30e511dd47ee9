//! Arcade input to orders, for a shooter that turns: a fixed one, or one on pads.

use bevy::{ecs::system::SystemParam, prelude::*};
use zuma_core::{
    game::Order,
    sim::arcade::{Arcade, Pads},
    track::{Angle, Point},
};

use super::{PlaySystems, Session};
use crate::{
    app::{
        ActiveGame,
        canvas::{Canvas, field},
    },
    ui::input::{Action, Actions, PointerState},
    view::Scenery,
};

/// A click this near the shooter's middle swaps, for trackpads, and one on another pad hops there.
const SHOOTER_RADIUS: f32 = 62.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, give_orders.pipe(show_aim).in_set(PlaySystems::Control));
}

/// Turning by keys: slow for a tap, and faster while held, without a jump.
#[derive(Default)]
pub(super) struct Turning {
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

    pub fn steps(&mut self, way: f32, seconds: f32) -> i32 {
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

pub(super) fn point(at: Vec2) -> Point {
    Point::from_units(at.as_dvec2().into())
}

fn towards(offset: Vec2) -> Angle {
    Angle::of(point(offset.normalize_or(Vec2::NEG_Y) * 2000.0))
}

/// This frame's input, in the field's units.
#[derive(SystemParam)]
pub(super) struct Aiming<'w> {
    pub actions: Res<'w, Actions>,
    pub time: Res<'w, Time>,
    pointer: Res<'w, PointerState>,
    canvas: Res<'w, Canvas>,
    scenery: Res<'w, Scenery>,
    active: Res<'w, ActiveGame>,
}

impl Aiming<'_> {
    /// The arcade game, while it is the player's to play.
    pub fn game(&self, session: &Session) -> Option<Arcade<'_>> {
        let simulation = self.active.simulation();
        let is_on =
            simulation.ending().is_none() && session.bot.is_none() && self.scenery.is_ready();
        simulation.arcade().filter(|_| is_on)
    }

    fn to_field(&self, pixel: Vec2) -> Vec2 {
        self.active.field_view().to_field(self.canvas.to_screen(pixel))
    }

    pub fn clicks(&self) -> impl Iterator<Item = (Vec2, PointerButton)> {
        let clicks =
            self.pointer.clicks.iter().filter(|click| click.button != PointerButton::Middle);
        clicks.map(|click| (self.to_field(click.pixel), click.button))
    }

    fn pointer(&self) -> Option<Vec2> {
        self.pointer.pixel.map(|pixel| self.to_field(pixel))
    }

    pub fn moved_pointer(&self) -> Option<Vec2> {
        self.pointer().filter(|_| self.pointer.has_moved)
    }

    pub fn pull_triggers(&self, session: &mut Session) {
        for action in &self.actions.pressed {
            match action {
                Action::Fire => session.order(Order::Fire),
                Action::Swap => session.order(Order::Swap),
                _ => {}
            }
        }
    }
}

pub(super) fn is_on(click: Vec2, shooter: Point) -> bool {
    click.distance(field(shooter)) <= SHOOTER_RADIUS
}

/// Returns the aim, which the picture shows before the simulation has it.
fn give_orders(
    input: Aiming,
    mut session: ResMut<Session>,
    mut turning: Local<Turning>,
) -> Option<Angle> {
    let game = input.game(&session).filter(|game| game.config.level.mount.rail().is_none())?;
    let pads = game.config.level.mount.pads();
    let waiting = session.orders.iter().rev().find_map(|order| match *order {
        Order::Hop(pad) => Some(pad),
        _ => None,
    });
    let stood =
        waiting.or(game.simulation.resource::<Pads>().map(|pads| pads.current)).unwrap_or(0);
    let (mut pad, mut ordered) = (usize::from(stood), input.active.aim.unwrap_or(game.shooter.aim));
    for (at, button) in input.clicks() {
        match (button, pads.iter().position(|&pad| is_on(at, pad))) {
            (PointerButton::Primary, None) => {
                ordered = towards(at - field(pads[pad]));
                session.order(Order::Aim(ordered));
                session.order(Order::Fire);
            }
            (PointerButton::Primary, Some(other)) if other != pad => {
                pad = other;
                session.order(Order::Hop(pad as u8));
            }
            _ => session.order(Order::Swap),
        }
    }
    if pads.len() > 1 && input.actions.pressed.contains(&Action::Hop) {
        pad = (pad + 1) % pads.len();
        session.order(Order::Hop(pad as u8));
    }

    let is_new = input.active.aim.is_none() || pad != usize::from(stood);
    let pointer = if is_new { input.pointer() } else { input.moved_pointer() };
    let mut aim = pointer.map_or(ordered, |pointer| towards(pointer - field(pads[pad])));
    let seconds = input.time.delta_secs();
    if let Some(stick) = input.actions.stick {
        // A stick trembles, so the aim follows it closely but not at once.
        let share = 1.0 - (-20.0 * seconds).exp();
        aim = aim.turned((aim.turn_to(towards(stick)) as f32 * share) as i32);
    }
    aim = aim.turned(turning.steps(input.actions.turn, seconds));
    if aim != ordered {
        session.order(Order::Aim(aim));
    }
    input.pull_triggers(&mut session);
    Some(aim)
}

fn show_aim(In(aim): In<Option<Angle>>, mut active: ResMut<ActiveGame>) {
    active.aim = aim.or(active.aim);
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
