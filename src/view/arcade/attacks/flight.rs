//! Draws the attacks that fly from one field to the other, as comets in their sender's colour.
//!
//! A field's sprites are cut off at its edge, so each comet is drawn in both fields. Its path is
//! therefore worked out in the window's pixels.

use bevy::prelude::*;
use zuma_core::{
    game::{AttackKind, Quality},
    sim::arcade::{Attacks, SentAttack},
    versus::Side,
};

use super::{token, waiting::dish_position};
use crate::{
    app::{
        Games,
        canvas::{Canvas, to_vec2},
    },
    view::{
        animation::{Ramp, STAGGER, Tween},
        art::{atlas::AtlasPiece, props::Prop},
        painter::{Layer, Painter},
        sprite_quads::field_to_canvas,
        versus::{ShownRound, side_colour},
    },
};

/// A comet first swings this share of its way to one side, so that it crosses in an arc.
const BOW: f32 = 0.22;
/// The size of a comet, from the weakest attack to a strong one.
const SIZE: Tween = Tween { from: 0.95, to: 1.5 };
const STRENGTH: Ramp = Ramp::up(1.0, 10.0);
/// A comet's size by its progress: it swells out of the burst.
const SWELLING: Ramp = Ramp::up(-0.15, 0.2);
const TRAIL_SPARKS: u8 = 12;
/// The progress by which each spark of the trail is behind the one before.
const SPARK_LAG: f32 = 0.022;

struct Comet {
    kind: AttackKind,
    colour: Color,
    size: f32,
    /// The start, the control point and the end of its curve, in the window's pixels.
    curve: [Vec2; 3],
    /// From 0 at the burst to 1 at the dish.
    progress: f32,
}

pub(in crate::view::arcade) fn draw_flights(mut games: Games<&mut Painter>, window: Res<Canvas>) {
    let frames = games.frames();
    let Some(round) = ShownRound::among(&frames) else { return };
    let comets = Vec::from_iter(Side::BOTH.into_iter().flat_map(|side| {
        let sent = round.field(side).frame.simulation().resource::<Attacks>();
        let (round, window) = (&round, *window);
        sent.into_iter()
            .flat_map(|attacks| &attacks.sent)
            .filter_map(move |sent| Comet::of(sent, side, round, window))
    }));
    for (frame, mut painter) in games.iter_mut() {
        let to_field = field_to_canvas(&frame, *window).inverse();
        for comet in &comets {
            let curve = comet.curve.map(|pixel| to_field.transform_point2(pixel));
            comet.draw(&mut painter, curve, frame.options.reduced_motion);
        }
    }
}

impl Comet {
    /// `None` if the attack has arrived, or if either field has ended.
    fn of(sent: &SentAttack, sender: Side, round: &ShownRound, window: Canvas) -> Option<Self> {
        let (from, to) = (round.field(sender).frame, round.field(sender.other()).frame);
        let flown = round.seconds() - sent.sent_at.as_seconds();
        let progress = flown / (sent.arrives_at - sent.sent_at).as_seconds();
        let has_ended = [from, to].iter().any(|frame| frame.simulation().ending().is_some());
        let waiting = to.simulation().resource::<Attacks>()?.waiting.len();
        let start = field_to_canvas(from, window).transform_point2(to_vec2(sent.from));
        let end =
            field_to_canvas(to, window).transform_point2(dish_position(to, waiting, waiting + 1));
        let aside = (end - start).perp() * BOW;
        // The bow hangs down, which keeps the comet clear of the plates and the crest.
        let control = start.midpoint(end) + aside * aside.y.signum();
        (progress < 1.0 && !has_ended).then(|| Self {
            kind: sent.attack.kind,
            colour: side_colour(sender),
            size: SIZE.at(STRENGTH.at(sent.attack.strength.into())),
            curve: [start, control, end],
            progress: progress.max(0.0),
        })
    }

    /// `curve` is the comet's, in the units of the painter's field.
    fn draw(&self, painter: &mut Painter, [start, control, end]: [Vec2; 3], reduced_motion: bool) {
        const GLOW_WIDTH: f32 = 230.0;
        const CORE_SCALE: f32 = 0.72;
        const SPARK_SCATTER: f32 = 46.0;

        // The comet gathers speed, so that it is seen to leave the burst.
        let point_at = |progress: f32| {
            let share = progress * (0.4 + 0.6 * progress);
            start.lerp(control, share).lerp(control.lerp(end, share), share)
        };
        let (head, size) = (point_at(self.progress), self.size * SWELLING.at(self.progress));
        let heading = (head - point_at(self.progress - SPARK_LAG)).to_angle();
        for spark in (1..=TRAIL_SPARKS).map(f32::from).filter(|_| !reduced_motion) {
            let (progress, age) =
                (self.progress - spark * SPARK_LAG, spark / f32::from(TRAIL_SPARKS));
            let scatter = ((spark * STAGGER).fract() - 0.5) * SPARK_SCATTER * (0.5 + age);
            let position = point_at(progress) + Vec2::from_angle(heading).perp() * scatter;
            painter
                .piece(Layer::Effects, AtlasPiece::Sparkle, position)
                .scaled(size * (1.1 - age))
                .tinted(self.colour.mix(&Color::WHITE, 1.0 - age))
                .faded(f32::from(progress > 0.0))
                .min_quality(Quality::Medium);
        }
        painter.glow(Layer::Effects, head, GLOW_WIDTH * size, self.colour);
        for (scale, colour) in [(1.0, self.colour), (CORE_SCALE, Color::WHITE)] {
            painter
                .prop(Layer::Effects, Prop::Comet, head)
                .scaled(size * scale)
                .rotated(heading)
                .tinted(colour);
        }
        token::draw(painter, self.kind, head, size * CORE_SCALE);
    }
}
