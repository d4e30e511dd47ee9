//! Works out the shooter's expression: it watches the chain, fears the pit, flinches and cheers.
//!
//! The pit is the hole at a track's end, which loses the game. Each expression is a strength from 0
//! to 1.

use bevy::prelude::*;
use zuma_core::{
    game::Steps,
    rules::Outcome,
    sim::{BossEvent, SimEvent, arcade::ArcadeState},
};

use super::game_time::{seconds_since_event, seconds_since_outcome};
use crate::{
    app::{GameFrame, ShownGame, canvas::to_vec2},
    view::{
        animation::{Envelope, Ramp},
        scarab::ScarabMood,
    },
};

const FLINCH: Envelope = Envelope::gesture(0.35);
const CHEER: Envelope = Envelope::gesture(0.7);
/// The shooter goes on cheering or flinching for minutes once the game is won or lost.
const FINAL_EXPRESSION: Envelope = Envelope::gesture(600.0);
/// The shooter's fear, by the simulation's danger, which runs from 0 to 100 as a chain nears its
/// pit.
const FEAR_BY_DANGER: Ramp = Ramp::up(0.0, 60.0);

/// The latest steps at which something made a game's shooter flinch and cheer.
#[derive(Component, Default)]
pub(super) struct MoodEvents {
    flinched_at: Option<Steps>,
    cheered_at: Option<Steps>,
}

/// Notes the frame's events. A seek forgets the earlier ones, as it does effects.
pub(super) fn record_events(mut games: Query<(&ShownGame, &mut MoodEvents)>) {
    for (game, mut events) in &mut games {
        if game.has_jumped {
            *events = default();
        }
        for &(step, ref event) in game.new_events() {
            match event {
                SimEvent::Missed
                | SimEvent::HopEnded(_)
                | SimEvent::FuseBlew(_)
                | SimEvent::Boss(BossEvent::AttackLanded(_)) => events.flinched_at = Some(step),
                SimEvent::Burst(burst) if burst.link > 0 => events.cheered_at = Some(step),
                SimEvent::Bonus { .. } | SimEvent::GatesClosed => events.cheered_at = Some(step),
                _ => {}
            }
        }
    }
}

impl MoodEvents {
    /// The expression in this frame. A loss stops the cheering, and cheering hides the fear.
    pub fn mood(&self, frame: &GameFrame, game: &ArcadeState) -> ScarabMood {
        let [won, lost] = [Outcome::Won, Outcome::Lost].map(|outcome| {
            seconds_since_outcome(frame, outcome).map_or(0.0, |since| FINAL_EXPRESSION.at(since))
        });
        let cheer = CHEER.at(seconds_since_event(frame, self.cheered_at)).max(won) * (1.0 - lost);
        ScarabMood {
            looks_at: ball_nearest_to_a_pit(game),
            fear: FEAR_BY_DANGER.at(game.danger() as f32) * (1.0 - cheer),
            flinch: FLINCH.at(seconds_since_event(frame, self.flinched_at)).max(lost),
            cheer,
            reduced_motion: frame.options.reduced_motion,
        }
    }
}

fn ball_nearest_to_a_pit(game: &ArcadeState) -> Option<Vec2> {
    let fronts = game.chains.iter().filter_map(|chain| Some((chain.path(), chain.balls.last()?)));
    let (_, ball) = fronts.min_by_key(|(path, ball)| path.end() - ball.pos)?;
    Some(to_vec2(ball.point))
}
