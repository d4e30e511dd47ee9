//! Rebuilds a panel's children when what they show has changed.
//!
//! A panel does not update its nodes one by one. Every frame its system makes a key from all that
//! the panel shows, and the children are despawned and built anew if that differs from the last.

use bevy::{ecs::system::SystemParam, prelude::*};

/// Marks a panel by the type `K` of its key, and holds the key that its children were built for.
#[derive(Component)]
pub(crate) struct RebuildKey<K>(Option<K>);

impl<K> Default for RebuildKey<K> {
    fn default() -> Self {
        Self(None)
    }
}

/// The panel that has a [`RebuildKey<K>`]. A system is skipped while there is no such panel.
#[derive(SystemParam)]
pub(crate) struct PanelRebuilder<'w, 's, K: Send + Sync + 'static> {
    commands: Commands<'w, 's>,
    panel: Single<'w, 's, (Entity, &'static mut RebuildKey<K>)>,
}

impl<K: PartialEq + Send + Sync> PanelRebuilder<'_, '_, K> {
    pub fn rebuild_if_changed(&mut self, key: K, build: impl FnOnce(&mut ChildSpawnerCommands)) {
        let (entity, built_for) = &mut *self.panel;
        if built_for.0.as_ref() != Some(&key) {
            built_for.0 = Some(key);
            self.commands.entity(*entity).despawn_children().with_children(build);
        }
    }
}
