//! A contest file's own shots as a replay.

use crate::{
    game::{Header, Order, Replay, Setup, Steps},
    sim::Simulation,
};

/// Before each shot, to see the aim. A file that would outlast a replay's limit goes without.
const PAUSE: Steps = Steps(28);
const LAST_PAUSE: Steps = Steps(84);

/// Plays every shot at the window's pace, and records that.
pub(crate) fn perform(header: Header) -> Replay {
    record(&header, PAUSE)
        .or_else(|| record(&header, Steps::ZERO))
        .expect("the most shots that the window takes fit into a replay")
}

fn record(header: &Header, pause: Steps) -> Option<Replay> {
    let mut simulation = Simulation::new(&header.game);
    let mut replay = Replay::new(header.clone());
    let Setup::Turns { contest, .. } = &header.game else { return Some(replay) };
    let mut wait = |simulation: &mut Simulation, order: Option<Order>, steps: Steps| {
        simulation.step_recorded(order.as_slice(), &mut replay);
        while simulation.turns().is_some_and(|turns| !turns.is_still(simulation.now())) {
            simulation.step_recorded(&[], &mut replay);
        }
        (0..steps.0).for_each(|_| simulation.step_recorded(&[], &mut replay));
        (simulation.now() <= Replay::MAX_LENGTH).then_some(())
    };
    for shot in &contest.shots {
        if simulation.ending().is_none() {
            wait(&mut simulation, Some(Order::Point(shot.cell)), pause)?;
            wait(&mut simulation, Some(Order::Fire), Steps::ZERO)?;
        }
    }
    wait(&mut simulation, None, LAST_PAUSE)?;
    simulation.seal(&mut replay);
    Some(replay)
}
