//! The screen that the sofa and the host share: a seat for each player with its handicap, the
//! tracks, and Start. Each of the two menus fills the seats in its own way.

mod choices;
mod handicap;
mod tracks;

use bevy::{
    input_focus::{FocusCause, InputFocus},
    prelude::*,
};
use zuma_core::versus::Side;

pub(super) use self::choices::LobbyChoices;
use crate::{
    app::{AppSystems, canvas::SCREEN_CENTRE},
    locale::{Phrase, phrase},
    screens::menus::menu_header,
    ui::{
        navigation::Menu,
        widgets::{
            NodeAnimation, OnActivate, SelectedOption, banner, box_at, button, carving, centred_at,
            spawn_framed_box, spawn_scene_screen,
        },
    },
    view::{
        art::outline_style::OutlineStyle,
        side_colour,
        ui_style::{self, column, label, row},
    },
};

pub(super) const ARENA_SCENE: &str = "versus-arena";
const SEAT_SIZE: Vec2 = vec2(640.0, 490.0);
const SEATS_MIDDLE: f32 = 362.0;
/// From the screen's middle to a seat's.
const SEAT_OFFSET: f32 = 420.0;

pub(super) fn plugin(app: &mut App) {
    let systems = (handicap::update_handicaps, tracks::mark_chosen_track);
    app.init_resource::<LobbyChoices>().add_systems(
        Update,
        systems
            .in_set(AppSystems::Present)
            .run_if(in_state(Menu::Sofa).or_else(in_state(Menu::Host))),
    );
}

/// The node in a seat that shows who sits there, or how to sit down.
#[derive(Component)]
pub(super) struct SeatContent(pub Side);

#[derive(Component)]
pub(super) struct StartButton;

pub(super) fn spawn_lobby<M: Send + Sync + 'static>(
    commands: &mut Commands,
    menu: Menu,
    title: Phrase,
    on_start: impl OnActivate<M>,
) {
    spawn_scene_screen(commands, menu, ARENA_SCENE, |screen| {
        let header = menu_header(banner(title, OutlineStyle::GOLD, 58.0), Node::default());
        screen.spawn((centred_at(vec2(SCREEN_CENTRE.x, 52.0)), children![header]));
        for (side, outwards) in [(Side::Left, -1.0), (Side::Right, 1.0)] {
            let centre = vec2(SCREEN_CENTRE.x + outwards * SEAT_OFFSET, SEATS_MIDDLE);
            let frame = Node { flex_direction: FlexDirection::Column, ..box_at(centre, SEAT_SIZE) };
            let content = Node { width: px(590), height: px(350), ..column(8.0) };
            spawn_framed_box(screen, frame)
                .insert(NodeAnimation::slide_from(outwards * 80.0, 0.0))
                .with_child((SeatContent(side), content))
                .with_children(|seat| handicap::spawn_handicap(seat, side));
        }
        let emblem = (NodeAnimation::pop_in().after(0.15), carving("art/modes/versus.svg", 2.2));
        screen.spawn((centred_at(vec2(SCREEN_CENTRE.x, SEATS_MIDDLE)), children![emblem]));
        let frame = Node {
            justify_content: JustifyContent::SpaceEvenly,
            ..box_at(vec2(SCREEN_CENTRE.x, 756.0), vec2(1480.0, 220.0))
        };
        spawn_framed_box(screen, frame).with_children(|panel| {
            tracks::spawn_tracks(panel);
            panel
                .spawn((StartButton, button(phrase!("versus-start"), on_start)))
                .entry::<Node>()
                .and_modify(|mut node| (node.width, node.height) = (px(200), px(110)));
        });
    });
}

/// The heading of a seat: a player's name, in their side's colour.
pub(super) fn seat_heading(name: Phrase, side: Side) -> impl Bundle {
    (row(0.0), children![label(name, 38.0, side_colour(side))])
}

/// A line of a seat that says what to do.
pub(super) fn seat_note(note: Phrase) -> impl Bundle {
    ui_style::paragraph(note, 24.0, ui_style::CREAM, Justify::Center)
}

/// Lights Start up and gives it the focus once both seats are taken, or else dims it.
pub(super) fn set_ready(commands: &mut Commands, start: Entity, is_ready: bool) {
    if is_ready {
        commands.entity(start).insert(SelectedOption);
        commands.queue(move |world: &mut World| {
            world.resource_mut::<InputFocus>().set(start, FocusCause::Navigated);
        });
    } else {
        commands.entity(start).remove::<SelectedOption>();
    }
}
