//! The frame round the field: the bar on top, the tools, and the line of help.

use bevy::prelude::*;
use zuma_core::text::shortened;

use super::{
    Editor, EditorSystems,
    controls::{Panel, Shows, TEXT, chip_node, does, glyph, refill, square_node, words},
    pages, puzzle, verdict,
};
use crate::{
    editor::model::{Symmetry, Tool},
    locale::{Phrase, phrase},
    ui::{
        input::Action,
        navigation::{Activity, Menu},
        widgets::{SelectedOption, blank_button, emit_action, open_menu},
    },
    view::{
        art::svg::{Svg, svg},
        theme::{self, column, label, row},
    },
};

pub(super) const BAR_HEIGHT: f32 = 62.0;
pub(super) const TOOLS_WIDTH: f32 = 176.0;
pub(super) const PAGE_WIDTH: f32 = 376.0;
pub(super) const FOOT_HEIGHT: f32 = 178.0;
pub(super) const HINT_HEIGHT: f32 = 54.0;
const EDGE: f32 = 3.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::None), spawn.run_if(in_state(Activity::Edit)))
        .add_systems(Update, (fill_bar, fill_tools, fill_hint).in_set(EditorSystems::Show));
}

#[derive(PartialEq)]
struct Bar {
    name: String,
    is_unsaved: bool,
    can_go: [bool; 2],
    snaps: bool,
    symmetry: Symmetry,
}

#[derive(PartialEq)]
struct Hint(Phrase);

/// Dark stone. No click goes through it.
pub(super) fn panel(node: Node) -> impl Bundle {
    (node, Pickable::default(), BackgroundColor(theme::NIGHT))
}

/// A gold line beside a panel. A border would cost a software renderer as much as the whole panel.
fn edge(width: f32) -> impl Bundle {
    (Node { flex_basis: px(width), flex_shrink: 0.0, ..default() }, BackgroundColor(theme::TRIM))
}

fn spawn(mut commands: Commands, editor: Res<Editor>) {
    let stack = |gap| Node {
        align_items: AlignItems::Stretch,
        justify_content: JustifyContent::Start,
        flex_shrink: 0.0,
        ..column(gap)
    };
    let bar = Node {
        height: px(BAR_HEIGHT - EDGE),
        padding: UiRect::horizontal(px(10)),
        flex_shrink: 0.0,
        ..row(6.0)
    };
    let hint = Node {
        height: px(HINT_HEIGHT - EDGE),
        padding: UiRect::horizontal(px(14)),
        overflow: Overflow::clip(),
        ..row(0.0)
    };
    let hint = (panel(hint), Shows::<Hint>::default());
    let space = (Name::new("field"), Node { flex_grow: 1.0, ..default() });
    let mut root = commands.spawn((
        Node { width: percent(100), height: percent(100), ..stack(0.0) },
        DespawnOnExit(Menu::None),
    ));
    root.with_child((panel(bar), Shows::<Bar>::default())).with_child(edge(EDGE));
    if editor.design().is_none() {
        root.with_children(puzzle::spawn_head)
            .with_child(edge(EDGE))
            .with_child(space)
            .with_child(edge(EDGE))
            .with_child(hint)
            .with_child(edge(1.0))
            .with_children(puzzle::spawn_foot);
        return;
    }
    let side = |width: f32| Node {
        width: px(width - EDGE),
        padding: UiRect::all(px(10)),
        overflow: Overflow::clip(),
        ..stack(5.0)
    };
    let middle = Node { flex_grow: 1.0, flex_basis: px(0), min_width: px(0), ..stack(0.0) };
    root.with_child((
        Node { flex_grow: 1.0, flex_basis: px(0), min_height: px(0), ..default() },
        children![
            (panel(side(TOOLS_WIDTH)), Shows::<Tool>::default()),
            edge(EDGE),
            (middle, children![space, edge(EDGE), hint, edge(1.0), verdict::foot()]),
            edge(EDGE),
            (panel(side(PAGE_WIDTH)), pages::slot()),
        ],
    ));
}

fn fill_bar(mut commands: Commands, panel: Panel<Bar>, editor: Res<Editor>) {
    let Editor { project, tools, .. } = &*editor;
    let (is_unsaved, can_go) = (project.is_unsaved(), [-1, 1].map(|way| project.can_go(way)));
    let key = Bar {
        name: project.name().to_owned(),
        is_unsaved,
        can_go,
        snaps: tools.snaps,
        symmetry: tools.symmetry,
    };
    let named = |name: Phrase, action| {
        (blank_button(name.name(), chip_node(), emit_action(action)), children![words(name)])
    };
    let pictured = |name: Phrase, icon, action| {
        (
            blank_button(name.name(), chip_node(), emit_action(action)),
            children![glyph(icon), words(name)],
        )
    };
    let square = |name: &'static str, icon, action, is_possible| {
        let color = Color::WHITE.with_alpha(if is_possible { 1.0 } else { 0.25 });
        (
            blank_button(Name::new(name), square_node(), emit_action(action)),
            children![(ImageNode { color, ..default() }, glyph(icon))],
        )
    };
    refill(&mut commands, panel, key, |bar| {
        let menu = phrase!("editor-menu");
        bar.spawn((
            blank_button(menu.name(), chip_node(), open_menu(Menu::Editor)),
            children![glyph(svg!("editor/menu")), words(menu)],
        ));
        bar.spawn(named(phrase!("editor-save"), Action::Save))
            .insert_if(SelectedOption, || is_unsaved);
        bar.spawn(square("undo", svg!("editor/undo"), Action::Undo, can_go[0]));
        bar.spawn(square("redo", svg!("editor/redo"), Action::Redo, can_go[1]));
        let title =
            Node { flex_grow: 1.0, flex_basis: px(0), overflow: Overflow::clip(), ..row(12.0) };
        bar.spawn(title).with_children(|title| {
            title.spawn(label(Phrase::Verbatim(shortened(project.name(), 22)), 26.0, theme::GOLD));
            if is_unsaved {
                title.spawn((
                    Name::new("editor-unsaved"),
                    label(phrase!("editor-unsaved"), 18.0, theme::MUTED),
                ));
            }
        });
        if editor.design().is_some() {
            bar.spawn(pictured(phrase!("editor-grid"), svg!("editor/grid"), Action::ToggleGrid))
                .insert_if(SelectedOption, || tools.snaps);
            spawn_symmetry(bar, tools.symmetry);
            bar.spawn(square("zoom-out", svg!("editor/minus"), Action::Zoom(-1), true));
            bar.spawn(square("zoom-fit", svg!("editor/fit"), Action::Zoom(0), true));
            bar.spawn(square("zoom-in", svg!("editor/plus"), Action::Zoom(1), true));
        }
        let share = phrase!("editor-share");
        let apart = Node { margin: UiRect::left(px(18)), ..chip_node() };
        bar.spawn((
            blank_button(share.name(), apart, open_menu(Menu::Share)),
            children![words(share)],
        ));
        bar.spawn((
            pictured(phrase!("editor-play"), svg!("editor/play"), Action::ToggleTrial),
            SelectedOption,
        ));
    });
}

fn spawn_symmetry(bar: &mut ChildSpawnerCommands, symmetry: Symmetry) {
    let name = match symmetry {
        Symmetry::Off => phrase!("symmetry-off"),
        Symmetry::LeftRight => phrase!("symmetry-left-right"),
        Symmetry::TopBottom => phrase!("symmetry-top-bottom"),
        Symmetry::HalfTurn => phrase!("symmetry-half-turn"),
    };
    let next = does(|editor| editor.tools.symmetry = editor.tools.symmetry.next());
    let button = blank_button(Name::new("symmetry"), Node { width: px(196), ..chip_node() }, next);
    bar.spawn((button, children![glyph(svg!("editor/symmetry")), words(name)]))
        .insert_if(SelectedOption, || symmetry != Symmetry::Off);
}

/// Each with its picture, its name and its hint.
fn tools() -> [(Tool, Svg, Phrase, Phrase); 13] {
    [
        (Tool::Select, svg!("editor/select"), phrase!("tool-select"), phrase!("tool-select-hint")),
        (Tool::Draw, svg!("editor/draw"), phrase!("tool-draw"), phrase!("tool-draw-hint")),
        (Tool::Points, svg!("editor/points"), phrase!("tool-points"), phrase!("tool-points-hint")),
        (Tool::Tunnel, svg!("editor/tunnel"), phrase!("tool-tunnel"), phrase!("tool-tunnel-hint")),
        (Tool::Bridge, svg!("editor/bridge"), phrase!("tool-bridge"), phrase!("tool-bridge-hint")),
        (
            Tool::Shooter,
            svg!("editor/shooter"),
            phrase!("tool-shooter"),
            phrase!("tool-shooter-hint"),
        ),
        (Tool::Rail, svg!("editor/rail"), phrase!("tool-rail"), phrase!("tool-rail-hint")),
        (Tool::Pads, svg!("editor/pads"), phrase!("tool-pads"), phrase!("tool-pads-hint")),
        (Tool::Gem, svg!("editor/gem"), phrase!("tool-gem"), phrase!("tool-gem-hint")),
        (Tool::Mirror, svg!("editor/mirror"), phrase!("tool-mirror"), phrase!("tool-mirror-hint")),
        (Tool::Pool, svg!("editor/pool"), phrase!("tool-pool"), phrase!("tool-pool-hint")),
        (Tool::Boss, svg!("editor/boss"), phrase!("tool-boss"), phrase!("tool-boss-hint")),
        (
            Tool::Landmark,
            svg!("editor/landmark"),
            phrase!("tool-landmark"),
            phrase!("tool-landmark-hint"),
        ),
    ]
}

fn fill_tools(mut commands: Commands, panel: Panel<Tool>, editor: Res<Editor>) {
    refill(&mut commands, panel, editor.tools.tool, |panel| {
        for (tool, icon, name, _) in tools() {
            let gap = if matches!(tool, Tool::Draw | Tool::Shooter | Tool::Gem) { 16 } else { 0 };
            let node = Node {
                height: px(52),
                margin: UiRect::top(px(gap)),
                justify_content: JustifyContent::Start,
                ..chip_node()
            };
            panel
                .spawn((
                    blank_button(name.name(), node, emit_action(Action::SelectTool(tool))),
                    children![glyph(icon), words(name)],
                ))
                .insert_if(SelectedOption, || tool == editor.tools.tool);
        }
    });
}

fn fill_hint(mut commands: Commands, panel: Panel<Hint>, editor: Res<Editor>) {
    let of_tool = || tools().into_iter().find(|row| row.0 == editor.tools.tool).map(|row| row.3);
    let (hint, colour) = match (&editor.news, editor.design()) {
        (Some(news), _) => (news.clone(), theme::GOLD),
        (None, Some(_)) => (of_tool().unwrap_or_default(), theme::CREAM),
        (None, None) => (phrase!("puzzle-hint"), theme::CREAM),
    };
    refill(&mut commands, panel, Hint(hint.clone()), |panel| {
        let wrapping = TextLayout::new(Justify::Center, LineBreak::WordOrCharacter);
        panel.spawn((hint.name(), label(hint, TEXT - 1.0, colour))).insert(wrapping);
    });
}
