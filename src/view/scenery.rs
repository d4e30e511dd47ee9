//! Keeps each shown game's ground and atlas baked for the current canvas and art, and draws the
//! ground. Baking runs on another thread, and the old pictures stay on screen until it is done.
//!
//! To bake is to render on the CPU. The ground is the still background, the covers are the roofs
//! and bridges above the balls, and the atlas is the texture of all sprites. The canvas is the
//! window's pixels, and a draft is a quick bake at a low resolution.

use bevy::{
    image::ImageSampler,
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};

use super::{
    art::{
        ArtAssets, TextureLimit,
        ground::AnimalArea,
        picture::Picture,
        scenery_bake::{BakedScenery, ScenerySpec},
    },
    painter::{Atlas, Layer, Painter},
};
use crate::app::{AppSystems, ShownGame, UpcomingGame, ViewOptions, Viewport, canvas::Canvas};

/// The resolution at which a much larger window first shows a new game.
const NEW_GAME_DRAFT: Vec2 = vec2(1280.0, 720.0);
/// The resolution at which a saved drawing or theme first shows. Only `dev` builds reload, and they
/// are less optimised.
const RELOAD_DRAFT: Vec2 = vec2(640.0, 360.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (update_scenery.in_set(AppSystems::Prepare), draw_ground.in_set(AppSystems::Draw)),
    );
}

/// One game's baked ground, and the state of its baking.
#[derive(Component, Default)]
pub(crate) struct Scenery {
    shown: Option<ShownScenery>,
    task: Option<Task<BakedScenery>>,
    /// A finished bake for the [`UpcomingGame`] waits here until that game is shown.
    finished: Option<BakedScenery>,
    is_ready: bool,
    is_upcoming_ready: bool,
}

/// A bake whose pictures are on the GPU.
struct ShownScenery {
    spec: ScenerySpec,
    ground: Handle<Image>,
    /// The covers, and those of their tiles that are not empty.
    covers: Option<(Handle<Image>, Vec<Rect>)>,
    animal_areas: Vec<AnimalArea>,
}

impl Scenery {
    /// Whether the game can be drawn. It may look blurred while a better bake is under way.
    pub fn is_ready(&self) -> bool {
        self.is_ready
    }

    /// Whether the [`UpcomingGame`] could be drawn at once.
    pub fn is_upcoming_ready(&self) -> bool {
        self.is_upcoming_ready
    }

    pub fn is_baking(&self) -> bool {
        self.task.is_some()
    }

    pub(super) fn animal_areas(&self) -> &[AnimalArea] {
        self.shown.as_ref().map_or(&[], |shown| &shown.animal_areas)
    }

    fn can_show(&self, wanted: &ScenerySpec) -> bool {
        self.shown.as_ref().is_some_and(|shown| shown.spec.can_stand_in_for(wanted))
    }

    /// Uploads a bake's pictures, and returns its atlas.
    fn show(
        &mut self,
        baked: BakedScenery,
        wanted: &ScenerySpec,
        images: &mut Assets<Image>,
    ) -> Atlas {
        let BakedScenery { spec, ground, covers, atlas, animal_areas } = baked;
        // An exact bake has one texel per pixel, and filtering it would be slow on a software renderer.
        let is_exact = spec.area == wanted.area;
        let sampler = if is_exact { ImageSampler::nearest() } else { ImageSampler::linear() };
        let mut upload = |picture: Picture| {
            images.add(Image { sampler: sampler.clone(), ..picture.into_image() })
        };
        let covers = covers.map(|(picture, tiles)| (upload(picture), tiles));
        self.shown = Some(ShownScenery { spec, ground: upload(ground), covers, animal_areas });
        Atlas {
            style: atlas.spec,
            image: images.add(atlas.picture.into_image()),
            rects: atlas.rects,
        }
    }

    /// What to bake next, if anything. A new game or new art gets a quick draft first.
    fn next_bake(&self, wanted: ScenerySpec, upcoming: Option<ScenerySpec>) -> Option<ScenerySpec> {
        if let Some(upcoming) = upcoming {
            return (!self.is_upcoming_ready).then(|| upcoming.into_draft(NEW_GAME_DRAFT));
        }
        match self.shown.as_ref().filter(|_| self.is_ready) {
            None => Some(wanted.into_draft(NEW_GAME_DRAFT)),
            Some(shown) if shown.spec == wanted => None,
            Some(shown) if shown.spec.has_same_art(&wanted) => Some(wanted),
            Some(_) => Some(wanted.into_draft(RELOAD_DRAFT)),
        }
    }
}

/// Shows each game's finished bake, and starts the next one that it needs.
fn update_scenery(
    mut games: Query<(&ShownGame, &Viewport, &UpcomingGame, &mut Scenery, &mut Painter)>,
    (canvas, options): (Res<Canvas>, Res<ViewOptions>),
    (art, limit): (Res<ArtAssets>, Res<TextureLimit>),
    mut images: ResMut<Assets<Image>>,
) {
    let spec_of = |game: &ShownGame, viewport: &Viewport| {
        ScenerySpec::new(game, viewport, *canvas, &options, &art, *limit)
    };
    for (game, viewport, upcoming, mut scenery, mut painter) in &mut games {
        let wanted = spec_of(game, viewport);
        let upcoming = upcoming.0.as_ref().map(|(game, viewport)| spec_of(game, viewport));

        if let Some(baked) = scenery.task.as_mut().and_then(check_ready) {
            (scenery.task, scenery.finished) = (None, Some(baked));
        }
        if let Some(baked) = scenery.finished.take() {
            if baked.spec.can_stand_in_for(&wanted) {
                painter.atlas = Some(scenery.show(baked, &wanted, &mut images));
            } else if upcoming.as_ref().is_some_and(|spec| baked.spec.can_stand_in_for(spec)) {
                scenery.finished = Some(baked);
            }
        }
        scenery.is_ready = scenery.can_show(&wanted);
        scenery.is_upcoming_ready = scenery.finished.is_some()
            || upcoming.as_ref().is_some_and(|spec| scenery.can_show(spec));

        if !scenery.is_baking()
            && let Some(spec) = scenery.next_bake(wanted, upcoming)
        {
            scenery.task = Some(AsyncComputeTaskPool::get().spawn(async move { spec.bake() }));
        }
    }
}

/// Draws each game's ground as one sprite, and its covers tile by tile.
fn draw_ground(mut games: Query<(&Scenery, &mut Painter)>) {
    for (scenery, mut painter) in &mut games {
        let Some(shown) = scenery.shown.as_ref().filter(|_| scenery.is_ready) else { continue };
        let area = shown.spec.area;
        painter.image(Layer::Ground, shown.ground.clone(), area.view.centre, area.size);
        let Some((covers, tiles)) = &shown.covers else { continue };
        for &tile in tiles {
            let position = area.rect().min + tile.center() / area.scale;
            painter
                .image(Layer::Covers, covers.clone(), position, tile.size() / area.scale)
                .cropped(tile);
        }
    }
}
