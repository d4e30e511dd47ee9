//! Saving, following the file, and keeping a copy of unsaved work.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*, time::common_conditions::on_real_timer};
use zuma_tools::storage::{shown, user::Profile};

use super::{Editor, EditorSystems, salvage_news};
use crate::{
    editor::model::{Autosave, SaveError},
    locale::{Phrase, phrase},
    ui::{
        navigation::{EditorStatus, Menu, Navigator},
        notices::print_to_terminal,
    },
};

const LOOK_EVERY: Duration = Duration::from_millis(700);

pub(super) fn plugin(app: &mut App) {
    let follow_file = follow_file.run_if(on_real_timer(LOOK_EVERY)).run_if(in_state(Menu::None));
    app.add_systems(
        Update,
        (follow_file, keep_copy, offer_rescue).chain().in_set(EditorSystems::Follow),
    )
    .add_systems(Last, guard);
}

/// What it takes to save or to leave.
#[derive(SystemParam)]
pub(super) struct Desk<'w> {
    pub editor: ResMut<'w, Editor>,
    pub navigator: Navigator<'w>,
    pub profile: Res<'w, Profile>,
}

impl Desk<'_> {
    /// Tells whether it is saved now. If the file has changed elsewhere, it asks what to do.
    pub fn save(&mut self) -> bool {
        let saved = self.editor.project.save(&self.profile.folders.levels()).map(shown);
        match &saved {
            Ok(path) => self.editor.news = Some(phrase!("editor-saved", path = path.clone())),
            Err(SaveError::ChangedElsewhere) => self.navigator.open(Menu::Conflict),
            Err(SaveError::File(error)) => {
                print_to_terminal(&error.report());
                self.editor.news = Some(phrase!("editor-not-saved", cause = error.to_string()));
                self.navigator.open(Menu::None);
            }
        }
        saved.is_ok()
    }

    /// Does what was asked for before the question about unsaved work.
    pub fn go_on(&mut self) {
        if self.navigator.continue_departure() {
            self.editor.drop_lifeline();
        }
    }
}

impl Editor {
    pub(super) fn drop_lifeline(&mut self) {
        self.lifeline.take().into_iter().for_each(Autosave::discard);
    }

    pub(super) fn reload(&mut self) {
        self.news = Some(match self.project.reload() {
            Ok(()) => {
                self.project.salvaged.as_ref().map_or(phrase!("editor-reloaded"), salvage_news)
            }
            Err(error) => Phrase::verbatim(error),
        });
        self.settle_tools();
    }
}

/// With nothing to lose, a change made in a text editor is taken as it comes.
fn follow_file(mut editor: ResMut<Editor>) {
    if !editor.project.is_unsaved()
        && !editor.tools.is_busy()
        && editor.project.is_changed_elsewhere()
    {
        editor.reload();
    }
}

fn keep_copy(mut editor: ResMut<Editor>, profile: Res<Profile>, mut tried: Local<Option<u64>>) {
    if !editor.project.is_unsaved() {
        *tried = None;
        return editor.drop_lifeline();
    }
    let revision = editor.project.revision();
    if tried.replace(revision) == Some(revision) {
        return;
    }
    let lifeline =
        editor.lifeline.take().map_or_else(|| Autosave::new(&profile.folders.unsaved()), Ok);
    let kept = lifeline.and_then(|lifeline| {
        let kept = lifeline.keep(&editor.project);
        editor.lifeline = Some(lifeline);
        kept
    });
    if let Err(error) = kept {
        editor.news = Some(phrase!("editor-no-copy", cause = error.to_string()));
    }
}

fn offer_rescue(editor: Res<Editor>, menu: Res<State<Menu>>, mut navigator: Navigator) {
    if editor.rescue.is_some() && *menu == Menu::None && !navigator.is_change_pending() {
        navigator.open(Menu::Recovery);
    }
}

/// Lets every screen know whether leaving would lose anything.
fn guard(editor: Option<Res<Editor>>, mut status: ResMut<EditorStatus>) {
    status.is_open = editor.is_some();
    status.has_unsaved_work = editor.is_some_and(|editor| editor.project.is_unsaved());
}
