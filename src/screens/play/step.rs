//! Steps the simulation of a played game in real time, with the player's or a bot's orders.
//!
//! An order is one input to the simulation. An agent is an external program that plays like a bot.

use std::time::Duration;

use bevy::prelude::*;
use zuma_core::game::{Order, Settings, Steps};
use zuma_tools::storage::user::Profile;

use super::{PlaySystems, Session};
use crate::{
    app::{Active, ShownGame},
    platform::window::IdleTimer,
    ui::navigation::Menu,
    view::Scenery,
};

/// A turn-based game stops stepping after this long without an order, so that thinking time is not
/// recorded.
const CLOCK_STOPS_AFTER: Steps = Steps(80);

/// How long a frame waits for an agent's answer. After that the game stands still while the window
/// goes on drawing.
const AGENT_TIME_PER_STEP: Duration = Duration::from_millis(8);

pub(super) fn plugin(app: &mut App) {
    let is_running = in_state(Menu::None).or_else(in_state(Menu::Results));
    app.add_systems(Update, step_game.in_set(PlaySystems::Step).run_if(is_running));
}

/// Takes the steps that are due in this frame, and records their orders in the replay. The replay
/// is saved whenever it gains a check, which is a periodic record of the game's state.
fn step_game(
    mut session: ResMut<Session>,
    mut active: Active<&mut ShownGame>,
    (sceneries, profile, time): (Query<&Scenery>, Res<Profile>, Res<Time>),
    menu: Res<State<Menu>>,
    mut idle_timer: ResMut<IdleTimer>,
    mut exit: MessageWriter<AppExit>,
) {
    // Wait until each field can be drawn, and skip the frame in which the game was started or
    // restored.
    if !sceneries.iter().all(Scenery::is_ready) || active.has_jumped {
        return;
    }
    let session = &mut *session;
    let speed = profile.settings().speed.max(Settings::MIN_SPEED).as_fraction();
    let seconds = time.delta_secs() * if active.is_arcade() { speed } else { 1.0 };
    let checks_before = session.replay.checks.len();
    for _ in 0..session.step_clock.steps_due(seconds, session.orders.contains(&Order::Fire)) {
        let now = active.simulation().now();
        let is_still = active.simulation().turns().is_some_and(|turns| turns.is_still(now));
        if !is_still || !session.orders.is_empty() {
            session.last_busy_step = now;
        } else if now > session.last_busy_step + CLOCK_STOPS_AFTER {
            active.step_fraction = 1.0;
            break;
        }
        let orders = match &mut session.bot {
            Some(bot) => match bot.orders(active.simulation(), AGENT_TIME_PER_STEP) {
                Ok(Some(orders)) => orders,
                Ok(None) => break,
                Err(cause) => {
                    _ = session.options.failure.set(cause);
                    exit.write(AppExit::Success);
                    break;
                }
            },
            None => std::mem::take(&mut session.orders),
        };
        active.advance(|simulation| simulation.step_recorded(&orders, &mut session.replay));
        if let Some(awards) = &mut session.awards {
            awards.tally.observe(active.simulation());
        }
    }
    if active.simulation().now() <= session.last_busy_step + CLOCK_STOPS_AFTER {
        active.step_fraction = session.step_clock.between();
        if *menu == Menu::None {
            idle_timer.reset();
        }
    }
    if session.replay.checks.len() > checks_before {
        session.save(active.simulation(), &profile);
    }
}
