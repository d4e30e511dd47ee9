//! The card at the end of a run's game: the gems that it earned, and the life that it cost.

use bevy::prelude::*;
use zuma_core::{
    expedition::{GameResult, PlayedGame, Run, Stage, StopKind},
    rules::Outcome,
};
use zuma_tools::storage::user::Profile;

use super::leaving::{return_to_run, skip_puzzle};
use crate::{
    app::{Active, ShownGame},
    audio::{RunSound, SoundEffect},
    locale::{Phrase, phrase},
    screens::{
        expedition::{
            gem_counter::gem_counter,
            map,
            pictures::{GEM, LIFE, backdrop_of, tinted},
        },
        menus::undoes_shots,
    },
    ui::{
        input::Action,
        navigation::Menu,
        widgets::{
            BackButton, NodeAnimation, PrefetchPictures, PrimaryButton, banner, button,
            carving_within, emit_action, fill_parent, spawn_framed_box, spawn_screen,
        },
    },
    view::{
        art::outline_style::OutlineStyle,
        ui_style::{self, column, label, row},
    },
};

const SECONDS_PER_ROW: f32 = 0.25;
const LIFE_SIDE: f32 = 96.0;

pub(super) fn spawn_results(
    mut commands: Commands,
    active: Active<&ShownGame>,
    profile: Res<Profile>,
) {
    let run = profile.expeditions().run().filter(|_| GameResult::of(active.simulation()).is_some());
    let mut frame = Node { padding: UiRect::axes(px(56), px(26)), ..column(14.0) };
    if !active.is_arcade() {
        // The card goes below a puzzle's board, so that the player can see what happened.
        frame = Node { position_type: PositionType::Absolute, bottom: px(18), ..frame };
    }
    let dim = if active.is_arcade() { 0.55 } else { 0.0 };
    spawn_screen(&mut commands, Menu::Results, dim, |screen| {
        spawn_framed_box(screen, frame).insert(NodeAnimation::slide_from(0.0, 60.0)).with_children(
            |card| match run.as_ref().and_then(|run| Some((run, run.games().last()?))) {
                Some((run, game)) => spawn_ended_game(card, run, game),
                None => spawn_failed_puzzle(card),
            },
        );
    });
}

fn spawn_failed_puzzle(card: &mut ChildSpawnerCommands) {
    card.spawn(banner(phrase!("puzzle-failed"), OutlineStyle::CREAM, 52.0));
    card.spawn(label(phrase!("puzzle-costs-nothing"), 24.0, ui_style::MUTED));
    let buttons = children![
        (button(phrase!("retry"), emit_action(Action::Restart)), PrimaryButton),
        (button(phrase!("undo"), undoes_shots(1)), BackButton),
        button(phrase!("puzzle-skip"), skip_puzzle),
    ];
    card.spawn((row(12.0), buttons));
}

fn spawn_ended_game(card: &mut ChildSpawnerCommands, run: &Run, game: &PlayedGame) {
    let kind = run.stop(game.place).kind;
    let (title, ink) = match (game.result.outcome, kind) {
        (Outcome::Lost, _) => (phrase!("result-into-the-pit"), OutlineStyle::RED),
        (Outcome::Won, StopKind::Boss) => (phrase!("result-boss-beaten"), OutlineStyle::GOLD),
        (Outcome::Won, StopKind::Puzzle) => (phrase!("result-board-cleared"), OutlineStyle::GOLD),
        (Outcome::Won, _) => (phrase!("result-level-cleared"), OutlineStyle::GOLD),
    };
    card.spawn(banner(title, ink, 60.0));
    if game.result.outcome == Outcome::Lost {
        card.spawn(row(4.0)).with_children(|lives| spawn_lives(lives, run.lives()));
        let sentence = match kind {
            _ if run.lives() == 0 => phrase!("lost-last-life"),
            StopKind::Boss => phrase!("lost-to-boss"),
            _ => phrase!("lost-a-life"),
        };
        card.spawn(label(sentence, 26.0, ui_style::CREAM));
    }
    if run.lives() > 0 {
        spawn_gems(card, run, game, kind != StopKind::Puzzle);
    }
    let (words, pictures) = match run.stage() {
        Stage::Draft => (phrase!("draft-title"), vec![backdrop_of(run)]),
        Stage::Map => (phrase!("onward"), map::pictures(run)),
        _ => (phrase!("onward"), vec![backdrop_of(run)]),
    };
    card.spawn((
        button(words, return_to_run),
        PrimaryButton,
        BackButton,
        PrefetchPictures::new(pictures),
    ));
}

/// Spawns the lives that are left, and the lost one, which falls and leaves its shadow.
fn spawn_lives(lives: &mut ChildSpawnerCommands, left: u8) {
    for _ in 0..left {
        lives.spawn(carving_within(LIFE, LIFE_SIDE));
    }
    let fall =
        NodeAnimation::drop_away().after(0.6).with_sound(SoundEffect::Run(RunSound::LifeLost));
    let lost = (fill_parent(), fall, children![carving_within(LIFE, LIFE_SIDE)]);
    lives.spawn((
        tinted(Color::srgb(0.16, 0.16, 0.2)),
        carving_within(LIFE, LIFE_SIDE),
        children![lost],
    ));
}

/// Spawns a row for each source of gems, and then the run's gems, which count up.
fn spawn_gems(card: &mut ChildSpawnerCommands, run: &Run, game: &PlayedGame, is_arcade: bool) {
    let sources = [
        is_arcade.then(|| (phrase!("gems-collected"), game.result.gems)),
        (game.prize_gems > 0).then(|| (phrase!("prize"), game.prize_gems)),
    ];
    let mut delay = SECONDS_PER_ROW;
    for (source, gems) in sources.into_iter().flatten() {
        let line =
            Node { width: px(420), justify_content: JustifyContent::SpaceBetween, ..row(0.0) };
        let amount = label(Phrase::verbatim(format!("+{gems}")), 28.0, ui_style::GOLD);
        let entrance = NodeAnimation::slide_from(-30.0, 0.0).after(delay);
        card.spawn((line, entrance, children![label(source, 26.0, ui_style::CREAM), amount]));
        delay += SECONDS_PER_ROW;
    }
    let before = run.gems().saturating_sub(game.result.gems + game.prize_gems);
    let total = children![carving_within(GEM, 76.0), gem_counter(before, run.gems(), delay, 60.0)];
    card.spawn((row(10.0), total));
}
