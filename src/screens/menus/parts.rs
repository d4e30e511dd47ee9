//! What several menus have.

use bevy::prelude::*;

use crate::{
    campaign::Entry,
    game::{Header, Order},
    locale::{Phrase, phrase},
    screens::{
        NextGame,
        navigation::{Menu, Navigator},
        play::Session,
        widgets::{Activate, BackButton, button, heading, icon, small_button},
    },
    view::{
        art::{icons::Icon, ink::Ink},
        theme::{self, column, label, row},
    },
};

pub(super) fn go_back(_: On<Activate>, mut navigator: Navigator) {
    navigator.back();
}

pub(super) fn starts(entry: Entry) -> impl Fn(On<Activate>, Navigator) {
    move |_, mut navigator| navigator.launch(NextGame::of_entry(entry))
}

pub(super) fn undoes(shots: usize) -> impl Fn(On<Activate>, ResMut<Session>, Navigator) {
    move |_, mut session, mut navigator| {
        (0..shots).for_each(|_| session.order(Order::Undo));
        navigator.open(Menu::None);
    }
}

/// Buttons one under another, all as wide as the widest.
pub(super) fn stack() -> Node {
    Node { min_width: px(340), align_items: AlignItems::Stretch, ..column(12.0) }
}

/// The button that leaves a game for the menu that it belongs to.
pub(super) fn way_out(header: &Header) -> impl Bundle + use<> {
    let (words, menu) = match Entry::of(header) {
        Some(Entry::Level(_)) => (phrase!("level-map"), Menu::Map),
        Some(Entry::Puzzle(_)) => (phrase!("all-puzzles"), Menu::Puzzles),
        _ => (phrase!("main-menu"), Menu::Main),
    };
    button(words, move |_: On<Activate>, mut navigator: Navigator| navigator.leave_to(menu))
}

/// The top line of a campaign's screen: the way back, its name, and the stars earned.
/// `games` has each one's stars, or `None` if it is locked.
pub(super) fn masthead(name: Phrase, games: &[Option<u8>]) -> impl Bundle + use<> {
    let earned: u32 = games.iter().flatten().map(|&stars| u32::from(stars)).sum();
    let count = phrase!("stars-earned", earned = earned, all = 3 * games.len());
    let side =
        |justify_content| Node { flex_basis: px(0), flex_grow: 1.0, justify_content, ..row(6.0) };
    (
        Node { width: px(1480), ..row(0.0) },
        children![
            (
                side(JustifyContent::Start),
                children![(small_button(phrase!("back"), go_back), BackButton)]
            ),
            heading(name, Ink::GOLD, 54.0),
            (
                side(JustifyContent::End),
                children![icon(Icon::Star, Ink::GOLD, 30.0), label(count, 26.0, theme::CREAM)]
            ),
        ],
    )
}
