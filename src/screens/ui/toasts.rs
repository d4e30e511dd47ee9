//! Messages that come and go over any screen.

use bevy::{prelude::*, text::LineBreak};

use crate::view::{
    Frame, TopMiddle,
    theme::{self, column, plate},
};

const MOST: usize = 3;
/// Characters, which fit between the HUD's plates.
const LINE: usize = 80;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Toasts>().add_systems(Update, show.in_set(Frame::Present));
}

/// Each message with the seconds that it has left.
#[derive(Resource, Default)]
pub(in crate::screens) struct Toasts(Vec<(String, f32)>);

impl Toasts {
    /// A long message stays longer.
    pub fn add(&mut self, message: impl ToString) {
        let message = message.to_string();
        self.0.retain(|(other, _)| *other != message);
        self.0.push((message.clone(), 2.5 + 0.06 * message.len() as f32));
        self.0.drain(..self.0.len().saturating_sub(MOST));
    }

    /// A message that stays until it is cleared.
    pub fn pin(&mut self, message: impl ToString) {
        self.0.push((message.to_string(), f32::INFINITY));
    }

    pub fn unpin(&mut self) {
        self.0.retain(|(_, left)| left.is_finite());
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}

pub(in crate::screens) fn toast(world: &mut World, message: impl ToString) {
    world.resource_mut::<Toasts>().add(message);
}

/// Breaks lines at spaces, or within a long path. Bevy's own wrapping misjudges the plate's height.
fn wrapped(message: &str) -> String {
    let (characters, mut lines) = (message.chars().collect::<Vec<_>>(), Vec::new());
    let mut rest = characters.as_slice();
    while !rest.is_empty() {
        let space = || {
            rest[..LINE].iter().rposition(|&character| character == ' ').map_or(LINE, |at| at + 1)
        };
        let line;
        (line, rest) = rest.split_at(if rest.len() <= LINE { rest.len() } else { space() });
        lines.push(String::from_iter(line));
    }
    lines.join("\n")
}

fn show(
    mut commands: Commands,
    mut toasts: ResMut<Toasts>,
    mut middle: ResMut<TopMiddle>,
    time: Res<Time<Real>>,
    mut shown: Local<Option<Entity>>,
) {
    let list = &mut toasts.bypass_change_detection().0;
    list.iter_mut().for_each(|(_, left)| *left -= time.delta_secs().min(1.0));
    if list.iter().any(|(_, left)| *left <= 0.0) {
        toasts.0.retain(|(_, left)| *left > 0.0);
    }
    if !toasts.is_changed() {
        return;
    }
    middle.is_taken = !toasts.is_empty();
    if let Some(old) = shown.take() {
        commands.entity(old).despawn();
    }
    let stack = Node {
        position_type: PositionType::Absolute,
        top: px(12),
        width: percent(100),
        ..column(8.0)
    };
    let stack = commands.spawn((stack, GlobalZIndex(2))).id();
    for (message, _) in &toasts.0 {
        let node = Node { padding: UiRect::axes(px(26), px(12)), ..default() };
        let layout = TextLayout::new(Justify::Center, LineBreak::NoWrap);
        let words = (theme::text(wrapped(message), 22.0, theme::CREAM), layout);
        commands.spawn((plate(node), ChildOf(stack), children![words]));
    }
    *shown = Some(stack);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_message_keeps_every_character_on_lines_that_fit() {
        let message = format!("It is kept as /{} for now", "é".repeat(200));
        let lines = wrapped(&message);
        assert!(lines.lines().all(|line| line.chars().count() <= LINE));
        assert_eq!((lines.lines().count(), lines.replace('\n', "")), (4, message));
    }
}
