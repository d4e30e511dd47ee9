//! [`Level`]: an arcade level from a file, from the campaign or from a seed.

use std::{fmt, sync::Arc};

use include_dir::{Dir, include_dir};
use zuma_core::{formats::Problem, generator::LevelRecipe, level};

static CAMPAIGN_FOLDER: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../levels/arcade");

/// A valid arcade level. A clone shares the original's memory.
#[derive(Clone, PartialEq, Eq)]
pub struct Level(pub(crate) Arc<level::Level>);

impl Level {
    /// Reads the contents of a level file, of any version. The pictures and the music that it names
    /// are not read, since they do not change the game.
    ///
    /// # Errors
    /// The first fault in the file, with its place.
    pub fn parse(bytes: &[u8]) -> Result<Self, Problem> {
        if bytes.len() as u64 > level::Level::MAX_BYTES {
            let limit_mib = level::Level::MAX_BYTES >> 20;
            return Err(Problem::new(format!("it is larger than the limit of {limit_mib} MiB")));
        }
        level::Level::parse(bytes).map(|level| Self(Arc::new(level)))
    }

    /// The built-in level with one of the [`Self::campaign_names`]. A later release may change the
    /// level that has this name.
    pub fn campaign(name: &str) -> Option<Self> {
        let (_, bytes) = campaign_files().find(|&(other, _)| other == name)?;
        Some(Self::parse(bytes).expect("built-in levels are tested"))
    }

    /// The names of the built-in levels in playing order, such as `1-1`, and lastly `endless`.
    pub fn campaign_names() -> impl Iterator<Item = &'static str> {
        let mut names = Vec::from_iter(campaign_files().map(|(name, _)| name));
        names.sort_by(|a, b| natord::compare(a, b));
        names.into_iter()
    }

    /// Makes a level in a few milliseconds. The seed chooses its world, its tracks and its
    /// difficulty, and gives the same level on every system.
    pub fn generate(seed: u32) -> Self {
        Self(Arc::new(LevelRecipe::varied(seed.into()).generate().level))
    }

    /// The seed on which the window plays this level.
    pub fn seed(&self) -> u32 {
        self.0.seed
    }
}

/// The name and the contents of each built-in level.
fn campaign_files() -> impl Iterator<Item = (&'static str, &'static [u8])> {
    let files = CAMPAIGN_FOLDER.files();
    files.filter_map(|file| Some((file.path().to_str()?.strip_suffix(".toml")?, file.contents())))
}

impl fmt::Debug for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Level").field("name", &self.0.name).finish_non_exhaustive()
    }
}
