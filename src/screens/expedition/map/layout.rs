//! Where an act's stops stand on the screen, and which of them the player can still reach.
//!
//! The scenes `trail-THEME` are drawn around these places.

use std::collections::BTreeSet;

use bevy::prelude::*;
use zuma_core::expedition::{Act, Place, Run, Stage};

/// Where the scarab stands before an act's first stop.
const CAMP: Vec2 = vec2(110.0, 430.0);
const LAIR: Vec2 = vec2(1345.0, 420.0);
/// The left and the right of the rows before the boss.
const ROWS: [f32; 2] = [330.0, 1020.0];
const LANE_SPACING: f32 = 190.0;
const TALLEST_ROW: f32 = 410.0;
/// Every other stop of a row stands this far to the right, and the rest as far to the left.
const STAGGER: f32 = 14.0;

/// The place on screen of a stop of `act`, or of the camp for `None`.
pub(super) fn position(act: &Act, place: Option<Place>) -> Vec2 {
    let Some(Place { row, lane, .. }) = place else { return CAMP };
    let boss_row = act.rows.len() - 1;
    if row == boss_row {
        return LAIR;
    }
    let gaps = (act.rows[row].len() - 1) as f32;
    let stagger = if (row + lane).is_multiple_of(2) { -STAGGER } else { STAGGER };
    vec2(
        ROWS[0].lerp(ROWS[1], row as f32 / (boss_row - 1).max(1) as f32) + stagger,
        LAIR.y + LANE_SPACING.min(TALLEST_ROW / gaps.max(1.0)) * (lane as f32 - gaps / 2.0),
    )
}

/// How a stop, or the trail to it, stands with the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reach {
    Visited,
    /// The player can go there now.
    Open,
    Ahead,
    /// No trail leads there any more.
    Missed,
}

/// The act that a run's map shows, with the player's way through it.
pub(super) struct ActView<'a> {
    pub run: &'a Run,
    pub act: &'a Act,
    /// The stop that the scarab stands on, or `None` in the camp.
    pub here: Option<Place>,
    pub open: Vec<Place>,
    ahead: BTreeSet<Place>,
}

impl<'a> ActView<'a> {
    pub fn of(run: &'a Run) -> Self {
        let here = run.place().filter(|place| place.act == run.act());
        // A game that was left unfinished is the only way on.
        let open =
            if run.stage() == Stage::Game { Vec::from_iter(here) } else { run.next_places() };
        let mut view = Self { run, act: &run.acts()[run.act()], here, open, ahead: default() };
        let mut waiting = view.open.clone();
        while let Some(place) = waiting.pop() {
            let next = view.places_after(Some(place));
            waiting.extend(next.into_iter().filter(|&next| view.ahead.insert(next)));
        }
        view
    }

    /// Every stop of the act, row by row.
    pub fn places(&self) -> Vec<Place> {
        let act = self.run.act();
        let rows = self.act.rows.iter().enumerate();
        rows.flat_map(|(row, stops)| (0..stops.len()).map(move |lane| Place { act, row, lane }))
            .collect()
    }

    /// The stops that the trails from a stop, or from the camp, lead to.
    pub fn places_after(&self, place: Option<Place>) -> Vec<Place> {
        let Some(place) = place else {
            return self.places().into_iter().filter(|place| place.row == 0).collect();
        };
        let lanes = self.run.stop(place).next.iter();
        lanes.map(|&lane| Place { row: place.row + 1, lane, ..place }).collect()
    }

    pub fn reach(&self, place: Place) -> Reach {
        match place {
            _ if self.open.contains(&place) => Reach::Open,
            _ if self.run.path().contains(&place) => Reach::Visited,
            _ if self.ahead.contains(&place) => Reach::Ahead,
            _ => Reach::Missed,
        }
    }

    pub fn trail_reach(&self, from: Option<Place>, to: Place) -> Reach {
        let is_visited = |place| self.run.path().contains(&place);
        match (from.map(|from| self.reach(from)), self.reach(to)) {
            _ if from.is_none_or(is_visited) && is_visited(to) => Reach::Visited,
            (_, Reach::Open) if from == self.here => Reach::Open,
            (Some(Reach::Open | Reach::Ahead), Reach::Ahead) => Reach::Ahead,
            _ => Reach::Missed,
        }
    }
}

#[cfg(test)]
mod tests {
    use zuma_core::expedition::{Choice, Move, RunStart, SeedCode};
    use zuma_tools::expedition::rulebook;

    use super::*;

    fn new_run(seed: u64) -> Run {
        let start =
            RunStart { seed: SeedCode::new(seed), scarab: "jade".into(), step: 1, week: None };
        Run::new(rulebook(), start).unwrap()
    }

    #[test]
    fn stops_keep_apart_and_stay_between_the_status_bar_and_the_card() {
        for run in (0..40).map(new_run) {
            let view = ActView::of(&run);
            let points =
                Vec::from_iter(view.places().into_iter().map(|it| position(view.act, Some(it))));
            for (index, point) in points.iter().enumerate() {
                assert!((200.0..640.0).contains(&point.y), "{point}");
                assert!(points[..index].iter().all(|other| other.distance(*point) > 130.0));
            }
        }
    }

    #[test]
    fn going_to_a_stop_closes_the_others_of_its_row_and_leaves_the_boss_ahead() {
        let mut run = new_run(1);
        let [first, second, ..] = run.next_places()[..] else { panic!("a map branches") };
        assert_eq!(ActView::of(&run).trail_reach(None, second), Reach::Open);
        run.apply(Move::Choice(Choice::Go { lane: first.lane })).unwrap();
        let view = ActView::of(&run);
        let boss = *view.places().last().unwrap();
        let reaches = [first, second, boss].map(|place| view.reach(place));
        assert_eq!(reaches, [Reach::Open, Reach::Missed, Reach::Ahead]);
        let trails = [first, second].map(|place| view.trail_reach(None, place));
        assert_eq!(trails, [Reach::Visited, Reach::Missed]);
    }
}
