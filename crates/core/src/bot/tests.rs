//! The bot's manner of play.

use std::sync::Arc;

use super::*;
use crate::{game::Setup, rules::Outcome, testing::arcade_levels};

/// A whole game's orders, step by step, and the game at its end.
fn play(level: usize, skill: Skill, seed: u32) -> (Vec<Vec<Order>>, Simulation) {
    let mut simulation = Simulation::new(&Setup::arcade(Arc::new(arcade_levels().remove(level))));
    let (mut bot, mut given) = (Bot::new(skill, seed), Vec::new());
    while simulation.ending().is_none() {
        let orders = bot.orders(&simulation);
        simulation.step(&orders);
        given.push(orders);
    }
    assert_eq!(bot.orders(&simulation), []);
    (given, simulation)
}

#[test]
fn its_play_follows_from_its_seed() {
    let [first, again, other] = [1, 1, 2].map(|seed| play(0, Skill::Average, seed).0);
    assert!(first == again && first != other);
}

#[test]
fn its_hand_gathers_speed_and_never_jerks() {
    let (mut aim, mut speed) = (Angle::UP, 0);
    for orders in play(3, Skill::Expert, 1).0 {
        let to = if let Some(&Order::Aim(to)) = orders.first() { to } else { aim };
        let turn = aim.turn_to(to).abs();
        assert!(turn <= (speed + ACCELERATION).min(Skill::Expert.habits().top_turn));
        (aim, speed) = (to, turn);
    }
}

#[test]
fn more_skill_wins_sooner() {
    let steps = [Skill::Expert, Skill::Average, Skill::Novice].map(|skill| {
        let endings = (0..5).filter_map(|seed| play(1, skill, seed).1.ending());
        endings.inspect(|it| assert_eq!(it.outcome, Outcome::Won)).map(|it| it.at.0).sum::<u32>()
    });
    assert!(steps.is_sorted(), "{steps:?}");
}

#[test]
fn it_gives_no_orders_outside_the_arcade() {
    assert_eq!(Bot::new(Skill::Expert, 1).orders(&Simulation::default()), []);
}
