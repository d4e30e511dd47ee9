//! The card at a match's end: who won, what each side sent and blocked, and what to do next. A match
//! whose connection has failed ends on it too, with the cause.

use std::sync::Arc;

use bevy::prelude::*;
use zuma_core::versus::Side;
use zuma_tools::{storage::user::Profile, versus};

use super::{rematch::asks_for_rematch, session::MatchSession};
use crate::{
    audio::SoundEffect,
    locale::{Phrase, phrase},
    screens::versus::next_match::{MatchKind, NextMatch},
    ui::{
        launch::NextReplay,
        navigation::{Menu, Navigator},
        toasts::Toasts,
        widgets::{
            Activate, BackButton, ButtonLabels, IdleAnimation, NodeAnimation, PrimaryButton,
            banner, button, carving, centred_at, contestant_portrait, drawing, heading,
            small_button, spawn_framed_box, spawn_screen,
        },
    },
    view::{
        art::outline_style::OutlineStyle,
        contestant_name, side_colour,
        ui_style::{self, column, label, paragraph, row},
    },
};

const PORTRAIT_SIDE: f32 = 190.0;
const LOSER_TINT: Color = Color::srgb(0.5, 0.5, 0.56);

/// The line that says where a rematch over a network stands, or why the connection failed.
#[derive(Component)]
pub(super) struct RematchNote;

/// A button that needs the connection.
#[derive(Component)]
pub(super) struct RematchButton;

fn name_of(session: &MatchSession, side: Side) -> Phrase {
    contestant_name(&session.live.replay().setup.contestants[side.index()], side)
}

/// The next boss of the ladder, if this match has beaten the one before it.
fn next_rung(session: &MatchSession) -> Option<usize> {
    let MatchKind::Ladder(rung) = session.kind else { return None };
    let is_won = session.live.replay().winner() == Some(Side::Left);
    Some(rung + 1).filter(|&next| is_won && next < versus::built_in().ladder.len())
}

fn title(session: &MatchSession) -> (Phrase, OutlineStyle) {
    let Some(winner) = session.live.replay().winner() else {
        return (phrase!("versus-broken-off"), OutlineStyle::CREAM);
    };
    match (session.kind, session.kind.own_side()) {
        (_, None) => {
            (phrase!("versus-winner", name = name_of(session, winner)), OutlineStyle::GOLD)
        }
        (_, Some(own)) if own != winner => (phrase!("versus-defeat"), OutlineStyle::RED),
        (MatchKind::Ladder(_), _) if next_rung(session).is_none() => {
            (phrase!("versus-champion"), OutlineStyle::GOLD)
        }
        _ => (phrase!("versus-victory"), OutlineStyle::GOLD),
    }
}

pub(super) fn spawn_results(mut commands: Commands, session: Res<MatchSession>) {
    let replay = session.live.replay();
    let [left, right] = Side::BOTH.map(|side| replay.wins(side));
    let (title, style) = title(&session);
    spawn_screen(&mut commands, Menu::MatchResults, 0.6, |screen| {
        let frame = Node { padding: UiRect::axes(px(56), px(24)), ..column(10.0) };
        spawn_framed_box(screen, frame).insert(NodeAnimation::slide_from(0.0, 60.0)).with_children(
            |card| {
                card.spawn((title.name(), banner(title, style, 60.0)));
                card.spawn(Node { margin: UiRect::top(px(48)), ..row(10.0) }).with_children(
                    |sides| {
                        spawn_contestant(sides, &session, Side::Left);
                        let rounds = Phrase::verbatim(format!("{left} : {right}"));
                        let raised = Node { margin: UiRect::bottom(px(110)), ..default() };
                        sides.spawn((raised, heading(rounds, OutlineStyle::GOLD, 96.0)));
                        spawn_contestant(sides, &session, Side::Right);
                    },
                );
                if session.kind.is_over_network() {
                    let note = paragraph(default(), 24.0, ui_style::CREAM, Justify::Center);
                    let room = Node { width: px(840), min_height: px(56), ..column(0.0) };
                    card.spawn((room, children![(RematchNote, Name::default(), note)]));
                }
                card.spawn(Node { margin: UiRect::top(px(8)), ..row(12.0) })
                    .with_children(|buttons| spawn_next_buttons(buttons, &session));
                card.spawn(row(12.0)).with_children(|tools| {
                    tools.spawn(small_button(phrase!("watch"), watch_match));
                    tools.spawn(small_button(phrase!("keep"), keep_match));
                });
            },
        );
    });
}

fn spawn_contestant(sides: &mut ChildSpawnerCommands, session: &MatchSession, side: Side) {
    let (replay, totals) = (session.live.replay(), session.totals[side.index()]);
    let (boss, winner) = (replay.setup.contestants[side.index()].boss, replay.winner());
    let tint = if winner == Some(side.other()) { LOSER_TINT } else { Color::WHITE };
    let middle = Vec2::splat(PORTRAIT_SIDE / 2.0);
    sides.spawn(Node { width: px(340), ..column(2.0) }).with_children(|lines| {
        lines.spawn(Node::default()).with_children(|picture| {
            if winner == Some(side) {
                let rays = (IdleAnimation::Spin, drawing("art/menus/rays.svg", 0.62));
                picture.spawn((centred_at(middle), children![rays]));
            }
            picture.spawn((
                ImageNode::default().with_color(tint),
                contestant_portrait(boss, side, PORTRAIT_SIDE),
            ));
            if winner == Some(side) {
                let fall =
                    NodeAnimation::drop_in().after(0.35).with_sound(SoundEffect::Achievement);
                let crown = children![(fall, carving("art/versus/crown.svg", 0.9))];
                picture.spawn((centred_at(middle.with_y(-8.0)), crown));
            }
        });
        lines.spawn(label(name_of(session, side), 32.0, side_colour(side)));
        if winner.is_some() {
            lines.spawn(label(phrase!("versus-sent", sent = totals.sent), 23.0, ui_style::CREAM));
            let blocked = phrase!("versus-cancelled", cancelled = totals.cancelled);
            lines.spawn(label(blocked, 23.0, ui_style::CREAM));
        }
    });
}

fn spawn_next_buttons(buttons: &mut ChildSpawnerCommands, session: &MatchSession) {
    let (replay, next) = (session.live.replay(), next_rung(session));
    if let Some(rung) = next {
        let start = move |_: On<Activate>,
                          mut commands: Commands,
                          profile: Res<Profile>,
                          mut navigator: Navigator| {
            NextMatch::on_ladder(rung, &profile).start(&mut commands, &mut navigator);
        };
        buttons.spawn((button(phrase!("versus-next-boss"), start), PrimaryButton));
    }
    let can_rematch = session.failure.is_none();
    if can_rematch {
        let same = replay.setup.contestants.each_ref().map(|contestant| contestant.handicap);
        buttons
            .spawn((RematchButton, button(phrase!("versus-rematch"), asks_for_rematch(same))))
            .insert_if(PrimaryButton, || next.is_none());
        let (suggested, kind) = (replay.suggested_handicaps(), session.kind);
        let may_choose = matches!(kind, MatchKind::Sofa(_) | MatchKind::Network(Side::Left));
        if let Some(loser) =
            replay.winner().map(Side::other).filter(|_| may_choose && suggested != same)
        {
            let note = phrase!("versus-evened-note", name = name_of(session, loser));
            buttons
                .spawn((
                    RematchButton,
                    small_button(phrase!("versus-evened"), asks_for_rematch(suggested)),
                ))
                .with_child(label(note, 19.0, ui_style::GOLD));
        }
    }
    let menu = session.kind.menu();
    let leave = move |_: On<Activate>, mut navigator: Navigator| navigator.leave_to(menu);
    buttons
        .spawn((button(phrase!("back"), leave), BackButton))
        .insert_if(PrimaryButton, || !can_rematch);
}

pub(super) fn update_rematch_note(
    mut session: ResMut<MatchSession>,
    note: Single<(&mut Phrase, &mut Name, &mut TextColor), With<RematchNote>>,
    mut buttons: Query<&mut Node, With<RematchButton>>,
) {
    let has_asked = session.live.peer_mut().is_some_and(|peer| peer.has_asked_for_rematch());
    let Some(other) = session.kind.own_side().map(Side::other) else { return };
    let name = name_of(&session, other);
    let (cause, ink) = match &session.failure {
        Some(error) => (Phrase::from(error), ui_style::WARNING),
        None if session.wanted_rematch.is_some() => {
            (phrase!("versus-waiting-for", name = name), ui_style::CREAM)
        }
        None if has_asked => (phrase!("versus-wants-rematch", name = name), ui_style::MINT),
        None => (default(), ui_style::CREAM),
    };
    let (mut text, mut node_name, mut colour) = note.into_inner();
    node_name.set_if_neq(cause.name());
    text.set_if_neq(match session.live.replay().winner() {
        None => phrase!("versus-recording-kept", cause = cause),
        Some(_) => cause,
    });
    colour.set_if_neq(TextColor(ink));
    for mut node in &mut buttons {
        ui_style::set_shown(&mut node, session.failure.is_none());
    }
}

fn watch_match(_: On<Activate>, session: Res<MatchSession>, mut navigator: Navigator) {
    let replay = Arc::new(session.live.replay().clone());
    navigator.load(move || NextReplay::of_match(replay).map(Into::into));
}

fn keep_match(
    press: On<Activate>,
    session: Res<MatchSession>,
    mut labels: ButtonLabels,
    mut toasts: ResMut<Toasts>,
) {
    match session.live.keep() {
        Some(Ok(_)) => {
            labels.set(press.entity, phrase!("kept"));
            toasts.add(phrase!("replay-kept"));
        }
        Some(Err(error)) => toasts.add(error.into()),
        None => {}
    }
}
