//! Which control has the focus, and pressing or sliding it with any device.

use std::sync::Arc;

use bevy::prelude::*;

use super::Deed;
use crate::{
    screens::{
        Screen,
        input::{Input, Intent},
    },
    sound::Effect,
    view::{Cues, Frame, canvas::Canvas, theme},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Focus>()
        .add_systems(Update, interact.in_set(Interacting).in_set(Frame::Act))
        .add_systems(Update, (highlight, rebuild_on_resize).in_set(Frame::Present));
}

/// The controls get the input first. A screen's own systems go after this.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(in crate::screens) struct Interacting;

#[derive(Component, Clone, Copy)]
#[require(BackgroundColor, BorderColor)]
pub(super) struct Control {
    /// Its place in the order of building, which stays the same when a screen is built again.
    pub number: usize,
    pub is_prominent: bool,
}

#[derive(Component)]
pub(super) struct OnPress(pub Deed);

#[derive(Component)]
pub(super) struct OnBack(pub Deed);

#[derive(Component)]
pub(super) struct OnSlide(pub Arc<dyn Fn(&mut World, Slide) + Send + Sync>);

#[derive(Clone, Copy)]
pub(in crate::screens) enum Slide {
    /// A share of the bar.
    To(f32),
    /// One notch.
    By(i32),
}

#[derive(Resource, Default)]
pub(super) struct Focus {
    screen: Screen,
    number: Option<usize>,
    dragged: Option<usize>,
    built: usize,
    is_rebuilding: bool,
}

impl Focus {
    pub fn enter(&mut self, screen: Screen) {
        self.is_rebuilding = std::mem::replace(&mut self.screen, screen) == screen;
        (self.built, self.dragged) = (0, None);
        if !self.is_rebuilding {
            self.number = (screen != Screen::Playing).then_some(0);
        }
    }

    pub fn next_number(&mut self) -> usize {
        self.built += 1;
        self.built - 1
    }

    pub fn suggest(&mut self, number: usize) {
        if !self.is_rebuilding {
            self.number = Some(number);
        }
    }
}

/// The nearest control in a direction, where going straight counts for more than being near.
fn neighbour(from: Rect, way: Vec2, others: impl Iterator<Item = (usize, Rect)>) -> Option<usize> {
    let cost = |to: Rect| {
        let gap = ((to.center() - from.center()).abs() - to.half_size() - from.half_size())
            .max(Vec2::ZERO);
        let is_ahead = (to.center() - from.center()).dot(way)
            >= (to.half_size() + from.half_size()).dot(way.abs()) - 1.0;
        is_ahead.then(|| {
            gap.dot(way.abs())
                + 4.0 * gap.dot(way.perp().abs())
                + 0.01 * to.center().distance(from.center())
        })
    };
    others
        .filter_map(|(number, rect)| Some((number, cost(rect)?)))
        .min_by(|a, b| a.1.total_cmp(&b.1))
        .map(|(number, _)| number)
}

fn interact(
    mut commands: Commands,
    controls: Query<(
        &Control,
        &ComputedNode,
        &UiGlobalTransform,
        Option<&OnPress>,
        Option<&OnSlide>,
    )>,
    back: Query<&OnBack>,
    mut focus: ResMut<Focus>,
    mut input: ResMut<Input>,
    mut cues: ResMut<Cues>,
) {
    let areas = || {
        let areas = controls.iter().map(|(control, node, at, ..)| {
            (control.number, Rect::from_center_size(at.translation, node.size()))
        });
        areas.filter(|(_, area)| !area.is_empty())
    };
    let under =
        |pixel: Vec2| areas().find(|(_, area)| area.contains(pixel)).map(|(number, _)| number);
    let area_of = |number: Option<usize>| {
        areas().find(|(other, _)| Some(*other) == number).map(|(_, area)| area)
    };
    let deeds = |number| {
        controls
            .iter()
            .find(|(control, ..)| Some(control.number) == number)
            .map_or((None, None), |(.., press, slide)| (press, slide))
    };
    let mut slide = |number, slide: Slide| {
        deeds(number)
            .1
            .map(|on_slide| on_slide.0.clone())
            .map(|deed| commands.queue(move |world: &mut World| deed(world, slide)))
            .is_some()
    };
    // In a game the keys are the game's, and only the pointer reaches the buttons.
    let (before, takes_keys) = (focus.number, focus.screen != Screen::Playing);

    if input.has_pointer_moved && focus.dragged.is_none() {
        focus.number = input.pointer.and_then(under).or(focus.number.filter(|_| takes_keys));
    }
    let mut pressed = None;
    let click = input
        .clicks
        .iter()
        .filter(|click| click.button == MouseButton::Left)
        .find_map(|click| Some((under(click.pixel)?, click.pixel)));
    if let Some((number, _)) = click {
        focus.number = Some(number);
        match deeds(focus.number) {
            (_, Some(_)) => focus.dragged = focus.number,
            (press, None) => pressed = press.map(|press| &press.0),
        }
        input.clicks.clear();
    }
    let grip = if input.has_pointer_moved && input.is_dragging {
        input.pointer
    } else {
        click.map(|(_, pixel)| pixel)
    };
    if let (Some(area), Some(grip)) = (area_of(focus.dragged), grip) {
        slide(focus.dragged, Slide::To(((grip.x - area.min.x) / area.width()).clamp(0.0, 1.0)));
    }
    focus.dragged.take_if(|_| !input.is_dragging);

    for &intent in input.intents.iter().filter(|_| takes_keys) {
        match intent {
            Intent::Go(way) if way.y == 0 && slide(focus.number, Slide::By(way.x)) => {}
            Intent::Go(way) => {
                focus.number = match area_of(focus.number) {
                    Some(from) => {
                        // Past the last control, it comes round again from far behind.
                        let behind = Rect::from_center_size(
                            from.center() - way.as_vec2() * 1e4,
                            from.size(),
                        );
                        [from, behind]
                            .into_iter()
                            .find_map(|from| neighbour(from, way.as_vec2(), areas()))
                    }
                    None => areas().map(|(number, _)| number).min(),
                };
            }
            // In the viewer, Space pauses whatever has the focus, and so does a control out of sight.
            Intent::Confirm
                if focus.screen == Screen::Watching
                    && (input.has(Intent::Space) || area_of(focus.number).is_none()) => {}
            Intent::Confirm => pressed = pressed.or(deeds(focus.number).0.map(|press| &press.0)),
            Intent::Back => pressed = pressed.or(back.iter().next().map(|back| &back.0)),
            _ => {}
        }
    }
    if let Some(deed) = pressed.cloned() {
        commands.queue(move |world: &mut World| deed(world));
        cues.play(Effect::Click);
        input.consume();
    } else if focus.number != before && focus.number.is_some() {
        cues.play(Effect::Hover);
    }
}

/// A screen's pictures are drawn for one size.
fn rebuild_on_resize(
    canvas: Res<Canvas>,
    screen: Res<State<Screen>>,
    mut next: ResMut<NextState<Screen>>,
) {
    if canvas.is_changed() && matches!(*next, NextState::Unchanged) {
        next.set(*screen.get());
    }
}

fn highlight(
    focus: Res<Focus>,
    mut controls: Query<(&Control, Has<OnSlide>, &mut BackgroundColor, &mut BorderColor)>,
) {
    for (control, is_slider, mut background, mut border) in &mut controls {
        let is_focused = focus.number == Some(control.number);
        let fill = match (control.is_prominent, is_focused) {
            _ if is_slider => Color::srgb(0.01, 0.03, 0.04),
            (true, true) => Color::srgb(0.10, 0.56, 0.44),
            (true, false) => Color::srgb(0.07, 0.42, 0.34),
            (false, true) => Color::srgb(0.14, 0.33, 0.35),
            (false, false) => Color::srgb(0.07, 0.18, 0.2),
        };
        background.set_if_neq(BackgroundColor(fill));
        border.set_if_neq(BorderColor::all(if is_focused {
            theme::GOLD
        } else {
            Color::srgb(0.25, 0.36, 0.35)
        }));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_focus_moves_to_the_nearest_control_in_line() {
        let grid = || {
            (0..6).map(|number| {
                (
                    number,
                    Rect::from_center_size(
                        vec2((number % 3) as f32, (number / 3) as f32) * 100.0,
                        Vec2::splat(90.0),
                    ),
                )
            })
        };
        let from = grid().nth(1).unwrap().1;
        let found =
            [Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::NEG_Y].map(|way| neighbour(from, way, grid()));
        assert_eq!(found, [Some(2), Some(0), Some(4), None]);
    }
}
