//! A teacher's test set: cases that grow in size, chosen to take every branch of the rules.

use std::collections::{BTreeMap, BTreeSet};

use zuma_core::{
    game::Contest,
    rng::Rng,
    rules::{Outcome, Ruleset},
    sim::Runner,
};

use super::{
    case::{ExportSettings, Size},
    coverage::{Branch, branches},
};

/// The cases take turns at these.
const OUTCOMES: [(Option<Outcome>, Branch); 3] = [
    (None, Branch::Unfinished),
    (Some(Outcome::Won), Branch::Won),
    (Some(Outcome::Lost), Branch::Lost),
];
/// The balls or shots of the first case, which can be checked by hand.
const SMALLEST: u32 = 10;
/// While a branch is missing, cases are drawn until they add up to this many balls and shots.
const HUNT: u32 = 40_000;
/// How many draws a case may take to end as wished.
const PATIENCE: u32 = 200;

/// The cases of a test set. It ends early only if no case of its kind turns up.
pub struct TestSet {
    count: u32,
    made: u32,
    /// For the last case.
    wish: ExportSettings,
    rng: Rng,
    runner: Runner,
    files: BTreeMap<Branch, u32>,
    /// For the cases that stand in for an empty board, so that they change no other case.
    spare_rng: Rng,
    /// The branches that need no more looking for.
    found: BTreeSet<Branch>,
}

/// How a test set covers one branch of the rules.
pub struct Cover {
    pub branch: &'static str,
    pub files: u32,
    /// False if the readings' agreeing, or their differing, rules the branch out.
    pub is_possible: bool,
}

struct Candidate {
    contest: Contest,
    branches: BTreeSet<Branch>,
    /// Whether it ends as wished, and how many branches it is the first to take.
    merit: (bool, usize),
}

impl TestSet {
    pub fn new(count: u32, size: Size, is_disputed: bool, seed: u64, readings: Ruleset) -> Self {
        Self {
            count,
            made: 0,
            wish: ExportSettings { size, outcome: None, is_disputed, readings },
            rng: Rng::new(seed, 0),
            runner: Runner::default(),
            files: BTreeMap::new(),
            spare_rng: Rng::new(seed, 1),
            found: BTreeSet::new(),
        }
    }

    /// The coverage of the cases so far.
    pub fn coverage(&self) -> impl Iterator<Item = Cover> {
        self.rules().map(|(branch, name)| Cover {
            branch: name,
            files: self.files.get(&branch).copied().unwrap_or(0),
            is_possible: self.is_possible(branch),
        })
    }

    fn rules(&self) -> impl Iterator<Item = (Branch, &'static str)> {
        Branch::ALL.into_iter().filter(|(branch, _)| branch.exists_under(self.wish.readings))
    }

    fn is_possible(&self, branch: Branch) -> bool {
        match self.wish.is_disputed {
            true => branch != Branch::NoBalls && branch.can_be_disputed(self.wish.readings),
            false => branch.can_be_agreed(),
        }
    }

    /// Doubles at an even pace from about [`SMALLEST`] to `largest`.
    fn grown(&self, largest: u32) -> u32 {
        let doublings = (largest / SMALLEST).max(1).ilog2();
        let to_come = self.count - 1 - self.made;
        largest >> ((doublings + 1) * to_come / self.count)
    }

    fn is_of_its_kind(&mut self, contest: &Contest) -> bool {
        let ours = self.runner.run_by(contest, self.wish.readings);
        let differs = self
            .wish
            .readings
            .twelve()
            .any(|readings| self.runner.run_by(contest, readings) != ours);
        differs == self.wish.is_disputed
    }

    fn choose(&mut self, wish: ExportSettings, ending: Branch) -> Option<Candidate> {
        // An empty board is looked for and then replaced, so that a seed gives the cases that it always gave.
        let is_complete = self
            .rules()
            .map(|(branch, _)| branch)
            .chain([Branch::NoBalls])
            .all(|branch| self.found.contains(&branch) || !self.is_possible(branch));
        let hunt = if is_complete { 0 } else { HUNT / (wish.size.balls + wish.size.shots) };
        let mut best: Option<Candidate> = None;
        for draw in 0..hunt + PATIENCE {
            let merit_so_far = best.as_ref().map(|best| best.merit);
            let has_one = merit_so_far.is_some_and(|(is_as_wished, _)| is_as_wished);
            if has_one && draw >= hunt {
                break;
            }
            let contest = match has_one && self.rng.percent(5) {
                true => wish.draw_corner(&mut self.rng),
                false => wish.draw(&mut self.rng),
            };
            let branches = branches(&contest, wish.readings);
            let new = branches.difference(&self.found).count();
            let merit = (branches.contains(&ending), new);
            if Some(merit) > merit_so_far && self.is_of_its_kind(&contest) {
                best = Some(Candidate { contest, branches, merit });
            }
        }
        best
    }

    /// A case with balls that every reading agrees on, with shots after its end if `empty` has any.
    fn stand_in(&mut self, wish: ExportSettings, empty: &Contest) -> Option<Contest> {
        (0..HUNT).find_map(|_| {
            let mut contest = wish.draw(&mut self.spare_rng);
            let kept = if empty.shots.is_empty() {
                contest.shots.clear();
                Branch::NoShots
            } else {
                Branch::ShotsAfterEnd
            };
            let is_alike = branches(&contest, wish.readings).contains(&kept);
            let ours = self.runner.run_by(&contest, wish.readings);
            let is_agreed = |readings| self.runner.run_by(&contest, readings) == ours;
            (is_alike && Ruleset::all().all(is_agreed)).then_some(contest)
        })
    }
}

impl Iterator for TestSet {
    type Item = Contest;

    fn next(&mut self) -> Option<Contest> {
        if self.made == self.count {
            return None;
        }
        let Size { balls, shots } = self.wish.size;
        let size = Size { balls: self.grown(balls), shots: self.grown(shots) };
        let (outcome, ending) = OUTCOMES[self.made as usize % OUTCOMES.len()];
        let wish = ExportSettings { size, outcome, ..self.wish };
        let mut chosen = self.choose(wish, ending)?;
        self.found.extend(&chosen.branches);
        if chosen.contest.balls.is_empty() {
            chosen.contest = self.stand_in(wish, &chosen.contest)?;
            chosen.branches = branches(&chosen.contest, wish.readings);
        }
        for branch in chosen.branches {
            *self.files.entry(branch).or_default() += 1;
        }
        self.made += 1;
        Some(chosen.contest)
    }
}
