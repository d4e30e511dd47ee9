//! A result's figures: the rows count up one after another, and then the stars land.

use bevy::prelude::*;

use super::report::{Figure, Report};
use crate::{
    app::ViewOptions,
    audio::Effect,
    locale::{Phrase, phrase},
    screens::play::Tally,
    ui::widgets::{IdleAnimation, Motion, artwork, drawing, heading, icon, overlay},
    view::{
        art::{icons::Icon, ink::Ink, rig::Rig, svg::svg},
        theme::{self, column, label, row},
    },
};

/// The panel has arrived by then.
const FIRST_ROW_AT: f32 = 0.25;
const SECONDS_PER_ROW: f32 = 0.2;
const SECONDS_PER_STAR: f32 = 0.35;
const STAR: f32 = 80.0;

/// On a label whose number rises to `to`.
#[derive(Component)]
pub(super) struct CountUp {
    to: u32,
    words: fn(u32) -> Phrase,
    /// Negative while it waits.
    age: f32,
    seconds: f32,
}

fn row_at(index: usize) -> f32 {
    FIRST_ROW_AT + SECONDS_PER_ROW * index as f32
}

pub(super) fn spawn(panel: &mut ChildSpawnerCommands, report: &Report, tally: Tally) {
    let counted_at = row_at(report.lines.len());
    panel.spawn(row(48.0)).with_children(|halves| {
        if tally.stars.is_some() || report.total.is_some() {
            halves.spawn(Node { min_width: px(300), ..column(0.0) }).with_children(|prize| {
                if let Some(stars) = tally.stars {
                    spawn_stars(prize, stars, counted_at);
                }
                if let Some(theme) = report.lost_in {
                    let creature = artwork(move |scale| Rig::Pit(theme).picture(scale));
                    prize.spawn((creature, IdleAnimation::Bob { phase: 0.0 }));
                }
                if let Some(total) = report.total {
                    spawn_total(prize, total, tally.is_record, counted_at);
                }
            });
        }
        let table = Node { min_width: px(480), align_items: AlignItems::Stretch, ..column(4.0) };
        halves.spawn(table).with_children(|table| {
            for (index, (name, figure)) in report.lines.iter().cloned().enumerate() {
                spawn_row(table, name, figure, row_at(index));
            }
        });
    });
}

fn spawn_row(table: &mut ChildSpawnerCommands, name: Phrase, figure: Figure, at: f32) {
    let line = Node {
        justify_content: JustifyContent::SpaceBetween,
        padding: UiRect::axes(px(16), px(4)),
        border_radius: BorderRadius::all(px(8)),
        ..row(20.0)
    };
    let arrival = Motion::slide_from(40.0, 0.0).after(at).with_sound(Effect::Hover);
    table.spawn((line, BackgroundColor(Color::BLACK.with_alpha(0.45)), arrival)).with_children(
        |line| {
            line.spawn(label(name, 24.0, theme::MUTED));
            match figure {
                Figure::Words(words) => line.spawn(label(words, 24.0, theme::CREAM)),
                Figure::Points(to) => {
                    let words = |points: u32| phrase!("points", points = points);
                    let count = CountUp { to, words, age: -at, seconds: 2.0 * SECONDS_PER_ROW };
                    line.spawn((label(words(0), 24.0, theme::CREAM), count))
                }
            };
        },
    );
}

fn spawn_stars(prize: &mut ChildSpawnerCommands, earned: u8, from: f32) {
    prize.spawn(Node { margin: UiRect::vertical(px(10)), ..row(0.0) }).with_children(|sky| {
        for index in 0..3 {
            let at = from + SECONDS_PER_STAR * f32::from(index);
            // The middle one stands higher.
            let top = px(if index == 1 { -10 } else { 6 });
            sky.spawn(Node { width: px(100), height: px(116), top, ..row(0.0) }).with_children(
                |slot| {
                    slot.spawn(icon(Icon::Star, Ink::DULL, STAR));
                    if index < earned {
                        let rays = (drawing(svg!("menus/rays"), 0.36), IdleAnimation::Spin);
                        slot.spawn((overlay(), Motion::pop().after(at + 0.15), children![rays]));
                        let landing = Motion::land().after(at).with_sound(Effect::Star { index });
                        slot.spawn((
                            overlay(),
                            landing,
                            children![icon(Icon::Star, Ink::GOLD, STAR)],
                        ));
                    }
                },
            );
        }
    });
}

fn spawn_total(prize: &mut ChildSpawnerCommands, to: u32, is_record: bool, counted_at: f32) {
    let seconds = counted_at - FIRST_ROW_AT;
    let count = CountUp { to, words: Phrase::number, age: -FIRST_ROW_AT, seconds };
    prize.spawn(label(phrase!("result-score"), 20.0, theme::MUTED));
    prize.spawn((label(Phrase::number(0), 64.0, theme::GOLD), count));
    if is_record {
        prize.spawn((
            heading(phrase!("result-new-best"), Ink::MINT, 32.0),
            Motion::pop().after(counted_at),
        ));
    }
}

pub(super) fn count_up(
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
