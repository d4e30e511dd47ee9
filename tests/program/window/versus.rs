//! Versus: starting a match in each of the three ways, a round between two windows, a rematch, and
//! watching a recorded match. Every socket is on the loopback address.

#[path = "../../../crates/tools/src/versus/net/tests/delay_proxy.rs"]
mod delay_proxy;

use std::{
    net::{Ipv4Addr, SocketAddr, TcpStream},
    sync::Arc,
};

use zuma_core::{
    game::Bounded,
    sim::Simulation,
    versus::{MatchReplay, MatchSetup, Side},
};
use zuma_tools::versus::{LiveMatch, built_in, net::Host};

use super::*;
use crate::desktop::{Desktop, Frame, wait_for};

fn recorded_match(folder: &Folder) -> MatchReplay {
    MatchReplay::parse(folder.read(&only_recording(folder)).as_bytes()).unwrap()
}

fn wait_for_round(game: &GameWindow) -> Frame {
    game.wait_until("the round", |frame| frame.screen == "Match" && frame.step > 150)
}

/// The address and the code that the Host screen shows.
fn invitation(host: &GameWindow) -> (SocketAddr, String) {
    let frame = host.wait_for_screen("Host");
    let shown = frame.boxes.keys().find_map(|name| name.strip_prefix("invitation ")).unwrap();
    let (address, code) = shown.split_once('/').unwrap();
    (address.parse().unwrap(), code.to_owned())
}

#[test]
fn two_windows_play_a_round_over_a_delayed_link_and_keep_the_same_replay() {
    let (folders, desktop) = ([(); 2].map(|()| Folder::with(&[])), Desktop::new(1280, 360));
    let host = desktop.open_in_half(zuma(&folders[0], "versus --host"), 0);
    let (address, code) = invitation(&host);
    assert!(address.ip().is_loopback());
    let join = format!("versus --join {}/{code}", delay_proxy::start(address));
    let guest = desktop.open_in_half(zuma(&folders[1], &join), 1);
    host.wait_until("the guest", |frame| frame.has("versus-guest-note"));
    assert!(TcpStream::connect(address).is_err(), "the host has stopped listening");
    host.click_control("versus-start");

    // Shots at the chain without aiming lengthen it, which ends the round soon.
    let (mut step, mut clicks) = (wait_for_round(&host).step, 0);
    wait_for_round(&guest);
    while std::mem::replace(&mut step, host.next_frame().step) <= step {
        clicks += 1;
        for (game, shooter_x, turn) in [(&host, 400.0, 0.9), (&guest, 1200.0, -1.7)] {
            let angle: f32 = turn * clicks as f32;
            game.click_at(shooter_x + 200.0 * angle.cos(), 520.0 + 200.0 * angle.sin());
        }
        let frame = guest.next_frame();
        assert!(frame.screen == "Match" && frame.step < 300 * 60, "{frame:?}");
    }

    host.click_control("pause");
    host.click_control("versus-leave");
    guest
        .wait_until("the message", |frame| frame.screen == "MatchResults" && frame.has("net-left"));
    let [hosts, guests] = folders.each_ref().map(|folder| {
        wait_for("the recording", || recorded_match(folder).rounds[0].winner().is_some());
        let mut replay = recorded_match(folder);
        assert_eq!(replay.verify(), Ok(()));
        // Each has as much of the second round as had reached it when the host left.
        replay.rounds.truncate(1);
        replay
    });
    assert_eq!(hosts.to_string(), guests.to_string());
    assert!(hosts.rounds[0].fields.iter().all(|field| field.has_shot()));
}

/// The test itself is the host, so that it can offer a match of one short round.
#[test]
fn a_guest_plays_a_rematch_once_both_have_asked() {
    let (folder, desktop) = (Folder::with(&[]), Desktop::new(800, 450));
    let mut host = Host::listen((Ipv4Addr::LOCALHOST, 0).into(), None).unwrap();
    let game = desktop.open(zuma(&folder, &format!("versus --join {}", host.invitations()[0])));
    let mut guest = None;
    game.wait_until("the guest", |_| {
        guest = host.poll().unwrap();
        guest.is_some()
    });
    let (mut guest, data) = (guest.unwrap(), built_in());
    let mut setup =
        MatchSetup::new(data.tracks[0].clone(), 1, data.rules.clone(), Default::default());
    Arc::make_mut(&mut setup.level).tempo = 1000;
    Arc::make_mut(&mut setup.rules).rounds_to_win = Bounded::clamped(1);
    let mut hosts_files = Vec::new();
    for seed in [1, 2] {
        let setup = MatchSetup { seed, ..setup.clone() };
        guest.offer(&setup);
        let mut live = LiveMatch::over_network(setup, guest);
        let mut fields = live.next_round().unwrap().map(|header| Simulation::new(&header.setup));
        live.ready();
        game.wait_until("the match's end", |_| {
            live.poll().unwrap();
            while live.round_winner().is_none()
                && live.tick(&mut Default::default(), |side, step| step(&mut fields[side.index()]))
            {
            }
            live.round_winner().is_some()
        });
        hosts_files.push(live.replay().to_string());
        guest = live.into_peer().unwrap();
        guest.ask_for_rematch();
        game.wait_until("the host's wish", |frame| frame.has("versus-wants-rematch"));
        // The results ignore input at first.
        wait_for("the guest's wish", || {
            game.click_control("versus-rematch");
            std::thread::sleep(std::time::Duration::from_millis(300));
            guest.poll().unwrap();
            guest.has_asked_for_rematch()
        });
    }
    let guests_files = Vec::from_iter(recordings(&folder).iter().map(|name| folder.read(name)));
    assert!(hosts_files.iter().all(|file| guests_files.contains(file)));
}

#[test]
fn the_host_listens_only_on_its_screen_and_join_says_what_is_wrong() {
    let (folder, desktop) = (Folder::with(&[]), Desktop::new(800, 450));
    let game = desktop.open(zuma(&folder, "versus --host"));
    let (address, _) = invitation(&game);
    drop(TcpStream::connect(address).unwrap());
    game.click_control("back");
    game.click_control("versus-join");
    game.wait_for_screen("Join");
    assert!(TcpStream::connect(address).is_err());

    let connect_with = |text: &str, message: &str| {
        game.wait_until("the field", |frame| frame.focus.as_deref() == Some("address"));
        game.press_keys("ctrl+a");
        desktop.xdotool(&format!("type {text}"));
        game.click_control("versus-connect");
        game.wait_until(message, |frame| frame.has(message));
    };
    connect_with("home", "net-no-address");
    connect_with(&address.to_string(), "net-no-code");
    connect_with(&format!("{address}/K7M-2QX"), "net-refused");
}

#[test]
fn on_the_sofa_the_keys_and_the_mouse_each_fire_only_on_their_own_field() {
    let (folder, desktop) = (Folder::with(&[]), Desktop::new(800, 450));
    let game = desktop.open(zuma(&folder, ""));
    for control in ["versus", "versus-sofa", "versus-start"] {
        game.click_control(control);
    }
    game.wait_until("the refusal", |frame| frame.has("versus-seats-empty"));
    game.press_keys("Return");
    game.click_at(1220.0, 300.0);
    game.wait_until("both players", |frame| frame.has("keys-1") && frame.has("mouse-2"));
    for control in ["more-handicap-2", "track-3", "versus-start"] {
        game.click_control(control);
    }
    wait_for_round(&game);

    let shooters = || recorded_match(&folder).rounds[0].fields.each_ref().map(|it| it.has_shot());
    game.click_at(400.0, 300.0);
    wait_for("the mouse's shot", || shooters() != [false, false]);
    assert_eq!(shooters(), [false, true]);
    game.press_keys("Up");
    wait_for("the key's shot", || shooters() == [true, true]);
    let setup = recorded_match(&folder).setup;
    assert_eq!(setup.contestants.map(|contestant| contestant.handicap), [0, 1]);
    assert_eq!(setup.level, built_in().tracks[2]);
}

#[test]
fn a_match_on_the_ladder_is_paused_left_and_then_watched_from_the_replays() {
    let (folder, desktop) = (Folder::with(&[]), Desktop::new(800, 450));
    let game = desktop.open(zuma(&folder, ""));
    for control in ["versus", "versus-ladder", "rung-2", "rung-1"] {
        game.click_control(control);
    }
    game.wait_until("the boss's first shots", |frame| frame.screen == "Match" && frame.step > 330);
    game.press_keys("Escape");
    let paused = game.wait_for_screen("MatchPause").step;
    assert_eq!(game.wait_for_screen("MatchPause").step, paused);
    game.click_control("versus-leave");
    game.wait_for_screen("Ladder");
    let replay = recorded_match(&folder);
    let boss = replay.setup.contestants[Side::Right.index()].boss;
    assert_eq!(boss, Some(zuma_core::level::BossKind::Spider), "the second boss is locked");
    assert_eq!(replay.rounds[0].fields.each_ref().map(|it| it.has_shot()), [false, true]);

    for control in ["back", "back", "replays", "boss-spider"] {
        game.click_control(control);
    }
    let viewer = game.wait_for_screen("Watch");
    assert!(viewer.has("export") && !viewer.has("take-over"), "{viewer:?}");
    game.press_keys("End");
    game.wait_until("the end", |frame| frame.step == replay.length().0);
}
