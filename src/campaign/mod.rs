//! The levels and puzzles that are built into the game, the modes that are made of them, and what
//! unlocks each.

mod daily;
mod derived_levels;
mod easier_try;
mod frozen_levels;
mod games;
mod hint_task;
mod lesson;
mod level_order;
mod list;
mod mode_tables;
mod puzzle;
#[cfg(test)]
mod tests;
mod unlocking;

pub(crate) use self::{
    daily::DailyEdition,
    easier_try::{EASIER_TRY_STARS, easier_try, is_easier_try},
    games::{
        contains, hall_theme, header, level_of, medal_scores, medal_scores_of_game, next,
        puzzle_of, today,
    },
    hint_task::HintTask,
    lesson::Lesson,
    level_order::{
        hint_tasks, is_boss_level, level_at, level_ids, level_ids_of_world, marathon_levels,
        original_of,
    },
    list::{boss_of, puzzle, puzzle_count, worlds},
    unlocking::{STARS_FOR_CHALLENGE, is_unlocked, is_unlocked_without_stars},
};
