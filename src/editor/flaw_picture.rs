//! What `zuma render --flaws` draws over a level: every line and point, numbered, and the flaws.
//!
//! A flaw is a limit or a rule that the level's file breaks, such as a bend that is too tight.

use bevy::prelude::*;
use zuma_tools::editing::{EditObjects, EditedLevel};

use super::{
    camera::view_of_whole_field,
    overlay::{Overlay, OverlayBuilder, PinIcon},
};
use crate::{
    app::{FieldView, canvas::SCREEN_SIZE},
    locale::Locale,
    view::ui_style,
};

const POINT_SIZE: f32 = 18.0;

pub(crate) struct FlawPicture {
    /// The overlay's labels are in place only if the field is shown with this view.
    pub view: FieldView,
    pub overlay: Overlay,
}

impl FlawPicture {
    pub fn new(EditedLevel { data, flaws, .. }: &EditedLevel, locale: &Locale) -> Self {
        let screen = Rect::from_corners(Vec2::ZERO, SCREEN_SIZE);
        let view = view_of_whole_field(data, screen);
        let mut builder = OverlayBuilder::new(view, screen);
        builder.gems(data);
        for object in data.objects() {
            builder.outlined_line(&data.polyline(object).positions(), ui_style::CREAM);
        }
        for (_, position) in data.all_points() {
            builder.pin(PinIcon::Point, position, POINT_SIZE, ui_style::GOLD);
        }
        for object in data.objects().filter(|&object| data.point_count(object) > 1) {
            builder.point_numbers(data, object);
        }
        builder.flaws(flaws, locale);
        Self { view, overlay: builder.build() }
    }
}

#[cfg(test)]
mod tests {
    use zuma_core::formats::level::LevelDocument;

    use super::*;

    #[test]
    fn a_level_far_beyond_the_limits_gets_a_small_overlay() {
        let mirrors = "[[1, 1], [900, 800]], ".repeat(30_000);
        let zigzag = "[100, 100], [1500, 800], [100, 800], ".repeat(500);
        let tracks = format!("[[track]]\npoints = [{zigzag}]\n").repeat(15);
        let text = format!("version = 2\nname = 'A'\nmirrors = [{mirrors}]\n{tracks}");
        let level = EditedLevel::new(LevelDocument::parse(text.as_bytes()).unwrap()).unwrap();

        let Overlay { shapes, labels } = FlawPicture::new(&level, &Locale::default()).overlay;
        assert!(shapes.len() < 35_000 && labels.len() < 600, "{} {}", shapes.len(), labels.len());
        assert!(labels.iter().any(|label| label.is_flaw));
    }

    #[test]
    fn a_track_coiled_on_itself_gets_few_more_shapes_for_ten_times_the_laps() {
        let overlay_size = |laps: usize| {
            let points = "[300, 300], [500, 300], [500, 500], [300, 500], ".repeat(laps);
            let text = format!(
                "version = 2\nname = 'A'\nshooter = [900, 400]\n[[track]]\npoints = [{points}]"
            );
            let level = EditedLevel::new(LevelDocument::parse(text.as_bytes()).unwrap()).unwrap();
            let Overlay { shapes, labels } = FlawPicture::new(&level, &Locale::default()).overlay;
            (shapes.len(), labels.iter().filter(|label| !label.is_flaw).count())
        };
        let (few_laps_shapes, _) = overlay_size(4);
        let (shapes, point_numbers) = overlay_size(40);
        assert!(shapes < 3 * few_laps_shapes, "{shapes} against {few_laps_shapes}");
        assert_eq!(point_numbers, 4);
    }
}
