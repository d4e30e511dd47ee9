//! A [`Launch`] is a game, a replay, a project or a pack that is loaded and ready to be shown.
//!
//! The command line or any screen can make one, and hand it to the `Navigator`.
//!
//! A project is a level or a puzzle in the editor, and a pack is a collection of levels. A game
//! starts from a [`GameHeader`]: its setup, its title, and what it counts towards.

use std::{
    cmp::Reverse,
    path::{Path, PathBuf},
    sync::{Arc, OnceLock},
};

use bevy::prelude::Resource;
use jiff::civil::Date;
use zuma_core::{
    awards::Tally,
    expedition::{Run, RunGame},
    game::{GameHeader, GameMode, MarathonKind, Replay, Setup, Steps},
    sim::{
        Simulation,
        replay::{Desync, Playback},
    },
    versus::{MatchReplay, Side},
};
use zuma_tools::{
    agent::Player,
    editing::Project,
    expedition,
    packs::{Collection, find_replay_media},
    storage::{
        read,
        user::{DailyTable, Profile, RecordTarget, ReplayLibrary, UserFolders},
    },
    versus::net::Invitation,
};

use super::rival::{RaceOffer, Rival};
use crate::{
    app::{Audience, MatchStanding, ShownGame},
    campaign::{self, DailyEdition},
    locale::{Phrase, phrase},
};

pub(crate) enum Launch {
    Play(Box<NextGame>),
    Watch(Box<NextReplay>),
    Edit(Box<Project>),
    /// A pack of levels, which opens in the "My levels" menu.
    Pack(Collection),
    DailyTable(Box<DailyTable>),
    /// The lobby in which the player waits for a friend to join a Versus match.
    Host,
    Join(Invitation),
}

/// Reads and verifies the games in the table of a day's Daily, which can take a while.
pub(crate) fn daily_table(day: Date, profile: &Profile) -> DailyTable {
    DailyTable::open(profile, day, DailyEdition::NEWEST.header(day))
}

/// What the command line, the editor or a race adds to a game, and to each retry of it.
#[derive(Clone, Default)]
pub(crate) struct LaunchOptions {
    /// A level file to load again when it is saved.
    pub source: Option<PathBuf>,
    /// The file that `--record` names.
    pub record_to: Option<RecordTarget>,
    /// The bot or the agent that plays instead of the player.
    pub bot: Option<Player>,
    /// Set to the cause when an agent fails. The window closes, and the command line reports it.
    pub failure: Arc<OnceLock<String>>,
    /// Whether this is the editor's trial game, which is not recorded and earns no progress.
    pub is_trial: bool,
    /// The recording that the game is a race against.
    pub rival: Option<Arc<Rival>>,
}

/// A game that is ready to be played, from its start or from a later step.
pub(crate) struct NextGame {
    pub(crate) game: ShownGame,
    /// The recording so far, which ends at the current step of `game`.
    pub(crate) replay: Replay,
    pub(crate) options: LaunchOptions,
    /// The file of the unfinished game that this one continues.
    pub(crate) continues: Option<PathBuf>,
    /// What has happened in a continued game so far.
    pub(crate) tally: Tally,
}

impl NextGame {
    pub fn new(header: GameHeader, options: LaunchOptions) -> Self {
        let game = ShownGame::new(header.clone(), Audience::Player);
        Self {
            game,
            replay: Replay::new(header),
            options,
            continues: None,
            tally: Tally::default(),
        }
    }

    pub(crate) fn race(rival: Arc<Rival>) -> Self {
        Self::new(rival.own_header(), LaunchOptions { rival: Some(rival), ..Default::default() })
    }

    /// The built-in game of `mode`, if any. An endless game or a Challenge gets a new seed each
    /// time. Any stage of a marathon gives the first game of a new run.
    pub(crate) fn built_in(mode: GameMode) -> Option<Self> {
        let header = campaign::header(mode.marathon().map_or(mode, MarathonKind::first_stage))?;
        Some(match mode {
            GameMode::Endless(_) | GameMode::Challenge(_) | GameMode::Marathon { .. } => {
                Self::with_new_seed(header)
            }
            _ => Self::new(header, LaunchOptions::default()),
        })
    }

    /// The game of `header` on a seed from the clock, which deals a new chain.
    pub(crate) fn with_new_seed(mut header: GameHeader) -> Self {
        if let Setup::Arcade { seed, .. } = &mut header.setup {
            *seed = jiff::Timestamp::now().as_microsecond() as u32;
        }
        Self::new(header, LaunchOptions::default())
    }

    /// The built-in arcade game of `mode`, if any, on this seed.
    pub(crate) fn with_seed(mode: GameMode, seed: u32) -> Option<Self> {
        let header = campaign::header(mode)?;
        let setup = Setup::arcade_with_seed(seed, header.setup.level()?.clone());
        Some(Self::new(GameHeader { setup, ..header }, LaunchOptions::default()))
    }

    /// Continues an unfinished game or race. The file is read again, because another copy of the
    /// program may have added to it. Simulating all of it can take a while.
    pub(crate) fn continued(path: PathBuf) -> Result<Self, Phrase> {
        let mut replay = read::replay(&path).map_err(Phrase::from)?;
        if !replay.can_continue() {
            return Err(phrase!("continue-is-over"));
        }
        let folders = UserFolders::of_user();
        // A race whose rival has been damaged goes on as an ordinary game.
        let rival = ReplayLibrary::new(&folders)
            .rival_of(&path)
            .filter(|(_, rival)| rival.header.setup == replay.header.setup)
            .map(|(kind, rival)| RaceOffer { replay: rival.into(), kind })
            .and_then(|offer| Rival::verified(offer, replay.header.clone()).ok());
        let options = LaunchOptions { rival: rival.map(Arc::new), ..Default::default() };
        find_replay_media(&mut replay.header, None, &folders);
        Ok(Self { continues: Some(path), options, ..Self::at_end_of(replay)? })
    }

    /// The game that the player's Expedition run is waiting for, as far as it has been played.
    pub(crate) fn of_expedition(profile: &Profile) -> Result<Self, Phrase> {
        let replay = expedition::current_game(profile).ok_or(phrase!("continue-is-over"));
        replay.and_then(Self::at_end_of).map_err(|cause| phrase!("continue-failed", cause = cause))
    }

    fn at_end_of(replay: Replay) -> Result<Self, Phrase> {
        let mut next = Self::new(replay.header.clone(), LaunchOptions::default());
        let Self { game, tally, .. } = &mut next;
        game.jump(|simulation| simulation.verify_with(&replay, |step| tally.observe(step)))
            .map_err(Phrase::from)?;
        Ok(Self { replay, ..next })
    }

    /// Lets the player take over a replay at the current step of `shown`. The game earns no
    /// progress.
    pub(crate) fn taken_over(playback: &Playback, shown: &Simulation) -> Self {
        let mut replay = playback.replay_so_far(shown);
        replay.header.mode_key = None;
        let mut next = Self::new(replay.header.clone(), LaunchOptions::default());
        next.game.jump(|simulation| simulation.restore(&shown.snapshot()));
        Self { replay, ..next }
    }
}

/// A verified replay that is ready to be watched.
pub(crate) struct NextReplay {
    pub(crate) game: ShownGame,
    pub(crate) playback: Playback,
    /// The other field of a Versus round. It lasts no longer than `game`.
    pub(crate) second_field: Option<(ShownGame, Playback)>,
    /// Set if the replay is one of several that are watched in a row.
    pub(crate) playlist: Option<Playlist>,
}

/// The games that the viewer shows one after another.
#[derive(Resource, Clone)]
pub(crate) struct Playlist {
    pub content: PlaylistContent,
    /// The game that is shown.
    pub index: usize,
    /// The viewer's speed, which goes on from game to game.
    pub speed_exponent: i32,
}

/// Each has at least one game.
#[derive(Clone)]
pub(crate) enum PlaylistContent {
    /// An Expedition run's games, and the run after its last move.
    Run { games: Arc<[RunGame]>, ending: Arc<Run> },
    /// A Versus match's rounds.
    Match(Arc<MatchReplay>),
}

impl PlaylistContent {
    pub fn game_count(&self) -> usize {
        match self {
            Self::Run { games, .. } => games.len(),
            Self::Match(replay) => played_rounds(replay),
        }
    }
}

/// How many rounds of a match have a step. The last may have been left before its first.
pub(crate) fn played_rounds(replay: &MatchReplay) -> usize {
    replay.rounds.iter().take_while(|round| round.length() > Steps::ZERO).count()
}

/// The two fields of a recorded round, ready to be shown, the one that lasts longer first.
pub(crate) fn recorded_fields(
    replay: &MatchReplay,
    round: usize,
) -> Result<[(ShownGame, Playback); 2], Desync> {
    let [left, right] = Side::BOTH.map(|side| {
        let field = Arc::new(replay.rounds[round].fields[side.index()].clone());
        let mut game = ShownGame::new(field.header.clone(), Audience::Spectator);
        game.standing = Some(MatchStanding::of(replay, round, side));
        game.jump(|simulation| Playback::new(field, simulation)).map(|playback| (game, playback))
    });
    let mut fields = [left?, right?];
    fields.sort_by_key(|(_, playback)| Reverse(playback.end()));
    Ok(fields)
}

impl NextReplay {
    /// Simulates the whole replay to verify it, which can take a while.
    pub fn verified(mut replay: Arc<Replay>) -> Result<Self, Desync> {
        find_replay_media(&mut Arc::make_mut(&mut replay).header, None, &UserFolders::of_user());
        let mut game = ShownGame::new(replay.header.clone(), Audience::Spectator);
        let playback = game.jump(|simulation| Playback::new(replay, simulation))?;
        Ok(Self { game, playback, second_field: None, playlist: None })
    }

    /// Verifies the whole run in the file at `path`, and gives its first game.
    pub fn of_run(path: &Path) -> Result<Self, Phrase> {
        let log = read::run(path)?;
        log.verify(&mut Simulation::default())?;
        let mut games = log.history();
        games.retain(|game| game.replay.length() > Steps::ZERO);
        if games.is_empty() {
            return Err(phrase!("run-error-no-game"));
        }
        Self::first_of(PlaylistContent::Run {
            games: games.into(),
            ending: log.run().clone().into(),
        })
    }

    /// Verifies a whole Versus match, and gives its first round.
    pub fn of_match(replay: Arc<MatchReplay>) -> Result<Self, Phrase> {
        replay.verify()?;
        if played_rounds(&replay) == 0 {
            return Err(phrase!("versus-no-round"));
        }
        Self::first_of(PlaylistContent::Match(replay))
    }

    fn first_of(content: PlaylistContent) -> Result<Self, Phrase> {
        Self::of_playlist(Playlist { content, index: 0, speed_exponent: 0 })
    }

    /// The game that a playlist is at.
    pub fn of_playlist(playlist: Playlist) -> Result<Self, Phrase> {
        let next = match &playlist.content {
            PlaylistContent::Run { games, .. } => {
                Self::verified(games[playlist.index].replay.clone())?
            }
            PlaylistContent::Match(replay) => {
                let [(game, playback), second] = recorded_fields(replay, playlist.index)?;
                Self { game, playback, second_field: Some(second), playlist: None }
            }
        };
        Ok(Self { playlist: Some(playlist), ..next })
    }
}

impl From<NextGame> for Launch {
    fn from(next: NextGame) -> Self {
        Self::Play(Box::new(next))
    }
}

impl From<NextReplay> for Launch {
    fn from(next: NextReplay) -> Self {
        Self::Watch(Box::new(next))
    }
}

impl From<Project> for Launch {
    fn from(project: Project) -> Self {
        Self::Edit(Box::new(project))
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use zuma_core::game::SimVersion;

    #[test]
    fn a_released_game_keeps_its_version_through_continue_and_take_over() {
        let path = Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("tests/fixtures/version-1/replays/endless.unfinished.replay");
        let (file, replay) = (fs::read_to_string(&path).unwrap(), read::replay(&path).unwrap());
        let mut watched = NextReplay::verified(Arc::new(replay)).unwrap();
        watched.game.jump(|simulation| watched.playback.seek(simulation, Steps(1000)));
        let taken_over = NextGame::taken_over(&watched.playback, watched.game.simulation());
        let continued = NextGame::continued(path).unwrap();
        assert_eq!(continued.replay.to_string(), file);
        for NextGame { mut game, mut replay, .. } in [continued, taken_over] {
            (0..90).for_each(|_| {
                game.advance(|simulation| simulation.step_recorded(&[], &mut replay))
            });
            let saved = Replay::parse(replay.to_string().as_bytes()).unwrap();
            assert_eq!(saved.header.setup.version(), SimVersion::V1);
            assert_eq!(Simulation::default().verify(&saved), Ok(()));
        }
    }
}
