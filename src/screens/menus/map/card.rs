//! The card under the map, about the stop that has the focus.

use bevy::{input_focus::InputFocus, prelude::*};
use zuma_core::{
    game::{Progress, Steps},
    level::{Goal, Level},
};
use zuma_tools::storage::user::Profile;

use super::stops::Stop;
use crate::{
    campaign::{self, Entry},
    locale::{Phrase, phrase},
    screens::menus::parts::{preview, preview_frame, spawn_bests},
    ui::widgets::{self, icon, spawn_slab},
    view::{
        art::{icons::Icon, ink::Ink},
        theme::{self, column, label, row},
    },
};

const PREVIEW: f32 = 232.0;

/// With the game that it tells of.
#[derive(Component)]
pub(super) struct Card(Option<Entry>);

pub(super) fn spawn(screen: &mut ChildSpawnerCommands) {
    let slab = Node {
        position_type: PositionType::Absolute,
        bottom: px(16),
        width: px(1080),
        height: px(166),
        padding: UiRect::horizontal(px(40)),
        ..row(0.0)
    };
    spawn_slab(screen, slab).with_child((Card(None), Node { flex_grow: 1.0, ..row(26.0) }));
}

pub(super) fn show(
    mut commands: Commands,
    mut card: Single<(Entity, &mut Card)>,
    (focus, stops): (Res<InputFocus>, Query<&Stop>),
    profile: Res<Profile>,
) {
    let Some(&Stop { entry, is_open, .. }) = focus.get().and_then(|it| stops.get(it).ok()) else {
        return;
    };
    if card.1.0.replace(entry) == Some(entry) {
        return;
    }
    let (Some(index), Some(level)) = (entry.stop(), entry.level()) else { return };
    let name = phrase!(
        "map-level",
        number = entry.number(),
        name = Phrase::authored(&campaign::level(index).name)
    );
    let mut lines = vec![if is_open { goal(&level) } else { key_to(entry) }];
    lines.extend(matches!(entry, Entry::Hard(_)).then(|| phrase!("map-hard")));
    commands.entity(card.0).despawn_children().with_children(|card| {
        match is_open {
            true => card.spawn(preview(level.clone(), PREVIEW)),
            false => card.spawn((
                preview_frame(PREVIEW),
                children![icon(Icon::Lock, Ink::plain(0x3E5458), 48.0)],
            )),
        };
        let words = Node { flex_grow: 1.0, align_items: AlignItems::Start, ..column(4.0) };
        card.spawn((words, children![label(name, 34.0, theme::CREAM)])).with_children(|words| {
            lines.into_iter().for_each(|line| _ = words.spawn(label(line, 22.0, theme::MUTED)));
        });
        if is_open {
            let figures = Node { align_items: AlignItems::End, ..column(1.0) };
            card.spawn(figures)
                .with_children(|it| spawn_figures(it, entry, &level, &profile.progress()));
        }
    });
}

fn spawn_figures(
    figures: &mut ChildSpawnerCommands,
    entry: Entry,
    level: &Level,
    progress: &Progress,
) {
    let stars = progress.stars(&entry.key());
    if !entry.is_for_score() {
        figures.spawn(widgets::stars(stars, 32.0));
    }
    spawn_bests(figures, entry, progress);
    let next = match stars {
        _ if entry.is_for_score() => None,
        0 => Some(phrase!("map-first-star")),
        _ => level
            .stars
            .get(usize::from(stars) - 1)
            .map(|&score| phrase!("map-next-star", score = score)),
    };
    if let Some(next) = next {
        figures.spawn(label(next, 20.0, theme::CREAM));
    }
}

fn goal(level: &Level) -> Phrase {
    match level.goal {
        Goal::Clear => phrase!("map-clear"),
        Goal::Survive => phrase!("endless-aim"),
        Goal::Quota(points) => phrase!("map-quota", points = points),
        Goal::Timed(seconds) => phrase!("map-timed", time = Steps::seconds(seconds.into()).clock()),
        Goal::Boss => phrase!("map-boss"),
    }
}

/// What opens a locked game.
fn key_to(entry: Entry) -> Phrase {
    match entry {
        Entry::Challenge(_) => phrase!("map-needs-stars"),
        _ => phrase!("map-needs-win"),
    }
}
