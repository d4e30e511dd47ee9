//! An image node whose picture takes longer than a frame to render. The picture comes from a cache,
//! or is rendered in the background, and again whenever the window's size or the art changes.
//!
//! A screen is not shown while one of these nodes is blank. A node that is given another picture
//! keeps its old one until the new one is there.

use std::sync::LazyLock;

use bevy::{
    prelude::*,
    tasks::{Task, TaskPool, TaskPoolBuilder, futures::check_ready},
};

use crate::{
    app::{AppSystems, ScreenLoading, canvas::Canvas},
    view::{
        AsyncPicture,
        art::{
            ArtAssets, TextureLimit,
            draft::{self, FIRST_DRAFT},
            lru_cache::LruCache,
            picture::Picture,
        },
    },
};

/// The cached pictures together have at most this many times the window's pixels.
const CACHED_WINDOWS: f32 = 9.0;

/// A thread for each of the [`PictureRenderer`]'s two jobs. On a small machine Bevy's pools have one
/// thread each, where a picture would queue behind a level's ground, or a file behind a picture.
static TASK_POOL: LazyLock<TaskPool> =
    LazyLock::new(|| TaskPoolBuilder::new().num_threads(2).thread_name("Pictures".into()).build());

pub(super) fn plugin(app: &mut App) {
    let systems = (collect_finished, update_images, prefetch_pictures).chain();
    let cache = LruCache::new(CACHED_WINDOWS);
    app.insert_resource(PictureRenderer { cache, for_screen: None, ahead: None })
        .add_systems(Update, systems.in_set(AsyncImageSystems).in_set(AppSystems::Finish));
}

/// After this set, every [`AsyncImage`] has the best picture that there is for it.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct AsyncImageSystems;

#[derive(Component)]
pub(crate) struct AsyncImage {
    pub picture: AsyncPicture,
    shown: Option<PictureSpec>,
}

impl AsyncImage {
    pub fn is_blank(&self) -> bool {
        self.shown.is_none()
    }
}

/// An image that is stretched over its node.
pub(crate) fn async_image(picture: AsyncPicture) -> impl Bundle {
    (AsyncImage { picture, shown: None }, ImageNode::default().with_mode(NodeImageMode::Stretch))
}

/// Pictures that the player may soon see. They are rendered into the cache, in order, while this
/// entity exists.
#[derive(Component)]
pub(crate) struct PrefetchPictures {
    pictures: Vec<AsyncPicture>,
    /// How many have been dealt with. Each is rendered once, even if the cache drops it again.
    done: usize,
}

impl PrefetchPictures {
    pub fn new(pictures: impl IntoIterator<Item = AsyncPicture>) -> Self {
        Self { pictures: pictures.into_iter().collect(), done: 0 }
    }
}

/// Everything that a picture's pixels depend on.
#[derive(Clone, PartialEq)]
struct PictureSpec {
    picture: AsyncPicture,
    found_files: [bool; 2],
    art: ArtAssets,
    canvas: Canvas,
}

impl PictureSpec {
    fn new(picture: &AsyncPicture, art: &ArtAssets, canvas: Canvas) -> Self {
        Self {
            picture: picture.clone(),
            found_files: picture.found_files(),
            art: art.clone(),
            canvas,
        }
    }

    fn is_backdrop(&self) -> bool {
        matches!(self.picture, AsyncPicture::Backdrop { .. })
    }

    /// The version to render first: a draft of a large backdrop, and any other picture as it is.
    fn first_version(&self) -> Self {
        let size = self.canvas.size_in_units();
        let scale = draft::draft_scale(size, self.canvas.scale(), FIRST_DRAFT);
        let Some(scale) = scale.filter(|_| self.is_backdrop()) else { return self.clone() };
        let canvas = Canvas::whole((size * scale).round().as_uvec2(), 1.0);
        Self { canvas, ..self.clone() }
    }

    /// Whether this is the same picture as `other`, of the same shape, and nearly as sharp.
    fn can_stand_in_for(&self, other: &Self) -> bool {
        // Rounding to whole pixels changes the size by less than this, in screen units.
        const SIZE_TOLERANCE: f32 = 4.0;
        let (own, others) = (self.canvas, other.canvas);
        *other == Self { canvas: others, ..self.clone() }
            && own.size_in_units().abs_diff_eq(others.size_in_units(), SIZE_TOLERANCE)
            && own.scale() * draft::MIN_SAVING >= others.scale()
    }
}

struct RenderJob {
    spec: PictureSpec,
    task: Task<Picture>,
}

impl RenderJob {
    fn start(spec: PictureSpec, limit: TextureLimit) -> Self {
        let PictureSpec { picture, art, canvas, .. } = spec.clone();
        Self { spec, task: TASK_POOL.spawn(async move { picture.render(&art, canvas, limit) }) }
    }
}

/// Renders one picture at a time for the screen, so that resizing the window piles up no work, and
/// one for later.
#[derive(Resource)]
pub(crate) struct PictureRenderer {
    cache: LruCache<PictureSpec, Handle<Image>>,
    for_screen: Option<RenderJob>,
    ahead: Option<RenderJob>,
}

impl PictureRenderer {
    pub fn is_busy(&self) -> bool {
        self.for_screen.is_some() || self.ahead.is_some()
    }
}

/// The first screen's backdrop, which is begun before there is an app. Opening the graphics adapter
/// and the window leaves the other cores idle for about as long as the picture takes.
pub(crate) struct EarlyBackdrop(RenderJob);

impl EarlyBackdrop {
    /// `canvas` is a guess, and a wrong one usually still serves as the draft.
    pub fn start(scene: &str, canvas: Canvas) -> Option<Self> {
        let picture = AsyncPicture::Backdrop { scene: scene.to_owned() };
        let spec = PictureSpec::new(&picture, &ArtAssets::with_only_scene(scene)?, canvas);
        // The adapter's limit is not known yet, and a picture made smaller would not be exact.
        let (spec, limit) = (spec.first_version(), TextureLimit::GUARANTEED);
        limit.allows(spec.canvas.pixels).then(|| Self(RenderJob::start(spec, limit)))
    }

    /// Makes this the [`PictureRenderer`]'s job, once the assets have loaded.
    pub fn hand_over(mut self, world: &mut World) {
        self.0.spec.art = world.resource::<ArtAssets>().clone();
        world.resource_mut::<PictureRenderer>().for_screen = Some(self.0);
    }
}

fn collect_finished(
    mut renderer: ResMut<PictureRenderer>,
    mut images: ResMut<Assets<Image>>,
    canvas: Res<Canvas>,
) {
    let PictureRenderer { cache, for_screen, ahead } = &mut *renderer;
    for slot in [for_screen, ahead] {
        let Some(picture) = slot.as_mut().and_then(|job| check_ready(&mut job.task)) else {
            continue;
        };
        let Some(RenderJob { spec, .. }) = slot.take() else { continue };
        let window_pixels =
            canvas.pixels.as_vec2().element_product().max(FIRST_DRAFT.element_product());
        let weight = picture.size.as_vec2().element_product() / window_pixels;
        let sampler = draft::sampler(spec.is_backdrop() && spec.canvas == *canvas);
        cache.insert(spec, images.add(Image { sampler, ..picture.into_image() }), weight);
    }
}

/// Gives each node its picture from the cache, and starts to render the most urgent missing one.
fn update_images(
    (canvas, art, limit): (Res<Canvas>, Res<ArtAssets>, Res<TextureLimit>),
    mut nodes: Query<(&mut AsyncImage, &mut ImageNode)>,
    mut renderer: ResMut<PictureRenderer>,
) {
    let (mut missing, mut blurred) = (Vec::new(), Vec::new());
    for (mut image, mut node) in &mut nodes {
        let wanted = PictureSpec::new(&image.picture, &art, *canvas);
        if image.shown.as_ref() == Some(&wanted) {
            continue;
        }
        let first = wanted.first_version();
        let has_stand_in = image.shown.as_ref().is_some_and(|it| it.picture == wanted.picture);
        if let Some(handle) = renderer.cache.get(&wanted) {
            (node.image, image.shown) = (handle.clone(), Some(wanted));
        } else if has_stand_in {
            blurred.push(wanted);
        } else if let Some((spec, handle)) = renderer.cache.find(|it| it.can_stand_in_for(&first)) {
            (node.image, image.shown) = (handle.clone(), Some(spec.clone()));
            blurred.push(wanted);
        } else {
            missing.push(first);
        }
    }
    // A sharper picture is not urgent, so it leaves the first job free for the next screen.
    let PictureRenderer { for_screen, ahead, .. } = &mut *renderer;
    start_one(missing, for_screen, ahead.as_ref(), *limit);
    start_one(blurred, ahead, for_screen.as_ref(), *limit);
}

/// If `slot` is free, starts the first of `specs` that the `other` job is not rendering already.
fn start_one(
    specs: Vec<PictureSpec>,
    slot: &mut Option<RenderJob>,
    other: Option<&RenderJob>,
    limit: TextureLimit,
) {
    if slot.is_none() {
        let next = specs.into_iter().find(|spec| other.is_none_or(|job| job.spec != *spec));
        *slot = next.map(|spec| RenderJob::start(spec, limit));
    }
}

/// Starts the next listed picture, but never beside another bake, because each one holds a large
/// height map while it runs.
fn prefetch_pictures(
    loading: Res<ScreenLoading>,
    (canvas, art, limit): (Res<Canvas>, Res<ArtAssets>, Res<TextureLimit>),
    mut lists: Query<&mut PrefetchPictures>,
    mut renderer: ResMut<PictureRenderer>,
) {
    for mut list in &mut lists {
        if canvas.is_changed() || art.is_changed() {
            list.done = 0;
        }
        while !loading.is_baking
            && !renderer.is_busy()
            && let Some(picture) = list.pictures.get(list.done)
        {
            let wanted = PictureSpec::new(picture, &art, *canvas);
            let first = wanted.first_version();
            if renderer.cache.get(&wanted).is_none() && renderer.cache.get(&first).is_none() {
                renderer.ahead = Some(RenderJob::start(first, *limit));
            }
            list.done += 1;
        }
    }
}
