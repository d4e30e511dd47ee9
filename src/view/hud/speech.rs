//! What a boss says, in a bubble at its side.

use bevy::prelude::*;
use zuma_core::{
    game::Steps,
    level::{Boss, BossKind},
    sim::arcade::{Body, Fight},
};

use super::{boss_words, card};
use crate::{
    app::{
        Active, AppSystems, HudOptions, ShownGame, Viewport,
        canvas::{SIZE, field},
    },
    locale::Phrase,
    view::{
        Scenery,
        art::picture::smooth,
        room::Room,
        theme::{self, label},
    },
};

/// About the size of the bubble on the screen.
const BUBBLE: Vec2 = vec2(250.0, 82.0);
/// Where its sharp corner may be, from the boss's middle. It opens away from there.
const TIPS: [Vec2; 6] = [
    vec2(105.0, -5.0),
    vec2(-105.0, -5.0),
    vec2(20.0, -105.0),
    vec2(-20.0, -105.0),
    vec2(20.0, 105.0),
    vec2(-20.0, 105.0),
];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn).add_systems(Update, speak.in_set(AppSystems::Present));
}

#[derive(Component)]
struct Bubble;

/// The line that is in the bubble.
#[derive(Component, PartialEq)]
struct Line(Option<(BossKind, usize)>);

fn spawn(mut commands: Commands) {
    let node = Node {
        position_type: PositionType::Absolute,
        display: Display::None,
        padding: UiRect::axes(px(20), px(10)),
        border: UiRect::all(px(3)),
        ..default()
    };
    let line = (Line(None), label(default(), 23.0, theme::NIGHT));
    let bubble = (
        Bubble,
        node,
        BackgroundColor(theme::CREAM),
        BorderColor::all(theme::NIGHT),
        children![line],
    );
    commands.spawn((
        super::framing::OnField,
        theme::on_screen(),
        GlobalZIndex(-1),
        children![bubble],
    ));
}

/// Which line it is saying, and how far its bubble has opened. It speaks only while it is shielded.
fn saying(active: &ShownGame, fight: &Fight) -> Option<(usize, f32)> {
    let shield = active.simulation().arcade()?.config.physics.bosses.shield;
    let (line, began, lasts) = match fight.hurt_at {
        None => (0, card::SECONDS - 0.3, fight.shielded_until.as_seconds() - card::SECONDS + 0.3),
        Some(hurt) if fight.hearts == 0 => (Boss::PHASES, hurt.as_seconds(), 2.4),
        Some(hurt) if fight.shielded_until > hurt + shield => {
            (fight.phase(), hurt.as_seconds() + 0.7, 3.0)
        }
        Some(_) => return None,
    };
    let seconds = active.seconds_since(Steps::ZERO) - began;
    let open = smooth(0.0, 0.14, seconds) * smooth(lasts, lasts - 0.14, seconds);
    (open > 0.01).then_some((line, open))
}

fn speak(
    hud: Active<&HudOptions>,
    viewport: Active<&Viewport>,
    active: Active<&ShownGame>,
    scenery: Active<&Scenery>,
    bubble: Single<(&mut Node, &mut UiTransform), With<Bubble>>,
    words: Single<(&mut Line, &mut Phrase)>,
) {
    let ((mut node, mut transform), (mut shown, mut phrase)) =
        (bubble.into_inner(), words.into_inner());
    let simulation = active.simulation();
    let fight = simulation.resource::<Fight>().filter(|_| super::is_shown(&hud, &scenery));
    let said = fight.and_then(|fight| Some((fight.boss.kind, saying(&active, fight)?)));
    theme::reveal(&mut node, said.is_some());
    let Some((kind, (line, open))) = said else { return };
    if shown.set_if_neq(Line(Some((kind, line)))) {
        *phrase = boss_words::line(kind, line);
    }
    // The dragons speak by turns.
    let speaker = simulation.all::<Body>().find(|(_, body)| body.index == line % kind.bodies());
    let Some((_, body)) = speaker else { return };
    let view = viewport.field_view(&active);
    let Some(game) = simulation.arcade() else { return };
    // It keeps to one side for a whole trip, and its one sharp corner points at the speaker.
    let (middle, size) = (field(body.trip.from).midpoint(field(body.trip.to)), BUBBLE / view.zoom);
    let room = Room::near(&game.config.level, middle);
    let crowding = |tip: &Vec2| {
        room.crowding(Rect::from_corners(middle + tip, middle + tip + size * tip.signum()))
    };
    let tip = TIPS.into_iter().min_by_key(crowding).unwrap_or_default();
    let (at, away) = (view.to_screen(field(body.before) + tip), tip.signum());
    let at = (at + BUBBLE * away).clamp(vec2(0.0, 72.0), SIZE) - BUBBLE * away;
    let edges = |at: f32, away: f32, whole: f32| {
        if away > 0.0 { (px(at), Val::Auto) } else { (Val::Auto, px(whole - at)) }
    };
    (node.left, node.right) = edges(at.x, away.x, SIZE.x);
    (node.top, node.bottom) = edges(at.y, away.y, SIZE.y);
    let corner = |x, y| px(if away == vec2(x, y) { 2 } else { 24 });
    node.border_radius = BorderRadius::new(
        corner(1.0, 1.0),
        corner(-1.0, 1.0),
        corner(-1.0, -1.0),
        corner(1.0, -1.0),
    );
    transform.scale = Vec2::splat(open);
}
