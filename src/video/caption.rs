//! The caption at the bottom of a video's frame. Lengths are the UI's units.

use bevy::{
    prelude::*,
    text::{LineBreak, LineHeight},
};

use crate::{
    app::canvas::{Canvas, SCREEN_SIZE},
    locale::{Locale, Phrase, text_width_in_ems},
    view::ui_style::{self, column, rounded_panel},
};

/// The most characters of a poster's own caption.
pub(crate) const MAX_CAPTION_LENGTH: usize = 80;
/// The most screen units that a whole field gives up to a caption.
pub(crate) const MAX_CAPTION_FOOTER: f32 = 130.0;

/// The heading's font size, as a share of the frame's shorter side.
const FONT_SHARE: f32 = 0.042;
/// The further lines are this much smaller.
const DETAIL_SCALE: f32 = 0.76;
const LINE_HEIGHT: f32 = 1.15;
// In the heading's font sizes.
const MARGIN: f32 = 0.45;
const PADDING: Vec2 = vec2(0.75, 0.3);
/// Words wrap before a line is full.
const USUAL_LINE_FILL: f32 = 0.92;

#[derive(Component)]
struct Caption;

fn heading_font_size(canvas: Canvas) -> f32 {
    FONT_SHARE * canvas.size_in_units().min_element()
}

fn font_size(canvas: Canvas, line: usize) -> f32 {
    heading_font_size(canvas) * if line == 0 { 1.0 } else { DETAIL_SCALE }
}

fn text_width(canvas: Canvas) -> f32 {
    canvas.size_in_units().x - 2.0 * (MARGIN + PADDING.x) * heading_font_size(canvas)
}

/// About how much of the frame's bottom the caption takes, with a margin above it too. Only the layout
/// knows where lines wrap.
pub(crate) fn caption_height(lines: &[Phrase], canvas: Canvas, locale: &Locale) -> f32 {
    let line_height = |(index, line): (usize, &Phrase)| {
        let font_size = font_size(canvas, index);
        let width = text_width_in_ems(&locale.text(line)) * font_size / USUAL_LINE_FILL;
        (width / text_width(canvas)).ceil() * font_size * LINE_HEIGHT
    };
    let text = lines.iter().enumerate().map(line_height).reduce(|all, line| all + line);
    text.map_or(0.0, |text| text + (2.0 * MARGIN + 2.0 * PADDING.y) * heading_font_size(canvas))
}

/// The screen units that a whole field leaves free for a caption, beyond the room below the screen.
pub(super) fn footer_under_screen(caption_height: f32, canvas: Canvas) -> f32 {
    let room_below_screen = (canvas.size_in_units().y - SCREEN_SIZE.y) / 2.0;
    (caption_height - room_below_screen).clamp(0.0, MAX_CAPTION_FOOTER)
}

/// Replaces the caption.
pub(super) fn show(world: &mut World, lines: &[Phrase], canvas: Canvas) {
    let old = Vec::from_iter(world.query_filtered::<Entity, With<Caption>>().iter(world));
    old.into_iter().for_each(|caption| _ = world.despawn(caption));
    if lines.is_empty() {
        return;
    }
    let em = heading_font_size(canvas);
    let frame = Node {
        width: percent(100),
        height: percent(100),
        padding: UiRect::bottom(px(MARGIN * em)),
        justify_content: JustifyContent::End,
        ..column(0.0)
    };
    let plate =
        Node { padding: UiRect::axes(px(PADDING.x * em), px(PADDING.y * em)), ..column(0.0) };
    // In front of the result card.
    world.spawn((Caption, frame, GlobalZIndex(2))).with_children(|frame| {
        frame.spawn(rounded_panel(plate)).with_children(|plate| {
            for (index, line) in lines.iter().enumerate() {
                plate.spawn((
                    (line.clone(), Text::default()),
                    Node { max_width: px(text_width(canvas)), ..default() },
                    TextFont::from_font_size(font_size(canvas, index)),
                    TextColor(if index == 0 { ui_style::CREAM } else { ui_style::GOLD }),
                    TextLayout::new(Justify::Center, LineBreak::WordOrCharacter),
                    LineHeight::RelativeToFont(LINE_HEIGHT),
                ));
            }
        });
    });
}
