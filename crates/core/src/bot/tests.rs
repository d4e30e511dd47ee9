//! Tests of how the bot plays: repeatably, with a human hand, and better with more skill.

use std::sync::Arc;

use super::*;
use crate::{game::Setup, rules::Outcome, testing::arcade_levels};

/// Plays a level of the campaign to its end. Returns each step's orders, and the ended game.
fn play(level: usize, skill: Skill, seed: u32) -> (Vec<Vec<Order>>, Simulation) {
    let mut simulation = Simulation::new(&Setup::arcade(Arc::new(arcade_levels().remove(level))));
    let (mut bot, mut all_orders) = (Bot::new(skill, seed), Vec::new());
    while simulation.ending().is_none() {
        let orders = bot.orders(&simulation);
        simulation.step(&orders);
        all_orders.push(orders);
    }
    assert_eq!(bot.orders(&simulation), []);
    (all_orders, simulation)
}

#[test]
fn a_bots_play_follows_from_its_seed() {
    let [first, again, other] = [1, 1, 2].map(|seed| play(0, Skill::Average, seed).0);
    assert!(first == again && first != other);
}

#[test]
fn the_bots_hand_gathers_speed_and_never_jerks() {
    let (mut aim, mut speed) = (Angle::UP, 0);
    for orders in play(3, Skill::Expert, 1).0 {
        let to = if let Some(&Order::Aim(to)) = orders.first() { to } else { aim };
        let turn = aim.turn_to(to).abs();
        assert!(turn <= (speed + HAND_ACCELERATION).min(Skill::Expert.params().max_hand_speed));
        (aim, speed) = (to, turn);
    }
}

#[test]
fn more_skill_wins_sooner() {
    let steps = [Skill::Expert, Skill::Average, Skill::Novice].map(|skill| {
        let endings = (0..5).filter_map(|seed| play(1, skill, seed).1.ending());
        endings
            .inspect(|ending| assert_eq!(ending.outcome, Outcome::Won))
            .map(|ending| ending.at.0)
            .sum::<u32>()
    });
    assert!(steps.is_sorted(), "{steps:?}");
}

#[test]
fn the_bot_gives_no_orders_outside_the_arcade() {
    assert_eq!(Bot::new(Skill::Expert, 1).orders(&Simulation::default()), []);
}
