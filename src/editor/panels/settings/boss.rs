//! The boss's settings in the editor: its kind, its name, its hearts, and its attacks in each phase.
//!
//! Hearts are the boss's health, and `rest` is the seconds between its attacks. `level.data` holds
//! what the file says, and `level.baked` the playable level, with the defaults filled in.

use bevy::prelude::*;
use zuma_core::{
    formats::level::NumberKey,
    game::SimVersion,
    level::{Attack, Boss, BossKind},
};
use zuma_tools::editing::{EditGoal, EditedLevel, UndoGroup};

use super::{NAME_FIELD, non_blank};
use crate::{
    editor::{
        controls::{
            bound_field, edit_level, spawn_button_row, spawn_choice, spawn_heading,
            spawn_labelled_row, spawn_note, spawn_number,
        },
        state::Editor,
    },
    locale::{Phrase, phrase},
};

/// A faulty file can list any number of attacks. Later ones show as earlier ones are removed.
const MAX_LISTED_ATTACKS: usize = 2 * Boss::MAX_ATTACKS;

pub(super) fn spawn_settings(
    page: &mut ChildSpawnerCommands,
    editor: &Editor,
    level: &EditedLevel,
) {
    spawn_kind_choices(page, level);
    let Some(boss) = &level.data.boss else { return spawn_note(page, phrase!("boss-none")) };
    spawn_labelled_row(page, phrase!("key-name"), |row| {
        let name = boss.name.as_deref().unwrap_or_default();
        row.spawn(bound_field(Name::new("key-boss-name"), name, NAME_FIELD, set_name));
    });
    spawn_number(page, editor, phrase!("key-hearts"), NumberKey::Hearts);
    spawn_number(page, editor, phrase!("key-rest"), NumberKey::Rest);
    spawn_rules_choice(page, level);
    spawn_labelled_row(page, phrase!("key-attacks"), |row| {
        for phase in 0..Boss::PHASES {
            let select = move |editor: &mut Editor| editor.boss_phase = phase;
            spawn_choice(row, Phrase::verbatim(phase + 1), phase == editor.boss_phase, select);
        }
    });
    spawn_attacks(page, level, editor.boss_phase);
}

/// Chooses between the fights of simulation 2 and those of simulation 3, whose fury rises.
fn spawn_rules_choice(page: &mut ChildSpawnerCommands, level: &EditedLevel) {
    let choices =
        [(phrase!("fury-none"), SimVersion::V2), (phrase!("fury-rising"), SimVersion::V3)];
    spawn_labelled_row(page, phrase!("key-fury"), |row| {
        for (name, version) in choices {
            let select = edit_level(move |_, data| data.set_simulation(version));
            spawn_choice(row, name, level.baked.version == version, select);
        }
    });
}

fn set_name(editor: &mut Editor, text: &str) {
    editor.edit_level(Some(UndoGroup::Typing), |_, data| {
        if let Some(boss) = &mut data.boss {
            boss.name = non_blank(text);
        }
    });
}

pub(super) fn spawn_kind_choices(page: &mut ChildSpawnerCommands, level: &EditedLevel) {
    let current = level.data.boss.as_ref().and_then(|boss| BossKind::from_keyword(&boss.kind));
    spawn_heading(page, phrase!("tool-boss"));
    spawn_button_row(page, |row| {
        for kind in BossKind::ALL {
            let select = edit_level(move |_, data| data.set_boss(kind));
            spawn_choice(row, boss_name(kind), current == Some(kind), select);
        }
    });
}

/// A row of the phase's attacks, which a click removes, and a row of those that a click adds.
fn spawn_attacks(page: &mut ChildSpawnerCommands, level: &EditedLevel, phase: usize) {
    spawn_button_row(page, |row| {
        let keywords = &attacks_by_phase(level)[phase];
        for (index, keyword) in keywords.iter().enumerate().take(MAX_LISTED_ATTACKS) {
            let Some(attack) = Attack::from_keyword(keyword) else { continue };
            spawn_choice(row, attack_name(attack), true, move |editor| {
                edit_attacks(editor, phase, |list| {
                    if index < list.len() {
                        list.remove(index);
                    }
                });
            });
        }
    });
    spawn_button_row(page, |row| {
        for attack in Attack::ALL {
            let name = phrase!("attack-add", attack = attack_name(attack));
            spawn_choice(row, name, false, move |editor| {
                edit_attacks(editor, phase, |list| list.push(attack.keyword().to_owned()));
            });
        }
    });
}

fn edit_attacks(editor: &mut Editor, phase: usize, change: impl FnOnce(&mut Vec<String>)) {
    let Some(mut attacks) = editor.level().map(attacks_by_phase) else { return };
    change(&mut attacks[phase]);
    editor.edit_level(None, |_, data| {
        if let Some(boss) = &mut data.boss {
            boss.attacks = Some(attacks);
        }
    });
}

/// The attacks' keywords in each phase: those in the file, or else the boss's usual ones.
fn attacks_by_phase(level: &EditedLevel) -> Vec<Vec<String>> {
    let in_file = level.data.boss.as_ref().and_then(|boss| boss.attacks.clone());
    let mut phases = in_file.unwrap_or_else(|| {
        let usual = level.baked.boss.iter().flat_map(|boss| &boss.attacks);
        usual.map(|phase| phase.iter().map(|it| it.keyword().to_owned()).collect()).collect()
    });
    phases.resize(Boss::PHASES, Vec::new());
    phases
}

fn boss_name(kind: BossKind) -> Phrase {
    match kind {
        BossKind::Spider => phrase!("editor-boss-spider"),
        BossKind::Scorpion => phrase!("editor-boss-scorpion"),
        BossKind::Owl => phrase!("editor-boss-owl"),
        BossKind::Dragons => phrase!("editor-boss-dragons"),
        BossKind::Octopus => phrase!("editor-boss-octopus"),
        BossKind::Moth => phrase!("editor-boss-moth"),
    }
}

fn attack_name(attack: Attack) -> Phrase {
    match attack {
        Attack::Web => phrase!("attack-web"),
        Attack::Stone => phrase!("attack-stone"),
        Attack::Frost => phrase!("attack-frost"),
        Attack::Fuse => phrase!("attack-fuse"),
        Attack::Ink => phrase!("attack-ink"),
    }
}
