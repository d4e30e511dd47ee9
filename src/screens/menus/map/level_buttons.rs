//! The map's buttons along the road: one for each level, with the boss over the last, and the gate
//! to the next world.

use bevy::{input_focus::AutoFocus, math::CompassOctant, prelude::*};
use zuma_core::{
    game::{GameMode, Progress},
    level::Medal,
};

use super::{page::MapPage, road::Road};
use crate::{
    campaign,
    locale::Phrase,
    screens::menus::{bake_ahead::BakeAhead, new_game::starts_game, worlds::spawn_boss},
    ui::{
        input::Action,
        widgets::{
            self, Activate, IdleAnimation, NodeAnimation, carving, centred_at, emit_action,
            fill_parent, heading, hotspot, icon,
        },
    },
    view::{
        art::{icons::Icon, outline_style::OutlineStyle},
        ui_style::{self, row},
    },
};

const BUTTON_SIZE: f32 = 104.0;
const MEDAL_SIZE: f32 = 56.0;
const GATE_SIZE: f32 = 168.0;

#[derive(Component, Clone, Copy)]
pub(super) struct LevelButton {
    pub mode: GameMode,
    /// The level's place in its world, from 0.
    pub place: usize,
    pub is_unlocked: bool,
}

pub(super) fn spawn_level_buttons(
    screen: &mut ChildSpawnerCommands,
    page: MapPage,
    road: &Road,
    progress: &Progress,
) {
    let (world, games) = (&campaign::worlds()[page.world()], page.games());
    let last = world.level_count() - 1;
    if let Some(boss) = world.boss().filter(|_| !games[last].is_for_score()) {
        let tint = if campaign::is_unlocked(games[last], progress) {
            Color::WHITE
        } else {
            Color::srgb(0.36, 0.36, 0.46)
        };
        screen
            .spawn((
                centred_at(road.level_position(last) - vec2(26.0, 112.0)),
                IdleAnimation::Bob { phase: 0.0 },
            ))
            .with_children(|place| spawn_boss(place, boss, 0.56, tint));
    }
    let mut focus_order = Vec::new();
    for (place, &mode) in games.iter().enumerate() {
        let level_button =
            LevelButton { mode, place, is_unlocked: campaign::is_unlocked(mode, progress) };
        let mut button =
            spawn_level_button(screen, level_button, road.level_position(place), progress);
        focus_order.push(button.insert_if(AutoFocus, || mode.level_id() == Some(page.level)).id());
    }
    let (gate_position, leads_on) =
        (road.level_position(last + 1), page.neighbouring_world(1, progress).is_some());
    let is_open = leads_on || progress.stars(games[last]) > 0;
    let gate = if is_open { "art/map/gate-open.svg" } else { "art/map/gate-shut.svg" };
    screen.spawn((centred_at(gate_position), children![carving(gate, 1.0)]));
    if leads_on {
        let doors = round_node(gate_position, GATE_SIZE);
        focus_order.push(
            screen.spawn(hotspot(Name::new("gate"), doors, emit_action(Action::TurnPage(1)))).id(),
        );
    }
    // The Left and Right keys follow the road, however it winds.
    widgets::set_focus_order(&mut screen.commands(), focus_order, CompassOctant::East);
}

fn round_node(middle: Vec2, size: f32) -> Node {
    Node {
        position_type: PositionType::Absolute,
        left: px(middle.x - size / 2.0),
        top: px(middle.y - size / 2.0),
        width: px(size),
        height: px(size),
        border_radius: BorderRadius::MAX,
        ..row(0.0)
    }
}

fn spawn_level_button<'a>(
    screen: &'a mut ChildSpawnerCommands,
    level_button: LevelButton,
    at: Vec2,
    progress: &Progress,
) -> EntityCommands<'a> {
    let LevelButton { mode, place, is_unlocked } = level_button;
    let stars = progress.stars(mode);
    let face = match (is_unlocked, stars > 0 || progress.current_records.best(mode).is_some()) {
        (false, _) => "art/map/stop-locked.svg",
        (true, false) => "art/map/stop-open.svg",
        (true, true) => "art/map/stop-won.svg",
    };
    let (name, node) = (Name::new(mode.key()), round_node(at, BUTTON_SIZE));
    let mut button = screen.spawn(level_button);
    if is_unlocked {
        button.insert((hotspot(name, node, starts_game(mode)), BakeAhead::BuiltIn(mode)));
    } else {
        // A locked level can still take the focus, so that the card says how to unlock it.
        button.insert(hotspot(name, node, |_: On<Activate>| {}));
    }
    button.with_children(|button| {
        let mut disc =
            button.spawn((fill_parent(), NodeAnimation::pop_in().after(0.03 * place as f32)));
        disc.with_child(carving(face, 1.0)).with_children(|disc| {
            let mut middle = disc.spawn(fill_parent());
            match is_unlocked {
                true => middle.with_child(heading(
                    Phrase::verbatim(place + 1),
                    OutlineStyle::CREAM,
                    36.0,
                )),
                false => middle.with_child(icon(Icon::Lock, OutlineStyle::plain(0x93A5A8), 26.0)),
            };
            if stars > 0 {
                disc.spawn((Node { top: px(52), ..fill_parent() }, children![star_plate(stars)]));
            }
            if let Some(won) = progress.medal(mode) {
                disc.spawn((Node { top: px(56), ..fill_parent() }, children![medal_plate(won)]));
            }
        });
    });
    button
}

fn star_plate(stars: u8) -> impl Bundle {
    let plate = Node {
        padding: UiRect::horizontal(px(5)),
        border_radius: BorderRadius::MAX,
        flex_shrink: 0.0,
        ..row(0.0)
    };
    (plate, BackgroundColor(ui_style::PANEL_FILL), children![widgets::stars(stars, 22.0)])
}

/// A medal on a dark disc, without which gold and bronze would be lost against the button.
fn medal_plate(medal: Medal) -> impl Bundle {
    let plate = Node { border_radius: BorderRadius::MAX, flex_shrink: 0.0, ..row(0.0) };
    let picture = (Node { top: px(2), ..default() }, widgets::medal(medal, MEDAL_SIZE));
    (plate, BackgroundColor(ui_style::PANEL_FILL), children![picture])
}
