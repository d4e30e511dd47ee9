//! The small controls that the editor's panels are made of.

use std::sync::Arc;

use bevy::{input_focus::InputFocus, prelude::*, text::EditableText};
use zuma_core::formats::level::NumberKey;

use super::{Editor, EditorSystems};
use crate::{
    locale::Phrase,
    ui::widgets::{
        Activate, SelectAllOnFocus, SelectedOption, blank_button, svg_image, text_field,
    },
    view::{
        art::svg::{Svg, svg},
        theme::{self, label, row},
    },
};

pub(super) const TEXT: f32 = 20.0;
const HEIGHT: f32 = 44.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        follow_typing.in_set(EditorSystems::Follow).before(super::camera::follow),
    );
}

/// A node whose children are made afresh when what they show, a `K`, has changed.
#[derive(Component)]
pub(super) struct Shows<K>(Option<K>);

impl<K> Default for Shows<K> {
    fn default() -> Self {
        Self(None)
    }
}

pub(super) type Panel<'w, 's, K> = Single<'w, 's, (Entity, &'static mut Shows<K>)>;

pub(super) fn refill<K: PartialEq + Send + Sync + 'static>(
    commands: &mut Commands,
    panel: Panel<K>,
    key: K,
    fill: impl FnOnce(&mut ChildSpawnerCommands),
) {
    let (entity, mut shows) = panel.into_inner();
    if shows.0.as_ref() != Some(&key) {
        shows.0 = Some(key);
        commands.entity(entity).despawn_children().with_children(fill);
    }
}

/// What a control does to the editor.
pub(super) trait Deed: Fn(&mut Editor) + Send + Sync + 'static {}

impl<T: Fn(&mut Editor) + Send + Sync + 'static> Deed for T {}

pub(super) fn does(deed: impl Deed) -> impl Fn(On<Activate>, ResMut<Editor>) {
    move |_, mut editor| deed(&mut editor)
}

pub(super) fn chip_node() -> Node {
    Node {
        height: px(HEIGHT),
        min_width: px(HEIGHT),
        padding: UiRect::horizontal(px(10)),
        border_radius: BorderRadius::all(px(11)),
        flex_shrink: 0.0,
        ..row(8.0)
    }
}

pub(super) fn square_node() -> Node {
    Node { padding: UiRect::ZERO, ..chip_node() }
}

pub(super) fn words(words: Phrase) -> impl Bundle {
    label(words, TEXT, theme::CREAM)
}

pub(super) fn glyph(svg: Svg) -> impl Bundle {
    svg_image(svg, 0.85)
}

/// A button that stands out while what it stands for is chosen.
pub(super) fn chip(
    parent: &mut ChildSpawnerCommands,
    name: Phrase,
    is_chosen: bool,
    deed: impl Deed,
) {
    let node = Node { flex_grow: 1.0, ..chip_node() };
    parent
        .spawn((blank_button(name.name(), node, does(deed)), children![words(name)]))
        .insert_if(SelectedOption, || is_chosen);
}

pub(super) fn square(name: impl Into<Name>, icon: Svg, deed: impl Deed) -> impl Bundle {
    (blank_button(name.into(), square_node(), does(deed)), children![glyph(icon)])
}

/// A row that wraps.
pub(super) fn chips(
    parent: &mut ChildSpawnerCommands,
    fill: impl FnOnce(&mut ChildSpawnerCommands),
) {
    let node = Node {
        flex_wrap: FlexWrap::Wrap,
        row_gap: px(5),
        justify_content: JustifyContent::Start,
        ..row(5.0)
    };
    parent.spawn(node).with_children(fill);
}

pub(super) fn section(parent: &mut ChildSpawnerCommands, name: Phrase) {
    parent
        .spawn((Node { margin: UiRect::top(px(6)), ..default() }, label(name, TEXT, theme::GOLD)));
}

/// Muted words that wrap.
pub(super) fn note(parent: &mut ChildSpawnerCommands, text: Phrase) {
    parent.spawn(label(text, 19.0, theme::MUTED)).insert(TextLayout::default());
}

/// A text field's effect, after each letter.
#[derive(Component)]
pub(super) struct Typed {
    last: String,
    apply: Box<dyn Fn(&mut Editor, &str) + Send + Sync>,
}

pub(super) fn field(
    name: Name,
    text: &str,
    (width, longest): (f32, usize),
    apply: impl Fn(&mut Editor, &str) + Send + Sync + 'static,
) -> impl Bundle {
    (
        text_field(name, text, width, longest),
        Typed { last: text.to_owned(), apply: Box::new(apply) },
    )
}

/// A name on the left, and controls on the right.
pub(super) fn labelled(
    parent: &mut ChildSpawnerCommands,
    name: Phrase,
    fill: impl FnOnce(&mut ChildSpawnerCommands),
) {
    let name = (Node { flex_grow: 1.0, margin: UiRect::right(px(4)), ..default() }, words(name));
    parent.spawn(row(4.0)).with_child(name).with_children(fill);
}

/// A number that is typed, or stepped by two buttons. `set` gets the run that the change is part of.
pub(super) fn stepper(
    parent: &mut ChildSpawnerCommands,
    name: Phrase,
    (value, step): (f64, f64),
    set: impl Fn(&mut Editor, Option<&str>, f64) + Send + Sync + 'static,
) {
    let (id, set) = (name.name(), Arc::new(set));
    let button = |suffix: &str, icon, by: f64| {
        let set = set.clone();
        square(format!("{id}-{suffix}"), icon, move |editor: &mut Editor| {
            set(editor, None, value + by)
        })
    };
    let (less, more) =
        (button("less", svg!("editor/minus"), -step), button("more", svg!("editor/plus"), step));
    let (run, shown) = (id.to_string(), value.to_string());
    let typed = field(id, &shown, (116.0, 10), move |editor, text| {
        text.trim()
            .replace(',', ".")
            .parse()
            .into_iter()
            .for_each(|number| set(editor, Some(&run), number));
    });
    labelled(parent, name, |row| {
        row.spawn(less);
        row.spawn((typed, SelectAllOnFocus));
        row.spawn(more);
    });
}

pub(super) fn number(
    parent: &mut ChildSpawnerCommands,
    editor: &Editor,
    name: Phrase,
    key: NumberKey,
    step: f64,
) {
    let Some(design) = editor.design() else { return };
    stepper(
        parent,
        name,
        (key.get(&design.keys, &design.level), step),
        move |editor, run, number| {
            editor.change(run, |_, keys, level| key.set(keys, level, number));
        },
    );
}

fn follow_typing(
    mut editor: ResMut<Editor>,
    mut fields: Query<(&EditableText, &mut Typed)>,
    focus: Res<InputFocus>,
    mut had_focus: Local<Option<Entity>>,
) {
    for (text, mut typed) in &mut fields {
        let text = text.value().to_string();
        if text != typed.last {
            (typed.apply)(&mut editor, &text);
            typed.last = text;
        }
    }
    let typing = focus.get().filter(|&focus| fields.contains(focus));
    if std::mem::replace(&mut *had_focus, typing) != typing {
        editor.project.end_run();
    }
}

/// A run condition, for a panel must not be made afresh under the cursor.
pub(super) fn is_typing(focus: Res<InputFocus>, fields: Query<(), With<Typed>>) -> bool {
    focus.get().is_some_and(|focus| fields.contains(focus))
}
