//! The pillar between the two fields of a Versus round, and the crest on it, which has the round's
//! number and its clock. Lengths are screen units of the window.

use bevy::prelude::*;
use zuma_core::{game::Steps, versus::Side};

use crate::{
    app::{Games, canvas::Canvas},
    locale::{Phrase, phrase},
    view::{
        hud::widgets::LINE_HEIGHT,
        ui_pictures::carving,
        ui_style::{self, box_at, column, label},
        versus::ShownRound,
    },
};

/// The page of one length of the pillar.
const PILLAR_PIECE: Vec2 = vec2(36.0, 120.0);
const CREST_SIZE: Vec2 = vec2(200.0, 130.0);

/// The root of the divider's nodes, with all that their shape depends on.
#[derive(Component, Clone, Copy, PartialEq)]
pub(super) struct Divider {
    round: usize,
    has_crest: bool,
    /// The second field, whose edge the pillar covers.
    second_field: Rect,
    /// How much larger than the window's a field's screen units are.
    zoom: f32,
}

#[derive(Component)]
pub(super) struct RoundClock;

pub(super) fn respawn_divider(
    mut commands: Commands,
    (games, window): (Games<()>, Res<Canvas>),
    dividers: Query<(Entity, &Divider)>,
) {
    let frames = games.frames();
    let wanted = ShownRound::among(&frames).map(|round| {
        let (field, to_units) =
            (round.field(Side::Right), |it: UVec2| it.as_vec2() / window.scale());
        let pixels = field.frame.viewport.pixels(*window);
        Divider {
            round: field.standing.round,
            has_crest: field.frame.hud.is_shown,
            second_field: Rect { min: to_units(pixels.min), max: to_units(pixels.max) },
            zoom: field.frame.canvas.scale() / window.scale(),
        }
    });
    if let Ok((root, &shown)) = dividers.single() {
        if wanted == Some(shown) {
            return;
        }
        commands.entity(root).despawn();
    }
    let Some(divider) = wanted else { return };
    let window = Node { width: percent(100), height: percent(100), ..default() };
    commands.spawn((divider, window, GlobalZIndex(-1), ZIndex(2))).with_children(|root| {
        spawn_pillar(root, divider);
        if divider.has_crest {
            root.spawn(crest(divider));
        }
    });
}

impl Divider {
    /// Whether the second field is below the first, as in an upright video.
    fn is_stacked(self) -> bool {
        self.second_field.min.y > 0.0
    }
}

fn spawn_pillar(root: &mut ChildSpawnerCommands, divider: Divider) {
    /// The pieces overlap by this much, so that rounding leaves no gap.
    const OVERLAP: f32 = 2.0;
    let (along, degrees) = if divider.is_stacked() { (Vec2::X, 90.0) } else { (Vec2::Y, 0.0) };
    let spacing = PILLAR_PIECE.y * divider.zoom - OVERLAP;
    let count = (divider.second_field.size().dot(along) / spacing).ceil() as u8;
    for piece in (0..=count).map(f32::from) {
        let picture = (
            carving("art/versus/pillar.svg", divider.zoom),
            UiTransform::from_rotation(Rot2::degrees(degrees)),
        );
        let centre = divider.second_field.min + along * piece * spacing;
        root.spawn((box_at(centre, PILLAR_PIECE * divider.zoom), children![picture]));
    }
}

fn crest(divider: Divider) -> impl Bundle {
    let (zoom, size) = (divider.zoom, CREST_SIZE * divider.zoom);
    let offset =
        if divider.is_stacked() { vec2(size.x / 2.0, 0.0) } else { vec2(0.0, size.y / 2.0) };
    let round = phrase!("versus-round", round = divider.round + 1);
    let text = Node { position_type: PositionType::Absolute, top: px(24.0 * zoom), ..column(0.0) };
    (
        box_at(divider.second_field.min + offset, size),
        children![
            carving("art/versus/crest.svg", zoom),
            (
                text,
                children![
                    (label(round, 20.0 * zoom, ui_style::GOLD), LINE_HEIGHT),
                    (RoundClock, label(default(), 34.0 * zoom, ui_style::CREAM), LINE_HEIGHT),
                ]
            ),
        ],
    )
}

pub(super) fn update_clock(games: Games<()>, mut clock: Single<&mut Phrase, With<RoundClock>>) {
    let frames = games.frames();
    let Some(round) = ShownRound::among(&frames) else { return };
    let played = round.fields.each_ref().map(|field| {
        let simulation = field.frame.simulation();
        simulation.ending().map_or(simulation.now(), |ending| ending.at)
    });
    let played = played.into_iter().max().unwrap_or(Steps::ZERO);
    clock.set_if_neq(Phrase::verbatim(played.format_clock()));
}
