//! The line under the editor's field. It shows the latest messages, or else how to use the tool.
//! A boss that cannot be hit gets a warning above either.

use bevy::prelude::*;
use zuma_core::{formats::level::LevelData, level::BossKind};
use zuma_tools::editing::Tool;

use crate::{
    editor::{controls::PanelRebuilder, schedule::EditorSystems, state::Editor},
    locale::{Phrase, phrase},
    ui::widgets::fill_parent,
    view::ui_style::{self, label},
};

const FONT_SIZE: f32 = 19.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, rebuild_status_line.in_set(EditorSystems::Display));
}

#[derive(PartialEq)]
pub(super) struct StatusLineKey(Option<Phrase>, Vec<Phrase>);

fn rebuild_status_line(mut panel: PanelRebuilder<StatusLineKey>, editor: Res<Editor>) {
    let (lines, colour) = if !editor.status.is_empty() {
        (editor.status.iter().cloned().map(Phrase::from).collect(), ui_style::GOLD)
    } else if let Some(level) = editor.level() {
        (vec![tool_hint(editor.toolbox.tool, &level.data)], ui_style::CREAM)
    } else {
        (vec![phrase!("puzzle-hint")], ui_style::CREAM)
    };
    let warning = editor.level().and_then(|level| level.unhittable_boss.as_ref()).map(Phrase::from);
    panel.rebuild_if_changed(StatusLineKey(warning.clone(), lines.clone()), |panel| {
        // A long message grows over the field, so it needs a fill of its own.
        if !editor.status.is_empty() || warning.is_some() {
            panel.spawn((fill_parent(), BackgroundColor(ui_style::PANEL_FILL)));
        }
        let warning = warning.into_iter().map(|line| (line, ui_style::WARNING));
        for (line, colour) in warning.chain(lines.into_iter().map(|line| (line, colour))) {
            let wrapping = TextLayout::new(Justify::Center, LineBreak::WordOrCharacter);
            panel.spawn((line.name(), label(line, FONT_SIZE, colour))).insert(wrapping);
        }
    });
}

fn tool_hint(tool: Tool, data: &LevelData) -> Phrase {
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
        Tool::Boss => boss_tool_hint(data),
        Tool::Landmark => phrase!("tool-landmark-hint"),
    }
}

/// What a click adds depends on how the level's boss moves.
fn boss_tool_hint(data: &LevelData) -> Phrase {
    let Some(boss) = &data.boss else { return phrase!("tool-boss-hint") };
    let click = match BossKind::from_keyword(&boss.kind) {
        Some(BossKind::Scorpion) => phrase!("tool-boss-dens"),
        Some(BossKind::Owl) => phrase!("tool-boss-perches"),
        Some(BossKind::Dragons) => phrase!("tool-boss-twins"),
        Some(BossKind::Moth) => phrase!("tool-boss-moth"),
        Some(BossKind::Spider | BossKind::Octopus) | None => phrase!("tool-boss-walk"),
    };
    phrase!("tool-boss-placing", click = click)
}
