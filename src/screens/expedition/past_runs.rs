//! The list of the player's past runs, a page at a time. A row opens its run's end screen.

use bevy::{input_focus::AutoFocus, prelude::*};
use zuma_core::{expedition::PastRun, rules::Outcome};
use zuma_tools::{
    expedition::rulebook,
    storage::{read, user::Profile},
};

use super::{pictures::CAMP_SCENE, run_end::EndedRun};
use crate::{
    app::AppSystems,
    locale::{Phrase, phrase},
    ui::{
        input::{Action, Actions},
        navigation::{Menu, Navigator},
        toasts::Toasts,
        widgets::{
            Activate, BackButton, OpaqueScreen, backdrop, blank_button, charm_picture, creature,
            open_menu, page_button, small_button, spawn_panel,
        },
    },
    view::{
        art::rig::Rig,
        ui_style::{self, column, label, row},
    },
};

const ROWS_PER_PAGE: usize = 6;
const ROW_SIZE: Vec2 = vec2(1300.0, 86.0);
const ROW_GAP: f32 = 8.0;

pub(super) fn plugin(app: &mut App) {
    let systems = (turn_page, respawn_rows).chain().run_if(in_state(Menu::PastRuns));
    app.add_systems(OnEnter(Menu::PastRuns), spawn_past_runs)
        .add_systems(Update, systems.in_set(AppSystems::Act));
}

/// The node of the rows. Its page is taken modulo the number of pages.
#[derive(Component)]
struct RunList {
    page: isize,
}

#[derive(Component)]
struct PageLabel;

fn spawn_past_runs(mut commands: Commands, profile: Res<Profile>) {
    let records = profile.expeditions().records();
    let tally = phrase!("past-runs-tally", played = records.runs_played, won = records.runs_won);
    let pager = children![
        page_button("page-back", -1),
        (PageLabel, label(default(), 22.0, ui_style::CREAM)),
        page_button("page-on", 1),
        (small_button(phrase!("back"), open_menu(Menu::Expedition)), BackButton),
    ];
    let top =
        Node { width: px(ROW_SIZE.x), justify_content: JustifyContent::SpaceBetween, ..row(0.0) };
    let list = Node {
        height: px(ROWS_PER_PAGE as f32 * (ROW_SIZE.y + ROW_GAP)),
        justify_content: JustifyContent::Start,
        ..column(ROW_GAP)
    };
    spawn_panel(&mut commands, Menu::PastRuns, phrase!("past-runs"), |panel| {
        panel.spawn((top, children![label(tally, 24.0, ui_style::MUTED), (row(10.0), pager)]));
        panel.spawn((RunList { page: 0 }, list));
    })
    .insert((OpaqueScreen, backdrop(CAMP_SCENE)));
}

fn turn_page(actions: Res<Actions>, mut list: Single<&mut RunList>) {
    for action in &actions.pressed {
        if let Action::TurnPage(direction) = *action {
            list.page += direction as isize;
        }
    }
}

fn respawn_rows(
    mut commands: Commands,
    list: Single<(Entity, &RunList), Changed<RunList>>,
    mut page_label: Single<&mut Phrase, With<PageLabel>>,
    profile: Res<Profile>,
) {
    let records = profile.expeditions().records();
    let pages = records.past_runs.len().div_ceil(ROWS_PER_PAGE).max(1);
    let page = list.1.page.rem_euclid(pages as isize) as usize;
    page_label.set_if_neq(phrase!("page", page = page + 1, pages = pages));
    commands.entity(list.0).despawn_children().with_children(|list| {
        let runs = records.past_runs.iter().skip(page * ROWS_PER_PAGE).take(ROWS_PER_PAGE);
        for (index, past) in runs.enumerate() {
            spawn_row(list, past, index).insert_if(AutoFocus, || index == 0);
        }
    });
}

fn spawn_row<'a>(
    list: &'a mut ChildSpawnerCommands,
    past: &PastRun,
    index: usize,
) -> EntityCommands<'a> {
    let (summary, rulebook, own_run) = (&past.summary, rulebook(), past.clone());
    let open = move |_: On<Activate>,
                     mut commands: Commands,
                     (profile, mut toasts): (Res<Profile>, ResMut<Toasts>),
                     mut navigator: Navigator| {
        let file = profile.expeditions().path_of(&own_run);
        match read::run(&file) {
            Ok(log) => {
                commands.insert_resource(EndedRun {
                    run: log.run().clone(),
                    file,
                    is_from_list: true,
                });
                navigator.open(Menu::RunEnd);
            }
            Err(error) => toasts.add(error.into()),
        }
    };
    let node = Node {
        width: px(ROW_SIZE.x),
        height: px(ROW_SIZE.y),
        padding: UiRect::horizontal(px(14)),
        border_radius: BorderRadius::all(px(14)),
        ..row(14.0)
    };
    let (result, ink) = match summary.outcome {
        Outcome::Won => (phrase!("past-run-won"), ui_style::MINT),
        Outcome::Lost => (phrase!("past-run-lost", act = u32::from(summary.act)), ui_style::CREAM),
    };
    let start = &summary.start;
    let seed = start.week.map_or_else(|| start.seed.to_string(), |week| week.to_string());
    let details = phrase!("past-run-start", seed = seed, step = u32::from(start.step));
    let scarab = rulebook.rules.scarabs.iter().position(|scarab| scarab.id == start.scarab);
    let two_lines = |width: f32, align_items, first: (Phrase, Color), second: Phrase| {
        let lines = children![label(first.0, 27.0, first.1), label(second, 20.0, ui_style::MUTED)];
        (Node { width: px(width), align_items, ..column(0.0) }, lines)
    };
    let mut button =
        list.spawn(blank_button(Name::new(format!("past-run-{}", index + 1)), node, open));
    button.with_children(|line| {
        line.spawn(creature(Rig::scarab(scarab.unwrap_or_default()), 0.48));
        line.spawn(two_lines(360.0, AlignItems::Start, (result, ink), details));
        let charms = Node { flex_grow: 1.0, justify_content: JustifyContent::Start, ..row(6.0) };
        line.spawn(charms).with_children(|charms| {
            for charm in summary.charms.iter().filter_map(|id| rulebook.charm(id)) {
                charms.spawn(charm_picture(charm, 70.0));
            }
        });
        let (score, time) = (Phrase::number(summary.score), summary.length.format_clock());
        line.spawn(two_lines(
            180.0,
            AlignItems::End,
            (score, ui_style::GOLD),
            Phrase::verbatim(time),
        ));
    });
    button
}
