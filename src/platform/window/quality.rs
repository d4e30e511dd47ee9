//! Applies the graphics quality: the one in the settings, or else the one that a software renderer
//! keeps up with. A lower quality draws fewer decorative sprites, and in a large window fewer pixels.
//!
//! The game is drawn on the [`Canvas`], which then has fewer pixels than the window, and is
//! stretched to fill it.

use std::time::Duration;

use bevy::{
    camera::{CameraUpdateSystems, RenderTargetInfo},
    prelude::*,
    ui::UiSystems,
};
use zuma_core::game::Quality;
use zuma_tools::storage::user::Profile;

use crate::{
    app::{AppSystems, ScreenLoading, ViewOptions, canvas::Canvas},
    platform::adapter::Adapter,
};

/// A median frame time above this lowers the quality: a busy second would have under 30 frames.
const SLOW_FRAME_TIME: Duration = Duration::from_millis(27);
/// The median is taken over this much time.
const MEASURING_PERIOD: Duration = Duration::from_millis(600);
/// A frame that takes longer than this was not slow to draw, but waited for input.
const STALLED_FRAME_TIME: Duration = Duration::from_millis(400);

pub(super) fn plugin(app: &mut App) {
    let is_software = |adapter: Res<Adapter>| adapter.is_software;
    let systems =
        (measure_frame_time.run_if(is_software), apply_quality).chain().in_set(AppSystems::Measure);
    app.init_resource::<AutomaticQuality>().add_systems(Update, systems).add_systems(
        PostUpdate,
        resize_camera_target.after(CameraUpdateSystems).before(UiSystems::Prepare),
    );
}

/// The quality that a software renderer keeps up with. It never rises again, or the picture would
/// keep changing.
#[derive(Resource, Default)]
struct AutomaticQuality {
    quality: Quality,
    frame_times: Vec<Duration>,
}

impl AutomaticQuality {
    /// Collects frame times. After each [`MEASURING_PERIOD`], a slow median lowers the quality by
    /// one step.
    fn record_frame(&mut self, frame: Duration) {
        self.frame_times.push(frame);
        if self.frame_times.iter().sum::<Duration>() < MEASURING_PERIOD {
            return;
        }
        self.frame_times.sort();
        if (SLOW_FRAME_TIME..STALLED_FRAME_TIME)
            .contains(&self.frame_times[self.frame_times.len() / 2])
        {
            self.quality =
                if self.quality == Quality::High { Quality::Medium } else { Quality::Low };
        }
        self.frame_times.clear();
    }
}

/// How many window pixels wide one canvas pixel is. It is a whole number, because any other looks
/// ragged, and it leaves the canvas wide enough for text to be read.
fn pixel_size(quality: Quality, window: UVec2) -> f32 {
    let min_canvas_width = match quality {
        Quality::High => return 1.0,
        Quality::Medium => 1280,
        Quality::Low => 800,
    };
    (window.x / min_canvas_width).max(1) as f32
}

/// Records this frame's time, unless the player has chosen a quality, or a picture is
/// being rendered (baked), which slows frames only for a while.
fn measure_frame_time(
    time: Res<Time<Real>>,
    (loading, profile): (Res<ScreenLoading>, Res<Profile>),
    mut automatic: ResMut<AutomaticQuality>,
) {
    if loading.is_baking || profile.settings().quality.is_some() {
        automatic.frame_times.clear();
    } else {
        automatic.record_frame(time.delta());
    }
}

/// Passes the quality on to the view, and sizes the canvas for it.
fn apply_quality(
    window: Single<&Window>,
    (automatic, profile): (Res<AutomaticQuality>, Res<Profile>),
    (mut canvas, mut options): (ResMut<Canvas>, ResMut<ViewOptions>),
) {
    options.quality = profile.settings().quality.unwrap_or(automatic.quality);
    let size = window.physical_size();
    // A minimised window has no size.
    if size.min_element() > 0 {
        let scale = pixel_size(options.quality, size).recip();
        let pixels = (size.as_vec2() * scale).round().as_uvec2();
        canvas.set_if_neq(Canvas::whole(pixels, window.scale_factor() * scale));
    }
}

/// Gives the camera the canvas's size in place of the window's. The UI and picking follow the camera.
fn resize_camera_target(canvas: Res<Canvas>, mut camera: Single<&mut Camera>) {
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

    fn quality_after(frame_times: &[u64]) -> Quality {
        let mut automatic = AutomaticQuality::default();
        frame_times
            .iter()
            .for_each(|&millis| automatic.record_frame(Duration::from_millis(millis)));
        automatic.quality
    }

    #[test]
    fn late_frames_lower_the_quality_and_a_hiccup_or_an_idle_window_does_not() {
        assert_eq!(quality_after(&[17; 200]), Quality::High);
        assert_eq!(quality_after(&[17, 17, 300, 17, 17, 300, 1000, 1000]), Quality::High);
        assert_eq!(quality_after(&[[40; 20], [20; 20]].concat()), Quality::Medium);
        assert_eq!(quality_after(&[40; 40]), Quality::Low);
    }
}
