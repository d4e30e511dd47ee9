//! The window's two states, and the ways from one screen to another.

use std::sync::Arc;

use bevy::{
    ecs::system::SystemParam,
    prelude::*,
    tasks::{IoTaskPool, Task, futures::check_ready},
};
use zuma_core::game::{Replay, Steps};
use zuma_tools::packs::Collection;

use super::toasts::Toasts;
use crate::{
    app::AppSystems,
    editor::model::Project,
    locale::{Phrase, phrase},
    platform::window::KeepAwake,
    ui::launch::{Launch, NextGame, NextReplay},
};

/// A load that takes longer than this says so.
const QUICK_LOAD_SECONDS: f32 = 0.3;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<PendingLaunch>()
        .add_message::<QuitRequested>()
        .add_systems(Update, finish_loading.in_set(AppSystems::Act));
}

/// What drives the active game.
#[derive(States, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Activity {
    /// The bot plays behind the menus.
    Title,
    Play,
    Watch,
    Edit,
}

/// The menu over it. As a sub-state of any activity, it is entered after that and left before.
#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Activity = _)]
pub(crate) enum Menu {
    #[default]
    None,
    Main,
    Map,
    Puzzles,
    Endless,
    Daily,
    Replays,
    Settings,
    Help,
    Pause,
    /// A hint's offer to undo.
    NoWinHint,
    Results,
    /// Over the viewer.
    Export,
    /// The next world opens.
    Gate,
    Finale,
    MyLevels,
    /// The editor's own menu.
    Editor,
    /// Its export of a pack.
    Share,
    /// Its questions: about work that would be lost, a file that has changed, and work that was left.
    Unsaved,
    Conflict,
    Rescue,
}

/// The player wants to leave the program.
#[derive(Message)]
pub(crate) struct QuitRequested;

/// Sets the first screen.
pub(crate) fn open_on(app: &mut App, launch: Option<Launch>) {
    let mut pending = app.world_mut().resource_mut::<PendingLaunch>();
    let (activity, menu) =
        launch.map_or((Activity::Title, Menu::Main), |launch| pending.hold(launch));
    app.insert_state(activity).add_sub_state::<Menu>().insert_resource(NextState::Pending(menu));
}

/// What the activity that is being entered takes its game from.
#[derive(Resource, Default)]
pub(crate) struct PendingLaunch {
    pub game: Option<NextGame>,
    pub replay: Option<NextReplay>,
    pub project: Option<Project>,
    pub pack: Option<Collection>,
    /// The editor is open, or waits behind a game or a replay.
    pub has_editor: bool,
    pub has_unsaved_work: bool,
    /// What waits for an answer about that work.
    departure: Option<Departure>,
    /// The screen that the last launch came from, unless it came from the command line.
    origin: Option<(Activity, Menu)>,
    loading: Option<Loading>,
}

enum Departure {
    Quit,
    To(Menu),
    Launch(Launch),
}

struct Loading {
    task: Task<Result<Launch, Phrase>>,
    seconds: f32,
}

impl PendingLaunch {
    /// Returns the screen to show it on. An arcade game that is under way waits for its player.
    fn hold(&mut self, launch: Launch) -> (Activity, Menu) {
        match launch {
            Launch::Play(next) => {
                let waits = next.game.simulation().now() > Steps::ZERO && next.game.is_arcade();
                self.game = Some(*next);
                (Activity::Play, if waits { Menu::Pause } else { Menu::None })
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
        }
    }
}

#[derive(SystemParam)]
pub(crate) struct Navigator<'w> {
    activity: Res<'w, State<Activity>>,
    menu: Res<'w, State<Menu>>,
    next_activity: ResMut<'w, NextState<Activity>>,
    next_menu: ResMut<'w, NextState<Menu>>,
    pending: ResMut<'w, PendingLaunch>,
    quit: MessageWriter<'w, QuitRequested>,
}

impl Navigator<'_> {
    /// Shows a menu over the same activity. Whatever was loading is no longer wanted.
    pub fn open(&mut self, menu: Menu) {
        self.pending.loading = None;
        self.next_menu.set(menu);
    }

    /// Whether no other screen has been asked for in this frame.
    pub fn is_staying(&self) -> bool {
        matches!(*self.next_menu, NextState::Unchanged)
    }

    /// Leaves a game or a replay for one of the title's menus.
    pub fn leave_to(&mut self, menu: Menu) {
        self.depart(Departure::To(menu));
    }

    /// From a menu to the one that leads to it.
    pub fn back(&mut self) {
        self.open(if *self.activity == Activity::Play { Menu::Pause } else { Menu::Main });
    }

    pub fn launch(&mut self, launch: impl Into<Launch>) {
        self.depart(Departure::Launch(launch.into()));
    }

    /// Launches what `load` makes in the background, or says why it could not.
    pub fn load(&mut self, load: impl FnOnce() -> Result<Launch, Phrase> + Send + 'static) {
        let task = IoTaskPool::get().spawn(async move { load() });
        self.pending.loading = Some(Loading { task, seconds: 0.0 });
    }

    pub fn watch(&mut self, replay: Arc<Replay>) {
        self.load(move || match NextReplay::verified(replay) {
            Ok(next) => Ok(next.into()),
            Err(desync) => Err(phrase!("replay-out-of-step", cause = desync.to_string())),
        });
    }

    /// Goes to the screen that the last launch came from, or quits if there is none.
    pub fn return_to_origin(&mut self) {
        match self.pending.origin {
            Some(screen) => self.enter(screen),
            None => self.quit(),
        }
    }

    pub fn quit(&mut self) {
        self.depart(Departure::Quit);
    }

    pub fn has_editor(&self) -> bool {
        self.pending.has_editor
    }

    pub fn return_to_editor(&mut self) {
        self.enter((Activity::Edit, Menu::None));
    }

    /// Asks first, if the editor's work would be lost. It waits behind a game or a replay.
    fn depart(&mut self, departure: Departure) {
        let keeps_editor =
            matches!(departure, Departure::Launch(Launch::Play(_) | Launch::Watch(_)));
        self.pending.departure = Some(departure);
        match self.activity.get() {
            _ if keeps_editor || !self.pending.has_unsaved_work => _ = self.go_on(),
            Activity::Edit => self.open(Menu::Unsaved),
            _ => self.enter((Activity::Edit, Menu::Unsaved)),
        }
    }

    /// Does what waited for that answer, and tells whether anything did.
    pub fn go_on(&mut self) -> bool {
        match self.pending.departure.take() {
            Some(Departure::Quit) => _ = self.quit.write(QuitRequested),
            Some(Departure::To(menu)) => self.enter((Activity::Title, menu)),
            Some(Departure::Launch(launch)) => {
                // A replay that is left cannot be come back to.
                if *self.activity != Activity::Watch {
                    self.pending.origin = Some((*self.activity.get(), *self.menu.get()));
                }
                let screen = self.pending.hold(launch);
                self.enter(screen);
            }
            None => {
                self.stay();
                return false;
            }
        }
        true
    }

    /// Closes the editor's question, and goes nowhere.
    pub fn stay(&mut self) {
        self.pending.departure = None;
        self.open(Menu::None);
    }

    fn enter(&mut self, (activity, menu): (Activity, Menu)) {
        self.next_activity.set(activity);
        self.open(menu);
    }
}

fn finish_loading(
    mut navigator: Navigator,
    mut toasts: ResMut<Toasts>,
    mut awake: ResMut<KeepAwake>,
    time: Res<Time<Real>>,
) {
    let Some(loading) = &mut navigator.pending.loading else { return };
    awake.renew();
    loading.seconds += time.delta_secs();
    let Some(loaded) = check_ready(&mut loading.task) else {
        if loading.seconds > QUICK_LOAD_SECONDS && toasts.is_empty() {
            toasts.add(phrase!("opening"));
        }
        return;
    };
    navigator.pending.loading = None;
    toasts.remove(&phrase!("opening"));
    match loaded {
        Ok(launch) => navigator.launch(launch),
        Err(cause) => toasts.add(cause),
    }
}
