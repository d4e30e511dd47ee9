//! The HUD's tray of the game's charms. Each lights up when it acts, and shows its counter.
//!
//! The tray is a column in the margin left of the field. A close-up has no such margin, and gets a
//! row along its bottom. Lengths are screen units.

use std::sync::Arc;

use bevy::{ecs::spawn::SpawnWith, prelude::*};
use zuma_core::{
    charm::{Charm, CharmFamily},
    sim::arcade::{CharmCounter, Charms},
};

use super::layout::HudLayout;
use crate::{
    app::{GameFrame, Games, canvas::SCREEN_SIZE},
    locale::Phrase,
    view::{
        animation::{Envelope, Ramp},
        art::charms::{family_tint, halo},
        game_ui::{self, UiLayer, UiOf},
        ui_pictures::{charm_picture, ui_picture},
        ui_style,
    },
};

const SLOT_SIDE: f32 = 78.0;
/// The most that the row of charms covers at the bottom of a close-up.
pub(crate) const CHARM_ROW_HEIGHT: f32 = SLOT_SIDE + MARGIN;
/// A burden's slot, as a share of a charm's.
const BURDEN_SHARE: f32 = 0.68;
const MARGIN: f32 = 5.0;
/// Where the column begins: below two lines of plates, which a small window has.
const COLUMN_TOP: f32 = 92.0;
/// The sizes of a halo and of a counter's text, as shares of the slot's side.
const HALO_SHARE: f32 = 1.45;
const FONT_SHARE: f32 = 0.26;

/// The next two take the seconds since the charm acted. The light stays on between acts that follow
/// each other quickly, so it never flashes.
const LIGHT: Ramp = Ramp::down(0.35, 0.9);
const SWELL: Envelope = Envelope { rise: Ramp::up(0.0, 0.06), fall: Ramp::down(0.06, 0.45) };
const SWELL_SHARE: f32 = 0.28;
/// The light of a charm that works only at times, while it does.
const STEADY_LIGHT: f32 = 0.55;
const USED_UP_TINT: Color = Color::srgba(0.4, 0.4, 0.4, 0.75);

/// What a tray was built for.
#[derive(Component, Clone, PartialEq)]
pub(super) struct CharmTray {
    layout: HudLayout,
    charms: Arc<[Charm]>,
}

/// A node of the slot of the charm with this index.
#[derive(Component, Clone, Copy)]
pub(super) enum SlotPart {
    Halo(usize),
    Picture(usize),
    Counter(usize),
}

/// Builds a game's tray anew whenever its charms or its layout change.
pub(super) fn respawn_trays(
    mut commands: Commands,
    mut games: Games<()>,
    trays: Query<(Entity, &UiOf, &CharmTray)>,
) {
    for (frame, ()) in games.iter_mut() {
        let charms = frame.simulation().resource::<Charms>().filter(|_| frame.hud.is_shown);
        let wanted =
            charms.map(|it| CharmTray { layout: HudLayout::of(&frame), charms: it.held.clone() });
        if let Some((tree, _, tray)) = trays.iter().find(|(_, of, _)| of.0 == frame.entity) {
            if wanted.as_ref() == Some(tray) {
                continue;
            }
            commands.entity(tree).despawn();
        }
        if let Some(tray) = wanted {
            let content = (tray.layout.screen_node(), children![slots(&frame, &tray)]);
            let tree = game_ui::spawn(&mut commands, frame.entity, UiLayer::Panels, content);
            commands.entity(tree).insert(tray);
        }
    }
}

fn slots(frame: &GameFrame, tray: &CharmTray) -> impl Bundle + use<> {
    let (charms, footer) = (tray.charms.clone(), tray.layout.footer);
    let (node, room) = if tray.layout.is_close_up() {
        let row = Node { bottom: px(footer + MARGIN), width: percent(100), ..ui_style::row(0.0) };
        (row, frame.canvas.visible_screen().width() - 2.0 * MARGIN)
    } else {
        let column = Node { left: px(MARGIN), top: px(COLUMN_TOP), ..ui_style::column(0.0) };
        (column, SCREEN_SIZE.y - COLUMN_TOP - footer - MARGIN)
    };
    let share =
        |charm: &Charm| if charm.family == CharmFamily::Burden { BURDEN_SHARE } else { 1.0 };
    let side = SLOT_SIDE.min(room / charms.iter().map(share).sum::<f32>());
    let spawn = SpawnWith(move |tray: &mut ChildSpawner| {
        let mut in_order = Vec::from_iter(charms.iter().enumerate());
        in_order.sort_by_key(|(_, charm)| charm.family == CharmFamily::Burden);
        for (place, (index, charm)) in (0_i32..).zip(in_order) {
            // A slot lies behind the one before it, so that its halo leaves that one's counter clear.
            tray.spawn((slot(index, charm, side * share(charm)), ZIndex(-place)));
        }
    });
    (Node { position_type: PositionType::Absolute, ..node }, Children::spawn(spawn))
}

fn slot(index: usize, charm: &Charm, side: f32) -> impl Bundle + use<> {
    let absolute = Node { position_type: PositionType::Absolute, ..default() };
    let (halo_side, font_size) = (side * HALO_SHARE, side * FONT_SHARE);
    let overhang = px((side - halo_side) / 2.0);
    let counter_node = Node {
        right: Val::ZERO,
        bottom: Val::ZERO,
        padding: UiRect::horizontal(px(font_size / 4.0)),
        border_radius: BorderRadius::MAX,
        display: Display::None,
        ..absolute.clone()
    };
    (
        Node { width: px(side), height: px(side), flex_shrink: 0.0, ..ui_style::row(0.0) },
        children![
            (
                SlotPart::Halo(index),
                Node { left: overhang, top: overhang, ..absolute },
                ui_picture(move |scale| halo(halo_side * scale)),
            ),
            (SlotPart::Picture(index), charm_picture(charm, side)),
            (
                SlotPart::Counter(index),
                counter_node,
                BackgroundColor(ui_style::PANEL_FILL),
                ui_style::label(default(), font_size, ui_style::CREAM),
            ),
        ],
    )
}

/// Lights, swells and dims the pictures.
pub(super) fn animate_slots(
    games: Games<()>,
    mut parts: Query<(&UiOf, &SlotPart, &mut ImageNode, &mut UiTransform)>,
) {
    for (&UiOf(game), &part, image, mut transform) in &mut parts {
        let (SlotPart::Halo(index) | SlotPart::Picture(index)) = part else { continue };
        let Some(frame) = games.frame(game) else { continue };
        let Some(charms) = frame.simulation().resource::<Charms>() else { continue };
        let Some(charm) = charms.held.get(index) else { continue };
        let seconds = charms.acted_at[index].map_or(f32::MAX, |step| frame.seconds_since(step));
        let colour = match part {
            SlotPart::Halo(_) => {
                let steady = if charms.is_switched_on(index) { STEADY_LIGHT } else { 0.0 };
                family_tint(charm.family).with_alpha(LIGHT.at(seconds).max(steady))
            }
            _ if charms.is_used_up(index) => USED_UP_TINT.mix(&Color::WHITE, LIGHT.at(seconds)),
            _ => Color::WHITE,
        };
        image.map_unchanged(|image| &mut image.color).set_if_neq(colour);
        let swell = if frame.options.reduced_motion { 0.0 } else { SWELL.at(seconds) };
        transform.set_if_neq(UiTransform::from_scale(Vec2::splat(1.0 + SWELL_SHARE * swell)));
    }
}

pub(super) fn update_counters(
    games: Games<()>,
    mut parts: Query<(&UiOf, &SlotPart, &mut Phrase, &mut Node)>,
) {
    for (&UiOf(game), &part, mut phrase, mut node) in &mut parts {
        let (SlotPart::Counter(index), Some(frame)) = (part, games.frame(game)) else { continue };
        let counter = frame.simulation().resource::<Charms>().and_then(|it| it.counter(index));
        ui_style::set_shown(&mut node, counter.is_some());
        if let Some(CharmCounter { count, needed }) = counter {
            phrase.set_if_neq(Phrase::Verbatim(format!("{count}/{needed}")));
        }
    }
}
