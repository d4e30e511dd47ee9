//! How much is drawn: fewer of the sprites that are only for show, and in a large window fewer pixels.

use std::time::Duration;

use bevy::{
    camera::{CameraUpdateSystems, RenderTargetInfo},
    prelude::*,
    ui::UiSystems,
};
use zuma_core::game::Quality;
use zuma_tools::storage::user::Profile;

use crate::{
    app::{Active, AppSystems, ViewOptions, canvas::Canvas},
    platform::graphics::Adapter,
    view::Scenery,
};

/// Frames that take longer than this on average are late: a busy second would fall under 30.
const LATE: Duration = Duration::from_millis(27);
const JUDGED_OVER: Duration = Duration::from_millis(600);
/// A longer frame was waiting for something, such as input.
const STALL: Duration = Duration::from_millis(400);

pub(super) fn plugin(app: &mut App) {
    let is_software = |adapter: Res<Adapter>| adapter.is_software;
    let systems = (judge.run_if(is_software), measure).chain().in_set(AppSystems::Measure);
    app.init_resource::<Pace>().add_systems(Update, systems).add_systems(
        PostUpdate,
        resize_target.after(CameraUpdateSystems).before(UiSystems::Prepare),
    );
}

/// What a software renderer keeps up with. It only falls, so that the picture does not flicker.
#[derive(Resource, Default)]
struct Pace {
    quality: Quality,
    frames: Vec<Duration>,
}

impl Pace {
    fn add(&mut self, frame: Duration) {
        self.frames.push(frame);
        if self.frames.iter().sum::<Duration>() < JUDGED_OVER {
            return;
        }
        self.frames.sort();
        if (LATE..STALL).contains(&self.frames[self.frames.len() / 2]) {
            self.quality =
                if self.quality == Quality::High { Quality::Medium } else { Quality::Low };
        }
        self.frames.clear();
    }
}

/// How many of the window's pixels lie along one of the canvas's. Any other than a whole number looks
/// ragged, and none makes text too coarse to read.
fn coarseness(quality: Quality, window: UVec2) -> f32 {
    let least_width = match quality {
        Quality::High => return 1.0,
        Quality::Medium => 1280,
        Quality::Low => 800,
    };
    (window.x / least_width).max(1) as f32
}

fn judge(
    time: Res<Time<Real>>,
    (scenery, profile): (Active<&Scenery>, Res<Profile>),
    mut pace: ResMut<Pace>,
) {
    if scenery.is_baking() || profile.settings().quality.is_some() {
        pace.frames.clear();
    } else {
        pace.add(time.delta());
    }
}

fn measure(
    window: Single<&Window>,
    (pace, profile): (Res<Pace>, Res<Profile>),
    (mut canvas, mut options): (ResMut<Canvas>, ResMut<ViewOptions>),
) {
    options.quality = profile.settings().quality.unwrap_or(pace.quality);
    let size = window.physical_size();
    // A minimised window has no size.
    if size.min_element() > 0 {
        let share = coarseness(options.quality, size).recip();
        let pixels = (size.as_vec2() * share).round().as_uvec2();
        canvas.set_if_neq(Canvas::whole(pixels, window.scale_factor() * share));
    }
}

/// The camera, and with it the interface and picking, take the canvas for the window.
fn resize_target(canvas: Res<Canvas>, mut camera: Single<&mut Camera>) {
    let (physical_size, scale_factor) = (canvas.pixels, canvas.scale_factor);
    if (camera.physical_target_size(), camera.target_scaling_factor())
        != (Some(physical_size), Some(scale_factor))
    {
        camera.computed.target_info = Some(RenderTargetInfo { physical_size, scale_factor });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(frames: &[u64]) -> Quality {
        let mut pace = Pace::default();
        frames.iter().for_each(|&millis| pace.add(Duration::from_millis(millis)));
        pace.quality
    }

    #[test]
    fn late_frames_lower_the_quality_and_a_hiccup_or_an_idle_window_does_not() {
        assert_eq!(after(&[17; 200]), Quality::High);
        assert_eq!(after(&[17, 17, 300, 17, 17, 300, 1000, 1000]), Quality::High);
        assert_eq!(after(&[[40; 20], [20; 20]].concat()), Quality::Medium);
        assert_eq!(after(&[40; 40]), Quality::Low);
    }
}
