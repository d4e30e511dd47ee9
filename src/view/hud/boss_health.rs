//! The plate of a boss fight: the boss's portrait, name and fury, and a row of rubies, one for each
//! heart.
//!
//! The rubies are set one by one as the fight begins. A hit knocks one out, and those of the last
//! phase throb. Lengths are screen units, and ramps take seconds.

use bevy::{ecs::spawn::SpawnWith, prelude::*};
use zuma_core::{
    level::{Boss, BossKind},
    sim::arcade::BossFight,
};

use super::{
    bars::{BarFill, bar},
    labels::HudLabel,
    layout::HudLayout,
    sections::HudSection,
    strip::Strip,
};
use crate::{
    app::{GameFrame, Games},
    view::{
        animation::{Pulsing, Ramp, Tween, brightness},
        art::rig::Rig,
        game_ui::UiOf,
        ui_pictures::boss_portrait,
        ui_style,
    },
};

const PLATE_WIDTH: f32 = 480.0;
const CLOSE_UP_PLATE_WIDTH: f32 = 380.0;
const PORTRAIT_SIZE: f32 = 78.0;
/// How far a portrait reaches past the plate's end.
const PORTRAIT_OVERHANG: f32 = 8.0;
/// The rubies lie over the plate's lower rim, which leaves its dark middle to the name.
const PADDING_TOP: f32 = 9.0;
const PADDING_BOTTOM: f32 = 4.0;
const NAME_FONT_SIZE: f32 = 18.0;
const FURY_FONT_SIZE: f32 = 16.0;
const FURY_BAR_SIZE: Vec2 = vec2(44.0, 11.0);
const FURY_GAP: f32 = 6.0;
const RUBY_HEIGHT: f32 = 18.0;
const RUBY_GAP: f32 = 1.5;
/// The gap before the ruby whose loss begins a new phase.
const PHASE_GAP: f32 = 6.0;
/// How far the gold setting reaches past the rubies.
const SETTING_OVERHANG: f32 = 5.0;

/// The rubies are set between these two times, each in [`APPEARING`].
const SETTING_TIME: Tween = Tween { from: 0.4, to: 1.7 };
const APPEARING: Ramp = Ramp::up(0.0, 0.15);
// These three take the time since a ruby was knocked out.
const FLASH: Ramp = Ramp::down(0.15, 0.5);
const FALL: Ramp = Ramp::up(0.2, 1.1);
const FADE: Ramp = Ramp::down(0.55, 0.9);
const BRIGHTNESS_BY_FLASH: Tween = Tween { from: 1.0, to: 14.0 };
const SCALE_BY_FLASH: Tween = Tween { from: 1.0, to: 1.45 };
const FALL_DISTANCE: f32 = 46.0;
/// In radians.
const FALL_TURN: f32 = 0.7;
const THROBBING: Pulsing = Pulsing { middle: 1.5, amplitude: 0.5 };

/// One heart of the boss. The ruby with the highest index is lost first.
#[derive(Component)]
pub(super) struct Ruby(u8);

/// The layout of the plate, which leaves room for a portrait of each of the boss's bodies.
pub(super) fn plate_node(layout: HudLayout, kind: BossKind) -> Node {
    let mut node = layout.plate_node();
    node.width = layout.px(if layout.is_close_up() { CLOSE_UP_PLATE_WIDTH } else { PLATE_WIDTH });
    node.padding.left = layout.px(PORTRAIT_SIZE);
    (node.padding.top, node.padding.bottom) = (layout.px(PADDING_TOP), layout.px(PADDING_BOTTOM));
    if kind.body_count() > 1 {
        node.padding.right = node.padding.left;
    }
    node
}

pub(super) fn spawn_content(
    plate: &mut ChildSpawner,
    layout: HudLayout,
    kind: BossKind,
    hearts_by_phase: [u8; Boss::PHASES],
) {
    let name = layout.text(HudLabel::GoalHeading, NAME_FONT_SIZE, ui_style::CREAM);
    let column = Node { flex_grow: 1.0, min_width: Val::ZERO, ..layout.column(SETTING_OVERHANG) };
    // A long name gives way to the fury.
    let name_box =
        Node { flex_grow: 1.0, min_width: Val::ZERO, overflow: Overflow::clip_x(), ..default() };
    let heading = (
        Node { width: percent(100), ..layout.row(FURY_GAP) },
        children![(name_box, children![name]), fury(layout)],
    );
    plate.spawn((column, children![heading, rubies(layout, hearts_by_phase)]));

    let inset = layout.px(-PORTRAIT_OVERHANG);
    let ends = [(inset, Val::Auto), (Val::Auto, inset)];
    for (&rig, (left, right)) in Rig::of_boss(kind)[..kind.body_count()].iter().zip(ends) {
        let node = Node { position_type: PositionType::Absolute, left, right, ..default() };
        plate.spawn((node, boss_portrait(rig, PORTRAIT_SIZE * layout.zoom())));
    }
}

/// The boss's fury, and a bar that fills until it next rises.
fn fury(layout: HudLayout) -> impl Bundle {
    (
        HudSection::Fury,
        Node { flex_shrink: 0.0, ..layout.row(FURY_GAP) },
        children![
            layout.text(HudLabel::Fury, FURY_FONT_SIZE, ui_style::GOLD),
            bar(BarFill::Fury, FURY_BAR_SIZE * layout.zoom()),
        ],
    )
}

fn rubies(layout: HudLayout, [first, middle, last]: [u8; Boss::PHASES]) -> impl Bundle {
    let hearts = first + middle + last;
    let content = SpawnWith(move |row: &mut ChildSpawner| {
        row.spawn((Strip::new("art/hud/health-setting.svg"), layout.overhanging(SETTING_OVERHANG)));
        for index in 0..hearts {
            let gap = match index {
                0 => 0.0,
                _ if index == last || index == last + middle => PHASE_GAP,
                _ => RUBY_GAP,
            };
            let margin = UiRect::left(layout.px(gap));
            let node = Node { flex_grow: 1.0, flex_basis: Val::ZERO, margin, ..default() };
            row.spawn((Ruby(index), Strip::new("art/hud/health-ruby.svg"), node));
        }
    });
    let row = Node { width: percent(100), height: layout.px(RUBY_HEIGHT), ..default() };
    (row, Children::spawn(content))
}

pub(super) fn animate_rubies(
    games: Games<()>,
    mut rubies: Query<(&UiOf, &Ruby, &mut ImageNode, &mut UiTransform)>,
) {
    for (&UiOf(game), ruby, image, mut transform) in &mut rubies {
        let Some(frame) = games.frame(game) else { continue };
        let Some(fight) = frame.simulation().resource::<BossFight>() else { continue };
        let (colour, pose) = ruby.look(&frame, fight);
        image.map_unchanged(|image| &mut image.color).set_if_neq(colour);
        transform.set_if_neq(pose);
    }
}

impl Ruby {
    fn look(&self, frame: &GameFrame, fight: &BossFight) -> (Color, UiTransform) {
        if self.0 < fight.hearts {
            let set_at = SETTING_TIME.at(f32::from(self.0) / f32::from(fight.boss.hearts));
            let is_last_phase = fight.phase() + 1 == Boss::PHASES;
            let glow = if is_last_phase { THROBBING.at(frame.pulse()) } else { 1.0 };
            let alpha = APPEARING.at(frame.seconds() - set_at);
            return (brightness(glow).with_alpha(alpha), UiTransform::IDENTITY);
        }
        let lost_at = fight.hurt_at.filter(|_| self.0 == fight.hearts);
        let seconds = lost_at.map_or(f32::MAX, |step| frame.seconds_since(step));
        let alpha = FADE.at(seconds);
        if frame.options.reduced_motion || alpha == 0.0 {
            return (Color::WHITE.with_alpha(alpha), UiTransform::IDENTITY);
        }
        let (flash, fall) = (FLASH.at(seconds), FALL.at(seconds));
        let pose = UiTransform {
            translation: Val2::px(0.0, FALL_DISTANCE * fall),
            scale: Vec2::splat(SCALE_BY_FLASH.at(flash)),
            rotation: Rot2::radians(FALL_TURN * fall),
        };
        (brightness(BRIGHTNESS_BY_FLASH.at(flash)).with_alpha(alpha), pose)
    }
}
