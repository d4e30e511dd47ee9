//! Finds the rectangle in which a frame differs from the one before, so that a target that keeps
//! its pixels is redrawn only there. In the editor that leaves out all the panels.

use bevy::prelude::*;

use super::quad::ClippedQuad;

/// The pixels of the camera's target that this frame changes. `None` if it may change any.
#[derive(Resource, Default, Clone, Copy)]
pub(crate) struct Damage(pub Option<URect>);

/// The smallest rectangle round the quads of both lists that lie between their common start and
/// their common end. Outside it, both lists give the same picture.
pub(super) fn between(before: &[ClippedQuad], now: &[ClippedQuad]) -> URect {
    let start = before.iter().zip(now).take_while(|(old, new)| old == new).count();
    let (before, now) = (&before[start..], &now[start..]);
    let from_end = before.iter().rev().zip(now.iter().rev());
    let end = from_end.take_while(|(old, new)| old == new).count();
    let changed = before[..before.len() - end].iter().chain(&now[..now.len() - end]);
    let areas = changed.map(ClippedQuad::pixels).filter(|area| !area.is_empty());
    areas.reduce(|all, area| all.union(area)).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::render::{Paint, Quad};

    /// A square of 10 pixels, in a scissor rectangle of 100.
    fn square(x: f32) -> ClippedQuad {
        let placement = Quad::covering(Rect::new(x, 20.0, x + 10.0, 30.0));
        let quad = Quad { placement, colour: LinearRgba::WHITE, paint: Paint::Fill };
        ClippedQuad { quad, scissor: URect::new(0, 0, 100, 100) }
    }

    fn damage(before: &[f32], now: &[f32]) -> URect {
        let squares = |places: &[f32]| Vec::from_iter(places.iter().copied().map(square));
        between(&squares(before), &squares(now))
    }

    #[test]
    fn an_unchanged_frame_has_no_damage() {
        assert!(damage(&[0.0, 40.0], &[0.0, 40.0]).is_empty());
    }

    #[test]
    fn a_moved_quad_damages_its_old_and_its_new_place_and_no_other() {
        assert_eq!(damage(&[0.0, 40.0, 80.0], &[0.0, 45.5, 80.0]), URect::new(40, 20, 56, 30));
    }

    #[test]
    fn quads_that_go_or_swap_are_damage_within_their_scissor_rectangle() {
        assert_eq!(damage(&[0.0, 95.0, 95.0], &[0.0, 95.0]), URect::new(95, 20, 100, 30));
        assert_eq!(damage(&[-5.0, 2.0, 80.0], &[2.0, -5.0, 80.0]), URect::new(0, 20, 12, 30));
    }
}
