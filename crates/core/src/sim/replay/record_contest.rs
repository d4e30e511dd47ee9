//! Turns a contest file into a replay of its own shots, so that it can be watched and rendered.

use crate::{
    game::{GameHeader, Order, Replay, Setup, Steps},
    sim::Simulation,
};

/// The wait before each shot, in which the viewer sees the aim.
const AIM_PAUSE: Steps = Steps(28);
/// The wait after the last shot.
const FINAL_PAUSE: Steps = Steps(84);

/// Plays every shot of the header's contest at the window's pace, and returns the recording. A
/// contest that would exceed the length limit of a replay is played without the pauses to aim.
pub fn record_contest(header: GameHeader) -> Replay {
    record_with_pause(&header, AIM_PAUSE)
        .or_else(|| record_with_pause(&header, Steps::ZERO))
        .expect("the most shots that the window takes fit into a replay")
}

/// Returns `None` if the game is longer than a replay may be.
fn record_with_pause(header: &GameHeader, aim_pause: Steps) -> Option<Replay> {
    let mut simulation = Simulation::new(&header.setup);
    let mut replay = Replay::new(header.clone());
    let Setup::Turns { contest, .. } = &header.setup else { return Some(replay) };
    let wait = |simulation: &mut Simulation, replay: &mut Replay, steps: Steps| {
        (0..steps.0).for_each(|_| simulation.step_recorded(&[], replay));
    };
    let mut aims = contest.shots.iter().map(|shot| Order::SelectCell(shot.cell));
    simulation.step_recorded(aims.next().as_slice(), &mut replay);
    for _ in &contest.shots {
        if simulation.ending().is_some() || simulation.now() > Replay::MAX_LENGTH {
            break;
        }
        wait(&mut simulation, &mut replay, aim_pause);
        simulation.step_recorded(&[Order::Fire], &mut replay);
        // The next cell is selected in the very step in which the board comes to rest. One step
        // later, the view would preview the next colour at the old cell for a frame.
        while simulation.turns().is_some_and(|turns| !turns.is_still(simulation.now() + Steps(1))) {
            simulation.step_recorded(&[], &mut replay);
        }
        let aim = aims.next().filter(|_| simulation.ending().is_none());
        simulation.step_recorded(aim.as_slice(), &mut replay);
        wait(&mut simulation, &mut replay, Steps(1));
    }
    wait(&mut simulation, &mut replay, FINAL_PAUSE);
    if simulation.now() > Replay::MAX_LENGTH {
        return None;
    }
    simulation.add_final_check(&mut replay);
    Some(replay)
}
