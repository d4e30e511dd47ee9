//! Lays two arcade games out in one frame, beside or above each other, with a scoreboard of their
//! names, their scores and the lead. The closing card says who won.
//!
//! Lengths are the UI's units. An em is a share of the frame's shorter side, so the scoreboard reads
//! alike in every shape of frame.

use std::cmp::Ordering;

use bevy::prelude::*;
use zuma_core::game::{RaceMargin, RaceResult};

use super::{
    caption::caption_height, part::VideoGame, result_card::ResultCardContent, spec::VideoSpec,
};
use crate::{
    app::{AppSystems, Viewport},
    locale::{Locale, Phrase, phrase},
    view::{
        RACE_COLOURS, ShownScore,
        art::{icons::Icon, outline_style::OutlineStyle},
        lead_bar,
        ui_pictures::{heading, icon},
        ui_style::{self, column, label, row},
    },
};

const EM_SHARE: f32 = 0.04;
// In ems.
const SCOREBOARD_HEIGHT: f32 = 3.3;
const SCOREBOARD_RIM: f32 = 0.12;
const LEAD_BAR_SIZE: Vec2 = vec2(6.5, 0.4);

/// What a video of two games shows besides them.
pub(crate) struct SideBySide {
    names: [Phrase; 2],
    final_scores: [u32; 2],
    /// As the first game's player sees it.
    result: RaceResult,
    layout: Layout,
    em: f32,
}

/// The parts of the frame, in shares of it.
#[derive(Clone, Copy, Debug)]
struct Layout {
    fields: [Rect; 2],
    scoreboard: Rect,
    is_stacked: bool,
}

impl Layout {
    /// The heights are shares of the frame's. The caption has the bottom to itself.
    fn new(is_stacked: bool, scoreboard_height: f32, caption_height: f32) -> Self {
        let (bottom, rows) = (1.0 - caption_height, |from, to| Rect::new(0.0, from, 1.0, to));
        let room = bottom - scoreboard_height;
        let (fields, top) = if is_stacked {
            ([rows(0.0, room / 2.0), rows(bottom - room / 2.0, bottom)], room / 2.0)
        } else {
            ([0.0, 0.5].map(|left| Rect::new(left, 0.0, left + 0.5, room)), room)
        };
        Self { fields, scoreboard: rows(top, top + scoreboard_height), is_stacked }
    }
}

#[derive(Component)]
enum ScoreboardLabel {
    Score(Entity),
    Lead([Entity; 2]),
}

impl SideBySide {
    /// Gives each game its part of the frame, above the caption. Only the first game is heard.
    pub fn arrange(
        games: &mut [VideoGame; 2],
        names: [Phrase; 2],
        caption: &[Phrase],
        spec: &VideoSpec,
    ) -> Self {
        /// In a frame that is narrower than this, whole fields are larger above each other.
        const MIN_ASPECT_FOR_ROW: f32 = 1.5;
        /// In a narrower part of the frame, a whole field would leave over a quarter to scenery.
        const MIN_ASPECT_FOR_WHOLE: f32 = 4.0 / 3.0;
        let (canvas, locale) = (spec.canvas(), Locale::new(spec.style.language));
        let size = canvas.size_in_units();
        let em = EM_SHARE * size.min_element();
        let [scoreboard, caption] =
            [SCOREBOARD_HEIGHT * em, caption_height(caption, canvas, &locale)]
                .map(|it| it / size.y);
        let is_whole = spec.style.shows_whole_field;
        let is_stacked = size.x < size.y * if is_whole { MIN_ASPECT_FOR_ROW } else { 1.0 };
        let layout = Layout::new(is_stacked, scoreboard, caption);
        for (game, area) in games.iter_mut().zip(layout.fields) {
            let field = area.size() * size;
            let is_close_up = field.x < MIN_ASPECT_FOR_WHOLE * field.y && !is_whole;
            game.viewport = Viewport { area, is_close_up, ..game.viewport };
        }
        games[1].game.is_muted = true;
        let [first, second] = games.each_ref().map(|game| &*game.playback.replay);
        let (final_scores, result) =
            ([first.score(), second.score()], RaceResult::of(first, second));
        Self { names, final_scores, result, layout, em }
    }

    /// Adds the scoreboard and the closing card to the renderer's app.
    pub fn set_up(self, app: &mut App, games: &[Entity]) {
        let &[first, second] = games else { return };
        let world = app.world_mut();
        world.spawn(self.scoreboard([first, second]));
        if !self.layout.is_stacked {
            let rim = px(SCOREBOARD_RIM * self.em);
            let place = Rect::new(0.5, 0.0, 0.5, self.layout.scoreboard.min.y);
            let divider = Node { width: rim, margin: UiRect::left(-rim / 2.0), ..covering(place) };
            world.spawn((divider, BackgroundColor(ui_style::PANEL_BORDER)));
        }
        app.insert_resource(ClearColor(ui_style::PANEL_FILL))
            .insert_resource(ResultCardContent::new(move |card| self.spawn_result(card)))
            .add_systems(
                Update,
                update_labels.after(AppSystems::Present).before(AppSystems::Finish),
            );
    }

    fn scoreboard(&self, games: [Entity; 2]) -> impl Bundle + use<> {
        let (em, is_stacked) = (self.em, self.layout.is_stacked);
        let player = |index: usize, align_items| {
            // Above each other, an arrow says whose field is which.
            let arrow = (
                ImageNode { flip_y: index == 1, color: RACE_COLOURS[index], ..default() },
                icon(Icon::Triangle, OutlineStyle::BUTTON_ICON, 0.6 * em),
            );
            let name = label(self.names[index].clone(), 0.8 * em, ui_style::CREAM);
            let score = label(default(), 1.3 * em, RACE_COLOURS[index]);
            let name_line = (SpawnIter(is_stacked.then_some(arrow).into_iter()), Spawn(name));
            (
                Node {
                    flex_basis: px(0),
                    flex_grow: 1.0,
                    min_width: px(0),
                    align_items,
                    ..column(0.0)
                },
                children![
                    (row(0.2 * em), Children::spawn(name_line)),
                    (ScoreboardLabel::Score(games[index]), score),
                ],
            )
        };
        let lead = (ScoreboardLabel::Lead(games), label(default(), 1.1 * em, ui_style::CREAM));
        let [left, right] =
            if is_stacked { [AlignItems::Start, AlignItems::End] } else { [AlignItems::Center; 2] };
        let node = Node {
            padding: UiRect::horizontal(px(0.6 * em)),
            border: UiRect::vertical(px(SCOREBOARD_RIM * em)),
            align_items: AlignItems::Center,
            ..covering(self.layout.scoreboard)
        };
        (
            (node, BorderColor::all(ui_style::PANEL_BORDER)),
            children![
                player(0, left),
                (column(0.25 * em), children![lead, lead_bar(games, LEAD_BAR_SIZE * em)]),
                player(1, right),
            ],
        )
    }

    /// The winner's name stands large over the margin and both final scores.
    fn spawn_result(&self, card: &mut ChildSpawnerCommands) {
        let (winner, margin) = match self.result {
            RaceResult::Won(margin) => (Some(0), Some(margin)),
            RaceResult::Lost(margin) => (Some(1), Some(margin)),
            RaceResult::Tied => (None, None),
        };
        let title = if winner.is_some() { phrase!("race-winner") } else { phrase!("race-tied") };
        card.spawn(heading(title, OutlineStyle::GOLD, 68.0));
        if let Some(winner) = winner {
            card.spawn(label(self.names[winner].clone(), 54.0, RACE_COLOURS[winner]));
        }
        if let Some(margin) = margin {
            let words = match margin {
                RaceMargin::Points(points) => phrase!("race-margin", points = points),
                RaceMargin::Goal => phrase!("race-margin-goal"),
            };
            card.spawn(label(words, 28.0, ui_style::MUTED));
        }
        for ((name, score), colour) in self.names.iter().zip(self.final_scores).zip(RACE_COLOURS) {
            let line =
                Node { width: px(500), justify_content: JustifyContent::SpaceBetween, ..row(0.0) };
            let name = label(name.clone(), 30.0, ui_style::CREAM);
            card.spawn((line, children![name, label(Phrase::number(score), 40.0, colour)]));
        }
    }
}

/// A node over `area`, which is in shares of the frame.
fn covering(area: Rect) -> Node {
    Node {
        position_type: PositionType::Absolute,
        left: percent(100.0 * area.min.x),
        top: percent(100.0 * area.min.y),
        width: percent(100.0 * area.width()),
        height: percent(100.0 * area.height()),
        ..default()
    }
}

/// The lead has the colour of whoever leads.
fn update_labels(
    scores: Query<&ShownScore>,
    mut labels: Query<(&ScoreboardLabel, &mut Phrase, &mut TextColor)>,
) {
    let score = |game| scores.get(game).map_or(0, |score| score.0);
    for (label, mut phrase, mut colour) in &mut labels {
        phrase.set_if_neq(match *label {
            ScoreboardLabel::Score(game) => Phrase::number(score(game)),
            ScoreboardLabel::Lead(games) => {
                let [first, second] = games.map(score);
                colour.set_if_neq(TextColor(match first.cmp(&second) {
                    Ordering::Greater => RACE_COLOURS[0],
                    Ordering::Less => RACE_COLOURS[1],
                    Ordering::Equal => ui_style::CREAM,
                }));
                match first.abs_diff(second) {
                    0 => Phrase::verbatim('='),
                    points => phrase!("points", points = points),
                }
            }
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_equal_fields_and_the_scoreboard_fill_the_frame_above_the_caption() {
        for is_stacked in [false, true] {
            let Layout { fields: [first, second], scoreboard, .. } =
                Layout::new(is_stacked, 0.125, 0.25);
            assert_eq!(first.size(), second.size());
            let parts = [first, second, scoreboard];
            assert_eq!(parts.iter().map(|part| part.size().element_product()).sum::<f32>(), 0.75);
            assert_eq!(first.union(second).union(scoreboard), Rect::new(0.0, 0.0, 1.0, 0.75));
            assert!(first.intersect(second).is_empty() && second.intersect(scoreboard).is_empty());
        }
    }
}
