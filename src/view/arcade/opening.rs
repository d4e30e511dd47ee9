//! A level's start: a spark runs from each gate to its pit, and the track lights up behind it.

use bevy::prelude::*;
use zuma_core::{
    game::Steps,
    track::{Path, TrackPos},
};

use crate::{
    app::{Active, ShownGame, canvas::field},
    view::{
        art::{atlas::Piece, picture::smooth, props::Prop},
        painter::{Layer, Painter},
        theme,
    },
};

impl Painter {
    /// A spark with a tail, `head` cells along a track. The tail reaches no further back than `from`.
    pub(super) fn comet(&mut self, path: &Path, from: f32, head: f32) {
        const TAIL: u8 = 20;
        for link in 0..TAIL {
            let behind = f32::from(link) / f32::from(TAIL);
            let cells = head - behind * 9.0;
            if (from..path.end().as_cells()).contains(&cells) {
                let at = field(path.point(TrackPos::from_cells(cells)));
                self.glow(Layer::Effects, at, 110.0 * (1.0 - behind * 0.6), theme::GOLD)
                    .faded(0.6 * smooth(1.0, 0.0, behind));
                let scatter =
                    Vec2::from_angle(f32::from(link) * 2.4 + head * 0.1) * 24.0 * behind.sqrt();
                self.piece(Layer::Effects, Piece::Sparkle, at + scatter)
                    .scaled((1.0 - behind).powi(2) * 1.3)
                    .rotated(cells * 0.3);
            }
        }
    }
}

pub(super) fn draw(active: Active<&ShownGame>, mut painter: Active<&mut Painter>) {
    let Some(game) = active.simulation().arcade() else { return };
    let run = active.seconds_since(Steps::ZERO)
        / Steps(game.config.tuning.opening.max(1).into()).as_seconds();
    for path in game.config.level.paths().filter(|_| (0.0..2.0).contains(&run)) {
        let head = run * path.end().as_cells();
        for cell in (2..path.cells()).map(|cell| cell as f32).take_while(|&cell| cell < head) {
            let pos = TrackPos::from_cells(cell);
            let layer =
                if path.is_bridge(pos) { Layer::BridgeShadows } else { Layer::GroundObjects };
            painter
                .prop(layer, Prop::Chevron, field(path.point(pos)))
                .scaled(0.62 + 0.4 * smooth(8.0, 0.0, head - cell))
                .rotated(field(path.heading(pos)).to_angle())
                .tinted(theme::GOLD)
                .faded(smooth(2.0, 1.3, run));
        }
        painter.comet(path, 0.0, head);
    }
}
