//! The medal that a Challenge or a Daily has earned so far. It hangs on the score's plate, where it
//! lands with a fanfare in the moment that the score reaches it.

use bevy::prelude::*;
use zuma_core::{game::Steps, level::Medal};

use super::{layout::HudLayout, sections::HudSection, state::HudState};
use crate::{
    app::{Games, canvas::to_vec2},
    audio::SoundEffect,
    locale::phrase,
    view::{
        animation::{Ramp, Tween},
        art::outline_style::OutlineStyle,
        effects::{EffectAssets, Effects, TextStyle, Visual},
        game_ui::UiOf,
        ui_pictures::medal,
    },
};

const SIZE: f32 = 76.0;
/// How far the medal reaches past the plate's left end.
const OVERHANG: f32 = 40.0;
/// A new medal appears large below its place. It grows, waits, and then flies up to the plate.
const GROWING: Ramp = Ramp::up(0.0, 0.18);
const LANDING: Ramp = Ramp::up(0.8, 1.15);
const SCALE_BY_LANDING: Tween = Tween { from: 1.0, to: 1.0 / SHOWN_SCALE };
/// The picture is made this much larger than it hangs, so that it is sharp while it is shown off.
const SHOWN_SCALE: f32 = 1.7;
const SHOWN_DROP: f32 = 28.0;
/// A node's transform must stay invertible.
const MIN_SCALE: f32 = 0.01;

const FONT_SIZE: f32 = 50.0;
const RING_WIDTH: f32 = 620.0;
const SPARKS_RADIUS: f32 = 210.0;

/// The best medal that a game has been seen to reach.
#[derive(Component, Default)]
pub(super) struct ReachedMedal {
    medal: Option<Medal>,
    /// `None` if a seek or Continue passed over that moment.
    at: Option<Steps>,
}

#[derive(Component)]
pub(super) struct HangingMedal;

/// One of the three medals, which is shown while it is the best that has been earned.
pub(super) fn hanging_medal(layout: HudLayout, which: Medal) -> impl Bundle {
    let side = layout.px(SIZE);
    let node = Node {
        position_type: PositionType::Absolute,
        left: layout.px(-OVERHANG),
        width: side,
        height: side,
        ..layout.row(0.0)
    };
    let picture = (HangingMedal, medal(which, SIZE * SHOWN_SCALE * layout.zoom()));
    (HudSection::EarnedMedal(which), Name::new(format!("earned-{which}")), node, children![picture])
}

/// Announces a medal at the shooter, which is where the player looks.
pub(super) fn announce_medals(
    mut games: Games<(&HudState, &mut ReachedMedal, &mut Effects)>,
    mut assets: EffectAssets,
) {
    for (frame, (state, mut reached, mut effects)) in games.iter_mut() {
        if frame.has_jumped {
            *reached = ReachedMedal { medal: state.medal, at: None };
        }
        let Some(medal) = state.medal.filter(|_| state.medal > reached.medal) else { continue };
        let Some(game) = frame.simulation().arcade() else { continue };
        let (now, position) = (frame.simulation().now(), to_vec2(game.shooter.point));
        *reached = ReachedMedal { medal: Some(medal), at: Some(now) };

        let (words, ink) = match medal {
            Medal::Bronze => (phrase!("float-bronze"), OutlineStyle::BRONZE),
            Medal::Silver => (phrase!("float-silver"), OutlineStyle::SILVER),
            Medal::Gold => (phrase!("float-gold"), OutlineStyle::GOLD),
        };
        let mut effects = effects.spawner(&frame, &mut assets);
        let colour = Color::srgb_u32(ink.bottom);
        effects.add(now, Visual::Ring { position, width: RING_WIDTH, colour });
        effects.add(now, Visual::Sparks { position, radius: SPARKS_RADIUS });
        effects.text(now, &words, TextStyle { ink, em: FONT_SIZE }, position);
        effects.sound(now, SoundEffect::Medal(medal), position);
    }
}

pub(super) fn animate_medals(
    mut games: Games<&ReachedMedal>,
    mut medals: Query<(&UiOf, &mut UiTransform), With<HangingMedal>>,
) {
    for (frame, reached) in games.iter_mut() {
        let moment = reached.at.filter(|_| !frame.options.reduced_motion);
        let seconds = moment.map_or(f32::MAX, |step| frame.seconds_since(step));
        let landing = LANDING.at(seconds);
        let scale = GROWING.at(seconds) * SCALE_BY_LANDING.at(landing);
        let pose = UiTransform {
            translation: Val2::px(0.0, SHOWN_DROP * (1.0 - landing)),
            scale: Vec2::splat(scale.max(MIN_SCALE)),
            ..UiTransform::IDENTITY
        };
        for (&UiOf(game), mut transform) in &mut medals {
            if game == frame.entity {
                transform.set_if_neq(pose);
            }
        }
    }
}
