//! A marathon's stages as a board of tiles, which shows how far a run has come, and its splits.
//!
//! A *split* is the run's time or score at the end of a stage.

use std::cmp::Ordering;

use bevy::prelude::*;
use zuma_core::{
    awards::MarathonRun,
    game::{GameMode, LevelId, MarathonKind},
};

use crate::{
    campaign,
    locale::Phrase,
    screens::menus::{
        common::{preview, preview_frame},
        worlds::spawn_boss,
    },
    ui::widgets::{fill_parent, icon},
    view::{
        art::{icons::Icon, outline_style::OutlineStyle},
        ui_style::{self, column, label, row},
    },
};

const GAP: f32 = 8.0;
const BOARD_HEIGHT: f32 = 372.0;
const BOSS_PICTURE_SIZE: Vec2 = vec2(204.0, 146.0);
const BOSS_ZOOM: f32 = 0.48;
const PREVIEW_WIDTH: f32 = 150.0;
const CAPTION_HEIGHT: f32 = 26.0;

pub(super) struct StageBoard<'a> {
    pub kind: MarathonKind,
    /// A locked marathon gives none of its levels away.
    pub is_locked: bool,
    pub run: Option<&'a MarathonRun>,
    /// The run that the splits of a Boss Rush are compared with.
    pub rival: Option<&'a MarathonRun>,
}

impl StageBoard<'_> {
    pub fn spawn(&self, parent: &mut ChildSpawnerCommands) {
        let row_lengths: &[usize] = match self.kind {
            MarathonKind::BossRush => &[3, 3],
            MarathonKind::Gauntlet => &[3, 4, 3],
        };
        let mut stages = campaign::marathon_levels(self.kind).into_iter().enumerate();
        parent.spawn(Node { height: px(BOARD_HEIGHT), ..column(GAP) }).with_children(|board| {
            for &length in row_lengths {
                board.spawn(row(GAP)).with_children(|line| {
                    for (stage, level) in stages.by_ref().take(length) {
                        self.spawn_tile(line, stage, level);
                    }
                });
            }
        });
    }

    /// Gold for a stage that was won, mint for the next, and red for the one that ended the run.
    fn border_colour(&self, stage: usize) -> Color {
        match self.run.map(|run| (stage.cmp(&run.splits.len()), run.next_game())) {
            Some((Ordering::Less, _)) => ui_style::GOLD,
            Some((Ordering::Equal, Some(_))) => ui_style::MINT,
            Some((Ordering::Equal, None)) => ui_style::WARNING,
            _ => Color::NONE,
        }
    }

    fn spawn_tile(&self, line: &mut ChildSpawnerCommands, stage: usize, level: LevelId) {
        let frame = Node {
            border: UiRect::all(px(3)),
            border_radius: BorderRadius::all(px(11)),
            ..column(0.0)
        };
        let colours = (
            BackgroundColor(Color::BLACK.with_alpha(0.6)),
            BorderColor::all(self.border_colour(stage)),
        );
        line.spawn((frame, colours)).with_children(|tile| {
            self.spawn_picture(tile, level);
            tile.spawn(Node { height: px(CAPTION_HEIGHT), ..row(12.0) })
                .with_children(|caption| self.spawn_caption(caption, stage, level));
        });
    }

    fn spawn_picture(&self, tile: &mut ChildSpawnerCommands, level: LevelId) {
        let level = campaign::level_at(level);
        if let Some(boss) = &level.boss {
            let size = BOSS_PICTURE_SIZE;
            let tint = if self.is_locked { Color::srgb(0.3, 0.32, 0.38) } else { Color::WHITE };
            tile.spawn(Node { width: px(size.x), height: px(size.y), ..row(0.0) })
                .with_children(|picture| spawn_boss(picture, boss.kind, BOSS_ZOOM, tint));
        } else if self.is_locked {
            let lock = (fill_parent(), children![icon(Icon::Lock, OutlineStyle::DIMMED, 30.0)]);
            tile.spawn((preview_frame(PREVIEW_WIDTH), children![lock]));
        } else {
            tile.spawn(preview(level.clone(), PREVIEW_WIDTH));
        }
    }

    fn spawn_caption(&self, caption: &mut ChildSpawnerCommands, stage: usize, level: LevelId) {
        let mut write = |text, colour| _ = caption.spawn(label(text, 21.0, colour));
        let split_of = |run: Option<&MarathonRun>| run?.splits.get(stage).copied();
        match (self.kind, split_of(self.run), split_of(self.rival)) {
            (MarathonKind::BossRush, Some(split), rival) => {
                write(Phrase::verbatim(split.time.format_stopwatch()), ui_style::CREAM);
                if let Some(rival) = rival {
                    let (sign, difference, colour) = match split.time <= rival.time {
                        true => ('−', rival.time - split.time, ui_style::MINT),
                        false => ('+', split.time - rival.time, ui_style::WARNING),
                    };
                    let difference = difference.format_stopwatch();
                    write(Phrase::verbatim(format!("{sign}{difference}")), colour);
                }
            }
            (MarathonKind::BossRush, None, Some(rival)) => {
                write(Phrase::verbatim(rival.time.format_stopwatch()), ui_style::MUTED);
            }
            (MarathonKind::Gauntlet, Some(split), _) => {
                write(Phrase::number(split.score), ui_style::CREAM);
            }
            _ => write(Phrase::verbatim(GameMode::Level(level).number()), ui_style::MUTED),
        }
    }
}
