//! Stepping a played game in real time.

use bevy::prelude::*;

use super::{Session, recording};
use crate::{
    formats::{
        orders::{Order, Steps},
        profile::Settings,
    },
    screens::{Screen, profile::Profile},
    view::{Scenery, Stage},
};

/// A turn-based game stops its clock after this long without an order, so thinking is not recorded.
const CLOCK_STOPS_AFTER: Steps = Steps(80);

pub(super) fn step(
    mut session: ResMut<Session>,
    mut stage: ResMut<Stage>,
    screen: Res<State<Screen>>,
    (scenery, profile, time): (Res<Scenery>, Res<Profile>, Res<Time>),
    mut commands: Commands,
) {
    let is_running = matches!(screen.get(), Screen::Playing | Screen::Results);
    if !is_running || !scenery.is_ready() || stage.has_jumped {
        return;
    }
    let session = &mut *session;
    let speed =
        if stage.is_arcade() { profile.settings.speed.max(Settings::SLOWEST).share() } else { 1.0 };
    let checks = session.replay.checks.len();
    for _ in
        0..session.metronome.beat(time.delta_secs() * speed, session.orders.contains(&Order::Fire))
    {
        let now = stage.simulation().now();
        if !session.orders.is_empty()
            || stage.simulation().turns().is_none_or(|turns| !turns.is_still(now))
        {
            session.busy_at = now;
        } else if now > session.busy_at + CLOCK_STOPS_AFTER {
            stage.between = 1.0;
            break;
        }
        let orders = match &mut session.bot {
            Some(bot) => bot.orders(stage.simulation()),
            None => std::mem::take(&mut session.orders),
        };
        stage.advance(|simulation| simulation.step_recorded(&orders, &mut session.replay));
    }
    if stage.simulation().now() <= session.busy_at + CLOCK_STOPS_AFTER {
        stage.between = session.metronome.between();
    }
    if session.replay.checks.len() > checks {
        commands.queue(recording::save);
    }
}
