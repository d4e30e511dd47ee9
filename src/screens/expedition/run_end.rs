//! The end of a run, won or lost: the way that it took, its charms, its figures and its seed code,
//! with buttons to watch it and to make a reel of it. Past runs are shown the same way.

use std::path::PathBuf;

use bevy::{clipboard::Clipboard, prelude::*};
use zuma_core::{
    expedition::{Place, Run, StopKind},
    rules::Outcome,
};
use zuma_tools::storage::user::Profile;

use super::{
    charm_widgets::tooltip,
    pictures::{SHADED, scene_of, stop_emblem, tint_backdrop},
    totems, words,
};
use crate::{
    app::canvas::SCREEN_CENTRE,
    audio::{RunSound, SoundEffect},
    campaign,
    locale::{Phrase, charm_name, phrase},
    screens::{exports::ExportReel, menus::spawn_boss},
    ui::{
        launch::NextReplay,
        navigation::{Menu, Navigator},
        toasts::Toasts,
        widgets::{
            Activate, BackButton, ButtonLabels, FocusLift, NodeAnimation, PrimaryButton, banner,
            box_at, button, centred_at, charm_picture, creature, fill_parent, heading, open_menu,
            picture_button, small_button, spawn_framed_box, spawn_scene_screen,
        },
    },
    view::{
        art::{outline_style::OutlineStyle, rig::Rig},
        ui_style::{self, column, label, row},
    },
};

const EMBLEM_SIDE: f32 = 72.0;
const CHARM_SIDE: f32 = 140.0;
const CHARM_SPACING: f32 = 188.0;
const SECONDS_PER_STOP: f32 = 0.04;
/// The charms land one after another, once the stops are there.
const FIRST_CHARM_DELAY: f32 = 0.6;
const SECONDS_PER_CHARM: f32 = 0.14;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::RunEnd), spawn_run_end);
}

/// The run that [`Menu::RunEnd`] shows. It is kept while the run is being watched.
#[derive(Resource)]
pub(super) struct EndedRun {
    pub run: Run,
    pub file: PathBuf,
    /// Whether it was opened from the list of past runs, to which Back then leads.
    pub is_from_list: bool,
}

/// The menu that shows the player's latest run as it stands. If that run is over, this makes it the
/// [`EndedRun`].
pub(super) fn menu_of_latest_run(commands: &mut Commands, profile: &Profile) -> Menu {
    let runs = profile.expeditions();
    match (runs.run(), runs.records().past_runs.first()) {
        (Some(run), _) if run.outcome().is_none() => Menu::Run,
        (Some(run), Some(past)) => {
            commands.insert_resource(EndedRun {
                run,
                file: runs.path_of(past),
                is_from_list: false,
            });
            Menu::RunEnd
        }
        _ => Menu::Expedition,
    }
}

fn spawn_run_end(mut commands: Commands, ended: Res<EndedRun>) {
    let run = &ended.run;
    let is_won = run.outcome() == Some(Outcome::Won);
    let middle = |y: f32| centred_at(vec2(SCREEN_CENTRE.x, y));
    let mut root = spawn_scene_screen(&mut commands, Menu::RunEnd, scene_of(run), |screen| {
        let (title, ink) = match is_won {
            true => (phrase!("run-won"), OutlineStyle::GOLD),
            false => (phrase!("run-lost"), OutlineStyle::CREAM),
        };
        let sound = if is_won { SoundEffect::Won } else { SoundEffect::Run(RunSound::Gong) };
        screen
            .spawn((middle(86.0), children![banner(title, ink, 76.0)]))
            .insert_if(NodeAnimation::drop_in().with_sound(sound), || !ended.is_from_list);
        screen.spawn((middle(160.0), children![heading(summary(run), OutlineStyle::CREAM, 28.0)]));
        screen.spawn(box_at(vec2(SCREEN_CENTRE.x, 246.0), Vec2::ZERO)).with_children(|path| {
            for (index, &place) in run.path().iter().enumerate() {
                spawn_visited_stop(path, run, place, index);
            }
        });
        spawn_figures(screen, run);
        spawn_buttons(screen, &ended);
        spawn_charms(screen, run);
        totems::spawn_awake(screen, run, run);
    });
    tint_backdrop(&mut root, if is_won { Color::srgb(0.85, 0.85, 0.85) } else { SHADED });
}

fn summary(run: &Run) -> Phrase {
    let step = run.start().step;
    match run.outcome() {
        Some(Outcome::Won) if step < run.rules().ladder_steps() => {
            phrase!("run-won-opens", step = u32::from(step) + 1)
        }
        Some(Outcome::Won) => phrase!("run-won-top"),
        _ => phrase!("run-lost-in", act = run.act() + 1, world = words::world_name(run, run.act())),
    }
}

/// Spawns a stop's emblem, with a cross on it if the last game there was lost.
fn spawn_visited_stop(path: &mut ChildSpawnerCommands, run: &Run, place: Place, index: usize) {
    let kind = run.stop(place).kind;
    let side = if kind == StopKind::Boss { 1.5 * EMBLEM_SIDE } else { EMBLEM_SIDE };
    let entrance = NodeAnimation::pop_in().after(SECONDS_PER_STOP * index as f32);
    path.spawn((Node { flex_shrink: 0.0, ..row(0.0) }, entrance)).with_children(|emblem| {
        emblem.spawn(stop_emblem(kind, side));
        if let (StopKind::Boss, Some(boss)) = (kind, campaign::boss_of(run.acts()[place.act].world))
        {
            emblem
                .spawn(fill_parent())
                .with_children(|dais| spawn_boss(dais, boss, 0.3, Color::WHITE));
        }
        let last_game = run.games().iter().rfind(|game| game.place == place);
        if last_game.is_some_and(|game| game.result.outcome == Outcome::Lost) {
            let cross = heading(Phrase::verbatim('×'), OutlineStyle::RED, 64.0);
            emblem.spawn((fill_parent(), children![cross]));
        }
    });
}

fn spawn_charms(screen: &mut ChildSpawnerCommands, run: &Run) {
    let last = run.charms().len().saturating_sub(1) as f32;
    for (slot, charm) in run.charms().iter().enumerate() {
        let centre = vec2(SCREEN_CENTRE.x + CHARM_SPACING * (slot as f32 - last / 2.0), 410.0);
        let entrance = NodeAnimation::pop_in()
            .after(FIRST_CHARM_DELAY + SECONDS_PER_CHARM * slot as f32)
            .with_sound(SoundEffect::CountTick { rise: slot as u8 });
        let picture = (charm_picture(charm, CHARM_SIDE), FocusLift::new(6.0, 1.1));
        let name = heading(charm_name(charm), OutlineStyle::CREAM, 22.0);
        let name = (centred_at(vec2(CHARM_SIDE / 2.0, CHARM_SIDE + 18.0)), children![name]);
        let node = box_at(centre, Vec2::splat(CHARM_SIDE));
        screen.spawn((
            picture_button(Name::new(format!("slot-{}", slot + 1)), node, |_: On<Activate>| {}),
            children![
                (fill_parent(), entrance, children![picture, name]),
                tooltip(charm, CHARM_SIDE + 40.0),
            ],
        ));
    }
}

fn spawn_figures(screen: &mut ChildSpawnerCommands, run: &Run) {
    let figure = |name: Phrase, value: Phrase| {
        let lines =
            children![label(name, 20.0, ui_style::MUTED), label(value, 36.0, ui_style::GOLD)];
        (column(0.0), lines)
    };
    let (start, code) = (run.start(), run.start().seed.to_string());
    let seed_name = match start.week {
        Some(week) => phrase!("run-seed-of-week", week = week.to_string()),
        None => phrase!("run-seed"),
    };
    let seed = figure(seed_name, Phrase::verbatim(&code));
    let copy = move |press: On<Activate>,
                     mut clipboard: ResMut<Clipboard>,
                     mut labels: ButtonLabels,
                     mut toasts: ResMut<Toasts>| {
        match clipboard.set_text(code.clone()) {
            Ok(()) => labels.set(press.entity, phrase!("run-copied")),
            Err(_) => toasts.add(phrase!("run-no-clipboard")),
        }
    };
    let frame = Node {
        justify_content: JustifyContent::SpaceEvenly,
        ..box_at(vec2(SCREEN_CENTRE.x, 650.0), vec2(1160.0, 140.0))
    };
    spawn_framed_box(screen, frame).with_children(|figures| {
        figures.spawn(creature(Rig::scarab(run.scarab_index()), 0.7));
        figures.spawn(figure(phrase!("run-score"), Phrase::number(run.score())));
        figures.spawn(figure(phrase!("run-time"), Phrase::verbatim(run.length().format_clock())));
        figures.spawn(figure(phrase!("ladder"), Phrase::number(start.step.into())));
        figures.spawn((row(16.0), children![seed, small_button(phrase!("run-copy"), copy)]));
    });
}

fn spawn_buttons(screen: &mut ChildSpawnerCommands, ended: &EndedRun) {
    let watch = |_: On<Activate>, ended: Res<EndedRun>, mut navigator: Navigator| {
        let file = ended.file.clone();
        navigator.load(move || NextReplay::of_run(&file).map(Into::into));
    };
    let make_reel = |_: On<Activate>, mut commands: Commands, ended: Res<EndedRun>| {
        let title = ended.run.start().seed.to_string();
        commands.trigger(ExportReel { file: ended.file.clone(), title });
    };
    let line =
        Node { column_gap: px(14), ..box_at(vec2(SCREEN_CENTRE.x, 800.0), vec2(1400.0, 70.0)) };
    screen.spawn(line).with_children(|line| {
        let (first, menu) = match ended.is_from_list {
            true => (phrase!("back"), Menu::PastRuns),
            false => (phrase!("run-again"), Menu::Expedition),
        };
        line.spawn((button(first, open_menu(menu)), PrimaryButton))
            .insert_if(BackButton, || ended.is_from_list);
        if !ended.run.games().is_empty() {
            line.spawn(button(phrase!("watch"), watch));
            line.spawn(button(phrase!("run-make-reel"), make_reel));
        }
        if !ended.is_from_list {
            line.spawn((button(phrase!("main-menu"), open_menu(Menu::Main)), BackButton));
        }
    });
}
