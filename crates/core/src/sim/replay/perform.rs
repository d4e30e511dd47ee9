//! A contest file's own shots as a replay.

use crate::{
    game::{Header, Order, Replay, Setup, Steps},
    sim::Simulation,
};

/// Before each shot, to see the aim. A file that would outlast a replay's limit goes without.
const PAUSE: Steps = Steps(28);
const LAST_PAUSE: Steps = Steps(84);

/// Plays every shot at the window's pace, and records that.
pub fn perform(header: Header) -> Replay {
    record(&header, PAUSE)
        .or_else(|| record(&header, Steps::ZERO))
        .expect("the most shots that the window takes fit into a replay")
}

fn record(header: &Header, pause: Steps) -> Option<Replay> {
    let mut simulation = Simulation::new(&header.game);
    let mut replay = Replay::new(header.clone());
    let Setup::Turns { contest, .. } = &header.game else { return Some(replay) };
    let wait = |simulation: &mut Simulation, replay: &mut Replay, steps: Steps| {
        (0..steps.0).for_each(|_| simulation.step_recorded(&[], replay));
    };
    let mut aims = contest.shots.iter().map(|shot| Order::Point(shot.cell));
    simulation.step_recorded(aims.next().as_slice(), &mut replay);
    for _ in &contest.shots {
        if simulation.ending().is_some() || simulation.now() > Replay::MAX_LENGTH {
            break;
        }
        wait(&mut simulation, &mut replay, pause);
        simulation.step_recorded(&[Order::Fire], &mut replay);
        // The next aim comes as the board settles, so no frame forecasts a shot that never happens.
        while simulation.turns().is_some_and(|turns| !turns.is_still(simulation.now() + Steps(1))) {
            simulation.step_recorded(&[], &mut replay);
        }
        let aim = aims.next().filter(|_| simulation.ending().is_none());
        simulation.step_recorded(aim.as_slice(), &mut replay);
        wait(&mut simulation, &mut replay, Steps(1));
    }
    wait(&mut simulation, &mut replay, LAST_PAUSE);
    if simulation.now() > Replay::MAX_LENGTH {
        return None;
    }
    simulation.seal(&mut replay);
    Some(replay)
}
