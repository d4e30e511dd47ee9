//! Builds the tree of UI nodes for a game's HUD. Lengths and font sizes are screen units.
//!
//! The tree has every node that any game may need. Its components tell other systems what to do
//! with a node: [`HudSection`] when to show it, [`HudPlacement`] where, and [`HudLabel`] with what text.

use bevy::{prelude::*, text::LineHeight};
use zuma_core::level::Power;

use super::{
    bars::{BarFill, bar},
    hearts::HeartRow,
    labels::HudLabel,
    placement::HudPlacement,
    sections::HudSection,
};
use crate::{
    app::ShownGame,
    locale::{Phrase, phrase},
    view::{
        art::{balls::power_badge, icons::Icon, outline_style::OutlineStyle},
        game_ui::{self, ShrinkToFit, UiLayer},
        ui_pictures::{icon, ui_picture},
        ui_style::{self, column, full_width_row, label, pill, rounded_panel, row},
    },
};

/// Tighter than the font's own, so that two lines fit in a panel.
const LINE_HEIGHT: LineHeight = LineHeight::RelativeToFont(1.08);
const BODY_FONT_SIZE: f32 = 21.0;
const PANEL_SIDE_PADDING: f32 = 20.0;
const THIN_BAR_HEIGHT: f32 = 7.0;

/// Gives each newly shown game its HUD.
pub(super) fn spawn_panels(added: On<Add, ShownGame>, mut commands: Commands) {
    let panels = (
        HudSection::Whole,
        HudPlacement::Screen,
        ui_style::screen_node(),
        children![title(), hint(), goal(), power_ups(), score(), turn_based_panels()],
    );
    game_ui::spawn(&mut commands, added.entity, UiLayer::Panels, panels);
}

fn text(content: HudLabel, font_size: f32, colour: Color) -> impl Bundle {
    (content, label(default(), font_size, colour), LINE_HEIGHT)
}

fn panel_node() -> Node {
    Node { padding: UiRect::horizontal(px(PANEL_SIDE_PADDING)), ..pill() }
}

fn title() -> impl Bundle {
    const TITLE_FONT_SIZE: f32 = 25.0;
    const AUTHOR_FONT_SIZE: f32 = 13.0;
    // Names are shortened by the widths of the game's font. A glyph from a system font may be
    // wider than was guessed, so this limit keeps the panel off its neighbour in any case.
    const MAX_NAME_WIDTH: f32 = 540.0;
    const GLYPH_OVERHANG: f32 = 4.0;
    let names = Node {
        align_items: AlignItems::Start,
        max_width: px(MAX_NAME_WIDTH),
        overflow: Overflow::clip_x(),
        overflow_clip_margin: OverflowClipMargin::content_box().with_margin(GLYPH_OVERHANG),
        ..column(0.0)
    };
    let title = text(HudLabel::Title, TITLE_FONT_SIZE, ui_style::CREAM);
    let author = text(HudLabel::Author, AUTHOR_FONT_SIZE, ui_style::MUTED);
    (
        HudSection::Title,
        HudPlacement::Title,
        rounded_panel(pill()),
        children![
            (HudSection::Number, text(HudLabel::Number, TITLE_FONT_SIZE, ui_style::GOLD)),
            (names, children![title, (HudSection::Author, author)]),
        ],
    )
}

fn hint() -> impl Bundle {
    const FONT_SIZE: f32 = 19.0;
    // Unlike the other labels, this one wraps.
    let wrapping_text = (
        HudLabel::Tip,
        Phrase::default(),
        Text::default(),
        TextFont::from_font_size(FONT_SIZE),
        TextColor(ui_style::CREAM),
        LINE_HEIGHT,
    );
    let node = Node { width: px(ui_style::NOTICE_WIDTH), ..panel_node() };
    (HudSection::Hint, HudPlacement::Title, rounded_panel(node), children![wrapping_text])
}

fn goal() -> impl Bundle {
    const HEADING_FONT_SIZE: f32 = 15.0;
    const BAR_SIZE: Vec2 = vec2(170.0, 12.0);
    const GAP_ABOVE_BAR: f32 = 4.0;
    const GAP_BEFORE_AMOUNT: f32 = 12.0;
    let heading = || text(HudLabel::GoalHeading, HEADING_FONT_SIZE, ui_style::GOLD);
    let heading_and_bar = (
        HudSection::ArcadeOnly,
        column(GAP_ABOVE_BAR),
        children![heading(), (HudSection::GoalBar, bar(BarFill::Goal, BAR_SIZE))],
    );
    let progress = (
        HudSection::Goal,
        row(GAP_BEFORE_AMOUNT),
        children![heading_and_bar, text(HudLabel::GoalAmount, BODY_FONT_SIZE, ui_style::CREAM)],
    );
    let boss_health = (
        HudSection::BossHearts,
        column(0.0),
        children![heading(), (HeartRow::default(), row(0.0))],
    );
    let panel = (rounded_panel(panel_node()), children![progress, boss_health]);
    (HudPlacement::GoalRow, full_width_row(0.0), children![panel])
}

fn power_ups() -> impl Bundle {
    const BADGE_SIZE: f32 = 42.0;
    const BAR_SIZE: Vec2 = vec2(38.0, THIN_BAR_HEIGHT);
    const GAP_ABOVE_BAR: f32 = 1.0;
    const GAP_BETWEEN_BADGES: f32 = 4.0;
    let badge_and_bar = |power: Power| {
        let picture = ui_picture(move |scale| power_badge(power, BADGE_SIZE * scale));
        let bar = bar(BarFill::PowerUp(power), BAR_SIZE);
        (HudSection::PowerUp(power), column(GAP_ABOVE_BAR), children![picture, bar])
    };
    (
        HudPlacement::PowerUps,
        row(GAP_BETWEEN_BADGES),
        Children::spawn(SpawnIter(Power::ALL.into_iter().map(badge_and_bar))),
    )
}

fn score() -> impl Bundle {
    const CAPTION_FONT_SIZE: f32 = 17.0;
    const SCORE_FONT_SIZE: f32 = 28.0;
    // Wide enough for most scores, so that the panel does not twitch as the digits change.
    const MIN_SCORE_WIDTH: f32 = 96.0;
    let shots_caption = label(phrase!("hud-shots"), CAPTION_FONT_SIZE, ui_style::GOLD);
    let score = (
        Node { min_width: px(MIN_SCORE_WIDTH), justify_content: JustifyContent::End, ..default() },
        children![text(HudLabel::Score, SCORE_FONT_SIZE, ui_style::CREAM)],
    );
    (
        HudPlacement::Score,
        rounded_panel(panel_node()),
        children![(HudSection::TurnBasedOnly, shots_caption), multiplier(), score_target(), score],
    )
}

fn multiplier() -> impl Bundle {
    const FONT_SIZE: f32 = 26.0;
    const BAR_SIZE: Vec2 = vec2(52.0, THIN_BAR_HEIGHT);
    const GAP_ABOVE_BAR: f32 = 2.0;
    (
        HudSection::Multiplier,
        column(GAP_ABOVE_BAR),
        children![
            text(HudLabel::Multiplier, FONT_SIZE, ui_style::GOLD),
            bar(BarFill::Multiplier, BAR_SIZE)
        ],
    )
}

fn score_target() -> impl Bundle {
    const STAR_SIZE: f32 = 16.0;
    const GAP_AFTER_STARS: f32 = 3.0;
    const FONT_SIZE: f32 = 18.0;
    const ROW_HEIGHT: f32 = 28.0;
    const BAR_SIZE: Vec2 = vec2(136.0, THIN_BAR_HEIGHT);
    const GAP_ABOVE_BAR: f32 = 2.0;
    let star = |number| (HudSection::Star(number), icon(Icon::Star, OutlineStyle::GOLD, STAR_SIZE));
    let target = (
        text(HudLabel::ScoreTarget, FONT_SIZE, ui_style::CREAM),
        Node { margin: UiRect::left(px(GAP_AFTER_STARS)), ..default() },
    );
    let stars_and_target =
        (Node { height: px(ROW_HEIGHT), ..row(0.0) }, children![star(1), star(2), star(3), target]);
    (
        HudSection::ScoreTarget,
        column(GAP_ABOVE_BAR),
        children![stars_and_target, bar(BarFill::ScoreTarget, BAR_SIZE)],
    )
}

/// A puzzle's lesson, the forecast of the aimed shot, and the count of shots left.
fn turn_based_panels() -> impl Bundle {
    const LESSON_TOP: f32 = 96.0;
    const FORECAST_TOP: f32 = 166.0;
    const FORECAST_SIZE: Vec2 = vec2(1100.0, 52.0);
    const FORECAST_FONT_SIZE: f32 = 28.0;
    const SHOTS_LEFT_SIZE: Vec2 = vec2(120.0, 52.0);
    let lesson = (
        HudSection::Lesson,
        full_width_row(LESSON_TOP),
        children![(
            rounded_panel(pill()),
            children![text(HudLabel::Tip, BODY_FONT_SIZE, ui_style::CREAM)]
        )],
    );
    let forecast = (
        HudSection::Forecast,
        ShrinkToFit { width: FORECAST_SIZE.x },
        Node { height: px(FORECAST_SIZE.y), ..full_width_row(FORECAST_TOP) },
        children![text(HudLabel::Forecast, FORECAST_FONT_SIZE, ui_style::CREAM)],
    );
    let shots_left = (
        HudPlacement::ShotsLeft,
        rounded_panel(Node {
            width: px(SHOTS_LEFT_SIZE.x),
            height: px(SHOTS_LEFT_SIZE.y),
            ..row(0.0)
        }),
        children![text(HudLabel::ShotsLeft, BODY_FONT_SIZE, ui_style::CREAM)],
    );
    let whole_screen = Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        height: percent(100),
        ..default()
    };
    (HudSection::TurnBasedOnly, whole_screen, children![lesson, forecast, shots_left])
}
