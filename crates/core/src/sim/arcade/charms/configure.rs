//! Applies the charms' modifiers to a game's config, before its mechanics are chosen from it. So
//! the other mechanics, the aim guide and the bot follow a modifier without knowing of charms.

use std::sync::Arc;

use crate::{
    charm::{Charm, Modifier},
    game::Steps,
    level::ModifierShares,
    rules::{Colour, MatchSize},
    sim::arcade::ArcadeConfig,
    track::{BALL_DIAMETER, Field, Length, Mirror, Point},
};

/// With fewer colours, nearly every shot would clear the whole chain.
const MIN_COLOURS: u8 = 3;
const MAX_REPEAT_PERCENT: u8 = 90;
/// In field units a step. A faster shot could cross a gap between two steps, unnoticed.
const MAX_SHOT_SPEED: u8 = 60;
/// The limits of the time between two power-ups, or two gems.
const MIN_INTERVAL: Steps = Steps::seconds(1);
const MAX_INTERVAL: Steps = Steps::seconds(600);

impl ArcadeConfig {
    pub(in crate::sim) fn with_charms(mut self, charms: Arc<[Charm]>) -> Self {
        charms.iter().flat_map(|charm| &charm.modifiers).for_each(|&it| self.apply(it));
        Self { charms, ..self }
    }

    fn apply(&mut self, modifier: Modifier) {
        let Self { tuning, physics, rules, .. } = self;
        let level = Arc::make_mut(&mut self.level);
        let add_share = |share: &mut u8, percent: u8| {
            *share = share.saturating_add(percent).min(*ModifierShares::PERCENT.end());
        };
        match modifier {
            // These depend on the game's state, so `set_tempo` applies them in each step.
            Modifier::Tempo(_) | Modifier::TempoWithGap(_) => {}
            // This changes only what the charms' own triggers count.
            Modifier::WildIsEveryColour => {}
            Modifier::ShotSpeed(percent) => {
                // A shot must have left the muzzle before the next one is fired.
                let slowest = BALL_DIAMETER.whole_units() / i32::from(tuning.reload_steps.max(1));
                let speed = i32::from(tuning.shot_speed) * (100 + i32::from(percent)) / 100;
                tuning.shot_speed = speed.max(slowest + 1).min(MAX_SHOT_SPEED.into()) as u8;
            }
            Modifier::PowerRate(percent) => {
                let interval = Steps(tuning.power_interval_steps.into());
                tuning.power_interval_steps = at_rate(interval, percent).0 as u16;
            }
            Modifier::GemRate(percent) => {
                physics.gems.min_interval = at_rate(physics.gems.min_interval, percent);
            }
            Modifier::Colours(count) => {
                let (fewest, most) = (MIN_COLOURS.min(level.colours), Colour::ALL.len() as u8);
                level.colours = level.colours.saturating_add_signed(count).clamp(fewest, most);
            }
            Modifier::Repeat(percent) => {
                let most = MAX_REPEAT_PERCENT.max(level.repeat_percent);
                level.repeat_percent =
                    level.repeat_percent.saturating_add_signed(percent).min(most);
            }
            Modifier::Stone(percent) => add_share(&mut level.modifier_shares.stone, percent),
            Modifier::Frost(percent) => add_share(&mut level.modifier_shares.frost, percent),
            Modifier::Fuse(percent) => add_share(&mut level.modifier_shares.fuse, percent),
            Modifier::NoPowers => level.powers.clear(),
            Modifier::NoSwap => rules.can_swap = false,
            Modifier::ThirdBall => rules.has_third_ball = true,
            Modifier::PairsBurst => rules.shot_match = MatchSize::Two,
            Modifier::PairsLink => rules.gap_match = MatchSize::Two,
            Modifier::GapsClose => rules.closes_every_gap = true,
            Modifier::WildThroughGap => rules.is_wild_through_gap = true,
            Modifier::WildOffMirror => rules.is_wild_off_mirror = true,
            Modifier::EdgesBank => {
                let edges = edges(level.field);
                level.mirrors.retain(|mirror| !edges.contains(mirror));
                level.mirrors.extend(edges);
            }
        }
    }
}

/// The interval between things that happen `percent` more often.
fn at_rate(interval: Steps, percent: i16) -> Steps {
    let rate = (100 + i32::from(percent)).max(1).unsigned_abs();
    Steps(interval.0 * 100 / rate).clamp(MIN_INTERVAL, MAX_INTERVAL)
}

fn edges(field: Field) -> [Mirror; 4] {
    let [right, bottom] = [field.width, field.height].map(|side| Length::units(side).0);
    let corners = [[0, 0], [right, 0], [right, bottom], [0, bottom]].map(Point::from);
    [0, 1, 2, 3].map(|side| Mirror::new([corners[side], corners[(side + 1) % corners.len()]]))
}
