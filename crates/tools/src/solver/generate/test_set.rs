//! Generates a teacher's test set: cases that grow in size, chosen to take every branch of the
//! rules.
//!
//! A case is a row of balls and a list of shots, and a [`Branch`] is one thing that can happen in
//! it, such as a miss. The rules are ambiguous, and a reading ([`Ruleset`]) is one way to settle
//! them. In a disputed set the readings differ on every case. In any other they agree.

use std::collections::{BTreeMap, BTreeSet};

use zuma_core::{
    game::Contest,
    rng::Rng,
    rules::{Outcome, Ruleset},
    sim::Runner,
};

use super::{
    case::{CaseSize, CaseSpec},
    coverage::{Branch, branches},
};

/// The endings that the cases are given in turn.
const OUTCOMES: [(Option<Outcome>, Branch); 3] = [
    (None, Branch::Unfinished),
    (Some(Outcome::Won), Branch::Won),
    (Some(Outcome::Lost), Branch::Lost),
];
/// The balls or shots of the first case, which can be checked by hand.
const FIRST_CASE_SIZE: u32 = 10;
/// While a branch is missing, cases are drawn until they add up to this many balls and shots.
const SEARCH_EFFORT: u32 = 40_000;
/// How many draws a case may take to get the ending that it should have.
const MAX_DRAWS: u32 = 200;

/// An iterator over the cases of a test set. It ends early only if no fitting case turns up.
pub struct TestSet {
    count: u32,
    made: u32,
    /// The spec of the last and largest case.
    spec: CaseSpec,
    rng: Rng,
    runner: Runner,
    /// How many cases so far take each branch.
    files: BTreeMap<Branch, u32>,
    /// Draws the cases that replace an empty board, so that a replacement changes no other case.
    replacement_rng: Rng,
    /// The branches that need no more looking for.
    found: BTreeSet<Branch>,
}

/// How a test set covers one branch of the rules.
pub struct BranchCoverage {
    pub name: &'static str,
    pub files: u32,
    /// False if the readings' agreeing, or their differing, rules the branch out.
    pub is_possible: bool,
}

struct Candidate {
    contest: Contest,
    branches: BTreeSet<Branch>,
    /// Whether the case has the right ending, and how many branches it is the first to take.
    rank: (bool, usize),
}

impl TestSet {
    pub fn new(
        count: u32,
        size: CaseSize,
        is_disputed: bool,
        seed: u64,
        readings: Ruleset,
    ) -> Self {
        Self {
            count,
            made: 0,
            spec: CaseSpec {
                size,
                outcome: None,
                is_disputed,
                readings,
                matches_first_release: false,
            },
            rng: Rng::new(seed, 0),
            runner: Runner::default(),
            files: BTreeMap::new(),
            replacement_rng: Rng::new(seed, 1),
            found: BTreeSet::new(),
        }
    }

    /// `--readings 12`: gives the first release's cases for the seed. One of them may start with an
    /// empty board, on which that release's twelve readings agree, and the later ones do not.
    pub fn match_first_release(&mut self) {
        self.spec.matches_first_release = true;
    }

    /// The coverage of the cases so far.
    pub fn coverage(&self) -> impl Iterator<Item = BranchCoverage> {
        self.rules().map(|(branch, name)| BranchCoverage {
            name,
            files: self.files.get(&branch).copied().unwrap_or(0),
            is_possible: self.is_possible(branch),
        })
    }

    fn rules(&self) -> impl Iterator<Item = (Branch, &'static str)> {
        Branch::ALL.into_iter().filter(|(branch, _)| branch.exists_under(self.spec.readings))
    }

    fn is_possible(&self, branch: Branch) -> bool {
        match self.spec.is_disputed {
            true => branch != Branch::NoBalls && branch.can_be_disputed(self.spec.readings),
            false => branch.can_be_agreed(),
        }
    }

    /// The next case's size, which doubles at an even pace from about [`FIRST_CASE_SIZE`] to
    /// `largest`.
    fn scaled_size(&self, largest: u32) -> u32 {
        let doublings = (largest / FIRST_CASE_SIZE).max(1).ilog2();
        let to_come = self.count - 1 - self.made;
        largest >> ((doublings + 1) * to_come / self.count)
    }

    /// Whether the readings differ on `contest` in a disputed set, or agree on it in any other.
    fn matches_disputedness(&mut self, contest: &Contest) -> bool {
        let ours = self.runner.run_with_ruleset(contest, self.spec.readings);
        let differs = self
            .spec
            .readings
            .with_each_readings()
            .any(|readings| self.runner.run_with_ruleset(contest, readings) != ours);
        differs == self.spec.is_disputed
    }

    /// Draws many cases, and returns the best: one with the right `ending` that takes the most new
    /// branches.
    fn choose(&mut self, spec: CaseSpec, ending: Branch) -> Option<Candidate> {
        // An empty board is still searched for, and replaced afterwards, because skipping the
        // search would change the later cases of every seed.
        let is_complete = self
            .rules()
            .map(|(branch, _)| branch)
            .chain([Branch::NoBalls])
            .all(|branch| self.found.contains(&branch) || !self.is_possible(branch));
        let search_draws =
            if is_complete { 0 } else { SEARCH_EFFORT / (spec.size.balls + spec.size.shots) };
        let mut best: Option<Candidate> = None;
        for draw in 0..search_draws + MAX_DRAWS {
            let best_rank = best.as_ref().map(|best| best.rank);
            let has_usable_case = best_rank.is_some_and(|(has_right_ending, _)| has_right_ending);
            if has_usable_case && draw >= search_draws {
                break;
            }
            let contest = match has_usable_case && self.rng.percent(5) {
                true => spec.draw_corner_case(&mut self.rng),
                false => spec.draw(&mut self.rng),
            };
            let branches = branches(&contest, spec.readings);
            let new_branches = branches.difference(&self.found).count();
            let rank = (branches.contains(&ending), new_branches);
            if Some(rank) > best_rank && self.matches_disputedness(&contest) {
                best = Some(Candidate { contest, branches, rank });
            }
        }
        best
    }

    /// Draws a case with balls that every reading agrees on. Like `empty`, it has either no shots
    /// or shots after its end.
    fn replace_empty_board(&mut self, spec: CaseSpec, empty: &Contest) -> Option<Contest> {
        (0..SEARCH_EFFORT).find_map(|_| {
            let mut contest = spec.draw(&mut self.replacement_rng);
            let kept = if empty.shots.is_empty() {
                contest.shots.clear();
                Branch::NoShots
            } else {
                Branch::ShotsAfterEnd
            };
            let keeps_branch = branches(&contest, spec.readings).contains(&kept);
            let ours = self.runner.run_with_ruleset(&contest, spec.readings);
            let is_agreed = |readings| self.runner.run_with_ruleset(&contest, readings) == ours;
            (keeps_branch && Ruleset::all().all(is_agreed)).then_some(contest)
        })
    }
}

impl Iterator for TestSet {
    type Item = Contest;

    fn next(&mut self) -> Option<Contest> {
        if self.made == self.count {
            return None;
        }
        let CaseSize { balls, shots } = self.spec.size;
        let size = CaseSize { balls: self.scaled_size(balls), shots: self.scaled_size(shots) };
        let (outcome, ending) = OUTCOMES[self.made as usize % OUTCOMES.len()];
        let spec = CaseSpec { size, outcome, ..self.spec };
        let mut chosen = self.choose(spec, ending)?;
        self.found.extend(&chosen.branches);
        if chosen.contest.balls.is_empty() && !spec.matches_first_release {
            chosen.contest = self.replace_empty_board(spec, &chosen.contest)?;
            chosen.branches = branches(&chosen.contest, spec.readings);
        }
        for branch in chosen.branches {
            *self.files.entry(branch).or_default() += 1;
        }
        self.made += 1;
        Some(chosen.contest)
    }
}
