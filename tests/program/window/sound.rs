//! The window's sound, played into a pipe by ALSA's `file` plugin.

use std::{collections::HashSet, fs::File, io::Read, thread};

use super::*;
use crate::desktop::Desktop;

#[test]
fn sound_reaches_a_device_that_comes_late_and_again_after_it_was_lost() {
    let (folder, desktop) = (Folder::with(&[]), Desktop::new(800, 450));
    let (command, pipe) = (zuma(&folder, ""), folder.path("speaker"));
    let device = format!("pcm.default {{ type file; slave.pcm {{ type null }}; file {pipe:?} }}");
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    folder.write("alsa.conf", device);
    let game = desktop.open(command);
    // The device works only while the pipe has a reader. Each reader leaves once it hears music.
    for _ in 0..2 {
        let pipe = pipe.clone();
        let listener = thread::spawn(move || {
            let mut samples = [0; 4096];
            loop {
                let mut speaker = File::open(&pipe).unwrap();
                // Silence is one or two byte values in any sample format.
                while speaker.read_exact(&mut samples).is_ok() {
                    if HashSet::from(samples).len() > 200 {
                        return;
                    }
                }
            }
        });
        game.wait_until("a sound", |_| listener.is_finished());
        listener.join().unwrap();
    }
    game.click_control("quit");
    assert_eq!(game.wait_for_exit(), "");
}
