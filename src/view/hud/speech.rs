//! What a boss says, in a bubble at its side.

use bevy::prelude::*;

use super::{boss_words, card};
use crate::{
    app::{
        ActiveGame, AppSystems,
        canvas::{MIDDLE, SIZE, field},
    },
    game::{Boss, BossKind, Steps},
    locale::Phrase,
    sim::arcade::{Body, Fight},
    view::{
        Scenery,
        art::picture::smooth,
        theme::{self, label},
    },
};

/// From the boss's middle to the bubble, in field units.
const ASIDE: f32 = 105.0;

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
    commands.spawn((theme::on_screen(), GlobalZIndex(-1), children![bubble]));
}

/// Which line it is saying, and how far its bubble has opened. It speaks only while it is shielded.
fn saying(active: &ActiveGame, fight: &Fight) -> Option<(usize, f32)> {
    let shield = active.simulation().arcade()?.config.physics.bosses.shield;
    let (line, began, lasts) = match fight.hurt_at {
        None => (0, card::SECONDS - 0.3, fight.shielded_until.as_seconds() - card::SECONDS + 0.3),
        Some(hurt) if fight.hearts == 0 => (Boss::PHASES, hurt.as_seconds(), 2.4),
        Some(hurt) if fight.shielded_until > hurt + shield => {
            (fight.phase(), hurt.as_seconds() + 0.7, 3.0)
        }
        Some(_) => return None,
    };
    let seconds = active.since(Steps::ZERO) - began;
    let open = smooth(0.0, 0.14, seconds) * smooth(lasts, lasts - 0.14, seconds);
    (open > 0.01).then_some((line, open))
}

fn speak(
    active: Res<ActiveGame>,
    scenery: Res<Scenery>,
    bubble: Single<(&mut Node, &mut UiTransform), With<Bubble>>,
    words: Single<(&mut Line, &mut Phrase)>,
) {
    let ((mut node, mut transform), (mut shown, mut phrase)) =
        (bubble.into_inner(), words.into_inner());
    let simulation = active.simulation();
    let fight = simulation.resource::<Fight>().filter(|_| super::is_shown(&active, &scenery));
    let said = fight.and_then(|fight| Some((fight.boss.kind, saying(&active, fight)?)));
    theme::reveal(&mut node, said.is_some());
    let Some((kind, (line, open))) = said else { return };
    if shown.set_if_neq(Line(Some((kind, line)))) {
        *phrase = boss_words::line(kind, line);
    }
    // The dragons speak by turns.
    let speaker = simulation.all::<Body>().find(|(_, body)| body.index == line % kind.bodies());
    let Some((_, body)) = speaker else { return };
    let view = active.field_view();
    let (at, aside) = (view.to_screen(field(body.before)), ASIDE * view.zoom);
    // It keeps to one side for a whole trip, and its one sharp corner points at the speaker.
    let is_on_right =
        view.to_screen(field(body.trip.from).midpoint(field(body.trip.to))).x < MIDDLE.x;
    let (round, sharp) = (px(24), px(2));
    (node.left, node.right, node.border_radius) = if is_on_right {
        (
            px((at.x + aside).min(SIZE.x - 360.0)),
            Val::Auto,
            BorderRadius::new(round, round, round, sharp),
        )
    } else {
        (
            Val::Auto,
            px(SIZE.x - (at.x - aside).max(360.0)),
            BorderRadius::new(round, round, sharp, round),
        )
    };
    node.top = px((at.y - 84.0).clamp(76.0, SIZE.y - 90.0));
    transform.scale = Vec2::splat(open);
}
