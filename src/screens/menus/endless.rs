//! The Endless menu: a card for each world's endless track.
//!
//! On such a track the chain of balls never ends, and the game is played for score.

use bevy::{input_focus::AutoFocus, prelude::*};
use zuma_core::game::{GameMode, Progress};
use zuma_tools::storage::user::Profile;

use super::{
    bake_ahead::BakeAhead,
    common::{menu_header, preview_node, spawn_best_scores},
    new_game::starts_game,
    worlds::{map_scene, world_name},
};
use crate::{
    campaign,
    locale::phrase,
    ui::{
        navigation::Menu,
        widgets::{
            NodeAnimation, async_image, banner, blank_button, fill_parent, icon, spawn_wall_screen,
        },
    },
    view::{
        AsyncPicture,
        art::{icons::Icon, outline_style::OutlineStyle},
        ui_style::{self, column, label, row},
    },
};

const COLUMNS: u16 = 3;
const PREVIEW_WIDTH: f32 = 440.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Endless), spawn_endless_menu);
}

/// The picture of each world's card: its track, or its map while the track is locked.
pub(super) fn pictures(progress: &Progress) -> impl Iterator<Item = AsyncPicture> {
    (0..campaign::worlds().len()).map(|index| card_picture(index, progress))
}

fn card_picture(index: usize, progress: &Progress) -> AsyncPicture {
    let (mode, width) = (GameMode::Endless(index), PREVIEW_WIDTH);
    match campaign::level_of(mode).filter(|_| campaign::is_unlocked(mode, progress)) {
        Some(level) => AsyncPicture::Thumbnail { level, width },
        None => AsyncPicture::SceneThumbnail { scene: map_scene(index), width },
    }
}

fn spawn_endless_menu(mut commands: Commands, profile: Res<Profile>) {
    let progress = profile.progress();
    let grid = Node {
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::auto(COLUMNS),
        column_gap: px(24),
        row_gap: px(18),
        ..default()
    };
    spawn_wall_screen(&mut commands, Menu::Endless, |screen| {
        screen.spawn(column(12.0)).with_children(|page| {
            page.spawn(menu_header(
                banner(phrase!("endless"), OutlineStyle::GOLD, 54.0),
                Node::default(),
            ));
            page.spawn(label(phrase!("endless-aim"), 23.0, ui_style::MUTED));
            page.spawn((grid, NodeAnimation::slide_from(0.0, 36.0))).with_children(|grid| {
                (0..campaign::worlds().len())
                    .for_each(|index| spawn_track_card(grid, index, &progress));
            });
        });
    });
}

/// Spawns the card of world `index`: a button with a preview and the best scores, or, while the
/// track is locked, the world's dimmed map under a lock.
fn spawn_track_card(grid: &mut ChildSpawnerCommands, index: usize, progress: &Progress) {
    let (mode, name) = (GameMode::Endless(index), world_name(index));
    let frame = Node {
        padding: UiRect::all(px(12)),
        border_radius: BorderRadius::all(px(18)),
        ..column(4.0)
    };
    let caption = Node {
        width: px(PREVIEW_WIDTH - 12.0),
        height: px(62),
        justify_content: JustifyContent::SpaceBetween,
        ..row(0.0)
    };
    let preview = (preview_node(PREVIEW_WIDTH), async_image(card_picture(index, progress)));
    if !campaign::is_unlocked(mode, progress) {
        let dimmed_lock = (
            fill_parent(),
            BackgroundColor(Color::BLACK.with_alpha(0.88)),
            children![icon(Icon::Lock, OutlineStyle::CREAM, 48.0)],
        );
        let locked_preview = (preview, children![dimmed_lock]);
        let words = children![
            label(name, 28.0, ui_style::MUTED),
            label(phrase!("endless-locked"), 19.0, ui_style::MUTED)
        ];
        grid.spawn((
            frame,
            BackgroundColor(Color::BLACK.with_alpha(0.5)),
            children![locked_preview, (caption, words)],
        ));
        return;
    }
    let mut card = grid.spawn(blank_button(
        Name::new(format!("track-{}", index + 1)),
        frame,
        starts_game(mode),
    ));
    card.insert(BakeAhead::BuiltIn(mode)).insert_if(AutoFocus, || index == 0).with_children(
        |card| {
            card.spawn(preview);
            card.spawn((caption, children![label(name, 28.0, ui_style::CREAM)])).with_children(
                |caption| {
                    let bests = Node { align_items: AlignItems::End, ..column(0.0) };
                    caption
                        .spawn(bests)
                        .with_children(|bests| spawn_best_scores(bests, mode, progress));
                },
            );
        },
    );
}
