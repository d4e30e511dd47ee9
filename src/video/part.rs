//! A [`VideoPart`]: the games that a video shows together, with their cuts and their caption.
//!
//! Most videos have one part. An Expedition run's reel has one for each game.

use std::sync::Arc;

use zuma_core::{
    game::{Replay, Steps},
    sim::replay::{Desync, Playback},
};

use super::{cut::Cut, spec::VideoSpec};
use crate::{
    app::{Audience, HudOptions, ShownGame, Viewport},
    locale::Phrase,
};

/// One game in a video.
pub(crate) struct VideoGame {
    pub game: ShownGame,
    /// Must have been made with `game`'s simulation.
    pub playback: Playback,
    pub viewport: Viewport,
    pub hud: HudOptions,
}

impl VideoGame {
    /// Verifies the replay. The game fills the frame.
    pub fn new(replay: Arc<Replay>) -> Result<Self, Desync> {
        let mut game = ShownGame::new(replay.header.clone(), Audience::Spectator);
        let playback = game.jump(|simulation| Playback::new(replay, simulation))?;
        Ok(Self { game, playback, viewport: Viewport::default(), hud: HudOptions::default() })
    }

    /// Whether a camera pans and zooms over an arcade game, because its sides are cut off. A Versus
    /// field is made to fit its half.
    pub(super) fn has_camera(&self, spec: &VideoSpec) -> bool {
        let is_cropped = self.viewport.canvas(spec.canvas()).is_cropped();
        self.game.is_arcade() && is_cropped && !self.viewport.is_half
    }
}

pub(crate) struct VideoPart {
    /// Never empty, and as many in every part of a video. They run on one clock, and each stops at
    /// its own end. The first gives the music, the result card and the cuts' shots.
    pub games: Vec<VideoGame>,
    /// Never empty. A PNG shows the start of the first.
    pub cuts: Vec<Cut>,
    /// A heading, and any further lines.
    pub caption: Vec<Phrase>,
}

impl VideoPart {
    /// The step at which the last of the games is over.
    pub(super) fn end(&self) -> Steps {
        self.games.iter().map(|game| game.playback.end()).max().unwrap_or_default()
    }
}
