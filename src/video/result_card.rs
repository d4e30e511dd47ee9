//! The animated card with the score and stars that a won game's video can end on. Its look depends
//! only on the time since the replay's end, so any frame can be rendered alone.

use std::f32::consts::TAU;

use bevy::prelude::*;
use zuma_core::{
    game::{GameMode, Steps},
    rng::Rng,
    rules::Colour,
};

use crate::{
    app::{Active, AppSystems, ShownGame, canvas::Canvas},
    audio::SoundEffect,
    campaign,
    locale::{Phrase, phrase},
    view::{
        SoundQueue,
        art::{balls::ball_tint, icons::Icon, math::smoothstep, outline_style::OutlineStyle},
        ui_pictures::{drawing, heading, icon, medal},
        ui_style::{self, column, label, rounded_panel, row},
    },
};

/// How long the card is shown.
pub(crate) const LENGTH: Steps = Steps::seconds(4);
const CARD_WIDTH: f32 = 600.0;
/// The most of the frame's width that the card takes. It grows a tenth larger as it pops in.
const MAX_CARD_SHARE: f32 = 0.9;
const MEDAL_SIZE: f32 = 150.0;
/// Seconds until the score has been counted up and the stars begin to land.
const COUNTED_AT: f32 = 1.1;
/// Seconds until nothing moves any more, so that a video ends on a still picture.
const AT_REST: f32 = 2.9;
const SECONDS_PER_STAR: f32 = 0.35;
const STAR_SIZE: f32 = 104.0;
const CONFETTI_PIECES: u8 = 90;

pub(super) fn plugin(app: &mut App) {
    let systems = (
        spawn_or_despawn_card,
        (animate_card, animate_rays, animate_confetti, count_up_score, animate_stars),
    )
        .chain();
    app.init_resource::<ResultCardTime>().add_systems(Update, systems.in_set(AppSystems::Present));
}

/// Seconds since the replay's end, at the frame before and at this one. Negative during the game.
#[derive(Resource, Default)]
pub(super) struct ResultCardTime {
    pub before: f32,
    pub now: f32,
}

/// Fills the card of a video whose result is not that of one game.
#[derive(Resource)]
pub(super) struct ResultCardContent(Box<dyn Fn(&mut ChildSpawnerCommands) + Send + Sync>);

impl ResultCardContent {
    pub fn new(spawn: impl Fn(&mut ChildSpawnerCommands) + Send + Sync + 'static) -> Self {
        Self(Box::new(spawn))
    }
}

/// The card's root node, which darkens the game.
#[derive(Component)]
struct Backdrop;

#[derive(Component)]
struct Card;

/// The turning rays of light behind the card.
#[derive(Component)]
struct Rays;

/// A piece of confetti. Its number seeds its flight.
#[derive(Component)]
struct Confetti(u8);

/// The label that counts up to this score.
#[derive(Component)]
struct FinalScore(u32);

/// An earned star, numbered from the left.
#[derive(Component)]
struct Star(u8);

/// Spawns the card when the replay is over, and despawns it after a seek back.
fn spawn_or_despawn_card(
    mut commands: Commands,
    (game, time): (Active<&ShownGame>, Res<ResultCardTime>),
    content: Option<Res<ResultCardContent>>,
    old: Query<Entity, With<Backdrop>>,
) {
    if time.now <= 0.0 {
        old.iter().for_each(|old| commands.entity(old).despawn());
    } else if old.is_empty() {
        let whole_frame = Node { width: percent(100), height: percent(100), ..row(0.0) };
        let card =
            Node { width: px(CARD_WIDTH), padding: UiRect::axes(px(20), px(34)), ..column(12.0) };
        commands.spawn((Backdrop, whole_frame, GlobalZIndex(1))).with_children(|backdrop| {
            let absolute = |node| Node { position_type: PositionType::Absolute, ..node };
            backdrop.spawn((Rays, absolute(default()), drawing("art/menus/rays.svg", 1.0)));
            for index in 0..CONFETTI_PIECES {
                let piece = absolute(Node { width: px(22), height: px(12), ..default() });
                let colour = Colour::ALL[usize::from(index) % Colour::ALL.len()];
                backdrop.spawn((Confetti(index), piece, BackgroundColor(ball_tint(colour))));
            }
            backdrop.spawn((Card, rounded_panel(card))).with_children(|card| match &content {
                Some(content) => content.0(card),
                None => spawn_card_content(card, &game),
            });
        });
    }
}

fn spawn_card_content(card: &mut ChildSpawnerCommands, game: &ShownGame) {
    let (simulation, mode) =
        (game.simulation(), game.header.mode().filter(|&mode| campaign::contains(mode)));
    let (title, score) = (Phrase::title(&game.header.title, 34), simulation.score());
    let flourish =
        |flip_x| (ImageNode { flip_x, ..default() }, drawing("art/menus/flourish.svg", 0.6));
    card.spawn((
        row(6.0),
        children![
            flourish(false),
            heading(phrase!("card-won"), OutlineStyle::GOLD, 68.0),
            flourish(true)
        ],
    ));
    card.spawn((
        row(12.0),
        children![
            label(
                Phrase::Verbatim(mode.map(GameMode::number).unwrap_or_default()),
                30.0,
                ui_style::GOLD
            ),
            label(title, 30.0, ui_style::CREAM),
        ],
    ));
    // A turn-based game's score is its number of shots, and a puzzle's par is the fewest that win.
    let Some(arcade) = simulation.arcade() else {
        // A replay does not tell whether a hint was taken, so it cannot tell the stars.
        card.spawn(label(phrase!("shots", shots = score), 72.0, ui_style::GOLD));
        if let Some(GameMode::Puzzle(index)) = mode {
            card.spawn(label(
                phrase!("puzzle-par", par = campaign::puzzle(index).par),
                26.0,
                ui_style::MUTED,
            ));
        }
        return;
    };
    if !mode.is_some_and(GameMode::is_for_score) {
        card.spawn(row(0.0))
            .with_children(|star_row| spawn_stars(star_row, arcade.config.level.stars_for(score)));
    }
    let medals = campaign::medal_scores_of_game(&game.header);
    if let Some(won) = medals.and_then(|medals| medals.earned_by(score)) {
        card.spawn(medal(won, MEDAL_SIZE));
    }
    card.spawn((FinalScore(score), label(default(), 84.0, ui_style::GOLD)));
    let time = simulation.ending().map_or(simulation.now(), |ending| ending.at).format_clock();
    let (shots, clears) = (arcade.shooter.shots, arcade.score.clearing_shots);
    card.spawn(label(
        phrase!("result-figures", time = time, shots = shots, clears = clears),
        25.0,
        ui_style::MUTED,
    ));
}

fn spawn_stars(star_row: &mut ChildSpawnerCommands, earned: u8) {
    for index in 0..3 {
        let slot = Node {
            width: px(132),
            height: px(136),
            top: px(if index == 1 { -4 } else { 14 }),
            ..row(0.0)
        };
        let mut slot =
            star_row.spawn((slot, children![icon(Icon::Star, OutlineStyle::DIMMED, STAR_SIZE)]));
        if index < earned {
            let over = Node { position_type: PositionType::Absolute, ..default() };
            slot.with_child((Star(index), over, icon(Icon::Star, OutlineStyle::GOLD, STAR_SIZE)));
        }
    }
}

fn animate_card(
    (time, canvas): (Res<ResultCardTime>, Res<Canvas>),
    mut backdrop: Single<&mut BackgroundColor, With<Backdrop>>,
    mut card: Single<&mut UiTransform, With<Card>>,
) {
    backdrop.0 = Color::BLACK.with_alpha(0.75 * smoothstep(0.0, 0.3, time.now));
    let fitting = (MAX_CARD_SHARE * canvas.size_in_units().x / CARD_WIDTH).min(1.0);
    let grown = EaseFunction::BackOut.sample_clamped(time.now / 0.35).max(0.01);
    card.scale = Vec2::splat(fitting * grown);
}

fn animate_rays(time: Res<ResultCardTime>, mut rays: Single<&mut UiTransform, With<Rays>>) {
    rays.scale = Vec2::splat(0.01 + 3.6 * smoothstep(0.0, 0.6, time.now));
    rays.rotation = Rot2::radians(0.8 * smoothstep(-AT_REST, AT_REST, time.now));
}

/// Throws the confetti outwards from behind the card, and lets it sink.
fn animate_confetti(time: Res<ResultCardTime>, mut pieces: Query<(&Confetti, &mut UiTransform)>) {
    for (&Confetti(index), mut transform) in &mut pieces {
        let mut rng = Rng::new(index.into(), 0);
        let age = (time.now - rng.between(0.3, 0.3 + COUNTED_AT)).max(0.0);
        let throw = Vec2::from_angle(rng.between(0.0, TAU)) * rng.between(350.0, 850.0);
        // Drag slows the throw exponentially, while gravity pulls the piece down.
        let offset = throw * (1.0 - (-3.0 * age).exp()) + Vec2::Y * 40.0 * age * age;
        let spin = rng.between(-7.0, 7.0) * age;
        let size = smoothstep(0.0, 0.1, age) * smoothstep(AT_REST, AT_REST - 0.5, time.now);
        *transform = UiTransform {
            translation: Val2::px(offset.x, offset.y),
            // The changing height makes the piece seem to tumble.
            scale: vec2(1.0, 0.2 + (1.3 * spin).cos().abs()) * size.max(0.01),
            rotation: Rot2::radians(spin),
        };
    }
}

fn count_up_score(time: Res<ResultCardTime>, score: Single<(&FinalScore, &mut Phrase)>) {
    let (&FinalScore(score), mut text) = score.into_inner();
    let share = f64::from(smoothstep(0.2, COUNTED_AT, time.now));
    text.set_if_neq(Phrase::number((f64::from(score) * share) as u32));
}

/// Drops the stars into their slots one after another, each with its sound.
fn animate_stars(
    time: Res<ResultCardTime>,
    mut stars: Query<(&Star, &mut UiTransform, &mut ImageNode)>,
    mut cues: ResMut<SoundQueue>,
) {
    for (&Star(index), mut transform, mut image) in &mut stars {
        let drops_at = COUNTED_AT + SECONDS_PER_STAR * f32::from(index);
        let landed = EaseFunction::BounceOut.sample_clamped((time.now - drops_at) / 0.5);
        transform.scale = Vec2::splat(2.4.lerp(1.0, landed));
        image.color.set_alpha(smoothstep(0.0, 0.08, time.now - drops_at));
        if (time.before..time.now).contains(&drops_at) {
            cues.play(SoundEffect::Star { index });
        }
    }
}
