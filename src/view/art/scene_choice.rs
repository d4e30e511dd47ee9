//! Decides which scene a level is played in.
//!
//! A level may name its scene. Else a level of the campaign gets the scene that was drawn for it,
//! also in a replay or as a Challenge or a Daily. Any other level gets one by its theme and seed,
//! which editing its track does not change.

use zuma_core::level::{Landmark, Level, Theme};

use super::{art_assets::ArtAssets, scene_style::SceneStyle};
use crate::campaign;

/// A level's scene, and what of its own the level adds.
pub(super) struct SceneChoice<'a> {
    pub name: &'a str,
    pub landmarks: &'a [Landmark],
    /// A level that lists landmarks and names no scene shows them in place of a subject.
    pub has_subject: bool,
}

impl ArtAssets {
    /// The scenes that a level of this theme may have, in alphabetical order.
    pub fn scene_names(&self, theme: Theme) -> Vec<&str> {
        self.scenes()
            .filter(|(_, scene)| scene.theme == Some(theme))
            .map(|(name, _)| name)
            .collect()
    }

    pub fn scene_name_of<'a>(&'a self, level: &'a Level) -> &'a str {
        self.choose_scene(level).name
    }

    pub(super) fn choose_scene<'a>(&'a self, level: &'a Level) -> SceneChoice<'a> {
        let landmarks = &level.landmarks[..];
        if let Some(name) = None::<&str>
            && self.scenes().any(|(known, _)| known == name)
        {
            return SceneChoice { name, landmarks, has_subject: true };
        }
        let scenes = || self.scenes().filter(|(_, scene)| scene.theme == Some(level.theme));
        if let Some(original) = campaign::original_of(level)
            && let Some((name, _)) =
                scenes().find(|(_, it)| it.level.as_ref() == Some(&original.name))
        {
            // The scene's subject replaces the landmarks that the campaign's file lists.
            let landmarks = if *landmarks == original.landmarks { &[] } else { landmarks };
            return SceneChoice { name, landmarks, has_subject: landmarks.is_empty() };
        }

        let boss = level.boss.as_ref().map(|boss| boss.kind);
        let with_lair = |boss| {
            let is_wanted = |(_, scene): &(&str, &SceneStyle)| scene.lair_of == boss;
            Vec::from_iter(scenes().filter(is_wanted).map(|(name, _)| name))
        };
        let names =
            Some(with_lair(boss)).filter(|it| !it.is_empty()).unwrap_or_else(|| with_lair(None));
        let name = names.get(level.seed as usize % names.len().max(1)).copied();
        let name = name.unwrap_or(&self.theme(level.theme).hall);
        SceneChoice { name, landmarks, has_subject: landmarks.is_empty() }
    }
}
