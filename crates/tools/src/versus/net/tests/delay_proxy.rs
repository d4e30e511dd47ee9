//! A proxy that makes the loopback connection as slow and uneven as a distant one. The window's
//! tests share this file.

use std::{
    io::{Read, Write},
    net::{Ipv4Addr, Shutdown, SocketAddr, TcpListener, TcpStream},
    sync::mpsc,
    thread,
    time::{Duration, Instant},
};

use zuma_core::rng::Rng;

/// Half of a round trip of 150 ms.
const DELAY: Duration = Duration::from_millis(75);
const MAX_JITTER_MILLIS: u32 = 50;

/// Carries one connection to `target`, and returns the address to connect to.
pub fn start(target: SocketAddr) -> SocketAddr {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    let address = listener.local_addr().unwrap();
    thread::spawn(move || {
        let (near, far) = (listener.accept().unwrap().0, TcpStream::connect(target).unwrap());
        carry(near.try_clone().unwrap(), far.try_clone().unwrap(), Rng::new(1, 0));
        carry(far, near, Rng::new(2, 0));
    });
    address
}

fn carry(mut from: TcpStream, mut to: TcpStream, mut rng: Rng) {
    to.set_nodelay(true).unwrap();
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let mut buffer = [0; 4096];
        while let Ok(length @ 1..) = from.read(&mut buffer) {
            let jitter = Duration::from_millis(rng.below(MAX_JITTER_MILLIS + 1).into());
            _ = sender.send((Instant::now() + DELAY + jitter, buffer[..length].to_vec()));
        }
    });
    thread::spawn(move || {
        for (due, bytes) in receiver {
            thread::sleep(due.saturating_duration_since(Instant::now()));
            _ = to.write_all(&bytes);
        }
        _ = to.shutdown(Shutdown::Write);
    });
}
