//! Appends a line of JSON for each frame to the file that `ZUMA_FRAME_LOG` names. Benchmarks read
//! the timings, and tests read when the window is ready and where its buttons are.

use std::{collections::BTreeMap, fs::File, io::Write, time::Instant};

use bevy::{input_focus::InputFocus, prelude::*};
use serde_json::json;

use crate::{
    app::{Active, AppSystems, ScreenLoading, ShownGame, canvas::Canvas},
    ui::{
        input::InputDelay,
        navigation::{Activity, Menu},
        notices::print_to_terminal,
    },
};

pub(super) fn plugin(app: &mut App) {
    let Some(path) = std::env::var_os("ZUMA_FRAME_LOG") else { return };
    match File::options().create(true).append(true).open(path) {
        Ok(file) => {
            let systems = (
                start_frame_timer.before(AppSystems::Measure),
                write_frame_line.after(AppSystems::Finish),
            );
            app.insert_resource(FrameLog { file, frame_start: Instant::now() })
                .add_systems(Update, systems);
        }
        Err(error) => print_to_terminal(&format!("cannot write ZUMA_FRAME_LOG: {error}")),
    }
}

#[derive(Resource)]
struct FrameLog {
    file: File,
    frame_start: Instant,
}

fn start_frame_timer(mut log: ResMut<FrameLog>) {
    log.frame_start = Instant::now();
}

/// Writes this frame's line. `micros` is the time that the game's `Update` systems took, and
/// `is_baking` says whether a picture is being rendered on another thread. `boxes` gives the
/// centre and size of each named UI node in window pixels, and `pixels` the size at which the game
/// is drawn, which a low quality makes smaller than the window.
fn write_frame_line(
    mut log: ResMut<FrameLog>,
    (activity, menu): (Res<State<Activity>>, Res<State<Menu>>),
    (loading, active, delay): (Res<ScreenLoading>, Active<&ShownGame>, Res<InputDelay>),
    (focus, canvas, window): (Res<InputFocus>, Res<Canvas>, Single<&Window>),
    named: Query<(&Name, &ComputedNode, &UiGlobalTransform)>,
) {
    let micros = log.frame_start.elapsed().as_micros();
    let to_window_pixels = window.scale_factor() / canvas.scale_factor;
    let boxes: BTreeMap<_, _> = named
        .iter()
        .filter(|(_, node, _)| !node.is_empty())
        .map(|(name, node, at)| {
            (
                name.as_str(),
                [at.translation.x, at.translation.y, node.size().x, node.size().y]
                    .map(|length| length * to_window_pixels),
            )
        })
        .collect();
    let line = json!({
        "screen": match menu.get() {
            Menu::None => format!("{:?}", activity.get()),
            menu => format!("{menu:?}"),
        },
        "is_ready": !loading.is_incomplete && delay.is_over(),
        "is_baking": loading.is_baking,
        "step": active.simulation().now().0,
        "score": active.simulation().score(),
        "micros": micros as u64,
        "focus": focus.get().and_then(|focus| Some(named.get(focus).ok()?.0.as_str())),
        "pixels": canvas.pixels.to_array(),
        "boxes": boxes,
    });
    // The game goes on even if the log's reader has closed its pipe.
    _ = log.file.write_all(format!("{line}\n").as_bytes());
}
