//! What the scarab makes of the game.

use bevy::{ecs::system::SystemParam, prelude::*};
use zuma_core::{
    game::Steps,
    rules::Outcome,
    sim::{BossEvent, SimEvent, arcade::Arcade},
};

use crate::{
    app::{Active, ShownGame, ViewOptions, canvas::field},
    view::{art::picture::smooth, scarab::Mood},
};

/// The last steps in which something made it flinch, and cheer. A seek forgets them, as it does effects.
#[derive(Resource, Default)]
pub(super) struct Memory {
    flinched: Option<Steps>,
    cheered: Option<Steps>,
}

pub(super) fn remember(active: Active<&ShownGame>, mut memory: ResMut<Memory>) {
    if active.has_jumped {
        *memory = default();
    }
    for &(now, ref event) in active.new_events() {
        match event {
            SimEvent::Missed
            | SimEvent::Landed(_)
            | SimEvent::FuseBlew(_)
            | SimEvent::Boss(BossEvent::Struck(_)) => memory.flinched = Some(now),
            SimEvent::Burst(burst) if burst.link > 0 => memory.cheered = Some(now),
            SimEvent::Bonus { .. } | SimEvent::GatesClosed => memory.cheered = Some(now),
            _ => {}
        }
    }
}

#[derive(SystemParam)]
pub(super) struct Feelings<'w, 's> {
    active: Active<'w, 's, &'static ShownGame>,
    options: Res<'w, ViewOptions>,
    memory: Res<'w, Memory>,
}

impl Feelings<'_, '_> {
    pub fn mood(&self, game: &Arcade) -> Mood {
        let swell = |step: Option<Steps>, seconds: f32| {
            let since = step.map_or(f32::MAX, |step| self.active.seconds_since(step));
            smooth(0.0, 0.08, since) * smooth(seconds, seconds * 0.6, since)
        };
        let ending = self.active.simulation().ending();
        let ended = |outcome| ending.filter(|it| it.outcome == outcome).map(|it| it.at);
        let (won, lost) = (swell(ended(Outcome::Won), 600.0), swell(ended(Outcome::Lost), 600.0));
        let cheer = swell(self.memory.cheered, 0.7).max(won) * (1.0 - lost);
        let fronts =
            game.chains.iter().filter_map(|chain| Some((chain.path(), chain.balls.last()?)));
        let front = fronts.min_by_key(|(path, ball)| path.end() - ball.pos);
        Mood {
            watches: front.map(|(_, ball)| field(ball.point)),
            fear: smooth(0.0, 60.0, game.danger() as f32) * (1.0 - cheer),
            flinch: swell(self.memory.flinched, 0.35).max(lost),
            cheer,
            is_still: self.options.reduced_motion,
        }
    }
}
