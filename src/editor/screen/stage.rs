//! Showing the work through the game's own view. The old picture stays until the new one is baked.

use bevy::prelude::*;
use zuma_core::{formats::level::LevelData, game::Header, rules::Ruleset};

use super::{Editor, EditorSystems, camera};
use crate::{
    app::{Active, Audience, ShownGame, UpcomingGame, Viewport, set_active_game},
    editor::{model::Subject, overlay::Overlay},
    ui::navigation::Activity,
    view::{Scenery, theme},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Staged>()
        .add_systems(OnEnter(Activity::Edit), raise.after(super::enter))
        .add_systems(OnExit(Activity::Edit), strike)
        .add_systems(Update, follow.in_set(EditorSystems::Follow).after(camera::follow));
}

/// The keys of the level that is shown, and of the one that is being baked.
#[derive(Resource, Default)]
pub(super) struct Staged {
    pub shown: Option<LevelData>,
    upcoming: Option<LevelData>,
}

fn game_of(subject: &Subject) -> ShownGame {
    match subject {
        Subject::Level(design) => {
            let opening = design.opening();
            let mut game = ShownGame::new(opening.header.clone(), Audience::Backdrop);
            game.jump(|simulation| (0..opening.length().0).for_each(|_| simulation.step(&[])));
            game
        }
        Subject::Puzzle(puzzle) => ShownGame::new(
            Header::of_contest(puzzle.contest.clone(), "", Ruleset::default()),
            Audience::Backdrop,
        ),
    }
}

/// The game that was on stays as a backdrop, if there was one.
fn raise(mut commands: Commands, editor: Res<Editor>, active: Option<Active<&mut ShownGame>>) {
    // What a pan uncovers before it is baked.
    commands.insert_resource(ClearColor(theme::NIGHT.lighter(0.02)));
    match active {
        Some(mut active) => active.audience = Audience::Backdrop,
        None => commands.queue(set_active_game(game_of(&editor.project.subject), ())),
    }
}

fn strike(
    mut commands: Commands,
    active: Active<(Entity, &mut UpcomingGame)>,
    mut staged: ResMut<Staged>,
) {
    let (entity, mut upcoming) = active.into_inner();
    commands.entity(entity).insert(Overlay::default());
    commands.insert_resource(ClearColor(Color::BLACK));
    (upcoming.0, *staged) = (None, default());
}

fn follow(
    mut commands: Commands,
    mut editor: ResMut<Editor>,
    active: Active<(&ShownGame, &mut Viewport, &mut UpcomingGame, &Scenery)>,
    mut staged: ResMut<Staged>,
) {
    let (active, mut viewport, mut upcoming, scenery) = active.into_inner();
    let field_view = editor.design().map(|_| editor.camera.view);
    let wanted = Viewport { field_view, ..default() };
    if let Some((game, _)) = upcoming.0.take_if(|_| scenery.has_upcoming()) {
        commands.queue(set_active_game(game, (wanted, Overlay::default())));
        staged.shown = staged.upcoming.take();
    } else if editor.staged != Some(editor.project.revision()) {
        editor.staged = Some(editor.project.revision());
        upcoming.0 = Some((game_of(&editor.project.subject), wanted));
        staged.upcoming = editor.design().map(|design| design.keys.clone());
    }
    if let Some((_, viewport)) = &mut upcoming.0 {
        *viewport = wanted;
    }
    // Another game keeps the view that its picture was baked for.
    if staged.shown.is_some() || !scenery.is_ready() {
        viewport.field_view = field_view.filter(|_| active.is_arcade());
    }
}
