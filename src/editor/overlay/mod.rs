//! Showing the active game's [`Overlay`](crate::editor::overlay::Overlay).

mod callouts;
mod marker;
mod marks;

use bevy::prelude::*;

pub(crate) use self::{
    callouts::plain_cause,
    marker::Marker,
    marks::{Caption, Mark, Overlay, PinShape},
};
use crate::{
    app::{Active, AppSystems, ShownGame, Viewport},
    locale::Phrase,
    view::{
        art::{atlas::Piece, picture::Picture, svg::svg},
        painter::{Layer, Painter},
        theme::{self, label},
    },
};

const CAPTION_SIZE: f32 = 19.0;

pub(crate) fn plugin(app: &mut App) {
    let draw = draw.in_set(AppSystems::Draw).after(crate::view::effects::Drawing);
    // Before the phrases become text, so that a new caption has its words in its first frame.
    app.add_systems(Startup, prepare)
        .add_systems(Update, (draw, show_captions.in_set(AppSystems::Present)));
}

/// Of their own and not in the atlas, for they keep their size whatever the zoom.
#[derive(Resource)]
struct Pictures {
    line: Handle<Image>,
    /// In the order of the shapes.
    pins: [Handle<Image>; 6],
}

#[derive(Component)]
struct Captions;

fn prepare(mut commands: Commands, mut images: ResMut<Assets<Image>>) {
    // Its clear edges, stretched and filtered, make a line smooth.
    let pixels = [0, 255, 255, 0].map(|alpha| [255, 255, 255, alpha]).into();
    let line = images.add(Picture { size: uvec2(1, 4), pixels }.into_image());
    let pins = [
        svg!("editor/pin-point"),
        svg!("editor/pin-corner"),
        svg!("editor/pin-plus"),
        svg!("editor/pin-ring"),
        svg!("editor/pin-swap"),
        svg!("editor/pin-turn"),
    ];
    commands.insert_resource(Pictures {
        line,
        pins: pins.map(|pin| images.add(pin.draw(0.625).into_image())),
    });
    commands.spawn((Captions, theme::on_screen(), GlobalZIndex(-2)));
}

fn draw(
    active: Active<(&ShownGame, &Viewport, &Overlay)>,
    pictures: Res<Pictures>,
    mut painter: Active<&mut Painter>,
) {
    let (game, viewport, overlay) = *active;
    let zoom = viewport.field_view(game).zoom;
    for &mark in &overlay.marks {
        match mark {
            Mark::Line { ends: [from, to], width, colour } => {
                let size = vec2(from.distance(to), 2.0 * width / zoom);
                painter
                    .image(Layer::Text, pictures.line.clone(), from.midpoint(to), size)
                    .rotated((to - from).to_angle())
                    .tinted(colour)
            }
            Mark::Gem(at) => painter.piece(Layer::Text, Piece::Gem, at),
            Mark::Pin { shape, at, size, colour } => {
                let picture = pictures.pins[shape as usize].clone();
                painter.image(Layer::Text, picture, at, Vec2::splat(size / zoom)).tinted(colour)
            }
        };
    }
}

/// A pool of nodes follows the list.
fn show_captions(
    mut commands: Commands,
    overlay: Active<&Overlay>,
    root: Single<(Entity, Option<&Children>), With<Captions>>,
    mut nodes: Query<(&mut Node, &mut Phrase, &mut BackgroundColor)>,
) {
    let (root, pool) = (root.0, root.1.map_or(&[][..], |children| &children[..]));
    pool.iter().skip(overlay.captions.len()).for_each(|&spare| commands.entity(spare).despawn());
    for (index, caption) in overlay.captions.iter().enumerate() {
        let (padding, fill) = match caption.is_flaw {
            true => (UiRect::axes(px(10), px(5)), Color::srgb(0.55, 0.08, 0.04)),
            false => (UiRect::horizontal(px(6)), theme::NIGHT.with_alpha(0.85)),
        };
        let node = Node {
            position_type: PositionType::Absolute,
            left: px(caption.at.x.round()),
            top: px(caption.at.y.round()),
            padding,
            border_radius: BorderRadius::all(px(9)),
            ..default()
        };
        if let Some(mut parts) = pool.get(index).and_then(|&entity| nodes.get_mut(entity).ok()) {
            parts.0.set_if_neq(node);
            parts.1.set_if_neq(caption.words.clone());
            parts.2.set_if_neq(BackgroundColor(fill));
        } else {
            let centred = UiTransform::from_translation(Val2::percent(-50, -50));
            let words = label(caption.words.clone(), CAPTION_SIZE, theme::CREAM);
            commands.spawn((ChildOf(root), node, centred, BackgroundColor(fill), words));
        }
    }
}
