//! The phases of a turn in the turn-based game: taking orders, firing or undoing, the roll, and the
//! impact.
//!
//! *Orders* are the player's inputs. Firing launches a *missile*, the *roll* advances the leftmost
//! group of balls one cell, and at the *impact* the missile lands. The [`TurnPace`] decides how
//! many steps lie between.

use super::{Missile, QueuedMove, Turn, TurnPace, TurnState};
use crate::{
    game::{Order, Steps},
    rules::{Board, Cell, Event, LostAt, Shot},
    sim::{SimEvent, outcome::Objective},
};

impl TurnState {
    #[inline]
    pub(super) fn queue_orders(&mut self, orders: impl Iterator<Item = Order>, board: &Board) {
        for order in orders {
            match order {
                Order::SelectCell(cell) => {
                    self.selected_cell = cell.clamp(Cell(1), Cell(board.length()))
                }
                Order::Fire => self.queued.push_back(QueuedMove::Fire(self.selected_cell)),
                Order::Undo => self.queued.push_back(QueuedMove::Undo),
                Order::Aim(_)
                | Order::Glide(_)
                | Order::Hop(_)
                | Order::Swap
                | Order::Attack(_)
                | Order::Win => {}
            }
        }
    }

    /// Starts the oldest queued move, once the previous turn is over.
    #[inline]
    pub(super) fn start_next_move(
        &mut self,
        board: &mut Board,
        now: Steps,
        objective: &mut Objective,
    ) {
        if self.missile.is_some() || self.is_animating(now) {
            return;
        }
        match (self.queued.pop_front(), self.remaining().first()) {
            (Some(QueuedMove::Fire(cell)), Some(&colour)) if objective.ending.is_none() => {
                self.fire(Shot { colour, cell }, board, now);
            }
            (Some(QueuedMove::Undo), _) => self.undo(board, objective),
            _ => {}
        }
    }

    #[inline]
    fn fire(&mut self, shot: Shot, board: &Board, now: Steps) {
        // The paces that count a flight down first do so later in this same step, so their flights
        // start one step longer.
        let flight_left = match self.pace {
            TurnPace::Instant => Steps::ZERO,
            TurnPace::Traced => Steps(2),
            TurnPace::Animated => {
                self.history.begin_turn(shot, now, board);
                Turn::FLIGHT + Steps(1)
            }
        };
        self.fired += 1;
        self.missile = Some(Missile { shot, has_rolled: false, flight_left });
        self.report(SimEvent::Fired);
    }

    fn undo(&mut self, board: &mut Board, objective: &mut Objective) {
        if let Some(previous_board) = self.history.undo(self.readings) {
            *board = previous_board;
            self.fired -= 1;
            self.is_last_shot_uncounted = false;
            objective.ending = None;
            self.report(SimEvent::Undone);
        }
    }

    /// Rolls the board once for each missile, in the step in which it is fired.
    pub(super) fn roll(&mut self, board: &mut Board) {
        if let Some(missile) = &mut self.missile
            && !missile.has_rolled
        {
            missile.has_rolled = true;
            let outcome = board.begin_turn(self.readings, &mut |event| self.report_rule(event));
            self.is_last_shot_uncounted =
                outcome.is_some() && self.readings.lost_at == LostAt::Landed;
        }
    }

    /// Lands the missile on the board, once its flight is over.
    pub(super) fn resolve_impact(&mut self, board: &mut Board) {
        if let Some(missile) = self.missile.take_if(|missile| missile.flight_left == Steps::ZERO) {
            board.end_turn(missile.shot, self.readings, &mut |event| self.report_rule(event));
        }
    }

    fn report(&mut self, event: SimEvent) {
        if self.pace != TurnPace::Instant {
            self.unreported.push(event);
        }
    }

    /// Records an event of the rules for the log and the history. The instant pace keeps none,
    /// because one shot on a huge board can cause millions.
    #[inline]
    fn report_rule(&mut self, event: Event) {
        if self.pace != TurnPace::Instant {
            self.unreported.push(SimEvent::Rule(event));
            self.history.add_event(event);
        }
    }
}
