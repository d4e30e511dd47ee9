//! The list of tools on the left of the level editor, and "Surprise me" below it.

use bevy::prelude::*;
use zuma_tools::editing::Tool;

use crate::{
    editor::{
        controls::{PanelRebuilder, button_node, icon, text},
        schedule::EditorSystems,
        state::Editor,
        surprise::start_surprise,
    },
    locale::{Phrase, phrase},
    ui::{
        input::Action,
        widgets::{SelectedOption, emit_action, flat_button},
    },
};

const BUTTON_HEIGHT: f32 = 48.0;
/// The extra space above the first tool for tracks, for the shooter, for other objects, and above
/// "Surprise me".
const GROUP_GAP: f32 = 14.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, rebuild_tool_list.in_set(EditorSystems::Display));
}

#[derive(PartialEq)]
pub(super) struct ToolListKey(Tool);

fn rebuild_tool_list(mut panel: PanelRebuilder<ToolListKey>, editor: Res<Editor>) {
    panel.rebuild_if_changed(ToolListKey(editor.toolbox.tool), |list| {
        for tool in Tool::ALL {
            let starts_group = matches!(tool, Tool::Draw | Tool::Shooter | Tool::Gem);
            let node = Node {
                height: px(BUTTON_HEIGHT),
                margin: UiRect::top(px(if starts_group { GROUP_GAP } else { 0.0 })),
                justify_content: JustifyContent::Start,
                ..button_node()
            };
            let (icon_path, name) = icon_and_name(tool);
            list.spawn((
                flat_button(name.name(), node, emit_action(Action::SelectTool(tool))),
                children![icon(icon_path), text(name)],
            ))
            .insert_if(SelectedOption, || tool == editor.toolbox.tool);
        }
        let name = phrase!("editor-surprise");
        let node = Node {
            height: px(BUTTON_HEIGHT),
            margin: UiRect::top(px(GROUP_GAP)),
            padding: UiRect::ZERO,
            column_gap: px(4),
            ..button_node()
        };
        list.spawn((
            flat_button(name.name(), node, start_surprise),
            children![icon("art/editor/dice.svg"), text(name)],
        ));
    });
}

fn icon_and_name(tool: Tool) -> (&'static str, Phrase) {
    match tool {
        Tool::Select => ("art/editor/select.svg", phrase!("tool-select")),
        Tool::Draw => ("art/editor/draw.svg", phrase!("tool-draw")),
        Tool::Points => ("art/editor/points.svg", phrase!("tool-points")),
        Tool::Tunnel => ("art/editor/tunnel.svg", phrase!("tool-tunnel")),
        Tool::Bridge => ("art/editor/bridge.svg", phrase!("tool-bridge")),
        Tool::Shooter => ("art/editor/shooter.svg", phrase!("tool-shooter")),
        Tool::Rail => ("art/editor/rail.svg", phrase!("tool-rail")),
        Tool::Pads => ("art/editor/pads.svg", phrase!("tool-pads")),
        Tool::Gem => ("art/editor/gem.svg", phrase!("tool-gem")),
        Tool::Mirror => ("art/editor/mirror.svg", phrase!("tool-mirror")),
        Tool::Pool => ("art/editor/pool.svg", phrase!("tool-pool")),
        Tool::Boss => ("art/editor/boss.svg", phrase!("tool-boss")),
        Tool::Landmark => ("art/editor/landmark.svg", phrase!("tool-landmark")),
    }
}
