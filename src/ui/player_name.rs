//! The text field for the player's name, which any menu may have. It saves as the player types.

use bevy::{prelude::*, text::EditableText};
use zuma_core::game::PlayerName;
use zuma_tools::storage::user::Profile;

use super::widgets::text_field;
use crate::app::AppSystems;

const WIDTH: f32 = 360.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, save_typed_name.in_set(AppSystems::Act));
}

/// Holds the field's text as it was last saved.
#[derive(Component)]
struct PlayerNameField(String);

pub(crate) fn player_name_field(profile: &Profile) -> impl Bundle + use<> {
    let name = profile.settings().player_name.as_ref().map(ToString::to_string).unwrap_or_default();
    let field = text_field(Name::new("player-name"), &name, WIDTH, PlayerName::MAX_LENGTH);
    (field, PlayerNameField(name))
}

/// A blank field leaves the player without a name.
fn save_typed_name(
    mut fields: Query<(&EditableText, &mut PlayerNameField)>,
    profile: Res<Profile>,
) {
    for (field, mut saved) in &mut fields {
        let typed = field.value().to_string();
        if typed != saved.0 {
            let name = PlayerName::new(&typed);
            profile.change_settings(move |settings| settings.player_name.clone_from(&name));
            saved.0 = typed;
        }
    }
}
