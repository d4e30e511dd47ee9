//! The camera over a bot's game of every level of the campaign.

use std::sync::Arc;

use rayon::prelude::*;
use zuma_core::{
    bot::{Bot, Skill},
    game::GameHeader,
    sim::replay::Highlight,
};

use super::*;
use crate::{app::canvas::to_vec2, campaign, video::spec::FrameShape};

/// A hit shows with at least this many field units round it: a ball, and a part of the next.
const MARGIN: f32 = 40.0;
/// In frame widths a second, and in those a second squared.
const MAX_SPEED: f32 = 1.1;
const MAX_ACCELERATION: f32 = 2.5;

fn play(level: &Arc<Level>) -> (Simulation, Playback) {
    const LONGEST: Steps = Steps::seconds(300);
    let header = GameHeader::for_level(level.clone());
    let replay = Bot::new(Skill::Average, level.seed).record(header, LONGEST);
    let mut simulation = Simulation::default();
    let playback = Playback::new(Arc::new(replay), &mut simulation).unwrap();
    (simulation, playback)
}

fn check_hits(plan: &CameraPlan, cut: usize, shots: &[Highlight], name: &str) {
    for hit in shots.iter().map(|shot| shot.hits[0]) {
        // From the hit until its points have been read.
        for later in [0, 20, 40] {
            let area = plan.field_area_at(cut, f64::from(hit.step.0 + later)).unwrap();
            assert!(area.inflate(-MARGIN).contains(to_vec2(hit.at)), "{name}: {hit:?} in {area:?}");
        }
    }
}

fn check_calm(plan: &CameraPlan, index: usize, cut: &Cut, name: &str) {
    const INTERVAL: usize = 6;
    let per_second = Steps::PER_SECOND as f32 / INTERVAL as f32;
    let steps = (cut.from.0..cut.to.0).step_by(INTERVAL);
    let cameras = Vec::from_iter(steps.map(|step| plan.camera_at(index, step.into()).unwrap()));
    for [before, now, after] in cameras.array_windows() {
        let [a, b, c] = [before, now, after].map(|it| it.frame.center().x / now.frame.width());
        assert!((c - b).abs() * per_second < MAX_SPEED, "{name}");
        assert!((a - 2.0 * b + c).abs() * per_second * per_second < MAX_ACCELERATION, "{name}");
        let ground = Rect::from_center_size(SCREEN_CENTRE, now.reach);
        assert_eq!(ground.union(now.frame), ground, "{name}");
    }
}

#[test]
fn every_highlights_hit_is_in_the_frame_and_the_camera_is_calm() {
    Vec::from_iter(campaign::level_ids()).into_par_iter().for_each(|id| {
        let level = campaign::level_at(id);
        let (mut simulation, playback) = play(level);
        let reel = reel_cuts(&playback, None);
        let shots = Vec::from_iter(reel.iter().flat_map(|cut| cut.shots.clone()));
        assert!(shots.len() >= 3, "{}", level.name);
        let whole = [Cut::between(Steps::ZERO, playback.end())];
        for (shape, format) in [
            (FrameShape::Upright, Format::Mp4),
            (FrameShape::Upright, Format::Gif),
            (FrameShape::Square, Format::Mp4),
        ] {
            let spec = VideoSpec::for_tests(format, shape.size(720));
            let name = format!("{}, {shape:?} {format:?}", level.name);
            let mut plan = |cuts: &[Cut]| {
                CameraPlan::new(&mut simulation, &playback, cuts, &spec, FieldView::of(level), 0.0)
            };
            let of_reel = plan(&reel);
            for (index, cut) in reel.iter().enumerate() {
                check_hits(&of_reel, index, &cut.shots, &name);
                check_calm(&of_reel, index, cut, &name);
            }
            if (shape, format) == (FrameShape::Upright, Format::Mp4) {
                let of_whole = plan(&whole);
                check_hits(&of_whole, 0, &shots, &name);
                check_calm(&of_whole, 0, &whole[0], &name);
            }
        }
    });
}
