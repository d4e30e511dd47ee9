//! The run's lives and gems, in a strip below the pause button, and a puzzle's best prize and
//! Skip button.

use bevy::prelude::*;
use zuma_core::expedition::Stage;
use zuma_tools::storage::user::Profile;

use super::leaving::skip_puzzle;
use crate::{
    app::{Active, ShownGame},
    locale::phrase,
    screens::expedition::{
        gem_counter::{GemCounter, gem_counter},
        pictures::{GEM, LIFE},
    },
    ui::{
        navigation::Menu,
        widgets::{carving_within, small_button, spawn_screen},
    },
    view::{
        AtTopEdge,
        ui_style::{self, column, label, pill, rounded_panel},
    },
};

/// Makes a [`GemCounter`] show this many gems, and those of the game that is being played.
#[derive(Component)]
pub(super) struct GemsBeforeGame(u32);

pub(super) fn spawn_overlay(
    mut commands: Commands,
    active: Active<&ShownGame>,
    profile: Res<Profile>,
) {
    let Some(run) = profile.expeditions().run() else { return };
    // Once the game has ended, the run has its gems.
    let is_under_way = run.stage() == Stage::Game;
    let gems = run.gems() + if is_under_way { active.simulation().gems() } else { 0 };
    let absolute = |node| Node { position_type: PositionType::Absolute, ..node };
    let strip = Node {
        top: px(74),
        right: px(18),
        width: px(56),
        padding: UiRect::vertical(px(10)),
        ..column(0.0)
    };
    spawn_screen(&mut commands, Menu::None, 0.0, |screen| {
        screen.spawn((rounded_panel(absolute(strip)), AtTopEdge)).with_children(|strip| {
            for _ in 0..run.lives() {
                strip.spawn(carving_within(LIFE, 38.0));
            }
            strip.spawn((
                Node { margin: UiRect::top(px(8)), ..default() },
                carving_within(GEM, 38.0),
            ));
            strip
                .spawn(gem_counter(gems, gems, 0.0, 25.0))
                .insert_if(GemsBeforeGame(run.gems()), || is_under_way);
        });
        if !active.is_arcade() {
            // This stands above Undo and Restart.
            let corner = Node {
                bottom: px(92),
                right: px(20),
                align_items: AlignItems::End,
                ..column(12.0)
            };
            let (rules, act) = (run.rules(), run.act());
            let (gems, shots) = (rules.puzzle_par_gems, rules.acts[act].puzzle_par);
            let goal = phrase!("puzzle-goal", gems = u32::from(gems), shots = u32::from(shots));
            let goal = (rounded_panel(pill()), children![label(goal, 22.0, ui_style::MINT)]);
            screen.spawn((
                absolute(corner),
                children![goal, small_button(phrase!("puzzle-skip"), skip_puzzle)],
            ));
        }
    });
}

pub(super) fn add_gems_of_game(
    mut counter: Single<(&GemsBeforeGame, &mut GemCounter)>,
    active: Active<&ShownGame>,
) {
    counter.1.target = counter.0.0 + active.simulation().gems();
}
