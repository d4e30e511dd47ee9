//! The page of lifetime statistics: four headline figures, charts of the colours and the power-ups,
//! and lists of records and totals.

use bevy::prelude::*;
use zuma_core::{
    awards::{Measure, Statistics},
    game::{GameMode, Progress, Steps},
    level::Power,
    rules::Colour,
};
use zuma_tools::storage::user::Profile;

use super::tabs;
use crate::{
    campaign,
    locale::{Phrase, phrase},
    ui::{
        navigation::Menu,
        widgets::{NodeAnimation, heading, spawn_wall_screen, ui_picture},
    },
    view::{
        art::{balls, outline_style::OutlineStyle},
        power_name,
        ui_style::{self, column, label, row},
    },
};

const GAP: f32 = 16.0;
const CHART_WIDTH: f32 = 300.0;
const LIST_WIDTH: f32 = 416.0;
const PANEL_HEIGHT: f32 = 524.0;
const PICTURE_SIDE: f32 = 44.0;
const FONT_SIZE: f32 = 22.0;
/// The width of a common glass marble.
const MARBLE_MILLIMETRES: u64 = 16;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Statistics), spawn_statistics_page);
}

fn spawn_statistics_page(mut commands: Commands, profile: Res<Profile>) {
    let (awards, progress) = (profile.awards(), profile.progress());
    let statistics = &awards.statistics;
    spawn_wall_screen(&mut commands, Menu::Statistics, |screen| {
        screen.spawn(column(18.0)).with_children(|page| {
            page.spawn(tabs::header(Menu::Statistics));
            page.spawn((column(GAP), NodeAnimation::slide_from(0.0, 36.0))).with_children(|body| {
                body.spawn(row(GAP)).with_children(|line| spawn_headlines(line, statistics));
                body.spawn(row(GAP)).with_children(|line| {
                    spawn_colours(line, statistics);
                    spawn_powers(line, statistics);
                    spawn_list(line, phrase!("stat-records"), records(statistics));
                    spawn_list(line, phrase!("stat-totals"), totals(statistics, &progress));
                });
                body.spawn(Node { height: px(34), ..row(60.0) })
                    .with_children(|line| spawn_remarks(line, statistics));
            });
        });
    });
}

fn number(figure: u64) -> Phrase {
    phrase!("number", number = figure)
}

fn dark_panel(size: Vec2, justify_content: JustifyContent) -> impl Bundle {
    let node = Node {
        width: px(size.x),
        height: px(size.y),
        padding: UiRect::axes(px(20), px(16)),
        justify_content,
        ..column(0.0)
    };
    ui_style::rounded_panel(node)
}

fn spawn_headlines(line: &mut ChildSpawnerCommands, statistics: &Statistics) {
    let get = |measure| statistics.get(measure);
    let minutes = get(Measure::Steps) / u64::from(Steps::seconds(60).0);
    let landed = get(Measure::ClearingShots).saturating_add(get(Measure::WastedShots));
    let accuracy = get(Measure::ClearingShots).saturating_mul(100).checked_div(landed).unwrap_or(0);
    let metres = get(Measure::Balls).saturating_mul(MARBLE_MILLIMETRES) / 1000;
    let headlines = [
        (
            CHART_WIDTH,
            number(get(Measure::Wins)),
            phrase!("stat-wins"),
            phrase!("stat-losses", losses = get(Measure::Losses)),
        ),
        (
            CHART_WIDTH,
            phrase!("stat-percent", percent = accuracy),
            phrase!("stat-accuracy"),
            phrase!("stat-shots", shots = get(Measure::Shots)),
        ),
        (
            LIST_WIDTH,
            number(get(Measure::Balls)),
            phrase!("stat-balls"),
            phrase!("stat-marbles", metres = metres),
        ),
        (
            LIST_WIDTH,
            phrase!("stat-duration", hours = minutes / 60, minutes = minutes % 60),
            phrase!("stat-time"),
            phrase!("stat-swaps", swaps = get(Measure::Swaps)),
        ),
    ];
    for (width, figure, caption, remark) in headlines {
        line.spawn((
            dark_panel(vec2(width, 162.0), JustifyContent::Center),
            children![
                (
                    Node { height: px(70), ..row(0.0) },
                    children![heading(figure, OutlineStyle::GOLD, 54.0)]
                ),
                label(caption, 24.0, ui_style::CREAM),
                label(remark, 20.0, ui_style::MUTED),
            ],
        ));
    }
}

/// Spawns a panel with a title, whose rows are spread over its height.
fn spawn_titled_panel<'a>(
    line: &'a mut ChildSpawnerCommands,
    title: Phrase,
    width: f32,
) -> EntityCommands<'a> {
    let mut panel = line.spawn(dark_panel(vec2(width, PANEL_HEIGHT), JustifyContent::SpaceBetween));
    panel.with_child(label(title, 26.0, ui_style::GOLD));
    panel
}

fn spawn_colours(line: &mut ChildSpawnerCommands, statistics: &Statistics) {
    let counts =
        Colour::ALL.map(|colour| Measure::of_colour(colour).map_or(0, |it| statistics.get(it)));
    let most = counts.into_iter().max().unwrap_or(0);
    spawn_titled_panel(line, phrase!("stat-colours"), CHART_WIDTH).with_children(|panel| {
        for (colour, count) in Colour::ALL.into_iter().zip(counts) {
            let picture = ui_picture(move |scale| balls::ball(colour, 60.0 * scale, false));
            panel.spawn(bar_row(picture, Phrase::default(), count, most, balls::ball_tint(colour)));
        }
    });
}

fn spawn_powers(line: &mut ChildSpawnerCommands, statistics: &Statistics) {
    let mut counts = Power::ALL.map(|power| (power, statistics.get(Measure::of_power(power))));
    counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    spawn_titled_panel(line, phrase!("stat-powers"), CHART_WIDTH).with_children(|panel| {
        for (power, count) in counts {
            let picture = ui_picture(move |scale| balls::power_badge(power, PICTURE_SIDE * scale));
            panel.spawn(bar_row(picture, power_name(power), count, counts[0].1, ui_style::MINT));
        }
    });
}

/// A picture, and beside it a name and a count above a bar, which is full at `most`.
fn bar_row(picture: impl Bundle, name: Phrase, count: u64, most: u64, tint: Color) -> impl Bundle {
    let bar = |width| Node {
        width,
        height: px(12),
        border_radius: BorderRadius::all(px(6)),
        ..default()
    };
    let share = count as f32 / most.max(1) as f32;
    let trough = (
        bar(percent(100)),
        BackgroundColor(Color::WHITE.with_alpha(0.03)),
        children![(bar(percent(100.0 * share)), BackgroundColor(tint))],
    );
    (
        Node { width: percent(100), ..row(12.0) },
        children![
            picture,
            (
                Node { flex_grow: 1.0, ..column(2.0) },
                children![text_row(name, number(count)), trough]
            ),
        ],
    )
}

fn text_row(name: Phrase, value: Phrase) -> impl Bundle {
    (
        Node { width: percent(100), justify_content: JustifyContent::SpaceBetween, ..row(8.0) },
        children![
            label(name, FONT_SIZE, ui_style::MUTED),
            label(value, FONT_SIZE, ui_style::CREAM)
        ],
    )
}

fn spawn_list(line: &mut ChildSpawnerCommands, title: Phrase, rows: Vec<(Phrase, Phrase)>) {
    spawn_titled_panel(line, title, LIST_WIDTH).with_children(|panel| {
        for (name, value) in rows {
            panel.spawn(text_row(name, value));
        }
    });
}

fn records(statistics: &Statistics) -> Vec<(Phrase, Phrase)> {
    let best = |measure| statistics.get(measure);
    let small = |measure| u32::try_from(best(measure)).unwrap_or(u32::MAX);
    let time = |measure| Phrase::verbatim(Steps::seconds(small(measure)).format_clock());
    vec![
        (phrase!("stat-best-score"), number(best(Measure::Score))),
        (phrase!("stat-longest-game"), time(Measure::Seconds)),
        (phrase!("stat-longest-chain"), number(best(Measure::ChainLength))),
        (phrase!("stat-streak"), number(best(Measure::Streak))),
        (phrase!("stat-balls-at-once"), number(best(Measure::BallsAtOnce))),
        (phrase!("stat-gaps-in-a-shot"), number(best(Measure::GapsInAShot))),
        (phrase!("stat-gem-streak"), number(best(Measure::GemStreak))),
        (phrase!("stat-powers-at-once"), number(best(Measure::PowersAtOnce))),
        (phrase!("stat-top-multiplier"), time(Measure::TopMultiplierSeconds)),
        (phrase!("stat-best-accuracy"), phrase!("stat-percent", percent = best(Measure::Accuracy))),
    ]
}

fn totals(statistics: &Statistics, progress: &Progress) -> Vec<(Phrase, Phrase)> {
    let total = |measure| number(statistics.get(measure));
    let levels = campaign::level_ids().flat_map(|id| [GameMode::Level(id), GameMode::Hard(id)]);
    let games = levels.chain((0..campaign::puzzle_count()).map(GameMode::Puzzle));
    let stars: u32 = games.map(|mode| u32::from(progress.stars(mode))).sum();
    vec![
        (phrase!("stat-stars"), Phrase::number(stars)),
        (phrase!("stat-bosses"), total(Measure::BossesBeaten)),
        (phrase!("stat-escapes"), total(Measure::Escapes)),
        (phrase!("stat-chains"), total(Measure::ChainReactions)),
        (phrase!("stat-gap-shots"), total(Measure::GapShots)),
        (phrase!("stat-bank-shots"), total(Measure::BankShots)),
        (phrase!("stat-gems"), total(Measure::Gems)),
        (phrase!("stat-stones"), total(Measure::Stones)),
        (phrase!("stat-ice"), total(Measure::CrackedIce)),
        (phrase!("stat-fuses"), total(Measure::Fuses)),
    ]
}

/// The level that was lost most often, and the day from which games have been counted.
fn spawn_remarks(line: &mut ChildSpawnerCommands, statistics: &Statistics) {
    if let Some((id, losses)) = statistics.most_lost_level()
        && let Some(level) = campaign::level_of(GameMode::Level(id))
    {
        let (number, title) = (GameMode::Level(id).number(), Phrase::level_text(&level.name));
        let remark = phrase!("stat-nemesis", number = number, title = title, losses = losses);
        line.spawn(label(remark, 24.0, ui_style::CREAM));
    }
    let since = statistics.since.map(|day| phrase!("stat-since", date = day.to_string()));
    line.spawn(label(since.unwrap_or_else(|| phrase!("stat-empty")), 22.0, ui_style::MUTED));
}
