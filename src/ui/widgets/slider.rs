//! A horizontal slider. Its owner observes its `ValueChange<f32>`, and can move it with
//! [`set_slider`].

use std::ops::RangeInclusive;

use bevy::{
    prelude::*,
    ui_widgets::{
        Slider, SliderOrientation, SliderRange, SliderStep, SliderValue, TrackClick,
        slider_self_update,
    },
};

use super::control::Control;
use crate::{app::AppSystems, view::ui_style};

pub(super) fn plugin(app: &mut App) {
    // Without `slider_self_update`, two key presses in one frame would start from the same value.
    app.add_observer(slider_self_update)
        .add_systems(Update, update_fills.in_set(AppSystems::Finish));
}

/// The coloured bar inside a slider, whose width shows the slider's value.
#[derive(Component)]
struct SliderFill;

/// `step` is how far one key press moves the slider.
pub(crate) fn slider(name: Name, width: f32, range: RangeInclusive<f32>, step: f32) -> impl Bundle {
    let bar = Node {
        width: px(width),
        height: px(34),
        border: UiRect::all(px(3)),
        border_radius: BorderRadius::all(px(10)),
        ..default()
    };
    let fill = Node {
        position_type: PositionType::Absolute,
        height: percent(100),
        border_radius: BorderRadius::all(px(7)),
        ..default()
    };
    (
        (name, bar, Control),
        Slider { track_click: TrackClick::Snap, orientation: SliderOrientation::Horizontal },
        (SliderRange::from_range(range), SliderStep(step)),
        children![(SliderFill, fill, BackgroundColor(ui_style::MINT.darker(0.2)))],
    )
}

pub(crate) fn set_slider(commands: &mut Commands, slider: Entity, value: f32) {
    commands.entity(slider).insert(SliderValue(value));
}

fn update_fills(
    sliders: Query<(&SliderValue, &SliderRange)>,
    mut fills: Query<(&ChildOf, &mut Node), With<SliderFill>>,
) {
    for (slider, mut node) in &mut fills {
        if let Ok((value, range)) = sliders.get(slider.parent()) {
            let share = range.thumb_position(range.clamp(value.0));
            ui_style::set_length(&mut node, |node| &mut node.width, percent(100.0 * share));
        }
    }
}
