//! [`Tactics`]: how the bot plays for attacks in a Versus round. They change which shots it wants,
//! and never how well it shoots.

use serde::Deserialize;

use super::shot_value::ShotPlacement;
use crate::{
    game::{StrengthRules, VersusAttack, VersusTerms},
    rules::{Board, Cell, Colour, Event, MatchSize, Shot},
    sim::arcade::{ArcadeState, Attacks, TargetBall},
};

/// What one point of an attack's strength is worth, on the scale of `shot_value.rs`, where a plain
/// clear is worth 100. With the default, all zeros, the bot plays only to survive.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Tactics {
    balls: i16,
    stones: i16,
    surge: i16,
    /// For bursting the target ball, whatever it carries. A pair with it is worth half.
    target: i16,
    /// For each point that would cancel a waiting attack.
    counter: i16,
    /// Outside the danger zone, for each chain reaction that a shot prepares. One that it spoils or
    /// sets off counts against it.
    set_up: i16,
    /// Outside the danger zone, for a clear that earns no attack. A patient bot's is negative.
    plain_clear: i16,
}

impl Tactics {
    /// What the attacks add to the value of firing `colour` at a place. At most `max_links` links
    /// of a chain reaction count.
    pub(super) fn value(
        &self,
        game: &ArcadeState<'_>,
        terms: &VersusTerms,
        placement: &ShotPlacement<'_>,
        colour: Colour,
        max_links: u32,
    ) -> i32 {
        let (rules, shot) = (&terms.rules.strength, placement.shot(colour));
        let has_use = *self != Self::default() && game.shooter.weapon().is_none();
        if !has_use {
            return 0;
        }
        let for_target = joined_target(game, placement, shot).map_or(0, |it| it.strength.into());
        let target_value = if for_target > 0 { self.target.into() } else { 0 };
        if !placement.may_clear(colour) {
            return target_value / 2;
        }
        let mut board = placement.board.clone();
        let mut bursts = ForeseenBursts { rules, max_links, count: 0, balls: 0, surge: 0 };
        bursts.play(game, &mut board, shot, placement.run_length_with(shot));
        let is_safe = placement.chain.danger() == 0;
        let prepared = if is_safe && max_links > 0 && self.set_up != 0 {
            let gained = prepared_halves(&board) - prepared_halves(placement.board);
            i32::from(self.set_up) * gained / 2
        } else {
            0
        };
        if bursts.count == 0 {
            return prepared;
        }
        let is_through_gap = game.crosses_gap(game.shooter.point, placement.ball().point);
        let stones = rules.of_gaps(is_through_gap.into());
        let earned = bursts.balls + stones + bursts.surge + for_target;
        if earned == 0 {
            return prepared + if is_safe { self.plain_clear.into() } else { 0 };
        }
        let cancelled = game.simulation.resource().map_or(0, Attacks::strength_waiting).min(earned);
        let worth = [self.balls, self.stones, self.surge, self.counter];
        let strengths = [bursts.balls, stones, bursts.surge, cancelled];
        let values = worth.into_iter().zip(strengths);
        let for_attacks: i32 = values.map(|(each, points)| i32::from(each) * points as i32).sum();
        prepared + target_value + for_attacks
    }
}

/// The target ball's attack, if `shot` would be in one row of a colour with that ball.
fn joined_target(
    game: &ArcadeState<'_>,
    placement: &ShotPlacement<'_>,
    shot: Shot,
) -> Option<VersusAttack> {
    let mark = game.simulation.resource::<TargetBall>()?.mark?;
    let target = mark.ball_in(placement.chain).filter(|ball| ball.colour == shot.colour)?;
    // A shot at a cell that has a ball pushes that ball forward, and so has it on that side.
    let first_ahead = shot.cell.0 + u32::from(placement.board.get(shot.cell).is_none());
    let mut between = (target.cell.0..shot.cell.0).chain(first_ahead..target.cell.0);
    between.all(|cell| placement.board.get(Cell(cell)) == Some(shot.colour)).then_some(mark.attack)
}

/// The bursts that the bot expects of a shot, and the attacks that they earn.
struct ForeseenBursts<'a> {
    rules: &'a StrengthRules,
    max_links: u32,
    count: u32,
    balls: u32,
    surge: u32,
}

impl ForeseenBursts<'_> {
    /// Plays a shot on `board`, and closes the gaps that it opens. `run` is how many balls it joins,
    /// itself included.
    fn play(&mut self, game: &ArcadeState<'_>, board: &mut Board, shot: Shot, run: u32) {
        let matches = game.config.rules;
        board.arcade_impact(shot, matches.shot_match, &mut |event| self.add(event, run));
        let (mut gap, mut count_before) = (Some(shot.cell), 0);
        while let Some(cell) =
            gap.filter(|_| (count_before + 1..=self.max_links).contains(&self.count))
        {
            count_before = self.count;
            gap = board.close_gap(cell, matches.gap_match, &mut |event| self.add(event, run));
        }
    }

    fn add(&mut self, event: Event, first_run: u32) {
        let size: u32 = event.vanished_rows().map(|row| row.count()).sum();
        let is_crumbling = matches!(event, Event::Cleared { colour: Colour::STONE, .. });
        if size > 0 && !is_crumbling && self.count <= self.max_links {
            self.balls += self.rules.of_link(self.count);
            self.surge += self.rules.of_burst(if self.count == 0 { first_run } else { size });
            self.count += 1;
        }
    }
}

/// Counts the runs whose clearing would start a chain reaction, in halves: two for a run that one
/// shot clears, and one for a single ball, which takes two shots.
fn prepared_halves(board: &Board) -> i32 {
    let colours = Vec::from_iter(board.balls().map(|(_, colour)| colour));
    let runs = Vec::from_iter(colours.chunk_by(|behind, ahead| behind == ahead));
    let prepared = runs.array_windows().filter(|[behind, run, ahead]| {
        behind[0] == ahead[0]
            && behind.len() + ahead.len() >= MatchSize::Three.balls()
            && ![behind[0], run[0]].contains(&Colour::STONE)
    });
    prepared.map(|[_, run, _]| run.len().min(2) as i32).sum()
}
