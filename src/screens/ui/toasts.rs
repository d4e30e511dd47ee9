//! Messages that come and go over any screen.

use bevy::{prelude::*, text::LineBreak};

use crate::view::{
    Frame,
    theme::{self, column, plate},
};

const MOST: usize = 3;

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

    pub fn clear(&mut self) {
        self.0.clear();
    }
}

pub(in crate::screens) fn toast(world: &mut World, message: impl ToString) {
    world.resource_mut::<Toasts>().add(message);
}

fn show(
    mut commands: Commands,
    mut toasts: ResMut<Toasts>,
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
    if let Some(old) = shown.take() {
        commands.entity(old).despawn();
    }
    let stack = Node {
        position_type: PositionType::Absolute,
        top: px(78),
        width: percent(100),
        ..column(8.0)
    };
    let stack = commands.spawn((stack, GlobalZIndex(2))).id();
    for (message, _) in &toasts.0 {
        let node = Node { max_width: px(1200), padding: UiRect::axes(px(26), px(12)), ..default() };
        let words = (
            theme::text(message, 22.0, theme::CREAM),
            TextLayout::new(Justify::Center, LineBreak::WordOrCharacter),
            Node { max_width: px(1140), ..default() },
        );
        commands.spawn((plate(node), ChildOf(stack), children![words]));
    }
    *shown = Some(stack);
}
