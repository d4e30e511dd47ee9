//! The lessons of How to play, with a function for each page. Most lessons stay locked until the
//! player has met their subject in a level.
//!
//! A lesson's picture is a list of `(item, x, y)`, drawn from back to front at offsets from its
//! centre. In a `Lane`, each letter is a ball of that colour and a dot is a gap. `Dots` is a shot's
//! path to the given point, `Art` a drawing with its zoom, and `Scarab` the shooter.

use std::sync::Arc;

use bevy::prelude::*;
use zuma_core::{
    level::{BossKind, Goal, Level, Mount, Power},
    rules::Colour,
};

use super::scene::{BALL_ZOOM, LessonScene, SceneItem::*};
use crate::{
    campaign,
    locale::{Phrase, phrase},
    view::power_name,
};

type LevelPredicate = Box<dyn Fn(&Level) -> bool>;

pub(super) struct Lesson {
    pub name: Phrase,
    pub text: Phrase,
    pub scene: LessonScene,
    /// Tells whether a level has the lesson's subject. A lesson without this test is always
    /// unlocked.
    appears_in: Option<LevelPredicate>,
}

impl Lesson {
    fn new(name: Phrase, text: Phrase, scene: LessonScene) -> Self {
        Self { name, text, scene, appears_in: None }
    }

    fn unlocked_by(self, appears_in: impl Fn(&Level) -> bool + 'static) -> Self {
        Self { appears_in: Some(Box::new(appears_in)), ..self }
    }

    pub fn is_unlocked(&self, played: &[Arc<Level>]) -> bool {
        self.appears_in
            .as_ref()
            .is_none_or(|appears_in| played.iter().any(|level| appears_in(level)))
    }
}

pub(super) fn basics() -> Vec<Lesson> {
    vec![
        Lesson::new(
            phrase!("lesson-match"),
            phrase!("lesson-match-text"),
            vec![
                (Lane("BCAADDB"), 0, -34),
                (Dots(vec2(-18.0, -8.0)), -18, 30),
                (Ball(Colour::A), -18, 44),
            ],
        ),
        Lesson::new(
            phrase!("lesson-chain"),
            phrase!("lesson-chain-text"),
            vec![
                (Lane("ACC.CBD"), 0, -22),
                (Art("art/effects/flash.svg", 0.6), 0, -22),
                (Words(phrase!("multiplier", times = 2_u32)), 0, 40),
            ],
        ),
        Lesson::new(
            phrase!("lesson-gap"),
            phrase!("lesson-gap-text"),
            vec![
                (Lane("ABBCCAD"), 0, -40),
                (Lane("BD...DA"), 0, 22),
                (Dots(vec2(0.0, -16.0)), 0, 60),
            ],
        ),
        Lesson::new(
            phrase!("lesson-swap"),
            phrase!("lesson-swap-text"),
            vec![
                (Scarab, 0, 24),
                (Art("art/help/hop.svg", 0.9), 0, -42),
                (Ball(Colour::B), -66, 2),
                (Ball(Colour::C), 66, 2),
            ],
        ),
        Lesson::new(
            phrase!("lesson-multiplier"),
            phrase!("lesson-multiplier-text"),
            vec![
                (Words(phrase!("multiplier", times = 3_u32)), 0, -22),
                (Art("art/help/bar.svg", 1.0), 0, 26),
            ],
        ),
        Lesson::new(
            phrase!("lesson-puzzles"),
            phrase!("lesson-puzzles-text"),
            vec![
                (Lane(".AAA..."), 0, -34),
                (Dots(vec2(-36.0, -8.0)), -36, 30),
                (Ball(Colour::A), -36, 44),
            ],
        ),
    ]
}

pub(super) fn levels() -> Vec<Lesson> {
    vec![
        Lesson::new(
            phrase!("lesson-rail"),
            phrase!("lesson-rail-text"),
            vec![
                (Lane("ABBCDDA"), 0, -44),
                (Art("art/help/rail.svg", 1.0), 0, 38),
                (Scarab, -24, 34),
            ],
        )
        .unlocked_by(|level| matches!(level.mount, Mount::Rail(_))),
        Lesson::new(
            phrase!("lesson-pads"),
            phrase!("lesson-pads-text"),
            vec![
                (Art("art/help/pad.svg", 0.9), -70, 26),
                (Art("art/help/pad.svg", 0.9), 70, 26),
                (Art("art/help/hop.svg", 1.0), 0, -32),
                (Scarab, -70, 24),
            ],
        )
        .unlocked_by(|level| matches!(level.mount, Mount::Pads(_))),
        Lesson::new(
            phrase!("lesson-gems"),
            phrase!("lesson-gems-text"),
            vec![(Lane("ABB.CCD"), 0, 22), (Gem, 0, -40), (Dots(vec2(0.0, -12.0)), 0, 62)],
        )
        .unlocked_by(|level| !level.gems.is_empty()),
        Lesson::new(
            phrase!("lesson-clear"),
            phrase!("lesson-clear-text"),
            vec![
                (Lane("..DBB.."), 0, -20),
                (Art("art/effects/flash.svg", 0.6), 18, -20),
                (Dots(vec2(18.0, 10.0)), 18, 60),
            ],
        )
        .unlocked_by(|level| level.goal == Goal::Clear),
        Lesson::new(
            phrase!("lesson-quota"),
            phrase!("lesson-quota-text"),
            vec![(Words(Phrase::number(4000)), 0, -22), (Art("art/help/bar.svg", 1.0), 0, 26)],
        )
        .unlocked_by(|level| matches!(level.goal, Goal::Quota(_))),
        Lesson::new(
            phrase!("lesson-timed"),
            phrase!("lesson-timed-text"),
            vec![(Art("art/help/clock.svg", 1.0), 0, 0)],
        )
        .unlocked_by(|level| matches!(level.goal, Goal::Timed(_))),
        Lesson::new(
            phrase!("lesson-survive"),
            phrase!("lesson-survive-text"),
            vec![
                (Lane("ABBCDDAC"), 0, 18),
                (Art("art/effects/chevron.svg", 0.7), -30, -38),
                (Art("art/effects/chevron.svg", 0.7), 0, -38),
                (Art("art/effects/chevron.svg", 0.7), 30, -38),
            ],
        )
        .unlocked_by(|level| level.is_endless()),
        Lesson::new(
            phrase!("lesson-boss"),
            phrase!("lesson-boss-text"),
            vec![
                (Art("art/rules/heart.svg", 1.0), -58, 0),
                (Art("art/rules/heart.svg", 1.0), 0, 0),
                (Art("art/rules/heart-lost.svg", 1.0), 58, 0),
            ],
        )
        .unlocked_by(|level| level.boss.is_some()),
    ]
}

pub(super) fn powers() -> Vec<Lesson> {
    let lesson = |power| {
        let (text, mut scene) = match power {
            Power::Bomb => (
                phrase!("lesson-bomb-text"),
                vec![(Lane("AB...DC"), 0, 34), (Art("art/effects/fire.svg", 0.8), 0, 26)],
            ),
            Power::Slow => (
                phrase!("lesson-slow-text"),
                vec![
                    (Lane("ABBCDDA"), 0, 34),
                    (Art("art/effects/hourglass.svg", 0.9), 10, -14),
                    (Art("art/effects/hourglass.svg", 0.7), 76, -32),
                ],
            ),
            Power::Reverse => (
                phrase!("lesson-reverse-text"),
                vec![(Lane("ABBCD.."), 0, 34), (Art("art/help/back.svg", 1.0), 30, -30)],
            ),
            Power::Wipe => (
                phrase!("lesson-wipe-text"),
                vec![
                    (Lane("B.CC.D."), 0, 34),
                    (Art("art/effects/flash.svg", 0.4), -72, 34),
                    (Art("art/effects/flash.svg", 0.4), 36, 34),
                    (Art("art/effects/flash.svg", 0.4), 108, 34),
                ],
            ),
            Power::Cannon => (
                phrase!("lesson-cannon-text"),
                vec![
                    (Lane("AB.C.D."), 0, 34),
                    (Dots(vec2(-44.0, 60.0)), 36, -60),
                    (Dots(vec2(36.0, 60.0)), 36, -60),
                    (Dots(vec2(116.0, 60.0)), 36, -60),
                ],
            ),
            Power::Beam => (
                phrase!("lesson-beam-text"),
                vec![
                    (Lane("ABBC.CC"), 0, 34),
                    (Dots(vec2(36.0, 20.0)), 36, -60),
                    (Art("art/effects/flash.svg", 0.4), 36, 34),
                ],
            ),
            Power::Wild => (
                phrase!("lesson-wild-text"),
                vec![
                    (Lane("ABBCDDA"), 0, 34),
                    (Ball(Colour::D), 54, -30),
                    (Art("art/effects/flash.svg", 0.22), 66, -44),
                ],
            ),
            Power::Lightning => (
                phrase!("lesson-lightning-text"),
                vec![(Lane("BACBDAB"), 0, 34), (Art("art/help/bolt.svg", 1.0), 0, -6)],
            ),
        };
        scene.push((PowerBall(power), -88, -30));
        Lesson::new(power_name(power), text, scene)
            .unlocked_by(move |level| level.powers.contains(&power))
    };
    Power::ALL.map(lesson).into()
}

pub(super) fn worlds() -> Vec<Lesson> {
    vec![
        Lesson::new(
            phrase!("lesson-stone"),
            phrase!("lesson-stone-text"),
            vec![
                (Lane("AB.CCAD"), 0, 0),
                (Art("art/rules/stone.svg", BALL_ZOOM), -36, 0),
                (Art("art/effects/flash.svg", 0.5), 18, 0),
            ],
        )
        .unlocked_by(|level| level.modifier_shares.stone > 0),
        Lesson::new(
            phrase!("lesson-frost"),
            phrase!("lesson-frost-text"),
            vec![
                (Lane("ABBDCCA"), 0, 0),
                (Art("art/rules/ice.svg", BALL_ZOOM), -72, 0),
                (Art("art/rules/ice.svg", BALL_ZOOM), -36, 0),
                (Art("art/rules/ice-cracked.svg", BALL_ZOOM), 36, 0),
            ],
        )
        .unlocked_by(|level| level.modifier_shares.frost > 0),
        Lesson::new(
            phrase!("lesson-fuse"),
            phrase!("lesson-fuse-text"),
            vec![
                (Lane("BDDCBBA"), 0, 14),
                (Art("art/rules/fuse.svg", BALL_ZOOM), 0, 14),
                (Art("art/effects/fire.svg", 0.25), -22, -12),
                (Words(Phrase::number(3)), 6, -38),
            ],
        )
        .unlocked_by(|level| level.modifier_shares.fuse > 0),
        Lesson::new(
            phrase!("lesson-tide"),
            phrase!("lesson-tide-text"),
            vec![(Lane("ABBCDDA"), 0, 0), (Art("art/rules/pool.svg", 0.6), 36, 0)],
        )
        .unlocked_by(|level| level.tide.is_some()),
        Lesson::new(
            phrase!("lesson-mirrors"),
            phrase!("lesson-mirrors-text"),
            vec![
                (Art("art/help/mirror.svg", 1.0), 0, -48),
                (Dots(vec2(0.0, -38.0)), -80, 36),
                (Dots(vec2(64.0, 22.0)), 0, -38),
                (Scarab, -86, 36),
                (Ball(Colour::A), 80, 38),
            ],
        )
        .unlocked_by(|level| !level.mirrors.is_empty()),
    ]
}

pub(super) fn bosses() -> Vec<Lesson> {
    let lesson = |kind| {
        let (name, text, attack) = match kind {
            BossKind::Spider => (
                phrase!("boss-spider"),
                phrase!("lesson-spider-text"),
                Art("art/rules/web.svg", 0.34),
            ),
            BossKind::Scorpion => (
                phrase!("boss-scorpion"),
                phrase!("lesson-scorpion-text"),
                Art("art/rules/stone.svg", 0.9),
            ),
            BossKind::Owl => {
                (phrase!("boss-owl"), phrase!("lesson-owl-text"), Art("art/rules/ice.svg", 0.8))
            }
            BossKind::Dragons => (
                phrase!("boss-dragons"),
                phrase!("lesson-dragons-text"),
                Art("art/effects/fire.svg", 0.4),
            ),
            BossKind::Octopus => (
                phrase!("boss-octopus"),
                phrase!("lesson-octopus-text"),
                Art("art/rules/ink.svg", 0.5),
            ),
            BossKind::Moth => (
                phrase!("boss-moth"),
                phrase!("lesson-moth-text"),
                Art("art/help/mirror.svg", 0.45),
            ),
        };
        let scene = vec![(attack, 84, 30), (Boss(kind), -30, 0)];
        Lesson::new(name, text, scene)
            .unlocked_by(move |level| level.boss.as_ref().is_some_and(|boss| boss.kind == kind))
    };
    campaign::worlds().iter().filter_map(|world| world.boss()).map(lesson).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use zuma_core::game::{GameMode, LevelId};

    #[test]
    fn later_lessons_start_locked_and_the_built_in_levels_unlock_them_all() {
        let later = || [levels(), powers(), worlds(), bosses()].into_iter().flatten();
        assert!(basics().iter().all(|lesson| lesson.is_unlocked(&[])));
        assert!(later().all(|lesson| !lesson.is_unlocked(&[])));
        assert!(
            bosses()
                .iter()
                .all(|lesson| !lesson.is_unlocked(&[campaign::level_at(LevelId::FIRST).clone()]))
        );
        let modes = campaign::level_ids()
            .map(GameMode::Level)
            .chain([GameMode::Challenge(LevelId::FIRST), GameMode::Endless(0)]);
        let all: Vec<_> = modes.filter_map(campaign::level_of).collect();
        let still_locked: Vec<_> =
            later().filter(|lesson| !lesson.is_unlocked(&all)).map(|lesson| lesson.name).collect();
        assert_eq!(still_locked, []);
    }
}
