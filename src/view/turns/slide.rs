//! Draws a turn-based game's last shot as a slide for a presentation, in three labelled rows: the
//! board before the shot, what the shot does, and the board after it.

use bevy::prelude::*;
use zuma_core::rules::{Board, Event};

use super::{
    board::BoardSprites, forecast::ShotForecast, shot_preview::ShotPreview,
    turn_timeline::last_turn,
};
use crate::{
    app::{BoardLayout, Games, ShownGame, canvas::SCREEN_CENTRE},
    locale::{Phrase, phrase},
    view::{
        art::outline_style::OutlineStyle,
        ball::BallSprite,
        game_ui::{self, UiLayer},
        painter::{Layer, Painter},
        ui_pictures::heading,
        ui_style::{self, full_width_row, label},
    },
};

/// The heights of the rows for before, during and after the shot.
const ROW_Y: [f32; 3] = [300.0, 535.0, 780.0];
/// The plain background is this much larger than the canvas, so that no ground shows at an edge.
const BACKGROUND_OVERLAP: f32 = 2.0;
const PIT_OPENNESS: f32 = 0.5;
/// How many cells below the middle row a shot that clears balls is drawn.
const ARRIVING_SHOT_DISTANCE: f32 = 0.95;

const TITLE_TOP: f32 = 22.0;
const TITLE_FONT_SIZE: f32 = 44.0;
/// In letters of ordinary width.
const MAX_TITLE_LENGTH: usize = 28;
const SENTENCE_TOP: f32 = 96.0;
const SENTENCE_FONT_SIZE: f32 = 30.0;
const ROW_LABEL_FONT_SIZE: f32 = 24.0;
const ROW_LABEL_HEIGHT: f32 = 34.0;
/// How many cells above its row a label ends, which is above the cell numbers.
const ROW_LABEL_DISTANCE: f32 = 1.3;
/// A row's label starts at the first cell, or here if that cell is scrolled out of view.
const ROW_LABEL_MIN_LEFT: f32 = 40.0;

/// Marks a game whose slide has got its labels. A slide never changes.
#[derive(Component)]
pub(super) struct HasSlideLabels;

/// The board before the game's last shot, and what that shot did to it.
fn last_shot(game: &ShownGame) -> Option<(&Board, ShotForecast)> {
    let turn = last_turn(game)?;
    let before = turn.board_before.as_ref()?;
    Some((before, ShotForecast::new(before, turn.shot, game.simulation().readings())))
}

/// Covers the background, and draws the three boards with their balls. The middle one shows the
/// shot as the preview does during play.
pub(super) fn draw(mut games: Games<(&BoardLayout, &mut Painter)>) {
    for (frame, (layout, mut painter)) in games.iter_mut() {
        let Some((before, forecast)) = last_shot(&frame) else { continue };
        let shot = forecast.shot;
        let background = Rect::from_center_size(SCREEN_CENTRE, frame.reach + BACKGROUND_OVERLAP);
        painter.rect(Layer::GroundObjects, background, ui_style::PANEL_FILL);

        let [before_y, during_y, after_y] =
            ROW_Y.map(|y| frame.canvas.snap_to_pixel(Vec2::Y * y).y);
        for y in [before_y, during_y, after_y] {
            BoardSprites { y, highlighted: shot.cell, pit_openness: PIT_OPENNESS, pit_pulse: 0.0 }
                .draw(&mut painter, &frame, layout);
        }
        for (board, y) in [(before, before_y), (&forecast.after_impact, after_y)] {
            for (cell, colour) in layout.visible_balls(board) {
                painter.ball(BallSprite::new(
                    colour,
                    vec2(layout.x_of(cell.0 as f32), y),
                    Layer::Balls,
                ));
            }
        }
        // A shot that clears balls never joins the row, so it is shown as it arrives.
        if matches!(forecast.impact_events.first(), Some(Event::Cleared { .. })) {
            let y = during_y + layout.cell_width * ARRIVING_SHOT_DISTANCE;
            painter.ball(BallSprite::new(
                shot.colour,
                vec2(layout.x_of(shot.cell.0 as f32), y),
                Layer::Text,
            ));
        }
        let preview = ShotPreview {
            layout,
            forecast: &forecast,
            y: during_y,
            ball_scale: 1.0,
            ball_alpha: 1.0,
            insertion: 1.0,
            seconds: 0.0,
        };
        preview.draw_row(&mut painter);
    }
}

/// Spawns a slide's text once: its title, a sentence about the shot, and the rows' names.
pub(super) fn spawn_labels(
    mut commands: Commands,
    games: Query<(Entity, &ShownGame, &BoardLayout), Without<HasSlideLabels>>,
) {
    for (entity, game, layout) in &games {
        let Some(turns) = game.simulation().turns() else { continue };
        let Some((_, forecast)) = last_shot(game) else { continue };
        let title = phrase!(
            "slide-title",
            title = Phrase::title(&game.header.title, MAX_TITLE_LENGTH),
            shot = turns.fired,
            shots = turns.magazine.len()
        );
        let sentence = label(forecast.sentence(), SENTENCE_FONT_SIZE, ui_style::CREAM);
        let [before_y, during_y, after_y] = ROW_Y;
        let labels = children![
            (
                full_width_row(TITLE_TOP),
                children![heading(title, OutlineStyle::GOLD, TITLE_FONT_SIZE)]
            ),
            (full_width_row(SENTENCE_TOP), children![sentence]),
            row_label(phrase!("slide-before"), before_y, layout),
            row_label(phrase!("slide-during"), during_y, layout),
            row_label(phrase!("slide-after"), after_y, layout),
        ];
        game_ui::spawn(&mut commands, entity, UiLayer::Panels, (ui_style::screen_node(), labels));
        commands.entity(entity).insert(HasSlideLabels);
    }
}

fn row_label(name: Phrase, row_y: f32, layout: &BoardLayout) -> impl Bundle + use<> {
    let first_cell_left = layout.x_of(0.5);
    let node = Node {
        position_type: PositionType::Absolute,
        left: px(first_cell_left.max(ROW_LABEL_MIN_LEFT)),
        top: px(row_y - layout.cell_width * ROW_LABEL_DISTANCE - ROW_LABEL_HEIGHT),
        ..default()
    };
    (node, label(name, ROW_LABEL_FONT_SIZE, ui_style::MINT))
}
