//! The plate above each field of a Versus round: the player's portrait, name and score, and a gem
//! for each round that they have won. The right side's is the mirror image of the left's.

use bevy::{ecs::spawn::SpawnWith, prelude::*};
use zuma_core::{sim::arcade::Attacks, versus::Side};

use crate::{
    app::{Audience, Games, MatchStanding, canvas::HALF_SCREEN_WIDTH},
    locale::{Phrase, phrase},
    view::{
        game_ui::{self, UiLayer, UiOf},
        hud::{layout::HudLayout, top_edge::room_above_screen, widgets::LINE_HEIGHT},
        ui_pictures::{carving, contestant_portrait},
        ui_style::{self, label, paragraph, rounded_panel, row},
        versus::{ShownRound, contestant_name, side_colour},
    },
};

const PORTRAIT_SIDE: f32 = 132.0;
/// The plate begins under the portrait, and ends before the crest.
const PLATE_START: f32 = 70.0;
const PLATE_WIDTH: f32 = 626.0;
const PLATE_TOP: f32 = 10.0;
/// The first round explains the attacks for this long, in the place where they wait.
const TIP_SECONDS: f32 = 12.0;

/// The root of a plate's nodes, with all that their shape depends on.
#[derive(Component, PartialEq)]
pub(super) struct Plate {
    layout: HudLayout,
    standing: MatchStanding,
}

#[derive(Component)]
pub(super) enum PlatePart {
    Score,
    /// The gem of the won round with this number, counted from 1.
    Gem(u32),
    /// Tells a lone player which field is theirs.
    OwnMark,
    Tip,
}

pub(super) fn respawn_plates(
    mut commands: Commands,
    mut games: Games<()>,
    plates: Query<(Entity, &UiOf, &Plate)>,
) {
    for (frame, ()) in games.iter_mut() {
        let wanted = frame.standing.as_ref().filter(|_| frame.hud.is_shown).map(|standing| Plate {
            layout: HudLayout::of(&frame).without_zoom(),
            standing: MatchStanding { wins_round: false, ..standing.clone() },
        });
        if let Some((root, _, shown)) = plates.iter().find(|(_, of, _)| of.0 == frame.entity) {
            if wanted.as_ref() == Some(shown) {
                continue;
            }
            commands.entity(root).despawn();
        }
        if let Some(plate) = wanted {
            let (layout, standing) = (plate.layout, plate.standing.clone());
            let lift = room_above_screen(frame.canvas);
            let parts = SpawnWith(move |screen: &mut ChildSpawner| {
                spawn_parts(screen, layout, &standing, lift);
            });
            let content = (layout.screen_node(), Children::spawn(parts));
            let root = game_ui::spawn(&mut commands, frame.entity, UiLayer::Panels, content);
            commands.entity(root).insert(plate);
        }
    }
}

/// Places a node `inset` units from the outer edge of a side's half, with its children running inwards.
fn from_outer_edge(side: Side, inset: f32, top: f32, node: Node) -> Node {
    let node = Node { position_type: PositionType::Absolute, top: px(top), ..node };
    match side {
        Side::Left => Node { left: px(inset), ..node },
        Side::Right => Node { right: px(inset), flex_direction: FlexDirection::RowReverse, ..node },
    }
}

/// `lift` is the room above the 16:9 screen, into which the plate moves.
fn spawn_parts(screen: &mut ChildSpawner, layout: HudLayout, standing: &MatchStanding, lift: f32) {
    let side = standing.side;
    let plate = Node { width: px(PLATE_WIDTH), column_gap: px(10), ..layout.plate_node() };
    screen.spawn(from_outer_edge(side, PLATE_START, PLATE_TOP - lift, plate)).with_children(
        |plate| {
            plate.spawn(layout.plate_picture());
            plate.spawn(Node { width: px(24), flex_shrink: 0.0, ..default() });
            let name = contestant_name(&standing.contestant, side);
            plate.spawn((label(name, 28.0, side_colour(side)), LINE_HEIGHT));
            let mark = label(phrase!("versus-you"), 24.0, ui_style::GOLD);
            plate.spawn((PlatePart::OwnMark, mark, LINE_HEIGHT));
            plate.spawn(Node { flex_grow: 1.0, ..default() });
            plate.spawn((PlatePart::Score, label(default(), 24.0, ui_style::CREAM), LINE_HEIGHT));
            plate.spawn(from_outer_edge_row(side)).with_children(|gems| {
                for number in 1..=standing.rounds_to_win {
                    let gem = (PlatePart::Gem(number), carving("art/versus/round-won.svg", 0.86));
                    gems.spawn((carving("art/versus/round-open.svg", 0.86), children![gem]));
                }
            });
        },
    );
    screen.spawn((
        from_outer_edge(side, 2.0, 2.0 - lift, default()),
        contestant_portrait(standing.contestant.boss, side, PORTRAIT_SIDE),
    ));
    if standing.contestant.handicap > 0 {
        let handicap =
            phrase!("versus-handicap-mark", steps = u32::from(standing.contestant.handicap));
        let mark = Node { padding: UiRect::horizontal(px(12)), ..row(0.0) };
        let under_portrait = Node { width: px(PORTRAIT_SIDE), ..row(0.0) };
        screen.spawn((
            from_outer_edge(side, 2.0, PORTRAIT_SIDE - 22.0 - lift, under_portrait),
            children![(rounded_panel(mark), children![label(handicap, 19.0, ui_style::GOLD)])],
        ));
    }
    let tip = Node {
        width: px(HALF_SCREEN_WIDTH - 2.0 * PORTRAIT_SIDE),
        padding: UiRect::axes(px(18), px(8)),
        ..row(0.0)
    };
    screen.spawn((
        PlatePart::Tip,
        rounded_panel(from_outer_edge(side, PORTRAIT_SIDE + 14.0, 78.0, tip)),
        children![paragraph(phrase!("versus-tip"), 22.0, ui_style::CREAM, Justify::Center)],
    ));
}

/// A row whose children run inwards from the outer edge of a side's half.
fn from_outer_edge_row(side: Side) -> Node {
    let flex_direction =
        if side == Side::Left { FlexDirection::Row } else { FlexDirection::RowReverse };
    Node { flex_direction, flex_shrink: 0.0, ..row(0.0) }
}

pub(super) fn update_plates(
    games: Games<()>,
    mut parts: Query<(&UiOf, &PlatePart, &mut Node, Option<&mut Phrase>)>,
) {
    let frames = games.frames();
    let Some(round) = ShownRound::among(&frames) else { return };
    for (&UiOf(game), part, mut node, text) in &mut parts {
        let Some(field) = round.fields.iter().find(|it| it.frame.entity == game) else { continue };
        let simulation = field.frame.simulation();
        let is_player = field.frame.audience == Audience::Player;
        match (part, text) {
            (PlatePart::Score, Some(mut text)) => {
                text.set_if_neq(Phrase::number(simulation.score()));
            }
            (PlatePart::Score, None) => {}
            (&PlatePart::Gem(number), _) => {
                ui_style::set_shown(&mut node, number <= round.wins(field.standing.side));
            }
            (PlatePart::OwnMark, _) => {
                let other = round.field(field.standing.side.other()).frame;
                ui_style::set_shown(&mut node, is_player && other.audience != Audience::Player);
            }
            (PlatePart::Tip, _) => {
                let is_unattacked =
                    simulation.resource::<Attacks>().is_some_and(|it| it.waiting.is_empty());
                let is_due = field.standing.round == 0 && field.frame.seconds() < TIP_SECONDS;
                ui_style::set_shown(&mut node, is_player && is_due && is_unattacked);
            }
        }
    }
}
