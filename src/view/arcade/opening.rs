//! Draws a level's start: a spark runs from each gate to its pit, and leaves arrows on the track.
//!
//! The gate is a track's start, and the pit is its end. Places along it are in cells, each one ball
//! long, and `head` is the spark's place.

use zuma_core::{game::Steps, sim::arcade::ArcadeState, track::TrackPos};

use super::track_spark;
use crate::{
    app::{GameFrame, canvas::to_vec2},
    view::{
        animation::{Ramp, Tween},
        art::props::Prop,
        painter::{Layer, Painter},
        ui_style,
    },
};

/// The animation's progress is 1 when the spark reaches the pit, and it is over at this value.
const END: f32 = 2.0;
const ARROW_FADE_OUT: Ramp = Ramp::down(1.3, END);
/// The cells before this one lie under the gate.
const FIRST_ARROW_CELL: u32 = 2;
/// An arrow is large as the spark passes, and settles over the cells that the spark runs on.
const ARROW_SCALE: Tween = Tween { from: 1.02, to: 0.62 };
const ARROW_SETTLING: Ramp = Ramp::up(0.0, 8.0);

pub(super) fn draw(frame: &GameFrame, game: &ArcadeState, painter: &mut Painter) {
    let duration = Steps(game.config.tuning.opening_steps.max(1).into());
    let progress = frame.seconds() / duration.as_seconds();
    if !(0.0..END).contains(&progress) {
        return;
    }
    for path in game.config.level.paths() {
        let head = progress * path.end().as_cells();
        let cells = (FIRST_ARROW_CELL..path.cells()).map(|cell| cell as f32);
        for cell in cells.take_while(|&cell| cell < head) {
            let pos = TrackPos::from_cells(cell);
            let layer =
                if path.is_bridge(pos) { Layer::BridgeShadows } else { Layer::GroundObjects };
            painter
                .prop(layer, Prop::Chevron, to_vec2(path.point(pos)))
                .scaled(ARROW_SCALE.at(ARROW_SETTLING.at(head - cell)))
                .rotated(to_vec2(path.heading(pos)).to_angle())
                .tinted(ui_style::GOLD)
                .faded(ARROW_FADE_OUT.at(progress));
        }
        track_spark::draw(painter, path, 0.0, head);
    }
}
