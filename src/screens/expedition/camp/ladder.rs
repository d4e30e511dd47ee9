//! The camp's ladder: a button for each step, and a sentence about the one that is pointed at.

use bevy::{input_focus::InputFocus, prelude::*};
use zuma_tools::expedition::rulebook;

use super::choices::{CampChoices, ShownIfChosen};
use crate::{
    audio::{RunSound, SoundEffect},
    locale::{Phrase, phrase},
    screens::expedition::{
        pictures::{HALO, SHADED, tinted},
        words,
    },
    ui::widgets::{
        Activate, FocusLift, carving, drawing, fill_parent, heading, icon, picture_button,
    },
    view::{
        SoundQueue,
        art::{icons::Icon, outline_style::OutlineStyle},
        ui_style::{self, column, label, paragraph, row},
    },
};

const WIDTH: f32 = 600.0;
const RUNG_SIDE: f32 = 72.0;

#[derive(Component, Clone, Copy)]
pub(super) struct Rung {
    step: u8,
    is_open: bool,
}

#[derive(Component)]
pub(super) struct LadderSentence;

/// `open_steps` is the highest step that the player may choose.
pub(super) fn spawn_ladder(parent: &mut ChildSpawnerCommands, open_steps: u8) {
    parent.spawn(Node { width: px(WIDTH), ..column(4.0) }).with_children(|ladder| {
        ladder.spawn(label(phrase!("ladder"), 26.0, ui_style::GOLD));
        ladder.spawn(row(2.0)).with_children(|rungs| {
            for step in 1..=rulebook().rules.ladder_steps() {
                spawn_rung(rungs, Rung { step, is_open: step <= open_steps });
            }
        });
        let sentence =
            (LadderSentence, paragraph(default(), 21.0, ui_style::CREAM, Justify::Center));
        ladder.spawn((Node { height: px(54), ..column(0.0) }, children![sentence]));
    });
}

fn spawn_rung(rungs: &mut ChildSpawnerCommands, rung: Rung) {
    let Rung { step, is_open } = rung;
    let choose =
        move |_: On<Activate>, mut choices: ResMut<CampChoices>, mut sounds: ResMut<SoundQueue>| {
            if is_open {
                choices.step = step;
            } else {
                sounds.play(SoundEffect::Run(RunSound::Refuse));
            }
        };
    let node = Node { width: px(RUNG_SIDE), height: px(RUNG_SIDE), ..default() };
    let name = Name::new(format!("step-{step}"));
    rungs.spawn((picture_button(name, node, choose), rung)).with_children(|button| {
        button.spawn((fill_parent(), FocusLift::new(6.0, 1.2))).with_children(|face| {
            face.spawn((fill_parent(), ShownIfChosen::Step(step), children![drawing(HALO, 0.58)]));
            let tint = if is_open { Color::WHITE } else { SHADED };
            face.spawn((tinted(tint), carving("art/expedition/rung.svg", 1.0)));
            let mut middle = face.spawn(fill_parent());
            match is_open {
                true => {
                    middle.with_child(heading(Phrase::verbatim(step), OutlineStyle::CREAM, 30.0))
                }
                false => middle.with_child(icon(Icon::Lock, OutlineStyle::plain(0x93A5A8), 20.0)),
            };
        });
    });
}

/// Describes the step that has the focus, or else the chosen one.
pub(super) fn describe_step(
    (focus, rungs, choices): (Res<InputFocus>, Query<&Rung>, Res<CampChoices>),
    mut sentence: Single<&mut Phrase, With<LadderSentence>>,
) {
    let focused = focus.get().and_then(|entity| rungs.get(entity).ok()).copied();
    let Rung { step, is_open } = focused.unwrap_or(Rung { step: choices.step, is_open: true });
    let (rulebook, below) = (rulebook(), u32::from(step) - 1);
    let handicap = rulebook.rules.handicaps_at(step).last();
    let handicap = handicap.map(|handicap| words::describe_modifiers(&handicap.with, &rulebook));
    sentence.set_if_neq(match handicap {
        None => phrase!("ladder-first"),
        Some(handicap) if is_open => phrase!("ladder-adds", handicap = handicap, below = below),
        Some(handicap) => phrase!("ladder-locked", handicap = handicap, below = below),
    });
}
