//! The pages of settings beside the field.

mod boss;
mod landmarks;
mod level;
mod selection;

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::{
    Editor, EditorSystems,
    controls::{Panel, Shows, chip, chips, is_typing, refill},
};
use crate::{
    editor::model::{Handle, Tool},
    locale::phrase,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (turn_page, fill.run_if(not(is_typing))).chain().in_set(EditorSystems::Show),
    );
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Page {
    Level,
    Chain,
    Goal,
    /// What is selected, or what the tool places.
    Part,
}

#[derive(PartialEq)]
struct Settings {
    revision: u64,
    page: Page,
    subject: Subject,
    choices: (usize, Option<usize>, String),
}

type Subject = (Tool, BTreeSet<Handle>);

pub(super) fn slot() -> impl Bundle {
    Shows::<Settings>::default()
}

/// To what has just been selected, or to the settings of the tool that has just been taken.
fn turn_page(mut editor: ResMut<Editor>, mut last: Local<Subject>) {
    let subject = (editor.tools.tool, editor.tools.selection.clone());
    if !editor.tools.is_busy() && *last != subject {
        if !subject.1.is_empty() || matches!(subject.0, Tool::Boss | Tool::Landmark) {
            editor.page = Page::Part;
        }
        *last = subject;
    }
}

fn fill(mut commands: Commands, panel: Panel<Settings>, editor: Res<Editor>) {
    let Some(design) = editor.design().filter(|_| !editor.tools.is_busy()) else { return };
    let key = Settings {
        revision: editor.project.revision(),
        page: editor.page,
        subject: (editor.tools.tool, editor.tools.selection.clone()),
        choices: (editor.phase, editor.gallery, editor.tools.landmark.clone()),
    };
    let tabs = [
        (Page::Level, phrase!("page-level")),
        (Page::Chain, phrase!("page-chain")),
        (Page::Goal, phrase!("page-goal")),
        (Page::Part, phrase!("page-part")),
    ];
    refill(&mut commands, panel, key, |page| {
        chips(page, |row| {
            for (tab, name) in tabs {
                chip(row, name, tab == editor.page, move |editor| editor.page = tab);
            }
        });
        page.spawn(Node { height: px(4), ..default() });
        match editor.page {
            Page::Level => level::spawn_level(page, &editor, design),
            Page::Chain => level::spawn_chain(page, &editor, design),
            Page::Goal => level::spawn_goal(page, &editor, design),
            Page::Part => selection::spawn(page, &editor, design),
        }
    });
}
