//! Showing the work through the game's own view. The old picture stays until the new one is baked.

use bevy::prelude::*;
use zuma_core::{formats::level::LevelData, game::Header, rules::Ruleset};

use super::{Editor, EditorSystems, camera};
use crate::{
    app::{ActiveGame, Audience, UpcomingGame},
    editor::model::Subject,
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

fn game_of(subject: &Subject) -> ActiveGame {
    match subject {
        Subject::Level(design) => {
            let opening = design.opening();
            let mut game = ActiveGame::new(opening.header.clone(), Audience::Backdrop);
            game.jump(|simulation| (0..opening.length().0).for_each(|_| simulation.step(&[])));
            game
        }
        Subject::Puzzle(puzzle) => ActiveGame::new(
            Header::of_contest(puzzle.contest.clone(), "", Ruleset::default()),
            Audience::Backdrop,
        ),
    }
}

/// The game that was on stays as a backdrop, if there was one.
fn raise(mut commands: Commands, editor: Res<Editor>, active: Option<ResMut<ActiveGame>>) {
    // What a pan uncovers before it is baked.
    commands.insert_resource(ClearColor(theme::NIGHT.lighter(0.02)));
    match active {
        Some(mut active) => active.audience = Audience::Backdrop,
        None => commands.insert_resource(game_of(&editor.project.subject)),
    }
}

fn strike(mut commands: Commands, mut upcoming: ResMut<UpcomingGame>, mut staged: ResMut<Staged>) {
    commands.insert_resource(ClearColor(Color::BLACK));
    (upcoming.0, *staged) = (None, default());
}

fn follow(
    mut editor: ResMut<Editor>,
    (mut active, mut upcoming): (ResMut<ActiveGame>, ResMut<UpcomingGame>),
    mut staged: ResMut<Staged>,
    scenery: Res<Scenery>,
) {
    if let Some(game) = upcoming.0.take_if(|_| scenery.has_upcoming()) {
        (*active, staged.shown) = (game, staged.upcoming.take());
    } else if editor.staged != Some(editor.project.revision()) {
        editor.staged = Some(editor.project.revision());
        upcoming.0 = Some(game_of(&editor.project.subject));
        staged.upcoming = editor.design().map(|design| design.keys.clone());
    }
    let view = editor.design().map(|_| editor.camera.view);
    if let Some(game) = &mut upcoming.0 {
        (game.view, game.wants_letters) = (view, active.wants_letters);
    }
    // Another game keeps the view that its picture was baked for.
    if staged.shown.is_some() || !scenery.is_ready() {
        active.view = view.filter(|_| active.is_arcade());
    }
}
