//! The one schedule: the phases of a step, and the systems that both modes share.

use bevy_ecs::{
    prelude::*,
    schedule::{LogLevel, ScheduleBuildSettings, ScheduleLabel, SingleThreadedExecutor},
};

use super::{
    Ending, Happening,
    arcade::{self, Chain},
    journal::Journal,
    state::{Cells, Clock, Rulebook, Verdict},
    turns,
};
use crate::{formats::orders::Steps, rules::Outcome};

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Step;

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Phase {
    Fire,
    Roll,
    Flight,
    Impact,
    Outcome,
    Score,
}

/// The systems of one mode, which run only while its game is loaded.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Mode {
    Turns,
    Arcade,
}

/// The arcade's systems join it with the first arcade game: see `Simulation::add_arcade_systems`.
pub(super) fn build() -> Schedule {
    use Phase::*;
    let mut schedule = Schedule::new(Step);
    schedule
        .set_executor(SingleThreadedExecutor::new())
        // Only the arcade gives commands, and it turns this on.
        .set_apply_final_deferred(false)
        .set_build_settings(ScheduleBuildSettings {
            ambiguity_detection: LogLevel::Error,
            ..Default::default()
        })
        .configure_sets((Fire, Roll, Flight, Impact, Outcome, Score).chain())
        .configure_sets(Mode::Turns.ambiguous_with(Mode::Arcade))
        .configure_sets(Mode::Arcade.run_if(arcade::is_running))
        .add_systems((begin_step.before(Fire), judge.in_set(Outcome)));
    turns::add_systems(&mut schedule);
    schedule
}

fn begin_step(mut clock: ResMut<Clock>, mut journal: ResMut<Journal>) {
    clock.0 += Steps(1);
    journal.turn_page();
}

/// A game is lost when any board is, and otherwise won when all boards and queues are empty.
fn judge(
    tracks: Query<(&Cells, Option<&Chain>)>,
    rulebook: Res<Rulebook>,
    clock: Res<Clock>,
    mut verdict: ResMut<Verdict>,
    mut journal: ResMut<Journal>,
) {
    if verdict.0.is_some() {
        return;
    }
    let mut outcome = Some(Outcome::Won);
    for (cells, chain) in &tracks {
        match cells.0.outcome(rulebook.0.edge) {
            Some(Outcome::Lost) => {
                outcome = Some(Outcome::Lost);
                break;
            }
            Some(Outcome::Won) if chain.is_none_or(|chain| chain.queue.is_empty()) => {}
            _ => outcome = None,
        }
    }
    if let Some(outcome) = outcome {
        verdict.0 = Some(Ending { outcome, at: clock.0 });
        journal.note(Happening::Ended(outcome));
    }
}
