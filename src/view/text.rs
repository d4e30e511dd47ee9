//! From phrases to text in the game's font.

use bevy::{prelude::*, text::FontAtlasSet};

use super::art::ink::FONT;
use crate::{
    app::{AppSystems, canvas::Canvas},
    locale::{Locale, Phrase},
};

pub(super) fn plugin(app: &mut App) {
    // As the default font, it needs no handle passed around.
    let mut fonts = app.world_mut().resource_mut::<Assets<Font>>();
    fonts
        .insert(AssetId::default(), Font::from_bytes(FONT.to_vec()))
        .expect("the default id is always valid");
    let systems = (translate, drop_old_glyphs.run_if(resource_changed::<Canvas>));
    app.add_systems(Update, systems.in_set(AppSystems::Finish));
}

fn translate(locale: Res<Locale>, mut texts: Query<(Ref<Phrase>, &mut Text)>) {
    for (phrase, mut text) in &mut texts {
        if phrase.is_changed() || locale.is_changed() {
            text.set_if_neq(Text(locale.text(&phrase)));
        }
    }
}

/// Bevy keeps a texture for each size that a font was ever drawn in, and each window has its own.
fn drop_old_glyphs(mut atlases: ResMut<FontAtlasSet>, mut fonts: Query<&mut TextFont>) {
    atlases.clear();
    fonts.iter_mut().for_each(|mut font| font.set_changed());
}
