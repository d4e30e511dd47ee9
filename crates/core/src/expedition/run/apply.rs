//! How each [`Move`] changes a [`Run`].

use super::{PlayedGame, Run, Stage};
use crate::{
    expedition::{
        Choice, GameResult, Goods, IllegalMove, Move, Offer, Place, StopKind, dealing::Dealer,
        map::RngUse,
    },
    rules::Outcome,
};

impl Run {
    pub fn apply(&mut self, next: Move) -> Result<(), IllegalMove> {
        let (stage, place) = (self.stage, self.place().unwrap_or_default());
        let is_at_puzzle = self.stop(place).kind == StopKind::Puzzle;
        let has_offers = matches!(stage, Stage::Draft | Stage::Shop | Stage::Shrine);
        match (next, stage) {
            (_, Stage::Over(_)) => return Err(IllegalMove::WrongStage),
            (Move::Game(result), Stage::Game) => self.end_game(place, result),
            (Move::Choice(Choice::Go { lane }), Stage::Map) => {
                let place = self.next_places().into_iter().find(|place| place.lane == lane);
                self.arrive(place.ok_or(IllegalMove::NoPath)?);
            }
            (Move::Choice(Choice::Take { offer, give_up }), _) if has_offers => {
                self.take(place, offer, give_up)?;
            }
            (Move::Choice(Choice::Leave), Stage::Draft) => {
                self.add_gems(self.rules().skip_gems.into());
                self.enter(Stage::Map, Vec::new());
            }
            (Move::Choice(Choice::Leave), Stage::Shop | Stage::Shrine) => {
                self.enter(Stage::Map, Vec::new());
            }
            (Move::Choice(Choice::Leave), Stage::Game) if is_at_puzzle => self.stage = Stage::Map,
            (Move::Choice(Choice::Abandon), _) => {
                self.enter(Stage::Over(Outcome::Lost), Vec::new())
            }
            _ => return Err(IllegalMove::WrongStage),
        }
        self.moves.push(next);
        Ok(())
    }

    fn enter(&mut self, stage: Stage, offers: Vec<Offer>) {
        (self.stage, self.offers) = (stage, offers);
    }

    fn arrive(&mut self, place: Place) {
        if self.place() != Some(place) {
            self.path.push(place);
        }
        self.restocks = 0;
        match self.stop(place).kind {
            StopKind::Shop => self.enter(Stage::Shop, self.shop_wares(place)),
            StopKind::Shrine => {
                let trades = self.dealer(place).shrine(|offer| self.can_take(offer).is_ok());
                self.enter(Stage::Shrine, trades);
            }
            _ => self.stage = Stage::Game,
        }
    }

    fn end_game(&mut self, place: Place, result: GameResult) {
        let (kind, rules) = (self.stop(place).kind, self.rules());
        let (prize, is_won) = (self.prize(kind), result.outcome == Outcome::Won);
        let prize_gems = match prize {
            _ if !is_won => 0,
            Some(prize) => prize.gems,
            None if result.score <= rules.acts[place.act].puzzle_par.into() => {
                rules.puzzle_par_gems
            }
            None => rules.puzzle_gems,
        };
        let charms = if prize.is_some() { self.charms.clone() } else { Vec::new() };
        self.games.push(PlayedGame { place, result, prize_gems: prize_gems.into(), charms });
        self.add_gems(result.gems.saturating_add(prize_gems.into()));
        let is_last_stop = kind == StopKind::Boss && place.act + 1 == self.acts.len();
        match prize {
            // A puzzle has no draft, and costs no life.
            None => self.stage = Stage::Map,
            Some(_) if is_won && is_last_stop => self.stage = Stage::Over(Outcome::Won),
            Some(prize) if is_won => self.enter(Stage::Draft, self.dealer(place).draft(prize)),
            Some(_) => {
                self.lives -= 1;
                self.stage = if self.lives == 0 { Stage::Over(Outcome::Lost) } else { Stage::Map };
            }
        }
    }

    fn take(
        &mut self,
        place: Place,
        index: usize,
        give_up: Option<usize>,
    ) -> Result<(), IllegalMove> {
        let offer = self.offers.get(index).cloned().ok_or(IllegalMove::NoSuchOffer)?;
        self.can_take(&offer)?;
        let is_held = give_up.is_none_or(|slot| slot < self.charms.len());
        if self.needs_slot(&offer) != give_up.is_some() || !is_held {
            return Err(IllegalMove::WrongSlot);
        }
        match offer.cost {
            Some(Goods::Gems(price)) => self.gems -= price,
            Some(Goods::Life) => self.lives -= 1,
            Some(Goods::Charm(given)) => self.charms.retain(|charm| charm.id != given.id),
            Some(Goods::Tempo(percent)) => self.add_tempo(percent),
            // Valid rules never ask for a slot or a restock.
            None | Some(Goods::Slot | Goods::Restock) => {}
        }
        self.offers[index].is_sold = true;
        match (offer.goods, give_up) {
            (Goods::Gems(gems), _) => self.add_gems(gems),
            (Goods::Life, _) => self.lives += 1,
            (Goods::Slot, _) => self.slots += 1,
            (Goods::Tempo(percent), _) => self.add_tempo(percent),
            (Goods::Charm(charm), Some(slot)) => self.charms[slot] = charm,
            (Goods::Charm(charm), None) => self.charms.push(charm),
            (Goods::Restock, _) => self.restock(place),
        }
        if self.stage != Stage::Shop {
            self.enter(Stage::Map, Vec::new());
        }
        Ok(())
    }

    /// Deals a shop's charms anew. A life that has been sold stays sold.
    fn restock(&mut self, place: Place) {
        self.restocks = self.restocks.saturating_add(1);
        let is_life_sold = self.offers.iter().any(|it| it.goods == Goods::Life && it.is_sold);
        self.offers = self.shop_wares(place);
        self.offers.iter_mut().for_each(|it| it.is_sold = it.goods == Goods::Life && is_life_sold);
    }

    fn shop_wares(&self, place: Place) -> Vec<Offer> {
        self.dealer(place).shop(self.modified(100, |with| with.prices).into(), self.restocks)
    }

    fn dealer(&self, place: Place) -> Dealer<'_> {
        let percent = self.modified(self.rules().held_family_percent, |it| it.held_family_percent);
        Dealer {
            rulebook: &self.rulebook,
            held: &self.charms,
            held_family_percent: percent.into(),
            dealt: self.offers.iter().filter_map(Offer::charm).cloned().collect(),
            rng: place.rng(self.start.seed, RngUse::Offers, self.restocks),
        }
    }

    fn add_gems(&mut self, gems: u32) {
        self.gems = self.gems.saturating_add(gems);
    }

    fn add_tempo(&mut self, percent: i8) {
        self.tempo_percent = self.tempo_percent.saturating_add(percent);
    }
}
