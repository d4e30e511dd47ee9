//! Compares a few small pictures from `zuma render` with the references in `tests/pictures`, so
//! that the art does not change by accident.
//!
//! A picture that differs is kept, and the failure names its path. If the change is intended, copy
//! that file over the reference.

use std::{fs, path::Path};

use image::RgbImage;

use crate::support::{FIXTURES, Folder};

/// Each reference's name, the fixture that it shows, and the flags that pick the moment.
const PICTURES: [(&str, &str, &str); 10] = [
    ("jungle-spider", "version-2/replays/boss.won.replay", "--at 14"),
    ("desert-pads", "version-2/replays/pads.won.replay", "--at 12"),
    ("reef-tide", "version-2/replays/rules.won.replay", "--at 20"),
    ("frost-owl", "version-2/replays/owl.won.replay", "--at 14"),
    ("ember-everything", "version-2/replays/everything.won.replay", "--at 16"),
    ("temple-moth", "version-2/replays/moth.won.replay", "--at 14"),
    ("two-tracks", "version-1/replays/4-6.won.replay", "--at 30"),
    ("puzzle", "version-1/replays/puzzle-20.won.replay", "--shot 2"),
    ("result-card", "version-1/replays/1-1.won.replay", "--result"),
    ("level-file", "version-2/levels/rail.toml", ""),
];
const SIZE: &str = "384x216";

/// Drivers round colours differently, which moves many pixels by a level or two of 255.
const MAX_MEAN_DIFFERENCE: f32 = 1.0;
/// A pixel that moves by more levels than this shows something else.
const CHANGED_PIXEL_LEVELS: u8 = 32;
/// Far fewer pixels than a ball has at this size, so that a missing ball fails the test.
const MAX_CHANGED_PIXELS: usize = 24;

/// How far a picture is from its reference.
#[derive(Debug)]
struct Difference {
    mean: f32,
    changed_pixels: usize,
}

impl Difference {
    fn between(picture: &RgbImage, reference: &RgbImage) -> Self {
        assert_eq!(picture.dimensions(), reference.dimensions());
        let levels: Vec<u8> = std::iter::zip(picture.pixels(), reference.pixels())
            .map(|(a, b)| (0..3).map(|channel| a[channel].abs_diff(b[channel])).max().unwrap())
            .collect();
        Self {
            mean: levels.iter().copied().map(f32::from).sum::<f32>() / levels.len() as f32,
            changed_pixels: levels.iter().filter(|&&level| level > CHANGED_PIXEL_LEVELS).count(),
        }
    }

    fn is_tolerable(&self) -> bool {
        self.mean <= MAX_MEAN_DIFFERENCE && self.changed_pixels <= MAX_CHANGED_PIXELS
    }
}

fn reference(name: &str) -> RgbImage {
    let path = format!("{}/tests/pictures/{name}.png", env!("CARGO_MANIFEST_DIR"));
    image::open(&path).expect(&path).into_rgb8()
}

#[test]
fn every_picture_matches_its_reference() {
    let folder = Folder::with(&[]);
    let mut failures = Vec::new();
    for (name, fixture, flags) in PICTURES {
        let input = fixture.rsplit('/').next().unwrap();
        folder.write(input, fs::read(format!("{FIXTURES}/{fixture}")).unwrap());
        folder.run(&format!("render {input} picture.png --size {SIZE} {flags}")).exits(0);
        let picture = image::open(folder.path("picture.png")).unwrap().into_rgb8();
        let difference = Difference::between(&picture, &reference(name));
        if !difference.is_tolerable() {
            let kept = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}.png"));
            fs::copy(folder.path("picture.png"), &kept).unwrap();
            failures.push(format!("{}: {difference:?}", kept.display()));
        }
    }
    assert!(failures.is_empty(), "these differ from tests/pictures:\n{}", failures.join("\n"));
}

#[test]
fn the_tolerance_allows_rounding_but_not_a_tint_or_a_missing_ball() {
    let reference = reference("two-tracks");
    let is_tolerable = |change: fn(u32, u32, u8) -> u8| {
        let picture = RgbImage::from_fn(reference.width(), reference.height(), |x, y| {
            reference.get_pixel(x, y).0.map(|level| change(x, y, level)).into()
        });
        Difference::between(&picture, &reference).is_tolerable()
    };
    assert!(is_tolerable(|x, _, level| level.saturating_add(u8::from(x % 2 == 0))));
    assert!(!is_tolerable(|_, _, level| level.saturating_add(3)));
    assert!(!is_tolerable(|x, y, level| if x < 8 && y < 8 { level ^ 128 } else { level }));
}
