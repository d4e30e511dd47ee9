//! The credits, which both How to play and the finale show.

use bevy::prelude::*;

use crate::{
    locale::phrase,
    view::ui_style::{self, column, label},
};

pub(super) fn spawn_credits(parent: &mut ChildSpawnerCommands) {
    for (what, who) in [
        (phrase!("credits-rules"), phrase!("credits-rules-by")),
        (phrase!("credits-font"), phrase!("credits-font-by")),
        (phrase!("credits-engine"), phrase!("credits-engine-by")),
        (phrase!("credits-art"), phrase!("credits-art-by")),
    ] {
        parent.spawn((
            column(0.0),
            children![label(what, 18.0, ui_style::GOLD), label(who, 24.0, ui_style::CREAM)],
        ));
    }
}
