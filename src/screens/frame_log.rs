//! A line of JSON for each frame, in the file that `ZUMA_FRAME_LOG` names: for benchmarks, and for
//! tests that must know when the window is ready and where its buttons are.

use std::{collections::BTreeMap, fs::File, io::Write, time::Instant};

use bevy::{input_focus::InputFocus, prelude::*};
use serde_json::json;

use super::notices::tell_terminal;
use crate::{
    app::{ActiveGame, AppSystems, canvas::Canvas},
    ui::{
        input::InputDelay,
        navigation::{Activity, Menu},
    },
    view::Scenery,
};

pub(super) fn plugin(app: &mut App) {
    let Some(path) = std::env::var_os("ZUMA_FRAME_LOG") else { return };
    match File::options().create(true).append(true).open(path) {
        Ok(file) => {
            let systems = (begin.before(AppSystems::Measure), end.after(AppSystems::Finish));
            app.insert_resource(FrameLog { file, began: Instant::now() })
                .add_systems(Update, systems);
        }
        Err(error) => tell_terminal(&format!("cannot write ZUMA_FRAME_LOG: {error}")),
    }
}

#[derive(Resource)]
struct FrameLog {
    file: File,
    began: Instant,
}

fn begin(mut log: ResMut<FrameLog>) {
    log.began = Instant::now();
}

fn end(
    mut log: ResMut<FrameLog>,
    (activity, menu): (Res<State<Activity>>, Res<State<Menu>>),
    (scenery, active, delay): (Res<Scenery>, Res<ActiveGame>, Res<InputDelay>),
    (focus, canvas, window): (Res<InputFocus>, Res<Canvas>, Single<&Window>),
    named: Query<(&Name, &ComputedNode, &UiGlobalTransform)>,
) {
    let micros = log.began.elapsed().as_micros();
    let stretch = window.scale_factor() / canvas.scale_factor;
    let boxes: BTreeMap<_, _> = named
        .iter()
        .filter(|(_, node, _)| !node.is_empty())
        .map(|(name, node, at)| {
            (
                name.as_str(),
                [at.translation.x, at.translation.y, node.size().x, node.size().y]
                    .map(|it| it * stretch),
            )
        })
        .collect();
    let line = json!({
        "screen": match menu.get() {
            Menu::None => format!("{:?}", activity.get()),
            menu => format!("{menu:?}"),
        },
        "is_ready": scenery.is_ready() && delay.is_over(),
        "is_baking": scenery.is_baking(),
        "step": active.simulation().now().0,
        "score": active.simulation().score(),
        "micros": micros as u64,
        "focus": focus.get().and_then(|focus| Some(named.get(focus).ok()?.0.as_str())),
        "pixels": canvas.pixels.to_array(),
        "boxes": boxes,
    });
    // A reader that has gone is no reason to stop the game.
    _ = log.file.write_all(format!("{line}\n").as_bytes());
}
