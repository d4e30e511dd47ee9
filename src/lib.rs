//! A marble shooter on the rules of KöMaL problem I. 382.
//!
//! As a library it offers the [`rules`], the [`Contest`] file, and a [`Runner`] that plays one on
//! the game's own ECS schedule. [`arcade`] has the real-time game, for programs that play it. Build
//! the library with `default-features = false` to leave the window out.
//!
//! ```
//! use zuma::{Answer, Contest, Runner, rules::Readings};
//!
//! let contest = Contest::parse(b"12 5 1\nAABBA\nB 4\n")?;
//! assert_eq!(Runner::default().run(&contest, Readings::default()), Answer::Won(1));
//! # Ok::<(), zuma::Problem>(())
//! ```

#![warn(missing_docs)]

#[cfg(feature = "window")]
mod app;
#[cfg(feature = "window")]
mod assets;
#[cfg(feature = "window")]
mod audio;
#[cfg(feature = "window")]
mod campaign;
mod cli;
#[cfg(feature = "window")]
mod editor;
#[cfg(feature = "window")]
mod locale;
#[cfg(feature = "window")]
mod platform;
#[cfg(feature = "window")]
mod screens;
#[cfg(all(test, feature = "window"))]
mod testing;
#[cfg(feature = "window")]
mod ui;
#[cfg(feature = "window")]
mod video;
#[cfg(feature = "window")]
mod view;

#[doc(hidden)]
pub use cli::main;
pub use zuma_core::{
    formats::Problem,
    game::{Answer, Contest},
    sim::Runner,
};

pub mod arcade {
    //! The arcade game, for programs that play it: load a [`Level`], and step a [`Game`] with
    //! [`Order`]s. It needs no window, and touches no file.
    //!
    //! ```
    //! use zuma::arcade::{Bot, Event, Game, Level, Order, Skill};
    //! use zuma::rules::Outcome;
    //!
    //! let level = Level::campaign("1-1").expect("the campaign has this level");
    //! let mut game = Game::new(&level, level.seed());
    //! while game.steps() < 300 {
    //!     game.step(&[])?;
    //! }
    //!
    //! // Try a shot at each ball of the loaded colour, and count the balls that it bursts.
    //! let (before, seen) = (game.snapshot(), game.observe());
    //! let mut most = 0;
    //! for ball in seen.chains[0].iter().filter(|ball| ball.colour == Some(seen.shooter.loaded)) {
    //!     game.step(&[Order::Aim(ball.at), Order::Fire])?;
    //!     let mut burst = 0;
    //!     for _ in 0..40 {
    //!         game.step(&[])?;
    //!         for event in game.events() {
    //!             if let Event::Burst { balls, .. } = event {
    //!                 burst += balls.len();
    //!             }
    //!         }
    //!     }
    //!     most = most.max(burst);
    //!     game.restore(&before);
    //! }
    //! assert!(most >= 3);
    //!
    //! // Let the built-in bot finish the game. Saved as a file, its replay opens in `zuma watch`.
    //! let mut bot = Bot::new(Skill::Expert, 1);
    //! while game.outcome().is_none() {
    //!     let orders = bot.orders(&game);
    //!     game.step(&orders)?;
    //! }
    //! assert_eq!(game.outcome(), Some(Outcome::Won));
    //! assert!(game.replay().starts_with("zuma replay"));
    //! # Ok::<(), zuma::arcade::OrderError>(())
    //! ```

    pub use zuma_arcade::{
        Arm, Attack, Ball, BonusKind, Boss, BossBody, BossKind, Bot, BurstCause, Coat, Event, Game,
        Goal, Guard, Layout, Level, MarkedBall, Missile, Observation, Order, OrderError, Pool,
        Power, Pressure, Shooter, Shot, Skill, Snapshot, Spot, Threat, Track, Vector, Weapon,
    };
}

pub mod rules {
    //! The rules of the game: no engine, no I/O, no randomness.
    //!
    //! ```
    //! use zuma::rules::{Board, Cell, Colour, Readings, Shot};
    //!
    //! let mut board: Board = "ABBC......".parse()?;
    //! let shot = Shot { colour: Colour::B, cell: Cell(3) };
    //! let outcome = board.play(shot, Readings::default(), &mut |_event| {});
    //! assert_eq!((board.to_string().as_str(), outcome), (".A..C.....", None));
    //! # Ok::<(), zuma::rules::ParseBoardError>(())
    //! ```

    pub use zuma_core::rules::{
        Block, Board, Cell, Colour, Edge, Event, Match, Outcome, ParseBoardError, Readings, Shot,
        Span,
    };
}
