//! The levels along the road, with the boss at its end.

use bevy::{input_focus::AutoFocus, math::CompassOctant, prelude::*};
use zuma_core::game::Progress;

use super::{Page, road::Road};
use crate::{
    campaign::{Entry, LEVELS_PER_WORLD},
    locale::Phrase,
    screens::menus::worlds::{spawn_boss, world},
    ui::{
        input::Action,
        launch::NextGame,
        navigation::Navigator,
        widgets::{
            self, Activate, IdleAnimation, Motion, drawing, emits, heading, hotspot, icon, overlay,
            pin,
        },
    },
    view::{
        art::{icons::Icon, ink::Ink, svg::svg},
        theme::{self, row},
    },
};

const STOP: f32 = 104.0;
const GATE: Vec2 = vec2(116.0, 150.0);

#[derive(Component, Clone, Copy)]
pub(super) struct Stop {
    pub entry: Entry,
    /// In its world, from 0.
    pub place: usize,
    pub is_open: bool,
}

pub(super) fn spawn(screen: &mut ChildSpawnerCommands, page: Page, progress: &Progress) {
    let (road, entries) = (Road::of(page.world()), page.entries());
    let last = LEVELS_PER_WORLD - 1;
    if !entries[last].is_for_score() {
        let shade = if entries[last].is_open(progress) {
            Color::WHITE
        } else {
            Color::srgb(0.36, 0.36, 0.46)
        };
        screen
            .spawn((pin(road.stop(last) - vec2(26.0, 112.0)), IdleAnimation::Bob { phase: 0.0 }))
            .with_children(|place| spawn_boss(place, world(page.world()).boss, 0.56, shade));
    }
    let mut in_order = Vec::new();
    for (place, entry) in entries.into_iter().enumerate() {
        let stop = Stop { entry, place, is_open: entry.is_open(progress) };
        let mut button = spawn_stop(screen, stop, road.stop(place), progress);
        in_order.push(button.insert_if(AutoFocus, || entry.stop() == Some(page.level)).id());
    }
    if page.neighbour(1, progress).is_some() {
        let doors = area(road.stop(LEVELS_PER_WORLD) - vec2(0.0, GATE.y / 2.0), GATE, px(14));
        in_order
            .push(screen.spawn(hotspot(Name::new("gate"), doors, emits(Action::TurnPage(1)))).id());
    }
    // Left and right follow the road, however it winds.
    widgets::route_focus(&mut screen.commands(), in_order, CompassOctant::East);
}

fn area(middle: Vec2, size: Vec2, radius: Val) -> Node {
    Node {
        position_type: PositionType::Absolute,
        left: px(middle.x - size.x / 2.0),
        top: px(middle.y - size.y / 2.0),
        width: px(size.x),
        height: px(size.y),
        border_radius: BorderRadius::all(radius),
        ..row(0.0)
    }
}

fn spawn_stop<'a>(
    screen: &'a mut ChildSpawnerCommands,
    stop: Stop,
    at: Vec2,
    progress: &Progress,
) -> EntityCommands<'a> {
    let Stop { entry, place, is_open } = stop;
    let stars = progress.stars(&entry.key());
    let face = match (is_open, stars > 0 || progress.new.best(&entry.key()).is_some()) {
        (false, _) => svg!("map/stop-locked"),
        (true, false) => svg!("map/stop-open"),
        (true, true) => svg!("map/stop-won"),
    };
    let start = move |_: On<Activate>, mut navigator: Navigator| {
        if is_open {
            navigator.launch(NextGame::of_entry(entry));
        }
    };
    let mut button = screen.spawn((
        stop,
        hotspot(Name::new(entry.key()), area(at, Vec2::splat(STOP), percent(50)), start),
    ));
    button.with_children(|button| {
        let mut medal = button.spawn((overlay(), Motion::pop().after(0.03 * place as f32)));
        medal.with_child(drawing(face, 1.0)).with_children(|medal| {
            let mut middle = medal.spawn(overlay());
            match is_open {
                true => middle.with_child(heading(Phrase::verbatim(place + 1), Ink::CREAM, 36.0)),
                false => middle.with_child(icon(Icon::Lock, Ink::plain(0x93A5A8), 26.0)),
            };
            if stars > 0 {
                medal.spawn((Node { top: px(52), ..overlay() }, children![star_plate(stars)]));
            }
        });
    });
    button
}

fn star_plate(stars: u8) -> impl Bundle {
    let plate = Node {
        padding: UiRect::horizontal(px(5)),
        border_radius: BorderRadius::MAX,
        flex_shrink: 0.0,
        ..row(0.0)
    };
    (plate, BackgroundColor(theme::NIGHT), children![widgets::stars(stars, 22.0)])
}
