//! The root nodes of menus, and the frames and decorations inside them.
//!
//! Sizes are in UI units, of which the screen has 1600 by 900.

use bevy::{asset::uuid_handle, prelude::*};

use super::{animation::NodeAnimation, async_image::async_image};
use crate::{
    app::canvas::SCREEN_SIZE,
    locale::Phrase,
    ui::navigation::Menu,
    view::{
        AsyncPicture,
        art::{ArtAssets, drawing::Drawing, outline_style::OutlineStyle},
        ui_pictures::{drawing, heading},
        ui_style::{self, box_at, column, row},
    },
};

/// The scene behind the menus that fill the window.
pub(crate) const WALL_SCENE: &str = "wall";
/// The stone in framed boxes. It is as large as the screen, and each box shows a part.
const WALL: Handle<Image> = uuid_handle!("6f1d3c52-8a47-4e0b-9d21-5b7e0c94a3f8");

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, render_wall.run_if(resource_changed::<ArtAssets>));
}

/// The wall is slow to render, so a change to any other drawing leaves it alone.
fn render_wall(
    art: Res<ArtAssets>,
    mut rendered: Local<Option<Drawing>>,
    mut images: ResMut<Assets<Image>>,
) {
    let wall = art.drawing("art/menus/wall.svg");
    if rendered.replace(wall.clone()).as_ref() != Some(wall) {
        images.insert(&WALL, wall.render(1.0).into_image()).expect("a fixed id is always valid");
    }
}

/// A node whose children are centred on a point, given from its parent's top left corner.
pub(crate) fn centred_at(at: Vec2) -> Node {
    Node { flex_direction: FlexDirection::Column, ..box_at(at, SCREEN_SIZE) }
}

/// A node that covers its parent, with its children in the middle.
pub(crate) fn fill_parent() -> Node {
    Node {
        position_type: PositionType::Absolute,
        left: px(0),
        top: px(0),
        width: percent(100),
        height: percent(100),
        ..row(0.0)
    }
}

fn wall() -> ImageNode {
    ImageNode::new(WALL).with_mode(NodeImageMode::Stretch)
}

/// Spawns a box with the stone wall as its background, a gold border and corner ornaments.
pub(crate) fn spawn_framed_box<'a>(
    parent: &'a mut ChildSpawnerCommands,
    node: Node,
) -> EntityCommands<'a> {
    let [lit, shaded] = [Color::srgb(0.9, 0.72, 0.32), Color::srgb(0.5, 0.33, 0.1)];
    let mut framed_box = parent.spawn((
        Node { border: UiRect::all(px(5)), border_radius: BorderRadius::all(px(8)), ..node },
        BorderColor { top: lit, left: lit, right: shaded, bottom: shaded },
        Outline::new(px(3), px(0), Color::srgb(0.08, 0.05, 0.02)),
    ));
    let whole_wall =
        Node { width: px(SCREEN_SIZE.x), height: px(SCREEN_SIZE.y), flex_shrink: 0.0, ..default() };
    framed_box.with_child((
        Node { overflow: Overflow::clip(), ..fill_parent() },
        children![(whole_wall, wall())],
    ));
    for (flip_x, flip_y) in [(false, false), (true, false), (false, true), (true, true)] {
        let inset = |is_this_side: bool| if is_this_side { px(-13) } else { Val::Auto };
        let corner = Node {
            position_type: PositionType::Absolute,
            left: inset(!flip_x),
            right: inset(flip_x),
            top: inset(!flip_y),
            bottom: inset(flip_y),
            ..default()
        };
        framed_box.with_child((
            corner,
            ImageNode { flip_x, flip_y, ..default() },
            drawing("art/menus/corner.svg", 0.8),
        ));
    }
    framed_box
}

/// A heading between two ornaments.
pub(crate) fn banner(title: Phrase, ink: OutlineStyle, font_size: f32) -> impl Bundle {
    let flourish =
        |flip_x| (ImageNode { flip_x, ..default() }, drawing("art/menus/flourish.svg", 0.8));
    (row(6.0), children![flourish(false), heading(title, ink, font_size), flourish(true)])
}

/// Spawns the root node of `menu`, which is despawned when the menu is left. `dim` is the opacity
/// of the black that covers the game behind it.
pub(crate) fn spawn_screen<'a>(
    commands: &'a mut Commands,
    menu: Menu,
    dim: f32,
    content: impl FnOnce(&mut ChildSpawnerCommands),
) -> EntityCommands<'a> {
    let mut root = commands.spawn((
        Node { width: percent(100), height: percent(100), ..default() },
        BackgroundColor(Color::BLACK.with_alpha(dim)),
        GlobalZIndex(1),
        DespawnOnExit(menu),
    ));
    root.with_children(|root| _ = root.spawn(ui_style::screen_node()).with_children(content));
    root
}

/// Marks the root of a menu that hides all that is behind it.
#[derive(Component)]
pub(crate) struct OpaqueScreen;

/// A node that fills the window with a scene, if it has no parent or is a menu's root.
pub(crate) fn backdrop(scene: impl Into<String>) -> impl Bundle {
    (fill_parent(), async_image(AsyncPicture::Backdrop { scene: scene.into() }))
}

/// Spawns a menu whose background is a scene, from edge to edge.
pub(crate) fn spawn_scene_screen<'a>(
    commands: &'a mut Commands,
    menu: Menu,
    scene: impl Into<String>,
    content: impl FnOnce(&mut ChildSpawnerCommands),
) -> EntityCommands<'a> {
    let mut root = spawn_screen(commands, menu, 0.0, content);
    root.insert((OpaqueScreen, backdrop(scene)));
    root
}

/// Spawns a menu whose background is the stone wall, from edge to edge.
pub(crate) fn spawn_wall_screen(
    commands: &mut Commands,
    menu: Menu,
    content: impl FnOnce(&mut ChildSpawnerCommands),
) {
    spawn_scene_screen(commands, menu, WALL_SCENE, content);
}

/// Spawns a menu that is one framed box in the middle of the screen, with a title.
pub(crate) fn spawn_panel<'a>(
    commands: &'a mut Commands,
    menu: Menu,
    title: Phrase,
    content: impl FnOnce(&mut ChildSpawnerCommands),
) -> EntityCommands<'a> {
    let padding = UiRect::new(px(44), px(44), px(22), px(32));
    spawn_screen(commands, menu, 0.6, |screen| {
        spawn_framed_box(screen, Node { padding, ..column(14.0) })
            .insert(NodeAnimation::slide_from(0.0, 36.0))
            .with_child(banner(title, OutlineStyle::GOLD, 56.0))
            .with_children(content);
    })
}
