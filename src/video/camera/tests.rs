//! The camera over a bot's game of every level of the campaign.

use std::sync::Arc;

use rayon::prelude::*;
use zuma_core::{
    bot::{Bot, Skill},
    game::{Contest, GameHeader},
    level::Level,
    rules::Readings,
    sim::replay::{Highlight, record_contest},
};

use super::*;
use crate::{app::canvas::to_vec2, campaign, video::spec::FrameShape};

/// A hit shows with at least this many field units round it: a ball, and a part of the next.
const MARGIN: f32 = 40.0;
/// In frame widths a second, and in those a second squared.
const MAX_SPEED: f32 = 1.1;
const MAX_ACCELERATION: f32 = 2.5;

fn play(level: &Arc<Level>) -> VideoGame {
    const LONGEST: Steps = Steps::seconds(300);
    let header = GameHeader::for_level(level.clone());
    VideoGame::new(Bot::new(Skill::Average, level.seed).record(header, LONGEST).into()).unwrap()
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
        let mut game = play(level);
        let reel = reel_cuts(&game.playback, None);
        let shots = Vec::from_iter(reel.iter().flat_map(|cut| cut.shots.clone()));
        assert!(shots.len() >= 3, "{}", level.name);
        let whole = [Cut::between(Steps::ZERO, game.playback.end())];
        for (shape, format) in [
            (FrameShape::Upright, Format::Mp4),
            (FrameShape::Upright, Format::Gif),
            (FrameShape::Square, Format::Mp4),
        ] {
            let spec = VideoSpec::for_tests(format, shape.size(720));
            let name = format!("{}, {shape:?} {format:?}", level.name);
            let mut plan = |cuts: &[Cut]| CameraPlan::new(&mut game, cuts, &spec, 0.0);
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

#[test]
fn an_upright_frame_has_each_shot_of_a_long_board_with_room_beside_it() {
    let text = format!("60 40 4\n{}\nC 35\nC 6\nC 9\nC 22\n", "AB".repeat(20));
    let contest = Contest::parse(text.as_bytes()).unwrap();
    let header = GameHeader::of_contest(contest, "long", Readings::default().into());
    let mut game = VideoGame::new(record_contest(header).into()).unwrap();
    let cuts = [Cut::between(Steps::ZERO, game.playback.end())];
    let mut plan = |shape: FrameShape| {
        CameraPlan::new(&mut game, &cuts, &VideoSpec::for_tests(Format::Mp4, shape.size(720)), 0.0)
    };
    let (upright, wide) = (plan(FrameShape::Upright), plan(FrameShape::Wide));
    assert_eq!(game.playback.shots.len(), 4);
    for (fired, cell) in game.playback.shots.iter().zip([35.0, 6.0, 9.0, 22.0]) {
        let [left, right] = upright.board_sides_at(f64::from(fired.0 + 26)).unwrap();
        assert!((left + 3.5..right - 3.5).contains(&cell), "{cell} in {left}..{right}");
    }
    assert_eq!(wide.board_sides_at(0.0), None);
}
