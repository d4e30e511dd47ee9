//! Draws a boss fight, and turns its events into effects and sounds.
//!
//! A boss has one body, except for the dragons, who have two.

mod arms;
mod attack_impacts;
mod attack_warning;
mod body;
mod body_animation;
mod boss_colours;
mod defeat;
mod entrance;
mod event_effects;
mod fight_frame;
mod fury;
mod guards;
mod markers;
mod missiles;
mod parts;
mod pose;
mod webs_and_ink;

use zuma_core::sim::arcade::{ArcadeState, BossFight};

use self::fight_frame::FightFrame;
pub(super) use self::{
    attack_impacts::{AnnouncedAttack, spawn_attack_impacts},
    event_effects::react,
    markers::is_worth_hitting,
};
use crate::{app::GameFrame, view::painter::Painter};

pub(super) fn draw(frame: &GameFrame, game: &ArcadeState, painter: &mut Painter) {
    let Some(fight) = game.simulation.resource::<BossFight>() else { return };
    let frame = FightFrame::new(frame, game, fight);
    for &(body, position) in &frame.bodies {
        let pose = body_animation::pose(&frame, body, position);
        arms::draw(&frame, &pose, painter);
        body::draw(&frame, body, position, &pose, painter);
        markers::draw(&frame, body, pose.position, painter);
        defeat::draw(&frame, position, painter);
    }
    guards::draw(&frame, painter);
    fury::draw(&frame, painter);
    webs_and_ink::draw(&frame, painter);
    attack_warning::draw(&frame, painter);
    missiles::draw(&frame, painter);
}
