//! Draws the aim guide: a dotted line along the next shot's way, with its bounces off mirrors, and
//! a marker on what the shot would hit.
//!
//! Lengths are in field units, the level's own coordinates. A cell is one ball's length of track.

use bevy::prelude::*;
use zuma_core::{
    game::GameMode,
    level::Weapon,
    sim::arcade::{ArcadeState, Contact, ContactKind, FlightSegment},
    track::{Angle, TrackPos},
};

use super::{boss, game_time::is_running, pads};
use crate::{
    app::{
        Audience, GameFrame,
        canvas::{field_size, to_vec2},
    },
    view::{
        art::{
            atlas::AtlasPiece,
            balls::{ball_tint, weapon_tint},
            props::Prop,
        },
        painter::{Layer, Painter},
        ui_style,
    },
};

/// The way of a shot, if nothing moved.
struct ShotPath {
    /// The loaded ball, each bounce, and where the shot hits something or leaves the field.
    corners: Vec<Vec2>,
    contact: Option<Contact>,
    /// Whether a charm makes a plain ball wild on this way.
    turns_wild: bool,
}

impl ShotPath {
    fn new(game: &ArcadeState, aim: Angle) -> Self {
        let flight = Vec::from_iter(game.predict_flight(game.shooter.point, aim));
        let mut path = Self {
            corners: vec![to_vec2(game.shooter.muzzle(aim))],
            contact: None,
            turns_wild: game.config.has_charms()
                && game.config.rules.turns_wild(game.flies_through_gap(&flight), flight.len() > 1),
        };
        for FlightSegment { ray, contact } in flight {
            path.corners.push(match contact {
                Some(contact) => to_vec2(contact.point),
                None => {
                    let direction = to_vec2(ray.direction.times(ray.range)).normalize_or_zero();
                    end_of_miss(to_vec2(ray.from), direction, field_size(game.config.level.field))
                }
            });
            path.contact = contact;
        }
        path
    }
}

/// Where the guide of a shot that hits nothing ends: at the field's edge, unless that is far away.
fn end_of_miss(from: Vec2, direction: Vec2, field_size: Vec2) -> Vec2 {
    const MAX_LENGTH: f32 = 1100.0;
    // The distance, on each axis, to the edge that the shot flies towards. It meets the nearer in
    // time.
    let to_edges = Vec2::select(direction.cmpgt(Vec2::ZERO), field_size - from, from);
    from + direction * (to_edges / direction.abs()).min_element().clamp(0.0, MAX_LENGTH)
}

/// The colours of the guide, which follow the loaded ball or weapon.
#[derive(Clone, Copy)]
struct GuideColours {
    glow: Color,
    line: Color,
}

/// Draws the guide while the player can shoot, but not for a game that nobody plays or watches.
pub(super) fn draw(frame: &GameFrame, game: &ArcadeState, painter: &mut Painter) {
    const LINE_WHITENESS: f32 = 0.55;
    let is_aiming = is_running(frame) && !pads::is_in_the_air(frame);
    if !is_aiming || frame.audience == Audience::Backdrop || frame.options.hides_aim_guide {
        return;
    }
    let shooter = game.shooter;
    let mut path = ShotPath::new(game, frame.aim.unwrap_or(shooter.aim));
    // A moving shooter is drawn between two steps, and the line must start where it is drawn.
    path.corners[0] +=
        (to_vec2(shooter.previous_point) - to_vec2(shooter.point)) * (1.0 - frame.step_fraction);
    // Hard mode shows the line alone.
    if matches!(frame.header.mode(), Some(GameMode::Hard(_))) {
        path.contact = None;
    }
    let [loaded, _] = shooter.visible_colours();
    let weapon = shooter.weapon().or(path.turns_wild.then_some(Weapon::Wild));
    let glow = weapon.map_or(ball_tint(loaded), weapon_tint);
    let colours = GuideColours { glow, line: glow.mix(&Color::WHITE, LINE_WHITENESS) };
    draw_line(&path, colours, frame.animation_seconds(), painter);
    if let Some(contact) = path.contact {
        draw_contact(game, contact, colours, painter);
    }
}

fn draw_line(path: &ShotPath, colours: GuideColours, seconds: f32, painter: &mut Painter) {
    /// The dots keep clear of the loaded ball, and of the marker at their end.
    const START_GAP: f32 = 24.0;
    const END_GAP: f32 = 18.0;
    const BOUNCE_GLOW_WIDTH: f32 = 70.0;
    const BOUNCE_SPARKLE_SCALE: f32 = 0.8;

    for (index, &[mut from, mut to]) in path.corners.array_windows().enumerate() {
        let ends_in_bounce = index + 2 < path.corners.len();
        if index == 0 {
            from = from.move_towards(to, START_GAP);
        }
        if !ends_in_bounce && path.contact.is_some() {
            to = to.move_towards(from, END_GAP);
        }
        painter.dotted_line(from, to, colours.line, seconds);
        if ends_in_bounce {
            painter.glow(Layer::Markers, to, BOUNCE_GLOW_WIDTH, colours.glow);
            painter.piece(Layer::Markers, AtlasPiece::Sparkle, to).scaled(BOUNCE_SPARKLE_SCALE);
        }
    }
}

/// A reticle on a target that is worth a shot, or a ring beside the chain, with an arrow to where
/// the shot will wedge in.
fn draw_contact(
    game: &ArcadeState,
    contact: Contact,
    colours: GuideColours,
    painter: &mut Painter,
) {
    const RETICLE_WIDTH: f32 = 64.0;
    const GLOW_WIDTH: f32 = 62.0;
    const GLOW_ALPHA: f32 = 0.55;
    const OUTLINE_WIDTH: f32 = 51.0;
    const OUTLINE_ALPHA: f32 = 0.7;
    const RING_WIDTH: f32 = 46.0;
    /// The arrow's place, from the ring (0) to where the shot wedges in (1).
    const ARROW_PLACE: f32 = 0.62;

    let position = to_vec2(contact.point);
    if let ContactKind::Target(target) = contact.kind {
        if boss::is_worth_hitting(game, target, contact.is_banked) {
            painter
                .prop(Layer::Shots, Prop::Reticle, position)
                .with_width(RETICLE_WIDTH)
                .tinted(ui_style::GOLD);
        }
    } else if let Some(wedge) = wedge_position(game, contact) {
        painter.glow(Layer::Markers, position, GLOW_WIDTH, colours.glow).faded(GLOW_ALPHA);
        let outline = Color::BLACK.with_alpha(OUTLINE_ALPHA);
        for (width, colour) in [(OUTLINE_WIDTH, outline), (RING_WIDTH, colours.line)] {
            painter
                .piece(Layer::Markers, AtlasPiece::Ring, position)
                .with_width(width)
                .tinted(colour);
        }
        painter
            .piece(Layer::Markers, AtlasPiece::Arrow, position.lerp(wedge, ARROW_PLACE))
            .rotated((wedge - position).to_angle());
    }
}

/// The point between two balls of a chain at which a shot will wedge in.
fn wedge_position(game: &ArcadeState, contact: Contact) -> Option<Vec2> {
    let seam = contact.insertion_point()?;
    let chain = game.chains[seam.track];
    let hit = chain.balls[chain.index_of(seam.ball)?].pos;
    let half_cell = TrackPos::CELL.percent(50);
    Some(to_vec2(chain.path().point(if seam.is_ahead { hit + half_cell } else { hit - half_cell })))
}

#[cfg(test)]
mod tests {
    use zuma_core::{game::Order, sim::Simulation};

    use super::*;
    use crate::{campaign, view::scarab::MUZZLE_DISTANCE};

    #[test]
    fn the_guide_starts_at_the_loaded_ball_and_a_shot_starts_there_too() {
        let header = campaign::header(GameMode::Level(default())).unwrap();
        let mut simulation = Simulation::new(&header.setup);
        let (game, aim) = (simulation.arcade().unwrap(), Angle::default().turned(1234));
        let start = ShotPath::new(&game, aim).corners[0];
        let loaded_ball =
            to_vec2(game.shooter.point) + Vec2::from_angle(aim.radians()) * MUZZLE_DISTANCE;
        assert!(start.distance(loaded_ball) < 0.1);
        simulation.step(&[Order::Aim(aim), Order::Fire]);
        assert_eq!(to_vec2(simulation.projectiles()[0].previous_point), start);
    }
}
