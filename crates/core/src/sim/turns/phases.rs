//! What each phase of a turn does.

use super::{Missile, Move, Pace, Turns};
use crate::{
    game::{Order, Steps},
    rules::{Board, Cell, Event, LostAt, Shot},
    sim::{SimEvent, outcome::Verdict, physics::Physics},
};

impl Turns {
    /// Queues the orders, and begins the next move once the last is over.
    pub(super) fn fire(
        &mut self,
        board: &mut Board,
        orders: &[Order],
        now: Steps,
        verdict: &mut Verdict,
    ) {
        for &order in orders {
            match order {
                Order::Point(cell) => self.pointed = cell.clamp(Cell(1), Cell(board.length())),
                Order::Fire => self.waiting.push_back(Move::Fire(self.pointed)),
                Order::Undo => self.waiting.push_back(Move::Undo),
                Order::Aim(_) | Order::Glide(_) | Order::Hop(_) | Order::Swap => {}
            }
        }
        if self.missile.is_some() || self.is_showing_turn(now) {
            return;
        }
        match (self.waiting.pop_front(), self.remaining().first()) {
            (Some(Move::Fire(cell)), Some(&colour)) if verdict.0.is_none() => {
                let shot = Shot { colour, cell };
                let left = match self.pace {
                    Pace::Instant => Steps::ZERO,
                    Pace::Traced => Steps(2),
                    Pace::Watched(version) => {
                        let timing = &Physics::of(version).turns;
                        self.history.begin(shot, now, board, timing);
                        timing.flight + Steps(1)
                    }
                };
                self.fired += 1;
                self.missile = Some(Missile { shot, has_rolled: false, left });
                self.note(SimEvent::Fired);
            }
            (Some(Move::Undo), _) => {
                if let Some(before) = self.history.undo(self.readings) {
                    *board = before;
                    self.fired -= 1;
                    self.is_last_left_out = false;
                    verdict.0 = None;
                    self.note(SimEvent::Undone);
                }
            }
            _ => {}
        }
    }

    pub(super) fn roll(&mut self, board: &mut Board) {
        if let Some(missile) = &mut self.missile
            && !std::mem::replace(&mut missile.has_rolled, true)
        {
            let outcome = board.begin_turn(self.readings, &mut |event| self.note_rule(event));
            self.is_last_left_out = outcome.is_some() && self.readings.lost_at == LostAt::Landed;
        }
    }

    pub(super) fn impact(&mut self, board: &mut Board) {
        if let Some(missile) = self.missile.take_if(|missile| missile.left == Steps::ZERO) {
            board.end_turn(missile.shot, self.readings, &mut |event| self.note_rule(event));
        }
    }

    /// A headless contest keeps no event: one shot may have millions.
    fn note(&mut self, event: SimEvent) {
        if self.pace != Pace::Instant {
            self.untold.push(event);
        }
    }

    #[inline]
    fn note_rule(&mut self, event: Event) {
        if self.pace != Pace::Instant {
            self.untold.push(SimEvent::Rule(event));
            self.history.add_event(event);
        }
    }
}
