//! [`Run`]: the state of one expedition, and all that can be asked about it. `apply` changes it.

mod apply;

use std::sync::Arc;

use super::{
    Act, GamePlan, GameResult, Goods, IllegalMove, LevelChange, Modifiers, Move, Offer, Place,
    PlannedGame, Prize, Rulebook, Rules, RunStart, Scarab, StartError, Stop, StopKind,
    dealing::main_family,
    map::{RngUse, draw_acts},
};
use crate::{
    charm::{Charm, CharmFamily},
    game::Steps,
    rules::Outcome,
};

const MAX_DIFFICULTY: usize = 100;

/// What a run is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The choice of one of [`Run::next_places`].
    Map,
    /// The result of the game that [`Run::game_plan`] describes.
    Game,
    /// One of [`Run::offers`] to be taken, or all to be skipped for [`Rules::skip_gems`].
    Draft,
    /// Any of [`Run::offers`] to be bought, until the player leaves.
    Shop,
    /// One of [`Run::offers`] to be taken, or the player to leave.
    Shrine,
    Over(Outcome),
}

/// A game of the run that has ended.
#[derive(Clone, Debug, PartialEq)]
pub struct PlayedGame {
    pub place: Place,
    pub result: GameResult,
    /// The gems that the game earned besides those that were shot.
    pub prize_gems: u32,
    /// The charms that it was played with.
    pub charms: Vec<Charm>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    rulebook: Arc<Rulebook>,
    start: RunStart,
    /// An index into [`Rules::scarabs`].
    scarab: usize,
    acts: Vec<Act>,
    moves: Vec<Move>,
    stage: Stage,
    path: Vec<Place>,
    games: Vec<PlayedGame>,
    offers: Vec<Offer>,
    /// How often the present shop has been restocked.
    restocks: u8,
    lives: u8,
    gems: u32,
    slots: u8,
    charms: Vec<Charm>,
    tempo_percent: i8,
}

impl Run {
    pub fn new(rulebook: Arc<Rulebook>, start: RunStart) -> Result<Self, StartError> {
        let rules = &rulebook.rules;
        let scarab = rules.scarabs.iter().position(|scarab| scarab.id == start.scarab);
        let scarab = scarab.ok_or_else(|| StartError::NoSuchScarab(start.scarab.clone()))?;
        if !(1..=rules.ladder_steps()).contains(&start.step) {
            return Err(StartError::NoSuchStep { last: rules.ladder_steps() });
        }
        if let Some(week) = start.week.filter(|&week| start != RunStart::weekly(week, rules)) {
            return Err(StartError::NotTheWeeklyRun(week));
        }
        let mut run = Self {
            charms: Vec::from_iter(rulebook.charm(&rules.scarabs[scarab].charm).cloned()),
            rulebook: rulebook.clone(),
            start,
            scarab,
            acts: Vec::new(),
            moves: Vec::new(),
            stage: Stage::Map,
            path: Vec::new(),
            games: Vec::new(),
            offers: Vec::new(),
            restocks: 0,
            lives: 0,
            gems: 0,
            slots: 0,
            tempo_percent: 0,
        };
        let twists_everywhere = run.modifiers().any(|with| with.twists);
        run.acts = draw_acts(rules, run.start.seed, twists_everywhere);
        run.lives = run.modified(rules.lives, |with| with.lives).clamp(1, Rules::MAX_LIVES);
        run.slots = run.modified(rules.slots, |with| with.slots).clamp(1, Rules::MAX_SLOTS);
        run.gems = run.modified(0, |with| with.gems).into();
        Ok(run)
    }

    pub fn rulebook(&self) -> &Arc<Rulebook> {
        &self.rulebook
    }

    pub fn rules(&self) -> &Rules {
        &self.rulebook.rules
    }

    pub fn start(&self) -> &RunStart {
        &self.start
    }

    /// The place of its scarab in [`Rules::scarabs`].
    pub fn scarab_index(&self) -> usize {
        self.scarab
    }

    pub fn scarab(&self) -> &Scarab {
        &self.rules().scarabs[self.scarab]
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn stage(&self) -> Stage {
        self.stage
    }

    /// `None` while the run is going on.
    pub fn outcome(&self) -> Option<Outcome> {
        match self.stage {
            Stage::Over(outcome) => Some(outcome),
            _ => None,
        }
    }

    pub fn lives(&self) -> u8 {
        self.lives
    }

    pub fn gems(&self) -> u32 {
        self.gems
    }

    pub fn slots(&self) -> usize {
        self.slots.into()
    }

    /// The charms that are held, by slot.
    pub fn charms(&self) -> &[Charm] {
        &self.charms
    }

    /// The totems that the held charms wake.
    pub fn totems(&self) -> impl Iterator<Item = &Charm> {
        self.rulebook.catalogue.awake_totems(&self.charms)
    }

    /// The family with the most of the held charms.
    pub fn main_family(&self) -> Option<CharmFamily> {
        main_family(&self.charms)
    }

    /// How much faster trades have made the chains.
    pub fn tempo_percent(&self) -> i8 {
        self.tempo_percent
    }

    pub fn games(&self) -> &[PlayedGame] {
        &self.games
    }

    /// The time spent in games that have ended.
    pub fn length(&self) -> Steps {
        self.games.iter().fold(Steps::ZERO, |sum, game| sum + game.result.length)
    }

    /// The points of all its arcade games.
    pub fn score(&self) -> u32 {
        let games = self.games.iter().filter(|it| self.stop(it.place).kind != StopKind::Puzzle);
        games.fold(0, |sum: u32, game| sum.saturating_add(game.result.score))
    }

    pub fn acts(&self) -> &[Act] {
        &self.acts
    }

    /// The stop at a place of this run's map.
    pub fn stop(&self, place: Place) -> &Stop {
        &self.acts[place.act].rows[place.row][place.lane]
    }

    /// The burden that makes a stop's level a harder one.
    pub fn twist(&self, place: Place) -> Option<&Charm> {
        self.rulebook.charm(&self.rules().twists[self.stop(place).twist?])
    }

    /// The burdens of the scarab and the ladder, which every level and fight has.
    pub fn burdens(&self) -> impl Iterator<Item = &Charm> {
        self.modifiers().filter_map(|with| self.rulebook.charm(with.burden.as_ref()?))
    }

    /// The stops that have been visited, each once, up to the present one.
    pub fn path(&self) -> &[Place] {
        &self.path
    }

    /// The stop that the player is at, or has just left. `None` before the first.
    pub fn place(&self) -> Option<Place> {
        self.path.last().copied()
    }

    /// The act whose map is to be shown. After a boss and its draft, it is the next one.
    pub fn act(&self) -> usize {
        self.next_places().first().copied().or(self.place()).map_or(0, |place| place.act)
    }

    /// Where the player can go now. A boss that has won is fought again.
    pub fn next_places(&self) -> Vec<Place> {
        let first_row = |act: usize| {
            Vec::from_iter((0..self.acts[act].rows[0].len()).map(|lane| Place {
                act,
                row: 0,
                lane,
            }))
        };
        let has_won = self.games.last().is_some_and(|game| game.result.outcome == Outcome::Won);
        match self.place() {
            _ if self.stage != Stage::Map => Vec::new(),
            None => first_row(0),
            Some(place) if self.stop(place).kind != StopKind::Boss => {
                let lanes = self.stop(place).next.iter();
                lanes.map(|&lane| Place { row: place.row + 1, lane, ..place }).collect()
            }
            Some(boss) if has_won => first_row(boss.act + 1),
            Some(boss) => vec![boss],
        }
    }

    /// What winning a level or a fight earns, with the scarab's and the ladder's changes.
    pub fn prize(&self, kind: StopKind) -> Option<Prize> {
        let prize = match kind {
            StopKind::Level => self.rules().level_prize,
            StopKind::Hard => self.rules().hard_prize,
            StopKind::Boss => self.rules().boss_prize,
            StopKind::Shop | StopKind::Shrine | StopKind::Puzzle => return None,
        };
        let offers = self.modified(prize.offers, |with| with.offers).clamp(1, Rules::MAX_OFFERS);
        Some(Prize { offers, ..prize })
    }

    /// The game that the run is waiting for.
    pub fn game_plan(&self) -> Option<GamePlan> {
        self.game_plan_at(self.place().filter(|_| self.stage == Stage::Game)?)
    }

    /// The game that a stop would have if the player went there as they are now.
    pub fn game_plan_at(&self, place: Place) -> Option<GamePlan> {
        let (act, world) = (&self.rules().acts[place.act], self.acts[place.act].world);
        let traded = LevelChange { tempo: self.tempo_percent.into(), ..LevelChange::default() };
        let (mut changes, mut charms) = (vec![traded], self.charms.clone());
        charms.extend(self.totems().chain(self.twist(place)).chain(self.burdens()).cloned());
        let game = match self.stop(place).kind {
            StopKind::Shop | StopKind::Shrine => return None,
            StopKind::Puzzle => {
                charms.clear();
                PlannedGame::Puzzle { par: act.puzzle_par }
            }
            StopKind::Level | StopKind::Hard => {
                changes.push(act.level);
                changes.extend(self.modifiers().map(|with| with.level));
                let difficulty =
                    usize::from(act.difficulty) + place.row * usize::from(act.difficulty_per_row);
                let difficulty = difficulty.min(MAX_DIFFICULTY) as u8;
                PlannedGame::Level { difficulty, seconds: act.seconds }
            }
            StopKind::Boss => {
                changes.push(act.boss);
                changes.extend(self.rules().arenas.get(world.keyword()));
                changes.extend(self.modifiers().map(|with| with.boss));
                PlannedGame::Boss
            }
        };
        let attempts = self.games.iter().filter(|game| game.place == place).count();
        let seed = place.rng(self.start.seed, RngUse::Game, attempts as u8).below(u32::MAX);
        let scene = self.start.seed.number() as usize + 2 * place.row + place.lane % 2;
        Some(GamePlan { world, scarab: self.scarab, seed, scene, game, changes, charms })
    }

    /// What a draft, a shop or a shrine has. Empty at any other stage.
    pub fn offers(&self) -> &[Offer] {
        &self.offers
    }

    /// Whether taking this offer means giving up a charm of the player's choice.
    pub fn needs_slot(&self, offer: &Offer) -> bool {
        let frees_slot = matches!(offer.cost, Some(Goods::Charm(_)));
        offer.charm().is_some() && self.charms.len() >= self.slots() && !frees_slot
    }

    /// Whether the player can take this offer, if need be by giving a charm up.
    pub fn can_take(&self, offer: &Offer) -> Result<(), IllegalMove> {
        match (&offer.cost, &offer.goods) {
            _ if offer.is_sold => Err(IllegalMove::NoSuchOffer),
            (_, Goods::Life) if self.lives >= Rules::MAX_LIVES => Err(IllegalMove::AtTheLimit),
            (_, Goods::Slot) if self.slots >= Rules::MAX_SLOTS => Err(IllegalMove::AtTheLimit),
            (&Some(Goods::Gems(price)), _) if price > self.gems => Err(IllegalMove::TooFewGems),
            (Some(Goods::Life), _) if self.lives <= 1 => Err(IllegalMove::LastLife),
            _ => Ok(()),
        }
    }

    /// The scarab's modifiers, and those of the ladder's steps up to this run's.
    fn modifiers(&self) -> impl Iterator<Item = &Modifiers> {
        let handicaps = self.rules().handicaps_at(self.start.step).map(|handicap| &handicap.with);
        [&self.scarab().with].into_iter().chain(handicaps)
    }

    /// `base` with one number of each of the run's modifiers added.
    fn modified(&self, base: u8, number: fn(&Modifiers) -> i8) -> u8 {
        let change: i32 = self.modifiers().map(|with| i32::from(number(with))).sum();
        (i32::from(base) + change).clamp(0, u8::MAX.into()) as u8
    }
}
