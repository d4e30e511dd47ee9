//! `zuma render --flaws`. A flaw is a limit or a rule that a level's file breaks.

use std::{path::Path, sync::Arc};

use bevy::prelude::{App, Entity};
use zuma_core::formats::level::LevelDocument;
use zuma_tools::{
    editing::EditedLevel,
    media::MediaLoader,
    storage::{
        FileError, MediaFolder,
        read::{self, FileKind},
    },
};

use super::{job::RenderJob, options::RenderOptions};
use crate::{
    app::Audience,
    cli::{Failure, terminal},
    editor::{FlawPicture, overlay},
    locale::Locale,
};

/// Draws a level with its flaws marked, and prints each flaw with its line.
pub(super) fn render_flaws(
    file: &Path,
    out: &Path,
    options: &RenderOptions,
) -> Result<(), Failure> {
    if FileKind::of(file) != FileKind::Level {
        return Err(FileError::in_english(file, "--flaws is for an arcade level (.toml)").into());
    }
    let in_file = |problem| FileError::new(file, problem);
    let (document, unreadable) =
        LevelDocument::salvage(&read::game_file(file)?).map_err(in_file)?;
    let report = |problem| terminal::print_to_stderr(in_file(problem).report());
    unreadable.into_iter().for_each(report);
    let mut level = EditedLevel::new(document).map_err(in_file)?;
    let look = &mut Arc::make_mut(&mut level.baked).look;
    level.flaws.extend(MediaLoader::default().load(&MediaFolder::beside(file), look));
    level.document.problem_with(&level.flaws).into_iter().for_each(report);
    let flaws = FlawPicture::new(&level, &Locale::new(options.language.unwrap_or_default()));

    let job = RenderJob::new(out, options)?;
    let mut part = job.part(file, Arc::new(level.preview_replay()))?;
    part.games[0].game.audience = Audience::Backdrop;
    part.games[0].viewport.field_view = Some(flaws.view);
    job.render(vec![part], |app: &mut App, games: &[Entity]| {
        app.add_plugins(overlay::plugin).world_mut().entity_mut(games[0]).insert(flaws.overlay);
    })
}
