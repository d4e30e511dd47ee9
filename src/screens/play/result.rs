//! Counts a finished game towards the player's progress, and opens the results screen.

use bevy::{prelude::*, window::ExitSystems};
use zuma_core::{
    game::{BestWin, GameMode, Replay},
    rules::Outcome,
};
use zuma_tools::storage::user::Profile;

use super::{
    PlaySystems, Session,
    retry::LossStreak,
    session::{SessionResult, suspend_session},
};
use crate::{
    app::{Active, ShownGame},
    campaign,
    ui::{
        input::{Action, Actions, InputDelay},
        navigation::{Activity, Menu, Navigator},
    },
};

/// The results screen ignores input this long, so that a player who is still clicking at the chain
/// presses no button.
const INPUT_DELAY_SECONDS: f32 = 0.45;
/// The key that fires also presses Retry. The results therefore wait until it has been left alone
/// this long, but no longer than [`LONGEST_WAIT_SECONDS`] after the game's end.
const QUIET_SECONDS: f32 = 0.7;
const LONGEST_WAIT_SECONDS: f32 = 6.0;
const STARS_WITH_A_HINT: u8 = 2;

/// Progress is saved in the frame in which the game ends. The results screen opens a little later.
pub(super) fn plugin(app: &mut App) {
    let systems = (record_result, show_results.run_if(in_state(Menu::None))).chain();
    let is_quitting = in_state(Activity::Play).and_then(on_message::<AppExit>);
    app.init_resource::<LossStreak>()
        .add_systems(Update, systems.in_set(PlaySystems::Conclude))
        // A game may be left in the very frame in which it ends.
        .add_systems(OnExit(Activity::Play), record_result.before(suspend_session))
        .add_systems(
            Last,
            record_result.after(ExitSystems).before(suspend_session).run_if(is_quitting),
        );
}

/// Once for each ending: saves the replay, works out the stars or the medal, and enters the result
/// in the player's records. A new best also saves its replay among the best. The editor's trial
/// games set no records.
pub(super) fn record_result(
    mut session: ResMut<Session>,
    active: Active<&ShownGame>,
    profile: Res<Profile>,
    mut streak: ResMut<LossStreak>,
) {
    let simulation = active.simulation();
    let Some(ending) = simulation.ending() else {
        // Undo can resume a turn-based game that had ended.
        return session.result = None;
    };
    if session.result.is_some() {
        return;
    }
    let (replay, mode) = (session.seal(simulation, &profile), active.header.mode());
    let mode = mode.filter(|mode| !mode.is_part_of_run());
    let (score, score_version) = (simulation.score(), active.header.score_version());
    let puzzle = campaign::puzzle_of(&active.header);
    let level = simulation.arcade().map(|game| &game.config.level);
    let is_for_score =
        mode.is_some_and(GameMode::is_for_score) || level.is_some_and(|level| level.is_endless());
    let is_easier_try = campaign::is_easier_try(&active.header);
    let stars = match &puzzle {
        _ if ending.outcome == Outcome::Lost || is_for_score => None,
        Some(puzzle) => {
            let most = if session.was_hinted { STARS_WITH_A_HINT } else { 3 };
            Some(puzzle.stars_for(score).min(most))
        }
        None if is_easier_try => Some(campaign::EASIER_TRY_STARS),
        None => level.map(|level| level.stars_for(score)),
    };
    let stars_before = mode.map_or(0, |mode| profile.progress().stars(mode));
    let is_record = match (mode.filter(|_| !session.options.is_trial), stars) {
        (Some(mode), Some(stars)) => {
            // A puzzle's score is its number of shots, so lower is better.
            let is_better = if puzzle.is_some() { u32::lt } else { u32::gt };
            // An easier try's score cannot be compared with those of the level itself.
            let win = BestWin { stars, score: if is_easier_try { 0 } else { score } };
            let is_best = profile.change_progress(move |progress| {
                progress.records_mut(score_version).add_win(mode, win, is_better)
            });
            is_best && !is_easier_try
        }
        (Some(mode), None) if is_for_score && score > 0 => {
            let medal =
                campaign::medal_scores_of_game(&active.header).and_then(|it| it.earned_by(score));
            profile.change_progress(move |progress| {
                if let Some(medal) = medal {
                    progress.add_medal(mode, medal);
                }
                progress.records_mut(score_version).add_score(mode, score)
            })
        }
        _ => false,
    };
    if let Some(mode) = mode.filter(|_| is_record) {
        profile.add_best(mode.progress_key().to_string(), Replay::clone(&replay));
    }
    let easier_try = streak.count(&active.header, ending.outcome).filter(|_| stars_before == 0);
    session.result = Some(SessionResult { stars, stars_before, is_record, easier_try });
}

/// Whether the game takes no more shots, and its last animation has had time to play.
fn is_ready_for_results(active: &ShownGame, seconds_since_fire: f32) -> bool {
    let (simulation, ending) = (active.simulation(), active.simulation().ending());
    match simulation.turns() {
        Some(turns) => {
            let since_last =
                turns.history.last().map_or(1.0, |turn| active.seconds_since(turn.settled_at()));
            (ending.is_some() || turns.remaining().is_empty())
                && turns.is_still(simulation.now())
                && since_last > 0.5
        }
        None => ending.is_some_and(|ending| {
            let since = active.seconds_since(ending.at);
            let is_firing = seconds_since_fire < QUIET_SECONDS && since < LONGEST_WAIT_SECONDS;
            !is_firing && since > if ending.outcome == Outcome::Won { 2.7 } else { 2.0 }
        }),
    }
}

/// Opens the results screen when the game is ready for it. A bot starts another game instead.
fn show_results(
    session: Res<Session>,
    active: Active<&ShownGame>,
    mut navigator: Navigator,
    mut delay: ResMut<InputDelay>,
    (actions, time): (Res<Actions>, Res<Time<Real>>),
    mut seconds_since_fire: Local<f32>,
) {
    *seconds_since_fire = if actions.pressed.contains(&Action::Fire) {
        0.0
    } else {
        *seconds_since_fire + time.delta_secs()
    };
    if navigator.is_change_pending()
        || !session.orders.is_empty()
        || !is_ready_for_results(&active, *seconds_since_fire)
    {
        return;
    }
    if session.bot.is_some() {
        navigator.launch(session.fresh_game());
    } else {
        navigator.open(Menu::Results);
        delay.seconds_left = INPUT_DELAY_SECONDS;
    }
}
