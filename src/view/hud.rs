//! The plates along the top, and the lines that teach or forecast.

use bevy::prelude::*;

use super::{
    Audience, Frame, Scenery, Stage,
    theme::{self, band, label, pill, plate, row},
    turns::{Layout, Preview},
};
use crate::{
    campaign::{self, Entry},
    formats::{
        orders::Steps,
        text::{printable, thousands},
    },
    rules::Outcome,
    sim::{arcade::Arcade, turns::Turns},
};

const LONGEST_TITLE: usize = 28;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn).add_systems(Update, update.in_set(Frame::Present));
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
                band(836.0),
                children![(plate(pill()), children![(Field::Hint, label("", 23.0, theme::CREAM))])]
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

/// What the HUD says in one frame.
#[derive(Default)]
struct Readout {
    progress: String,
    bar: Option<(f32, Color)>,
    score: (&'static str, String),
    hint: String,
    forecast: String,
    magazine: String,
}

impl Readout {
    fn of_arcade(game: &Arcade, now: Steps) -> Self {
        let level = &game.arena.level;
        let (left, total) =
            (game.balls_left() as u32, level.tracks.iter().map(|track| track.balls).sum::<u32>());
        let seconds = now.0 / Steps::PER_SECOND;
        let colour = if game.danger() > 0 { theme::ALARM } else { theme::MINT };
        let (progress, bar) = match [
            ("Reverse", game.powers.reverse, game.arena.tuning.reverse_lasts),
            ("Slow", game.powers.slow, game.arena.tuning.slow_lasts),
        ]
        .into_iter()
        .find(|(_, left, _)| *left > Steps::ZERO)
        {
            Some((name, left, lasts)) => {
                (name.to_owned(), Some((left.0 as f32 / f32::from(lasts), theme::GOLD)))
            }
            None if level.endless => (format!("{}:{:02}", seconds / 60, seconds % 60), None),
            None => (format!("{left} left"), Some((1.0 - left as f32 / total as f32, colour))),
        };
        // A lone hint stays a while. Of several, the first waits for a clear and the second for a swap.
        let since_swap = game.shooter.swapped_at.map(|at| now - at);
        let hint = match level.hints.len() {
            1 => (seconds < 10).then_some(0),
            _ if game.score.clearing_shots == 0 => Some(0),
            _ if since_swap.is_none() && game.score.clearing_shots < 5 => Some(1),
            _ => (game.score.clearing_shots < 8).then_some(2),
        };
        let hint = hint.and_then(|index| level.hints.get(index)).cloned().unwrap_or_default();
        Self { progress, bar, score: ("SCORE", thousands(game.score.total())), hint, ..default() }
    }

    fn of_turns(stage: &Stage, turns: &Turns, preview: &Preview) -> Self {
        let puzzle = match Entry::of(&stage.header) {
            Some(Entry::Puzzle(index)) => Some(campaign::puzzle(index)),
            _ => None,
        };
        let balls = stage.simulation.boards().map(|board| board.ball_count()).sum::<u32>();
        let is_still = turns.is_still(stage.simulation.now());
        let forecast = match (&preview.0, stage.simulation.ending().map(|ending| ending.outcome)) {
            (Some(forecast), _) => forecast.sentence(),
            _ if !is_still => String::new(),
            (_, Some(Outcome::Won)) => format!("Won with shot {}", turns.fired),
            (_, Some(Outcome::Lost)) => format!("Lost in time unit {}", turns.fired),
            (_, None) => "No shot is left".to_owned(),
        };
        let score = match puzzle {
            Some(puzzle) => format!("{} / par {}", turns.fired, puzzle.par),
            None => thousands(turns.fired),
        };
        Self {
            progress: crate::formats::text::counted(balls, "ball"),
            score: ("SHOTS", score),
            hint: puzzle.and_then(|puzzle| puzzle.lesson.clone()).unwrap_or_default(),
            magazine: format!("{} left", thousands(turns.remaining().len() as u64)),
            forecast,
            bar: None,
        }
    }
}

fn update(
    stage: Res<Stage>,
    scenery: Res<Scenery>,
    preview: Res<Preview>,
    layout: Res<Layout>,
    mut fields: Query<(&Field, &mut Text)>,
    mut parts: Query<(&Part, &mut Node), Without<Fill>>,
    fill: Single<(&mut Node, &mut BackgroundColor), With<Fill>>,
) {
    let simulation = &stage.simulation;
    let now = simulation.ending().map_or(simulation.now(), |ending| ending.at);
    let readout = match (simulation.arcade(), simulation.turns()) {
        (Some(game), _) => Readout::of_arcade(&game, now),
        (_, Some(turns)) => Readout::of_turns(&stage, turns, &preview),
        _ => default(),
    };
    let number = Entry::of(&stage.header).map(Entry::number).unwrap_or_default();
    let title: String = printable(&stage.header.title).chars().take(LONGEST_TITLE).collect();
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
    for (part, mut node) in &mut parts {
        let is_shown = match part {
            Part::All => stage.audience != Audience::Backdrop && scenery.is_ready(),
            Part::Number => !number.is_empty(),
            Part::Bar => readout.bar.is_some(),
            Part::Hint => {
                !readout.hint.is_empty()
                    && stage.audience == Audience::Player
                    && simulation.ending().is_none()
            }
            Part::Forecast | Part::Turns | Part::Caption => !stage.is_arcade(),
        };
        theme::reveal(&mut node, is_shown);
        match part {
            Part::Hint => {
                _ = node.map_unchanged(|node| &mut node.top).set_if_neq(px(if stage.is_arcade() {
                    836
                } else {
                    96
                }))
            }
            Part::Caption => {
                _ = node
                    .map_unchanged(|node| &mut node.left)
                    .set_if_neq(px(layout.x(0.5).max(40.0)))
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
