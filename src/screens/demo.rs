//! The demo game that a bot plays behind the title screen's menus.
//!
//! The demo is the active game, but is only a backdrop: it takes no input and is not recorded.

use bevy::prelude::*;
use zuma_core::{
    bot::{Bot, Skill},
    game::{GameHeader, LevelId, Steps},
};

use super::step_clock::StepClock;
use crate::{
    app::{Active, AppSystems, Audience, ShownGame, ViewOptions, set_active_game},
    campaign,
    platform::window::IdleTimer,
    ui::navigation::{Activity, Menu},
    view::Scenery,
};

/// The levels that the demo cycles through, one from each world.
const LEVELS: [LevelId; 6] = [
    LevelId { world: 0, index: 2 },
    LevelId { world: 1, index: 2 },
    LevelId { world: 2, index: 2 },
    LevelId { world: 3, index: 1 },
    LevelId { world: 4, index: 2 },
    LevelId { world: 5, index: 2 },
];
/// Each demo game is fast-forwarded this far, so that the chain is already on the track.
const HEAD_START: Steps = Steps::seconds(5);
/// How long a finished demo game stays on screen.
const SECONDS_AFTER_ENDING: f32 = 3.0;

pub(super) fn plugin(app: &mut App) {
    let systems = (start_demo.run_if(not(resource_exists::<Demo>)), step_demo).chain();
    app.add_systems(OnEnter(Activity::Title), keep_last_game_as_backdrop)
        .add_systems(OnExit(Activity::Title), |mut commands: Commands| {
            commands.remove_resource::<Demo>()
        })
        .add_systems(Update, systems.in_set(AppSystems::Step).run_if(is_demo_visible));
}

/// Whether the demo can be seen. Behind a full-screen menu it does not start or play, which also
/// saves rendering its level's background.
fn is_demo_visible(activity: Res<State<Activity>>, menu: Res<State<Menu>>) -> bool {
    *activity == Activity::Title && !matches!(menu.get(), Menu::Map | Menu::Puzzles | Menu::Endless)
}

/// Keeps the game that the player has just left as the backdrop, until the demo is visible and
/// replaces it.
fn keep_last_game_as_backdrop(mut commands: Commands, left: Option<Active<&mut ShownGame>>) {
    match left {
        Some(mut game) => game.audience = Audience::Backdrop,
        None => commands.run_system_cached(start_demo),
    }
}

#[derive(Resource)]
struct Demo {
    /// How many demo games have been played before this one.
    round: usize,
    bot: Bot,
    step_clock: StepClock,
}

fn new_round(round: usize) -> (Demo, ShownGame) {
    let header = GameHeader::for_level(campaign::level_at(LEVELS[round % LEVELS.len()]).clone());
    let mut game = ShownGame::new(header, Audience::Backdrop);
    game.jump(|simulation| (0..HEAD_START.0).for_each(|_| simulation.step(&[])));
    (Demo { round, bot: Bot::new(Skill::Average, round as u32), step_clock: default() }, game)
}

fn start_demo(mut commands: Commands) {
    let (demo, game) = new_round(0);
    commands.insert_resource(demo);
    commands.queue(set_active_game(game, ()));
}

/// Lets the bot play the steps that are due, and moves on to the next level soon after a game ends.
fn step_demo(
    mut demo: ResMut<Demo>,
    mut active: Active<&mut ShownGame>,
    (scenery, options, time): (Active<&Scenery>, Res<ViewOptions>, Res<Time>),
    window: Single<&Window>,
    mut idle_timer: ResMut<IdleTimer>,
) {
    if !scenery.is_ready() || options.reduced_motion {
        return;
    }
    if window.focused {
        idle_timer.reset();
    }
    for _ in 0..demo.step_clock.steps_due(time.delta_secs(), false) {
        let orders = demo.bot.orders(active.simulation());
        active.advance(|simulation| simulation.step(&orders));
    }
    active.step_fraction = demo.step_clock.between();
    if active
        .simulation()
        .ending()
        .is_some_and(|ending| active.seconds_since(ending.at) > SECONDS_AFTER_ENDING)
    {
        (*demo, **active) = new_round(demo.round + 1);
    }
}
