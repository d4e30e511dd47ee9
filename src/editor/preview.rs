//! Shows the level or puzzle that is being edited as a paused game, drawn by the game's own view.
//!
//! The view bakes a game's ground, that is, renders its background into a texture on another
//! thread. That takes several frames, so an edit first becomes the [`UpcomingGame`], and replaces
//! the game on screen only once its ground is ready.

use bevy::prelude::*;
use zuma_core::{formats::level::LevelData, game::GameHeader, rules::Ruleset};
use zuma_tools::editing::ProjectContent;

use super::{
    camera::{EditorCamera, refit_camera},
    overlay::Overlay,
    schedule::EditorSystems,
    state::Editor,
};
use crate::{
    app::{Active, Audience, ShownGame, UpcomingGame, Viewport, canvas::Canvas, set_active_game},
    ui::navigation::{Activity, Menu},
    view::{Scenery, ui_style},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnExit(Activity::Edit), hide_preview)
        .add_systems(Update, update_preview.in_set(EditorSystems::React).after(refit_camera));
}

/// Which version of the project is on screen, and which is being baked.
#[derive(Resource, Default)]
pub(super) struct EditorPreview {
    /// The data of the level that is on screen. `None` before the first bake, and for a puzzle.
    pub shown: Option<LevelData>,
    /// The data of the level whose ground is being baked.
    baking: Option<LevelData>,
    /// The project's revision that was last sent to be baked.
    requested_revision: Option<u64>,
}

/// Runs as the editor opens. Keeps the previous game on screen, without its aim guide or sounds,
/// until the project's ground is baked. If the program starts in the editor there is no previous
/// game, so the project becomes the active game at once.
pub(super) fn show_backdrop(
    mut commands: Commands,
    editor: Res<Editor>,
    previous: Option<Active<&mut ShownGame>>,
) {
    // This is the panels' background, and shows where a pan uncovers ground that is not yet baked.
    commands.insert_resource(ClearColor(ui_style::PANEL_FILL));
    match previous {
        Some(mut game) => game.audience = Audience::Backdrop,
        None => commands.queue(set_active_game(preview_game(editor.project.content()), ())),
    }
}

/// Runs as the editor closes. Clears its overlay, and drops any preview that is still being baked.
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

/// Shows the upcoming game once it is baked, or else requests a bake if the project has changed.
/// Also passes the editor camera's pan and zoom on to both games.
fn update_preview(
    mut commands: Commands,
    editor: Res<Editor>,
    camera: Res<EditorCamera>,
    canvas: Res<Canvas>,
    menu: Res<State<Menu>>,
    active: Active<(&ShownGame, &mut Viewport, &mut UpcomingGame, &Scenery)>,
    mut preview: ResMut<EditorPreview>,
) {
    let (shown_game, mut shown_viewport, mut upcoming, scenery) = active.into_inner();
    let mut viewport = editor.level().map_or_else(default, |_| camera.viewport(*canvas));
    // A dialog replaces the panels. The level keeps its size behind it, and so its baked ground.
    if *menu != Menu::None {
        viewport = centred(viewport, *canvas);
    }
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
    // The shown game follows the editor's camera, unless it is left over from before the editor
    // opened: that game keeps the pan and zoom that its ground was baked for.
    if preview.shown.is_some() || !scenery.is_ready() {
        *shown_viewport = if shown_game.is_arcade() { viewport } else { default() };
    }
}

/// `viewport` moved to the middle of the canvas by whole pixels.
fn centred(viewport: Viewport, canvas: Canvas) -> Viewport {
    let (window, size) = (canvas.pixels.max(UVec2::ONE), viewport.pixels(canvas).size());
    let corner = (window - size) / 2;
    let to_share = |pixel: UVec2| pixel.as_vec2() / window.as_vec2();
    Viewport { area: Rect { min: to_share(corner), max: to_share(corner + size) }, ..viewport }
}

/// The game to show: a puzzle before its first shot, or a level once its balls have rolled in.
fn preview_game(content: &ProjectContent) -> ShownGame {
    match content {
        ProjectContent::Level(level) => {
            let replay = level.preview_replay();
            let mut game = ShownGame::new(replay.header.clone(), Audience::Backdrop);
            game.jump(|simulation| (0..replay.length().0).for_each(|_| simulation.step(&[])));
            game
        }
        ProjectContent::Puzzle(puzzle) => {
            let header = GameHeader::of_contest(puzzle.contest.clone(), "", Ruleset::default());
            ShownGame::new(header, Audience::Backdrop)
        }
    }
}
