//! The bot's game behind the title's menus.

use bevy::prelude::*;
use zuma_core::{
    bot::{Bot, Skill},
    game::Steps,
};

use super::step_clock::StepClock;
use crate::{
    app::{ActiveGame, AppSystems, Audience, ViewOptions},
    campaign::Entry,
    platform::window::KeepAwake,
    ui::navigation::{Activity, Menu},
    view::Scenery,
};

/// One level from each world, in turn.
const LEVELS: [usize; 6] = [2, 12, 22, 31, 42, 52];
/// The chain is in by the time that the menu shows.
const HEAD_START: Steps = Steps::seconds(5);

pub(super) fn plugin(app: &mut App) {
    let systems = (begin.run_if(not(resource_exists::<Demo>)), play).chain();
    app.add_systems(OnEnter(Activity::Title), step_back)
        .add_systems(OnExit(Activity::Title), |mut commands: Commands| {
            commands.remove_resource::<Demo>()
        })
        .add_systems(Update, systems.in_set(AppSystems::Step).run_if(is_in_sight));
}

/// Behind a screen that hides it, it neither plays nor has its ground baked.
fn is_in_sight(activity: Res<State<Activity>>, menu: Res<State<Menu>>) -> bool {
    *activity == Activity::Title && !matches!(menu.get(), Menu::Map | Menu::Puzzles | Menu::Endless)
}

/// The game that has just been left stays behind the menus until the demo is in sight.
fn step_back(mut commands: Commands, left: Option<ResMut<ActiveGame>>) {
    match left {
        Some(mut game) => game.audience = Audience::Backdrop,
        None => commands.run_system_cached(begin),
    }
}

#[derive(Resource)]
struct Demo {
    round: usize,
    bot: Bot,
    step_clock: StepClock,
}

fn round(round: usize) -> (Demo, ActiveGame) {
    let header = Entry::Level(LEVELS[round % LEVELS.len()]).header();
    let mut game = ActiveGame::new(header, Audience::Backdrop);
    game.jump(|simulation| (0..HEAD_START.0).for_each(|_| simulation.step(&[])));
    (Demo { round, bot: Bot::new(Skill::Average, round as u32), step_clock: default() }, game)
}

fn begin(mut commands: Commands) {
    let (demo, game) = round(0);
    commands.insert_resource(demo);
    commands.insert_resource(game);
}

fn play(
    mut demo: ResMut<Demo>,
    mut active: ResMut<ActiveGame>,
    (scenery, options, time): (Res<Scenery>, Res<ViewOptions>, Res<Time>),
    window: Single<&Window>,
    mut awake: ResMut<KeepAwake>,
) {
    if !scenery.is_ready() || options.reduced_motion {
        return;
    }
    if window.focused {
        awake.renew();
    }
    for _ in 0..demo.step_clock.steps_due(time.delta_secs(), false) {
        let orders = demo.bot.orders(active.simulation());
        active.advance(|simulation| simulation.step(&orders));
    }
    active.between = demo.step_clock.between();
    if active.simulation().ending().is_some_and(|ending| active.since(ending.at) > 3.0) {
        (*demo, *active) = round(demo.round + 1);
    }
}
