//! A level's title card, with its goal.

use std::sync::Arc;

use bevy::prelude::*;
use unicode_width::UnicodeWidthStr;
use zuma_core::{
    game::{Setup, Steps},
    level::{BossKind, Goal, Level},
};

use super::boss_words;
use crate::{
    app::{
        Active, AppSystems, Audience, FieldView, HudOptions, ShownGame, ViewOptions,
        canvas::{MIDDLE, field},
    },
    locale::{Locale, Phrase, phrase},
    view::{
        Scenery,
        art::{
            ink::{Ink, can_letter},
            picture::smooth,
            svg::svg,
        },
        artwork::{artwork, heading},
        theme::{self, band, column, label},
    },
};

/// It has gone before the chain has rushed far.
pub(super) const SECONDS: f32 = 2.1;
const CARD: Vec2 = vec2(760.0, 170.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (replace, unfold).chain().in_set(AppSystems::Present));
}

/// With the level that it is for.
#[derive(Component)]
struct Card(Arc<Level>);

fn goal(level: &Level) -> Phrase {
    match level.goal {
        Goal::Clear => phrase!("card-clear"),
        Goal::Survive => phrase!("card-survive"),
        Goal::Quota(points) => phrase!("card-quota", points = points),
        Goal::Timed(seconds) => {
            phrase!("card-timed", time = Steps::seconds(seconds.into()).clock())
        }
        Goal::Boss => match level.boss.as_ref().map(|boss| (boss.kind, u32::from(boss.hearts))) {
            Some((BossKind::Moth, hearts)) => phrase!("card-moth", hearts = hearts),
            boss => phrase!("card-boss", hearts = boss.map_or(0, |(_, hearts)| hearts)),
        },
    }
}

/// How far down the screen it is: at the first height that hides neither the shooter nor a boss.
fn middle(level: &Level) -> f32 {
    let bosses = level.boss.iter().flat_map(|boss| &boss.routes).map(|route| route[0]);
    let actors =
        bosses.chain([level.mount.start()]).map(|at| FieldView::of(level).to_screen(field(at)));
    let is_free = |&middle: &f32| {
        let card = Rect::from_center_size(vec2(MIDDLE.x, middle), CARD).inflate(60.0);
        !actors.clone().any(|at| card.contains(at))
    };
    [390.0, 300.0, 480.0, 210.0, 620.0, 760.0].into_iter().find(is_free).unwrap_or(MIDDLE.y)
}

/// There is a card only while it can be seen.
fn replace(
    hud: Active<&HudOptions>,
    mut commands: Commands,
    active: Active<&ShownGame>,
    (scenery, locale): (Active<&Scenery>, Res<Locale>),
    old: Query<(Entity, &Card)>,
) {
    let is_due = super::is_shown(&hud, &scenery)
        && active.audience != Audience::Backdrop
        && active.seconds_since(Steps::ZERO) < SECONDS;
    let wanted = match &active.header.game {
        Setup::Arcade { level, .. } if is_due => Some(level),
        _ => None,
    };
    if let Ok((entity, Card(level))) = old.single() {
        if wanted.is_some_and(|wanted| Arc::ptr_eq(wanted, level)) {
            return;
        }
        commands.entity(entity).despawn();
    }
    let Some(level) = wanted else { return };
    let title = Phrase::title(&active.header.title, 34);
    let text = locale.text(&title);
    let em = (1000.0 / text.chars().count() as f32).min(58.0);
    let words = commands.spawn(Node { position_type: PositionType::Absolute, ..column(2.0) }).id();
    let mut name = commands.spawn(ChildOf(words));
    match &level.boss {
        Some(boss) => name.insert(heading(boss_words::name(boss.kind), Ink::RED, 54.0)),
        None if can_letter(&text) => name.insert(heading(title, Ink::GOLD, em)),
        None => name.insert(label(title, em.min(1100.0 / text.width() as f32), theme::GOLD)),
    };
    commands.spawn((label(goal(level), 25.0, theme::CREAM), ChildOf(words)));
    let place = Node { height: px(CARD.y), ..band(middle(level) - CARD.y / 2.0) };
    let banner = artwork(|scale| svg!("effects/banner").draw(scale));
    let ribbon = commands.spawn((Ribbon, place, children![banner])).add_child(words).id();
    commands
        .spawn((
            Card(level.clone()),
            super::framing::Shrinks { from: 820.0 },
            theme::on_screen(),
            GlobalZIndex(-1),
        ))
        .add_child(ribbon);
}

#[derive(Component)]
struct Ribbon;

fn unfold(
    active: Active<&ShownGame>,
    options: Res<ViewOptions>,
    mut ribbon: Single<&mut UiTransform, With<Ribbon>>,
) {
    let seconds = active.seconds_since(Steps::ZERO);
    let (coming, going) = (smooth(0.3, 0.0, seconds), smooth(SECONDS - 0.22, SECONDS, seconds));
    let scale = vec2(1.0 + 0.25 * going, 1.0 - going) * (1.0 + 0.2 * coming);
    ribbon.scale = if options.reduced_motion { Vec2::ONE } else { scale.max(Vec2::splat(0.01)) };
}
