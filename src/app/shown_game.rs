//! The components that describe one game on screen. Spawn a [`ShownGame`], and the view draws it.
//!
//! A game is either arcade (real-time) or turn-based. Its simulation advances in fixed steps, and
//! the view, the code that draws it, interpolates between the last two.

use bevy::prelude::*;
use zuma_core::{
    awards::MarathonStanding,
    game::{GameHeader, Steps},
    rules::Cell,
    sim::{SimEvent, Simulation, replay::Playback},
    track::Angle,
};

use super::{AppSystems, MatchStanding, ViewOptions};
use crate::campaign::Lesson;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, clear_frame_state.in_set(AppSystems::Finish));
}

/// Who looks at a game, which decides what is shown besides the field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Audience {
    /// The player of the game, who also gets hints.
    Player,
    /// The viewer of a replay or a video.
    Spectator,
    /// Nobody: the game is only a picture, as in the editor, with no aim guide, floating text or sound effects.
    Backdrop,
}

/// A simulation on screen, with what the view needs in order to animate it between steps.
/// Its entity also gets a `Viewport`, a `BoardLayout` and an `UpcomingGame`, if it has none.
#[derive(Component)]
#[require(HudOptions)]
pub(crate) struct ShownGame {
    simulation: Simulation,
    /// The game's setup, its title, and the mode that its score counts towards.
    pub header: GameHeader,
    pub audience: Audience,
    /// Set if the game is one of the two fields of a Versus round.
    pub standing: Option<MatchStanding>,
    /// Leaves out this game's sound effects, as for a rival's field beside the player's own.
    pub is_muted: bool,
    /// How far this frame is from the previous step (0) to the latest step (1).
    pub step_fraction: f32,
    /// The player's aim, which may be newer than the latest step.
    pub aim: Option<Angle>,
    /// Set for one frame after a seek or a new game, when effects and scrolling start afresh.
    pub has_jumped: bool,
    new_events: Vec<(Steps, SimEvent)>,
    /// The step that the previous frame showed.
    previous_frame_step: Steps,
}

/// What a game's HUD shows, beyond what follows from the simulation.
#[derive(Component, Clone, Copy)]
pub(crate) struct HudOptions {
    /// False hides the panels, the title card, a boss's speech, the row of coming shots and the
    /// shot preview.
    pub is_shown: bool,
    /// The score to beat, which the HUD shows in place of the next star.
    pub record: Option<u32>,
    /// The time or the points of a marathon's earlier games, which the HUD adds to this one's.
    pub marathon: Option<MarathonStanding>,
    /// The cell of a turn-based board that a hint points at.
    pub suggested_cell: Option<Cell>,
    /// A rule to explain, in a game whose level has no hints of its own.
    pub lesson: Option<Lesson>,
}

impl Default for HudOptions {
    fn default() -> Self {
        Self { is_shown: true, record: None, marathon: None, suggested_cell: None, lesson: None }
    }
}

impl ShownGame {
    pub fn new(header: GameHeader, audience: Audience) -> Self {
        Self {
            simulation: Simulation::new(&header.setup),
            header,
            audience,
            standing: None,
            is_muted: false,
            step_fraction: 1.0,
            aim: None,
            has_jumped: true,
            new_events: Vec::new(),
            previous_frame_step: Steps::ZERO,
        }
    }

    pub fn simulation(&self) -> &Simulation {
        &self.simulation
    }

    /// The events since the previous frame, each with the step in which it happened.
    pub fn new_events(&self) -> &[(Steps, SimEvent)] {
        &self.new_events
    }

    /// Whether the game has played into or past `step` since the previous frame. A seek does not
    /// count.
    pub fn has_just_reached(&self, step: Steps) -> bool {
        !self.has_jumped && self.previous_frame_step < step && step <= self.simulation.now()
    }

    /// Calls `step`, which may take at most one step, and keeps that step's events for the view.
    pub fn advance(&mut self, step: impl FnOnce(&mut Simulation)) {
        let before = self.simulation.now();
        step(&mut self.simulation);
        let now = self.simulation.now();
        if now != before {
            let events = self.simulation.events().iter();
            self.new_events.extend(events.map(|event| (now, event.clone())));
        }
    }

    /// Calls `seek`, which may move the simulation to any step. The view drops its running effects.
    pub fn jump<T>(&mut self, seek: impl FnOnce(&mut Simulation) -> T) -> T {
        self.new_events.clear();
        self.has_jumped = true;
        self.step_fraction = 1.0;
        seek(&mut self.simulation)
    }

    /// Plays this game's recording to the moment that `leader` shows, or to its own end.
    pub fn follow(&mut self, leader: &Self, playback: &Playback) {
        let now = leader.simulation.now();
        if leader.has_jumped {
            self.jump(|simulation| playback.seek(simulation, now));
        }
        while self.simulation.now() < now.min(playback.end()) {
            self.advance(|simulation| playback.advance(simulation));
        }
        self.step_fraction = if now > playback.end() { 1.0 } else { leader.step_fraction };
    }

    /// Seconds of game time from `step` to this frame. Negative for a step that is still to come.
    pub fn seconds_since(&self, step: Steps) -> f32 {
        let steps = i64::from(self.simulation.now().0) - i64::from(step.0);
        (steps as f32 + self.step_fraction - 1.0) / Steps::PER_SECOND as f32
    }

    /// Whether the balls show letters and the cells show numbers. A turn-based game that belongs to
    /// no mode always has them.
    pub fn is_lettered(&self, options: &ViewOptions) -> bool {
        !self.is_arcade() && (options.always_shows_letters || self.header.mode_key.is_none())
    }

    pub fn is_arcade(&self) -> bool {
        self.header.setup.is_arcade()
    }
}

fn clear_frame_state(mut games: Query<&mut ShownGame>) {
    for mut game in &mut games {
        game.new_events.clear();
        game.has_jumped = false;
        game.previous_frame_step = game.simulation.now();
    }
}
