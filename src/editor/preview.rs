//! Shows the editor's project through the game's own view, as a game that stands still.
//!
//! Baking a level's ground takes several frames, so after an edit the old picture stays until the
//! new one is ready.

use bevy::prelude::*;
use zuma_core::{formats::level::LevelData, game::Header, rules::Ruleset};
use zuma_tools::editing::ProjectContent;

use super::{
    camera::{EditorCamera, refit_camera},
    overlay::Overlay,
    schedule::EditorSystems,
    state::Editor,
};
use crate::{
    app::{Active, Audience, ShownGame, UpcomingGame, Viewport, set_active_game},
    ui::navigation::Activity,
    view::{Scenery, ui_style},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnExit(Activity::Edit), hide_preview)
        .add_systems(Update, update_preview.in_set(EditorSystems::React).after(refit_camera));
}

#[derive(Resource, Default)]
pub(super) struct EditorPreview {
    /// The data of the level that is on screen. `None` until its first picture, and for a puzzle.
    pub shown: Option<LevelData>,
    /// The data of the level whose picture is being baked.
    baking: Option<LevelData>,
    /// The project's revision that was last sent to be baked.
    requested_revision: Option<u64>,
}

/// Keeps the previous game on screen until the project's picture is ready. At the program's start
/// there is none, so the project becomes the active game at once.
pub(super) fn show_backdrop(
    mut commands: Commands,
    editor: Res<Editor>,
    previous: Option<Active<&mut ShownGame>>,
) {
    // This colour shows where a pan uncovers ground that has not been baked yet.
    commands.insert_resource(ClearColor(ui_style::PANEL_FILL.lighter(0.02)));
    match previous {
        Some(mut game) => game.audience = Audience::Backdrop,
        None => commands.queue(set_active_game(preview_game(editor.project.content()), ())),
    }
}

fn hide_preview(
    mut commands: Commands,
    active: Active<(Entity, &mut UpcomingGame)>,
    mut preview: ResMut<EditorPreview>,
) {
    let (entity, mut upcoming) = active.into_inner();
    commands.entity(entity).insert(Overlay::default());
    commands.insert_resource(ClearColor(Color::BLACK));
    upcoming.0 = None;
    *preview = default();
}

fn update_preview(
    mut commands: Commands,
    editor: Res<Editor>,
    camera: Res<EditorCamera>,
    active: Active<(&ShownGame, &mut Viewport, &mut UpcomingGame, &Scenery)>,
    mut preview: ResMut<EditorPreview>,
) {
    let (shown_game, mut shown_viewport, mut upcoming, scenery) = active.into_inner();
    let field_view = editor.level().map(|_| camera.view);
    let viewport = Viewport { field_view, ..default() };
    let revision = Some(editor.project.revision());

    if let Some((baked_game, _)) = upcoming.0.take_if(|_| scenery.is_upcoming_ready()) {
        commands.queue(set_active_game(baked_game, (viewport, Overlay::default())));
        preview.shown = preview.baking.take();
    } else if preview.requested_revision != revision {
        upcoming.0 = Some((preview_game(editor.project.content()), viewport));
        preview.baking = editor.level().map(|level| level.data.clone());
        preview.requested_revision = revision;
    }
    if let Some((_, upcoming_viewport)) = &mut upcoming.0 {
        *upcoming_viewport = viewport;
    }
    // The game from before the editor keeps the view that its picture was baked for.
    if preview.shown.is_some() || !scenery.is_ready() {
        shown_viewport.field_view = field_view.filter(|_| shown_game.is_arcade());
    }
}

/// A puzzle before its first shot, or a level once its chain has rolled in.
fn preview_game(content: &ProjectContent) -> ShownGame {
    match content {
        ProjectContent::Level(level) => {
            let replay = level.preview_replay();
            let mut game = ShownGame::new(replay.header.clone(), Audience::Backdrop);
            game.jump(|simulation| (0..replay.length().0).for_each(|_| simulation.step(&[])));
            game
        }
        ProjectContent::Puzzle(puzzle) => {
            let header = Header::of_contest(puzzle.contest.clone(), "", Ruleset::default());
            ShownGame::new(header, Audience::Backdrop)
        }
    }
}
