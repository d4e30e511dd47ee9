//! The keys that give a level a look of its own: a scene, pictures, music and its boss's name. None
//! of them changes the game.

use super::{
    Flaw, FlawKind, LevelPart, Located, MediaContents, MediaFault, MediaFile, MediaKind,
    validator::{MAX_NAME_CHARACTERS, Validator},
};

const MAX_SCENE_CHARACTERS: usize = 32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Look {
    /// The keyword of a built-in scene. Only its spelling is checked, so that a level which names a
    /// later release's scene still opens.
    pub scene: Option<String>,
    /// A picture in place of the ground.
    pub background: Option<MediaFile>,
    /// Whether the game draws its own track over the background.
    pub draws_track: bool,
    /// A picture above the balls.
    pub foreground: Option<MediaFile>,
    /// Loops in place of the theme's tune.
    pub music: Option<MediaFile>,
    pub boss_name: Option<String>,
}

impl Default for Look {
    fn default() -> Self {
        Self {
            scene: None,
            background: None,
            draws_track: true,
            foreground: None,
            music: None,
            boss_name: None,
        }
    }
}

impl Look {
    pub fn files(&self) -> impl Iterator<Item = &MediaFile> {
        [&self.background, &self.foreground, &self.music].into_iter().flatten()
    }

    pub fn files_mut(&mut self) -> impl Iterator<Item = &mut MediaFile> {
        [&mut self.background, &mut self.foreground, &mut self.music].into_iter().flatten()
    }

    /// Gives each file the contents that `read` finds for it. Returns a flaw for each failure.
    pub fn load_files(
        &mut self,
        mut read: impl FnMut(&MediaFile) -> Result<MediaContents, MediaFault>,
    ) -> Vec<Flaw> {
        let load = |file: &mut MediaFile| match read(file) {
            Ok(contents) => {
                file.set_contents(contents);
                None
            }
            Err(fault) => Some(file.flaw(fault)),
        };
        self.files_mut().filter_map(load).collect()
    }
}

/// The keys of a look, unchecked.
pub(super) struct LookKeys<'a> {
    pub scene: Option<&'a Located<String>>,
    pub background: Option<&'a Located<String>>,
    pub draw_track: Option<bool>,
    pub foreground: Option<&'a Located<String>>,
    pub music: Option<&'a Located<String>>,
    pub boss_name: Option<&'a Located<String>>,
}

pub(super) fn validate(keys: &LookKeys<'_>, validator: &mut Validator) -> Look {
    validator.begin(LevelPart::Look);
    let scene = keys.scene.and_then(|scene| validate_scene(scene, validator));
    let mut file = |name: Option<&Located<String>>, kind| {
        let name = name?;
        let file = MediaFile::named(name, kind);
        file.map_err(|fault| validator.report(name, None, FlawKind::media(&name.value, fault))).ok()
    };
    Look {
        scene,
        background: file(keys.background, MediaKind::Picture),
        draws_track: keys.draw_track.unwrap_or(true),
        foreground: file(keys.foreground, MediaKind::Picture),
        music: file(keys.music, MediaKind::Music),
        boss_name: keys.boss_name.map(|name| validator.line(name, MAX_NAME_CHARACTERS)),
    }
}

fn validate_scene(scene: &Located<String>, validator: &mut Validator) -> Option<String> {
    let is_allowed = |byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-' | b'_');
    let is_keyword = (1..=MAX_SCENE_CHARACTERS).contains(&scene.value.len())
        && scene.value.bytes().all(is_allowed);
    validator.require(is_keyword, scene, FlawKind::SceneSpelling { max: MAX_SCENE_CHARACTERS })?;
    Some(scene.value.clone())
}
