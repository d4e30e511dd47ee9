//! The plates along the top, and the lines that teach or forecast.

mod readout;

use bevy::prelude::*;

use self::readout::Readout;
use super::{
    Audience, Frame, Scenery, Stage,
    theme::{self, band, label, pill, plate, row},
    turns::{Layout, Preview},
};
use crate::{campaign::Entry, formats::text::shortened};

const LONGEST_TITLE: usize = 28;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<TopMiddle>()
        .add_systems(Startup, spawn)
        .add_systems(Update, update.in_set(Frame::Present));
}

/// The place between the corner plates, which the HUD leaves to a message.
#[derive(Resource, Default)]
pub(crate) struct TopMiddle {
    pub is_taken: bool,
}

#[derive(Component, Clone, Copy)]
enum Field {
    Number,
    Title,
    Progress,
    ScoreName,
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
    Progress,
    Bar,
    Hint,
    Forecast,
    Turns,
    Caption,
}

#[derive(Component)]
struct Fill;

fn spawn(mut commands: Commands) {
    let at = |left: Val, right: Val, node: Node| Node {
        position_type: PositionType::Absolute,
        top: px(14),
        left,
        right,
        ..node
    };
    let rounded = BorderRadius::all(px(8));
    let bar = (
        Part::Bar,
        Node { width: px(280), height: px(16), border_radius: rounded, ..default() },
        BackgroundColor(Color::BLACK),
        children![(
            Fill,
            Node { height: percent(100), border_radius: rounded, ..default() },
            BackgroundColor(theme::MINT)
        )],
    );
    let caption = |left: f32, top: f32| Node {
        position_type: PositionType::Absolute,
        left: px(left),
        top: px(top),
        ..default()
    };
    commands.spawn((
        Part::All,
        theme::on_field(),
        children![
            (
                plate(at(px(20), Val::Auto, pill())),
                children![
                    (Part::Number, Field::Number, label("", 25.0, theme::GOLD)),
                    (Field::Title, label("", 25.0, theme::CREAM))
                ],
            ),
            (
                Part::Progress,
                band(14.0),
                children![(
                    plate(pill()),
                    children![bar, (Field::Progress, label("", 22.0, theme::CREAM))]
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
                    (Field::ScoreName, label("", 17.0, theme::GOLD)),
                    (Field::Score, label("", 27.0, theme::CREAM))
                ],
            ),
            (
                Part::Hint,
                band(14.0),
                children![(plate(pill()), children![(Field::Hint, label("", 21.0, theme::CREAM))])]
            ),
            (
                Part::Forecast,
                Node { height: px(52), ..band(176.0) },
                children![(Field::Forecast, label("", 28.0, theme::CREAM))]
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
                        caption(40.0, Layout::PREVIEW - 68.0),
                        label("AFTER THE ROLL", 17.0, theme::MUTED)
                    ),
                    (
                        plate(Node {
                            height: px(52),
                            width: px(120),
                            align_items: AlignItems::Center,
                            justify_content: JustifyContent::Center,
                            ..caption(20.0, 820.0)
                        }),
                        children![(Field::Magazine, label("", 21.0, theme::CREAM))]
                    ),
                ],
            ),
        ],
    ));
}

fn update(
    stage: Res<Stage>,
    scenery: Res<Scenery>,
    preview: Res<Preview>,
    layout: Res<Layout>,
    middle: Res<TopMiddle>,
    mut fields: Query<(&Field, &mut Text)>,
    mut parts: Query<(&Part, &mut Node), Without<Fill>>,
    fill: Single<(&mut Node, &mut BackgroundColor), With<Fill>>,
) {
    let simulation = stage.simulation();
    let now = simulation.ending().map_or(simulation.now(), |ending| ending.at);
    let readout = match (simulation.arcade(), simulation.turns()) {
        (Some(game), _) => Readout::of_arcade(&game, now),
        (_, Some(turns)) => Readout::of_turns(&stage, turns, &preview),
        _ => default(),
    };
    let number = Entry::of(&stage.header).map(Entry::number).unwrap_or_default();
    let title = shortened(&stage.header.title, LONGEST_TITLE);
    for (field, mut text) in &mut fields {
        let words = match field {
            Field::Number => &number,
            Field::Title => &title,
            Field::Progress => &readout.progress,
            Field::ScoreName => readout.score.0,
            Field::Score => &readout.score.1,
            Field::Hint => &readout.hint,
            Field::Forecast => &readout.forecast,
            Field::Magazine => &readout.magazine,
        };
        theme::rewrite(&mut text, words);
    }
    let has_hint = !readout.hint.is_empty()
        && stage.audience == Audience::Player
        && simulation.ending().is_none();
    for (part, mut node) in &mut parts {
        let is_shown = match part {
            Part::All => stage.audience != Audience::Backdrop && scenery.is_ready(),
            Part::Number => !number.is_empty(),
            Part::Bar => readout.bar.is_some(),
            Part::Hint | Part::Progress if middle.is_taken => false,
            Part::Hint => has_hint,
            // In the arcade a hint takes this plate's place, for anywhere else it would hide the track.
            Part::Progress => !(has_hint && stage.is_arcade()),
            Part::Caption => preview.is_wanted,
            Part::Forecast | Part::Turns => !stage.is_arcade(),
        };
        theme::reveal(&mut node, is_shown);
        match part {
            Part::Hint => {
                _ = node.map_unchanged(|node| &mut node.top).set_if_neq(px(if stage.is_arcade() {
                    14
                } else {
                    96
                }))
            }
            Part::Caption => {
                _ = node.map_unchanged(|node| &mut node.left).set_if_neq(px(layout.left()))
            }
            _ => {}
        }
    }
    if let Some((share, colour)) = readout.bar {
        let (node, mut background) = fill.into_inner();
        node.map_unchanged(|node| &mut node.width)
            .set_if_neq(percent((share * 100.0).clamp(0.0, 100.0).round()));
        background.set_if_neq(BackgroundColor(colour));
    }
}
