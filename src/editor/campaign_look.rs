//! Lets a copy of a campaign level keep its look.
//!
//! The view knows a campaign level by its name or its tracks, and shows its scene in place of the
//! landmarks that its file lists. A copy that changes both must name that scene itself.

use zuma_core::formats::level::LevelData;
use zuma_tools::editing::EditedLevel;

use crate::{campaign, view::art::ArtAssets};

/// If `level` is a campaign level that names no scene, writes its look into `data`, which is the
/// data of its copy or of its next state.
pub(crate) fn keep_campaign_look(
    level: Option<&EditedLevel>,
    art: &ArtAssets,
    data: &mut LevelData,
) {
    let Some(level) = level.filter(|it| it.data.scene.is_none() && it.data.theme == data.theme)
    else {
        return;
    };
    let Some(original) = campaign::original_of(&level.baked) else { return };
    data.scene.get_or_insert_with(|| art.scene_name_of(&level.baked).to_owned());
    if level.baked.landmarks == original.landmarks && data.landmarks == level.data.landmarks {
        data.landmarks.clear();
    }
}

/// Whether the edit that gives `data` chooses a campaign level's scene, or leaves the view no way to
/// know that level. Any other edit must keep the file's version.
pub(super) fn ends_campaign_look(level: &EditedLevel, data: &LevelData) -> bool {
    let is_known = |level: &EditedLevel| {
        level.data.scene.is_none() && campaign::original_of(&level.baked).is_some()
    };
    is_known(level) && level.with_data(data).is_ok_and(|changed| !is_known(&changed))
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use zuma_tools::editing::Project;

    use super::*;
    use crate::editor::state::Editor;

    #[test]
    fn a_campaign_level_keeps_its_scene_when_its_name_and_its_track_change() {
        let art = ArtAssets::for_tests();
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("levels/arcade/2-3.toml");
        let edits: [fn(&mut LevelData); 2] =
            [|data| data.name = "Mine".to_owned(), |data| data.tracks[0].points[1][0] += 9.0];
        for [first, second] in [edits, [edits[1], edits[0]]] {
            let mut editor = Editor::new(Project::open(&path).unwrap(), &art);
            let original = editor.level().unwrap().clone();
            editor.edit_level(None, |_, data| first(data));
            assert_eq!(editor.level().unwrap().data.version, original.data.version);

            editor.edit_level(None, |_, data| second(data));
            let data = &editor.level().unwrap().data;
            assert_eq!(data.scene.as_deref(), Some(art.scene_name_of(&original.baked)));
            assert_eq!(data.landmarks, []);
        }
    }
}
