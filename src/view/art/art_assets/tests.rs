//! Tests that the code and the drawings name each other, and that saved files are reloaded.

use std::{collections::BTreeSet, path::Path};

use bevy::asset::{UntypedAssetLoadFailedEvent, io::memory};
use zuma_core::{
    charm::{CharmCatalogue, CharmFamily},
    level::LandmarkKind,
};

use super::*;
use crate::{
    testing,
    view::art::{charms::family_drawing_path, hud_pictures::plate_path, landmark_path},
};

const HEART: &str = "art/rules/heart.svg";
const JUNGLE: &str = "themes/jungle.toml";
const SCENE: &str = "scenes/first-light.toml";
const SMALL_SQUARE: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" width="7" height="7"/>"#;

impl ArtAssets {
    /// The built-in art, loaded once for all tests.
    pub fn for_tests() -> Self {
        static LOADED: LazyLock<ArtAssets> = LazyLock::new(|| RunningGame::start().art());
        LOADED.clone()
    }
}

/// An app that has loaded the art from a copy of `assets`, which a test may change.
struct RunningGame {
    app: App,
    files: memory::Dir,
}

impl RunningGame {
    fn start() -> Self {
        let (mut app, files) = assets::test_app();
        app.add_plugins(plugin);
        assets::finish_loading(&mut app).unwrap();
        Self { app, files }
    }

    fn art(&self) -> ArtAssets {
        self.app.world().resource::<ArtAssets>().clone()
    }

    /// Changes a file, and runs frames until the art has changed or an error has been reported.
    fn save(&mut self, path: &'static str, text: &str) -> Result<(), String> {
        let before = self.art();
        self.files.insert_asset_text(Path::new(path), text);
        self.app.world().resource::<AssetServer>().reload(path);
        while self.art() == before {
            self.app.update();
            let world = self.app.world_mut();
            let mut failures = world.resource_mut::<Messages<UntypedAssetLoadFailedEvent>>();
            if let Some(failure) = failures.drain().next() {
                return Err(failure.error.to_string());
            }
        }
        Ok(())
    }

    fn save_with(&mut self, path: &'static str, old: &str, new: &str) -> Result<(), String> {
        let text = String::from_utf8(assets::read(path).unwrap().into_owned()).unwrap();
        assert!(text.contains(old), "{old}");
        self.save(path, &text.replacen(old, new, 1))
    }
}

#[test]
fn every_drawing_that_is_named_exists_and_every_drawing_is_named() {
    let art = ArtAssets::for_tests();
    let mut named = BTreeSet::from(LandmarkKind::ALL.map(landmark_path));
    named.extend(Theme::ALL.into_iter().flat_map(|theme| art.theme(theme).drawing_paths()));
    named.extend(Theme::ALL.map(plate_path));
    let charms = CharmCatalogue::built_in().entries().iter();
    named.extend(charms.map(|entry| format!("art/charms/{}.svg", entry.charm.id)));
    named.extend(CharmFamily::ALL.map(family_drawing_path));
    named.extend(art.scenes().flat_map(|(_, scene)| scene.drawing_paths()));
    let achievements = zuma_core::awards::Achievement::all().iter();
    named.extend(achievements.map(|achievement| format!("art/badges/{}.svg", achievement.id)));
    for (_, source) in testing::sources() {
        let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
        let is_drawing =
            |text: &&str| text.starts_with("art/") && text.ends_with(".svg") && !text.contains('{');
        named.extend(code.split('"').filter(is_drawing).map(str::to_owned));
    }
    let loaded = BTreeSet::from_iter(art.0.drawings.keys().cloned());
    let differences = Vec::from_iter(named.symmetric_difference(&loaded));
    assert!(differences.is_empty(), "missing or unused: {differences:?}");
}

#[test]
fn the_art_changes_only_when_a_file_does() {
    let mut game = RunningGame::start();
    let first = game.art();
    (0..5).for_each(|_| game.app.update());
    assert!(game.art() == first);

    game.save(HEART, SMALL_SQUARE).unwrap();
    assert_eq!(game.art().drawing(HEART).size(), Vec2::splat(7.0));
    game.save_with(JUNGLE, "count = 14", "count = 15").unwrap();
    assert_eq!(game.art().theme(Theme::Jungle).ambience.count, 15);
    game.save_with(SCENE, "First Light", "Last Light").unwrap();
    assert_eq!(game.art().scene("first-light").level.as_deref(), Some("Last Light"));
}

#[test]
fn a_theme_can_name_a_drawing_that_was_added_while_the_game_runs() {
    let mut game = RunningGame::start();
    game.files.insert_asset_text(Path::new("art/pits").join("new.svg").as_path(), SMALL_SQUARE);
    game.save_with(JUNGLE, "pits/jungle", "pits/new").unwrap();
    assert_eq!(game.art().rig_drawing(Rig::Pit(Theme::Jungle)).size(), Vec2::splat(7.0));
}

#[test]
fn a_broken_drawing_is_reported_and_the_old_one_stays_until_it_is_mended() {
    let mut game = RunningGame::start();
    let before = game.art();
    let error = game.save(HEART, "<svg").unwrap_err();
    assert!(error.contains(HEART), "{error}");
    assert!(game.art() == before);
    assert_eq!(game.save(HEART, SMALL_SQUARE), Ok(()));
}

#[test]
fn a_broken_theme_or_scene_is_reported_with_its_cause_and_the_old_one_stays() {
    for (path, old, new, cause) in [
        (JUNGLE, "count = 14", "count = ", "line "),
        (JUNGLE, "count = 14", "cuont = 14", "unknown field `cuont`"),
        (JUNGLE, "\"toadstools\"", "\"castle\"", "castle"),
        (JUNGLE, "landmarks = [", "landmarks = []\nother = [", "the list is empty"),
        (JUNGLE, "pits/jungle", "pits/missing", "pits/missing.svg"),
        (SCENE, "colours = [\"#", "colours = [\"beige", "is not a colour"),
        (SCENE, "elevation = ", "elevation = 0 # ", "0 is not from 10 to 80"),
        (SCENE, "elevation = ", "elevation = nan # ", "NaN is not from 10 to 80"),
        (SCENE, "scenes/first-light", "scenes/missing", "scenes/missing.svg"),
    ] {
        let mut game = RunningGame::start();
        let before = game.art();
        let error = game.save_with(path, old, new).unwrap_err();
        assert!(error.contains(cause), "{error}");
        game.app.update();
        assert!(game.art() == before, "{new}");
    }
}
