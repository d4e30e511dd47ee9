//! Steps a match's two fields in real time, and goes from each round to the next, or to the results.

use bevy::prelude::*;
use zuma_core::{
    game::{Order, Settings},
    sim::arcade::Attacks,
    versus::Side,
};
use zuma_tools::{storage::user::Profile, versus::net::Peer};

use super::session::MatchSession;
use crate::{
    app::{ScreenLoading, ShownGame},
    locale::{Phrase, phrase},
    platform::window::IdleTimer,
    screens::versus::next_match::MatchKind,
    ui::{
        input::InputDelay,
        navigation::{Menu, Navigator},
        notices::print_in_english,
        toasts::Toasts,
    },
    view::{Scenery, contestant_name},
};

/// How long a round's winner is shown.
const ROUND_END_SECONDS: f32 = 3.0;
/// The player is told of a wait for the other computer once it has lasted this long.
const NOTICEABLE_WAIT_SECONDS: f32 = 0.7;
/// The results ignore input this long, so that a player who is still firing presses no button.
const INPUT_DELAY_SECONDS: f32 = 0.6;

fn open_results(navigator: &mut Navigator, delay: &mut InputDelay) {
    navigator.open(Menu::MatchResults);
    delay.seconds_left = INPUT_DELAY_SECONDS;
}

/// Notes a failure of the connection. It ends a match that is not yet won, on the results card.
pub(super) fn poll_connection(
    mut session: ResMut<MatchSession>,
    (mut navigator, mut delay): (Navigator, ResMut<InputDelay>),
    mut toasts: ResMut<Toasts>,
) {
    // The results must not replace the screen that the player is leaving for.
    if session.failure.is_some() || navigator.is_change_pending() {
        return;
    }
    // The match itself ignores a peer who leaves once it is won, but a rematch cannot.
    let polled = session.live.poll().and(session.live.peer_mut().map_or(Ok(()), Peer::poll));
    let Err(error) = polled else { return };
    print_in_english(&Phrase::from(&error));
    session.failure = Some(error);
    toasts.pinned = None;
    if session.live.replay().winner().is_none() {
        open_results(&mut navigator, &mut delay);
    }
}

/// Takes the steps that are due in this frame.
pub(super) fn step_round(
    session: ResMut<MatchSession>,
    mut fields: Query<(&mut ShownGame, &Scenery)>,
    (menu, loading): (Res<State<Menu>>, Res<ScreenLoading>),
    (profile, time): (Res<Profile>, Res<Time>),
    (mut idle_timer, mut toasts): (ResMut<IdleTimer>, ResMut<Toasts>),
) {
    let is_paused = !session.runs_under(*menu.get());
    let MatchSession { live, kind, round, failure, .. } = session.into_inner();
    let can_be_shown =
        |(game, scenery): (&ShownGame, &Scenery)| scenery.is_ready() && !game.has_jumped;
    let is_broken_off = failure.is_some() && live.replay().winner().is_none();
    if is_paused || is_broken_off || loading.is_incomplete || !fields.iter().all(can_be_shown) {
        return;
    }
    idle_timer.reset();
    if !std::mem::replace(&mut round.is_shown, true) {
        live.ready();
    }
    let mut games = Vec::from_iter(fields.iter_mut().map(|(game, _)| game));
    games.sort_by_key(|game| game.standing.as_ref().map(|standing| standing.side.index()));

    let speed = profile.settings().speed.max(Settings::MIN_SPEED).as_fraction();
    let seconds = time.delta_secs() * if kind.is_over_network() { 1.0 } else { speed };
    let is_firing = round.orders.iter().any(|orders| orders.contains(&Order::Fire));
    let before = Vec::from_iter(games.iter().map(|game| game.simulation().now()));
    let due = round.step_clock.steps_due(seconds, is_firing);
    let has_stepped = (0..due).all(|_| {
        live.is_running()
            && live.tick(&mut round.orders, |side, step| games[side.index()].advance(step))
    });
    for (game, before) in games.iter_mut().zip(before) {
        // A field that waits for its orders would jitter between its last two steps.
        let is_still = game.simulation().now() == before && (due > 0 || game.step_fraction >= 1.0);
        game.step_fraction = if is_still { 1.0 } else { round.step_clock.between() };
    }

    if due > 0 {
        round.waiting_seconds = if has_stepped { 0.0 } else { round.waiting_seconds + seconds };
    }
    let awaited = kind.own_side().filter(|_| round.waiting_seconds > NOTICEABLE_WAIT_SECONDS);
    let notice = awaited.map(Side::other).map(|side| {
        let name = contestant_name(&live.replay().setup.contestants[side.index()], side);
        phrase!("versus-waiting-for", name = name)
    });
    toasts.reborrow().map_unchanged(|toasts| &mut toasts.pinned).set_if_neq(notice);
}

/// Shows a round's winner once there is one, and a little later the next round or the results.
pub(super) fn conclude_round(
    mut commands: Commands,
    mut session: ResMut<MatchSession>,
    mut fields: Query<&mut ShownGame>,
    (menu, profile, time): (Res<State<Menu>>, Res<Profile>, Res<Time>),
    (mut navigator, mut delay): (Navigator, ResMut<InputDelay>),
) {
    let Some(winner) = session.live.round_winner() else { return };
    let is_won = session.live.replay().winner().is_some();
    let Some(seconds) = session.round.seconds_since_end else {
        session.round.seconds_since_end = Some(0.0);
        for mut game in &mut fields {
            let attacks = game.simulation().resource::<Attacks>().cloned();
            let (Some(standing), Some(attacks)) = (&mut game.standing, attacks) else { continue };
            standing.wins_round = standing.side == winner;
            let totals = &mut session.totals[standing.side.index()];
            totals.sent += attacks.strength_sent.iter().sum::<u32>();
            totals.cancelled += attacks.strength_cancelled;
        }
        if let (MatchKind::Ladder(rung), true, Side::Left) = (session.kind, is_won, winner) {
            profile.change_progress(move |progress| {
                progress.versus_bosses_beaten = progress.versus_bosses_beaten.max(rung as u8 + 1);
            });
        }
        return;
    };
    if !session.runs_under(*menu.get()) || navigator.is_change_pending() {
        return;
    }
    session.round.seconds_since_end = Some(seconds + time.delta_secs());
    if seconds > ROUND_END_SECONDS && !session.begin_round(&mut commands) {
        open_results(&mut navigator, &mut delay);
    }
}
