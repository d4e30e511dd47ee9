//! The bubble in which a boss speaks: as the fight begins, as each later phase does, and when it is
//! beaten. Lengths are screen units, unless a comment says otherwise.

use bevy::prelude::*;
use zuma_core::{
    level::{Boss, BossKind, Level},
    sim::arcade::{BossBody, BossFight},
};

use super::{boss_phrases, title_card};
use crate::{
    app::{
        AppSystems, GameFrame, Games, ShownGame,
        canvas::{SCREEN_SIZE, to_vec2},
    },
    locale::Phrase,
    view::{
        animation::Ramp,
        game_ui::{self, UiLayer, UiOf},
        text_placement::TextPlacer,
        ui_style::{self, label},
    },
};

/// A typical bubble's size, for choosing its place before Bevy has laid out its text.
const TYPICAL_SIZE: Vec2 = vec2(250.0, 82.0);
const PADDING: Vec2 = vec2(20.0, 10.0);
const BORDER_WIDTH: f32 = 3.0;
const FONT_SIZE: f32 = 23.0;
const CORNER_RADIUS: f32 = 24.0;
/// The radius of the one sharp corner, the tail, which points at the boss.
const TAIL_RADIUS: f32 = 2.0;
/// Where the tail may be, in field units from the boss's centre. The bubble extends away from the boss.
const TAIL_OFFSETS: [Vec2; 6] = [
    vec2(105.0, -5.0),
    vec2(-105.0, -5.0),
    vec2(20.0, -105.0),
    vec2(-20.0, -105.0),
    vec2(20.0, 105.0),
    vec2(-20.0, 105.0),
];
/// The bubble stays within this area, which is below the HUD's panels.
const ALLOWED_AREA: Rect = Rect { min: vec2(0.0, 72.0), max: SCREEN_SIZE };

/// The first line starts just before the title card has gone.
const FIRST_LINE_START: f32 = title_card::SECONDS - 0.3;
/// Seconds from the hit that ends a phase to the next phase's line.
const PHASE_LINE_DELAY: f32 = 0.7;
const PHASE_LINE_SECONDS: f32 = 3.0;
const DEFEAT_LINE_SECONDS: f32 = 2.4;
/// The bubble's scale, by the seconds since its line began or until it ends.
const OPENING: Ramp = Ramp::up(0.0, 0.14);
/// A smaller bubble is hidden.
const MIN_SCALE: f32 = 0.01;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(spawn_bubble).add_systems(Update, update_bubbles.in_set(AppSystems::Present));
}

/// A bubble's node. Its only child has the text.
#[derive(Component)]
struct SpeechBubble;

/// What a boss is saying in this frame.
struct Speech {
    boss: BossKind,
    /// The phase that the line opens, or `Boss::PHASES` for the line of defeat.
    line: usize,
    /// How far the bubble has opened, from 0 to 1.
    scale: f32,
}

fn spawn_bubble(added: On<Add, ShownGame>, mut commands: Commands) {
    let bubble = (
        SpeechBubble,
        Node {
            position_type: PositionType::Absolute,
            display: Display::None,
            padding: UiRect::axes(px(PADDING.x), px(PADDING.y)),
            border: UiRect::all(px(BORDER_WIDTH)),
            ..default()
        },
        BackgroundColor(ui_style::CREAM),
        BorderColor::all(ui_style::PANEL_FILL),
        children![label(default(), FONT_SIZE, ui_style::PANEL_FILL)],
    );
    let content = (ui_style::screen_node(), children![bubble]);
    game_ui::spawn(&mut commands, added.entity, UiLayer::Speech, content);
}

/// Shows each bubble while its boss speaks, and sets its text, its place and its scale.
fn update_bubbles(
    games: Games<()>,
    mut bubbles: Query<(&UiOf, &Children, &mut Node, &mut UiTransform), With<SpeechBubble>>,
    mut phrases: Query<&mut Phrase>,
) {
    for (&UiOf(game), children, mut node, mut transform) in &mut bubbles {
        let Some(frame) = games.frame(game) else { continue };
        let speech = Speech::of(&frame).filter(|_| frame.hud.is_shown);
        ui_style::set_shown(&mut node, speech.is_some());
        let Some(speech) = speech else { continue };
        if let Some(mut phrase) = phrases.iter_many_mut(children).fetch_next() {
            phrase.set_if_neq(boss_phrases::line(speech.boss, speech.line));
        }
        if let Some((body, level)) = speech.speaker(&frame).zip(frame.header.setup.level()) {
            place_beside(body, level, &frame, &mut node);
        }
        transform.scale = Vec2::splat(speech.scale);
        // The bubble moves with the field when a close-up pans.
        transform.translation.x = px(-frame.viewport.pan);
    }
}

impl Speech {
    /// A boss speaks only while it is shielded or beaten, so its bubble never hides a target.
    fn of(frame: &GameFrame) -> Option<Self> {
        let fight = frame.simulation().resource::<BossFight>()?;
        let shield_after_a_hit = frame.simulation().arcade()?.config.physics.bosses.shield_duration;
        let (line, start, end) = match fight.hurt_at {
            None => (0, FIRST_LINE_START, fight.shielded_until.as_seconds()),
            Some(hit) if fight.hearts == 0 => {
                (Boss::PHASES, hit.as_seconds(), hit.as_seconds() + DEFEAT_LINE_SECONDS)
            }
            // A hit that ends a phase gives a longer shield than any other.
            Some(hit) if fight.shielded_until > hit + shield_after_a_hit => {
                let start = hit.as_seconds() + PHASE_LINE_DELAY;
                (fight.phase(), start, start + PHASE_LINE_SECONDS)
            }
            Some(_) => return None,
        };
        let scale = OPENING.at(frame.seconds() - start) * OPENING.at(end - frame.seconds());
        (scale > MIN_SCALE).then_some(Self { boss: fight.boss.kind, line, scale })
    }

    /// The bodies of a boss that has several speak in turn.
    fn speaker<'a>(&self, game: &'a ShownGame) -> Option<&'a BossBody> {
        let mut bodies = game.simulation().entities_with::<BossBody>().map(|(_, body)| body);
        bodies.find(|body| body.index == self.line % self.boss.body_count())
    }
}

/// Moves a bubble to the side of a boss where it hides least, with its tail towards the boss.
fn place_beside(body: &BossBody, level: &Level, frame: &GameFrame, node: &mut Node) {
    // The side is chosen for the middle of the boss's trip, so that it holds for the whole trip.
    let middle = to_vec2(body.trip.from).midpoint(to_vec2(body.trip.to));
    let placer = TextPlacer::near(level, middle);
    let size_on_field = TYPICAL_SIZE / frame.field_view.zoom;
    let crowding = |&offset: &Vec2| {
        let tail = middle + offset;
        placer.overlap_cost(Rect::from_corners(tail, tail + size_on_field * offset.signum()))
    };
    let offset = TAIL_OFFSETS.into_iter().min_by_key(crowding).unwrap_or_default();

    let direction = offset.signum();
    let diagonal = TYPICAL_SIZE * direction;
    let far_corner = frame.field_view.to_screen(to_vec2(body.previous_point) + offset) + diagonal;
    let tail = far_corner.clamp(ALLOWED_AREA.min, ALLOWED_AREA.max) - diagonal;
    // Only the two edges that meet at the tail are fixed, so the text sets the size.
    let edges = |tail: f32, direction: f32, screen: f32| {
        if direction > 0.0 { (px(tail), Val::Auto) } else { (Val::Auto, px(screen - tail)) }
    };
    (node.left, node.right) = edges(tail.x, direction.x, SCREEN_SIZE.x);
    (node.top, node.bottom) = edges(tail.y, direction.y, SCREEN_SIZE.y);
    let radius = |x, y| px(if direction == vec2(x, y) { TAIL_RADIUS } else { CORNER_RADIUS });
    node.border_radius = BorderRadius {
        top_left: radius(1.0, 1.0),
        top_right: radius(-1.0, 1.0),
        bottom_right: radius(-1.0, -1.0),
        bottom_left: radius(1.0, -1.0),
    };
}
