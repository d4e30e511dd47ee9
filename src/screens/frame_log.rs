//! A line for each frame, in the file that `ZUMA_FRAME_LOG` names: for benchmarks and for tests
//! that must know when the window is ready.

use std::{
    fs::File,
    io::{LineWriter, Write},
    time::Instant,
};

use bevy::prelude::*;

use super::Screen;
use crate::view::{Frame, Scenery, Stage};

pub(super) fn plugin(app: &mut App) {
    let Some(path) = std::env::var_os("ZUMA_FRAME_LOG") else { return };
    match File::options().create(true).append(true).open(path) {
        Ok(file) => {
            app.insert_resource(FrameLog { file: LineWriter::new(file), began: Instant::now() })
                .add_systems(Update, (begin.before(Frame::Measure), end.after(Frame::Present)));
        }
        Err(error) => super::tell_terminal(&format!("cannot write ZUMA_FRAME_LOG: {error}")),
    }
}

#[derive(Resource)]
struct FrameLog {
    file: LineWriter<File>,
    began: Instant,
}

fn begin(mut log: ResMut<FrameLog>) {
    log.began = Instant::now();
}

/// The screen, whether its board is drawn, the step, the score, and the microseconds in our own systems.
fn end(
    mut log: ResMut<FrameLog>,
    screen: Res<State<Screen>>,
    scenery: Res<Scenery>,
    stage: Res<Stage>,
) {
    let (micros, simulation) = (log.began.elapsed().as_micros(), stage.simulation());
    let line = format!(
        "{:?} {} {} {} {micros}\n",
        screen.get(),
        scenery.is_ready(),
        simulation.now().0,
        simulation.score()
    );
    // A reader that has gone is no reason to stop the game.
    _ = log.file.write_all(line.as_bytes());
}
