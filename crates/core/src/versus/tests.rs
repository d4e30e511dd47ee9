//! Tests of whole matches, and of their replays.

use proptest::prelude::*;

use super::{Match, MatchReplay, MismatchCause, Side};
use crate::{
    bot::{Bot, Skill},
    formats::{
        ProblemCause,
        error::{MatchDamage, ReplayError},
    },
    game::{Order, Replay, Steps},
    rng::Rng,
    rules::Outcome,
    sim::{Simulation, replay::Playback},
    testing::{mangled, short_match},
};

const STORED: &str = include_str!("../../../../tests/fixtures/versus-1/match.replay");

/// Plays a match. `next_side` says whose turn it is to step, and `after_step` sees each step.
fn play(
    seed: u32,
    skills: [Option<Skill>; 2],
    mut next_side: impl FnMut() -> Side,
    mut after_step: impl FnMut(&MatchReplay),
) -> MatchReplay {
    let mut game = Match::new(short_match(seed));
    while let Some(headers) = game.next_round() {
        let mut fields = headers.map(|header| Simulation::new(&header.setup));
        let mut bots = [0, 1].map(|side| skills[side].map(|skill| Bot::new(skill, side as u32)));
        while game.round_winner().is_none() {
            let side = next_side();
            if game.can_step(side) {
                let field = &mut fields[side.index()];
                let orders = bots[side.index()].as_mut().map(|bot| bot.orders(field));
                game.step(side, field, &orders.unwrap_or_default());
                after_step(game.replay());
            }
        }
    }
    game.replay().clone()
}

fn in_turn() -> impl FnMut() -> Side {
    let mut sides = Side::BOTH.into_iter().cycle();
    move || sides.next().unwrap()
}

fn stored() -> MatchReplay {
    MatchReplay::parse(STORED.as_bytes()).unwrap()
}

#[test]
fn a_match_is_the_same_however_far_one_field_runs_ahead_and_its_file_only_grows() {
    let skills = [Some(Skill::Expert), Some(Skill::Average)];
    let even = play(3, skills, in_turn(), |_| {});
    assert!(even.winner().is_some() && even.verify().is_ok());
    for percent_left in [3, 97] {
        let mut rng = Rng::new(1, 0);
        let next_side = move || if rng.percent(percent_left) { Side::Left } else { Side::Right };
        let (mut file, mut lines) = (MatchReplay::new(even.setup.clone()).to_string(), 0);
        let uneven = play(3, skills, next_side, |replay| {
            file += &replay.lines_from(lines).to_string();
            lines = replay.line_count();
        });
        assert!(uneven == even && file == even.to_string());
    }
    assert_eq!(MatchReplay::parse(even.to_string().as_bytes()), Ok(even));
}

#[test]
fn the_field_that_is_lost_first_loses_and_two_rounds_win() {
    let replay = play(1, [None, Some(Skill::Expert)], in_turn(), |_| {});
    assert_eq!((replay.winner(), replay.rounds.len()), (Some(Side::Right), 2));
    for [left, right] in replay.rounds.iter().map(|round| &round.fields) {
        assert_eq!([left.outcome(), right.outcome()], [Some(Outcome::Lost), Some(Outcome::Won)]);
        assert_eq!(right.length(), left.length() + Steps(48));
    }
    assert_eq!(replay.suggested_handicaps(), [2, 0]);
    let mut helped_winner = replay;
    helped_winner.setup.contestants[1].handicap = 3;
    assert_eq!(helped_winner.suggested_handicaps(), [0, 1]);
}

#[test]
fn both_sides_get_the_same_chain_and_a_dead_heat_still_ends_the_match() {
    let replay = play(1, [None, None], in_turn(), |_| {});
    assert!(replay.rounds.iter().all(|round| round.fields[0] == round.fields[1]));
    assert_ne!(replay.rounds[0].fields[0].checks, replay.rounds[1].fields[0].checks);
    assert_eq!(Side::BOTH.map(|side| replay.wins(side)), [1, 2]);
}

#[test]
fn a_player_cannot_give_the_orders_of_the_match() {
    let mut game = Match::new(short_match(1));
    let mut field = Simulation::new(&game.next_round().unwrap()[0].setup);
    game.step(Side::Left, &mut field, &[vec![Order::Win], vec![Order::Swap; 100]].concat());
    assert_eq!(field.ending(), None);
    assert_eq!(game.replay().rounds[0].fields[0].order_count(), Match::MAX_ORDERS_PER_STEP);
}

#[test]
fn the_stored_match_verifies_and_is_written_as_it_was() {
    let replay = stored();
    assert_eq!((replay.verify(), replay.winner().is_some()), (Ok(()), true));
    assert_eq!(replay.to_string(), STORED);
}

#[test]
fn each_field_is_an_ordinary_replay_that_can_be_sought() {
    let field = stored().rounds.remove(0).fields[1].clone();
    assert_eq!(Replay::parse(field.to_string().as_bytes()).as_ref(), Ok(&field));
    let mut simulation = Simulation::default();
    let playback = Playback::new(field.clone().into(), &mut simulation).unwrap();
    for &check in field.checks.iter().rev() {
        playback.seek(&mut simulation, check.step);
        assert_eq!(simulation.state_check(), check);
    }
}

#[test]
fn a_file_that_is_cut_anywhere_after_its_header_plays_up_to_there() {
    let rounds_start = STORED.find("round 1").unwrap();
    for end in (rounds_start..STORED.len()).step_by((STORED.len() - rounds_start) / 7) {
        let cut = MatchReplay::parse(&STORED.as_bytes()[..end]).unwrap();
        assert_eq!(cut.verify(), Ok(()), "cut at {end}");
        assert!(STORED.starts_with(&cut.to_string()));
    }
}

#[test]
fn an_attack_that_was_never_sent_fails_even_with_the_right_checksums() {
    let mut forged = stored();
    forged.rounds.truncate(1);
    let field = &mut forged.rounds[0].fields[0];
    *field = Replay::new(field.header.clone());
    Simulation::new(&field.header.setup).step_recorded(&[Order::Win], field);
    assert_eq!(Simulation::default().verify(field), Ok(()));
    assert_eq!(forged.verify().unwrap_err().cause, MismatchCause::Orders(Steps(1)));

    let mut forged = stored();
    forged.rounds[1].fields[1].checks[3].score += 10;
    let message = forged.verify().unwrap_err().to_string();
    assert!(message.starts_with("in round 2, on side 2, at step 120"), "{message}");
}

#[test]
fn damage_is_refused_at_its_line() {
    let last_line = STORED.lines().count();
    for (text, line, damage) in [
        (STORED.replace("versus 1", "versus one"), 1, MatchDamage::NoVersion),
        (STORED.replace("round 1\n", ""), 4, MatchDamage::OrdersOutOfPlace),
        (STORED.replace("round 1\n", "round 2\n"), 4, MatchDamage::RoundOutOfPlace),
        (STORED.replace("round 1\n", "round 1\nround 2\n"), 5, MatchDamage::RoundOutOfPlace),
        (STORED.replace("round 1\n", "round 1\n3 ,\n"), 5, MatchDamage::UnknownLine),
        (format!("{STORED}1 , 1 0 0 -\n"), last_line + 1, MatchDamage::OrdersOutOfPlace),
    ] {
        let problem = MatchReplay::parse(text.as_bytes()).unwrap_err();
        let expected = ProblemCause::from(ReplayError::Damaged(damage.into()));
        assert_eq!((problem.line(), problem.cause()), (Some(line), &expected));
    }
    for (from, to, words) in [
        ("versus 1", "versus 2", "from a newer zuma"),
        ("\"flight_steps\":48", "\"flight_steps\":0", "from 30 to 120"),
        ("\"endless\":true", "\"endless\":false", "an endless level"),
    ] {
        let problem = MatchReplay::parse(STORED.replace(from, to).as_bytes()).unwrap_err();
        assert!(problem.to_string().contains(words), "{problem}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        ..ProptestConfig::with_cases(64)
    })]

    #[test]
    fn a_mangled_match_is_refused_or_is_written_back_readably(bytes in mangled(STORED)) {
        if let Ok(replay) = MatchReplay::parse(&bytes) {
            prop_assert!(MatchReplay::parse(replay.to_string().as_bytes()).is_ok());
        }
    }
}
