//! The campaign's worlds, as `assets/campaign.toml` lists them, and the level and puzzle files that
//! they name. All are built into the program, and each file is parsed on first use.

use std::{
    collections::BTreeMap,
    sync::{Arc, LazyLock, OnceLock},
};

use include_dir::{Dir, File, include_dir};
use serde::Deserialize;
use zuma_core::{
    game::Contest,
    level::{BossKind, Level, Theme},
};

use super::{hint_task::HintTask, puzzle::Puzzle};

/// `build.rs` makes Cargo rebuild the program when a file is added to the `levels` folder.
static LEVELS_FOLDER: Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");

/// The list is not reloaded on save like other assets, because running games and the player's
/// progress refer to positions in it.
pub(super) static CAMPAIGN: LazyLock<CampaignList> = LazyLock::new(|| {
    toml::from_str(include_str!("../../assets/campaign.toml"))
        .unwrap_or_else(|error| panic!("assets/campaign.toml: {error}"))
});

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct CampaignList {
    /// The first world's level for the Endless mode. The other worlds' are derived from it.
    pub endless: BuiltInFile<Arc<Level>>,
    /// The numbers of the gauntlet's levels, such as "2-7".
    pub gauntlet: Vec<String>,
    /// By a level's number, such as "2-7".
    pub hint_tasks: BTreeMap<String, Vec<HintTask>>,
    #[serde(rename = "world")]
    worlds: Vec<CampaignWorld>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct CampaignWorld {
    pub theme: Theme,
    /// The world's arcade levels in playing order. The last is its boss fight.
    pub(super) levels: Vec<BuiltInFile<Arc<Level>>>,
    /// The puzzles that are played in this world's theme.
    puzzles: Vec<BuiltInFile<Puzzle>>,
}

impl CampaignWorld {
    pub fn level_count(&self) -> usize {
        self.levels.len()
    }

    /// The boss of the world's last level.
    pub fn boss(&self) -> Option<BossKind> {
        Some(self.levels.last()?.level().boss.as_ref()?.kind)
    }
}

/// The worlds in playing order.
pub(crate) fn worlds() -> &'static [CampaignWorld] {
    &CAMPAIGN.worlds
}

/// The boss of the world that has this theme.
pub(crate) fn boss_of(theme: Theme) -> Option<BossKind> {
    worlds().iter().find(|world| world.theme == theme)?.boss()
}

/// Every puzzle in playing order, with the world that it belongs to.
pub(super) fn puzzle_files()
-> impl Iterator<Item = (&'static CampaignWorld, &'static BuiltInFile<Puzzle>)> {
    worlds().iter().flat_map(|world| world.puzzles.iter().map(move |file| (world, file)))
}

pub(crate) fn puzzle_count() -> usize {
    puzzle_files().count()
}

/// The puzzle at `index`, which must be below [`puzzle_count`].
pub(crate) fn puzzle(index: usize) -> &'static Puzzle {
    let (_, entry) = puzzle_files().nth(index).expect("the campaign has this puzzle");
    entry.parsed.get_or_init(|| {
        let contest = Contest::parse(entry.file.contents()).expect("built-in puzzles are tested");
        Puzzle::with_own_solution(Arc::new(contest)).expect("a built-in puzzle's own shots win it")
    })
}

/// A file of the `levels` folder, and what it has been parsed into.
#[derive(Deserialize)]
#[serde(try_from = "String", bound = "")]
pub(super) struct BuiltInFile<T> {
    file: &'static File<'static>,
    parsed: OnceLock<T>,
}

impl<T> TryFrom<String> for BuiltInFile<T> {
    type Error = String;

    fn try_from(path: String) -> Result<Self, String> {
        let file =
            LEVELS_FOLDER.get_file(&path).ok_or(format!("there is no file levels/{path}"))?;
        Ok(Self { file, parsed: OnceLock::new() })
    }
}

impl BuiltInFile<Arc<Level>> {
    pub fn level(&self) -> &Arc<Level> {
        let parse = || Level::parse(self.file.contents()).expect("built-in levels are tested");
        self.parsed.get_or_init(|| Arc::new(parse()))
    }
}
