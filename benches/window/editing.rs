//! The editor's part of the window benchmark: the frame rate while a point is dragged, and how soon
//! the picture and the bots' difficulty rating follow.

use std::time::Instant;

use crate::{
    bench::{Bench, OURS, Target, report},
    frame_rate::busiest_level_fps,
};

/// A level whose fifth point is in the middle of the field, where the benchmark drags it.
const LEVEL: &str = "version = 2\nname = 'Drag'\nshooter = [1050, 600]\n[[track]]\nballs = 150\n\
    points = [[100, 780], [150, 250], [400, 130], [600, 380], [800, 450], [1050, 180], \
    [1450, 250], [1450, 720], [1000, 810], [600, 740], [350, 500]]\n";
/// How many moves a drag has. They come faster than frames, so the point moves in every frame.
const MOVES: u16 = 800;

pub fn measure(bench: &Bench) -> Vec<bool> {
    let Bench { folder, desktop, .. } = bench;
    let game_rate = busiest_level_fps(bench, OURS.as_ref());
    folder.write("drag.toml", LEVEL);
    let game = bench.open(OURS, "edit drag.toml");
    game.wait_until("the first rating", |frame| frame.has("difficulty-complete"));
    let [x, y, ..] = game.wait_for_screen("Edit").boxes["field"];
    let moves = (0..MOVES).map(|step| {
        let turn = f32::from(step) / 20.0;
        format!("mousemove {:.0} {:.0} sleep 0.005", x + 25.0 * turn.sin(), y + 25.0 * turn.cos())
    });
    desktop.xdotool(&format!("mousemove {x:.0} {y:.0} sleep 0.2 mousedown 1"));
    let began = game.next_frame().arrived;
    desktop.xdotool(&Vec::from_iter(moves).join(" "));
    let (released, mut frames) = (Instant::now(), 0);
    desktop.xdotool("mouseup 1");
    // When the picture, the first figures and the whole rating were first seen. Frames count only
    // once the new picture has begun to bake.
    let (mut has_begun, mut seen) = (false, [None; 3]);
    game.wait_until("the picture and the rating", |frame| {
        frames += u32::from(frame.arrived < released);
        has_begun |= frame.is_baking && frame.arrived > released;
        let is_complete = frame.has("difficulty-complete");
        let are_there =
            [!frame.is_baking, is_complete || frame.has("difficulty-first-results"), is_complete];
        for (seen, _) in seen.iter_mut().zip(are_there).filter(|it| has_begun && it.1) {
            seen.get_or_insert((frame.arrived - released).as_secs_f64());
        }
        !seen.contains(&None)
    });
    let [picture, figures, rating] = seen.map(Option::unwrap);
    let rate = f64::from(frames) / (released - began).as_secs_f64();
    vec![
        report("frames a second in a drag in the editor", rate, "", Target::AtLeast(30.0)),
        report("  against the busiest level's", rate / game_rate, "x", Target::AtLeast(0.9)),
        report("from letting go to the finished picture", picture, "s", Target::Under(1.0)),
        report("to the bots' first figures", figures, "s", Target::Under(1.0)),
        report("to their whole rating", rating, "s", Target::Under(6.0)),
    ]
}
