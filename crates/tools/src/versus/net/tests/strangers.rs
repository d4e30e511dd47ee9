//! Tests of getting connected, and of every way in which the other side can be wrong. A plain
//! socket stands in for it.

use std::{
    io::{ErrorKind, Write},
    net::{IpAddr, Shutdown, TcpListener, TcpStream},
    thread,
};

use zuma_core::{expedition::SeedCode, versus::MatchReplay};

use super::{Computer, LOOPBACK, host, join, wait_for};
use crate::versus::{
    net::{
        Host, Invitation, InvitationError, Joining, NetError, Peer,
        host::{MAX_WRONG_CODES, addresses_to_show},
        link::MAX_LINE_BYTES,
    },
    tests::short_match,
};

const GREETING: &str = "zuma network 1\n";
const WELCOME: &str = "zuma network 1\n{\"welcome\":{\"name\":null}}\n";
const READY: &str = "\"ready\"\n";
const EMPTY_STEP: &str = "{\"step\":{\"orders\":[],\"checksum\":null}}\n";

fn hello(code: SeedCode, name: &str) -> String {
    format!("{GREETING}{{\"hello\":{{\"code\":\"{code}\",\"name\":\"{name}\"}}}}\n")
}

/// Writes in the background, because the other side may stop reading.
fn send(stream: &TcpStream, text: impl Into<Vec<u8>>) {
    let (mut stream, bytes) = (stream.try_clone().unwrap(), text.into());
    thread::spawn(move || stream.write_all(&bytes));
}

/// A socket that has been let in as the guest of a match, which is ready on the host's side.
fn guest_socket() -> (TcpStream, Computer) {
    let (mut host, invitation) = host();
    let stream = TcpStream::connect(invitation.address).unwrap();
    send(&stream, hello(invitation.code, "Eve"));
    let peer = wait_for(|| host.poll().unwrap());
    (stream, Computer::new(short_match(1), peer))
}

/// Joins a socket that stands in for the host, and answers with `text`.
fn join_host_that_says(text: String) -> (TcpStream, Result<Peer, NetError>) {
    let listener = TcpListener::bind(LOOPBACK).unwrap();
    let invitation = Invitation { address: listener.local_addr().unwrap(), code: SeedCode::new(1) };
    let mut joining = Joining::start(invitation, None);
    let stream = listener.accept().unwrap().0;
    send(&stream, text);
    (stream, wait_for(|| joining.poll().transpose()))
}

fn refusal(host: &mut Host) -> NetError {
    wait_for(|| {
        assert!(host.poll().unwrap().is_none());
        host.turned_away()
    })
}

#[test]
fn an_invitation_is_read_however_it_is_pasted() {
    let read = |text: &str| text.parse::<Invitation>().map(|invitation| invitation.to_string());
    for text in ["127.0.0.1:38200/K7M-2QX", " 127.0.0.1 k7m2qx\n", "127.0.0.1:38200 / k7m 2qx"] {
        assert_eq!(read(text).as_deref(), Ok("127.0.0.1:38200/K7M-2QX"), "{text}");
    }
    assert_eq!(read("[::1]:5/K7M-2QX").as_deref(), Ok("[::1]:5/K7M-2QX"));
    for text in ["", "K7M-2QX", "some-name/K7M-2QX", "0.0.0.0/K7M-2QX", "127.0.0.1:0/K7M-2QX"] {
        assert_eq!(read(text), Err(InvitationError::NoAddress), "{text}");
    }
    for text in ["127.0.0.1", "127.0.0.1/K7M", "127.0.0.1/K7M-2QX/1"] {
        assert_eq!(read(text), Err(InvitationError::NoCode), "{text}");
    }
}

/// These addresses are only sorted. Nothing listens on them, or connects to them.
#[test]
fn a_host_shows_its_home_network_first_and_loopback_only_for_want_of_another() {
    let ips = |text: &str| Vec::from_iter(text.split(' ').map(|ip| ip.parse::<IpAddr>().unwrap()));
    for (bound, own, shown) in [
        (
            "0.0.0.0",
            "127.0.0.1 192.0.2.7 10.0.0.2 ::1 192.168.1.5",
            "192.168.1.5 10.0.0.2 192.0.2.7",
        ),
        ("0.0.0.0", "127.0.0.1 ::1", "127.0.0.1"),
        ("127.0.0.1", "192.168.1.5", "127.0.0.1"),
    ] {
        assert_eq!(addresses_to_show(ips(bound)[0], || ips(own)), ips(shown));
    }
}

#[test]
fn a_host_lets_in_one_guest_with_the_code_and_then_listens_no_more() {
    let (mut host, invitation) = host();
    let _silent_caller = TcpStream::connect(invitation.address).unwrap();
    let code = SeedCode::new(u64::from(invitation.code.number()) + 1);
    assert_eq!(join(&mut host, Invitation { code, ..invitation }).err(), Some(NetError::WrongCode));
    assert_eq!(host.turned_away(), Some(NetError::WrongCode));
    let _peers = join(&mut host, invitation).unwrap();
    let second_guest = join(&mut host, invitation).err();
    assert_eq!(second_guest, Some(NetError::CannotConnect(ErrorKind::ConnectionRefused)));
}

#[test]
fn a_port_in_use_is_an_error() {
    let (_host, invitation) = host();
    let second = Host::listen(invitation.address, None);
    assert_eq!(second.err(), Some(NetError::CannotListen(ErrorKind::AddrInUse)));
}

#[test]
fn a_host_gives_up_when_its_code_is_being_guessed() {
    let (mut host, invitation) = host();
    let wrong =
        Invitation { code: SeedCode::new(u64::from(invitation.code.number()) + 1), ..invitation };
    for _ in 0..MAX_WRONG_CODES {
        assert_eq!(join(&mut host, wrong).err(), Some(NetError::WrongCode));
    }
    assert_eq!(host.poll().err(), Some(NetError::TooManyWrongCodes));
}

#[test]
fn a_host_turns_a_bad_caller_away_and_listens_on() {
    let (mut host, invitation) = host();
    for (bytes, error) in [
        (b"zuma network 7\n".to_vec(), NetError::OtherVersion { theirs: 7, ours: 1 }),
        (b"GET / HTTP/1.1\r\n".to_vec(), NetError::Garbage),
        (b"\xFF\xFE\0\n".to_vec(), NetError::Garbage),
        (format!("{GREETING}{READY}").into(), NetError::Garbage),
        (hello(invitation.code, "\\u001b[2J").into(), NetError::Garbage),
        (hello(invitation.code, &"x".repeat(17)).into(), NetError::Garbage),
        (hello(invitation.code, &"x".repeat(5000)).into(), NetError::TooLarge),
    ] {
        let stream = TcpStream::connect(invitation.address).unwrap();
        send(&stream, bytes);
        assert_eq!(refusal(&mut host), error);
    }
    assert!(join(&mut host, invitation).is_ok());
}

#[test]
fn a_guest_that_breaks_the_protocol_ends_the_match() {
    let step =
        |orders: &str| format!("{READY}{{\"step\":{{\"orders\":[{orders}],\"checksum\":null}}}}\n");
    let offer = serde_json::json!({ "offer": MatchReplay::new(short_match(1)).to_string() });
    for (text, error) in [
        ("{]\n".to_owned(), NetError::Garbage),
        (format!("{offer}\n"), NetError::Garbage),
        (EMPTY_STEP.to_owned(), NetError::Garbage),
        (step("\"win\""), NetError::Garbage),
        (step("{\"glide-facing-left\":4000000000}"), NetError::Garbage),
        (step(&["\"fire\""; 17].join(",")), NetError::Garbage),
        ("x".repeat(MAX_LINE_BYTES as usize + 1), NetError::TooLarge),
        ("\"ping\"\n".repeat(50_000), NetError::TooFast),
        ("\"bye\"\n".to_owned(), NetError::Left),
    ] {
        let (stream, mut computer) = guest_socket();
        send(&stream, text.clone());
        assert_eq!(computer.play_until_error(), error, "{text:.60}");
        assert_eq!(computer.live.poll(), Err(error));
    }
}

#[test]
fn steps_far_ahead_of_the_match_are_refused() {
    let (stream, mut computer) = guest_socket();
    send(&stream, READY.to_owned() + &EMPTY_STEP.repeat(1000));
    assert_eq!(wait_for(|| computer.live.poll().err()), NetError::TooFast);
}

#[test]
fn a_connection_that_breaks_in_a_message_is_lost() {
    let (mut stream, mut computer) = guest_socket();
    write!(stream, "{READY}{EMPTY_STEP}{{\"st").unwrap();
    stream.shutdown(Shutdown::Write).unwrap();
    assert_eq!(computer.play_until_error(), NetError::Lost);
    assert_eq!(computer.fields[1].now().0, 1);
}

#[test]
fn a_guest_refuses_another_version_and_a_match_outside_the_limits() {
    let (_stream, result) = join_host_that_says("zuma network 2\n".to_owned());
    assert_eq!(result.err(), Some(NetError::OtherVersion { theirs: 2, ours: 1 }));
    let valid = MatchReplay::new(short_match(1)).to_string();
    for text in [valid.replace("\"wait_steps\":90", "\"wait_steps\":0"), valid + "round 1\n"] {
        let offer = serde_json::json!({ "offer": text });
        let (_stream, peer) = join_host_that_says(format!("{WELCOME}{offer}\n"));
        let mut peer = peer.unwrap();
        assert_eq!(wait_for(|| peer.poll().err()), NetError::Garbage);
    }
}

/// Each of these takes ten idle seconds, so they run together.
#[test]
fn silence_ends_every_wait_but_not_a_connection_that_is_only_idle() {
    let (mut idle_host, invitation) = host();
    let mut idle_peers = join(&mut idle_host, invitation).unwrap();
    let waits: [fn() -> NetError; 4] = [
        || {
            let (mut host, invitation) = host();
            let _stream = TcpStream::connect(invitation.address).unwrap();
            refusal(&mut host)
        },
        || join_host_that_says(String::new()).1.err().unwrap(),
        || {
            let (_stream, mut computer) = guest_socket();
            computer.play_until_error()
        },
        || {
            // This guest's pings go on, but it plays no step.
            let (mut host, invitation) = host();
            let [guest, host] = join(&mut host, invitation).unwrap();
            let _frozen = Computer::new(short_match(1), host);
            Computer::new(short_match(1), guest).play_until_error()
        },
    ];
    for wait in waits.map(thread::spawn) {
        assert_eq!(wait.join().unwrap(), NetError::Silence);
    }
    assert_eq!(idle_peers.each_mut().map(Peer::poll), [Ok(()); 2]);
}
