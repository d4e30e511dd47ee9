//! Where a frame that cannot show the whole game looks.
//!
//! The way is planned over the whole replay, so the camera sets out before the action does, and a
//! moment looks the same in every clip that holds it.

use std::f32::consts::PI;

use zuma_core::{
    game::Steps,
    sim::{BossEvent, SimEvent, Simulation, arcade::Body, replay::Playback},
    track::Point,
};

use crate::app::{
    ActiveGame, BoardLayout,
    canvas::{Canvas, MIDDLE, field},
};

/// The plan has a place for every so many steps.
const TICK: u32 = 12;
/// Between the places that the camera can choose from, in units of the screen.
const NOTCH: f32 = 20.0;
/// The most notches that it goes in a tick.
const FASTEST: usize = 5;
/// What is nearer than this to the frame's side counts as partly out of it.
const MARGIN: f32 = 170.0;
/// Going one unit is as bad as so many units of an ordinary hit being out of the frame.
const RESTLESSNESS: f32 = 0.7;

/// A place for each tick: units from the screen's middle, or the cell of a turn-based board.
pub(super) struct CameraWay {
    places: Vec<f32>,
    /// How many ticks before and after a moment have a say in it.
    easing: f32,
}

/// Something to keep in the frame.
#[derive(Clone, Copy)]
struct Sight {
    /// From the screen's middle.
    x: f32,
    weight: f32,
}

impl CameraWay {
    /// `None` if the canvas shows everything. It leaves the game anywhere.
    pub fn plan(active: &mut ActiveGame, playback: &Playback, canvas: Canvas) -> Option<Self> {
        let view = active.field_view();
        active.jump(|simulation| match simulation.turns_and_board().map(|(_, it)| it.length()) {
            Some(cells) => {
                let reach = canvas.span().x / 2.0 / BoardLayout::pitch(cells, canvas);
                Some(Self { places: along_a_board(simulation, playback, reach), easing: 1.5 })
            }
            None if canvas.is_cropped() => {
                let mut sights = vec![Vec::new(); (playback.end().0 / TICK + 1) as usize];
                play(simulation, playback, |simulation| {
                    let sight = |(point, weight)| Sight {
                        x: view.to_screen(field(point)).x - MIDDLE.x,
                        weight,
                    };
                    sights[(simulation.now().0 / TICK) as usize]
                        .extend(worth_seeing(simulation).into_iter().map(sight));
                });
                Some(Self {
                    places: calmest_way(&sights, canvas.frame().width() / 2.0),
                    easing: 5.0,
                })
            }
            None => None,
        })
    }

    pub fn still_at(place: f32) -> Self {
        Self { places: vec![place], easing: 1.0 }
    }

    /// At a step, with a fraction.
    pub fn at(&self, moment: f64) -> f32 {
        let tick = (moment / f64::from(TICK)) as f32;
        let (mut sum, mut weights) = (0.0, 0.0);
        for near in (tick - self.easing).ceil() as i32..=(tick + self.easing) as i32 {
            let weight = 1.0 + ((near as f32 - tick) / self.easing * PI).cos();
            sum += weight * self.places[(near.max(0) as usize).min(self.places.len() - 1)];
            weights += weight;
        }
        sum / weights
    }
}

fn play(simulation: &mut Simulation, playback: &Playback, mut see: impl FnMut(&Simulation)) {
    playback.seek(simulation, Steps::ZERO);
    while simulation.now() < playback.end() {
        playback.advance(simulation);
        see(simulation);
    }
}

/// It holds each shot from when the one before has settled, and stays if that is well in sight.
fn along_a_board(simulation: &mut Simulation, playback: &Playback, reach: f32) -> Vec<f32> {
    let mut places: Vec<f32> = Vec::new();
    play(simulation, playback, |simulation| {
        let turn = simulation.turns().and_then(|turns| turns.history.last());
        if let Some(turn) = turn.filter(|turn| turn.settled_at() == simulation.now()) {
            let cell = turn.shot.cell.0 as f32;
            let place = places.last().copied().filter(|last| (last - cell).abs() < reach / 2.0);
            places.resize((simulation.now().0 / TICK + 2) as usize, place.unwrap_or(cell));
        }
    });
    if places.is_empty() {
        places.push(simulation.turns().map_or(1.0, |turns| turns.pointed.0 as f32));
    }
    places
}

/// In the last step of an arcade game, each with its weight.
fn worth_seeing(simulation: &Simulation) -> Vec<(Point, f32)> {
    let event = |event: &SimEvent| match *event {
        SimEvent::Wedged(at) | SimEvent::Banked(at) | SimEvent::Bonus { at, .. } => Some((at, 1.0)),
        SimEvent::Burst(ref burst) => Some((burst.middle(), 3.0 + 2.0 * burst.link as f32)),
        SimEvent::PowerUsed { at, .. } | SimEvent::WeaponStruck { at, .. } => Some((at, 4.0)),
        SimEvent::Boss(BossEvent::Hurt(at)) => Some((at, 20.0)),
        SimEvent::Boss(BossEvent::Wounded(at) | BossEvent::ArmHit(at)) => Some((at, 6.0)),
        _ => None,
    };
    let mut sights: Vec<_> = simulation.events().iter().filter_map(event).collect();
    if let Some(game) = simulation.arcade().filter(|_| simulation.now().0 % TICK == 1) {
        let is_over = simulation.ending().is_some();
        sights.push((game.shooter.point, if is_over { 0.2 } else { 0.8 }));
        sights.extend(simulation.all::<Body>().map(|(_, body)| (body.before, 0.7)));
        for chain in &game.chains {
            let pit = chain.path().point(chain.path().end());
            let alarm = if is_over { 1.0 } else { chain.danger() as f32 / 100.0 };
            sights.extend((alarm > 0.0).then_some((pit, alarm)));
        }
    }
    sights
}

/// The places that miss least and move least, for a frame that reaches so far to each side.
fn calmest_way(sights: &[Vec<Sight>], reach: f32) -> Vec<f32> {
    let room = MIDDLE.x - reach;
    let last = ((2.0 * room / NOTCH) as usize).max(1);
    let x = |notch: usize| room * (2.0 * notch as f32 / last as f32 - 1.0);
    // The cost of the best way to each notch so far, and for each tick where those ways came from.
    let (mut costs, mut origins) = (vec![0.0_f32; last + 1], Vec::new());
    for tick in 0..sights.len() {
        // A thing is to be seen coming, and to be seen out.
        let near = sights[tick.saturating_sub(3)..sights.len().min(tick + 3)].iter().flatten();
        let best = |notch: usize| {
            let by = |from: usize| {
                let notches = from.abs_diff(notch) as f32;
                (from as u8, costs[from] + RESTLESSNESS * NOTCH * notches * (1.0 + 0.2 * notches))
            };
            let froms = notch.saturating_sub(FASTEST)..=(notch + FASTEST).min(last);
            let (from, cost) = froms.map(by).min_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default();
            let missed = near.clone().map(|sight| {
                let away = (sight.x - x(notch)).abs();
                sight.weight / 6.0
                    * ((away - reach + MARGIN).clamp(0.0, 2.0 * MARGIN) + 0.05 * away)
            });
            (from, cost + missed.sum::<f32>())
        };
        let (froms, next): (Vec<u8>, Vec<f32>) = (0..=last).map(best).unzip();
        let least = next.iter().copied().fold(f32::MAX, f32::min);
        costs = next.iter().map(|cost| cost - least).collect();
        origins.push(froms);
    }
    let end = costs.iter().position(|&cost| cost == 0.0).unwrap_or_default();
    let back = origins
        .iter()
        .rev()
        .scan(end, |notch, froms| Some(std::mem::replace(notch, froms[*notch].into())));
    let mut places: Vec<_> = back.map(x).collect();
    places.reverse();
    places
}

#[cfg(test)]
mod tests {
    use super::*;

    fn way(bursts: impl Fn(usize) -> Option<f32>) -> CameraWay {
        let sights: Vec<Vec<_>> = (0..100)
            .map(|tick| bursts(tick).map(|x| Sight { x, weight: 3.0 }).into_iter().collect())
            .collect();
        CameraWay { places: calmest_way(&sights, 350.0), easing: 5.0 }
    }

    #[test]
    fn it_is_there_before_the_action_and_never_jerks() {
        let way = way(|tick| (tick % 10 == 5).then_some(if tick < 50 { -600.0 } else { 600.0 }));
        for (tick, x) in [(45, -600.0), (55, 600.0)] {
            assert!((way.at(f64::from(tick * TICK)) - x).abs() < 350.0);
        }
        let places: Vec<_> = (0..100 * TICK).map(|step| way.at(step.into())).collect();
        assert!(places.iter().all(|place| place.abs() <= 450.01));
        assert!(places.array_windows().all(|[a, b, c]| (a - 2.0 * b + c).abs() < 0.3));
    }

    #[test]
    fn it_stands_still_while_the_action_fits_the_frame() {
        let way = way(|tick| (tick % 4 == 0).then_some(if tick % 8 == 0 { 100.0 } else { 400.0 }));
        assert!(way.places.iter().all(|&place| place == way.places[0]));
    }
}
