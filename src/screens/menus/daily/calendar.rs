//! The Daily's calendar: one month at a time, with the medal and the best score of each day.

use bevy::prelude::*;
use jiff::{ToSpan, civil::Date};
use zuma_core::game::{DailyHistory, GameMode, Progress};
use zuma_tools::storage::user::Profile;

use crate::{
    app::AppSystems,
    locale::{Phrase, phrase},
    ui::{
        input::{Action, Actions},
        navigation::Menu,
        widgets::{heading, icon, medal, page_button},
    },
    view::{
        art::{icons::Icon, outline_style::OutlineStyle},
        ui_style::{self, column, label, row},
    },
};

const DAYS_PER_WEEK: usize = 7;
const DAY_WIDTH: f32 = 100.0;
const GAP: f32 = 5.0;
/// The weeks share this height, so that the menu keeps its size from month to month.
const WEEKS_HEIGHT: f32 = 452.0;
const MEDAL_SIZE: f32 = 54.0;
const PLAYED_FILL: Color = Color::srgb(0.07, 0.22, 0.22);

pub(super) fn plugin(app: &mut App) {
    let systems = (turn_pages, show_month).chain().in_set(AppSystems::Act);
    app.add_systems(Update, systems.run_if(in_state(Menu::Daily)));
}

/// The node that holds the weeks. A month is named by its first day.
#[derive(Component, Clone, Copy, PartialEq)]
struct Calendar {
    month: Date,
    /// The month of the first Daily that was played.
    first_month: Date,
    today: Date,
}

/// The node that holds the month's name.
#[derive(Component)]
struct MonthName;

/// An arrow, with the number of months by which it turns the calendar.
#[derive(Component)]
struct MonthArrow(i32);

impl Calendar {
    fn new(history: &DailyHistory, today: Date) -> Self {
        let first_date = history.first_date().map_or(today, |first| first.min(today));
        Self { month: today.first_of_month(), first_month: first_date.first_of_month(), today }
    }

    /// `None` if that month is before the first, or is still to come.
    fn turned(self, months: i32) -> Option<Self> {
        let month = self.month.checked_add(months.months()).ok()?;
        (self.first_month..=self.today).contains(&month).then_some(Self { month, ..self })
    }

    /// The month's days in whole weeks from Monday, with `None` for those of other months.
    fn days(self) -> Vec<Option<Date>> {
        let mut days = vec![None; self.month.weekday().to_monday_zero_offset() as usize];
        days.extend(self.month.series(1.day()).take(self.month.days_in_month() as usize).map(Some));
        days.resize(days.len().next_multiple_of(DAYS_PER_WEEK), None);
        days
    }
}

pub(super) fn spawn_calendar(
    parent: &mut ChildSpawnerCommands,
    history: &DailyHistory,
    today: Date,
) {
    parent.spawn(column(GAP)).with_children(|calendar| {
        calendar.spawn((
            row(0.0),
            children![
                (page_button("month-back", -1), MonthArrow(-1)),
                (MonthName, Node { width: px(420), height: px(52), ..row(0.0) }),
                (page_button("month-on", 1), MonthArrow(1)),
            ],
        ));
        calendar.spawn(row(GAP)).with_children(|names| {
            for weekday in 1..=DAYS_PER_WEEK {
                let name = label(phrase!("daily-weekday", day = weekday), 20.0, ui_style::MUTED);
                names.spawn((Node { width: px(DAY_WIDTH), ..row(0.0) }, children![name]));
            }
        });
        let weeks = Node { height: px(WEEKS_HEIGHT), ..column(GAP) };
        calendar.spawn((Calendar::new(history, today), weeks));
    });
}

fn turn_pages(actions: Res<Actions>, mut calendar: Single<&mut Calendar>) {
    for action in &actions.pressed {
        if let Action::TurnPage(months) = *action
            && let Some(turned) = calendar.turned(months)
        {
            **calendar = turned;
        }
    }
}

/// Refills the calendar when its month changes. An arrow that leads nowhere is dimmed and not
/// hidden, because it may have the focus.
fn show_month(
    mut commands: Commands,
    calendar: Single<(Entity, &Calendar), Changed<Calendar>>,
    month_name: Single<Entity, With<MonthName>>,
    (arrows, mut pictures): (Query<(&MonthArrow, &Children)>, Query<&mut ImageNode>),
    profile: Res<Profile>,
) {
    let ((weeks, &calendar), progress) = (*calendar, profile.progress());
    for (&MonthArrow(months), children) in &arrows {
        if let Ok(mut picture) = pictures.get_mut(children[0]) {
            picture.color.set_alpha(if calendar.turned(months).is_some() { 1.0 } else { 0.12 });
        }
    }
    let (month, year) = (calendar.month.month() as u32, calendar.month.year().to_string());
    let name = phrase!("daily-month", month = month, year = year);
    commands.entity(*month_name).despawn_children().with_child(heading(
        name,
        OutlineStyle::CREAM,
        34.0,
    ));
    commands.entity(weeks).despawn_children().with_children(|weeks| {
        for week in calendar.days().chunks(DAYS_PER_WEEK) {
            let line = Node {
                flex_grow: 1.0,
                flex_basis: px(0),
                align_items: AlignItems::Stretch,
                ..row(GAP)
            };
            weeks.spawn(line).with_children(|line| {
                for &day in week {
                    match day {
                        Some(date) => spawn_day(line, date, calendar.today, &progress),
                        None => _ = line.spawn(Node { width: px(DAY_WIDTH), ..default() }),
                    }
                }
            });
        }
    });
}

/// A day's tile. A day that was played without a medal has a small mark in the medal's place. A
/// score of an earlier edition, which had no medals, is paler.
fn spawn_day(week: &mut ChildSpawnerCommands, date: Date, today: Date, progress: &Progress) {
    let mode = GameMode::Daily(date);
    let score = (progress.current_records.best(mode).map(|score| (score, ui_style::CREAM)))
        .or(progress.v2_records.best(mode).map(|score| (score, ui_style::MUTED)));
    let (fill, ink) = match score {
        Some(_) => (PLAYED_FILL, ui_style::CREAM),
        None if date > today => (Color::BLACK.with_alpha(0.3), ui_style::MUTED.with_alpha(0.3)),
        None => (Color::BLACK.with_alpha(0.7), ui_style::MUTED),
    };
    let (border, ink) =
        if date == today { (ui_style::GOLD, ui_style::GOLD) } else { (Color::NONE, ink) };
    let node = Node {
        width: px(DAY_WIDTH),
        border: UiRect::all(px(3)),
        border_radius: BorderRadius::all(px(10)),
        ..column(0.0)
    };
    let mut tile = week.spawn((node, BackgroundColor(fill), BorderColor::all(border)));
    let corner =
        Node { position_type: PositionType::Absolute, left: px(4), top: px(0), ..default() };
    tile.with_child((corner, label(Phrase::verbatim(date.day()), 20.0, ink)));
    let Some((score, score_ink)) = score else { return };
    tile.with_children(|tile| {
        // The medal's page has a margin, which the score may overlap.
        let margin = UiRect::new(px(14), px(0), px(-4), px(-6));
        let mut place = tile.spawn(Node { height: px(MEDAL_SIZE), margin, ..row(0.0) });
        match progress.medal(mode) {
            Some(won) => {
                place.with_child((Name::new(format!("{date}-{won}")), medal(won, MEDAL_SIZE)))
            }
            None => place.with_child(icon(Icon::Diamond, OutlineStyle::MINT, 16.0)),
        };
        tile.spawn(label(Phrase::number(score), 18.0, score_ink));
    });
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    #[test]
    fn the_calendar_runs_from_the_first_month_played_to_this_one_in_whole_weeks() {
        let mut progress = Progress::default();
        progress.v2_records.add_score(GameMode::Daily(date(2027, 12, 31)), 1);
        let february = Calendar::new(&DailyHistory::of(&progress), date(2028, 2, 9));
        let months = [-3, -2, 1].map(|months| february.turned(months).map(|it| it.month));
        assert_eq!(months, [None, Some(date(2027, 12, 1)), None]);

        let days = february.days();
        assert_eq!((days.len(), days.iter().flatten().count()), (35, 29));
        assert_eq!(days[..2], [None, Some(date(2028, 2, 1))], "the month begins on a Tuesday");
    }
}
