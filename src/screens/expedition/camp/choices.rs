//! [`CampChoices`]: the scarab and the step of the ladder that the next run starts with.

use bevy::prelude::*;

/// The player's choices, which are kept from one visit to the camp to the next.
#[derive(Resource, Clone, Copy, PartialEq)]
pub(super) struct CampChoices {
    /// An index into the rules' scarabs.
    pub scarab: usize,
    /// Counted from 1.
    pub step: u8,
}

impl Default for CampChoices {
    fn default() -> Self {
        Self { scarab: 0, step: 1 }
    }
}

/// A node that is shown only while its scarab or its step is the chosen one.
#[derive(Component, Clone, Copy)]
pub(super) enum ShownIfChosen {
    Scarab(usize),
    Step(u8),
}

pub(super) fn show_chosen(
    choices: Res<CampChoices>,
    mut marks: Query<(&ShownIfChosen, &mut Visibility)>,
) {
    for (mark, mut visibility) in &mut marks {
        let is_chosen = match *mark {
            ShownIfChosen::Scarab(scarab) => scarab == choices.scarab,
            ShownIfChosen::Step(step) => step == choices.step,
        };
        visibility.set_if_neq(if is_chosen { Visibility::Inherited } else { Visibility::Hidden });
    }
}
