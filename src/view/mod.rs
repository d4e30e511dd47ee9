//! What is seen and heard. It reads the simulation on the [`Stage`] and never writes it.

mod arcade;
pub(crate) mod art;
pub(crate) mod canvas;
mod cues;
mod effects;
mod figures;
pub(crate) mod graphics;
mod hud;
mod painter;
mod scenery;
mod stage;
pub(crate) mod theme;
pub(crate) mod turns;

use bevy::{ecs::schedule::SingleThreadedExecutor, prelude::*};

pub(crate) use self::{
    cues::Cues,
    hud::TopMiddle,
    scenery::Scenery,
    stage::{Audience, Stage},
};

/// A frame, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Frame {
    /// The canvas learns its size.
    Measure,
    /// Keys, buttons and the pointer are read.
    Input,
    /// Menus and the like act on the input.
    Act,
    /// The simulation takes its steps.
    Step,
    /// Pictures are baked for what is on the stage.
    Prepare,
    /// What happened becomes effects and sound cues.
    React,
    /// Everything tells the painter what to show.
    Draw,
    /// The painter's list becomes sprites, and the cues become sound.
    Present,
}

pub(crate) fn plugin(app: &mut App) {
    use Frame::*;
    // Our systems take microseconds each, which is less than handing them to another thread does.
    app.edit_schedule(Update, |schedule| _ = schedule.set_executor(SingleThreadedExecutor::new()));
    app.configure_sets(Update, (Measure, Input, Act, Step, Prepare, React, Draw, Present).chain());
    app.configure_sets(Update, Draw.run_if(|scenery: Res<Scenery>| scenery.is_ready()));
    app.add_plugins((
        canvas::plugin,
        theme::plugin,
        stage::plugin,
        painter::plugin,
        scenery::plugin,
        cues::plugin,
        effects::plugin,
        arcade::plugin,
        turns::plugin,
        hud::plugin,
    ));
}
