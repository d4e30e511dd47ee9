//! The table of one day's Daily: the games that friends have sent and the player's own best, each to
//! watch or to race.

use bevy::prelude::*;
use jiff::civil::Date;
use zuma_core::{game::GameMode, level::MedalScores};
use zuma_tools::storage::user::{DailyTable, Profile, RivalKind, TableRow, UserFolders};

use super::send::open_send_dialog;
use crate::{
    app::AppSystems,
    campaign,
    locale::{Phrase, phrase, table_refusal},
    screens::menus::{common::preview, new_game::starts_game},
    ui::{
        input::{Action, Actions},
        launch::{Launch, daily_table},
        navigation::{Menu, Navigator, PendingLaunch},
        open_folder::show_folder,
        rival::RaceOffer,
        toasts::Toasts,
        widgets::{
            Activate, BackButton, ButtonLabels, PrimaryButton, button, icon_button, medal,
            open_menu, page_button, small_button, spawn_panel,
        },
    },
    view::{
        art::icons::Icon,
        ui_style::{self, column, label, paragraph, row},
    },
};

const ROWS_PER_PAGE: usize = 7;
const ROW_SIZE: Vec2 = vec2(1010.0, 64.0);
const ROW_GAP: f32 = 6.0;
const PREVIEW_WIDTH: f32 = 400.0;
const MEDAL_SIZE: f32 = 54.0;
const OWN_ROW_FILL: Color = Color::srgb(0.07, 0.22, 0.22);

pub(super) fn plugin(app: &mut App) {
    let systems = (turn_pages, show_rows.run_if(resource_exists_and_changed::<ShownTable>)).chain();
    app.add_systems(OnEnter(Menu::DailyTable), (take_launched_table, spawn_table_menu).chain())
        .add_systems(Update, systems.in_set(AppSystems::Act).run_if(in_state(Menu::DailyTable)));
}

/// The table that was opened last. It is kept while one of its games is watched.
#[derive(Resource)]
struct ShownTable {
    table: DailyTable,
    page: usize,
}

impl ShownTable {
    fn page_count(&self) -> usize {
        self.table.rows.len().div_ceil(ROWS_PER_PAGE).max(1)
    }
}

#[derive(Component)]
struct RowList;

/// An observer for a button that verifies a day's games in the background, and shows their table.
pub(crate) fn opens_table(day: Date) -> impl Fn(On<Activate>, Res<Profile>, Navigator) {
    move |_, profile, mut navigator| {
        let profile = profile.clone();
        navigator.load(move || Ok(Launch::DailyTable(daily_table(day, &profile).into())));
    }
}

fn take_launched_table(
    mut commands: Commands,
    mut pending: ResMut<PendingLaunch>,
    mut toasts: ResMut<Toasts>,
) {
    let Some(mut table) = pending.daily_table.take() else { return };
    for (file, refusal) in table.refused.drain(..) {
        toasts.add(table_refusal(&file.file_name().unwrap_or_default().to_string_lossy(), refusal));
    }
    commands.insert_resource(ShownTable { table, page: 0 });
}

fn spawn_table_menu(mut commands: Commands, mut shown: ResMut<ShownTable>, profile: Res<Profile>) {
    shown.set_changed();
    let (day, today) = (shown.table.day, campaign::today());
    let Some(level) = campaign::level_of(GameMode::Daily(day)) else { return };
    let mut days = DailyTable::days(&profile.folders);
    days.insert(today);
    let earlier = days.range(..day).next_back().copied();
    let later = days.into_iter().find(|&other| other > day);
    // Without a width of its own, wrapping text makes the panel as high as a column of its words.
    let text_node = || Node { width: px(PREVIEW_WIDTH), ..default() };
    let list = Node {
        width: px(ROW_SIZE.x),
        height: px((ROWS_PER_PAGE + 1) as f32 * (ROW_SIZE.y + ROW_GAP)),
        justify_content: JustifyContent::Start,
        ..column(ROW_GAP)
    };
    spawn_panel(&mut commands, Menu::DailyTable, phrase!("table-title"), |panel| {
        panel.spawn(Node { align_items: AlignItems::Start, ..row(28.0) }).with_children(|halves| {
            halves.spawn(Node { width: px(PREVIEW_WIDTH), ..column(14.0) }).with_children(|left| {
                left.spawn(row(14.0)).with_children(|line| {
                    spawn_day_arrow(line, "table-day-back", Icon::PreviousShot, earlier);
                    line.spawn(label(Phrase::verbatim(day), 32.0, ui_style::GOLD));
                    spawn_day_arrow(line, "table-day-on", Icon::NextShot, later);
                });
                left.spawn(preview(level, PREVIEW_WIDTH));
                left.spawn((
                    text_node(),
                    paragraph(phrase!("table-how"), 21.0, ui_style::CREAM, Justify::Center),
                ));
                left.spawn((
                    text_node(),
                    paragraph(phrase!("table-proof"), 19.0, ui_style::MUTED, Justify::Center),
                ));
            });
            halves.spawn((RowList, list));
        });
        panel.spawn(row(12.0)).with_children(|buttons| {
            if day == today {
                let play = button(phrase!("daily-play"), starts_game(GameMode::Daily(day)));
                buttons.spawn((play, PrimaryButton));
            }
            buttons.spawn(button(
                phrase!("export-open-folder"),
                show_folder(UserFolders::daily_tables),
            ));
            buttons
                .spawn((button(phrase!("back"), open_menu(Menu::Daily)), BackButton))
                .insert_if(PrimaryButton, || day != today);
        });
    });
}

/// An arrow to another day's table. Without such a day, its place stays empty.
fn spawn_day_arrow(
    line: &mut ChildSpawnerCommands,
    name: &'static str,
    arrow: Icon,
    to: Option<Date>,
) {
    let mut place = line.spawn(Node { width: px(52), height: px(ROW_SIZE.y), ..row(0.0) });
    if let Some(day) = to {
        place.with_child(icon_button(name, arrow, opens_table(day)));
    }
}

fn turn_pages(actions: Res<Actions>, mut shown: ResMut<ShownTable>) {
    for action in &actions.pressed {
        if let Action::TurnPage(direction) = *action
            && shown.page_count() > 1
        {
            let page = shown.page as i32 + direction;
            shown.page = page.rem_euclid(shown.page_count() as i32) as usize;
        }
    }
}

fn show_rows(mut commands: Commands, shown: Res<ShownTable>, list: Single<Entity, With<RowList>>) {
    let (rows, pages) = (&shown.table.rows, shown.page_count());
    let page = shown.page.min(pages - 1);
    let medals = campaign::medal_scores(GameMode::Daily(shown.table.day));
    commands.entity(*list).despawn_children().with_children(|list| {
        let on_page = rows.iter().enumerate().skip(page * ROWS_PER_PAGE).take(ROWS_PER_PAGE);
        for (index, game) in on_page {
            // Equal scores share a place.
            let place = 1 + rows.partition_point(|it| it.replay.score() > game.replay.score());
            spawn_row(list, (index, game), place, medals);
        }
        let mut rest = list.spawn(Node { flex_grow: 1.0, ..row(12.0) });
        if rows.iter().all(|game| game.file.is_none()) {
            rest.with_child(label(phrase!("table-empty"), 26.0, ui_style::MUTED));
        }
        if pages > 1 {
            let count =
                label(phrase!("page", page = page + 1, pages = pages), 22.0, ui_style::CREAM);
            list.spawn((
                row(12.0),
                children![page_button("page-back", -1), count, page_button("page-on", 1)],
            ));
        }
    });
}

/// The row's buttons have its number in their names, such as `race-1`.
fn spawn_row(
    list: &mut ChildSpawnerCommands,
    (index, game): (usize, &TableRow),
    place: usize,
    medals: Option<MedalScores>,
) {
    let (is_own, score) = (game.file.is_none(), game.replay.score());
    let kind = if is_own { RivalKind::OwnBest } else { RivalKind::Friend };
    let offer = RaceOffer { replay: game.replay.clone(), kind };
    let node = Node {
        width: px(ROW_SIZE.x),
        height: px(ROW_SIZE.y),
        padding: UiRect::horizontal(px(6)),
        border_radius: BorderRadius::all(px(14)),
        flex_shrink: 0.0,
        ..row(8.0)
    };
    let cell = |width: f32, justify_content| Node { width: px(width), justify_content, ..row(0.0) };
    let fill = if is_own { OWN_ROW_FILL } else { Color::BLACK.with_alpha(0.55) };
    let numbered = |name: &str| Name::new(format!("{name}-{}", index + 1));
    list.spawn((offer.name().name(), node, BackgroundColor(fill))).with_children(|line| {
        let place = label(Phrase::verbatim(place), 28.0, ui_style::GOLD);
        line.spawn((cell(48.0, JustifyContent::Center), children![place]));
        let name = label(offer.name(), 26.0, if is_own { ui_style::MINT } else { ui_style::CREAM });
        line.spawn((Node { flex_grow: 1.0, ..cell(0.0, JustifyContent::Start) }, children![name]));
        let points = label(Phrase::number(score), 28.0, ui_style::GOLD);
        line.spawn((cell(120.0, JustifyContent::End), children![points]));
        let mut medal_place = line.spawn(cell(MEDAL_SIZE + 12.0, JustifyContent::Center));
        if let Some(earned) = medals.and_then(|medals| medals.earned_by(score)) {
            medal_place.with_child(medal(earned, MEDAL_SIZE));
        }

        let replay = game.replay.clone();
        let race = move |_: On<Activate>, mut commands: Commands, mut navigator: Navigator| {
            commands.insert_resource(offer.clone());
            navigator.open(Menu::Race);
        };
        line.spawn(small_button(phrase!("race"), race)).insert(numbered("race"));
        let watched = replay.clone();
        let watch =
            move |_: On<Activate>, mut navigator: Navigator| navigator.watch(watched.clone());
        line.spawn(small_button(phrase!("watch"), watch)).insert(numbered("watch"));
        let last = Node { min_width: px(124), flex_direction: FlexDirection::Column, ..default() };
        line.spawn(last).with_children(|last| {
            let send = move |_: On<Activate>, mut commands: Commands, mut navigator: Navigator| {
                open_send_dialog(replay.clone(), &mut commands, &mut navigator);
            };
            if is_own {
                last.spawn(small_button(phrase!("table-send"), send));
            } else {
                last.spawn(delete_button(index)).insert(numbered("delete"));
            }
        });
    });
}

/// The button that takes a friend's game out of the table, at the second press.
fn delete_button(index: usize) -> impl Bundle {
    let delete = move |press: On<Activate>,
                       mut shown: ResMut<ShownTable>,
                       mut words: ButtonLabels,
                       mut toasts: ResMut<Toasts>,
                       mut has_asked: Local<bool>| {
        if !std::mem::replace(&mut *has_asked, true) {
            words.set(press.entity, phrase!("delete-really"));
        } else if let Err(error) = shown.table.remove(index) {
            toasts.add(error.into());
        }
    };
    small_button(phrase!("delete"), delete)
}
