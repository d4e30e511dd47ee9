//! The frames that a screen's nodes stand in.

use bevy::{asset::uuid_handle, prelude::*};

use super::{Motion, artwork, heading};
use crate::{
    app::canvas::SIZE,
    locale::Phrase,
    ui::navigation::Menu,
    view::{
        art::{
            ink::Ink,
            svg::{Svg, svg},
        },
        theme::{self, column, row},
    },
};

/// One picture, as large as the screen, of which each panel shows a part.
const WALL: Handle<Image> = uuid_handle!("6f1d3c52-8a47-4e0b-9d21-5b7e0c94a3f8");

pub(super) fn plugin(app: &mut App) {
    let wall = svg!("menus/wall").draw(1.0).into_image();
    let mut images = app.world_mut().resource_mut::<Assets<Image>>();
    images.insert(&WALL, wall).expect("a fixed id is always valid");
}

/// An SVG file, `zoom` times as large as it says.
pub(crate) fn drawing(svg: Svg, zoom: f32) -> impl Bundle {
    artwork(move |scale| svg.draw(zoom * scale))
}

/// A node whose children stand round a point of its parent.
pub(crate) fn pin(at: Vec2) -> Node {
    let corner = at - SIZE / 2.0;
    Node {
        position_type: PositionType::Absolute,
        left: px(corner.x),
        top: px(corner.y),
        width: px(SIZE.x),
        height: px(SIZE.y),
        ..column(0.0)
    }
}

/// A node that lies over all of its parent, with its children in the middle.
pub(crate) fn overlay() -> Node {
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

/// A slab of masonry in a gold frame.
pub(crate) fn spawn_slab<'a>(
    parent: &'a mut ChildSpawnerCommands,
    node: Node,
) -> EntityCommands<'a> {
    let [lit, shaded] = [Color::srgb(0.9, 0.72, 0.32), Color::srgb(0.5, 0.33, 0.1)];
    let mut slab = parent.spawn((
        Node { border: UiRect::all(px(5)), border_radius: BorderRadius::all(px(8)), ..node },
        BorderColor { top: lit, left: lit, right: shaded, bottom: shaded },
        Outline::new(px(3), px(0), Color::srgb(0.08, 0.05, 0.02)),
    ));
    let whole_wall = Node { width: px(SIZE.x), height: px(SIZE.y), flex_shrink: 0.0, ..default() };
    slab.with_child((
        Node { overflow: Overflow::clip(), ..overlay() },
        children![(whole_wall, wall())],
    ));
    for (flip_x, flip_y) in [(false, false), (true, false), (false, true), (true, true)] {
        let out = |is_this_side: bool| if is_this_side { px(-13) } else { Val::Auto };
        let corner = Node {
            position_type: PositionType::Absolute,
            left: out(!flip_x),
            right: out(flip_x),
            top: out(!flip_y),
            bottom: out(flip_y),
            ..default()
        };
        slab.with_child((
            corner,
            ImageNode { flip_x, flip_y, ..default() },
            drawing(svg!("menus/corner"), 0.8),
        ));
    }
    slab
}

/// A heading between two ornaments.
pub(crate) fn banner(words: Phrase, ink: Ink, em: f32) -> impl Bundle {
    let flourish =
        |flip_x| (ImageNode { flip_x, ..default() }, drawing(svg!("menus/flourish"), 0.8));
    (row(6.0), children![flourish(false), heading(words, ink, em), flourish(true)])
}

/// A root that lasts as long as `menu`, with `content` on the field. `dim` darkens the game behind it.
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
    root.with_children(|root| _ = root.spawn(theme::on_screen()).with_children(content));
    root
}

/// A screen with masonry from edge to edge.
pub(crate) fn spawn_hall(
    commands: &mut Commands,
    menu: Menu,
    content: impl FnOnce(&mut ChildSpawnerCommands),
) {
    spawn_screen(commands, menu, 0.0, content).insert(wall());
}

/// A screen that is one slab in the middle, under a heading.
pub(crate) fn spawn_panel<'a>(
    commands: &'a mut Commands,
    menu: Menu,
    title: Phrase,
    content: impl FnOnce(&mut ChildSpawnerCommands),
) -> EntityCommands<'a> {
    let padding = UiRect::new(px(44), px(44), px(22), px(32));
    spawn_screen(commands, menu, 0.6, |screen| {
        spawn_slab(screen, Node { padding, ..column(14.0) })
            .insert(Motion::slide_from(0.0, 36.0))
            .with_child(banner(title, Ink::GOLD, 56.0))
            .with_children(content);
    })
}
