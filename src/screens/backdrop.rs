//! The bot's game behind the menus.

use bevy::prelude::*;

use super::{Metronome, restage};
use crate::{
    bot::{Bot, Skill},
    campaign::Entry,
    formats::orders::Steps,
    view::{Audience, Frame, Scenery, Stage},
};

/// One level from each world, in turn.
const LEVELS: [usize; 4] = [1, 8, 14, 20];
/// The chain is in by the time that the menu shows.
const HEAD_START: Steps = Steps::seconds(5);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, play.in_set(Frame::Step).run_if(resource_exists::<Backdrop>));
}

#[derive(Resource)]
pub(super) struct Backdrop {
    round: usize,
    bot: Bot,
    metronome: Metronome,
}

pub(super) fn begin(world: &mut World, round: usize) {
    let mut stage =
        Stage::new(Entry::Level(LEVELS[round % LEVELS.len()]).header(), Audience::Backdrop);
    stage.jump(|simulation| (0..HEAD_START.0).for_each(|_| simulation.step(&[])));
    restage(world, stage);
    world.insert_resource(Backdrop {
        round,
        bot: Bot::new(Skill::Average, round as u32),
        metronome: default(),
    });
}

fn play(
    mut commands: Commands,
    mut backdrop: ResMut<Backdrop>,
    mut stage: ResMut<Stage>,
    scenery: Res<Scenery>,
    time: Res<Time>,
) {
    if !scenery.is_ready() || stage.reduced_motion {
        return;
    }
    for _ in 0..backdrop.metronome.beat(time.delta_secs(), false) {
        let orders = backdrop.bot.orders(stage.simulation());
        stage.advance(|simulation| simulation.step(&orders));
    }
    stage.between = backdrop.metronome.between();
    if stage.simulation().ending().is_some_and(|ending| stage.since(ending.at) > 3.0) {
        let round = backdrop.round + 1;
        commands.queue(move |world: &mut World| begin(world, round));
    }
}
