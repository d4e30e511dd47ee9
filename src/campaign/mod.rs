//! The levels and puzzles that are built into the game, the modes that are made of them, and what
//! unlocks each.

mod derived_levels;
mod easier_try;
mod games;
mod hint_task;
mod level_order;
mod list;
mod puzzle;
#[cfg(test)]
mod tests;
mod unlocking;

pub(crate) use self::{
    easier_try::{EASIER_TRY_STARS, easier_try, is_easier_try},
    games::{contains, hall_theme, header, level_of, next, puzzle_of, todays_daily},
    hint_task::HintTask,
    level_order::{
        hint_tasks, is_boss_level, level_at, level_ids, level_ids_of_world, marathon_levels,
        original_of,
    },
    list::{puzzle, puzzle_count, worlds},
    unlocking::{STARS_FOR_CHALLENGE, is_unlocked, is_unlocked_without_stars},
};
