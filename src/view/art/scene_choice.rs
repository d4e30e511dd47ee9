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
        if let Some(name) = level.look.scene.as_deref()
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

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use zuma_core::game::{GameMode, LevelId};

    use super::*;

    const FERN_COIL: LevelId = LevelId { world: 0, index: 2 };

    /// A player's level in the jungle, with a track that no level of that world has.
    fn own_level(seed: u32) -> Level {
        let other = campaign::level_at(LevelId { world: 1, index: 0 });
        Level {
            name: "Mine".into(),
            theme: Theme::Jungle,
            seed,
            landmarks: Vec::new(),
            ..Level::clone(other)
        }
    }

    #[test]
    fn every_level_of_the_campaign_has_a_scene_of_its_own_and_every_boss_a_lair() {
        let art = ArtAssets::for_tests();
        for level in campaign::level_ids().map(campaign::level_at) {
            let choice = art.choose_scene(level);
            let scene = art.scene(choice.name);
            assert_eq!(scene.level.as_ref(), Some(&level.name));
            assert_eq!(scene.lair_of, level.boss.as_ref().map(|boss| boss.kind), "{}", level.name);
            assert!(choice.has_subject && choice.landmarks.is_empty());
        }
    }

    #[test]
    fn every_scene_that_a_generated_level_may_name_exists_in_its_world() {
        let art = ArtAssets::for_tests();
        for theme in Theme::ALL {
            for scene in zuma_core::generator::Scene::all_of(theme) {
                assert!(art.scene_names(theme).contains(&scene.keyword), "{}", scene.keyword);
            }
        }
    }

    #[test]
    fn every_world_has_a_hall_and_at_least_three_shapes_of_track() {
        let art = ArtAssets::for_tests();
        for theme in Theme::ALL {
            assert!(art.scenes().any(|(name, _)| name == art.theme(theme).hall), "{theme:?}");
            let shapes =
                art.scene_names(theme).into_iter().map(|name| art.scene(name).track.shape as u8);
            assert!(BTreeSet::from_iter(shapes).len() >= 3, "{theme:?}");
        }
    }

    #[test]
    fn a_mode_that_is_derived_from_a_level_is_played_in_its_scene() {
        let art = ArtAssets::for_tests();
        for mode in [GameMode::Hard(FERN_COIL), GameMode::Challenge(FERN_COIL)] {
            let header = campaign::header(mode).unwrap();
            assert_eq!(art.scene_name_of(header.setup.level().unwrap()), "fern-coil");
        }
    }

    #[test]
    fn every_daily_and_every_frozen_level_is_played_in_the_scene_of_its_name() {
        let art = ArtAssets::for_tests();
        for entry in
            std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/levels/frozen")).unwrap()
        {
            let frozen = Level::parse(&std::fs::read(entry.unwrap().path()).unwrap()).unwrap();
            for name in [frozen.name.as_str(), "Daily 2026-12-25"] {
                let level = Level { name: name.to_owned(), ..frozen.clone() };
                let choice = art.choose_scene(&level);
                assert_eq!(art.scene(choice.name).level.as_ref(), Some(&frozen.name));
                assert!(choice.has_subject && choice.landmarks.is_empty(), "{}", frozen.name);
            }
        }
    }

    #[test]
    fn a_players_level_gets_a_scene_by_its_seed_and_keeps_it_when_its_track_changes() {
        let art = ArtAssets::for_tests();
        let mut seen = BTreeSet::new();
        for seed in 0..9 {
            let level = own_level(seed);
            let tracks = campaign::level_at(LevelId { world: 2, index: 0 }).tracks.clone();
            let edited = Level { tracks, ..level.clone() };
            let name = art.scene_name_of(&level);
            assert_eq!(art.scene_name_of(&edited), name);
            assert!(
                art.scene(name).theme == Some(Theme::Jungle) && art.scene(name).lair_of.is_none()
            );
            assert!(seen.insert(name.to_owned()));
        }
    }

    #[test]
    fn landmarks_replace_the_subject_unless_the_level_names_its_scene() {
        let art = ArtAssets::for_tests();
        let mut level =
            Level { landmarks: campaign::level_at(FERN_COIL).landmarks.clone(), ..own_level(0) };
        for (named, has_subject) in [(None, false), (Some("unknown"), false), (Some("dunes"), true)]
        {
            level.look.scene = named.map(str::to_owned);
            let choice = art.choose_scene(&level);
            assert_eq!((choice.has_subject, choice.landmarks), (has_subject, &level.landmarks[..]));
            assert_eq!(choice.name == "dunes", has_subject);
        }
    }
}
