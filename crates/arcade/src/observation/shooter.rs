//! The [`Shooter`] and its [`Shot`]s, as an observation has them.
//!
//! The fields are in alphabetical order, because agents have always got the keys in that order.

use serde::Serialize;
use zuma_core::{
    rules::Colour,
    sim::{
        Simulation,
        arcade::{ArcadeState, Pads, Projectile, Rail},
    },
};

use crate::{
    keywords::Power,
    units::{Vector, serialize_colour, serialize_optional_colour, vector},
};

/// The player's shooter.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Shooter {
    /// The shooter's aim in degrees, clockwise from the right.
    pub angle: f64,
    /// The shooter's centre.
    pub at: Vector,
    /// Where a shot would end if everything stood still. `None` if it would hit nothing.
    pub guide: Option<Vector>,
    /// The colour of the ball that it fires next.
    #[serde(serialize_with = "serialize_colour")]
    pub loaded: Colour,
    /// The position that a shot starts from.
    pub muzzle: Vector,
    /// The colour of the ball after that.
    #[serde(serialize_with = "serialize_colour")]
    pub next: Colour,
    /// The index of the pad that it is on or is hopping to. `None` in a level without pads.
    pub pad: Option<usize>,
    /// The shooter's place on the rail, in cells. `None` in a level without a rail.
    pub pos: Option<f64>,
    /// How many shots have been ordered, and wait for it to reload or to stop moving.
    #[serde(skip)]
    pub queued: usize,
    /// Whether it is gliding or hopping.
    pub travelling: bool,
    /// A weapon, whose shots are fired before the loaded ball.
    pub weapon: Option<Weapon>,
    /// Whether it is caught in a web, which slows it and its shots.
    pub webbed: bool,
}

/// A weapon in the shooter.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Weapon {
    /// The power-up that loaded it.
    pub kind: Power,
    /// How many shots it has left.
    pub shots: u32,
}

/// A shot in the air.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Shot {
    /// The shot's centre.
    pub at: Vector,
    /// How often it has bounced off a mirror.
    pub banks: u32,
    /// `None` for a weapon's shot.
    #[serde(serialize_with = "serialize_optional_colour")]
    pub colour: Option<Colour>,
    /// How far it moved in the latest step.
    pub velocity: Vector,
    /// `None` for a plain ball.
    pub weapon: Option<Power>,
}

pub(super) fn observe(game: &ArcadeState<'_>) -> Shooter {
    let (shooter, simulation) = (game.shooter, game.simulation);
    let [loaded, next] = shooter.visible_colours();
    Shooter {
        at: vector(shooter.point),
        angle: shooter.aim.radians().to_degrees().into(),
        muzzle: vector(shooter.muzzle(shooter.aim)),
        loaded,
        next,
        weapon: shooter.loaded_weapon.map(|loaded| Weapon {
            kind: Power::of_weapon(loaded.weapon),
            shots: loaded.shots.into(),
        }),
        queued: shooter.queued_shots(),
        pad: simulation.resource::<Pads>().map(|pads| pads.current.into()),
        pos: simulation.resource::<Rail>().map(|rail| rail.at.pos.as_cells().into()),
        travelling: shooter.is_travelling,
        webbed: shooter.is_webbed,
        guide: game.predict_hit(shooter.point, shooter.aim).map(|contact| vector(contact.point)),
    }
}

pub(super) fn shots(simulation: &Simulation) -> Vec<Shot> {
    let observe = |shot: &Projectile| Shot {
        at: vector(shot.point),
        velocity: vector(shot.point - shot.previous_point),
        colour: shot.weapon.is_none().then_some(shot.colour),
        weapon: shot.weapon.map(Power::of_weapon),
        banks: shot.banks.into(),
    };
    simulation.projectiles().into_iter().map(observe).collect()
}
