//! Installs the game's font, and keeps each UI `Text` in step with its [`Phrase`] and the language.

use bevy::{prelude::*, text::FontAtlasSet};

use super::art::font::FONT;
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
    let systems = (translate_phrases, clear_glyph_atlases.run_if(resource_changed::<Canvas>));
    app.add_systems(Update, systems.in_set(AppSystems::Finish));
}

fn translate_phrases(locale: Res<Locale>, mut texts: Query<(Ref<Phrase>, &mut Text)>) {
    for (phrase, mut text) in &mut texts {
        if phrase.is_changed() || locale.is_changed() {
            text.set_if_neq(Text(locale.text(&phrase)));
        }
    }
}

/// Frees the glyph textures after a resize. Bevy keeps one for every font size that it has ever
/// drawn, and each size of window brings new font sizes.
fn clear_glyph_atlases(mut atlases: ResMut<FontAtlasSet>, mut fonts: Query<&mut TextFont>) {
    atlases.clear();
    fonts.iter_mut().for_each(|mut font| font.set_changed());
}
