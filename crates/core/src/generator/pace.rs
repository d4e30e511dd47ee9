//! Chooses a board's chain: its colours, its special balls, its tempo and its goal.
//!
//! The tempo and the length come from a formula, whose weights were fitted to the average bot's
//! games on generated boards. It adds up *steps*, each of which is a factor of 1.01.

use super::{board::Board, dice::Dice, goal_kind::GoalKind};
use crate::{
    formats::level::LevelData,
    level::{Mount, Theme},
    rng::Rng,
};

/// What the formulas know of a level. Each is 0 for a typical level.
#[derive(Clone, Copy)]
struct Traits {
    /// Above 50.
    difficulty: i32,
    /// The shooter's view, above 65.
    view: i32,
    /// The steps by which the tracks are longer than 85 cells, and the game than 90 seconds.
    track_length: i32,
    game_length: i32,
    /// -1 for four colours. Six come with more repeats, and so are as hard as five.
    colours: i32,
    /// Above one.
    tracks: i32,
    /// These are 1 or 0.
    rail: i32,
    pads: i32,
    tide: i32,
    /// In percent of the balls.
    stone: i32,
    frost: i32,
    fuse: i32,
}

/// In hundredths of a cell a second, for all tracks together.
const TYPICAL_TEMPO: i32 = 195;
const TEMPO_WEIGHTS: Traits = Traits {
    difficulty: 68,
    view: 14,
    track_length: 34,
    game_length: -45,
    colours: -1429,
    tracks: 496,
    rail: 1309,
    pads: -917,
    tide: 365,
    stone: -80,
    frost: -73,
    fuse: -115,
};

/// The balls that the average bot clears in 100 seconds.
const TYPICAL_BALLS: i32 = 207;
const BALL_WEIGHTS: Traits = Traits {
    difficulty: 23,
    view: 48,
    track_length: 16,
    game_length: 6,
    colours: -2384,
    tracks: -365,
    rail: -142,
    pads: -1350,
    tide: -606,
    stone: -40,
    frost: -180,
    fuse: -17,
};

/// The points for each ball that earn the second and the third star.
const STAR_POINTS_PER_BALL: [i32; 2] = [48, 82];
const PAR_PERCENT: i32 = 115;
/// A quota before the bots have measured the board, for each ball that a fixed chain would have.
const QUOTA_PER_BALL: i32 = 45;
/// Most losses of a fixed chain come at its end, which a quota and a time do not have. A time's tempo
/// is the one at the start, and doubles.
const QUOTA_TEMPO: GoalTempo = GoalTempo { steps: 21, difficulty_weight: 50 };
const TIME_TEMPO: GoalTempo = GoalTempo { steps: -21, difficulty_weight: 30 };
/// A time to last is a multiple of this many seconds.
const TIME_ROUNDING: i32 = 15;

/// How a goal's tempo differs from that of a fixed chain.
struct GoalTempo {
    steps: i32,
    /// In hundredths of a step.
    difficulty_weight: i32,
}

impl GoalTempo {
    fn steps_at(&self, traits: Traits) -> i32 {
        self.steps + traits.difficulty * self.difficulty_weight / 100
    }
}

impl Traits {
    /// `typical`, changed by each trait's weight, which is in hundredths of a step.
    fn apply(self, weights: Self, typical: i32) -> i32 {
        let terms = self.values().into_iter().zip(weights.values());
        after_steps(typical, terms.map(|(value, weight)| value * weight).sum::<i32>() / 100)
    }

    fn values(self) -> [i32; 12] {
        let Self { difficulty, view, track_length, game_length, colours, tracks, .. } = self;
        let Self { rail, pads, tide, stone, frost, fuse, .. } = self;
        [
            difficulty,
            view,
            track_length,
            game_length,
            colours,
            tracks,
            rail,
            pads,
            tide,
            stone,
            frost,
            fuse,
        ]
    }
}

/// Sets the keys of the chain, the goal and the score's targets, for a game of about `seconds`.
pub(super) fn write_to(
    data: &mut LevelData,
    board: &Board<'_>,
    theme: Theme,
    goal: GoalKind,
    difficulty: i32,
    seconds: i32,
    rng: &mut Rng,
) {
    let tracks = board.layout.courses.len() as i32;
    let colours = match difficulty + rng.range(-15..=15) - 15 * (tracks - 1) {
        ..25 => 4,
        25..85 => 5,
        _ => 6,
    };
    let [stone, frost, fuse] = special_balls(theme, difficulty, rng);
    let traits = Traits {
        difficulty: difficulty - 50,
        view: board.view() - 65,
        track_length: steps_between(85, board.layout.total_cells() as i32),
        game_length: steps_between(90, seconds),
        colours: colours.min(5) - 5,
        tracks: tracks - 1,
        rail: matches!(board.shooter.mount, Mount::Rail(_)).into(),
        pads: matches!(board.shooter.mount, Mount::Pads(_)).into(),
        tide: data.tide.is_some().into(),
        stone,
        frost,
        fuse,
    };
    let balls = round_to(5, traits.apply(BALL_WEIGHTS, TYPICAL_BALLS) * seconds / 100 / tracks);
    let share = |percent: i32| (percent > 0).then(|| f64::from(percent));

    data.colours = Some(colours.into());
    data.repeat = Some(if colours == 6 { 50.0 } else { 45.0 });
    [data.stone, data.frost, data.fuse] = [stone, frost, fuse].map(share);
    data.par = Some(round_to(5, seconds * PAR_PERCENT / 100).into());
    data.stars = Some(STAR_POINTS_PER_BALL.map(|it| round_to(250, it * balls * tracks).into()));
    let goal_steps = match goal {
        GoalKind::Chain => {
            data.tracks.iter_mut().for_each(|track| track.balls = Some(balls.into()));
            0
        }
        GoalKind::Quota => {
            data.quota = Some(round_to(250, QUOTA_PER_BALL * balls * tracks).into());
            QUOTA_TEMPO.steps_at(traits)
        }
        GoalKind::Time => {
            (data.seconds, data.par) = (Some(round_to(TIME_ROUNDING, seconds).into()), None);
            TIME_TEMPO.steps_at(traits)
        }
    };
    let tempo = after_steps(traits.apply(TEMPO_WEIGHTS, TYPICAL_TEMPO), goal_steps);
    data.tempo = Some(f64::from(tempo / tracks) / 100.0);
}

/// The percent of stones, frozen balls and fuses. A world has its own kind, and as in the campaign
/// a harder level may add that of an earlier world.
fn special_balls(theme: Theme, difficulty: i32, rng: &mut Rng) -> [i32; 3] {
    let own = [
        rng.range(6..=10) + difficulty / 25,
        rng.range(6..=10) + difficulty / 25,
        rng.range(3..=4),
    ];
    let (own_kind, earlier_kinds) = match theme {
        Theme::Jungle => (None, 0),
        Theme::Desert => (Some(0), 0),
        Theme::Frost => (Some(1), 1),
        Theme::Ember => (Some(2), 2),
        Theme::Reef | Theme::Temple => (None, 3),
    };
    let mut shares = [0; 3];
    if earlier_kinds > 0 && rng.range(0..=120) < difficulty {
        let kind = rng.below(earlier_kinds) as usize;
        shares[kind] = (own[kind] + 1) / 2;
    }
    if let Some(kind) = own_kind {
        shares[kind] = own[kind];
    }
    shares
}

fn after_steps(value: i32, steps: i32) -> i32 {
    const PRECISION: i64 = 10_000;
    let step = |value: i64, _| if steps > 0 { value * 101 / 100 } else { value * 100 / 101 };
    (((0..steps.abs()).fold(i64::from(value) * PRECISION, step) + PRECISION / 2) / PRECISION) as i32
}

fn steps_between(from: i32, to: i32) -> i32 {
    const MAX_STEPS: i32 = 200;
    (-MAX_STEPS..MAX_STEPS).find(|&steps| after_steps(from, steps) >= to).unwrap_or(MAX_STEPS)
}

fn round_to(multiple: i32, value: i32) -> i32 {
    (value + multiple / 2) / multiple * multiple
}
