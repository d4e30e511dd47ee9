//! Renders games offscreen, to check that the view draws any game into any part of the canvas.

use std::{fs, sync::Arc, time::Duration};

use bevy::{camera::RenderTarget, prelude::*, render::RenderApp, time::TimeUpdateStrategy};
use zuma_core::{
    game::{Replay, Steps},
    sim::replay::Playback,
};

use super::{Scenery, game_ui::UiOf};
use crate::{
    app::{
        self, Audience, FieldView, HudOptions, ShownGame, Viewport,
        canvas::{self, Canvas},
    },
    assets,
    platform::graphics,
    video::readback::Readback,
};

/// A game is shown this long after its first clearing shot, with that shot's effects in the air.
const AFTER_FIRST_CLEAR: Steps = Steps(12);
/// The share of pixels in which two renderings of one picture may differ, through rounding.
const MAX_DIFFERING_SHARE: f32 = 0.002;

// Replays, by their paths in `tests/fixtures`.
const PADS_LEVEL: &str = "version-2/replays/pads.won.replay";
const RAIL_LEVEL: &str = "version-2/replays/rail.won.replay";
const BOSS_LEVEL: &str = "version-2/replays/boss.won.replay";
const PUZZLE: &str = "version-1/replays/puzzle-20.won.replay";

fn half(left: f32) -> Viewport {
    Viewport { area: Rect::new(left, 0.0, left + 0.5, 1.0), ..default() }
}

/// One game to render.
#[derive(Clone, Copy)]
struct Scene {
    replay: &'static str,
    viewport: Viewport,
    has_hud: bool,
}

impl Scene {
    fn new(replay: &'static str) -> Self {
        Self { replay, viewport: default(), has_hud: true }
    }

    fn within(self, viewport: Viewport) -> Self {
        Self { viewport, ..self }
    }
}

struct Frame {
    width: u32,
    rgba: Vec<u8>,
}

impl Frame {
    fn pixel(&self, position: UVec2) -> &[u8] {
        &self.rgba[4 * (position.y * self.width + position.x) as usize..][..4]
    }

    /// The share of `other`'s pixels that differ visibly from this frame's, with `other` placed at
    /// `corner`. Pixels within `skipped`, an area of `other`, count as equal.
    fn differing_share(&self, other: &Self, corner: UVec2, skipped: URect) -> f32 {
        let count = other.rgba.len() as u32 / 4;
        let differs = |&position: &UVec2| {
            let is_skipped = position.cmpge(skipped.min).all() && position.cmplt(skipped.max).all();
            let mut channels = self.pixel(corner + position).iter().zip(other.pixel(position));
            !is_skipped && channels.any(|(this, other)| this.abs_diff(*other) > 8)
        };
        let positions = (0..count).map(|index| uvec2(index % other.width, index / other.width));
        positions.filter(differs).count() as f32 / count as f32
    }

    #[track_caller]
    fn assert_shows(&self, other: &Self, corner: UVec2) {
        let share = self.differing_share(other, corner, URect::default());
        assert!(share <= MAX_DIFFERING_SHARE, "{share} of the pixels from {corner} on differ");
    }
}

/// The view's plugins in an app without a window, whose clock stands still.
struct OffscreenView {
    app: App,
    camera: Option<Entity>,
    games: Vec<Entity>,
}

impl OffscreenView {
    fn new() -> Self {
        let mut app = graphics::offscreen_app().unwrap();
        app.add_plugins((app::plugin, super::plugin))
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO));
        assets::finish_loading(&mut app).unwrap();
        app.finish();
        app.cleanup();
        Self { app, camera: None, games: Vec::new() }
    }

    /// Replaces the previous games by `scenes`, and renders them on a canvas of `size`.
    fn render(&mut self, size: UVec2, scenes: &[Scene]) -> Frame {
        self.despawn_games();
        let world = self.app.world_mut();
        world.insert_resource(Canvas::whole(size, 1.0));
        let readback = Readback::new(world, size);
        let camera = world.spawn((canvas::camera(), RenderTarget::from(readback.target.clone())));
        if let Some(previous) = self.camera.replace(camera.id()) {
            world.despawn(previous);
        }
        let playbacks = Vec::from_iter(scenes.iter().map(|&scene| self.spawn_game(scene)));
        self.update_until_drawn();
        for (&game, playback) in self.games.iter().zip(playbacks) {
            let mut game = self.app.world_mut().get_mut::<ShownGame>(game).unwrap();
            while game.simulation().now() < playback.highlights[0].from + AFTER_FIRST_CLEAR {
                game.advance(|simulation| playback.advance(simulation));
            }
        }
        self.update_until_drawn();
        let rgba =
            readback.start(self.app.sub_app(RenderApp).world()).unwrap().into_rgba().unwrap();
        Frame { width: size.x, rgba }
    }

    /// Spawns a game just before its first clearing shot lands.
    fn spawn_game(&mut self, scene: Scene) -> Playback {
        let path = format!("{}/tests/fixtures/{}", env!("CARGO_MANIFEST_DIR"), scene.replay);
        let replay = Arc::new(Replay::parse(&fs::read(path).unwrap()).unwrap());
        let mut game = ShownGame::new(replay.header.clone(), Audience::Spectator);
        let playback = game.jump(|simulation| Playback::new(replay, simulation)).unwrap();
        game.jump(|simulation| playback.seek(simulation, playback.highlights[0].from - Steps(1)));
        let hud = HudOptions { is_shown: scene.has_hud, ..default() };
        self.games.push(self.app.world_mut().spawn((game, scene.viewport, hud)).id());
        playback
    }

    fn despawn_games(&mut self) {
        for game in self.games.drain(..) {
            self.app.world_mut().despawn(game);
        }
    }

    /// Waits for every game's scenery, and then for its textures and text to reach the GPU.
    fn update_until_drawn(&mut self) {
        const SETTLING_FRAMES: u32 = 3;
        let mut settled_frames = 0;
        while settled_frames < SETTLING_FRAMES {
            self.app.update();
            assert_eq!(self.app.should_exit(), None, "rendering failed");
            let mut sceneries = self.games.iter().map(|&game| self.app.world().get(game).unwrap());
            if sceneries.all(|scenery: &Scenery| scenery.is_ready() && !scenery.is_baking()) {
                settled_frames += 1;
            } else {
                std::thread::sleep(Duration::from_millis(20));
            }
        }
    }

    /// Each visible text of the HUD of the game at `index`, with its centre in pixels.
    fn hud_texts(&mut self, index: usize) -> Vec<(String, Vec2)> {
        let world = self.app.world_mut();
        let mut nodes = world.query::<(&UiOf, &Text, &ComputedNode, &UiGlobalTransform)>();
        let mut texts = Vec::new();
        for (&UiOf(game), text, node, transform) in nodes.iter(world) {
            if game == self.games[index] && !node.is_empty() {
                texts.push((text.0.clone(), transform.translation));
            }
        }
        texts.sort_by(|(first, _), (second, _)| first.cmp(second));
        texts
    }
}

#[test]
fn two_games_side_by_side_each_look_as_they_do_alone() {
    let (half_size, mut view) = (uvec2(480, 270), OffscreenView::new());
    let [left, boss, puzzle] = [PADS_LEVEL, BOSS_LEVEL, PUZZLE].map(Scene::new);
    let left_alone = view.render(half_size, &[left]);
    for right in [boss, puzzle] {
        let right_alone = view.render(half_size, &[right]);
        assert!(left_alone.differing_share(&right_alone, UVec2::ZERO, URect::default()) > 0.5);

        let scenes = [left.within(half(0.0)), right.within(half(0.5))];
        let both = view.render(half_size * uvec2(2, 1), &scenes);
        both.assert_shows(&left_alone, UVec2::ZERO);
        both.assert_shows(&right_alone, uvec2(half_size.x, 0));
    }
}

#[test]
fn a_small_game_over_another_is_clipped_to_its_viewport() {
    let (size, inset) = (uvec2(640, 360), URect::new(400, 180, 560, 340));
    let share = |pixel: UVec2| pixel.as_vec2() / size.as_vec2();
    // At this zoom the field is larger than its viewport.
    let field_view = Some(FieldView { zoom: 1.5, ..FieldView::WHOLE });
    let close_up = Viewport { field_view, order: 1, ..default() };
    let area = Rect { min: share(inset.min), max: share(inset.max) };
    let player = Scene::new(PADS_LEVEL);
    let rival = Scene { has_hud: false, ..Scene::new(RAIL_LEVEL) };

    let mut view = OffscreenView::new();
    let player_alone = view.render(size, &[player]);
    let rival_alone = view.render(inset.size(), &[rival.within(close_up)]);
    let both = view.render(size, &[rival.within(Viewport { area, ..close_up }), player]);
    both.assert_shows(&rival_alone, inset.min);
    assert!(both.differing_share(&player_alone, UVec2::ZERO, inset) <= MAX_DIFFERING_SHARE);
}

#[test]
fn a_hud_is_scaled_into_its_viewport_and_goes_with_its_game() {
    const MAX_PIXELS_OFF: f32 = 4.0;
    let (scene, mut view) = (Scene::new(PADS_LEVEL), OffscreenView::new());
    view.render(uvec2(320, 360), &[scene]);
    let alone = view.hud_texts(0);
    view.render(uvec2(640, 360), &[scene.within(half(0.5))]);
    let in_right_half = view.hud_texts(0);
    assert!(!alone.is_empty() && alone.len() == in_right_half.len());
    for ((text, alone), (_, in_half)) in alone.into_iter().zip(in_right_half) {
        let expected = alone + vec2(320.0, 0.0);
        assert!(
            in_half.distance(expected) < MAX_PIXELS_OFF,
            "{text} is at {in_half}, not {expected}"
        );
    }

    view.despawn_games();
    let world = view.app.world_mut();
    assert_eq!(world.query::<&Node>().iter(world).count(), 0);
}

#[test]
fn games_are_drawn_on_a_canvas_of_any_size() {
    let scenes = [
        Scene::new(BOSS_LEVEL),
        Scene::new(PUZZLE).within(half(0.0)),
        Scene::new(PUZZLE).within(half(0.5)),
    ];
    let mut view = OffscreenView::new();
    for size in [uvec2(1, 1), uvec2(300, 1), uvec2(1, 300), uvec2(3, 2)] {
        let frame = view.render(size, &scenes);
        assert!(frame.rgba.chunks(4).any(|pixel| pixel[..3] != [0; 3]), "{size} is all black");
    }
}
