//! The card at the foot of an act's map, which says what waits at the stop that has the focus.

use bevy::{input_focus::InputFocus, prelude::*};
use zuma_core::{
    expedition::{Place, Run, Stage, StopKind},
    game::GameHeader,
};

use super::layout::Reach;
use crate::{
    campaign,
    locale::{Phrase, boss_name, charm_name, charm_sentence, phrase},
    screens::{
        expedition::{
            pictures::{GEM, stop_emblem},
            shown_run::ShownRun,
            words,
        },
        menus::spawn_boss,
    },
    ui::widgets::{async_image, carving_within, fill_parent, spawn_framed_box},
    view::{
        AsyncPicture,
        ui_style::{self, column, label, paragraph, row},
    },
};

const PICTURE_SIZE: Vec2 = vec2(240.0, 135.0);

#[derive(Component)]
pub(super) struct StopButton {
    pub place: Place,
    pub reach: Reach,
    /// The name of its level, which is made only once the stop is open.
    pub title: Option<String>,
}

/// The node of the card's emblem and words, with the stop that it describes now.
#[derive(Component)]
pub(super) struct StopCard(Option<Place>);

/// The picture of an open stop's level. All are spawned with the card, so that none is blank later.
#[derive(Component)]
pub(super) struct StopThumbnail(Place);

pub(super) fn thumbnail(game: &GameHeader) -> Option<AsyncPicture> {
    Some(AsyncPicture::Thumbnail { level: game.setup.level()?.clone(), width: PICTURE_SIZE.x })
}

fn picture_node() -> Node {
    Node { width: px(PICTURE_SIZE.x), height: px(PICTURE_SIZE.y), flex_shrink: 0.0, ..row(0.0) }
}

pub(super) fn spawn_stop_card(stage: &mut ChildSpawnerCommands, games: &[(Place, GameHeader)]) {
    let frame = Node {
        position_type: PositionType::Absolute,
        bottom: px(16),
        width: px(1320),
        height: px(166),
        padding: UiRect::horizontal(px(34)),
        ..row(24.0)
    };
    spawn_framed_box(stage, frame).with_children(|card| {
        for (place, game) in games {
            let node = Node { display: Display::None, ..picture_node() };
            if let Some(picture) = thumbnail(game) {
                card.spawn((StopThumbnail(*place), node, async_image(picture)));
            }
        }
        card.spawn((StopCard(None), Node { flex_grow: 1.0, flex_basis: px(0), ..row(24.0) }));
    });
}

/// Refills the card when the focus moves to another stop.
pub(super) fn update_stop_card(
    mut commands: Commands,
    mut card: Single<(Entity, &mut StopCard)>,
    mut thumbnails: Query<(&StopThumbnail, &mut Node)>,
    (focus, buttons, shown): (Res<InputFocus>, Query<&StopButton>, Res<ShownRun>),
) {
    let Some(stop) = focus.get().and_then(|entity| buttons.get(entity).ok()) else { return };
    if card.1.0.replace(stop.place) == Some(stop.place) {
        return;
    }
    for (thumbnail, mut node) in &mut thumbnails {
        ui_style::set_shown(&mut node, thumbnail.0 == stop.place);
    }
    let run = &shown.run;
    commands.entity(card.0).despawn_children().with_children(|card| {
        if stop.title.is_none() {
            card.spawn(picture_node())
                .with_children(|picture| spawn_emblem(picture, run, stop.place));
        }
        let lines = Node {
            flex_grow: 1.0,
            flex_basis: px(0),
            align_items: AlignItems::Stretch,
            ..column(2.0)
        };
        card.spawn(lines).with_children(|lines| spawn_description(lines, run, stop));
        let prize = Node { align_items: AlignItems::End, flex_shrink: 0.0, ..column(0.0) };
        card.spawn(prize).with_children(|prize| spawn_prize(prize, run, stop.place));
    });
}

fn spawn_emblem(picture: &mut ChildSpawnerCommands, run: &Run, place: Place) {
    let kind = run.stop(place).kind;
    picture.spawn(stop_emblem(kind, PICTURE_SIZE.y));
    if let (StopKind::Boss, Some(boss)) = (kind, campaign::boss_of(run.acts()[place.act].world)) {
        picture
            .spawn(fill_parent())
            .with_children(|dais| spawn_boss(dais, boss, 0.4, Color::WHITE));
    }
}

fn spawn_description(lines: &mut ChildSpawnerCommands, run: &Run, stop: &StopButton) {
    let kind = run.stop(stop.place).kind;
    let name = match kind {
        StopKind::Boss => campaign::boss_of(run.acts()[stop.place.act].world).map(boss_name),
        _ => stop.title.as_deref().map(Phrase::level_text),
    };
    let title = match name {
        Some(name) => phrase!("stop-named", kind = words::stop_name(kind), name = name),
        None => words::stop_name(kind),
    };
    lines.spawn(label(title, 32.0, ui_style::GOLD));
    let sentence = match kind {
        _ if stop.reach == Reach::Visited => phrase!("stop-visited"),
        _ if stop.reach == Reach::Missed => phrase!("stop-missed"),
        _ if stop.reach == Reach::Open && run.stage() == Stage::Game => phrase!("stop-unfinished"),
        StopKind::Level | StopKind::Hard => phrase!("stop-level-does"),
        StopKind::Shop => phrase!("stop-shop-does"),
        StopKind::Shrine => phrase!("stop-shrine-does"),
        StopKind::Puzzle => phrase!("stop-puzzle-does"),
        StopKind::Boss => phrase!("stop-boss-does"),
    };
    lines.spawn(paragraph(sentence, 22.0, ui_style::CREAM, Justify::Left));
    if let Some(twist) = run.twist(stop.place) {
        let twist =
            phrase!("stop-twist", name = charm_name(twist), sentence = charm_sentence(twist));
        lines.spawn(paragraph(twist, 22.0, ui_style::WARNING, Justify::Left));
    }
}

/// Spawns what a win at the stop earns.
fn spawn_prize(lines: &mut ChildSpawnerCommands, run: &Run, place: Place) {
    let (kind, rules) = (run.stop(place).kind, run.rules());
    if kind == StopKind::Boss && place.act + 1 == run.acts().len() {
        lines.spawn(label(phrase!("prize-run"), 22.0, ui_style::MINT));
        return;
    }
    let (gems, more) = match (kind, run.prize(kind)) {
        (StopKind::Level, Some(prize)) => (prize.gems, phrase!("prize-charm")),
        (_, Some(prize)) => (prize.gems, phrase!("prize-rarer-charm")),
        (StopKind::Puzzle, None) => {
            let (gems, shots) = (rules.puzzle_par_gems, rules.acts[place.act].puzzle_par);
            (
                rules.puzzle_gems,
                phrase!("prize-par", gems = u32::from(gems), shots = u32::from(shots)),
            )
        }
        _ => return,
    };
    lines.spawn(label(phrase!("prize"), 19.0, ui_style::MUTED));
    let gems = label(Phrase::number(gems.into()), 32.0, ui_style::CREAM);
    lines.spawn((row(6.0), children![carving_within(GEM, 42.0), gems]));
    lines.spawn(label(more, 22.0, ui_style::MINT));
}
