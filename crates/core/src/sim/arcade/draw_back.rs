//! Closes gaps in a chain. The group ahead of a gap draws back if both ends of the gap have one
//! colour, after a chain reaction, and during the Reverse power-up. Where it meets the group
//! behind, balls may clear, and that group may be knocked back.
//!
//! A *group* is a row of touching balls, and to *draw back* is to move towards the start of the
//! track. The *rolling group* is the hindmost, which moves forward by itself. A `link` counts the
//! clears that came before in the same chain reaction.

use super::{ArcadeConfig, ChainBall, roll_speed::RollModifiers, track_query::TrackMut};
use crate::{
    game::Steps,
    rules::{Board, Cell},
    sim::{BurstCause, SimEvent, ball::DrawBack, events::EventLog, physics::DrawBackParams},
    track::TrackPos,
};

/// Goes through a chain's gaps from the back, and moves the groups that draw back. At the first
/// gap that closes, it clears any match there. A paused chain is left as it is.
pub(super) fn close_gaps(
    track: &mut TrackMut,
    modifiers: &RollModifiers,
    config: &ArcadeConfig,
    log: &mut EventLog,
) {
    let params = &config.physics.draw_back;
    let closes_any_gap = modifiers.is_reversing
        || modifiers.boss_knockback.is_some()
        || config.rules.closes_every_gap;
    // The hindmost group has nothing to draw back to.
    if let Some(hindmost) = track.chain.balls.first_mut() {
        hindmost.draw_back = None;
    }
    let mut index = 0;
    while track.chain.pause == Steps::ZERO
        && let Some(next) = track.chain.next_group_start(index)
    {
        index = next;
        if track.chain.has_gap_behind(index) {
            draw_group_back(track, index, closes_any_gap, params);
        }
        if !track.chain.has_gap_behind(index)
            && let Some(DrawBack { link, is_forced, .. }) =
                track.chain.balls[index].draw_back.take()
        {
            let ChainBall { cell, point, .. } = track.chain.balls[index];
            log.push(SimEvent::BallsCollided(point));
            let vanished = track.apply_rule(None, |board, mut report| {
                board.clear_at_closed_gap(cell, config.rules.gap_match, &mut report);
            });
            if link > 0 && (is_forced || !vanished.is_empty()) {
                knock_back(track, cell, link, params);
            }
            track.burst_match(vanished, BurstCause::GapClosed, link, config, log);
            // The indices may have changed, so the remaining gaps wait for the next step.
            break;
        }
    }
}

/// Moves the group that begins at `index` back by one step, if it has a reason to move.
fn draw_group_back(
    track: &mut TrackMut,
    index: usize,
    closes_any_gap: bool,
    params: &DrawBackParams,
) {
    let (behind, first) = (track.chain.balls[index - 1], track.chain.balls[index]);
    let is_attracted =
        closes_any_gap || Board::attracts(behind.board_colour(), first.board_colour());
    let motion = match first.draw_back {
        Some(motion) if is_attracted || motion.is_forced => motion,
        None if is_attracted => DrawBack::new(0, false),
        _ => {
            track.chain.balls[index].draw_back = None;
            return;
        }
    };
    let speed = (motion.speed + params.acceleration).min(params.top_speed);
    track.chain.balls[index].draw_back = Some(DrawBack { speed, ..motion });

    let gap = (first.pos - behind.pos - TrackPos::CELL).max(TrackPos::ZERO);
    let group = track.chain.group_from(index);
    track.chain.balls[group].iter_mut().for_each(|ball| ball.pos -= speed.min(gap));
    // The board follows the balls: by each cell that they have reached, or all the way if they
    // touch.
    let has_reached_cell_behind =
        |ball: ChainBall| ball.pos <= TrackPos::from_cell(ball.cell.left());
    while track.chain.has_gap_behind(index)
        && (gap <= speed || has_reached_cell_behind(track.chain.balls[index]))
    {
        track.roll_back(index);
    }
}

/// Knocks back the nearest group behind `cell`, the harder the more `links` there were.
fn knock_back(track: &mut TrackMut, cell: Cell, links: u32, params: &DrawBackParams) {
    let (chain, strength) = (&mut *track.chain, links.min(params.max_knockback_links));
    let balls_behind = chain.balls.partition_point(|ball| ball.cell < cell);
    // The rolling group gets a backward speed. Any other group is moved back by whole cells.
    if balls_behind <= chain.rolling_count() {
        chain.speed = chain.speed.min(TrackPos(-params.knockback_per_link.0 * strength as i32));
        return;
    }
    let first = (0..balls_behind).rfind(|&index| chain.has_gap_behind(index)).unwrap_or(0);
    let obstacle = first.checked_sub(1).map_or(Cell(1), |index| chain.balls[index].cell);
    // One cell of the gap behind stays empty, so that a knockback never closes another gap.
    let free_cells = chain.balls[first].cell.0.saturating_sub(obstacle.0 + 2);
    for _ in 0..strength.div_ceil(params.links_per_cell).min(free_cells) {
        track.roll_back(first);
    }
}
