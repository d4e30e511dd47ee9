//! How fast ten seconds of the busiest level become a 720p MP4, and how true its picture is.

use std::{ffi::OsStr, time::Instant};

use crate::bench::{Bench, Target, report, report_ratio};

const ROUNDS: usize = 3;
const SECONDS: f64 = 10.0;
/// In decibels of PSNR. The eye notices about twice this.
const MAX_QUALITY_LOSS: f64 = 0.5;

pub fn measure(bench: &Bench) -> Vec<bool> {
    let folder = &bench.folder;
    folder.command("batch busiest.toml --out video").output().unwrap();
    let replay = format!("video/{}", folder.list("video")[0]);
    let render = |program: &OsStr, arguments: &str| {
        let status = bench.command(program, &format!("render {replay} {arguments}")).status();
        assert!(status.unwrap().success());
    };
    let [speed, quality] = bench.in_turns(ROUNDS, |program| {
        let began = Instant::now();
        render(program, "clip.mp4 --from 10 --to 20");
        let speed = SECONDS / began.elapsed().as_secs_f64();
        render(program, "frame.png --at 15");
        [speed, psnr_of_middle_frame(bench)]
    });
    let least_quality =
        quality.1.map_or(0.0, |baseline| ((baseline - MAX_QUALITY_LOSS) * 100.0).round() / 100.0);
    vec![
        report("a 1280x720 MP4 at 30 fps, against real time", speed.0, "x", Target::AtLeast(1.0)),
        report_ratio(speed.0, speed.1, Target::AtLeast(2.0)),
        report("the PSNR of its middle frame", quality.0, "dB", Target::AtLeast(least_quality)),
    ]
}

/// Compares the brightness of the clip's frame at 5 s with the picture of that moment.
fn psnr_of_middle_frame(bench: &Bench) -> f64 {
    let filter = "[0]select=eq(n\\,150),setpts=0[video];\
                  [1]scale=out_color_matrix=bt709:out_range=tv,format=yuv420p[exact];[video][exact]psnr";
    let arguments = format!("-nostats -i clip.mp4 -i frame.png -lavfi {filter} -f null -");
    let log = bench.folder.command_of("ffmpeg", &arguments).output().unwrap().stderr;
    let log = String::from_utf8_lossy(&log);
    log.rsplit("PSNR y:").next().unwrap().split(' ').next().unwrap().parse().unwrap()
}
