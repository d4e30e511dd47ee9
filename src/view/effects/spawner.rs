//! Adds visuals, sounds and floating text to a game's [`Effects`], and finds free places for text.
//!
//! Each method takes the step at which the effect starts, which may lie in the future, and
//! positions in field units.

use bevy::{ecs::system::SystemParam, prelude::*};
use zuma_core::game::Steps;

use super::{
    list::{EffectKind, Effects, RunningEffect},
    text::{FloatingText, PointsPopup, TEXT_RISE, TextImage},
    visual::Visual,
};
use crate::{
    app::{Audience, GameFrame, canvas::SCREEN_SIZE},
    audio::{Cue, SoundEffect},
    locale::{Locale, Phrase, phrase},
    view::{art::outline_style::OutlineStyle, text_placement::TextPlacer},
};

/// Texts that start less than this far apart are on screen together.
const TEXT_OVERLAP: Steps = Steps(56);
const CAPTION_STYLE: TextStyle = TextStyle { ink: OutlineStyle::CREAM, em: 24.0 };

/// The resources that floating text is rendered with.
#[derive(SystemParam)]
pub(crate) struct EffectAssets<'w> {
    images: ResMut<'w, Assets<Image>>,
    locale: Res<'w, Locale>,
}

#[derive(Clone, Copy)]
pub(crate) struct TextStyle {
    pub ink: OutlineStyle,
    /// The font size in screen units, so that text does not shrink on a large field.
    pub em: f32,
}

/// Adds effects to one game. [`Effects::spawner`] makes one.
pub(crate) struct EffectSpawner<'a> {
    pub frame: &'a GameFrame<'a>,
    effects: &'a mut Effects,
    images: Mut<'a, Assets<Image>>,
    locale: &'a Locale,
}

impl Effects {
    pub fn spawner<'a>(
        &'a mut self,
        frame: &'a GameFrame<'a>,
        assets: &'a mut EffectAssets,
    ) -> EffectSpawner<'a> {
        let (images, locale) = (assets.images.reborrow(), &*assets.locale);
        EffectSpawner { frame, effects: self, images, locale }
    }
}

impl EffectSpawner<'_> {
    pub fn add(&mut self, starts: Steps, visual: Visual) {
        self.effects.push(starts, EffectKind::Visual(visual));
    }

    /// Plays a sound, panned to where `position` is in the window.
    pub fn sound(&mut self, starts: Steps, effect: SoundEffect, position: Vec2) {
        const PAN_AT_SCREEN_EDGE: f32 = 0.7;
        let on_screen = self.frame.field_view.to_screen(position);
        let area = self.frame.viewport.area;
        let across = area.min.x + area.width() * on_screen.x / SCREEN_SIZE.x;
        let pan = (2.0 * across - 1.0) * PAN_AT_SCREEN_EDGE;
        self.effects.sounds.push((starts, Cue::Play { effect, pan }));
    }

    /// Floats text near a point, where it hides least.
    pub fn text(&mut self, starts: Steps, phrase: &Phrase, style: TextStyle, near: Vec2) {
        self.float(starts, phrase, style, near, false);
    }

    /// Like [`text`](Self::text), for news of the whole game, which shows wherever a video looks.
    pub fn banner(&mut self, starts: Steps, phrase: &Phrase, style: TextStyle, near: Vec2) {
        self.float(starts, phrase, style, near, true);
    }

    fn float(
        &mut self,
        starts: Steps,
        phrase: &Phrase,
        style: TextStyle,
        near: Vec2,
        is_banner: bool,
    ) {
        if self.shows_text() {
            let text = self.render(phrase, style);
            let position = self.free_place(starts, near, text.size);
            self.effects.push(starts, EffectKind::Text(FloatingText { text, position, is_banner }));
        }
    }

    /// Like [`text`](Self::text), for a message that may come again and again. It is left out if
    /// other text is floating nearby.
    pub fn optional_text(&mut self, starts: Steps, phrase: &Phrase, style: TextStyle, near: Vec2) {
        const MIN_DISTANCE: f32 = 260.0;
        let is_in_the_way = |effect: &RunningEffect| match &effect.kind {
            EffectKind::Text(text) => {
                text.position.distance(near) < MIN_DISTANCE && effect.starts + TEXT_OVERLAP > starts
            }
            EffectKind::Visual(_) | EffectKind::Points(_) => false,
        };
        if !self.effects.running.iter().any(is_in_the_way) {
            self.text(starts, phrase, style, near);
        }
    }

    /// Whether so many texts float at `starts` that one more would hide the field.
    pub fn is_crowded_with_text(&self, starts: Steps) -> bool {
        const MAX_TEXTS: usize = 3;
        let is_floating = |effect: &&RunningEffect| {
            matches!(effect.kind, EffectKind::Text(_)) && texts_overlap(effect.starts, starts)
        };
        self.effects.running.iter().filter(is_floating).count() >= MAX_TEXTS
    }

    /// Adds `points` to a popup that is still showing nearby, or starts a new popup.
    /// `link` is how many links of a chain reaction came before these points.
    pub fn points(&mut self, mut starts: Steps, points: u32, mut link: u32, near: Vec2) {
        if !self.shows_text() {
            return;
        }
        let (position, earlier_points) = match self.popup_to_add_to(starts, link, near) {
            Some((earlier_start, earlier)) => {
                starts = starts.max(earlier_start);
                link = link.max(earlier.link);
                earlier.replaced_at = Some(starts);
                (earlier.position, earlier.total())
            }
            None if points == 0 => return,
            None => (self.free_place(starts, near, PointsPopup::SIZE), 0),
        };
        let caption = (link > 0)
            .then(|| self.render(&phrase!("float-chain", link = link + 1), CAPTION_STYLE));
        let popup =
            PointsPopup { position, earlier_points, points, link, caption, replaced_at: None };
        self.effects.push(starts, EffectKind::Points(popup));
    }

    /// The latest popup that is near enough in time and place to take more points, with its start.
    fn popup_to_add_to(
        &mut self,
        starts: Steps,
        link: u32,
        near: Vec2,
    ) -> Option<(Steps, &mut PointsPopup)> {
        const MAX_DISTANCE: f32 = 280.0;
        const MAX_DISTANCE_IN_CHAIN_REACTION: f32 = 600.0;
        let max_distance = if link > 0 { MAX_DISTANCE_IN_CHAIN_REACTION } else { MAX_DISTANCE };
        self.effects.running.iter_mut().rev().find_map(|effect| {
            let EffectKind::Points(popup) = &mut effect.kind else { return None };
            let can_take_more = popup.replaced_at.is_none()
                && texts_overlap(effect.starts, starts)
                && popup.position.distance(near) < max_distance;
            can_take_more.then_some((effect.starts, popup))
        })
    }

    /// A game that runs behind a menu shows no text, which would compete with the menu's.
    fn shows_text(&self) -> bool {
        self.frame.audience != Audience::Backdrop
    }

    /// Renders a phrase at one texel to a pixel of the game's viewport.
    fn render(&mut self, phrase: &Phrase, style: TextStyle) -> TextImage {
        let pixels_per_unit = self.frame.texel_scale;
        let picture = style.ink.render_text(&self.locale.text(phrase), style.em * pixels_per_unit);
        let size = picture.size.as_vec2() / pixels_per_unit / self.frame.field_view.zoom;
        TextImage { image: self.images.add(picture.into_image()), size }
    }

    /// The centre of a place for text of `size`, clear of the track and of other text.
    fn free_place(&self, starts: Steps, near: Vec2, size: Vec2) -> Vec2 {
        let area = |effect: &RunningEffect| match &effect.kind {
            EffectKind::Text(text) => Some(text.area()),
            EffectKind::Points(popup) => Some(popup.area()),
            EffectKind::Visual(_) => None,
        };
        let together =
            self.effects.running.iter().filter(|other| texts_overlap(other.starts, starts));
        let taken: Vec<Rect> = together.filter_map(area).collect();
        // Only an arcade game has a level.
        let Some(level) = self.frame.header.setup.level() else {
            return first_free_place_below(near, size, &taken);
        };
        let mut placer = TextPlacer::near(level, near).avoiding_targets(level);
        placer.other_text = taken;
        if let Some(area) = self.frame.text_area().filter(|area| area.contains(near)) {
            placer.keep_within(area);
        }
        // Text starts in the lower part of its place, and rises into the rest.
        placer.place(size + Vec2::Y * TEXT_RISE) + Vec2::Y * TEXT_RISE / 2.0
    }
}

fn texts_overlap(one_start: Steps, other_start: Steps) -> bool {
    one_start.0.abs_diff(other_start.0) < TEXT_OVERLAP.0
}

/// Stacks texts downwards, as a list under the straight board of a turn-based game.
fn first_free_place_below(near: Vec2, size: Vec2, taken: &[Rect]) -> Vec2 {
    const SEARCH_STEP: f32 = 8.0;
    let is_taken = |centre| {
        let place = Rect::from_center_size(centre, size);
        taken.iter().any(|area| !area.intersect(place).is_empty())
    };
    let mut centre = near.min(SCREEN_SIZE - size / 2.0).max(size / 2.0);
    while is_taken(centre) {
        centre.y += SEARCH_STEP;
    }
    centre
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_under_a_straight_board_stays_on_the_screen_and_goes_below_earlier_text() {
        let (near, size) = (vec2(SCREEN_SIZE.x, 400.0), vec2(200.0, 40.0));
        let first = first_free_place_below(near, size, &[]);
        assert_eq!(first, vec2(SCREEN_SIZE.x - 100.0, 400.0));
        let second = first_free_place_below(near, size, &[Rect::from_center_size(first, size)]);
        assert_eq!(second, first + vec2(0.0, 40.0));
    }
}
