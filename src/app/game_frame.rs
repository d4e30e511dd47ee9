//! How the view's systems visit every shown game: [`Games`] yields a [`GameFrame`] for each.
//!
//! The view is the code that draws the games, and several games may be on screen at once.

use std::ops::Deref;

use bevy::{
    ecs::{query::IterQueryData, system::SystemParam},
    prelude::*,
};
use zuma_core::game::Steps;

use super::{
    FieldView, HudOptions, ShownGame, ViewOptions, Viewport,
    canvas::{Canvas, SCREEN_CENTRE},
};

/// The pace of [`GameFrame::pulse`], in radians a second.
const PULSE_RATE: f32 = 7.0;

/// A system parameter for all shown games, each with the further components `D`.
#[derive(SystemParam)]
pub(crate) struct Games<'w, 's, D: IterQueryData + 'static> {
    games: Query<'w, 's, (Entity, &'static ShownGame, &'static Viewport, &'static HudOptions, D)>,
    canvas: Res<'w, Canvas>,
    options: Res<'w, ViewOptions>,
}

impl<'s, D: IterQueryData + 'static> Games<'_, 's, D> {
    pub fn iter_mut(&mut self) -> impl Iterator<Item = (GameFrame<'_>, D::Item<'_, 's>)> {
        let (canvas, options) = (*self.canvas, &*self.options);
        self.games.iter_mut().map(move |(entity, game, viewport, hud, components)| {
            (GameFrame::new(entity, game, viewport, hud, options, canvas), components)
        })
    }

    /// Every game's frame at once, for what is drawn across several games.
    pub fn frames(&self) -> Vec<GameFrame<'_>> {
        self.games.iter().filter_map(|(entity, ..)| self.frame(entity)).collect()
    }

    /// The frame of the game on `entity`, if that entity has one.
    pub fn frame(&self, entity: Entity) -> Option<GameFrame<'_>> {
        let (entity, game, viewport, hud, _) = self.games.get(entity).ok()?;
        Some(GameFrame::new(entity, game, viewport, hud, &self.options, *self.canvas))
    }
}

/// What the view reads about one game in this frame. Dereferences to the [`ShownGame`].
pub(crate) struct GameFrame<'a> {
    pub entity: Entity,
    game: &'a ShownGame,
    pub viewport: &'a Viewport,
    pub hud: &'a HudOptions,
    pub options: &'a ViewOptions,
    /// The viewport's own part of the window or video frame.
    pub canvas: Canvas,
    /// Maps the coordinates of the level's playing area to the screen.
    pub field_view: FieldView,
    /// The viewport's [`reach`](Viewport::reach).
    pub reach: Vec2,
    /// The viewport's [`texel_scale`](Viewport::texel_scale).
    pub texel_scale: f32,
}

impl Deref for GameFrame<'_> {
    type Target = ShownGame;

    fn deref(&self) -> &ShownGame {
        self.game
    }
}

impl<'a> GameFrame<'a> {
    fn new(
        entity: Entity,
        game: &'a ShownGame,
        viewport: &'a Viewport,
        hud: &'a HudOptions,
        options: &'a ViewOptions,
        whole_canvas: Canvas,
    ) -> Self {
        Self {
            entity,
            game,
            viewport,
            hud,
            options,
            canvas: viewport.canvas(whole_canvas),
            field_view: viewport.field_view(game),
            reach: viewport.reach(whole_canvas),
            texel_scale: viewport.texel_scale(whole_canvas),
        }
    }

    /// What the viewport shows now, in field units.
    pub fn visible_area(&self) -> Rect {
        let at_rest = Rect::from_center_size(SCREEN_CENTRE, self.reach);
        self.field_view.area_to_field(self.viewport.camera.map_or(at_rest, |camera| camera.frame))
    }

    /// The area that text must keep within, in field units, if the viewport cuts the screen off.
    pub fn text_area(&self) -> Option<Rect> {
        let at_rest = self.canvas.is_cropped().then(|| self.canvas.visible_screen());
        let on_screen = self.viewport.camera.map(|camera| camera.uncovered).or(at_rest)?;
        Some(self.field_view.area_to_field(on_screen))
    }

    /// Whether the game shows the HUD of a lone game. A Versus round has its own.
    pub fn has_ordinary_hud(&self) -> bool {
        self.hud.is_shown && self.standing.is_none()
    }

    /// Seconds of game time since the game began.
    pub fn seconds(&self) -> f32 {
        self.seconds_since(Steps::ZERO)
    }

    /// The clock of decorative animation: the game's seconds, or always 0 with reduced motion.
    pub fn animation_seconds(&self) -> f32 {
        if self.options.reduced_motion { 0.0 } else { self.seconds() }
    }

    /// A sine wave from -1 to 1 that all pulsing markers share. Always 0 with reduced motion.
    pub fn pulse(&self) -> f32 {
        (self.animation_seconds() * PULSE_RATE).sin()
    }
}
