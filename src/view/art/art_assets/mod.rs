//! [`ArtAssets`], the resource through which all code reaches the drawings, themes and scenes.
//!
//! Pictures are rendered on other threads, which cannot borrow `Assets<Drawing>`. So the resource
//! is an immutable snapshot of those assets, and is replaced whenever one of them is loaded or
//! reloaded.
//!
//! A drawing is an SVG file, and a theme is a world's style, and a scene is a level's place. A [`Rig`] is a creature's
//! drawing, split into parts that can move.

#[cfg(test)]
mod tests;

use std::{
    collections::BTreeMap,
    sync::{Arc, LazyLock, OnceLock},
};

use bevy::{platform::collections::HashMap, prelude::*};
use zuma_core::level::Theme;

use super::{
    carving::carve_page,
    drawing::Drawing,
    picture::Picture,
    rig::{Rig, RigPart},
    scene_style::{SCENES_FOLDER, SceneAsset, SceneStyle},
    theme_style::{ThemeAsset, ThemeStyle, theme_path},
};
use crate::assets::{self, ApplyAssets};

/// Shown in place of a drawing that is not loaded, so that the gap is noticed.
static PLACEHOLDER: LazyLock<Drawing> = LazyLock::new(|| {
    let magenta_square = r#"<svg xmlns="http://www.w3.org/2000/svg" width="64" height="64">
        <g id="missing_flat"><rect width="64" height="64" fill="magenta"/></g></svg>"#;
    Drawing::parsed_on_first_use(magenta_square.to_owned())
});

pub(super) fn plugin(app: &mut App) {
    assets::register::<Drawing>(app);
    assets::register::<ThemeAsset>(app);
    assets::register::<SceneAsset>(app);
    for path in assets::files_in("art") {
        if path.extension().is_some_and(|extension| extension == "svg") {
            assets::preload::<Drawing>(app, path);
        }
    }
    let themes = Theme::ALL.map(|theme| (theme, assets::preload(app, theme_path(theme))));
    let scene_files = assets::files_in(SCENES_FOLDER).into_iter();
    let scenes = scene_files
        .filter(|path| path.extension().is_some_and(|extension| extension == "toml"))
        .filter_map(|path| {
            Some((path.file_stem()?.to_str()?.to_owned(), assets::preload(app, path)))
        })
        .collect();
    app.insert_resource(StyleHandles { themes: themes.into(), scenes })
        .add_systems(ApplyAssets, update_art_assets);
}

#[derive(Resource)]
struct StyleHandles {
    themes: Vec<(Theme, Handle<ThemeAsset>)>,
    /// By name.
    scenes: Vec<(String, Handle<SceneAsset>)>,
}

/// Every loaded drawing, theme and scene. It exists before the first frame, and is cheap to clone and to
/// compare. Whatever keeps a picture must draw it again when this resource changes.
#[derive(Resource, Clone)]
pub(crate) struct ArtAssets(Arc<ArtSnapshot>);

struct ArtSnapshot {
    /// By asset path, such as `art/menus/wall.svg`.
    drawings: HashMap<String, Drawing>,
    themes: HashMap<Theme, Arc<ThemeStyle>>,
    /// By name, which is the file's without its extension.
    scenes: BTreeMap<String, Arc<SceneStyle>>,
    /// A rig's drawing is split into parts on first use.
    rig_parts: HashMap<Rig, OnceLock<Arc<[RigPart]>>>,
}

impl PartialEq for ArtAssets {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl ArtAssets {
    /// One built-in scene with its drawings, read without the asset server, which exists only once
    /// the graphics adapter is open. `None` in a build that reloads its assets, which may be broken.
    pub fn with_only_scene(name: &str) -> Option<Self> {
        let read = |path: &str| {
            let bytes = assets::read(path).ok().filter(|_| !assets::IS_HOT_RELOADED)?;
            String::from_utf8(bytes.into_owned()).ok()
        };
        let scene: SceneStyle =
            toml::from_str(&read(&format!("{SCENES_FOLDER}/{name}.toml"))?).ok()?;
        let drawing =
            |path: String| Some((path.clone(), Drawing::parsed_on_first_use(read(&path)?)));
        let drawings = scene.drawing_paths().map(drawing).collect::<Option<_>>()?;
        let scenes = [(name.to_owned(), Arc::new(scene))].into();
        Some(Self(Arc::new(ArtSnapshot {
            drawings,
            themes: default(),
            scenes,
            rig_parts: default(),
        })))
    }

    /// The drawing with this asset path, or a magenta square if none is loaded.
    pub fn drawing(&self, path: &str) -> &Drawing {
        self.0.drawings.get(path).unwrap_or_else(|| &PLACEHOLDER)
    }

    pub(super) fn has_drawing(&self, path: &str) -> bool {
        self.0.drawings.contains_key(path)
    }

    pub fn theme(&self, theme: Theme) -> &Arc<ThemeStyle> {
        &self.0.themes[&theme]
    }

    /// The scene with this name. A menu or a theme that names a missing scene gets the first one,
    /// so that the gap is noticed.
    pub fn scene(&self, name: &str) -> &Arc<SceneStyle> {
        let first =
            || self.0.scenes.values().next().expect("the scenes are loaded before the first frame");
        self.0.scenes.get(name).unwrap_or_else(first)
    }

    /// Every scene with its name, in alphabetical order.
    pub(super) fn scenes(&self) -> impl Iterator<Item = (&str, &SceneStyle)> {
        self.0.scenes.iter().map(|(name, scene)| (name.as_str(), &**scene))
    }

    pub(super) fn rig_drawing(&self, rig: Rig) -> &Drawing {
        self.drawing(rig.path(|theme| self.theme(theme)))
    }

    /// A rig's moving parts, from the back to the front.
    pub fn rig_parts(&self, rig: Rig) -> &Arc<[RigPart]> {
        self.0.rig_parts[&rig].get_or_init(|| rig.split(self.rig_drawing(rig)).into())
    }

    /// The drawing with this asset path, raised into lit solids.
    pub fn carved_picture(&self, path: &str, scale: f32) -> Picture {
        carve_page(self.drawing(path), scale)
    }

    /// Like [`carved_picture`](Self::carved_picture), with its longer side `pixels` long.
    pub fn carved_picture_within(&self, path: &str, pixels: f32) -> Picture {
        self.carved_picture(path, pixels / self.drawing(path).size().max_element())
    }

    /// A whole rig, at rest.
    pub fn rig_picture(&self, rig: Rig, scale: f32) -> Picture {
        carve_page(self.rig_drawing(rig), scale)
    }
}

/// Replaces the snapshot if a drawing, a theme or a scene differs from it. A file that fails to reload
/// leaves its asset as it was, so the old picture stays.
fn update_art_assets(
    mut commands: Commands,
    mut drawing_events: MessageReader<AssetEvent<Drawing>>,
    mut theme_events: MessageReader<AssetEvent<ThemeAsset>>,
    mut scene_events: MessageReader<AssetEvent<SceneAsset>>,
    drawing_assets: Res<Assets<Drawing>>,
    (theme_assets, scene_assets): (Res<Assets<ThemeAsset>>, Res<Assets<SceneAsset>>),
    (server, handles): (Res<AssetServer>, Res<StyleHandles>),
    current: Option<Res<ArtAssets>>,
) {
    let event_count =
        drawing_events.read().count() + theme_events.read().count() + scene_events.read().count();
    let current = current.as_ref().map(|art| &art.0);
    if current.is_some() && event_count == 0 {
        return;
    }

    let with_path = |(id, drawing): (AssetId<Drawing>, &Drawing)| {
        // Windows lists folders with backslashes.
        Some((server.get_path(id)?.to_string().replace('\\', "/"), drawing.clone()))
    };
    let drawings: HashMap<_, _> = drawing_assets.iter().filter_map(with_path).collect();

    // A theme or a scene that names a drawing which is missing or still loading keeps its previous style.
    let are_loaded =
        |drawings: &[Handle<Drawing>]| drawings.iter().all(|it| drawing_assets.contains(it));
    let mut themes = current.map(|current| current.themes.clone()).unwrap_or_default();
    themes.extend(handles.themes.iter().filter_map(|(theme, handle)| {
        let asset = theme_assets.get(handle).filter(|asset| are_loaded(&asset.drawings))?;
        Some((*theme, asset.style.clone()))
    }));
    let mut scenes = current.map(|current| current.scenes.clone()).unwrap_or_default();
    scenes.extend(handles.scenes.iter().filter_map(|(name, handle)| {
        let asset = scene_assets.get(handle).filter(|asset| are_loaded(&asset.drawings))?;
        Some((name.clone(), asset.style.clone()))
    }));

    if current
        .is_none_or(|it| it.drawings != drawings || it.themes != themes || it.scenes != scenes)
    {
        let rig_parts = Rig::all().map(|rig| (rig, OnceLock::new())).collect();
        commands.insert_resource(ArtAssets(Arc::new(ArtSnapshot {
            drawings,
            themes,
            scenes,
            rig_parts,
        })));
    }
}
