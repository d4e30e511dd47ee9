//! Shows a race's rival in a sidebar of the game: their field, small and in step with the player's,
//! and the lead in points.
//!
//! The rival's game is a recording, so nothing passes between the two simulations.

use std::{cmp::Ordering, sync::Arc};

use bevy::prelude::*;
use zuma_core::{game::Steps, rules::Outcome};

use super::{PlaySystems, Session, session::start_session};
use crate::{
    app::{
        Active, ActiveGame, AppSystems, Audience, HudOptions, ShownGame, Viewport,
        canvas::{Canvas, SCREEN_SIZE},
    },
    locale::{Phrase, phrase},
    ui::{navigation::Activity, rival::Rival, widgets::box_at},
    view::{
        RACE_COLOURS, ShownScore, carved_plate, lead_bar,
        ui_style::{self, column, label, row},
    },
};

const FIELD_SIZE: Vec2 = vec2(336.0, 189.0);
/// The rival's field on the screen, below the score and the medal that may hang from it.
const FIELD_CENTRE: Vec2 = vec2(SCREEN_SIZE.x - 14.0 - FIELD_SIZE.x / 2.0, 330.0);
const FRAME_WIDTH: f32 = 4.0;
const PLATE_SIZE: Vec2 = vec2(FIELD_SIZE.x + 2.0 * FRAME_WIDTH, 56.0);
const SCOREBOARD_SIZE: Vec2 = vec2(PLATE_SIZE.x, 176.0);
const SCOREBOARD_PADDING: f32 = 20.0;
/// Over the games, and behind every menu, as a HUD is.
const Z_INDEX: GlobalZIndex = GlobalZIndex(-1);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Activity::Play), spawn_rival.after(start_session)).add_systems(
        Update,
        (
            (place_rival, step_rival).in_set(PlaySystems::Conclude),
            update_scoreboard.in_set(AppSystems::Present),
        ),
    );
}

/// Marks the rival's [`ShownGame`].
#[derive(Component)]
struct RivalGame(Arc<Rival>);

#[derive(Component, Clone, Copy)]
enum ScoreboardLabel {
    Lead,
    OwnScore,
    RivalScore,
    /// The score that the rival's game ends with.
    RivalEnding,
}

fn spawn_rival(mut commands: Commands, session: Option<Res<Session>>, own: Active<Entity>) {
    let Some(rival) = session.and_then(|session| session.options.rival.clone()) else { return };
    let header = rival.playback.replay.header.clone();
    let Some(theme) = header.setup.level().map(|level| level.theme) else { return };
    let name = label(rival.name.clone(), 24.0, ui_style::CREAM);
    // At this size an aim guide and floating text would only blur the chain.
    let game = ShownGame::new(header, Audience::Backdrop);
    let hud = HudOptions { is_shown: false, ..default() };
    let game = commands.spawn((game, hud, RivalGame(rival), DespawnOnExit(Activity::Play))).id();

    let framed_size = FIELD_SIZE + 2.0 * FRAME_WIDTH;
    let beside_field = |size: Vec2, side: f32| {
        box_at(FIELD_CENTRE + Vec2::Y * side * (framed_size.y + size.y) / 2.0, size)
    };
    // The frame overlaps the field a little, so that no rounding leaves a gap between them.
    let frame =
        Node { border: UiRect::all(px(FRAME_WIDTH + 1.0)), ..box_at(FIELD_CENTRE, framed_size) };
    commands.spawn((
        (ui_style::screen_node(), Z_INDEX, DespawnOnExit(Activity::Play)),
        children![
            (Name::new("rival-field"), frame, BorderColor::all(ui_style::PANEL_BORDER)),
            scoreboard([*own, game], beside_field(SCOREBOARD_SIZE, 1.0)),
            (beside_field(PLATE_SIZE, -1.0), children![carved_plate(theme, PLATE_SIZE, name)]),
        ],
    ));
}

fn scoreboard(games: [Entity; 2], place: Node) -> impl Bundle {
    use ScoreboardLabel::*;
    let width = SCOREBOARD_SIZE.x - 2.0 * SCOREBOARD_PADDING;
    let [own_colour, rival_colour] = RACE_COLOURS;
    let text = |content, font_size, colour| (content, label(default(), font_size, colour));
    let side = |caption, score, align_items, colour| {
        (
            Node { align_items, ..column(0.0) },
            children![label(caption, 18.0, ui_style::MUTED), text(score, 25.0, colour)],
        )
    };
    let node = Node {
        flex_direction: FlexDirection::Column,
        row_gap: px(6),
        border: UiRect { top: px(0), ..UiRect::all(px(FRAME_WIDTH)) },
        border_radius: BorderRadius::bottom(px(16)),
        ..place
    };
    let scores =
        Node { width: px(width), justify_content: JustifyContent::SpaceBetween, ..row(0.0) };
    (
        (node, BackgroundColor(ui_style::PANEL_FILL), BorderColor::all(ui_style::PANEL_BORDER)),
        children![
            (Name::default(), text(Lead, 34.0, ui_style::CREAM)),
            lead_bar(games, vec2(width, 12.0)),
            (
                scores,
                children![
                    side(phrase!("race-you"), OwnScore, AlignItems::Start, own_colour),
                    side(phrase!("race-rival"), RivalScore, AlignItems::End, rival_colour),
                ],
            ),
            text(RivalEnding, 20.0, ui_style::CREAM),
        ],
    )
}

fn place_rival(canvas: Res<Canvas>, mut viewport: Single<&mut Viewport, With<RivalGame>>) {
    let area = canvas.area_of(Rect::from_center_size(FIELD_CENTRE, FIELD_SIZE));
    viewport.set_if_neq(Viewport { area, order: 1, ..default() });
}

fn step_rival(
    own: Active<&ShownGame>,
    rival: Single<(&RivalGame, &mut ShownGame), Without<ActiveGame>>,
) {
    let (RivalGame(rival), mut game) = rival.into_inner();
    game.follow(&own, &rival.playback);
}

/// The lead's words also name its node, for the window tests.
fn update_scoreboard(
    own: Active<&ShownScore>,
    rival: Single<(&RivalGame, &ShownGame, &ShownScore)>,
    mut labels: Query<(&ScoreboardLabel, &mut Phrase, &mut TextColor, Option<&mut Name>)>,
) {
    let (&ShownScore(own), (RivalGame(rival), game, &ShownScore(theirs))) = (*own, *rival);
    let (points, [own_colour, rival_colour]) = (own.abs_diff(theirs), RACE_COLOURS);
    for (label, mut phrase, mut colour, name) in &mut labels {
        let words = match label {
            ScoreboardLabel::Lead => {
                let (words, ink) = match own.cmp(&theirs) {
                    Ordering::Greater => (phrase!("race-ahead", points = points), own_colour),
                    Ordering::Less => (phrase!("race-behind", points = points), rival_colour),
                    Ordering::Equal => (phrase!("race-level"), ui_style::CREAM),
                };
                colour.set_if_neq(TextColor(ink));
                words
            }
            ScoreboardLabel::OwnScore => Phrase::number(own),
            ScoreboardLabel::RivalScore => Phrase::number(theirs),
            ScoreboardLabel::RivalEnding => rival_ending(rival, game.simulation().now()),
        };
        if let Some(mut name) = name {
            name.set_if_neq(words.name());
        }
        phrase.set_if_neq(words);
    }
}

/// The score to beat, until the rival's game is over, and then how it ended.
fn rival_ending(rival: &Rival, now: Steps) -> Phrase {
    let replay = &rival.playback.replay;
    let time = replay.length().format_clock();
    match replay.outcome() {
        _ if now < replay.length() => phrase!("race-to-beat", score = replay.score()),
        Some(Outcome::Won) => phrase!("race-rival-finished", time = time),
        Some(Outcome::Lost) => phrase!("race-rival-fell", time = time),
        None => phrase!("race-rival-stopped", time = time),
    }
}
