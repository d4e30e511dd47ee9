//! Builds the tree of UI nodes for a game's HUD. Lengths and font sizes are screen units, before the
//! HUD's zoom.
//!
//! A node's components tell other systems what to do with it: [`HudSection`] when to show it, and
//! [`HudLabel`] with what text.

use bevy::{ecs::spawn::SpawnWith, prelude::*};
use zuma_core::level::{Medal, Power};

use super::{
    bars::{BarFill, bar},
    boss_health,
    earned_medal::hanging_medal,
    labels::HudLabel,
    layout::HudLayout,
    sections::HudSection,
    speech_bubble,
    state::HudState,
    widgets::{LINE_HEIGHT, PLATE_SIDE_PADDING},
};
use crate::{
    app::Games,
    locale::{Phrase, phrase},
    view::{
        art::{balls::power_badge, icons::Icon, outline_style::OutlineStyle},
        game_ui::{self, ShrinkToFit, UiLayer, UiOf},
        ui_pictures::{icon, medal, ui_picture},
        ui_style::{self, full_width_row, label},
    },
};

const BODY_FONT_SIZE: f32 = 22.0;
const THIN_BAR_HEIGHT: f32 = 9.0;
const GAP_ABOVE_BAR: f32 = 2.0;
/// A boss's plate is wider than a goal's, and leaves this much for the title or a tip.
const NOTICE_WIDTH_BESIDE_BOSS: f32 = 532.0;

/// Builds a game's tree anew whenever its layout changes. A hidden HUD has no tree.
pub(super) fn respawn_panels(
    mut commands: Commands,
    mut games: Games<&mut HudState>,
    trees: Query<(Entity, &UiOf, &HudLayout)>,
) {
    for (frame, mut state) in games.iter_mut() {
        let wanted = frame.has_ordinary_hud().then(|| HudLayout::of(&frame));
        if let Some((tree, _, &layout)) = trees.iter().find(|(_, of, _)| of.0 == frame.entity) {
            if wanted == Some(layout) {
                continue;
            }
            commands.entity(tree).despawn();
        }
        if let Some(layout) = wanted {
            let rows = SpawnWith(move |screen: &mut ChildSpawner| spawn_rows(screen, layout));
            let content = (layout.screen_node(), Children::spawn(rows));
            let tree = game_ui::spawn(&mut commands, frame.entity, UiLayer::Panels, content);
            commands.entity(tree).insert(layout);
            // The new labels have no text yet.
            state.set_changed();
        }
    }
}

fn spawn_rows(screen: &mut ChildSpawner, layout: HudLayout) {
    if layout.has_title() {
        screen.spawn((layout.title_row(), children![title(layout), hint(layout)]));
    }
    screen.spawn((layout.score_row(), children![score(layout)]));
    screen.spawn(layout.goal_row()).with_children(|row| {
        let node = match layout.boss {
            Some((kind, _)) => boss_health::plate_node(layout, kind),
            None => layout.plate_node(),
        };
        row.spawn(node).with_children(|plate| {
            plate.spawn(layout.plate_picture());
            match layout.boss {
                Some((kind, hearts)) => boss_health::spawn_content(plate, layout, kind, hearts),
                None => spawn_goal(plate, layout),
            }
            if layout.boss.is_some() && layout.has_title() {
                plate.spawn(speech_bubble::bubble(layout));
            }
            if layout.is_arcade {
                plate.spawn(power_ups(layout));
            }
        });
    });
    if !layout.is_arcade {
        spawn_turn_based_panels(screen, layout);
    }
}

/// The most width that the title or a tip may take.
fn notice_width(layout: HudLayout) -> f32 {
    if layout.boss.is_some() { NOTICE_WIDTH_BESIDE_BOSS } else { ui_style::NOTICE_WIDTH }
}

fn title(layout: HudLayout) -> impl Bundle {
    /// The font size at which the longest title fills the widest plate.
    const TITLE_FONT_SIZE: f32 = 23.5;
    const AUTHOR_FONT_SIZE: f32 = 16.0;
    const GLYPH_OVERHANG: f32 = 4.0;
    // Names are shortened by the widths of the game's font. A glyph from a system font may be
    // wider than was guessed, so this limit keeps the plate off its neighbour in any case.
    let names = Node {
        align_items: AlignItems::Start,
        max_width: layout.px(notice_width(layout) - 2.0 * PLATE_SIDE_PADDING),
        overflow: Overflow::clip_x(),
        overflow_clip_margin: OverflowClipMargin::content_box().with_margin(GLYPH_OVERHANG),
        ..layout.column(0.0)
    };
    let font_size = TITLE_FONT_SIZE * notice_width(layout) / ui_style::NOTICE_WIDTH;
    let title = layout.text(HudLabel::Title, font_size, ui_style::CREAM);
    let author = layout.text(HudLabel::Author, AUTHOR_FONT_SIZE, ui_style::GOLD);
    (
        HudSection::Title,
        layout.plate_node(),
        children![
            layout.plate_picture(),
            (HudSection::Number, layout.text(HudLabel::Number, font_size, ui_style::GOLD)),
            (names, children![title, (HudSection::Author, author)]),
        ],
    )
}

fn hint(layout: HudLayout) -> impl Bundle {
    const FONT_SIZE: f32 = 19.0;
    // Unlike the other labels, this one wraps.
    let wrapping_text = (
        HudLabel::Tip,
        Phrase::default(),
        Text::default(),
        TextFont::from_font_size(FONT_SIZE * layout.zoom()),
        TextColor(ui_style::CREAM),
        LINE_HEIGHT,
    );
    let node = Node { width: layout.px(notice_width(layout)), ..layout.plate_node() };
    (HudSection::Hint, node, children![layout.plate_picture(), wrapping_text])
}

fn spawn_goal(plate: &mut ChildSpawner, layout: HudLayout) {
    const HEADING_FONT_SIZE: f32 = 17.0;
    const BAR_SIZE: Vec2 = vec2(166.0, 13.0);
    if layout.is_arcade {
        let heading = layout.text(HudLabel::GoalHeading, HEADING_FONT_SIZE, ui_style::GOLD);
        let bar = (HudSection::GoalBar, bar(BarFill::Goal, BAR_SIZE * layout.zoom()));
        plate.spawn((layout.column(GAP_ABOVE_BAR), children![heading, bar]));
    }
    plate.spawn(layout.text(HudLabel::GoalAmount, BODY_FONT_SIZE, ui_style::CREAM));
}

/// The badges stand right of the goal's plate, whose child they are, or below it in a close-up.
fn power_ups(layout: HudLayout) -> impl Bundle {
    const BADGE_SIZE: f32 = 42.0;
    const BAR_SIZE: Vec2 = vec2(38.0, THIN_BAR_HEIGHT);
    const GAP_BETWEEN_BADGES: f32 = 4.0;
    const GAP_FROM_PLATE: f32 = 10.0;
    let size = BADGE_SIZE * layout.zoom();
    let badge_and_bar = move |power: Power| {
        let picture = ui_picture(move |scale| power_badge(power, size * scale));
        let bar = bar(BarFill::PowerUp(power), BAR_SIZE * layout.zoom());
        (HudSection::PowerUp(power), layout.column(GAP_ABOVE_BAR), children![picture, bar])
    };
    let mut node = Node { position_type: PositionType::Absolute, ..layout.row(GAP_BETWEEN_BADGES) };
    if layout.is_close_up() {
        (node.left, node.top, node.margin.top) = (Val::ZERO, percent(100), px(GAP_FROM_PLATE));
    } else {
        (node.left, node.margin.left) = (percent(100), layout.px(GAP_FROM_PLATE));
    }
    (node, Children::spawn(SpawnIter(Power::ALL.into_iter().map(badge_and_bar))))
}

fn score(layout: HudLayout) -> impl Bundle {
    const CAPTION_FONT_SIZE: f32 = 18.0;
    const SCORE_FONT_SIZE: f32 = 29.0;
    // Wide enough for most scores, so that the plate does not twitch as the digits change.
    const MIN_SCORE_WIDTH: f32 = 96.0;
    let content = SpawnWith(move |plate: &mut ChildSpawner| {
        plate.spawn(layout.plate_picture());
        if !layout.is_arcade {
            let font_size = CAPTION_FONT_SIZE * layout.zoom();
            plate.spawn(label(phrase!("hud-shots"), font_size, ui_style::GOLD));
        } else if !layout.is_close_up() {
            // A close-up has no room for it, and the shooter shows it too.
            plate.spawn(multiplier(layout));
        }
        plate.spawn(score_target(layout));
        let min_width = layout.px(MIN_SCORE_WIDTH);
        plate.spawn((
            Node { min_width, justify_content: JustifyContent::End, ..default() },
            children![layout.text(HudLabel::Score, SCORE_FONT_SIZE, ui_style::CREAM)],
        ));
        for which in Medal::ALL.into_iter().filter(|_| layout.has_medals) {
            plate.spawn(hanging_medal(layout, which));
        }
    });
    (layout.plate_node(), Children::spawn(content))
}

/// The height of the text above each of the score plate's two bars, which keeps the bars in line.
const CAPTION_HEIGHT: f32 = 25.0;

fn multiplier(layout: HudLayout) -> impl Bundle {
    const FONT_SIZE: f32 = 26.0;
    const BAR_SIZE: Vec2 = vec2(46.0, THIN_BAR_HEIGHT);
    let caption = (
        Node { height: layout.px(CAPTION_HEIGHT), ..layout.row(0.0) },
        children![layout.text(HudLabel::Multiplier, FONT_SIZE, ui_style::GOLD)],
    );
    let bar = bar(BarFill::Multiplier, BAR_SIZE * layout.zoom());
    (HudSection::Multiplier, layout.column(GAP_ABOVE_BAR), children![caption, bar])
}

fn score_target(layout: HudLayout) -> impl Bundle {
    const STAR_SIZE: f32 = 16.0;
    const MEDAL_SIZE: f32 = 30.0;
    const GAP_AFTER_STARS: f32 = 3.0;
    const FONT_SIZE: f32 = 18.0;
    const BAR_SIZE: Vec2 = vec2(130.0, THIN_BAR_HEIGHT);
    let star = |number| {
        (HudSection::Star(number), icon(Icon::Star, OutlineStyle::GOLD, STAR_SIZE * layout.zoom()))
    };
    let medals = Medal::ALL
        .into_iter()
        .filter(move |_| layout.has_medals)
        .map(move |which| (HudSection::NextMedal(which), medal(which, MEDAL_SIZE * layout.zoom())));
    let medals = (layout.row(0.0), Children::spawn(SpawnIter(medals)));
    let target = (
        layout.text(HudLabel::ScoreTarget, FONT_SIZE, ui_style::CREAM),
        Node { margin: UiRect::left(layout.px(GAP_AFTER_STARS)), ..default() },
    );
    let caption = (
        Node { height: layout.px(CAPTION_HEIGHT), ..layout.row(0.0) },
        children![star(1), star(2), star(3), medals, target],
    );
    let bar = bar(BarFill::ScoreTarget, BAR_SIZE * layout.zoom());
    (HudSection::ScoreTarget, layout.column(GAP_ABOVE_BAR), children![caption, bar])
}

/// A puzzle's lesson, the forecast of the aimed shot, and the count of shots left.
fn spawn_turn_based_panels(screen: &mut ChildSpawner, layout: HudLayout) {
    const LESSON_TOP: f32 = 86.0;
    const LESSON_FONT_SIZE: f32 = 21.0;
    const FORECAST_TOP: f32 = 166.0;
    const FORECAST_SIZE: Vec2 = vec2(1100.0, 52.0);
    const FORECAST_FONT_SIZE: f32 = 28.0;
    const SHOTS_LEFT_FONT_SIZE: f32 = 24.0;
    const SHOTS_LEFT_CORNER: Vec2 = vec2(10.0, 28.0);
    let plate = |layout: HudLayout, content, font_size| {
        children![layout.plate_picture(), layout.text(content, font_size, ui_style::CREAM)]
    };
    screen.spawn((
        HudSection::Lesson,
        full_width_row(LESSON_TOP),
        children![(layout.plate_node(), plate(layout, HudLabel::Tip, LESSON_FONT_SIZE))],
    ));
    screen.spawn((
        HudSection::Forecast,
        ShrinkToFit { width: FORECAST_SIZE.x },
        Node { height: px(FORECAST_SIZE.y), ..full_width_row(FORECAST_TOP) },
        children![(HudLabel::Forecast, label(default(), FORECAST_FONT_SIZE, ui_style::CREAM))],
    ));
    let layout = layout.without_zoom();
    let corner = Node {
        position_type: PositionType::Absolute,
        left: px(SHOTS_LEFT_CORNER.x),
        bottom: px(SHOTS_LEFT_CORNER.y + layout.footer),
        ..layout.plate_node()
    };
    screen.spawn((corner, plate(layout, HudLabel::ShotsLeft, SHOTS_LEFT_FONT_SIZE)));
}
