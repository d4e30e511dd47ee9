//! The window's two states, [`Activity`] and [`Menu`], and the [`Navigator`] that changes them.
//!
//! Screens reach each other only through the navigator, so they need not import each other.

use std::sync::Arc;

use bevy::{
    ecs::system::SystemParam,
    prelude::*,
    tasks::{IoTaskPool, Task},
};
use zuma_core::game::{Replay, Steps};
use zuma_tools::{
    editing::Project, packs::Collection, storage::user::DailyTable, versus::net::Invitation,
};

use super::launch::{Launch, NextGame, NextReplay};
use crate::locale::{Phrase, phrase};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PendingLaunch>()
        .init_resource::<EditorStatus>()
        .init_resource::<NavigatorState>()
        .add_message::<QuitRequested>();
}

/// What drives the active game.
#[derive(States, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Activity {
    /// No game is shown, only menus.
    Title,
    Play,
    /// A replay is shown in the viewer.
    Watch,
    /// A level or a puzzle is open in the editor.
    Edit,
    /// A Versus match is being played.
    Match,
}

/// The menu that is shown over the active game. As a sub-state of every activity, it is entered
/// after the activity and left before it. The window tests know screens by these variants' names.
#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Activity = _)]
pub(crate) enum Menu {
    #[default]
    None,
    Main,
    /// Lists every game that can be continued.
    Unfinished,
    /// The pictures that say why the scarab sets out.
    Story,
    Map,
    Puzzles,
    Endless,
    Daily,
    /// Ranks the games of one day's Daily that friends have sent.
    DailyTable,
    /// Saves a Daily's replay under the player's name.
    SendDaily,
    /// The Boss Rush and the gauntlet.
    Marathons,
    Achievements,
    Statistics,
    /// The camp, where an Expedition's run starts.
    Expedition,
    /// Asks before a new run ends one that is under way.
    ConfirmNewRun,
    /// A run between its games: its map, a draft, a shop or a shrine.
    Run,
    RunEnd,
    PastRuns,
    /// Offers each way to get a Versus match.
    Versus,
    /// Versus's bosses.
    Ladder,
    /// Seats two players at this computer for a Versus match.
    Sofa,
    /// Waits for a friend to join a Versus match over the network.
    Host,
    Join,
    MatchPause,
    MatchResults,
    Replays,
    Settings,
    Help,
    Pause,
    /// Offers to undo, when a hint finds that the puzzle can no longer be won.
    NoWinHint,
    /// Asks before a new game ends one that is under way.
    ConfirmNewGame,
    Results,
    /// Chooses the rival of a race.
    Race,
    /// Exports the replay in the viewer as a video or a picture.
    Export,
    /// Announces that the next world is unlocked.
    Gate,
    /// Celebrates the end of the campaign.
    Finale,
    MyLevels,
    /// The editor's own menu.
    Editor,
    /// The editor's dialog for exporting a pack.
    Share,
    /// Asks whether to save the editor's changes before leaving.
    Unsaved,
    /// Asks which version to keep, when another program has changed the edited file.
    Conflict,
    /// Offers the unsaved work that the editor autosaved in an earlier run.
    Recovery,
    /// Asks for the name under which the editor saves a new file.
    SaveAs,
    /// Asks whether a level that is saved under another name replaces the first, or joins it.
    Renamed,
    /// Asks before the edited file is moved to the deleted levels.
    ConfirmDelete,
    /// Asks whether a picture dropped on the editor goes below or above the balls.
    DroppedPicture,
}

/// The player wants to leave the program.
#[derive(Message)]
pub(crate) struct QuitRequested;

/// Sets the first screen: the one for `launch`, or else the main menu.
pub(crate) fn set_first_screen(app: &mut App, launch: Option<Launch>) {
    let mut pending = app.world_mut().resource_mut::<PendingLaunch>();
    let (activity, menu) =
        launch.map_or((Activity::Title, Menu::Main), |launch| pending.store(launch));
    app.insert_state(activity).add_sub_state::<Menu>().insert_resource(NextState::Pending(menu));
}

/// Hands a [`Launch`] to the screen that is being entered, which takes its field in `OnEnter`.
#[derive(Resource, Default)]
pub(crate) struct PendingLaunch {
    pub game: Option<NextGame>,
    pub replay: Option<NextReplay>,
    pub project: Option<Project>,
    pub pack: Option<Collection>,
    pub daily_table: Option<DailyTable>,
    pub invitation: Option<Invitation>,
}

/// What the [`Navigator`] needs to know about the editor, which keeps this up to date.
#[derive(Resource, Default)]
pub(crate) struct EditorStatus {
    /// Whether the editor is open, perhaps behind a trial game or a replay.
    pub is_open: bool,
    pub has_unsaved_work: bool,
}

/// What the [`Navigator`] remembers between frames.
#[derive(Resource, Default)]
struct NavigatorState {
    /// Where the player was going when asked about unsaved work.
    departure: Option<Departure>,
    /// The screen that the last launch came from, unless it came from the command line.
    origin: Option<(Activity, Menu)>,
    loading: Option<BackgroundLoad>,
}

/// A way of leaving the current activity, which may discard the work in the editor.
enum Departure {
    Quit,
    ToTitle(Menu),
    Launch(Launch),
}

/// A [`Launch`] that is being prepared on another thread.
pub(super) struct BackgroundLoad {
    pub task: Task<Result<Launch, Phrase>>,
    pub elapsed_seconds: f32,
}

impl PendingLaunch {
    /// Stores `launch`, and returns the screen that shows it. An arcade game that is already under
    /// way starts paused.
    fn store(&mut self, launch: Launch) -> (Activity, Menu) {
        match launch {
            Launch::Play(next) => {
                let is_under_way =
                    next.game.simulation().now() > Steps::ZERO && next.game.is_arcade();
                self.game = Some(*next);
                (Activity::Play, if is_under_way { Menu::Pause } else { Menu::None })
            }
            Launch::Watch(next) => {
                self.replay = Some(*next);
                (Activity::Watch, Menu::None)
            }
            Launch::Edit(project) => {
                self.project = Some(*project);
                (Activity::Edit, Menu::None)
            }
            Launch::Pack(pack) => {
                self.pack = Some(pack);
                (Activity::Title, Menu::MyLevels)
            }
            Launch::Host => (Activity::Title, Menu::Host),
            Launch::Join(invitation) => {
                self.invitation = Some(invitation);
                (Activity::Title, Menu::Join)
            }
            Launch::DailyTable(table) => {
                self.daily_table = Some(*table);
                (Activity::Title, Menu::DailyTable)
            }
        }
    }
}

/// Changes the screen. A change takes effect at the next state transition.
#[derive(SystemParam)]
pub(crate) struct Navigator<'w> {
    activity: Res<'w, State<Activity>>,
    menu: Res<'w, State<Menu>>,
    next_activity: ResMut<'w, NextState<Activity>>,
    next_menu: ResMut<'w, NextState<Menu>>,
    pending: ResMut<'w, PendingLaunch>,
    editor: Res<'w, EditorStatus>,
    state: ResMut<'w, NavigatorState>,
    quit: MessageWriter<'w, QuitRequested>,
}

impl Navigator<'_> {
    /// Shows a menu over the current activity, and cancels any background load.
    pub fn open(&mut self, menu: Menu) {
        self.state.loading = None;
        self.next_menu.set(menu);
    }

    /// Whether another screen has been asked for in this frame.
    pub fn is_change_pending(&self) -> bool {
        !matches!(*self.next_menu, NextState::Unchanged)
    }

    /// Leaves a game or a replay for one of the title's menus.
    pub fn leave_to(&mut self, menu: Menu) {
        self.depart(Departure::ToTitle(menu));
    }

    /// Goes from a submenu back to the pause menu, to Versus's menu or to the main menu.
    pub fn back(&mut self) {
        self.open(match (self.activity.get(), self.menu.get()) {
            (Activity::Play, _) => Menu::Pause,
            (Activity::Match, _) => Menu::MatchPause,
            (_, Menu::Ladder | Menu::Sofa | Menu::Host | Menu::Join) => Menu::Versus,
            _ => Menu::Main,
        });
    }

    /// Shows the Versus match that a menu has just set up.
    pub fn start_match(&mut self) {
        self.enter((Activity::Match, Menu::None));
    }

    /// Starts a game, a replay or the editor, or shows a pack.
    pub fn launch(&mut self, launch: impl Into<Launch>) {
        self.depart(Departure::Launch(launch.into()));
    }

    /// Runs `load` in the background, and then launches its result or shows its error.
    pub fn load(&mut self, load: impl FnOnce() -> Result<Launch, Phrase> + Send + 'static) {
        let task = IoTaskPool::get().spawn(async move { load() });
        self.state.loading = Some(BackgroundLoad { task, elapsed_seconds: 0.0 });
    }

    /// The running background load, if any, for `ui::loading` to poll.
    pub(super) fn background_load(&mut self) -> &mut Option<BackgroundLoad> {
        &mut self.state.loading
    }

    /// Verifies a replay in the background, and then shows it in the viewer.
    pub fn watch(&mut self, replay: Arc<Replay>) {
        self.load(move || match NextReplay::verified(replay) {
            Ok(next) => Ok(next.into()),
            Err(desync) => Err(phrase!("replay-out-of-step", cause = Phrase::from(desync))),
        });
    }

    /// Goes to the screen that the last launch came from, or quits if there is none.
    pub fn return_to_origin(&mut self) {
        match self.state.origin {
            Some(screen) => self.enter(screen),
            None => self.quit(),
        }
    }

    pub fn quit(&mut self) {
        self.depart(Departure::Quit);
    }

    pub fn has_editor(&self) -> bool {
        self.editor.is_open
    }

    pub fn return_to_editor(&mut self) {
        self.enter((Activity::Edit, Menu::None));
    }

    /// Leaves the current activity, but asks first if that would lose unsaved work. Launching a
    /// game or a replay loses nothing, because the editor stays open behind it.
    fn depart(&mut self, departure: Departure) {
        let keeps_editor =
            matches!(departure, Departure::Launch(Launch::Play(_) | Launch::Watch(_)));
        self.state.departure = Some(departure);
        match self.activity.get() {
            _ if keeps_editor || !self.editor.has_unsaved_work => _ = self.continue_departure(),
            Activity::Edit => self.open(Menu::Unsaved),
            _ => self.enter((Activity::Edit, Menu::Unsaved)),
        }
    }

    /// Carries out the departure that waited for the question about unsaved work. Returns whether
    /// there was one.
    pub fn continue_departure(&mut self) -> bool {
        match self.state.departure.take() {
            Some(Departure::Quit) => _ = self.quit.write(QuitRequested),
            Some(Departure::ToTitle(menu)) => self.enter((Activity::Title, menu)),
            Some(Departure::Launch(launch)) => {
                // The viewer drops its replay when it is left, and Versus its match, so neither can
                // be an origin.
                self.state.origin = match *self.activity.get() {
                    Activity::Watch => self.state.origin,
                    Activity::Match => Some((Activity::Title, Menu::Versus)),
                    activity => Some((activity, *self.menu.get())),
                };
                let screen = self.pending.store(launch);
                self.enter(screen);
            }
            None => {
                self.cancel_departure();
                return false;
            }
        }
        true
    }

    /// Closes the editor's dialog, and forgets the departure that waited for it.
    pub fn cancel_departure(&mut self) {
        self.state.departure = None;
        self.open(Menu::None);
    }

    fn enter(&mut self, (activity, menu): (Activity, Menu)) {
        self.next_activity.set(activity);
        self.open(menu);
    }
}
