//! The game that is being shown, whoever drives it.

use bevy::prelude::*;
use zuma_core::{
    game::{Header, Setup, Steps},
    rules::Cell,
    sim::{SimEvent, Simulation},
    track::Angle,
};

use super::{AppSystems, FieldView, stage};
use crate::{editor::overlay::Overlay, locale::Phrase};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<UpcomingGame>().add_systems(
        Update,
        (name_the_stage.in_set(AppSystems::Layout), forget_the_frame.in_set(AppSystems::Finish)),
    );
}

/// Who the picture is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Audience {
    Player,
    /// A replay or a video: no hints.
    Spectator,
    /// Behind a menu: no HUD, no guide and no sound effects.
    Backdrop,
}

/// A game that is to take the active one's place. Its picture is baked while that is still shown.
#[derive(Resource, Default)]
pub(crate) struct UpcomingGame(pub Option<ActiveGame>);

#[derive(Resource)]
pub(crate) struct ActiveGame {
    simulation: Simulation,
    pub header: Header,
    pub audience: Audience,
    /// Without it there is only the game to see: no plates, no cards and no preview.
    pub has_hud: bool,
    /// A puzzle is to show letters and cell numbers, as a contest file does.
    pub wants_letters: bool,
    /// The units at the foot of the screen that a bar takes from the game.
    pub footer: f32,
    /// How far the picture is from the step before to the last step, from 0 to 1.
    pub between: f32,
    /// The player's aim, which may be newer than the last step.
    pub aim: Option<Angle>,
    /// The cell that a hint suggests.
    pub suggested: Option<Cell>,
    /// The score to beat, which the HUD shows in place of the next star.
    pub record: Option<u32>,
    /// The name of an endless game's stage, which the HUD shows beside the clock.
    pub stage: Option<Phrase>,
    /// The part of the field to show, if not the usual one.
    pub view: Option<FieldView>,
    pub overlay: Overlay,
    fresh: Vec<(Steps, SimEvent)>,
    /// Whether this frame does not follow from the last one.
    pub has_jumped: bool,
}

impl ActiveGame {
    pub fn new(header: Header, audience: Audience) -> Self {
        Self {
            simulation: Simulation::new(&header.game),
            header,
            audience,
            has_hud: audience != Audience::Backdrop,
            wants_letters: false,
            footer: 0.0,
            between: 1.0,
            aim: None,
            suggested: None,
            record: None,
            stage: None,
            view: None,
            overlay: default(),
            fresh: Vec::new(),
            has_jumped: true,
        }
    }

    pub fn simulation(&self) -> &Simulation {
        &self.simulation
    }

    /// What has happened since the last frame, and in which steps.
    pub fn fresh_events(&self) -> &[(Steps, SimEvent)] {
        &self.fresh
    }

    /// Lets `step` take at most one step, and keeps what happened in it for the view.
    pub fn advance(&mut self, step: impl FnOnce(&mut Simulation)) {
        let before = self.simulation.now();
        step(&mut self.simulation);
        let now = self.simulation.now();
        if now != before {
            self.fresh.extend(self.simulation.events().iter().map(|event| (now, event.clone())));
        }
    }

    /// Lets `seek` go anywhere. The view then starts again from the state alone.
    pub fn jump<T>(&mut self, seek: impl FnOnce(&mut Simulation) -> T) -> T {
        self.fresh.clear();
        (self.has_jumped, self.between) = (true, 1.0);
        seek(&mut self.simulation)
    }

    /// Seconds of game time since a step. Negative until the picture reaches it.
    pub fn since(&self, step: Steps) -> f32 {
        let steps = i64::from(self.simulation.now().0) - i64::from(step.0);
        (steps as f32 + self.between - 1.0) / Steps::PER_SECOND as f32
    }

    pub fn field_view(&self) -> FieldView {
        match &self.header.game {
            Setup::Arcade { level, .. } => {
                self.view.unwrap_or_else(|| FieldView::of(level).above(self.footer))
            }
            Setup::Turns { .. } => FieldView::WHOLE,
        }
    }

    /// Whether its balls have letters, and its cells numbers.
    pub fn is_lettered(&self) -> bool {
        !self.is_arcade() && (self.wants_letters || self.header.mode_key.is_none())
    }

    pub fn is_arcade(&self) -> bool {
        self.header.game.is_arcade()
    }
}

fn name_the_stage(mut active: ResMut<ActiveGame>) {
    active.stage = stage::name(&active.simulation);
}

fn forget_the_frame(mut active: ResMut<ActiveGame>) {
    active.fresh.clear();
    active.has_jumped = false;
}
