//! A board and its chain, changed together: the rules decide, and the balls follow their events.

use bevy_ecs::{prelude::*, system::SystemParam};

use super::{Chain, ChainBall, draw_back::Pull};
use crate::{
    game::Steps,
    rules::{Board, Cell, Event, Outcome, Ruleset, Span},
    sim::{
        Burst, Cause,
        state::{Cells, Tracks},
    },
    track::TrackPos,
};

#[derive(SystemParam)]
pub(super) struct Lanes<'w, 's> {
    tracks: Res<'w, Tracks>,
    parts: Query<'w, 's, (&'static mut Cells, &'static mut Chain)>,
}

pub(super) struct Lane<'a> {
    pub board: &'a mut Board,
    pub chain: &'a mut Chain,
}

impl Lanes<'_, '_> {
    pub fn get(&mut self, track: usize) -> Option<Lane<'_>> {
        let (cells, chain) = self.parts.get_mut(*self.tracks.0.get(track)?).ok()?;
        Some(Lane { board: &mut cells.into_inner().0, chain: chain.into_inner() })
    }

    /// Visits the lanes in the level's order.
    pub fn for_each(&mut self, mut visit: impl FnMut(Lane<'_>)) {
        for track in 0..self.tracks.0.len() {
            self.get(track).map(&mut visit);
        }
    }

    pub fn chains(&self) -> impl Iterator<Item = &Chain> {
        self.parts.iter_many(&self.tracks.0).map(|(_, chain)| chain)
    }
}

impl Lane<'_> {
    /// Runs a rule and returns the balls that each of its events took away.
    ///
    /// `newcomer` joins the balls if the rule lets a missile stay.
    pub fn apply(
        &mut self,
        newcomer: Option<ChainBall>,
        rule: impl FnOnce(&mut Board, &mut dyn FnMut(Event)),
    ) -> Vec<Vec<ChainBall>> {
        let (chain, mut vanished) = (&mut *self.chain, Vec::new());
        let (was_rolling, front) = (chain.rolling() > 0, chain.rolling_front());
        rule(self.board, &mut |event| {
            let balls = &mut chain.balls;
            match event {
                Event::Rolled { group } => shift(balls, group, Cell::right),
                Event::Wedged { pushed, .. } => {
                    shift(balls, pushed, Cell::right);
                    insert(balls, newcomer);
                }
                Event::Landed { .. } => insert(balls, newcomer),
                Event::Cleared { .. } | Event::Chained { .. } | Event::ChainedAlone { .. } => {
                    let gone =
                        |ball: &mut ChainBall| event.vanished().any(|row| row.contains(ball.cell));
                    vanished.push(balls.extract_if(.., gone).collect());
                }
                Event::Missed { .. } => {}
            }
        });
        // The next group starts to roll from where it stands.
        if was_rolling && chain.balls.first().is_none_or(|first| first.cell > front.right()) {
            chain.phase = TrackPos::ZERO;
        }
        vanished
    }

    pub fn is_lost(&self) -> bool {
        self.board.outcome(Ruleset::ARCADE.edge) == Some(Outcome::Lost)
    }

    /// Runs a rule that takes balls away with no chain reaction. They are seen to go after `delay`.
    pub fn blast(
        &mut self,
        cause: Cause,
        delay: Steps,
        bursts: &mut Vec<Burst>,
        rule: impl FnOnce(&mut Board, &mut dyn FnMut(Event)),
    ) {
        let balls = self.apply(None, rule).concat();
        if !balls.is_empty() {
            self.chain.hold = self.chain.hold.max(delay);
            bursts.push(Burst { track: self.chain.track, balls, cause, link: 0, delay, points: 0 });
        }
    }

    /// Moves the group that begins at `index` one cell back. Its balls stay where they are seen.
    pub fn roll_back(&mut self, index: usize) {
        let Some(group) = self.board.roll_back(self.chain.balls[index].cell) else { return };
        shift(&mut self.chain.balls, group, Cell::left);
        if self.chain.balls[0].cell == Cell(0) {
            let ball = self.chain.balls.remove(0);
            self.chain.queue.give_back(ball.colour);
        }
    }

    /// Turns a clear and its chain reaction into bursts, and sets the gap's far side drawing back.
    pub fn burst(
        &mut self,
        mut rows: Vec<Vec<ChainBall>>,
        cause: Cause,
        first_link: u32,

        bursts: &mut Vec<Burst>,
    ) {
        let is_stone =
            |row: &mut Vec<ChainBall>| row.iter().all(|ball| ball.live_colour().is_none());
        let stones = Vec::from_iter(rows.extract_if(.., is_stone).flatten());
        let Some(last) = rows.last().and_then(|row| row.last()).map(|ball| ball.cell) else {
            return;
        };
        let (chain, links) = (&mut *self.chain, rows.len() as u32 - 1);
        let link_pause = u32::from(chain.config.tuning.link_pause);
        let pause = |links: u32| Steps(links * link_pause);
        chain.hold = chain.hold.max(pause(links) + pause(links.min(1)));
        let ahead = chain.balls.partition_point(|ball| ball.cell < last);
        if let Some(ball) = chain.balls.get_mut(ahead) {
            ball.pull = Some(Pull::new(first_link + links + 1, links > 0));
        }
        bursts.extend((0..).zip(rows).map(|(link, balls)| Burst {
            track: chain.track,
            balls,
            cause: if link == 0 { cause } else { Cause::Link },
            link: first_link + link,
            delay: pause(link),
            points: 0,
        }));
        if !stones.is_empty() {
            let (track, delay) = (chain.track, pause(links));
            bursts.push(Burst {
                track,
                balls: stones,
                cause: Cause::Crumble,
                link: 0,
                delay,
                points: 0,
            });
        }
    }
}

fn shift(balls: &mut [ChainBall], row: Span, moved: fn(Cell) -> Cell) {
    let first = balls.partition_point(|ball| ball.cell < row.first);
    for ball in &mut balls[first..first + row.count() as usize] {
        ball.cell = moved(ball.cell);
    }
}

fn insert(balls: &mut Vec<ChainBall>, newcomer: Option<ChainBall>) {
    if let Some(ball) = newcomer {
        balls.insert(balls.partition_point(|other| other.cell < ball.cell), ball);
    }
}
