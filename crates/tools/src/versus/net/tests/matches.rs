//! Tests of matches between two honest computers.

use std::{sync::Arc, thread, time::Duration};

use zuma_core::{
    bot::{Bot, Skill},
    game::{Order, PlayerName, Steps},
    versus::{MatchReplay, MatchSetup, Side},
};

use super::{Computer, delay_proxy, host, join, wait_for};
use crate::versus::{
    net::{Invitation, NetError, Peer, peer::MAX_LOADING},
    tests::short_match,
};

const STEP: Duration = Duration::from_micros(1_000_000 / Steps::PER_SECOND as u64);

/// A match whose rounds last a few seconds.
fn hurried_match() -> MatchSetup {
    let mut setup = short_match(1);
    Arc::make_mut(&mut setup.level).tempo = 1000;
    setup
}

/// Has the host offer `setup`, and waits until the first round runs on both computers.
fn begin([mut guest, mut host]: [Peer; 2], setup: MatchSetup) -> [Computer; 2] {
    guest.offer(&setup);
    let offered = wait_for(|| host.poll().map(|()| host.take_offer()).unwrap());
    assert_eq!(offered, setup);
    let mut computers = [Computer::new(setup, guest), Computer::new(offered, host)];
    wait_for(|| {
        computers.iter_mut().for_each(|computer| computer.live.poll().unwrap());
        computers.iter().all(|computer| computer.live.is_running()).then_some(())
    });
    computers
}

/// Plays with no orders until both have the match's winner.
fn finish(computers: &mut [Computer; 2]) {
    wait_for(|| {
        for computer in computers.iter_mut() {
            computer.tick(Vec::new());
            computer.live.poll().unwrap();
            computer.begin_round();
        }
        computers.iter().all(|computer| computer.live.replay().winner().is_some()).then_some(())
    });
}

fn direct_peers() -> [Peer; 2] {
    let (mut host, invitation) = host();
    join(&mut host, invitation).unwrap()
}

#[test]
fn over_a_slow_uneven_link_no_step_stalls_and_both_keep_the_same_replay() {
    let (mut host, invitation) = host();
    let address = delay_proxy::start(invitation.address);
    let peers = join(&mut host, Invitation { address, ..invitation }).unwrap();
    let mut computers = begin(peers, hurried_match());
    let mut bots = [1, 2].map(|seed| Bot::new(Skill::Expert, seed));
    let mut largest_lag = Steps::ZERO;
    while computers.iter().any(|computer| computer.live.round_winner().is_none()) {
        for (own, (computer, bot)) in computers.iter_mut().zip(&mut bots).enumerate() {
            let (before, orders) = (computer.fields[own].now(), bot.orders(&computer.fields[own]));
            assert!(computer.tick(orders), "stalled at {before:?}: {:?}", computer.live.poll());
            assert_eq!(computer.fields[own].now(), before + Steps(1));
            largest_lag = largest_lag.max(before - computer.fields[1 - own].now());
        }
        thread::sleep(STEP);
    }
    assert!(largest_lag >= Steps(2), "the proxy delayed nothing");
    let [left, right] = computers.map(|computer| computer.live.replay().to_string());
    assert_eq!(left, right);
    let replay = MatchReplay::parse(left.as_bytes()).unwrap();
    assert_eq!(replay.verify(), Ok(()));
    let mut fields = replay.rounds[0].fields.iter();
    let is_attack = |(_, order)| matches!(order, Order::Attack(_));
    assert!(fields.any(|field| field.orders_in(Steps::ZERO, field.length()).any(is_attack)));
}

#[test]
fn a_whole_match_is_finished_by_the_last_steps_of_one_who_leaves_at_once() {
    let [mut host, mut guest] = begin(direct_peers(), hurried_match());
    let play = |computer: &mut Computer, orders| {
        computer.tick(orders);
        computer.live.poll().unwrap();
        computer.begin_round();
        computer.live.replay().winner().map(|_| computer.live.replay().to_string())
    };
    let hosts_file = wait_for(|| {
        play(&mut guest, Vec::new());
        play(&mut host, vec![Order::Swap])
    });
    drop(host);
    assert_eq!(wait_for(|| play(&mut guest, Vec::new())), hosts_file);
    let mut peer = guest.live.into_peer().unwrap();
    assert_eq!(wait_for(|| peer.poll().err()), NetError::Left);
}

#[test]
fn names_and_the_wish_for_a_rematch_get_across() {
    let [mut guest, mut host] = direct_peers();
    assert_eq!(
        [guest.name(), host.name()].map(|it| it.map(PlayerName::as_str)),
        [Some("Béla"), Some("Anna")]
    );
    assert_eq!([guest.own_side(), host.own_side()], Side::BOTH);
    host.ask_for_rematch();
    wait_for(|| guest.poll().map(|()| guest.has_asked_for_rematch().then_some(())).unwrap());
    guest.offer(&short_match(2));
    assert!(!guest.has_asked_for_rematch());
}

#[test]
fn a_rematch_is_played_over_the_same_connection() {
    let mut computers = begin(direct_peers(), hurried_match());
    finish(&mut computers);
    let peers = computers.map(|computer| computer.live.into_peer().unwrap());
    let mut computers = begin(peers, MatchSetup { seed: 2, ..hurried_match() });
    finish(&mut computers);
    let [hosts, guests] = computers.each_ref().map(|computer| computer.live.replay());
    assert_eq!((hosts, hosts.setup.seed, hosts.verify()), (guests, 2, Ok(())));
}

#[test]
fn a_peer_that_never_gets_ready_is_given_up_after_a_minute() {
    const MARGIN: Duration = Duration::from_secs(10);
    let [guest, _loading_host] = direct_peers();
    let mut live = Computer::new(short_match(1), guest).live;
    for (waited, result) in
        [(Duration::ZERO, Ok(())), (MAX_LOADING - MARGIN, Ok(())), (MARGIN, Err(NetError::Silence))]
    {
        live.peer_mut().unwrap().skip_waiting(waited);
        assert_eq!((live.poll(), live.is_running()), (result, false));
    }
}

#[test]
fn a_field_waits_for_a_peer_that_is_a_whole_flight_behind_and_keeps_its_orders() {
    let [mut host, _frozen_guest] = begin(direct_peers(), short_match(1));
    let steps = (0..100).filter(|_| host.tick(Vec::new())).count();
    assert_eq!(steps as u32, host.live.replay().setup.rules.delivery.flight_steps.get());
    let mut orders = [vec![Order::Fire], Vec::new()];
    assert!(!host.live.tick(&mut orders, |side, step| step(&mut host.fields[side.index()])));
    assert_eq!(orders[0], [Order::Fire]);
}

#[test]
fn when_a_player_leaves_the_recording_so_far_is_kept() {
    let [mut host, mut guest] = begin(direct_peers(), short_match(1));
    wait_for(|| {
        host.tick(Vec::new());
        guest.tick(Vec::new());
        (guest.fields[1].now() >= Steps(100)).then_some(())
    });
    drop(guest);
    assert_eq!(host.play_until_error(), NetError::Left);
    let kept = MatchReplay::parse(host.live.replay().to_string().as_bytes()).unwrap();
    assert!(kept.length() >= Steps(90) && kept.verify().is_ok());
}

#[test]
fn games_that_come_to_differ_end_on_both_sides() {
    let [guest, host] = direct_peers();
    let mut computers = [Computer::new(short_match(1), guest), Computer::new(short_match(2), host)];
    let errors = wait_for(|| {
        let [left, right] = computers.each_mut().map(|computer| {
            computer.tick(Vec::new());
            computer.live.poll().err()
        });
        Some([left?, right?])
    });
    assert_eq!(errors, [NetError::Desync { round: 1, step: Steps(30) }; 2]);
}
