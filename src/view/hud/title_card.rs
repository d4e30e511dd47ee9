//! The banner with an arcade level's name and goal, which is shown as the game begins.
//! Lengths and font sizes are screen units.

use std::sync::Arc;

use bevy::{ecs::spawn::SpawnWith, prelude::*};
use zuma_core::{
    game::{Setup, Steps},
    level::{BossKind, Goal, Level},
};

use super::{boss_phrases, layout::MAX_TITLE_LENGTH};
use crate::{
    app::{
        AppSystems, Audience, FieldView, GameFrame, Games,
        canvas::{SCREEN_CENTRE, to_vec2},
    },
    locale::{Locale, Phrase, phrase, text_width_in_ems},
    view::{
        animation::Ramp,
        art::{font::has_glyphs_for, outline_style::OutlineStyle},
        game_ui::{self, ShrinkToFit, UiLayer, UiOf},
        ui_pictures::{drawing, heading},
        ui_style::{self, column, full_width_row, label},
    },
};

/// How long the card is shown. It is gone before the chain has rolled far.
pub(super) const SECONDS: f32 = 2.1;

const BANNER_SIZE: Vec2 = vec2(760.0, 170.0);
/// A close-up narrower than this scales the card down.
const WIDTH_WITH_MARGINS: f32 = 820.0;
/// The heights at which the banner's centre may be, the best first.
const CANDIDATE_HEIGHTS: [f32; 6] = [390.0, 300.0, 480.0, 210.0, 620.0, 760.0];
/// The banner keeps this far from the centres of the shooter and of a boss.
const CLEARANCE: f32 = 60.0;

const MAX_TITLE_FONT_SIZE: f32 = 58.0;
/// The font size times the title's number of characters is at most this.
const TITLE_SIZE_BUDGET: f32 = 1000.0;
/// A title of wide letters gets a font that is smaller still, to stay within this width.
const MAX_TITLE_WIDTH: f32 = 580.0;
const GOAL_FONT_SIZE: f32 = 25.0;
const LINE_GAP: f32 = 2.0;

/// The card starts larger by this share, and shrinks into place.
const ENTRY_GROWTH: f32 = 0.2;
const ENTRY: Ramp = Ramp::down(0.0, 0.3);
/// The card leaves by flattening into a line, which is wider by this share.
const EXIT_STRETCH: f32 = 0.25;
const EXIT: Ramp = Ramp::up(SECONDS - 0.22, SECONDS);
/// A node's transform must stay invertible.
const MIN_SCALE: f32 = 0.01;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (update_cards, animate_banners).chain().in_set(AppSystems::Present));
}

/// The root of a card's nodes, with the level that the card announces.
#[derive(Component)]
struct TitleCard(Arc<Level>);

/// The node that holds the banner's picture and the text.
#[derive(Component)]
struct Banner;

/// The level whose card a game shows in this frame, if any.
fn announced_level<'a>(frame: &'a GameFrame) -> Option<&'a Arc<Level>> {
    let is_due = frame.has_ordinary_hud()
        && frame.audience != Audience::Backdrop
        && frame.seconds() < SECONDS;
    match &frame.header.setup {
        Setup::Arcade { level, .. } if is_due => Some(level),
        _ => None,
    }
}

/// Spawns a game's card when it is due, and despawns it afterwards.
fn update_cards(
    mut commands: Commands,
    mut games: Games<()>,
    locale: Res<Locale>,
    cards: Query<(Entity, &UiOf, &TitleCard)>,
) {
    for (frame, ()) in games.iter_mut() {
        let wanted = announced_level(&frame);
        let shown = cards.iter().find(|&(_, &UiOf(game), _)| game == frame.entity);
        if let Some((card, _, TitleCard(level))) = shown {
            // The title's font size depends on its translation.
            if wanted.is_some_and(|wanted| Arc::ptr_eq(wanted, level)) && !locale.is_changed() {
                continue;
            }
            commands.entity(card).despawn();
        }
        if let Some(level) = wanted {
            let content = card_content(level, &frame.header.title, &locale);
            let card = game_ui::spawn(&mut commands, frame.entity, UiLayer::TitleCard, content);
            commands.entity(card).insert(TitleCard(level.clone()));
        }
    }
}

fn card_content(level: &Level, title: &str, locale: &Locale) -> impl Bundle + use<> {
    let (title, style) = match boss_phrases::name(level) {
        Some(name) => (name, OutlineStyle::RED),
        None => (Phrase::title(title, MAX_TITLE_LENGTH), OutlineStyle::GOLD),
    };
    let top = banner_centre_y(level) - BANNER_SIZE.y / 2.0;
    let banner = (
        Banner,
        Node { height: px(BANNER_SIZE.y), ..full_width_row(top) },
        banner_content(title, style, goal_phrase(level), locale),
    );
    (ShrinkToFit { width: WIDTH_WITH_MARGINS }, ui_style::screen_node(), children![banner])
}

/// The children of a banner's node: its picture, and two lines of text over that.
pub(super) fn banner_content(
    title: Phrase,
    style: OutlineStyle,
    second_line: Phrase,
    locale: &Locale,
) -> impl Bundle + use<> {
    let text = locale.text(&title);
    let font_size = title_font_size(&text);
    let lines = SpawnWith(move |lines: &mut ChildSpawner| {
        if has_glyphs_for(&text) {
            lines.spawn(heading(title, style, font_size));
        } else {
            // Only a plain label can take the glyphs that the game's font lacks from other fonts.
            lines.spawn(label(title, font_size, ui_style::GOLD));
        }
        lines.spawn(label(second_line, GOAL_FONT_SIZE, ui_style::CREAM));
    });
    let over_picture = Node { position_type: PositionType::Absolute, ..column(LINE_GAP) };
    children![drawing("art/effects/banner.svg", 1.0), (over_picture, Children::spawn(lines))]
}

fn title_font_size(title: &str) -> f32 {
    MAX_TITLE_FONT_SIZE
        .min(TITLE_SIZE_BUDGET / title.chars().count() as f32)
        .min(MAX_TITLE_WIDTH / text_width_in_ems(title))
}

fn goal_phrase(level: &Level) -> Phrase {
    match level.goal {
        Goal::Clear => phrase!("card-clear"),
        Goal::Survive => phrase!("card-survive"),
        Goal::Quota(points) => phrase!("card-quota", points = points),
        Goal::Timed(seconds) => {
            phrase!("card-timed", time = Steps::seconds(seconds.into()).format_clock())
        }
        Goal::Boss => {
            let hearts = level.boss.as_ref().map_or(0, |boss| u32::from(boss.hearts));
            match level.boss.as_ref().map(|boss| boss.kind) {
                Some(BossKind::Moth) => phrase!("card-moth", hearts = hearts),
                _ => phrase!("card-boss", hearts = hearts),
            }
        }
    }
}

/// The first candidate height at which the banner hides neither the shooter nor a boss.
fn banner_centre_y(level: &Level) -> f32 {
    let view = FieldView::of(level);
    let routes = level.boss.iter().flat_map(|boss| &boss.routes);
    let starts = routes.filter_map(|route| route.first().copied()).chain([level.mount.start()]);
    let figures = Vec::from_iter(starts.map(|start| view.to_screen(to_vec2(start))));
    let is_free = |&y: &f32| {
        let banner = Rect::from_center_size(vec2(SCREEN_CENTRE.x, y), BANNER_SIZE);
        !figures.iter().any(|&figure| banner.inflate(CLEARANCE).contains(figure))
    };
    CANDIDATE_HEIGHTS.into_iter().find(is_free).unwrap_or(SCREEN_CENTRE.y)
}

/// The scale of a banner that has been shown for `seconds`. It shrinks into place, and flattens as
/// it leaves.
pub(super) fn banner_scale(seconds: f32, reduced_motion: bool) -> Vec2 {
    let (entry, exit) = (ENTRY.at(seconds), EXIT.at(seconds));
    let scale = vec2(1.0 + EXIT_STRETCH * exit, 1.0 - exit) * (1.0 + ENTRY_GROWTH * entry);
    if reduced_motion { Vec2::ONE } else { scale.max(Vec2::splat(MIN_SCALE)) }
}

fn animate_banners(games: Games<()>, mut banners: Query<(&UiOf, &mut UiTransform), With<Banner>>) {
    for (&UiOf(game), mut transform) in &mut banners {
        let Some(frame) = games.frame(game) else { continue };
        transform.scale = banner_scale(frame.seconds(), frame.options.reduced_motion);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_of_wide_letters_stays_on_the_banner() {
        for letter in ["W", "m", "蝸", "i"] {
            for length in [1, 12, 28, 200] {
                let title = Phrase::title(&letter.repeat(length), MAX_TITLE_LENGTH);
                let text = Locale::default().text(&title);
                let width = title_font_size(&text) * text_width_in_ems(&text);
                assert!(width < BANNER_SIZE.x, "{text} is {width} wide");
            }
        }
    }
}
