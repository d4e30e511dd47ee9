//! The plates along the top, and the lines that teach or forecast.

mod readout;

use bevy::prelude::*;

use self::readout::Readout;
use super::{
    Scenery,
    theme::{self, band, column, label, pill, plate, row},
    turns::Preview,
};
use crate::{
    app::{ActiveGame, AppSystems, Audience, BoardLayout, ViewOptions},
    campaign::Entry,
    locale::{Phrase, phrase},
    text::shortened,
};

const LONGEST_TITLE: usize = 28;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn).add_systems(Update, update.in_set(AppSystems::Present));
}

#[derive(Component, Clone, Copy)]
enum Field {
    Number,
    Title,
    Author,
    Progress,
    ScoreName,
    Multiplier,
    Score,
    Hint,
    Forecast,
    Magazine,
}

/// A node that is not always shown.
#[derive(Component, Clone, Copy)]
enum Part {
    All,
    Number,
    Author,
    Progress,
    Bar,
    ScoreName,
    Multiplier,
    Hint,
    Forecast,
    Turns,
    Caption,
}

#[derive(Component)]
enum Fill {
    Progress,
    Multiplier,
}

fn bar(fill: Fill, width: f32, height: f32) -> impl Bundle {
    let border_radius = BorderRadius::MAX;
    (
        Node { width: px(width), height: px(height), border_radius, ..default() },
        BackgroundColor(Color::BLACK),
        children![(fill, Node { height: percent(100), border_radius, ..default() })],
    )
}

fn spawn(mut commands: Commands) {
    let at = |left: Val, right: Val, node: Node| Node {
        position_type: PositionType::Absolute,
        top: px(14),
        left,
        right,
        ..node
    };
    let caption = |left: f32, top: f32| Node {
        position_type: PositionType::Absolute,
        left: px(left),
        top: px(top),
        ..default()
    };
    commands.spawn((
        Part::All,
        theme::on_screen(),
        children![
            (
                plate(at(px(20), Val::Auto, pill())),
                children![
                    (Part::Number, Field::Number, label(default(), 25.0, theme::GOLD)),
                    (
                        Node { align_items: AlignItems::Start, ..column(0.0) },
                        children![
                            (Field::Title, label(default(), 25.0, theme::CREAM)),
                            (
                                Part::Author,
                                Field::Author,
                                Node { margin: UiRect::top(px(-3)), ..default() },
                                label(default(), 13.0, theme::MUTED)
                            )
                        ]
                    )
                ],
            ),
            (
                Part::Progress,
                band(14.0),
                children![(
                    plate(pill()),
                    children![
                        (Part::Bar, bar(Fill::Progress, 280.0, 16.0)),
                        (Field::Progress, label(default(), 22.0, theme::CREAM))
                    ]
                )]
            ),
            (
                plate(at(
                    Val::Auto,
                    px(84),
                    Node {
                        min_width: px(230),
                        justify_content: JustifyContent::SpaceBetween,
                        ..pill()
                    }
                )),
                children![
                    (Part::ScoreName, Field::ScoreName, label(default(), 17.0, theme::GOLD)),
                    (
                        Part::Multiplier,
                        row(8.0),
                        children![
                            (Field::Multiplier, label(default(), 27.0, theme::GOLD)),
                            bar(Fill::Multiplier, 56.0, 10.0)
                        ]
                    ),
                    (Field::Score, label(default(), 27.0, theme::CREAM))
                ],
            ),
            (
                Part::Hint,
                band(14.0),
                children![(
                    plate(pill()),
                    children![(Field::Hint, label(default(), 21.0, theme::CREAM))]
                )]
            ),
            (
                Part::Forecast,
                Node { height: px(52), ..band(176.0) },
                children![(Field::Forecast, label(default(), 28.0, theme::CREAM))]
            ),
            (
                Part::Turns,
                Node {
                    position_type: PositionType::Absolute,
                    width: percent(100),
                    height: percent(100),
                    ..row(0.0)
                },
                children![
                    (
                        Part::Caption,
                        caption(40.0, BoardLayout::PREVIEW - 68.0),
                        label(phrase!("hud-after-roll"), 17.0, theme::MUTED)
                    ),
                    (
                        plate(Node {
                            height: px(52),
                            width: px(120),
                            align_items: AlignItems::Center,
                            justify_content: JustifyContent::Center,
                            ..caption(20.0, 820.0)
                        }),
                        children![(Field::Magazine, label(default(), 21.0, theme::CREAM))]
                    ),
                ],
            ),
        ],
    ));
}

fn update(
    active: Res<ActiveGame>,
    scenery: Res<Scenery>,
    preview: Res<Preview>,
    layout: Res<BoardLayout>,
    options: Res<ViewOptions>,
    mut fields: Query<(&Field, &mut Phrase)>,
    mut parts: Query<(&Part, &mut Node), Without<Fill>>,
    mut fills: Query<(&Fill, &mut Node, &mut BackgroundColor)>,
) {
    let simulation = active.simulation();
    let now = simulation.ending().map_or(simulation.now(), |ending| ending.at);
    let readout = match (simulation.arcade(), simulation.turns_and_board()) {
        (Some(game), _) => Readout::of_arcade(&game, now),
        (_, Some((turns, board))) => Readout::of_turns(&active, turns, board, &preview),
        _ => default(),
    };
    let number = Entry::of(&active.header).map(Entry::number).unwrap_or_default();
    for (field, mut phrase) in &mut fields {
        phrase.set_if_neq(match field {
            Field::Number => Phrase::verbatim(&number),
            Field::Title => Phrase::Verbatim(shortened(&active.header.title, LONGEST_TITLE)),
            Field::Author => readout.author.clone().unwrap_or_default(),
            Field::Progress => readout.progress.clone(),
            Field::ScoreName => readout.score_name.clone(),
            Field::Multiplier => readout.multiplier.clone().unwrap_or_default().0,
            Field::Score => readout.score.clone(),
            Field::Hint => readout.hint.clone().unwrap_or_default(),
            Field::Forecast => readout.forecast.clone(),
            Field::Magazine => readout.magazine.clone(),
        });
    }
    let has_hint = readout.hint.is_some()
        && active.audience == Audience::Player
        && simulation.ending().is_none();
    for (part, mut node) in &mut parts {
        let is_shown = match part {
            Part::All => active.audience != Audience::Backdrop && scenery.is_ready(),
            Part::Number => !number.is_empty(),
            Part::Author => readout.author.is_some(),
            Part::Bar => readout.bar.is_some(),
            Part::ScoreName => readout.multiplier.is_none(),
            Part::Multiplier => readout.multiplier.is_some(),
            Part::Hint | Part::Progress if options.has_notice => false,
            Part::Hint => has_hint,
            // In the arcade a hint takes this plate's place, for anywhere else it would hide the track.
            Part::Progress => !(has_hint && active.is_arcade()),
            Part::Caption => preview.is_wanted,
            Part::Forecast | Part::Turns => !active.is_arcade(),
        };
        theme::reveal(&mut node, is_shown);
        let hint_top = px(if active.is_arcade() { 14 } else { 96 });
        match part {
            Part::Hint => theme::resize(&mut node, |node| &mut node.top, hint_top),
            Part::Caption => theme::resize(&mut node, |node| &mut node.left, px(layout.left())),
            _ => {}
        }
    }
    for (fill, mut node, mut background) in &mut fills {
        let (share, colour) = match fill {
            Fill::Progress => readout.bar.unwrap_or_default(),
            Fill::Multiplier => (readout.multiplier.as_ref().map_or(0.0, |it| it.1), theme::GOLD),
        };
        let width = percent((share * 100.0).clamp(0.0, 100.0).round());
        theme::resize(&mut node, |node| &mut node.width, width);
        background.set_if_neq(BackgroundColor(colour));
    }
}
