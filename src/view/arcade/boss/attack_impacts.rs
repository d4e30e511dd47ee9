//! Spawns a visual at each point where a boss's attack lands.

use bevy::prelude::*;
use zuma_core::{
    level::Attack,
    sim::{
        BossEvent, SimEvent,
        arcade::{BossFight, PendingAttack},
    },
};

use super::{attack_warning::landing_points, boss_colours::INK};
use crate::{
    app::Games,
    view::{
        arcade::colours::{DUST, ICE},
        art::props::Prop,
        effects::{EffectAssets, Effects, Visual},
    },
};

/// A copy of the attack that was announced in the previous frame. The simulation forgets an attack
/// as it lands, and its event does not say where it did.
#[derive(Component, Default)]
pub(in crate::view::arcade) struct AnnouncedAttack(Option<PendingAttack>);

pub(in crate::view::arcade) fn spawn_attack_impacts(
    mut games: Games<(&mut AnnouncedAttack, &mut Effects)>,
    mut assets: EffectAssets,
) {
    for (frame, (mut announced, mut effects)) in games.iter_mut() {
        let simulation = frame.simulation();
        let Some(fight) = simulation.resource::<BossFight>() else { continue };
        let Some(game) = simulation.arcade() else { continue };
        let mut effects = effects.spawner(&frame, &mut assets);
        for &(step, ref event) in frame.new_events() {
            if let SimEvent::Boss(BossEvent::AttackLanded(attack)) = *event
                && let Some(threat) = announced.0.take()
            {
                for position in landing_points(&game, &threat) {
                    effects.add(step, impact(attack, position));
                }
            }
        }
        announced.0.clone_from(&fight.pending_attack);
    }
}

fn impact(attack: Attack, position: Vec2) -> Visual {
    match attack {
        Attack::Web => Visual::Ring { position, width: 280.0, colour: Color::WHITE },
        Attack::Stone => Visual::Smoke { position, radius: 56.0, colour: DUST },
        Attack::Frost => {
            Visual::Debris { prop: Prop::Snowflake, position, radius: 70.0, count: 3, colour: ICE }
        }
        Attack::Fuse => Visual::Explosion { position, radius: 36.0 },
        Attack::Ink => Visual::Smoke { position, radius: 110.0, colour: INK },
    }
}
