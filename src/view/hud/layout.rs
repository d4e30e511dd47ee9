//! [`HudLayout`] decides where the HUD's plates go and how large they are.
//!
//! The screen is a layout of 1600 by 900 units. The canvas is the pixels that it is shown on, which
//! may cut off its sides (a close-up) or reach above and below it. Lengths are screen units, and
//! those that go through [`HudLayout::px`] grow with the HUD's zoom.

use bevy::prelude::*;
use zuma_core::{
    game::Setup,
    level::{Boss, BossKind, Theme},
};

use super::top_edge::room_above_screen;
use crate::{
    app::{GameFrame, canvas::Canvas},
    campaign,
    view::ui_style,
};

/// The room for a title and for its author's name, in letters of ordinary width.
pub(super) const MAX_TITLE_LENGTH: usize = 34;
pub(super) const PLATE_HEIGHT: f32 = 56.0;
/// From one line of plates to the next.
const LINE_SPACING: f32 = 64.0;
const MARGIN: f32 = 10.0;
/// The margin right of the score, which leaves room for the pause button.
const PAUSE_BUTTON_ROOM: f32 = 84.0;

/// With fewer logical pixels to a screen unit than this, the HUD's smallest text is hard to read.
const SMALL_SCALE: f32 = 0.72;
const TWO_LINE_ZOOM: f32 = 1.4;
/// How far into the screen the HUD may reach. Every level leaves this strip free.
const FREE_STRIP: f32 = MARGIN + PLATE_HEIGHT;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Arrangement {
    /// The title, the goal and the score stand in one line at the canvas's top.
    OneLine,
    /// A small window with room above the screen: the plates are larger, and the goal is below the
    /// title and the score.
    TwoLines,
    /// A square or upright video: the goal and the score share a line, and the title or a boss's
    /// speech may have one above them.
    CloseUp { has_title: bool },
}

impl Arrangement {
    fn zoom(self) -> f32 {
        if self == Self::TwoLines { TWO_LINE_ZOOM } else { 1.0 }
    }

    fn of(canvas: Canvas) -> Self {
        let room = room_above_screen(canvas);
        let two_lines_fit = TWO_LINE_ZOOM * (FREE_STRIP + LINE_SPACING) <= room + FREE_STRIP;
        if canvas.is_cropped() {
            Self::CloseUp { has_title: room >= LINE_SPACING }
        } else if two_lines_fit && canvas.scale() / canvas.scale_factor < SMALL_SCALE {
            Self::TwoLines
        } else {
            Self::OneLine
        }
    }
}

/// How much larger than usual the HUD is on this canvas.
pub(crate) fn hud_zoom(canvas: Canvas) -> f32 {
    Arrangement::of(canvas).zoom()
}

/// Under a moving camera the HUD is at the top of the canvas. This is the room above its goal and
/// score, which holds the title in a tall frame, and a boss's speech in any.
fn room_above_plates(canvas: Canvas, setup: &Setup) -> f32 {
    /// Keeps the title clear of a telephone's round corners.
    const TALL_FRAME_MARGIN: f32 = 20.0;
    if room_above_screen(canvas) >= LINE_SPACING {
        LINE_SPACING + TALL_FRAME_MARGIN
    } else if setup.level().is_some_and(|level| level.boss.is_some()) {
        LINE_SPACING + MARGIN
    } else {
        0.0
    }
}

/// How much of the canvas's top the plates cover under a moving camera.
pub(crate) fn hud_height_under_camera(canvas: Canvas, setup: &Setup) -> f32 {
    room_above_plates(canvas, setup) + FREE_STRIP + MARGIN
}

/// Everything that the shape of a HUD's tree of nodes depends on.
#[derive(Component, Clone, Copy, PartialEq)]
pub(super) struct HudLayout {
    pub arrangement: Arrangement,
    pub theme: Theme,
    pub is_arcade: bool,
    pub has_medals: bool,
    /// The level's boss, with the hearts of each phase.
    pub boss: Option<(BossKind, [u8; Boss::PHASES])>,
    /// Screen units at the bottom that the game leaves free. Below 0, the HUD reaches under the screen.
    pub footer: f32,
    /// How far above the screen's top the first line of plates stands.
    lift: f32,
    canvas: Canvas,
}

impl HudLayout {
    pub fn of(frame: &GameFrame) -> Self {
        let level = frame.header.setup.level();
        let room = room_above_screen(frame.canvas);
        let (arrangement, lift, footer) = match frame.viewport.camera {
            Some(camera) => {
                let above = room_above_plates(frame.canvas, &frame.header.setup);
                (
                    Arrangement::CloseUp { has_title: above > 0.0 },
                    room - above,
                    camera.footer - room,
                )
            }
            None => {
                let lift = if frame.canvas.is_cropped() { 0.0 } else { room };
                (Arrangement::of(frame.canvas), lift, frame.viewport.footer)
            }
        };
        Self {
            arrangement,
            lift,
            theme: level.map_or_else(|| campaign::hall_theme(&frame.header), |level| level.theme),
            is_arcade: frame.is_arcade(),
            has_medals: campaign::medal_scores_of_game(&frame.header).is_some(),
            boss: level.and_then(|level| {
                level.boss.as_ref().map(|boss| (boss.kind, boss.hearts_by_phase(level.version)))
            }),
            footer,
            canvas: frame.canvas,
        }
    }

    pub fn is_close_up(self) -> bool {
        matches!(self.arrangement, Arrangement::CloseUp { .. })
    }

    /// False in a close-up that has no room for the title, a tip or a boss's speech.
    pub fn has_title(self) -> bool {
        self.arrangement != Arrangement::CloseUp { has_title: false }
    }

    pub fn zoom(self) -> f32 {
        self.arrangement.zoom()
    }

    /// For a plate that stands beside sprites, which do not grow with the HUD.
    pub fn without_zoom(self) -> Self {
        Self { arrangement: Arrangement::OneLine, ..self }
    }

    pub fn px(self, length: f32) -> Val {
        px(length * self.zoom())
    }

    /// The parent of all plates, which covers the visible part of the screen.
    pub fn screen_node(self) -> Node {
        let (mut node, width) = (ui_style::screen_node(), self.canvas.visible_screen().width());
        (node.width, node.margin.left) = (px(width), px(-width / 2.0));
        node
    }

    /// A row across the screen, `line` lines below the first, with its children at one end.
    fn line(self, line: f32, justify_content: JustifyContent) -> Node {
        let right = if self.is_close_up() || justify_content != JustifyContent::End {
            MARGIN
        } else {
            PAUSE_BUTTON_ROOM
        };
        Node {
            position_type: PositionType::Absolute,
            top: px((MARGIN + line * LINE_SPACING) * self.zoom() - self.lift),
            left: px(MARGIN),
            right: px(right),
            justify_content,
            align_items: AlignItems::Start,
            ..default()
        }
    }

    pub fn title_row(self) -> Node {
        if self.is_close_up() {
            self.line(-1.0, JustifyContent::Center)
        } else {
            self.line(0.0, JustifyContent::Start)
        }
    }

    pub fn goal_row(self) -> Node {
        match self.arrangement {
            Arrangement::OneLine => self.line(0.0, JustifyContent::Center),
            Arrangement::TwoLines => self.line(1.0, JustifyContent::Center),
            Arrangement::CloseUp { .. } => self.line(0.0, JustifyContent::Start),
        }
    }

    pub fn score_row(self) -> Node {
        self.line(0.0, JustifyContent::End)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_small_window_with_room_above_the_screen_gets_two_lines() {
        let arrangement = |size: [u32; 2]| Arrangement::of(Canvas::whole(size.into(), 1.0));
        for size in [[800, 600], [1024, 768], [720, 1280]] {
            assert_eq!(arrangement(size), Arrangement::TwoLines, "{size:?}");
        }
        for size in [[800, 450], [1280, 720], [1280, 800], [1600, 1200], [3440, 1440]] {
            assert_eq!(arrangement(size), Arrangement::OneLine, "{size:?}");
        }
    }
}
