//! Keeps the window's [`Locale`] up to date: with the language in the settings, and in a `dev` build
//! with each translation file that is saved.

use bevy::{ecs::system::SystemParam, prelude::*};
use zuma_core::game::Language;
use zuma_tools::storage::user::Profile;

use super::{
    files,
    fluent_file::FluentFile,
    glossary::Glossary,
    translate::{Locale, language_of},
};
use crate::assets::{self, ApplyAssets};

pub(crate) fn plugin(app: &mut App) {
    assets::register::<FluentFile>(app);
    assets::register::<Glossary>(app);
    let handles = Language::ALL.map(|language| LanguageHandles {
        language,
        messages: files::fluent_paths(language)
            .into_iter()
            .map(|path| assets::preload(app, path))
            .collect(),
        glossary: files::glossary_path(language).map(|path| assets::preload(app, path)),
    });
    app.insert_resource(TranslationHandles(handles.into())).add_systems(ApplyAssets, update_locale);
}

/// Keeps every language's files loaded, so that the language changes within one frame.
#[derive(Resource)]
struct TranslationHandles(Vec<LanguageHandles>);

struct LanguageHandles {
    language: Language,
    messages: Vec<Handle<FluentFile>>,
    glossary: Option<Handle<Glossary>>,
}

/// The loaded files of every language.
#[derive(SystemParam)]
struct Translations<'w> {
    handles: Res<'w, TranslationHandles>,
    messages: Res<'w, Assets<FluentFile>>,
    glossaries: Res<'w, Assets<Glossary>>,
}

impl Translations<'_> {
    fn locale(&self, language: Language) -> Option<Locale> {
        let handles = self.handles.0.iter().find(|handles| handles.language == language)?;
        let messages = handles.messages.iter().filter_map(|file| self.messages.get(file)).cloned();
        let glossary = handles.glossary.as_ref().and_then(|file| self.glossaries.get(file));
        Some(Locale::from_files(language, messages, glossary.cloned().unwrap_or_default()))
    }
}

/// Rebuilds the [`Locale`] when the language or a file changes. It replaces the whole resource,
/// because whatever shows text redraws itself when that changes.
fn update_locale(
    mut locale: ResMut<Locale>,
    (profile, translations): (Res<Profile>, Translations),
    mut message_events: MessageReader<AssetEvent<FluentFile>>,
    mut glossary_events: MessageReader<AssetEvent<Glossary>>,
) {
    let language = language_of(&profile.settings());
    let is_file_modified = any_modified(&mut message_events) | any_modified(&mut glossary_events);
    if (is_file_modified || language != locale.language)
        && let Some(updated) = translations.locale(language)
    {
        *locale = updated;
    }
}

/// Reads all the events, so that none is left for the next frame.
fn any_modified<A: Asset>(events: &mut MessageReader<AssetEvent<A>>) -> bool {
    events.read().filter(|event| matches!(event, AssetEvent::Modified { .. })).count() > 0
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use zuma_tools::storage::user::UserFolders;

    use super::*;
    use crate::locale::{Phrase, phrase};

    #[test]
    fn the_locale_follows_the_settings_and_each_saved_file() {
        let home = tempfile::tempdir().unwrap();
        let profile =
            Profile::open(UserFolders { config: home.path().into(), data: home.path().into() });
        let (mut app, files) = assets::test_app();
        app.insert_resource(profile.clone()).init_resource::<Locale>().add_plugins(plugin);
        assets::finish_loading(&mut app).unwrap();
        let text = |app: &App, phrase: &Phrase| app.world().resource::<Locale>().text(phrase);
        profile.change_settings(|settings| settings.language = Some(Language::Hungarian));
        app.update();
        assert_eq!(text(&app, &phrase!("back")), "Vissza");

        for (path, saved, phrase) in [
            ("locales/hu/window.ftl", "back = Új", phrase!("back")),
            ("locales/hu/glossary.toml", "Dunes = 'Új'", Phrase::level_text("Dunes")),
        ] {
            files.insert_asset_text(Path::new(path), saved);
            app.world().resource::<AssetServer>().reload(path);
            // The file loads on another thread. Only a reload that never arrives takes a minute.
            let has_arrived = (0..6000).any(|_| {
                std::thread::sleep(std::time::Duration::from_millis(10));
                app.update();
                text(&app, &phrase) == "Új"
            });
            assert!(has_arrived, "{path}");
        }
        profile.flush();
    }
}
