//! [`ArtAssets`], the resource through which all code reaches the drawings and the themes.
//!
//! Pictures are rendered on other threads, which cannot borrow `Assets<Drawing>`. So the resource
//! is an immutable snapshot of those assets, and is replaced whenever one of them is loaded or
//! reloaded.
//!
//! A drawing is an SVG file, and a theme is a level's visual style. A [`Rig`] is a creature's
//! drawing, split into parts that can move.

#[cfg(test)]
mod tests;

use std::sync::{Arc, LazyLock, OnceLock};

use bevy::{platform::collections::HashMap, prelude::*};
use zuma_core::level::Theme;

use super::{
    drawing::Drawing,
    picture::Picture,
    rig::{Rig, RigPart},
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
    for path in assets::files_in("art") {
        if path.extension().is_some_and(|extension| extension == "svg") {
            assets::preload::<Drawing>(app, path);
        }
    }
    let themes = Theme::ALL.map(|theme| (theme, assets::preload(app, theme_path(theme))));
    app.insert_resource(ThemeHandles(themes.into())).add_systems(ApplyAssets, update_art_assets);
}

#[derive(Resource)]
struct ThemeHandles(Vec<(Theme, Handle<ThemeAsset>)>);

/// Every loaded drawing and theme. It exists before the first frame, and is cheap to clone and to
/// compare. Whatever keeps a picture must draw it again when this resource changes.
#[derive(Resource, Clone)]
pub(crate) struct ArtAssets(Arc<ArtSnapshot>);

struct ArtSnapshot {
    /// By asset path, such as `art/menus/wall.svg`.
    drawings: HashMap<String, Drawing>,
    themes: HashMap<Theme, Arc<ThemeStyle>>,
    /// A rig's drawing is split into parts on first use.
    rig_parts: HashMap<Rig, OnceLock<Arc<[RigPart]>>>,
}

impl PartialEq for ArtAssets {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl ArtAssets {
    fn new(drawings: HashMap<String, Drawing>, themes: HashMap<Theme, Arc<ThemeStyle>>) -> Self {
        let rig_parts = Rig::all().map(|rig| (rig, OnceLock::new())).collect();
        Self(Arc::new(ArtSnapshot { drawings, themes, rig_parts }))
    }

    /// The drawing with this asset path, or a magenta square if none is loaded.
    pub fn drawing(&self, path: &str) -> &Drawing {
        self.0.drawings.get(path).unwrap_or_else(|| &PLACEHOLDER)
    }

    pub fn theme(&self, theme: Theme) -> &Arc<ThemeStyle> {
        &self.0.themes[&theme]
    }

    pub(super) fn rig_drawing(&self, rig: Rig) -> &Drawing {
        self.drawing(rig.path(|theme| self.theme(theme)))
    }

    /// A rig's moving parts, from the back to the front.
    pub fn rig_parts(&self, rig: Rig) -> &Arc<[RigPart]> {
        self.0.rig_parts[&rig].get_or_init(|| rig.split(self.rig_drawing(rig)).into())
    }

    /// A whole rig, at rest.
    pub fn rig_picture(&self, rig: Rig, scale: f32) -> Picture {
        rig.render(self.rig_drawing(rig), scale)
    }
}

/// Replaces the snapshot if a drawing or a theme differs from it. A file that fails to reload
/// leaves its asset as it was, so the old picture stays.
fn update_art_assets(
    mut commands: Commands,
    mut drawing_events: MessageReader<AssetEvent<Drawing>>,
    mut theme_events: MessageReader<AssetEvent<ThemeAsset>>,
    (drawing_assets, theme_assets): (Res<Assets<Drawing>>, Res<Assets<ThemeAsset>>),
    (server, theme_handles): (Res<AssetServer>, Res<ThemeHandles>),
    current: Option<Res<ArtAssets>>,
) {
    let event_count = drawing_events.read().count() + theme_events.read().count();
    let current = current.as_ref().map(|art| &art.0);
    if current.is_some() && event_count == 0 {
        return;
    }

    let with_path = |(id, drawing): (AssetId<Drawing>, &Drawing)| {
        // Windows lists folders with backslashes.
        Some((server.get_path(id)?.to_string().replace('\\', "/"), drawing.clone()))
    };
    let drawings: HashMap<_, _> = drawing_assets.iter().filter_map(with_path).collect();

    // A theme that names a drawing which is missing or still loading keeps its previous style.
    let mut themes = current.map(|current| current.themes.clone()).unwrap_or_default();
    for (theme, handle) in &theme_handles.0 {
        if let Some(asset) = theme_assets.get(handle)
            && asset.drawings.iter().all(|drawing| drawing_assets.contains(drawing))
        {
            themes.insert(*theme, asset.style.clone());
        }
    }

    if current.is_none_or(|current| current.drawings != drawings || current.themes != themes) {
        commands.insert_resource(ArtAssets::new(drawings, themes));
    }
}
