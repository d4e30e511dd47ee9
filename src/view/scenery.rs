//! Baking the ground and the atlas off the main thread, at the canvas's own resolution.

use std::sync::Arc;

use bevy::{
    image::ImageSampler,
    platform::collections::HashMap,
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};
use zuma_core::{
    game::Setup,
    level::{Level, Theme},
    track::BALL,
};

use super::{
    art::{
        atlas::{self, Piece, Style},
        ground::{self, AnimalArea},
        picture::Picture,
    },
    painter::{Atlas, Layer, Painter},
};
use crate::app::{
    AppSystems, BoardLayout, ShownGame, UpcomingGame, ViewOptions, Viewport, canvas::Canvas,
};

/// The covers are shown in squares of this many texels, and the empty ones are left out.
const PATCH: u32 = 48;
/// A much larger canvas shows a board of this size until its own is baked.
const DRAFT_PIXELS: f32 = 1280.0 * 720.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (bake.in_set(AppSystems::Prepare), draw.in_set(AppSystems::Draw)));
}

#[derive(Clone, PartialEq)]
enum Scene {
    Arcade(Arc<Level>),
    Hall(Theme),
}

#[derive(Clone, PartialEq)]
struct Plan {
    scene: Scene,
    area: ground::BakeArea,
    style: Style,
}

struct Baked {
    plan: Plan,
    ground: Picture,
    covers: Option<(Picture, Vec<Rect>)>,
    atlas: (Picture, HashMap<Piece, Rect>),
    haunts: Vec<AnimalArea>,
}

struct Shown {
    plan: Plan,
    ground: Handle<Image>,
    covers: Option<(Handle<Image>, Vec<Rect>)>,
    haunts: Vec<AnimalArea>,
}

/// One game's baked ground, and the state of its baking.
#[derive(Component, Default)]
pub(crate) struct Scenery {
    shown: Option<Shown>,
    baking: Option<Task<Baked>>,
    /// The upcoming game's picture waits here until that is the active one.
    baked: Option<Baked>,
    is_ready: bool,
    has_upcoming: bool,
}

impl Scenery {
    /// Whether the active game can be seen. While it is still baking, it is a little blurred.
    pub fn is_ready(&self) -> bool {
        self.is_ready
    }

    pub(super) fn haunts(&self) -> &[AnimalArea] {
        self.shown.as_ref().map_or(&[], |shown| &shown.haunts)
    }

    /// Whether the upcoming game could be seen at once.
    pub fn has_upcoming(&self) -> bool {
        self.has_upcoming
    }

    pub fn is_baking(&self) -> bool {
        self.baking.is_some()
    }
}

impl Plan {
    fn of(active: &ShownGame, viewport: &Viewport, window: Canvas, options: &ViewOptions) -> Self {
        let canvas = viewport.canvas(window);
        let (scene, pitch) = match &active.header.game {
            Setup::Arcade { level, .. } => (Scene::Arcade(level.clone()), BALL.as_units()),
            Setup::Turns { contest, .. } => (
                Scene::Hall(super::turns::theme(&active.header)),
                BoardLayout::pitch(contest.length, canvas),
            ),
        };
        let level = active.simulation().arcade().map(|game| &game.config.level);
        let theme = match &scene {
            Scene::Arcade(level) => level.theme,
            Scene::Hall(theme) => *theme,
        };
        let area = ground::BakeArea::of(canvas, viewport.field_view(active));
        Self {
            style: Style {
                scale: area.scale,
                pitch,
                theme,
                is_lettered: active.is_lettered(options),
                boss: level.and_then(|it| Some(it.boss.as_ref()?.kind)),
                has_pools: level.is_some_and(|it| it.tide.is_some()),
            },
            scene,
            area,
        }
    }

    /// Whether its picture can stand for another's, if a little blurred.
    fn suits(&self, other: &Self) -> bool {
        self.scene == other.scene && (self.area != other.area || self.style == other.style)
    }

    /// The same scene at a size that is quick to bake, unless this one is.
    fn draft(&self) -> Option<Self> {
        let scale = (DRAFT_PIXELS / self.area.extent.element_product()).sqrt();
        (self.area.scale > 1.6 * scale).then(|| Self {
            scene: self.scene.clone(),
            area: ground::BakeArea { scale, ..self.area },
            style: Style { scale, ..self.style },
        })
    }

    fn bake(self) -> Baked {
        let (ground, covers, haunts) = match &self.scene {
            Scene::Arcade(level) => {
                let ((ground, haunts), covers) = rayon::join(
                    || {
                        let layout = ground::Layout::of(level);
                        (ground::ground(level, &layout, self.area), layout.haunts)
                    },
                    || ground::covers(level, self.area),
                );
                (ground, Some(covers), haunts)
            }
            Scene::Hall(theme) => (
                ground::hall(*theme, BoardLayout::BAND_Y, BoardLayout::RAIL_Y, self.area),
                None,
                Vec::new(),
            ),
        };
        let covers = covers
            .map(|picture| (patches(&picture), picture))
            .map(|(patches, picture)| (picture, patches));
        Baked { ground, covers, haunts, atlas: atlas::bake(self.style), plan: self }
    }
}

fn patches(picture: &Picture) -> Vec<Rect> {
    let mut used = std::collections::BTreeSet::new();
    for (index, _) in (0..).zip(&picture.pixels).filter(|(_, pixel)| pixel[3] > 0) {
        used.insert([index % picture.size.x / PATCH, index / picture.size.x / PATCH]);
    }
    let patch = |square: UVec2| {
        URect::from_corners(square * PATCH, ((square + 1) * PATCH).min(picture.size)).as_rect()
    };
    used.into_iter().map(UVec2::from).map(patch).collect()
}

fn bake(
    mut games: Query<(&ShownGame, &Viewport, &UpcomingGame, &mut Scenery, &mut Painter)>,
    (canvas, options): (Res<Canvas>, Res<ViewOptions>),
    mut images: ResMut<Assets<Image>>,
) {
    let plan = |game: &ShownGame, viewport: &Viewport| Plan::of(game, viewport, *canvas, &options);
    for (game, viewport, upcoming, mut scenery, mut painter) in &mut games {
        let upcoming = upcoming.0.as_ref().map(|(game, viewport)| plan(game, viewport));
        update_scenery(&mut scenery, &mut painter, plan(game, viewport), upcoming, &mut images);
    }
}

/// Shows a finished bake that suits `wanted`, and starts the next one that is needed.
fn update_scenery(
    scenery: &mut Scenery,
    painter: &mut Painter,
    wanted: Plan,
    upcoming: Option<Plan>,
    images: &mut Assets<Image>,
) {
    if let Some(baked) = scenery.baking.as_mut().and_then(check_ready) {
        (scenery.baking, scenery.baked) = (None, Some(baked));
    }
    if let Some(Baked { plan, ground, covers, haunts, atlas: (picture, rects) }) =
        scenery.baked.take_if(|baked| baked.plan.suits(&wanted))
    {
        painter.atlas =
            Some(Atlas { style: plan.style, image: images.add(picture.into_image()), rects });
        // These lie texel on pixel, and filtering them would cost a software renderer dearly.
        let sampler = if plan == wanted { ImageSampler::nearest() } else { ImageSampler::linear() };
        let mut add = |picture: Picture| {
            images.add(Image { sampler: sampler.clone(), ..picture.into_image() })
        };
        let covers = covers.map(|(picture, patches)| (add(picture), patches));
        scenery.shown = Some(Shown { plan, ground: add(ground), covers, haunts });
    }
    let shown = scenery.shown.as_ref().map(|shown| &shown.plan);
    let is_shown = |plan: &Plan| shown.is_some_and(|shown| shown.suits(plan));
    scenery.baked.take_if(|baked| !upcoming.as_ref().is_some_and(|it| baked.plan.suits(it)));
    scenery.is_ready = is_shown(&wanted);
    scenery.has_upcoming = scenery.baked.is_some() || upcoming.as_ref().is_some_and(is_shown);
    let next = match upcoming {
        Some(upcoming) => (!scenery.has_upcoming).then(|| upcoming.draft().unwrap_or(upcoming)),
        None if shown == Some(&wanted) => None,
        None => Some(wanted.draft().filter(|_| !scenery.is_ready).unwrap_or(wanted)),
    };
    if let Some(next) = next.filter(|_| scenery.baking.is_none()) {
        scenery.baking = Some(AsyncComputeTaskPool::get().spawn(async move { next.bake() }));
    }
}

fn draw(mut games: Query<(&Scenery, &mut Painter)>) {
    for (scenery, mut painter) in games.iter_mut().filter(|(scenery, _)| scenery.is_ready) {
        draw_ground(scenery, &mut painter);
    }
}

fn draw_ground(scenery: &Scenery, painter: &mut Painter) {
    let Some(Shown { plan: Plan { area, .. }, ground, covers, .. }) = &scenery.shown else {
        return;
    };
    painter.image(Layer::Ground, ground.clone(), area.view.centre, area.extent);
    let Some((covers, patches)) = covers else { return };
    for &patch in patches {
        let at = area.view.centre - area.extent / 2.0 + patch.center() / area.scale;
        painter.image(Layer::Covers, covers.clone(), at, patch.size() / area.scale).cropped(patch);
    }
}
