//! Where each thing has its place. From the left: the title or a hint, the goal, the running
//! power-ups, and the multiplier, the next star and the score.

use bevy::{prelude::*, text::LineHeight};
use zuma_core::level::Power;

use super::framing::{Shrinks, Slot};
use crate::{
    locale::{Phrase, phrase},
    view::{
        art::{balls::badge, icons::Icon, ink::Ink},
        artwork::{artwork, icon},
        theme::{self, band, column, label, pill, plate, row},
    },
};

/// A label whose words change.
#[derive(Component, Clone, Copy)]
pub(super) enum Field {
    Number,
    Title,
    Author,
    Tip,
    Goal,
    Standing,
    Multiplier,
    Target,
    Score,
    Forecast,
    Magazine,
}

/// A node that is not always shown.
#[derive(Component, Clone, Copy)]
pub(super) enum Part {
    All,
    Title,
    Number,
    Author,
    Hint,
    Arcade,
    Progress,
    GoalBar,
    Hearts,
    Running(Power),
    Multiplier,
    Target,
    /// The first, second or third of those that the next star makes.
    Star(u8),
    Turns,
    Lesson,
    Forecast,
}

#[derive(Component)]
pub(super) enum Fill {
    Goal,
    Running(Power),
    Multiplier,
    Target,
}

/// The row of a boss's hearts, and what it shows.
#[derive(Component, Default, PartialEq)]
pub(super) struct Hearts {
    pub left: u8,
    pub of: u8,
}

fn bar(fill: Fill, width: f32, height: f32) -> impl Bundle {
    let border_radius = BorderRadius::MAX;
    (
        Node { width: px(width), height: px(height), border_radius, ..default() },
        BackgroundColor(Color::srgb(0.14, 0.22, 0.24)),
        children![(fill, Node { height: percent(100), border_radius, ..default() })],
    )
}

fn text(field: Field, size: f32, colour: Color) -> impl Bundle {
    (field, label(default(), size, colour), LineHeight::RelativeToFont(1.08))
}

fn at(left: f32, top: f32, node: Node) -> Node {
    Node { position_type: PositionType::Absolute, left: px(left), top: px(top), ..node }
}

pub(super) fn spawn(mut commands: Commands) {
    commands.spawn((
        Part::All,
        Slot::All,
        theme::on_screen(),
        children![title(), hint(), goal(), running(), score(), turns()],
    ));
}

fn title() -> impl Bundle {
    let names = children![
        text(Field::Title, 25.0, theme::CREAM),
        (Part::Author, text(Field::Author, 13.0, theme::MUTED))
    ];
    (
        Part::Title,
        Slot::Title,
        plate(at(20.0, 14.0, pill())),
        children![
            (Part::Number, text(Field::Number, 25.0, theme::GOLD)),
            (Node { align_items: AlignItems::Start, ..column(0.0) }, names),
        ],
    )
}

fn hint() -> impl Bundle {
    let node =
        Node { width: px(theme::NOTICE_WIDTH), padding: UiRect::horizontal(px(20)), ..pill() };
    let words = (Field::Tip, Phrase::default(), Text::default(), TextFont::from_font_size(19.0));
    (
        Part::Hint,
        plate(at(20.0, 14.0, node)),
        children![(words, TextColor(theme::CREAM), LineHeight::RelativeToFont(1.08))],
    )
}

fn goal() -> impl Bundle {
    let progress = children![
        (
            Part::Arcade,
            column(4.0),
            children![
                text(Field::Goal, 15.0, theme::GOLD),
                (Part::GoalBar, bar(Fill::Goal, 170.0, 12.0))
            ]
        ),
        text(Field::Standing, 21.0, theme::CREAM),
    ];
    let hearts = children![text(Field::Goal, 15.0, theme::GOLD), (Hearts::default(), row(0.0))];
    let node = Node { padding: UiRect::horizontal(px(20)), ..pill() };
    (
        Slot::Goal,
        band(14.0),
        children![(
            plate(node),
            children![(Part::Progress, row(12.0), progress), (Part::Hearts, column(0.0), hearts)]
        )],
    )
}

fn running() -> impl Bundle {
    let chip = |power| {
        let badge = artwork(move |scale| badge(power, 42.0 * scale));
        (Part::Running(power), column(1.0), children![badge, bar(Fill::Running(power), 38.0, 7.0)])
    };
    (
        Slot::Running,
        at(990.0, 13.0, row(4.0)),
        Children::spawn(SpawnIter(Power::ALL.into_iter().map(chip))),
    )
}

fn score() -> impl Bundle {
    let star = |star| (Part::Star(star), icon(Icon::Star, Ink::GOLD, 16.0));
    let target = children![
        star(1),
        star(2),
        star(3),
        (
            text(Field::Target, 18.0, theme::CREAM),
            Node { margin: UiRect::left(px(3)), ..default() }
        )
    ];
    let node = Node {
        position_type: PositionType::Absolute,
        top: px(14),
        right: px(84),
        padding: UiRect::horizontal(px(20)),
        ..pill()
    };
    let figure = Node { min_width: px(96), justify_content: JustifyContent::End, ..default() };
    (
        Slot::Score,
        plate(node),
        children![
            (Part::Turns, label(phrase!("hud-shots"), 17.0, theme::GOLD)),
            (
                Part::Multiplier,
                column(2.0),
                children![
                    text(Field::Multiplier, 26.0, theme::GOLD),
                    bar(Fill::Multiplier, 52.0, 7.0)
                ]
            ),
            (
                Part::Target,
                column(2.0),
                children![
                    (Node { height: px(28), ..row(0.0) }, target),
                    bar(Fill::Target, 136.0, 7.0)
                ]
            ),
            (figure, children![text(Field::Score, 28.0, theme::CREAM)]),
        ],
    )
}

/// What only a turn-based game has.
fn turns() -> impl Bundle {
    let magazine = Node { height: px(52), width: px(120), ..row(0.0) };
    (
        Part::Turns,
        at(0.0, 0.0, Node { width: percent(100), height: percent(100), ..default() }),
        children![
            (
                Part::Lesson,
                band(96.0),
                children![(plate(pill()), children![text(Field::Tip, 21.0, theme::CREAM)])]
            ),
            (
                Part::Forecast,
                Shrinks { from: 1100.0 },
                Node { height: px(52), ..band(166.0) },
                children![text(Field::Forecast, 28.0, theme::CREAM)]
            ),
            (
                Slot::Magazine,
                plate(at(20.0, 820.0, magazine)),
                children![text(Field::Magazine, 21.0, theme::CREAM)]
            ),
        ],
    )
}
