//! [`LevelRecipe`]: what a generated level should be like, and the search for a level that is.

use std::ops::RangeInclusive;

use super::{
    board::Board, dice::Dice, family::Family, goal_kind::GoalKind, layout::Layout, pace,
    scenery::Scene, shapes::Shape,
};
use crate::{
    formats::level::{LevelData, LevelDocument},
    level::{Level, Mount, Theme},
    rng::Rng,
    sim_version::SimVersion,
};

/// Generated levels stay in these versions, so that a seed keeps its level.
const LEVEL_VERSION: usize = 3;
const SIMULATION: SimVersion = SimVersion::V3;

/// The streams of a seed's random numbers.
const LEVEL_STREAM: u64 = 0;
const RECIPE_STREAM: u64 = 1;

/// How many good sketches of one shape compete to suit a scene, and the tries to find them in.
const SKETCHES: usize = 3;
const MAX_TRIES: usize = 400;
/// The most of a scene's subject that the tracks may hide, for each shape of a family that is tried.
/// After these, a recipe that names no family tries another.
const MAX_HIDDEN_PERCENT: [usize; 3] = [10, 15, 20];
/// After so many shapes that do not suit a scene, the next scene is tried.
const SHAPES_PER_SCENE: usize = 36;
/// How many of the boards that need pads are thrown away, so that pads are as rare as in the campaign.
const REFUSED_PADS_PERCENT: u32 = 50;
/// How often a gate is moved off the field, where that is possible.
const OFF_FIELD_GATE_PERCENT: u32 = 55;

/// The same recipe gives the same level on every system.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LevelRecipe {
    pub seed: u64,
    /// With `None` the seed chooses.
    pub theme: Option<Theme>,
    /// With `None` the seed chooses.
    pub family: Option<Family>,
    /// An index into the theme's scenes, which wraps round. With `None` the seed chooses. If no
    /// tracks are found that suit it, a later one is taken.
    pub scene: Option<usize>,
    pub goal: GoalKind,
    /// Within [`Self::DIFFICULTY`]. [`Self::win_percent`] says what it means.
    pub difficulty: u8,
    /// About how long the average bot takes to win, within [`Self::SECONDS`].
    pub seconds: u16,
}

/// A level without flaws.
#[derive(Clone, Debug)]
pub struct GeneratedLevel {
    pub level: Level,
    /// The level's file.
    pub document: LevelDocument,
    pub family: Family,
}

impl LevelRecipe {
    pub const DIFFICULTY: RangeInclusive<u8> = 0..=100;
    pub const SECONDS: RangeInclusive<u16> = 45..=240;

    /// A fixed chain of middling difficulty and length.
    pub fn new(seed: u64) -> Self {
        let goal = GoalKind::Chain;
        Self { seed, theme: None, family: None, scene: None, goal, difficulty: 50, seconds: 90 }
    }

    /// A level whose goal, difficulty and length the seed chooses too, as the campaign mixes them.
    pub fn varied(seed: u64) -> Self {
        let rng = &mut Rng::new(seed, RECIPE_STREAM);
        let (difficulty, seconds) = (rng.range(10..=80) as u8, rng.range(75..=120) as u16);
        let goal = match rng.below(100) {
            ..65 => GoalKind::Quota,
            65..90 => GoalKind::Chain,
            _ => GoalKind::Time,
        };
        Self { goal, difficulty, seconds, ..Self::new(seed) }
    }

    /// The share of its games of a fixed chain that the average bot should win. Each ten points of difficulty take
    /// about a third off its odds.
    pub fn win_percent(self) -> u8 {
        const AT_EACH_TEN: [u8; 12] = [98, 97, 95, 93, 90, 85, 79, 71, 61, 51, 40, 40];
        let difficulty = self.difficulty.min(*Self::DIFFICULTY.end());
        let (index, rest) = (usize::from(difficulty / 10), difficulty % 10);
        AT_EACH_TEN[index] - (AT_EACH_TEN[index] - AT_EACH_TEN[index + 1]) * rest / 10
    }

    /// [`Self::seconds`], or the nearest length that is allowed.
    pub fn length(self) -> u16 {
        self.seconds.clamp(*Self::SECONDS.start(), *Self::SECONDS.end())
    }

    /// Makes the level, without playing it. A difficulty or a length that is out of range counts as
    /// the nearest that is allowed.
    pub fn generate(self) -> GeneratedLevel {
        let rng = &mut Rng::new(self.seed, LEVEL_STREAM);
        let theme = self.theme.unwrap_or(rng.one_of(&Theme::ALL));
        // The scene is chosen before the tracks, or scenes with small subjects would be the most common.
        let scenes = Scene::all_of(theme);
        let first_scene = self.scene.unwrap_or(rng.below(scenes.len() as u32) as usize);
        let mut family = Family::Spiral;
        // Every family suits some scene of every world. A test checks each pair.
        let mut tries = 0;
        loop {
            let try_of_family = tries % MAX_HIDDEN_PERCENT.len();
            if try_of_family == 0 {
                family = self.family.unwrap_or(rng.one_of(&Family::ALL));
            }
            let scene =
                &scenes[(first_scene % scenes.len() + tries / SHAPES_PER_SCENE) % scenes.len()];
            let shape = &family.shapes()[rng.below(family.shapes().len() as u32) as usize];
            let max_hidden = MAX_HIDDEN_PERCENT[try_of_family];
            if let Some(data) = self.try_shape(shape, theme, scene, max_hidden, rng)
                && let Some(generated) = GeneratedLevel::new(&data, family)
            {
                return generated;
            }
            tries += 1;
        }
    }

    /// Draws a few layouts, and takes the one that leaves the most of the scene's subject in sight.
    fn try_shape(
        self,
        shape: &Shape,
        theme: Theme,
        scene: &Scene,
        max_hidden_percent: usize,
        rng: &mut Rng,
    ) -> Option<LevelData> {
        let layouts = draw_layouts(shape, rng);
        let mut suited = Vec::from_iter(layouts.iter().map(|it| (scene.hidden_percent(it), it)));
        suited.retain(|&(hidden, _)| hidden <= max_hidden_percent);
        suited.sort_by_key(|&(hidden, _)| hidden);
        let mut best = suited.into_iter().take(SKETCHES);
        let board = best.find_map(|(_, layout)| Board::new(layout, theme, scene, rng))?;
        if matches!(board.shooter.mount, Mount::Pads(_)) && rng.percent(REFUSED_PADS_PERCENT) {
            return None;
        }
        let mut data = LevelData {
            version: LEVEL_VERSION,
            simulation: Some(SIMULATION.number().into()),
            name: format!("{} {}", rng.one_of(&scene.words), rng.one_of(shape.words)),
            theme: Some(theme.keyword().to_owned()),
            scene: Some(scene.keyword.to_owned()),
            seed: Some(rng.range(1..=999_999).into()),
            ..board.level_data()
        };
        let difficulty = self.difficulty.min(*Self::DIFFICULTY.end());
        let seconds = self.length();
        pace::write_to(&mut data, &board, theme, self.goal, difficulty.into(), seconds.into(), rng);
        Some(data)
    }
}

/// A few good layouts of a shape, each with its images, in random order.
fn draw_layouts(shape: &Shape, rng: &mut Rng) -> Vec<Layout> {
    let tries = (0..MAX_TRIES).filter_map(|_| {
        let layout = Layout::new((shape.draw)(rng))?;
        if !shape.crossings.contains(&layout.crossings.len()) {
            return None;
        }
        let moves_gates = rng.percent(OFF_FIELD_GATE_PERCENT);
        Some(moves_gates.then(|| layout.with_gates_off_field()).flatten().unwrap_or(layout))
    });
    let sketches = tries.take(SKETCHES).flat_map(|layout| layout.sketch.with_flips());
    let mut layouts = Vec::from_iter(sketches.filter_map(Layout::new));
    rng.shuffle(&mut layouts);
    layouts
}

impl GeneratedLevel {
    /// Writes the level's file and reads it back. `None` if the level has a flaw.
    fn new(data: &LevelData, family: Family) -> Option<Self> {
        let header =
            format!("# A generated level of the {family} family.\nversion = {LEVEL_VERSION}\n");
        let document = LevelDocument::parse(header.as_bytes()).ok()?.with_data(data).ok()?;
        Some(Self { level: document.bake().ok()?, document, family })
    }
}
