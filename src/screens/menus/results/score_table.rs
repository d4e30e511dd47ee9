//! The middle of the results screen: the score's rows count up one after another, and then the
//! stars or the medals land.

use bevy::prelude::*;
use zuma_core::level::{Medal, MedalScores};

use super::report::{ResultsReport, RowValue};
use crate::{
    app::ViewOptions,
    audio::SoundEffect,
    locale::{Phrase, phrase},
    screens::play::SessionResult,
    ui::widgets::{
        IdleAnimation, NodeAnimation, creature, drawing, fill_parent, heading, icon, medal,
        medal_or_shade,
    },
    view::{
        art::{icons::Icon, outline_style::OutlineStyle, rig::Rig},
        ui_style::{self, column, label, row},
    },
};

/// Seconds until the first row appears, by which time the panel has slid in.
const FIRST_ROW_DELAY: f32 = 0.25;
const SECONDS_PER_ROW: f32 = 0.2;
const SECONDS_PER_STAR: f32 = 0.35;
const STAR_SIZE: f32 = 80.0;
const SECONDS_PER_MEDAL: f32 = 0.55;
const MEDAL_SIZE: f32 = 124.0;

/// Animates the number in a label from 0 up to `to`.
#[derive(Component)]
pub(super) struct CountUp {
    to: u32,
    /// Formats the current number.
    words: fn(u32) -> Phrase,
    /// Seconds since the counting began. Negative until then.
    age: f32,
    seconds: f32,
}

fn row_delay(index: usize) -> f32 {
    FIRST_ROW_DELAY + SECONDS_PER_ROW * index as f32
}

/// Spawns the rows on the right. On the left goes the total, under the medals or the stars of a win,
/// or after a loss under the creature in the pit that swallowed the balls.
pub(super) fn spawn_score_table(
    panel: &mut ChildSpawnerCommands,
    report: &ResultsReport,
    result: SessionResult,
) {
    let counting_ends = row_delay(report.rows.len());
    panel.spawn(row(48.0)).with_children(|halves| {
        if result.stars.is_some() || report.total.is_some() {
            halves.spawn(Node { min_width: px(300), ..column(0.0) }).with_children(
                |reward_column| {
                    if let Some(stars) = result.stars {
                        spawn_stars(reward_column, stars, counting_ends);
                    }
                    if let Some((scores, total)) = report.medals.zip(report.total) {
                        spawn_medals(reward_column, scores, total, counting_ends);
                    }
                    if let Some(theme) = report.pit_theme {
                        let pit = creature(Rig::Pit(theme), 1.0);
                        reward_column.spawn((pit, IdleAnimation::Bob { phase: 0.0 }));
                    }
                    if let Some(total) = report.total {
                        spawn_total(reward_column, total, result.is_record, counting_ends);
                    }
                },
            );
        }
        let table = Node { min_width: px(480), align_items: AlignItems::Stretch, ..column(4.0) };
        halves.spawn(table).with_children(|table| {
            for (index, (name, value)) in report.rows.iter().cloned().enumerate() {
                spawn_row(table, name, value, row_delay(index));
            }
        });
    });
}

fn spawn_row(table: &mut ChildSpawnerCommands, name: Phrase, value: RowValue, delay: f32) {
    let line = Node {
        justify_content: JustifyContent::SpaceBetween,
        padding: UiRect::axes(px(16), px(4)),
        border_radius: BorderRadius::all(px(8)),
        ..row(20.0)
    };
    let arrival = NodeAnimation::slide_from(40.0, 0.0).after(delay).with_sound(SoundEffect::Hover);
    table.spawn((line, BackgroundColor(Color::BLACK.with_alpha(0.45)), arrival)).with_children(
        |line| {
            line.spawn(label(name, 24.0, ui_style::MUTED));
            match value {
                RowValue::Words(words) => line.spawn(label(words, 24.0, ui_style::CREAM)),
                RowValue::Points(to) => {
                    let words = |points: u32| phrase!("points", points = points);
                    let count = CountUp { to, words, age: -delay, seconds: 2.0 * SECONDS_PER_ROW };
                    line.spawn((label(words(0), 24.0, ui_style::CREAM), count))
                }
            };
        },
    );
}

fn spawn_stars(reward_column: &mut ChildSpawnerCommands, earned: u8, first_delay: f32) {
    reward_column.spawn(Node { margin: UiRect::vertical(px(10)), ..row(0.0) }).with_children(
        |star_row| {
            for index in 0..3 {
                let delay = first_delay + SECONDS_PER_STAR * f32::from(index);
                // The middle star stands higher.
                let top = px(if index == 1 { -10 } else { 6 });
                star_row
                    .spawn(Node { width: px(100), height: px(116), top, ..row(0.0) })
                    .with_children(|slot| {
                        slot.spawn(icon(Icon::Star, OutlineStyle::DIMMED, STAR_SIZE));
                        if index < earned {
                            let rays = (drawing("art/menus/rays.svg", 0.36), IdleAnimation::Spin);
                            slot.spawn((
                                fill_parent(),
                                NodeAnimation::pop_in().after(delay + 0.15),
                                children![rays],
                            ));
                            let landing = NodeAnimation::drop_in()
                                .after(delay)
                                .with_sound(SoundEffect::Star { index });
                            slot.spawn((
                                fill_parent(),
                                landing,
                                children![icon(Icon::Star, OutlineStyle::GOLD, STAR_SIZE)],
                            ));
                        }
                    });
            }
        },
    );
}

/// The three medals over their scores. The earned ones land in turn, the best before rays of light.
fn spawn_medals(
    reward_column: &mut ChildSpawnerCommands,
    scores: MedalScores,
    total: u32,
    first_delay: f32,
) {
    let best = scores.earned_by(total);
    let line = Node { margin: UiRect::bottom(px(12)), ..row(0.0) };
    reward_column.spawn(line).with_children(|line| {
        for (index, which) in Medal::ALL.into_iter().enumerate() {
            let delay = first_delay + SECONDS_PER_MEDAL * index as f32;
            let is_earned = best >= Some(which);
            line.spawn(column(0.0)).with_children(|place| {
                let mut slot = place.spawn(row(0.0));
                if best == Some(which) {
                    let rays = (drawing("art/menus/rays.svg", 0.44), IdleAnimation::Spin);
                    let opening = NodeAnimation::pop_in().after(delay + 0.15);
                    slot.with_child((fill_parent(), opening, children![rays]));
                }
                slot.with_child(medal_or_shade(which, false, MEDAL_SIZE));
                if is_earned {
                    let landing =
                        NodeAnimation::drop_in().after(delay).with_sound(SoundEffect::Medal(which));
                    let picture = (Name::new(format!("medal-{which}")), medal(which, MEDAL_SIZE));
                    slot.with_child((fill_parent(), landing, children![picture]));
                }
                let ink = if is_earned { ui_style::CREAM } else { ui_style::MUTED };
                place.spawn(label(Phrase::number(scores.needed_for(which)), 21.0, ink));
            });
        }
    });
}

fn spawn_total(
    reward_column: &mut ChildSpawnerCommands,
    to: u32,
    is_record: bool,
    counting_ends: f32,
) {
    let seconds = counting_ends - FIRST_ROW_DELAY;
    let count = CountUp { to, words: Phrase::number, age: -FIRST_ROW_DELAY, seconds };
    reward_column.spawn(label(phrase!("result-score"), 20.0, ui_style::MUTED));
    reward_column.spawn((label(Phrase::number(0), 64.0, ui_style::GOLD), count));
    if is_record {
        reward_column.spawn((
            heading(phrase!("result-new-best"), OutlineStyle::MINT, 32.0),
            NodeAnimation::pop_in().after(counting_ends),
        ));
    }
}

pub(super) fn update_count_ups(
    mut labels: Query<(&mut CountUp, &mut Phrase)>,
    (time, options): (Res<Time>, Res<ViewOptions>),
) {
    for (mut count, mut words) in &mut labels {
        count.age += time.delta_secs();
        let share =
            if options.reduced_motion { 1.0 } else { (count.age / count.seconds).clamp(0.0, 1.0) };
        words.set_if_neq((count.words)((f64::from(count.to) * f64::from(share)) as u32));
    }
}
