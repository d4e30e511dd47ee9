//! Words that float, and the one number that a chain reaction adds up to.

use bevy::prelude::*;
use zuma_core::game::Steps;

use super::{EffectSpawner, Effects, Moment, Shape, slowing};
use crate::{
    app::{Audience, ShownGame, canvas::SIZE},
    locale::{Phrase, phrase},
    view::{
        art::{
            atlas::{NUMERAL_EM, Piece},
            ink::Ink,
            picture::smooth,
        },
        painter::{Layer, Painter},
        room::Room,
    },
};

/// How far floating words rise.
const RISE: f32 = 20.0;
/// The room that a tally needs, once it has grown and has its caption.
const TALLY: Vec2 = vec2(160.0, 66.0);
/// Words this near in time are on screen together.
const TOGETHER: u32 = 56;
/// How long points take to be counted.
const COUNT_SECONDS: f32 = 0.14;

pub(crate) struct Lettering {
    image: Handle<Image>,
    size: Vec2,
    at: Vec2,
}

/// The points of a burst, on top of those of the bursts that led to it.
pub(crate) struct Tally {
    at: Vec2,
    before: u32,
    points: u32,
    link: u32,
    caption: Option<Lettering>,
    /// When the next link takes its place.
    replaced_at: Option<Steps>,
}

impl Tally {
    /// In units of the screen.
    fn em(&self) -> f32 {
        34.0 + 7.0 * self.link.min(4) as f32
    }
}

impl Shape {
    /// The room that its words take, as they rise.
    fn room(&self) -> Option<Rect> {
        let (at, size) = match self {
            Self::Words(words) => (words.at, words.size * vec2(1.05, 0.85)),
            Self::Tally(tally) => (tally.at, TALLY + Vec2::Y * 20.0),
            _ => return None,
        };
        Some(Rect::from_corners(at - size / 2.0 - Vec2::Y * RISE, at + size / 2.0))
    }
}

impl Effects {
    /// Points that the rules have given and the picture has yet to reach.
    pub fn uncounted(&self, active: &ShownGame) -> u32 {
        let left = self.0.iter().map(|effect| match &effect.shape {
            Shape::Tally(tally) => {
                tally.points as f32
                    * smooth(COUNT_SECONDS, 0.0, active.seconds_since(effect.starts))
            }
            _ => 0.0,
        });
        left.sum::<f32>() as u32
    }
}

impl EffectSpawner<'_, '_> {
    /// Words that rise from near a point, where they hide least.
    pub fn words(&mut self, starts: Steps, words: &Phrase, ink: Ink, em: f32, at: Vec2) {
        if self.active.audience != Audience::Backdrop {
            let words = self.letter(words, ink, em);
            let at = self.free_place(starts, at, words.size);
            self.add(starts, Shape::Words(Lettering { at, ..words }));
        }
    }

    /// The same, for what may be said again and again: it is left out if there are words there.
    pub fn remark(&mut self, starts: Steps, words: &Phrase, ink: Ink, em: f32, at: Vec2) {
        let is_said = self.effects.0.iter().any(|effect| {
            matches!(&effect.shape, Shape::Words(it) if it.at.distance(at) < 260.0)
                && effect.starts + Steps(TOGETHER) > starts
        });
        if !is_said {
            self.words(starts, words, ink, em, at);
        }
    }

    /// Adds points to the number that is still showing nearby, or starts one at `at`.
    pub fn tally(&mut self, starts: Steps, points: u32, link: u32, at: Vec2) {
        if self.active.audience == Audience::Backdrop {
            return;
        }
        let reach = if link > 0 { 600.0 } else { 280.0 };
        let earlier = self.effects.0.iter_mut().rev().find_map(|effect| match &mut effect.shape {
            Shape::Tally(tally)
                if tally.replaced_at.is_none()
                    && effect.starts.0.abs_diff(starts.0) < TOGETHER
                    && tally.at.distance(at) < reach =>
            {
                let starts = starts.max(effect.starts);
                tally.replaced_at = Some(starts);
                Some((starts, tally.at, tally.before.saturating_add(tally.points), tally.link))
            }
            _ => None,
        });
        let (starts, at, before, reached) = match earlier {
            Some(earlier) => earlier,
            None if points == 0 => return,
            None => (starts, self.free_place(starts, at, TALLY), 0, 0),
        };
        let link = link.max(reached);
        let caption = (link > 0)
            .then(|| self.letter(&phrase!("float-chain", link = link + 1), Ink::CREAM, 24.0));
        self.add(
            starts,
            Shape::Tally(Tally { at, before, points, link, caption, replaced_at: None }),
        );
    }

    /// Words are of one size on the screen, however large the field.
    fn letter(&mut self, words: &Phrase, ink: Ink, em: f32) -> Lettering {
        let picture = ink.letter(&self.locale.text(words), em * self.canvas.scale());
        let size = picture.size.as_vec2()
            / self.canvas.scale()
            / self.viewport.field_view(&self.active).zoom;
        Lettering { image: self.images.add(picture.into_image()), size, at: Vec2::ZERO }
    }

    /// The middle of a place for words near a point.
    fn free_place(&self, starts: Steps, at: Vec2, size: Vec2) -> Vec2 {
        let together = self.effects.0.iter().filter(|it| it.starts.0.abs_diff(starts.0) < TOGETHER);
        let words: Vec<_> = together.filter_map(|effect| effect.shape.room()).collect();
        if let Some(level) = self.active.header.game.level() {
            let mut room = Room::near(level, at).with_targets(level);
            room.words = words;
            return room.place(size + Vec2::Y * RISE) + Vec2::Y * RISE / 2.0;
        }
        // Under a straight board they make a list.
        let mut at = at.min(SIZE - size / 2.0).max(size / 2.0);
        while words.iter().any(|room| !room.intersect(Rect::from_center_size(at, size)).is_empty())
        {
            at.y += 8.0;
        }
        at
    }
}

impl Moment {
    /// How large words are as they land, and how far they have risen.
    fn pop(&self) -> (f32, Vec2) {
        if self.is_calm {
            return (1.0, Vec2::ZERO);
        }
        let size = (0.75 + 0.25 * smooth(0.0, 0.05, self.age))
            * (1.0 + 0.2 * smooth(0.18, 0.05, self.age));
        (size, Vec2::NEG_Y * RISE * slowing(self.age))
    }
}

impl Painter {
    pub(super) fn words(&mut self, words: &Lettering, moment: Moment) {
        let ((pop, risen), alpha) = (moment.pop(), smooth(1.0, 0.75, moment.age));
        self.image(Layer::Text, words.image.clone(), words.at + risen, words.size * pop)
            .faded(alpha);
    }

    pub(super) fn tally(&mut self, tally: &Tally, active: &ShownGame, zoom: f32, moment: Moment) {
        if tally.replaced_at.is_some_and(|step| active.seconds_since(step) >= 0.0) {
            return;
        }
        // It stands still while more may come, and only then floats off.
        let leaving = smooth(0.72, 1.0, moment.age);
        let (pop, at) = (moment.pop().0, tally.at + moment.pop().1 * leaving);
        let em = tally.em() / zoom;
        let at = at + Vec2::Y * tally.caption.as_ref().map_or(0.0, |it| it.size.y * 0.4);
        self.points(tally.before.saturating_add(tally.points), at, em * pop, 1.0 - leaving);
        if let Some(caption) = &tally.caption {
            let at = at - Vec2::Y * (em + caption.size.y) * 0.46;
            self.image(Layer::Text, caption.image.clone(), at, caption.size).faded(1.0 - leaving);
        }
    }

    /// A plus and a number, on a shadow that keeps them legible on any ground.
    pub fn points(&mut self, points: u32, at: Vec2, em: f32, alpha: f32) {
        let text = format!("+{points}");
        let advance = |sign| em * if matches!(sign, '1' | '+') { 0.5 } else { 0.62 };
        let width: f32 = text.chars().map(advance).sum();
        self.piece(Layer::Text, Piece::Glow, at)
            .with_size(vec2(width * 2.2, em * 2.8))
            .tinted(Color::BLACK)
            .faded(alpha * 0.85);
        let mut left = at.x - width / 2.0;
        for sign in text.chars() {
            let at = vec2(left + advance(sign) / 2.0, at.y);
            self.piece(Layer::Text, Piece::Numeral(sign), at).scaled(em / NUMERAL_EM).faded(alpha);
            left += advance(sign);
        }
    }
}
