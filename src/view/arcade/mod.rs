//! The real-time game on screen.

mod ambience;
mod chains;
mod reactions;
mod shooting;

use bevy::prelude::*;

use super::{Frame, Stage};

pub(super) fn plugin(app: &mut App) {
    let draw = (chains::draw, shooting::draw, ambience::draw_motes, ambience::draw_sparkle).chain();
    let systems = (
        reactions::react.in_set(Frame::React),
        draw.in_set(Frame::Draw).before(super::effects::Drawing),
    );
    app.add_systems(Update, systems.run_if(|stage: Res<Stage>| stage.is_arcade()));
}
