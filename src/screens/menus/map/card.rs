//! The card at the foot of the map, which describes the level that has the focus.

use bevy::{input_focus::InputFocus, prelude::*};
use zuma_core::{
    game::{GameMode, Progress, Steps},
    level::{Goal, Level},
};
use zuma_tools::storage::user::Profile;

use super::level_buttons::LevelButton;
use crate::{
    campaign,
    locale::{Phrase, phrase},
    screens::menus::common::{preview_node, spawn_best_scores, spawn_medal_scores},
    ui::widgets::{self, AsyncImage, async_image, icon, spawn_framed_box},
    view::{
        AsyncPicture,
        art::{icons::Icon, outline_style::OutlineStyle},
        ui_style::{self, column, label, row},
    },
};

const PREVIEW_WIDTH: f32 = 232.0;
const MEDAL_SIZE: f32 = 62.0;

/// The card's node, with the game that it describes now.
#[derive(Component)]
pub(super) struct LevelCard(Option<GameMode>);

/// The card's picture. It outlasts the card's words, so that it can show the last level's
/// thumbnail until the next one is rendered.
#[derive(Component)]
pub(super) struct CardThumbnail;

pub(super) fn thumbnail(mode: GameMode) -> Option<AsyncPicture> {
    Some(AsyncPicture::Thumbnail { level: campaign::level_of(mode)?, width: PREVIEW_WIDTH })
}

/// Spawns the card, which at first shows the thumbnail of `game`.
pub(super) fn spawn_level_card(screen: &mut ChildSpawnerCommands, game: GameMode) {
    let frame = Node {
        position_type: PositionType::Absolute,
        bottom: px(16),
        width: px(1080),
        height: px(166),
        padding: UiRect::horizontal(px(40)),
        ..row(26.0)
    };
    spawn_framed_box(screen, frame).with_children(|card| {
        let mut picture = card.spawn((CardThumbnail, preview_node(PREVIEW_WIDTH)));
        if let Some(thumbnail) = thumbnail(game) {
            picture.insert(async_image(thumbnail));
        }
        card.spawn((LevelCard(None), Node { flex_grow: 1.0, ..row(26.0) }));
    });
}

/// Refills the card when the focus moves to another level: its preview, name, goal and records, or
/// how to unlock it.
pub(super) fn update_level_card(
    mut commands: Commands,
    mut card: Single<(Entity, &mut LevelCard)>,
    mut picture: Single<(Entity, &mut AsyncImage), With<CardThumbnail>>,
    (focus, buttons): (Res<InputFocus>, Query<&LevelButton>),
    profile: Res<Profile>,
) {
    let Some(&LevelButton { mode, is_unlocked, .. }) =
        focus.get().and_then(|entity| buttons.get(entity).ok())
    else {
        return;
    };
    let (card_entity, shown) = &mut *card;
    if shown.0.replace(mode) == Some(mode) {
        return;
    }
    let (Some(id), Some(level)) = (mode.level_id(), campaign::level_of(mode)) else { return };
    let name = phrase!(
        "map-level",
        number = mode.number(),
        name = Phrase::level_text(&campaign::level_at(id).name)
    );
    let mut lines = vec![if is_unlocked { describe_goal(&level) } else { unlock_hint(mode) }];
    lines.extend(matches!(mode, GameMode::Hard(_)).then(|| phrase!("map-hard")));
    let is_open_challenge = is_unlocked && matches!(mode, GameMode::Challenge(_));
    lines.extend(is_open_challenge.then(|| phrase!("map-challenge")));
    commands.entity(picture.0).despawn_children();
    match thumbnail(mode).filter(|_| is_unlocked) {
        Some(thumbnail) => picture.1.picture = thumbnail,
        None => {
            let lock = children![icon(Icon::Lock, OutlineStyle::plain(0x3E5458), 48.0)];
            let cover = (preview_node(PREVIEW_WIDTH), BackgroundColor(ui_style::PANEL_FILL), lock);
            commands.entity(picture.0).with_child(cover);
        }
    }
    commands.entity(*card_entity).despawn_children().with_children(|card| {
        let words = Node { flex_grow: 1.0, align_items: AlignItems::Start, ..column(4.0) };
        card.spawn((words, children![label(name, 34.0, ui_style::CREAM)])).with_children(|words| {
            lines.into_iter().for_each(|line| _ = words.spawn(label(line, 22.0, ui_style::MUTED)));
        });
        if is_unlocked {
            let figures = Node { align_items: AlignItems::End, ..column(1.0) };
            card.spawn(figures)
                .with_children(|figures| spawn_records(figures, mode, &level, &profile.progress()));
        }
    });
}

/// Spawns the stars earned, the best scores, and what the next star takes. A mode that is played
/// for score has medals instead of stars.
fn spawn_records(
    figures: &mut ChildSpawnerCommands,
    mode: GameMode,
    level: &Level,
    progress: &Progress,
) {
    let stars = progress.stars(mode);
    if mode.is_for_score() {
        spawn_medal_scores(figures, mode, progress, MEDAL_SIZE);
    } else {
        figures.spawn(widgets::stars(stars, 32.0));
    }
    spawn_best_scores(figures, mode, progress);
    let next = match stars {
        _ if mode.is_for_score() => None,
        0 => Some(phrase!("map-first-star")),
        _ => level
            .star_scores
            .get(usize::from(stars) - 1)
            .map(|&score| phrase!("map-next-star", score = score)),
    };
    if let Some(next) = next {
        figures.spawn(label(next, 20.0, ui_style::CREAM));
    }
}

fn describe_goal(level: &Level) -> Phrase {
    match level.goal {
        Goal::Clear => phrase!("map-clear"),
        Goal::Survive => phrase!("endless-aim"),
        Goal::Quota(points) => phrase!("map-quota", points = points),
        Goal::Timed(seconds) => {
            phrase!("map-timed", time = Steps::seconds(seconds.into()).format_clock())
        }
        Goal::Boss => phrase!("map-boss"),
    }
}

/// Tells the player how to unlock a locked game.
fn unlock_hint(mode: GameMode) -> Phrase {
    match mode {
        GameMode::Challenge(_) => phrase!("map-needs-stars"),
        _ => phrase!("map-needs-win"),
    }
}
