//! The line under the editor's field. It shows the latest messages, or else how to use the tool.

use bevy::prelude::*;
use zuma_tools::editing::Tool;

use crate::{
    editor::{controls::PanelRebuilder, schedule::EditorSystems, state::Editor},
    locale::{Phrase, phrase},
    view::ui_style::{self, label},
};

const FONT_SIZE: f32 = 19.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, rebuild_status_line.in_set(EditorSystems::Display));
}

#[derive(PartialEq)]
pub(super) struct StatusLineKey(Vec<Phrase>);

fn rebuild_status_line(mut panel: PanelRebuilder<StatusLineKey>, editor: Res<Editor>) {
    let (lines, colour) = if !editor.status.is_empty() {
        (editor.status.iter().cloned().map(Phrase::from).collect(), ui_style::GOLD)
    } else if editor.level().is_some() {
        (vec![tool_hint(editor.toolbox.tool)], ui_style::CREAM)
    } else {
        (vec![phrase!("puzzle-hint")], ui_style::CREAM)
    };
    panel.rebuild_if_changed(StatusLineKey(lines.clone()), |panel| {
        for line in lines {
            let wrapping = TextLayout::new(Justify::Center, LineBreak::WordOrCharacter);
            panel.spawn((line.name(), label(line, FONT_SIZE, colour))).insert(wrapping);
        }
    });
}

fn tool_hint(tool: Tool) -> Phrase {
    match tool {
        Tool::Select => phrase!("tool-select-hint"),
        Tool::Draw => phrase!("tool-draw-hint"),
        Tool::Points => phrase!("tool-points-hint"),
        Tool::Tunnel => phrase!("tool-tunnel-hint"),
        Tool::Bridge => phrase!("tool-bridge-hint"),
        Tool::Shooter => phrase!("tool-shooter-hint"),
        Tool::Rail => phrase!("tool-rail-hint"),
        Tool::Pads => phrase!("tool-pads-hint"),
        Tool::Gem => phrase!("tool-gem-hint"),
        Tool::Mirror => phrase!("tool-mirror-hint"),
        Tool::Pool => phrase!("tool-pool-hint"),
        Tool::Boss => phrase!("tool-boss-hint"),
        Tool::Landmark => phrase!("tool-landmark-hint"),
    }
}
