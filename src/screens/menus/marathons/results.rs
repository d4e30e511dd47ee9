//! The results screen after a game of a marathon: the run so far, and the way on.

use bevy::prelude::*;
use zuma_core::{awards::MarathonRun, game::MarathonKind, rules::Outcome};
use zuma_tools::storage::user::Profile;

use super::{
    run_widgets::{continues_run, main_figure, marathon_name, second_figure},
    stage_board::StageBoard,
};
use crate::{
    app::{Active, ShownGame},
    locale::{Phrase, phrase},
    screens::{
        menus::{
            bake_ahead::BakeAhead, common::leave_button, new_game::starts_game,
            results::spawn_replay_tools,
        },
        play::Session,
    },
    ui::{
        navigation::Menu,
        widgets::{
            BackButton, NodeAnimation, PrimaryButton, banner, button, heading, spawn_framed_box,
            spawn_screen,
        },
    },
    view::{
        art::outline_style::OutlineStyle,
        ui_style::{self, column, label, row},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Results), spawn_marathon_results);
}

fn spawn_marathon_results(
    mut commands: Commands,
    active: Active<&ShownGame>,
    (session, profile): (Res<Session>, Res<Profile>),
) {
    let Some(kind) = session.marathon() else { return };
    let awards = profile.awards();
    let (records, simulation) = (awards.marathon(kind), active.simulation());
    let (run, rival) = (records.latest.as_ref(), records.rival());
    let is_won = simulation.ending().is_some_and(|ending| ending.outcome == Outcome::Won);
    let (title, style) = title(kind, is_won, run.is_some_and(MarathonRun::is_complete));
    let panel = Node { padding: UiRect::axes(px(56), px(24)), ..column(14.0) };
    spawn_screen(&mut commands, Menu::Results, 0.55, |screen| {
        spawn_framed_box(screen, panel).insert(NodeAnimation::slide_from(0.0, 60.0)).with_children(
            |panel| {
                panel.spawn(banner(title, style, 60.0));
                panel.spawn(row(36.0)).with_children(|halves| {
                    halves.spawn(Node { min_width: px(320), ..column(6.0) }).with_children(
                        |side| {
                            side.spawn(label(marathon_name(kind), 26.0, ui_style::CREAM));
                            if let Some(run) = run {
                                spawn_figures(side, run, rival, records.best.first() == Some(run));
                            }
                        },
                    );
                    StageBoard { kind, is_locked: false, run, rival }.spawn(halves);
                });
                panel.spawn(row(12.0)).with_children(|buttons| {
                    spawn_onward_button(buttons, kind, run, is_won);
                    buttons.spawn((leave_button(&active.header, false), BackButton));
                });
                spawn_replay_tools(panel, &session, simulation.score() > 0);
            },
        );
    });
}

fn title(kind: MarathonKind, is_won: bool, is_complete: bool) -> (Phrase, OutlineStyle) {
    let title = match (kind, is_complete) {
        _ if !is_won => return (phrase!("result-into-the-pit"), OutlineStyle::RED),
        (MarathonKind::BossRush, true) => phrase!("boss-rush-complete"),
        (MarathonKind::BossRush, false) => phrase!("result-boss-beaten"),
        (MarathonKind::Gauntlet, true) => phrase!("gauntlet-complete"),
        (MarathonKind::Gauntlet, false) => phrase!("result-level-cleared"),
    };
    (title, OutlineStyle::GOLD)
}

/// Spawns the run's figures, and below them those of the `rival`, the best other run.
fn spawn_figures(
    side: &mut ChildSpawnerCommands,
    run: &MarathonRun,
    rival: Option<&MarathonRun>,
    is_record: bool,
) {
    side.spawn(label(main_figure(run), 64.0, ui_style::GOLD));
    side.spawn(label(second_figure(run), 26.0, ui_style::CREAM));
    if is_record {
        let news = heading(phrase!("result-new-best"), OutlineStyle::MINT, 32.0);
        side.spawn((news, NodeAnimation::pop_in().after(0.4)));
    }
    if let Some(rival) = rival {
        let title =
            if is_record { phrase!("marathon-previous-best") } else { phrase!("marathon-to-beat") };
        side.spawn((
            Node { margin: UiRect::top(px(24)), ..column(2.0) },
            children![
                label(title, 21.0, ui_style::MUTED),
                label(main_figure(rival), 30.0, ui_style::CREAM),
                label(second_figure(rival), 21.0, ui_style::MUTED),
            ],
        ));
    }
}

/// Spawns the button for the run's next game, or for a new run if this one is over.
fn spawn_onward_button(
    buttons: &mut ChildSpawnerCommands,
    kind: MarathonKind,
    run: Option<&MarathonRun>,
    is_won: bool,
) {
    let next = run.and_then(MarathonRun::next_game).map(|(mode, _)| mode);
    let mut onward = match next {
        Some(_) if is_won => buttons.spawn(button(phrase!("next"), continues_run(kind))),
        Some(_) => buttons.spawn(button(phrase!("marathon-fight-again"), continues_run(kind))),
        None => buttons.spawn(button(phrase!("marathon-start"), starts_game(kind.first_stage()))),
    };
    onward.insert((PrimaryButton, BakeAhead::BuiltIn(next.unwrap_or(kind.first_stage()))));
}
