//! The results screen.

use bevy::prelude::*;

use super::{
    parts::{starts, undoes, way_out},
    report::Report,
};
use crate::{
    app::{ActiveGame, AppSystems},
    campaign::Entry,
    locale::{Phrase, phrase},
    screens::{
        exports::{ExportClip, Part},
        input::Action,
        navigation::{Menu, Navigator},
        play::{Session, Tally},
        toasts::Toasts,
        widgets::{
            Activate, BackButton, ButtonWords, Prominent, button, emits, heading, icon,
            small_button, spawn_screen,
        },
    },
    sound::Effect,
    storage::user::Profile,
    view::{
        Cues,
        art::{icons::Icon, ink::Ink},
        theme::{self, column, label, plate, row},
    },
};

const SECONDS_PER_STAR: f32 = 0.3;
const STAR: f32 = 74.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Results), spawn)
        .add_systems(Update, light_stars.in_set(AppSystems::Act));
}

/// An earned star that is still dull.
#[derive(Component)]
struct Unlit {
    index: u8,
    timer: Timer,
}

fn spawn(
    mut commands: Commands,
    active: Res<ActiveGame>,
    session: Res<Session>,
    profile: Res<Profile>,
) {
    let (entry, progress) = (Entry::of(&active.header), profile.progress());
    let Some(report) = Report::of(active.simulation(), entry, &progress) else { return };
    let tally = session.tally.unwrap_or_default();
    let next = entry
        .and_then(Entry::next)
        .filter(|next| tally.stars.and(next.standing(&progress)).is_some());
    let (mut place, mut dim) =
        (Node { padding: UiRect::axes(px(44), px(24)), ..column(12.0) }, 0.55);
    if !active.is_arcade() {
        // Below the board, which is part of the answer.
        place =
            Node { position_type: PositionType::Absolute, bottom: px(14), row_gap: px(8), ..place };
        dim = 0.0;
    }
    spawn_screen(&mut commands, Menu::Results, dim, |screen| {
        screen.spawn(plate(place)).with_children(|panel| {
            panel.spawn(heading(report.heading.0.clone(), report.heading.1, 60.0));
            if let Some(stars) = tally.stars {
                spawn_stars(panel, stars);
            }
            spawn_figures(panel, &report, tally);
            let buttons = Node { margin: UiRect::top(px(8)), ..row(12.0) };
            panel.spawn(buttons).with_children(|it| spawn_ways_on(it, &active, tally, next));
            panel.spawn(row(12.0)).with_children(|tools| {
                tools.spawn(small_button(phrase!("watch"), watch));
                tools.spawn(small_button(
                    if session.is_kept() { phrase!("kept") } else { phrase!("keep") },
                    keep,
                ));
                if report.has_cleared {
                    tools.spawn(small_button(phrase!("save-best-shot"), save_best_shot));
                }
            });
        });
    });
}

fn spawn_stars(panel: &mut ChildSpawnerCommands, earned: u8) {
    panel.spawn(row(6.0)).with_children(|sky| {
        for index in 0..3 {
            let timer =
                Timer::from_seconds(f32::from(index + 1) * SECONDS_PER_STAR, TimerMode::Once);
            sky.spawn(Node { width: px(96), height: px(92), ..row(0.0) }).with_children(|slot| {
                let mut star = slot.spawn(icon(Icon::Star, Ink::DULL, STAR));
                star.insert_if(Unlit { index, timer }, || index < earned);
            });
        }
    });
}

fn spawn_figures(panel: &mut ChildSpawnerCommands, report: &Report, tally: Tally) {
    let line = |[name, figure]: [Phrase; 2], size, colours: [Color; 2]| {
        (
            Node { justify_content: JustifyContent::SpaceBetween, ..row(20.0) },
            children![label(name, size, colours[0]), label(figure, size, colours[1])],
        )
    };
    let table = Node { min_width: px(560), align_items: AlignItems::Stretch, ..column(3.0) };
    panel.spawn(table).with_children(|table| {
        for figures in &report.lines {
            table.spawn(line(figures.clone(), 24.0, [theme::MUTED, theme::CREAM]));
        }
        if let Some(total) = report.total {
            let name =
                if tally.is_record { phrase!("result-new-best") } else { phrase!("result-score") };
            table.spawn(line([name, Phrase::number(total)], 36.0, [theme::GOLD; 2]));
        }
    });
    for note in &report.notes {
        panel.spawn(label(note.clone(), 20.0, theme::MUTED));
    }
}

fn spawn_ways_on(
    buttons: &mut ChildSpawnerCommands,
    active: &ActiveGame,
    tally: Tally,
    next: Option<Entry>,
) {
    if let Some(next) = next {
        buttons.spawn((button(phrase!("next"), starts(next)), Prominent));
    }
    let again = if tally.stars.is_some() { phrase!("play-again") } else { phrase!("retry") };
    buttons.spawn(button(again, emits(Action::Restart))).insert_if(Prominent, || next.is_none());
    if active.simulation().turns().is_some_and(|turns| turns.fired > 0) {
        buttons.spawn(button(phrase!("undo"), undoes(1)));
    }
    buttons.spawn((way_out(&active.header), BackButton));
}

fn light_stars(
    mut commands: Commands,
    mut stars: Query<(Entity, &mut Unlit)>,
    time: Res<Time>,
    mut cues: ResMut<Cues>,
) {
    for (star, mut unlit) in &mut stars {
        if unlit.timer.tick(time.delta()).is_finished() {
            cues.play(Effect::Star { index: unlit.index });
            commands.entity(star).remove::<Unlit>().insert(icon(Icon::Star, Ink::GOLD, STAR));
        }
    }
}

fn watch(
    _: On<Activate>,
    mut session: ResMut<Session>,
    (active, profile): (Res<ActiveGame>, Res<Profile>),
    mut navigator: Navigator,
) {
    navigator.watch(session.seal(active.simulation(), &profile));
}

fn keep(
    press: On<Activate>,
    mut session: ResMut<Session>,
    (active, profile): (Res<ActiveGame>, Res<Profile>),
    mut words: ButtonWords,
    mut toasts: ResMut<Toasts>,
) {
    if session.is_kept() {
        return;
    }
    match session.keep(active.simulation(), &profile) {
        Ok(()) => {
            words.set(press.entity, phrase!("kept"));
            toasts.add(phrase!("replay-kept"));
        }
        Err(error) => toasts.add(Phrase::verbatim(error)),
    }
}

fn save_best_shot(
    _: On<Activate>,
    mut commands: Commands,
    mut session: ResMut<Session>,
    (active, profile): (Res<ActiveGame>, Res<Profile>),
) {
    let replay = session.seal(active.simulation(), &profile);
    commands.trigger(ExportClip { replay, part: Part::BestShot, extension: "gif" });
}
