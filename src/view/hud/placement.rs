//! Places the HUD's panels on the screen. Lengths are screen units.
//!
//! On the whole screen they form one line: the title, the goal, the power-ups and the score. A
//! close-up, as in a square or upright video, has room in that line only for the goal and the
//! score. The power-ups go below it, and the title above it if the canvas reaches that high.
//!
//! The screen is a layout of 1600 by 900 units. The canvas is the pixels that it is shown on, which
//! may cut off its sides (a close-up) or reach above and below it.

use bevy::prelude::*;

use crate::{
    app::{GameFrame, Games, canvas::SCREEN_SIZE},
    view::game_ui::UiOf,
};

/// The top of the line of panels.
const TOP: f32 = 14.0;
const LEFT_MARGIN: f32 = 20.0;
/// The margin right of the score, which leaves room for the pause button.
const RIGHT_MARGIN: f32 = 84.0;
/// The top left corner of the power-ups' badges.
const POWER_UPS_CORNER: Vec2 = vec2(990.0, 13.0);
const SHOTS_LEFT_TOP: f32 = 820.0;

/// From one line of panels to the next.
const CLOSE_UP_LINE_HEIGHT: f32 = 62.0;
const CLOSE_UP_MARGIN: f32 = 14.0;
const CLOSE_UP_POWER_UPS_MARGIN: f32 = 24.0;

/// Says where on the screen a node of the HUD belongs.
#[derive(Component, Clone, Copy, PartialEq)]
pub(super) enum HudPlacement {
    /// The parent of all panels, which covers the visible part of the screen.
    Screen,
    Title,
    /// A row across the screen, with the goal's panel in it.
    GoalRow,
    PowerUps,
    Score,
    ShotsLeft,
}

/// Positions every panel, and hides the title in a close-up that has no room for it.
pub(super) fn place_panels(
    games: Games<()>,
    mut panels: Query<(&UiOf, &HudPlacement, &mut Node, &mut Visibility)>,
) {
    for (&UiOf(game), &placement, mut node, mut visibility) in &mut panels {
        let Some(frame) = games.frame(game) else { continue };
        let placed = placement.apply(node.clone(), &frame);
        node.set_if_neq(placed);

        let room_above_screen = (frame.canvas.size_in_units().y - SCREEN_SIZE.y) / 2.0;
        let lacks_room = placement == HudPlacement::Title
            && frame.canvas.is_cropped()
            && room_above_screen < CLOSE_UP_LINE_HEIGHT;
        visibility.set_if_neq(if lacks_room { Visibility::Hidden } else { Visibility::Inherited });
    }
}

impl HudPlacement {
    fn apply(self, mut node: Node, frame: &GameFrame) -> Node {
        let is_close_up = frame.canvas.is_cropped();
        node.position_type = PositionType::Absolute;
        match self {
            Self::Screen => {
                let width = frame.canvas.visible_screen().width();
                node.width = px(width);
                node.margin.left = px(-width / 2.0);
                node
            }
            // With neither side set, the parent centres the node.
            Self::Title if is_close_up => {
                Node { left: Val::Auto, top: px(TOP - CLOSE_UP_LINE_HEIGHT), ..node }
            }
            Self::Title => Node { left: px(LEFT_MARGIN), top: px(TOP), ..node },
            Self::GoalRow if is_close_up => Node {
                top: px(TOP),
                justify_content: JustifyContent::Start,
                padding: UiRect::left(px(CLOSE_UP_MARGIN)),
                ..node
            },
            Self::GoalRow => Node {
                top: px(TOP),
                justify_content: JustifyContent::Center,
                padding: UiRect::ZERO,
                ..node
            },
            Self::PowerUps if is_close_up => Node {
                left: Val::Auto,
                right: px(CLOSE_UP_POWER_UPS_MARGIN),
                top: px(TOP + CLOSE_UP_LINE_HEIGHT),
                ..node
            },
            Self::PowerUps => Node {
                left: px(POWER_UPS_CORNER.x),
                right: Val::Auto,
                top: px(POWER_UPS_CORNER.y),
                ..node
            },
            Self::Score if is_close_up => Node { right: px(CLOSE_UP_MARGIN), top: px(TOP), ..node },
            Self::Score => Node { right: px(RIGHT_MARGIN), top: px(TOP), ..node },
            Self::ShotsLeft => Node {
                left: px(LEFT_MARGIN),
                top: px(SHOTS_LEFT_TOP - frame.viewport.footer),
                ..node
            },
        }
    }
}
