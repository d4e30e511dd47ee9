//! The effects and sounds of a charm's act: its picture where it acted, and what it did there.

use bevy::prelude::*;
use zuma_core::{
    charm::Effect,
    game::Steps,
    sim::{CharmAct, SimEvent, arcade::ArcadeState},
    track::BALL_DIAMETER,
};

use super::colours::{FLAME, GEM, ICE};
use crate::{
    app::canvas::to_vec2,
    audio::{CharmSound, HazardSound, SoundEffect},
    locale::{charm_name, phrase},
    view::{
        animation::GOLDEN_ANGLE,
        art::{
            balls::{ball_tint, weapon_tint},
            charms::family_tint,
            outline_style::OutlineStyle,
            props::Prop,
        },
        effects::{EffectSpawner, TextStyle, Visual},
    },
};

/// How far a charm's picture drifts from where it acted. From the shooter, it must get clear of it.
const BADGE_DRIFT: f32 = 88.0;
const BADGE_DRIFT_FROM_SHOOTER: f32 = 145.0;
const GEM_TEXT: TextStyle = TextStyle { ink: OutlineStyle::CREAM, em: 30.0 };
/// Early in a game a charm's name shows when it acts, so that the player learns its picture.
const NAMES_UNTIL: Steps = Steps::seconds(20);
const NAME_TEXT: TextStyle = TextStyle { ink: OutlineStyle::CREAM, em: 26.0 };
/// A blast of at least this many balls' widths shakes the field and sounds like a bomb.
const LARGE_BLAST: u8 = 4;

pub(super) fn react(effects: &mut EffectSpawner, game: &ArcadeState, now: Steps, event: &SimEvent) {
    let SimEvent::CharmActed(act) = event else { return };
    let Some(charm) = game.config.charms.get(act.charm) else { return };
    let (from, colour) = (to_vec2(act.at), family_tint(charm.family));
    // Charms that act together drift apart, each always in its own direction.
    let direction = Vec2::from_angle(act.charm as f32 * GOLDEN_ANGLE).rotate(Vec2::NEG_Y);
    let is_at_shooter = from.distance(to_vec2(game.shooter.point)) < BADGE_DRIFT;
    let to = from + direction * if is_at_shooter { BADGE_DRIFT_FROM_SHOOTER } else { BADGE_DRIFT };
    effects.add(now, Visual::CharmBadge { charm: act.charm, from, to, colour });
    effects.sound(now, SoundEffect::Charm(CharmSound::Acts(charm.family)), from);
    if now < NAMES_UNTIL {
        effects.optional_text(now, &charm_name(charm), NAME_TEXT, to);
    }
    match act.effect {
        Some(effect) => {
            if let Some(sound) = spawn_effect(effects, game, act, effect, colour, now) {
                effects.sound(now, sound, from);
            }
        }
        None => effects.add(now, Visual::Ring { position: from, width: 190.0, colour }),
    }
}

/// Returns the effect's own sound, if it has one. `colour` is that of the charm's family.
fn spawn_effect(
    effects: &mut EffectSpawner,
    game: &ArcadeState,
    act: &CharmAct,
    effect: Effect,
    colour: Color,
    now: Steps,
) -> Option<SoundEffect> {
    let (position, shooter) = (to_vec2(act.at), to_vec2(game.shooter.point));
    let ball_colour = act.colour.map_or(colour, ball_tint);
    for target in act.targets.iter().copied().map(to_vec2) {
        for visual in on_target(effect, position, target, colour, ball_colour) {
            effects.add(now, visual);
        }
    }
    Some(match effect {
        Effect::Blast(balls) => {
            let radius = f32::from(balls) * BALL_DIAMETER.as_units();
            effects.add(now, Visual::Explosion { position, radius });
            effects.add(now, Visual::Ring { position, width: 3.0 * radius, colour });
            if balls < LARGE_BLAST {
                return Some(SoundEffect::Cannon);
            }
            effects.add(now, Visual::Shake { strength: 11.0 });
            SoundEffect::Bomb
        }
        Effect::Burn(_) => SoundEffect::Charm(CharmSound::Burn),
        Effect::Paint(_) => SoundEffect::Charm(CharmSound::Paint),
        Effect::Wipe => {
            effects.add(now, Visual::Shake { strength: 6.0 });
            SoundEffect::Wipe
        }
        Effect::Shards(_) => {
            effects.add(now, Visual::Flash { position, width: 200.0, colour: ball_colour });
            SoundEffect::Zap
        }
        Effect::Darts(_)
        | Effect::Hunt(_)
        | Effect::Pluck(_)
        | Effect::Cut(_)
        | Effect::Detonate(_) => SoundEffect::Charm(CharmSound::Darts),
        Effect::PushBack(_) => SoundEffect::Charm(CharmSound::Push),
        Effect::Stop(_) => SoundEffect::Charm(CharmSound::Stop),
        Effect::Surge(_) => SoundEffect::Hazard(HazardSound::FuseBlast),
        Effect::Load(weapon) => {
            let colour = weapon_tint(weapon);
            effects.add(now, Visual::Ray { from: position, to: shooter, colour });
            effects.add(now, Visual::Ring { position: shooter, width: 260.0, colour });
            SoundEffect::WeaponLoaded
        }
        // The new power-up has a sound of its own.
        Effect::Mark(_) | Effect::MarkAny => return None,
        Effect::Gems(gems) => {
            effects.add(now, Visual::GemShower { position, count: gems });
            effects.add(now, Visual::Ring { position, width: 200.0, colour: GEM });
            let text = phrase!("float-charm-gems", gems = u32::from(gems));
            effects.text(now, &text, GEM_TEXT, position);
            SoundEffect::Gem
        }
    })
}

/// What an effect that began at `from` shows at one of the balls that it touched.
fn on_target(
    effect: Effect,
    from: Vec2,
    position: Vec2,
    colour: Color,
    ball_colour: Color,
) -> Vec<Visual> {
    let debris =
        |prop, radius, count, colour| Visual::Debris { prop, position, radius, count, colour };
    let ring = |width, colour| Visual::Ring { position, width, colour };
    let ray = |colour| Visual::Ray { from, to: position, colour };
    match effect {
        Effect::Burn(_) => vec![ray(FLAME), Visual::Explosion { position, radius: 52.0 }],
        Effect::Paint(_) => {
            vec![
                ray(ball_colour),
                ring(140.0, ball_colour),
                debris(Prop::Shard, 70.0, 6, ball_colour),
            ]
        }
        Effect::Wipe => vec![ray(ball_colour), ring(150.0, ball_colour)],
        Effect::PushBack(_) | Effect::Surge(_) => vec![ring(300.0, colour)],
        Effect::Stop(_) => vec![ring(340.0, ICE), debris(Prop::Snowflake, 150.0, 8, Color::WHITE)],
        Effect::Mark(_) | Effect::MarkAny => vec![ray(colour), ring(180.0, colour)],
        _ => Vec::new(),
    }
}
