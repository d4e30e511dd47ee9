//! Draws the active game's [`Overlay`]: its shapes as sprites, and its labels as UI nodes.

use bevy::{platform::collections::HashMap, prelude::*};

use super::shapes::{LABEL_FONT_SIZE, Overlay, OverlayLabel, OverlayShape, PinIcon};
use crate::{
    app::{Active, AppSystems, ShownGame, Viewport, canvas::Canvas},
    locale::Phrase,
    view::{
        art::{ArtAssets, atlas::AtlasPiece, picture::Picture},
        effects::DrawEffects,
        painter::{Layer, Painter},
        ui_style::{self, label},
    },
};

/// Texels to a unit of a pin's drawing.
const PIN_RESOLUTION: f32 = 0.625;
/// The alpha of the texels across a line. Stretched and filtered, the clear ones smooth its edges.
const LINE_PROFILE: [u8; 4] = [0, 255, 255, 0];
/// Only half of the profile is opaque, so a line's sprite is twice the line's width.
const LINE_SPRITE_WIDTHS: f32 = 2.0;
const FLAW_LABEL_COLOUR: Color = Color::srgb(0.55, 0.08, 0.04);
const POINT_LABEL_ALPHA: f32 = 0.85;
/// Keeps the labels behind the editor's panels.
const LABEL_Z_INDEX: GlobalZIndex = GlobalZIndex(-2);

pub(crate) fn plugin(app: &mut App) {
    let render = render_images.in_set(AppSystems::Prepare).run_if(resource_changed::<ArtAssets>);
    let draw = draw_shapes.in_set(AppSystems::Draw).after(DrawEffects);
    // Phrases become text in a later phase, so a new label has its text in its first frame.
    let labels = update_labels.in_set(AppSystems::Present);
    app.init_resource::<OverlayImages>()
        .add_systems(Startup, spawn_label_root)
        .add_systems(Update, (render, draw, labels));
}

/// The images of lines and of pins, the icons that mark places. They keep their size at any zoom,
/// so they are not in the game's atlas, which is rendered for one zoom.
#[derive(Resource, Default)]
struct OverlayImages {
    line: Handle<Image>,
    pins: HashMap<PinIcon, Handle<Image>>,
}

/// The parent of the labels' nodes.
#[derive(Component)]
struct OverlayLabelRoot;

fn spawn_label_root(mut commands: Commands) {
    commands.spawn((OverlayLabelRoot, ui_style::screen_node(), LABEL_Z_INDEX));
}

fn render_images(
    art: Res<ArtAssets>,
    mut overlay_images: ResMut<OverlayImages>,
    mut images: ResMut<Assets<Image>>,
) {
    let pixels = LINE_PROFILE.map(|alpha| [255, 255, 255, alpha]).into();
    let line = Picture { size: uvec2(1, LINE_PROFILE.len() as u32), pixels };
    overlay_images.line = images.add(line.into_image());
    for icon in PinIcon::ALL {
        let picture = art.drawing(icon.asset_path()).render(PIN_RESOLUTION);
        overlay_images.pins.insert(icon, images.add(picture.into_image()));
    }
}

/// Hands each shape to the game's painter, which makes the sprites. Sizes are divided by the zoom,
/// so that they stay the same on screen.
fn draw_shapes(
    active: Active<(&ShownGame, &Viewport, &Overlay, &mut Painter)>,
    images: Res<OverlayImages>,
    canvas: Res<Canvas>,
) {
    let (game, viewport, overlay, mut painter) = active.into_inner();
    // A viewport that is smaller than the window has smaller screen units too.
    let zoom = viewport.field_view(game).zoom * viewport.canvas(*canvas).scale() / canvas.scale();
    for &shape in &overlay.shapes {
        match shape {
            OverlayShape::Line { ends: [from, to], width, colour } => {
                let size = vec2(from.distance(to), LINE_SPRITE_WIDTHS * width / zoom);
                painter
                    .image(Layer::Text, images.line.clone(), from.midpoint(to), size)
                    .rotated((to - from).to_angle())
                    .tinted(colour);
            }
            OverlayShape::Pin { icon, position, size, colour } => {
                let image = images.pins[&icon].clone();
                painter
                    .image(Layer::Text, image, position, Vec2::splat(size / zoom))
                    .tinted(colour);
            }
            OverlayShape::Gem { position } => {
                _ = painter.piece(Layer::Text, AtlasPiece::Gem, position)
            }
        }
    }
}

/// Reuses the previous frame's nodes, so that a label that has not changed is not laid out again.
fn update_labels(
    mut commands: Commands,
    overlay: Active<&Overlay>,
    root: Single<(Entity, Option<&Children>), With<OverlayLabelRoot>>,
    mut nodes: Query<(&mut Node, &mut Phrase, &mut BackgroundColor)>,
) {
    let (root, children) = *root;
    let existing: &[Entity] = children.map_or(&[], |children| children);
    for &surplus in existing.iter().skip(overlay.labels.len()) {
        commands.entity(surplus).despawn();
    }
    for (index, wanted) in overlay.labels.iter().enumerate() {
        let (new_node, new_background) = label_style(wanted);
        if let Some(&entity) = existing.get(index)
            && let Ok((mut node, mut text, mut background)) = nodes.get_mut(entity)
        {
            node.set_if_neq(new_node);
            text.set_if_neq(wanted.text.clone());
            background.set_if_neq(new_background);
        } else {
            let centred = UiTransform::from_translation(Val2::percent(-50, -50));
            let text = label(wanted.text.clone(), LABEL_FONT_SIZE, ui_style::CREAM);
            commands.spawn((ChildOf(root), new_node, new_background, centred, text));
        }
    }
}

fn label_style(label: &OverlayLabel) -> (Node, BackgroundColor) {
    let (padding, colour) = match label.is_flaw {
        true => (UiRect::axes(px(10), px(5)), FLAW_LABEL_COLOUR),
        false => (UiRect::horizontal(px(6)), ui_style::PANEL_FILL.with_alpha(POINT_LABEL_ALPHA)),
    };
    let node = Node {
        position_type: PositionType::Absolute,
        left: px(label.centre.x.round()),
        top: px(label.centre.y.round()),
        padding,
        border_radius: BorderRadius::all(px(9)),
        ..default()
    };
    (node, BackgroundColor(colour))
}
