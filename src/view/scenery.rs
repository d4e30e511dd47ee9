//! Keeps each shown game's ground and atlas baked for the current canvas and art, and draws the
//! ground. Baking runs on another thread, and the old pictures stay on screen until it is done. The
//! last few bakes are cached, so a level that was seen or baked ahead is there at once.
//!
//! To bake is to render on the CPU. The ground is the still background, the covers are the roofs
//! and bridges above the balls, and the atlas is the texture of all sprites. The canvas is the
//! window's pixels, and a draft is a quick bake at a low resolution.

use std::sync::Arc;

use bevy::{
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};

use super::{
    art::{
        ArtAssets, TextureLimit,
        atlas::AtlasPicture,
        draft::{self, FIRST_DRAFT},
        ground::AnimalArea,
        lru_cache::LruCache,
        picture::Picture,
        scenery_bake::{BakedScenery, ScenerySpec},
    },
    painter::{Atlas, Layer, Painter},
};
use crate::app::{AppSystems, HiddenGame, ShownGame, UpcomingGame, Viewport, canvas::Canvas};

/// The resolution at which a saved drawing or theme first shows. Only `dev` builds reload, and they
/// are less optimised.
const RELOAD_DRAFT: Vec2 = vec2(640.0, 360.0);
/// The resolution of the ground while the player pans or zooms.
const MOVING_DRAFT: Vec2 = vec2(320.0, 180.0);
/// How many bakes of the window's size are cached. Each has up to three textures of about that size.
const CACHED_BAKES: f32 = 4.0;
/// A draft counts as its share of the window's pixels, but as no less than this.
const MIN_BAKE_WEIGHT: f32 = 0.1;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(SceneryCache(LruCache::new(CACHED_BAKES))).add_systems(
        Update,
        (update_scenery.in_set(AppSystems::Prepare), draw_ground.in_set(AppSystems::Draw)),
    );
}

/// One game's baked ground, and the state of its baking.
#[derive(Component, Default)]
pub(crate) struct Scenery {
    shown: Option<Arc<SceneryTextures>>,
    /// The bake for the [`UpcomingGame`] waits here until that game is shown.
    upcoming: Option<Arc<SceneryTextures>>,
    task: Option<BakeTask>,
    is_ready: bool,
    is_upcoming_ready: bool,
}

/// A bake whose pictures are on the GPU.
struct SceneryTextures {
    spec: ScenerySpec,
    ground: Handle<Image>,
    /// The covers, and the strips of them that are not empty.
    covers: Option<(Handle<Image>, Vec<Rect>)>,
    atlas: Atlas,
    animal_areas: Vec<AnimalArea>,
}

/// A bake that is running on another thread.
struct BakeTask {
    spec: ScenerySpec,
    result: Task<FinishedBake>,
}

/// A bake whose new pictures are still in main memory.
struct FinishedBake {
    scenery: BakedScenery,
    atlas: BakedAtlas,
    /// Whether the ground has one texel per pixel, which a draft has not.
    is_exact: bool,
}

enum BakedAtlas {
    New(AtlasPicture),
    /// The atlas of an earlier bake, which has the same sprites at the same size.
    Reused(Atlas),
}

#[derive(Resource)]
struct SceneryCache(LruCache<ScenerySpec, Arc<SceneryTextures>>);

impl SceneryCache {
    /// The bake of `spec`, or else its draft.
    fn find(&mut self, spec: &ScenerySpec) -> Option<Arc<SceneryTextures>> {
        let exact = self.0.get(spec).cloned();
        exact.or_else(|| self.0.get(&spec.clone().into_draft(FIRST_DRAFT)).cloned())
    }

    /// Starts to bake `spec`, or a draft of it with about so many pixels. `None` if that bake is
    /// among the `running` ones, as for two fields of one level, and will reach the cache anyway.
    fn start_bake(
        &self,
        spec: ScenerySpec,
        draft: Option<Vec2>,
        running: &mut Vec<ScenerySpec>,
    ) -> Option<BakeTask> {
        let exact_area = spec.area;
        let spec = match draft {
            Some(pixels) => spec.into_draft(pixels),
            None => spec,
        };
        if running.contains(&spec) {
            return None;
        }
        running.push(spec.clone());
        let same_atlas = self.0.values().find(|cached| cached.spec.has_same_atlas(&spec));
        let reused = same_atlas.map(|cached| BakedAtlas::Reused(cached.atlas.clone()));
        let to_bake = spec.clone();
        let result = AsyncComputeTaskPool::get().spawn(async move {
            let atlas = reused.unwrap_or_else(|| BakedAtlas::New(to_bake.bake_atlas()));
            FinishedBake { is_exact: to_bake.area == exact_area, atlas, scenery: to_bake.bake() }
        });
        Some(BakeTask { spec, result })
    }
}

impl FinishedBake {
    fn upload(self, images: &mut Assets<Image>) -> SceneryTextures {
        let BakedScenery { spec, ground, covers, animal_areas } = self.scenery;
        let atlas = match self.atlas {
            BakedAtlas::Reused(atlas) => atlas,
            BakedAtlas::New(atlas) => Atlas {
                style: atlas.spec,
                image: images.add(atlas.picture.into_undecoded_image()),
                rects: atlas.rects,
            },
        };
        let sampler = draft::sampler(self.is_exact && !spec.has_moving_camera);
        let mut upload = |picture: Picture| {
            images.add(Image { sampler: sampler.clone(), ..picture.into_image() })
        };
        let covers = covers.map(|(picture, strips)| (upload(picture), strips));
        SceneryTextures { spec, ground: upload(ground), covers, atlas, animal_areas }
    }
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

    /// A bake that suits `wanted` better than the shown one, if there is any. `newest` is the one
    /// that has just finished, or that was made for the upcoming game.
    fn better_bake(
        &self,
        wanted: &ScenerySpec,
        newest: Option<&Arc<SceneryTextures>>,
        cache: &mut SceneryCache,
    ) -> Option<Arc<SceneryTextures>> {
        if self.shown.as_ref().is_some_and(|shown| shown.spec == *wanted) {
            return None;
        }
        let newest = newest.filter(|newest| newest.spec.can_stand_in_for(wanted));
        let found = cache.0.get(wanted).or(newest).cloned();
        found.or_else(|| if self.can_show(wanted) { None } else { cache.find(wanted) })
    }

    /// What to bake next, if anything, and the size of the draft to make of it. A game that cannot
    /// be drawn comes first, then the upcoming one, and then a sharper picture of the shown one.
    fn next_bake(
        &self,
        wanted: Option<ScenerySpec>,
        upcoming: Option<ScenerySpec>,
    ) -> Option<(ScenerySpec, Option<Vec2>)> {
        match (wanted, upcoming, &self.shown) {
            (Some(wanted), ..) if !self.is_ready => Some((wanted, Some(FIRST_DRAFT))),
            (_, Some(upcoming), _) if !self.is_upcoming_ready => {
                Some((upcoming, Some(FIRST_DRAFT)))
            }
            // In a free view, the editor's, an upcoming game replaces the shown one at once.
            (Some(wanted), Some(_), _) if wanted.has_free_view => None,
            (Some(wanted), _, Some(shown)) if shown.spec != wanted => {
                let draft = (!shown.spec.has_same_art(&wanted)).then_some(RELOAD_DRAFT);
                Some((wanted, draft))
            }
            _ => None,
        }
    }
}

/// Shows the best bake that each game has, and starts the next one that it needs.
fn update_scenery(
    mut games: Query<(
        (&ShownGame, &Viewport, &UpcomingGame, Has<HiddenGame>),
        &mut Scenery,
        &mut Painter,
    )>,
    canvas: Res<Canvas>,
    (art, limit): (Res<ArtAssets>, Res<TextureLimit>),
    (mut cache, mut images): (ResMut<SceneryCache>, ResMut<Assets<Image>>),
) {
    let spec_of = |game: &ShownGame, viewport: &Viewport| {
        ScenerySpec::new(game, viewport, *canvas, &art, *limit)
    };
    let tasks = games.iter().filter_map(|(_, scenery, _)| scenery.task.as_ref());
    let mut running = Vec::from_iter(tasks.map(|task| task.spec.clone()));
    for ((game, viewport, upcoming, is_hidden), mut scenery, mut painter) in &mut games {
        let wanted = (!is_hidden).then(|| spec_of(game, viewport));
        let upcoming = upcoming.0.as_ref().map(|(game, viewport)| spec_of(game, viewport));

        let mut newest = scenery.upcoming.take();
        if let Some(finished) = scenery.task.as_mut().and_then(|task| check_ready(&mut task.result))
        {
            let textures = Arc::new(finished.upload(&mut images));
            let texels = textures.spec.area.size * textures.spec.area.scale;
            let share = texels.element_product() / canvas.pixels.as_vec2().element_product();
            cache.0.insert(
                textures.spec.clone(),
                textures.clone(),
                share.clamp(MIN_BAKE_WEIGHT, 1.0),
            );
            (scenery.task, newest) = (None, Some(textures));
        }
        match &wanted {
            None => scenery.shown = None,
            Some(wanted) => {
                if let Some(better) = scenery.better_bake(wanted, newest.as_ref(), &mut cache) {
                    painter.atlas = Some(better.atlas.clone());
                    scenery.shown = Some(better);
                }
            }
        }
        scenery.upcoming = upcoming.as_ref().and_then(|upcoming| {
            let newest = newest.filter(|newest| newest.spec.can_stand_in_for(upcoming));
            newest.or_else(|| cache.find(upcoming))
        });
        scenery.is_ready = wanted.as_ref().is_some_and(|wanted| scenery.can_show(wanted));
        scenery.is_upcoming_ready = scenery.upcoming.is_some()
            || upcoming.as_ref().is_some_and(|upcoming| scenery.can_show(upcoming));

        if !scenery.is_baking()
            && let Some((spec, draft)) = scenery.next_bake(wanted, upcoming)
        {
            let draft = if viewport.is_moving { Some(MOVING_DRAFT) } else { draft };
            scenery.task = cache.start_bake(spec, draft, &mut running);
        }
    }
}

/// Draws each game's ground as one sprite, and its covers strip by strip.
fn draw_ground(mut games: Query<(&Scenery, &mut Painter)>) {
    for (scenery, mut painter) in &mut games {
        let Some(shown) = scenery.shown.as_ref().filter(|_| scenery.is_ready) else { continue };
        let area = shown.spec.area;
        painter.image(Layer::Ground, shown.ground.clone(), area.view.centre, area.size);
        let Some((covers, strips)) = &shown.covers else { continue };
        for &strip in strips {
            let position = area.rect().min + strip.center() / area.scale;
            painter
                .image(Layer::Covers, covers.clone(), position, strip.size() / area.scale)
                .cropped(strip);
        }
    }
}
