//! A board and its chain, changed together: the rules decide, and the beads follow their events.

use bevy_ecs::{prelude::*, system::SystemParam};

use super::{Bead, Chain, draw_back::Pull};
use crate::{
    formats::{orders::Steps, tuning::Tuning},
    rules::{Board, Cell, Event, Span},
    sim::{
        Burst, Cause,
        state::{Cells, Tracks},
    },
    track::Place,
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
    /// `newcomer` joins the beads if the rule lets a missile stay.
    pub fn apply(
        &mut self,
        newcomer: Option<Bead>,
        rule: impl FnOnce(&mut Board, &mut dyn FnMut(Event)),
    ) -> Vec<Vec<Bead>> {
        let (chain, mut vanished) = (&mut *self.chain, Vec::new());
        let (was_rolling, front) = (chain.rolling() > 0, chain.rolling_front());
        rule(self.board, &mut |event| {
            let beads = &mut chain.beads;
            match event {
                Event::Rolled { group } => shift(beads, group, Cell::right),
                Event::Wedged { pushed, .. } => {
                    shift(beads, pushed, Cell::right);
                    insert(beads, newcomer);
                }
                Event::Landed { .. } => insert(beads, newcomer),
                Event::Cleared { .. } | Event::Chained { .. } => {
                    let gone =
                        |bead: &mut Bead| event.vanished().any(|row| row.contains(bead.cell));
                    vanished.push(beads.extract_if(.., gone).collect());
                }
                Event::Missed { .. } => {}
            }
        });
        // The next group starts to roll from where it stands.
        if was_rolling && chain.beads.first().is_none_or(|first| first.cell > front.right()) {
            chain.phase = Place::ZERO;
        }
        vanished
    }

    /// Moves the group that begins at `index` one cell back. Its balls stay where they are seen.
    pub fn roll_back(&mut self, index: usize) {
        let Some(group) = self.board.roll_back(self.chain.beads[index].cell) else { return };
        shift(&mut self.chain.beads, group, Cell::left);
        if self.chain.beads[0].cell == Cell(0) {
            let bead = self.chain.beads.remove(0);
            self.chain.queue.give_back(bead.colour);
        }
    }

    /// Turns a clear and its chain reaction into bursts, and sets the gap's far side drawing back.
    pub fn burst(
        &mut self,
        rows: Vec<Vec<Bead>>,
        cause: Cause,
        first_link: u32,
        tuning: &Tuning,
        bursts: &mut Vec<Burst>,
    ) {
        let Some(last) = rows.last().and_then(|row| row.last()).map(|bead| bead.cell) else {
            return;
        };
        let (chain, links) = (&mut *self.chain, rows.len() as u32 - 1);
        let pause = |links: u32| Steps(links * u32::from(tuning.link_pause));
        chain.hold = chain.hold.max(pause(links) + pause(links.min(1)));
        let ahead = chain.beads.partition_point(|bead| bead.cell < last);
        if let Some(bead) = chain.beads.get_mut(ahead) {
            bead.pull = Some(Pull::new(first_link + links + 1, links > 0));
        }
        bursts.extend((0..).zip(rows).map(|(link, beads)| Burst {
            track: chain.track,
            beads,
            cause: if link == 0 { cause } else { Cause::Link },
            link: first_link + link,
            delay: pause(link),
            points: 0,
        }));
    }
}

fn shift(beads: &mut [Bead], row: Span, moved: fn(Cell) -> Cell) {
    let first = beads.partition_point(|bead| bead.cell < row.first);
    for bead in &mut beads[first..first + row.count() as usize] {
        bead.cell = moved(bead.cell);
    }
}

fn insert(beads: &mut Vec<Bead>, newcomer: Option<Bead>) {
    if let Some(bead) = newcomer {
        beads.insert(beads.partition_point(|other| other.cell < bead.cell), bead);
    }
}
