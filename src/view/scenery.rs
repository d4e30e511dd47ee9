//! Baking the ground and the atlas off the main thread, at the canvas's own resolution.

use std::sync::Arc;

use bevy::{
    image::ImageSampler,
    platform::collections::HashMap,
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};

use super::{
    Frame, Stage,
    art::{
        atlas::{self, Piece, Style},
        ground,
        picture::Picture,
    },
    canvas::{Canvas, MIDDLE},
    painter::{Atlas, Layer, Painter},
    turns::Layout,
};
use crate::{
    formats::{
        level::{Level, Theme},
        replay::Setup,
    },
    track::BALL,
};

/// The covers are shown in squares of this many texels, and the empty ones are left out.
const PATCH: u32 = 48;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Scenery>()
        .add_systems(Update, (bake.in_set(Frame::Prepare), draw.in_set(Frame::Draw)));
}

#[derive(Clone, PartialEq)]
enum Scene {
    Arcade(Arc<Level>),
    Hall(Theme),
}

#[derive(Clone, PartialEq)]
struct Plan {
    scene: Scene,
    frame: ground::Frame,
    style: Style,
}

struct Baked {
    plan: Plan,
    ground: Picture,
    covers: Option<(Picture, Vec<Rect>)>,
    atlas: (Picture, HashMap<Piece, Rect>),
}

struct Shown {
    plan: Plan,
    ground: Handle<Image>,
    covers: Option<(Handle<Image>, Vec<Rect>)>,
}

#[derive(Resource, Default)]
pub(crate) struct Scenery {
    shown: Option<Shown>,
    baking: Option<Task<Baked>>,
    is_ready: bool,
}

impl Scenery {
    /// Whether the game on the stage can be seen. After a resize it can, a little blurred.
    pub fn is_ready(&self) -> bool {
        self.is_ready
    }

    pub fn is_baking(&self) -> bool {
        self.baking.is_some()
    }
}

impl Plan {
    fn of(stage: &Stage, canvas: Canvas) -> Self {
        let (scene, pitch) = match &stage.header.game {
            Setup::Arcade { level, .. } => (Scene::Arcade(level.clone()), BALL.as_units()),
            Setup::Turns { contest, .. } => (
                Scene::Hall(super::turns::theme(&stage.header)),
                Layout::pitch(contest.length, canvas),
            ),
        };
        let frame = canvas.frame();
        Self {
            style: Style { scale: frame.scale, pitch, is_lettered: !stage.is_arcade() },
            scene,
            frame,
        }
    }

    fn bake(self) -> Baked {
        let (ground, covers) = match &self.scene {
            Scene::Arcade(level) => {
                (ground::ground(level, self.frame), Some(ground::covers(level, self.frame)))
            }
            Scene::Hall(theme) => {
                (ground::hall(*theme, Layout::BAND, Layout::RAIL, self.frame), None)
            }
        };
        let covers = covers
            .map(|picture| (patches(&picture), picture))
            .map(|(patches, picture)| (picture, patches));
        Baked { ground, covers, atlas: atlas::bake(self.style), plan: self }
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
    stage: Res<Stage>,
    canvas: Res<Canvas>,
    mut scenery: ResMut<Scenery>,
    mut painter: ResMut<Painter>,
    mut images: ResMut<Assets<Image>>,
) {
    if let Some(Baked { plan, ground, covers, atlas: (picture, rects) }) =
        scenery.baking.as_mut().and_then(check_ready)
    {
        painter.atlas =
            Some(Atlas { style: plan.style, image: images.add(picture.into_image()), rects });
        // These lie texel on pixel, and filtering them would cost a software renderer dearly.
        let mut add = |picture: Picture| {
            images.add(Image { sampler: ImageSampler::nearest(), ..picture.into_image() })
        };
        let covers = covers.map(|(picture, patches)| (add(picture), patches));
        *scenery =
            Scenery { shown: Some(Shown { plan, ground: add(ground), covers }), ..default() };
    }
    let wanted = Plan::of(&stage, *canvas);
    let shown = scenery.shown.as_ref().map(|shown| &shown.plan);
    let is_exact = shown == Some(&wanted);
    let fits = |plan: &Plan| {
        plan.scene == wanted.scene && (plan.frame != wanted.frame || plan.style == wanted.style)
    };
    scenery.is_ready = is_exact || shown.is_some_and(fits);
    if !is_exact && scenery.baking.is_none() {
        scenery.baking = Some(AsyncComputeTaskPool::get().spawn(async move { wanted.bake() }));
    }
}

fn draw(scenery: Res<Scenery>, mut painter: ResMut<Painter>) {
    let Some(Shown { plan: Plan { frame, .. }, ground, covers }) = &scenery.shown else { return };
    painter.image(Layer::Ground, ground.clone(), MIDDLE, frame.extent);
    let Some((covers, patches)) = covers else { return };
    for &patch in patches {
        let at = MIDDLE - frame.extent / 2.0 + patch.center() / frame.scale;
        painter.image(Layer::Covers, covers.clone(), at, patch.size() / frame.scale).cropped(patch);
    }
}
