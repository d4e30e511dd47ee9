//! A marble shooter on the rules of KöMaL problem I. 382.
//!
//! As a library it offers the [`rules`], the [`Contest`] file, and a [`Runner`] that plays one on
//! the game's own ECS schedule. Build it with `default-features = false` to leave the window out.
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
