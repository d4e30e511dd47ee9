//! What the parts of the window benchmark share: the display, the two builds, and the reporting.

use std::{
    ffi::{OsStr, OsString},
    process::Command,
};

use crate::{
    desktop::{Desktop, GameWindow},
    median::median,
    support::Folder,
};

const SETTINGS_FILE: &str = "home/.config/zuma/settings.toml";
const PROGRESS_FILE: &str = "home/.local/share/zuma/progress.toml";
pub const OURS: &str = env!("CARGO_BIN_EXE_zuma");
pub const WORLDS: u32 = 6;
pub const LEVELS_PER_WORLD: u32 = 10;

pub enum Target {
    AtLeast(f64),
    AtMost(f64),
    Under(f64),
}

/// Prints a figure beside its target, and returns whether that is met.
pub fn report(what: &str, figure: f64, unit: &str, target: Target) -> bool {
    let (is_met, target) = match target {
        Target::AtLeast(least) => (figure >= least, format!("at least {least}")),
        Target::AtMost(most) => (figure <= most, format!("at most {most}")),
        Target::Under(limit) => (figure < limit, format!("under {limit}")),
    };
    println!("{what:<46} {figure:>8.2} {unit:<4} {target}{}", if is_met { "" } else { "  MISSED" });
    is_met
}

/// Prints our figure as a multiple of the baseline's, if there is one.
pub fn report_ratio(ours: f64, baseline: Option<f64>, target: Target) -> bool {
    baseline.is_none_or(|baseline| {
        report(&format!("  against the baseline's {baseline:.2}"), ours / baseline, "x", target)
    })
}

pub struct Bench {
    pub folder: Folder,
    pub desktop: Desktop,
    /// Another build of the game, from `--against PROGRAM`.
    pub baseline: Option<OsString>,
}

impl Bench {
    pub fn new() -> Self {
        let baseline = std::env::args_os().skip_while(|argument| argument != "--against").nth(1);
        // The programs run in the temporary folder.
        let baseline = baseline.map(|path| std::path::absolute(path).unwrap().into());
        Self { folder: Folder::with(&[]), desktop: Desktop::new(1280, 720), baseline }
    }

    /// A command for a build of the game, with Quality at High and every level unlocked.
    pub fn command(&self, program: impl AsRef<OsStr>, arguments: &str) -> Command {
        let mut progress = "version = 2\nplace = '1-1'\n".to_owned();
        for world in 1..=WORLDS {
            for level in 1..=LEVELS_PER_WORLD {
                progress += &format!("won.{world}-{level} = {{ stars = 1, score = 1 }}\n");
            }
        }
        self.folder.write(PROGRESS_FILE, progress);
        self.folder.write(SETTINGS_FILE, "version = 2\nquality = 'high'\n");
        self.folder.command_of(program, arguments)
    }

    pub fn open(&self, program: impl AsRef<OsStr>, arguments: &str) -> GameWindow<'_> {
        self.desktop.open(self.command(program, arguments))
    }

    /// Measures our build and the baseline in turns, since the machine's speed drifts. For each of
    /// the `N` figures, it returns our median and the baseline's.
    pub fn in_turns<const N: usize>(
        &self,
        rounds: usize,
        measure: impl Fn(&OsStr) -> [f64; N],
    ) -> [(f64, Option<f64>); N] {
        let round = |_| (measure(OURS.as_ref()), self.baseline.as_deref().map(&measure));
        let rounds = Vec::from_iter((0..rounds).map(round));
        std::array::from_fn(|index| {
            let ours = median(rounds.iter().map(|round| round.0[index])).unwrap();
            (ours, median(rounds.iter().filter_map(|round| Some(round.1?[index]))))
        })
    }
}
