//! The card that a won game's video can end on. It is a function of the time since the replay's end.

use std::f32::consts::TAU;

use bevy::prelude::*;
use zuma_core::{game::Steps, rng::Rng, rules::Colour};

use crate::{
    app::{ActiveGame, AppSystems},
    audio::Effect,
    campaign::{self, Entry},
    locale::{Phrase, phrase},
    view::{
        Cues,
        art::{balls::tint, icons::Icon, ink::Ink, picture::smooth, svg::svg},
        artwork::{artwork, heading, icon},
        theme::{self, column, label, plate, row},
    },
};

pub(super) const LENGTH: Steps = Steps::seconds(4);
/// The score has been counted by then, and the stars begin to land.
const COUNTED_AT: f32 = 1.1;
/// Nothing moves after this, so that a video ends on the card's still.
const AT_REST: f32 = 2.9;
const SECONDS_PER_STAR: f32 = 0.35;
const STAR: f32 = 104.0;
const CONFETTI: u8 = 90;

pub(super) fn plugin(app: &mut App) {
    let systems = (replace, (arrive, shine, flutter, count, land)).chain();
    app.init_resource::<Overtime>().add_systems(Update, systems.in_set(AppSystems::Present));
}

/// Seconds past the replay's end, at the last frame and at this one.
#[derive(Resource, Default)]
pub(super) struct Overtime {
    pub before: f32,
    pub now: f32,
}

#[derive(Component)]
struct Shade;

#[derive(Component)]
struct Card;

#[derive(Component)]
struct Rays;

/// With its number.
#[derive(Component)]
struct Confetti(u8);

#[derive(Component)]
struct Score(u32);

#[derive(Component)]
struct Star(u8);

/// There is a card only while it can be seen.
fn replace(
    mut commands: Commands,
    (active, overtime): (Res<ActiveGame>, Res<Overtime>),
    old: Query<Entity, With<Shade>>,
) {
    if overtime.now <= 0.0 {
        old.iter().for_each(|old| commands.entity(old).despawn());
    } else if old.is_empty() {
        let all = Node { width: percent(100), height: percent(100), ..row(0.0) };
        let card = Node { width: px(600), padding: UiRect::axes(px(20), px(34)), ..column(12.0) };
        commands.spawn((Shade, all, GlobalZIndex(1))).with_children(|shade| {
            let loose = |node| Node { position_type: PositionType::Absolute, ..node };
            shade.spawn((Rays, loose(default()), artwork(|scale| svg!("menus/rays").draw(scale))));
            for index in 0..CONFETTI {
                let scrap = loose(Node { width: px(22), height: px(12), ..default() });
                let colour = Colour::ALL[usize::from(index) % Colour::ALL.len()];
                shade.spawn((Confetti(index), scrap, BackgroundColor(tint(colour))));
            }
            shade.spawn((Card, plate(card))).with_children(|card| fill(card, &active));
        });
    }
}

fn fill(card: &mut ChildSpawnerCommands, active: &ActiveGame) {
    let (simulation, entry) = (active.simulation(), Entry::of(&active.header));
    let (title, score) = (Phrase::title(&active.header.title, 34), simulation.score());
    let flourish = |flip_x| {
        (
            ImageNode { flip_x, ..default() },
            artwork(|scale| svg!("menus/flourish").draw(0.6 * scale)),
        )
    };
    card.spawn((
        row(6.0),
        children![flourish(false), heading(phrase!("card-won"), Ink::GOLD, 68.0), flourish(true)],
    ));
    card.spawn((
        row(12.0),
        children![
            label(
                Phrase::Verbatim(entry.map(Entry::number).unwrap_or_default()),
                30.0,
                theme::GOLD
            ),
            label(title, 30.0, theme::CREAM),
        ],
    ));
    let Some(game) = simulation.arcade() else {
        // A replay does not tell whether a hint was taken, so it cannot tell the stars.
        card.spawn(label(phrase!("shots", shots = score), 72.0, theme::GOLD));
        if let Some(Entry::Puzzle(index)) = entry {
            card.spawn(label(
                phrase!("puzzle-par", par = campaign::puzzle(index).par),
                26.0,
                theme::MUTED,
            ));
        }
        return;
    };
    if !entry.is_some_and(Entry::is_for_score) {
        card.spawn(row(0.0))
            .with_children(|sky| spawn_stars(sky, game.config.level.stars_for(score)));
    }
    card.spawn((Score(score), label(default(), 84.0, theme::GOLD)));
    let time = simulation.ending().map_or(simulation.now(), |ending| ending.at).clock();
    let (shots, clears) = (game.shooter.shots, game.score.clearing_shots);
    card.spawn(label(
        phrase!("result-figures", time = time, shots = shots, clears = clears),
        25.0,
        theme::MUTED,
    ));
}

fn spawn_stars(sky: &mut ChildSpawnerCommands, earned: u8) {
    for index in 0..3 {
        let slot = Node {
            width: px(132),
            height: px(136),
            top: px(if index == 1 { -4 } else { 14 }),
            ..row(0.0)
        };
        let mut slot = sky.spawn((slot, children![icon(Icon::Star, Ink::DULL, STAR)]));
        if index < earned {
            let over = Node { position_type: PositionType::Absolute, ..default() };
            slot.with_child((Star(index), over, icon(Icon::Star, Ink::GOLD, STAR)));
        }
    }
}

fn arrive(
    overtime: Res<Overtime>,
    mut shade: Single<&mut BackgroundColor, With<Shade>>,
    mut card: Single<&mut UiTransform, With<Card>>,
) {
    shade.0 = Color::BLACK.with_alpha(0.75 * smooth(0.0, 0.3, overtime.now));
    card.scale = Vec2::splat(EaseFunction::BackOut.sample_clamped(overtime.now / 0.35).max(0.01));
}

fn shine(overtime: Res<Overtime>, mut rays: Single<&mut UiTransform, With<Rays>>) {
    rays.scale = Vec2::splat(0.01 + 3.6 * smooth(0.0, 0.6, overtime.now));
    rays.rotation = Rot2::radians(0.8 * smooth(-AT_REST, AT_REST, overtime.now));
}

/// It is thrown from behind the card, and sinks.
fn flutter(overtime: Res<Overtime>, mut scraps: Query<(&Confetti, &mut UiTransform)>) {
    for (&Confetti(index), mut transform) in &mut scraps {
        let mut rng = Rng::new(index.into(), 0);
        let age = (overtime.now - rng.between(0.3, 0.3 + COUNTED_AT)).max(0.0);
        let throw = Vec2::from_angle(rng.between(0.0, TAU)) * rng.between(350.0, 850.0);
        let at = throw * (1.0 - (-3.0 * age).exp()) + Vec2::Y * 40.0 * age * age;
        let spin = rng.between(-7.0, 7.0) * age;
        let size = smooth(0.0, 0.1, age) * smooth(AT_REST, AT_REST - 0.5, overtime.now);
        *transform = UiTransform {
            translation: Val2::px(at.x, at.y),
            scale: vec2(1.0, 0.2 + (1.3 * spin).cos().abs()) * size.max(0.01),
            rotation: Rot2::radians(spin),
        };
    }
}

fn count(overtime: Res<Overtime>, score: Single<(&Score, &mut Phrase)>) {
    let (&Score(score), mut words) = score.into_inner();
    let share = f64::from(smooth(0.2, COUNTED_AT, overtime.now));
    words.set_if_neq(Phrase::number((f64::from(score) * share) as u32));
}

fn land(
    overtime: Res<Overtime>,
    mut stars: Query<(&Star, &mut UiTransform, &mut ImageNode)>,
    mut cues: ResMut<Cues>,
) {
    for (&Star(index), mut transform, mut image) in &mut stars {
        let at = COUNTED_AT + SECONDS_PER_STAR * f32::from(index);
        let landed = EaseFunction::BounceOut.sample_clamped((overtime.now - at) / 0.5);
        transform.scale = Vec2::splat(2.4.lerp(1.0, landed));
        image.color.set_alpha(smooth(0.0, 0.08, overtime.now - at));
        if (overtime.before..overtime.now).contains(&at) {
            cues.play(Effect::Star { index });
        }
    }
}
