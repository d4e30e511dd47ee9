//! The bar that shows which of two games leads in points: each fills it from its own end.

use bevy::prelude::*;

use super::shown_score::ShownScore;
use crate::view::ui_style::{self, row};

/// The colours of the first game, on the left, and of its rival.
pub(crate) const RACE_COLOURS: [Color; 2] = [ui_style::MINT, Color::srgb(1.0, 0.58, 0.3)];

/// A lead of this many points, plus a tenth of the leader's score, fills three quarters of the bar.
const CLEAR_LEAD: f32 = 1000.0;
const NOTCH_WIDTH: f32 = 3.0;
const NOTCH_OVERHANG: f32 = 4.0;

/// The first game's part of a bar, with the entities of both games.
#[derive(Component)]
pub(super) struct LeadFill([Entity; 2]);

pub(crate) fn lead_bar(games: [Entity; 2], size: Vec2) -> impl Bundle {
    let [own_colour, rival_colour] = RACE_COLOURS.map(BackgroundColor);
    let absolute = Node { position_type: PositionType::Absolute, ..default() };
    let fill = Node { left: px(0), height: percent(100), ..absolute.clone() };
    let notch =
        Node { width: px(NOTCH_WIDTH), height: px(size.y + 2.0 * NOTCH_OVERHANG), ..absolute };
    (
        Node { width: px(size.x), height: px(size.y), flex_shrink: 0.0, ..row(0.0) },
        rival_colour,
        children![(LeadFill(games), fill, own_colour), (notch, BackgroundColor(ui_style::CREAM))],
    )
}

/// The share of the bar that the game with the score `own` fills. No lead fills all of it.
fn filled_share(own: u32, rival: u32) -> f32 {
    let lead = own as f32 - rival as f32;
    0.5 + 0.5 * lead / (lead.abs() + CLEAR_LEAD + own.max(rival) as f32 / 10.0)
}

pub(super) fn update_lead_bars(
    scores: Query<&ShownScore>,
    mut fills: Query<(&LeadFill, &mut Node)>,
) {
    for (&LeadFill(games), mut node) in &mut fills {
        if let Ok([own, rival]) = scores.get_many(games) {
            let width = percent(100.0 * filled_share(own.0, rival.0));
            ui_style::set_length(&mut node, |node| &mut node.width, width);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_leader_has_more_than_half_of_the_bar_and_never_all() {
        assert_eq!([filled_share(0, 0), filled_share(10_000, 8000)], [0.5, 0.75]);
        assert_eq!(filled_share(8000, 10_000), 0.25);
        assert!(filled_share(u32::MAX, 0) < 1.0 && filled_share(0, u32::MAX) > 0.0);
    }
}
