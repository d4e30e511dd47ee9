//! The boss's settings.

use bevy::prelude::*;
use zuma_core::{
    formats::level::{NumberKey, word},
    level::{Attack, Boss, BossKind},
};

use crate::{
    editor::{
        model::{Design, EditGoal, GoalKind},
        screen::{
            Editor,
            controls::{chip, chips, labelled, note, number, section},
        },
    },
    locale::{Phrase, phrase},
};

pub(super) fn spawn_kinds(page: &mut ChildSpawnerCommands, design: &Design) {
    let kinds = [
        (BossKind::Spider, phrase!("kind-spider")),
        (BossKind::Scorpion, phrase!("kind-scorpion")),
        (BossKind::Owl, phrase!("kind-owl")),
        (BossKind::Dragons, phrase!("kind-dragons")),
        (BossKind::Octopus, phrase!("kind-octopus")),
        (BossKind::Moth, phrase!("kind-moth")),
    ];
    section(page, phrase!("tool-boss"));
    chips(page, |row| {
        for (kind, name) in kinds {
            let is_chosen = design.keys.boss.as_ref().is_some_and(|boss| boss.kind == word(kind));
            chip(row, name, is_chosen, move |editor| {
                editor.change(None, |_, keys, _| {
                    keys.set_goal(GoalKind::Boss);
                    keys.set_boss(kind);
                });
            });
        }
    });
}

pub(super) fn spawn(page: &mut ChildSpawnerCommands, editor: &Editor, design: &Design) {
    spawn_kinds(page, design);
    let Some(boss) = &design.keys.boss else { return note(page, phrase!("tool-boss-hint")) };
    number(page, editor, phrase!("key-hearts"), NumberKey::Hearts, 1.0);
    number(page, editor, phrase!("key-rest"), NumberKey::Rest, 1.0);
    labelled(page, phrase!("key-attacks"), |row| {
        for phase in 0..Boss::PHASES {
            chip(row, Phrase::verbatim(phase + 1), phase == editor.phase, move |editor| {
                editor.phase = phase
            });
        }
    });
    let own = || {
        Some(
            design
                .level
                .boss
                .as_ref()?
                .attacks
                .iter()
                .map(|it| it.iter().map(word).collect())
                .collect(),
        )
    };
    let mut phases: Vec<Vec<String>> = boss.attacks.clone().or_else(own).unwrap_or_default();
    phases.resize(Boss::PHASES, Vec::new());
    spawn_attacks(page, phases, editor.phase);
}

/// Those of a phase, which a click takes out, and those that a click adds.
fn spawn_attacks(page: &mut ChildSpawnerCommands, phases: Vec<Vec<String>>, phase: usize) {
    let attacks = [
        (Attack::Web, phrase!("attack-web")),
        (Attack::Stone, phrase!("attack-stone")),
        (Attack::Frost, phrase!("attack-frost")),
        (Attack::Fuse, phrase!("attack-fuse")),
        (Attack::Ink, phrase!("attack-ink")),
    ];
    let sets = |change: &dyn Fn(&mut Vec<String>)| {
        let mut phases = phases.clone();
        change(&mut phases[phase]);
        move |editor: &mut Editor| {
            editor.change(None, |_, keys, _| {
                keys.boss.iter_mut().for_each(|boss| boss.attacks = Some(phases.clone()))
            });
        }
    };
    chips(page, |row| {
        for (index, used) in phases[phase].iter().enumerate() {
            let names = attacks.iter().filter(|(attack, _)| word(attack) == *used);
            names.for_each(|(_, name)| {
                chip(row, name.clone(), true, sets(&|list| _ = list.remove(index)))
            });
        }
    });
    chips(page, |row| {
        for (attack, name) in attacks.clone() {
            chip(
                row,
                phrase!("attack-add", attack = name),
                false,
                sets(&|list| list.push(word(attack))),
            );
        }
    });
}
