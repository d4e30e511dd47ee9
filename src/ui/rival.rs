//! [`Rival`]: the recorded game that a race is played against, and [`RaceOffer`], with which any
//! screen opens the menu that chooses one.

use std::sync::Arc;

use bevy::prelude::*;
use zuma_core::{
    game::{GameHeader, GameMode, Progress, Replay, Setup},
    sim::{Simulation, replay::Playback},
};
use zuma_tools::{
    packs::find_replay_media,
    storage::user::{RivalKind, UserFolders},
};

use crate::{
    campaign,
    locale::{Phrase, phrase},
};

/// The arcade game that `Menu::Race` offers rivals for. Insert it before opening that menu.
#[derive(Resource, Clone)]
pub(crate) struct RaceOffer {
    pub replay: Arc<Replay>,
    pub kind: RivalKind,
}

impl RaceOffer {
    /// What the menu and the race call the player of the replay.
    pub fn name(&self) -> Phrase {
        self.replay.player.as_ref().map_or_else(|| self.kind.into(), Phrase::from)
    }
}

/// A verified recording, and the game that is played beside it.
pub(crate) struct Rival {
    pub name: Phrase,
    pub kind: RivalKind,
    pub playback: Playback,
    own_header: GameHeader,
}

impl Rival {
    /// Simulates the whole replay to verify it, which can take a while. `own_header` comes from
    /// [`race_header`].
    pub fn verified(offer: RaceOffer, mut own_header: GameHeader) -> Result<Self, Phrase> {
        let (name, RaceOffer { mut replay, kind }) = (offer.name(), offer);
        for header in [&mut Arc::make_mut(&mut replay).header, &mut own_header] {
            find_replay_media(header, None, &UserFolders::of_user());
        }
        let playback = Playback::new(replay, &mut Simulation::default())
            .map_err(|desync| phrase!("replay-out-of-step", cause = Phrase::from(desync)))?;
        Ok(Self { name, kind, playback, own_header })
    }

    /// The player's game. A rematch after midnight no longer counts as the Daily.
    pub fn own_header(&self) -> GameHeader {
        let is_current = self.own_header.mode().is_none_or(is_current);
        let mode_key = self.own_header.mode_key.clone().filter(|_| is_current);
        GameHeader { mode_key, ..self.own_header.clone() }
    }
}

fn is_current(mode: GameMode) -> bool {
    !matches!(mode, GameMode::Daily(day) if day != campaign::today())
}

/// The game of whoever races `recorded`: the same level and seed. A file may claim any mode, so the
/// race counts towards one only if the player could have been dealt that game anyway. It must be a
/// built-in game that is unlocked, or the game that they have `just_played`.
pub(crate) fn race_header(
    recorded: &GameHeader,
    just_played: Option<&GameHeader>,
    progress: &Progress,
) -> GameHeader {
    let uncounted = GameHeader { mode_key: None, ..recorded.clone() };
    let Some(mode) = recorded.mode().filter(|&mode| !mode.is_part_of_run() && is_current(mode))
    else {
        return uncounted;
    };
    let built_in = campaign::header(mode).filter(|_| campaign::is_unlocked(mode, progress));
    let has_any_seed = mode.level_id().is_some() || matches!(mode, GameMode::Endless(_));
    let on_recorded_seed = |mut known: GameHeader| {
        if let (Setup::Arcade { seed, .. }, Setup::Arcade { seed: recorded_seed, .. }) =
            (&mut known.setup, &recorded.setup)
            && has_any_seed
        {
            *seed = *recorded_seed;
        }
        known
    };
    let mut known = built_in.into_iter().chain(just_played.cloned()).map(on_recorded_seed);
    known.find(|it| it.mode() == Some(mode) && it.setup == recorded.setup).unwrap_or(uncounted)
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;
    use zuma_core::{
        game::{ContentHash, LevelId},
        level::Level,
    };

    use super::*;

    const FIRST: GameMode = GameMode::Level(LevelId::FIRST);

    /// The header as a friend's file holds it, after `change`.
    fn sent(mode: GameMode, change: impl Fn(&mut Level, &mut u32)) -> GameHeader {
        let mut header = campaign::header(mode).unwrap();
        if let Setup::Arcade { level, seed, .. } = &mut header.setup {
            change(Arc::make_mut(level), seed);
        }
        Replay::parse(Replay::new(header).to_string().as_bytes()).unwrap().header
    }

    #[test]
    fn a_race_has_the_rivals_setup_and_counts_only_as_a_game_that_the_player_could_start() {
        let today = GameMode::Daily(campaign::today());
        let unchanged = |mode| sent(mode, |_, _| {});
        let own_level = unchanged(FIRST).with_mode(GameMode::Custom(ContentHash(7)));
        for (recorded, just_played, counts) in [
            (sent(FIRST, |_, seed| *seed += 1), None, true),
            (sent(FIRST, |level, _| level.tempo /= 2), None, false),
            (unchanged(GameMode::Level(LevelId { world: 3, index: 0 })), None, false),
            (unchanged(today), None, true),
            (sent(today, |_, seed| *seed += 1), None, false),
            (unchanged(GameMode::Daily(date(2020, 1, 1))), None, false),
            (unchanged(FIRST).with_mode(GameMode::Expedition { world: 0, scarab: 0 }), None, false),
            (own_level.clone(), None, false),
            (own_level.clone(), Some(&own_level), true),
        ] {
            let header = race_header(&recorded, just_played, &Progress::default());
            assert_eq!(header.setup, recorded.setup);
            assert_eq!(header.mode(), recorded.mode().filter(|_| counts), "{:?}", recorded.mode());
        }
    }
}
