//! The banner across both fields that announces a Versus round, and later its winner.

use bevy::prelude::*;
use zuma_core::{game::Steps, versus::Side};

use crate::{
    app::{ActiveGame, GameFrame, Games, canvas::Canvas},
    audio::{SoundEffect, VersusSound},
    locale::{Locale, Phrase, phrase},
    view::{
        SoundQueue,
        art::outline_style::OutlineStyle,
        hud::{layout::MAX_TITLE_LENGTH, title_card},
        ui_style::row,
        versus::ShownRound,
    },
};

/// The winner's banner waits this long after the round's end, while the lost chain drains.
const WINNER_DELAY_SECONDS: f32 = 0.2;

/// The root of the banner's nodes, with its text.
#[derive(Component, PartialEq)]
pub(super) struct RoundBanner {
    title: Phrase,
    style: OutlineStyle,
    second_line: Phrase,
}

/// The node that holds the banner's picture and its text.
#[derive(Component)]
pub(super) struct BannerBody;

/// The seconds for which the present banner has been shown, if there is one.
fn banner_seconds(round: &ShownRound) -> Option<f32> {
    let seconds = match round.result() {
        // The winner's banner stays, so its animation stops before the exit.
        Some((_, since_end)) => (since_end - WINNER_DELAY_SECONDS).min(title_card::SECONDS / 2.0),
        None => round.seconds().max(0.0),
    };
    let is_due = (0.0..title_card::SECONDS).contains(&seconds);
    (is_due && round.fields[0].frame.hud.is_shown).then_some(seconds)
}

impl RoundBanner {
    fn of(round: &ShownRound) -> Self {
        let Some((winner, _)) = round.result() else {
            let (first, number) = (&round.fields[0], round.fields[0].standing.round + 1);
            let is_last = round.fields.iter().all(|field| field.standing.has_match_point());
            return Self {
                title: match is_last {
                    true => phrase!("versus-final-round"),
                    false => phrase!("versus-round", round = number),
                },
                style: OutlineStyle::GOLD,
                second_line: Phrase::title(&first.frame.header.title, MAX_TITLE_LENGTH),
            };
        };
        let [left, right] = Side::BOTH.map(|side| round.wins(side));
        Self {
            title: winner.name(),
            style: match winner.standing.side {
                Side::Left => OutlineStyle::MINT,
                Side::Right => OutlineStyle::RED,
            },
            second_line: match winner.standing.has_match_point() {
                true => phrase!("versus-wins-match", left = left, right = right),
                false => phrase!("versus-wins-round", left = left, right = right),
            },
        }
    }
}

pub(super) fn respawn_banner(
    mut commands: Commands,
    (games, locale): (Games<()>, Res<Locale>),
    banners: Query<(Entity, &RoundBanner)>,
    (active, mut sounds): (Query<(), With<ActiveGame>>, ResMut<SoundQueue>),
) {
    let frames = games.frames();
    let round = ShownRound::among(&frames);
    let has_begun =
        |frame: &GameFrame| active.contains(frame.entity) && frame.has_just_reached(Steps(1));
    if round.is_some() && frames.iter().any(has_begun) {
        sounds.play(SoundEffect::Versus(VersusSound::RoundBegins));
    }
    let wanted = round.filter(|it| banner_seconds(it).is_some()).map(|it| RoundBanner::of(&it));
    if let Ok((root, shown)) = banners.single() {
        // The title's font size depends on its translation.
        if wanted.as_ref() == Some(shown) && !locale.is_changed() {
            return;
        }
        commands.entity(root).despawn();
    }
    let Some(banner) = wanted else { return };
    let content = title_card::banner_content(
        banner.title.clone(),
        banner.style,
        banner.second_line.clone(),
        &locale,
    );
    let window = Node { width: percent(100), height: percent(100), ..row(0.0) };
    let body = (BannerBody, row(0.0), content);
    commands.spawn((banner, window, GlobalZIndex(-1), ZIndex(3), children![body]));
}

pub(super) fn animate_banner(
    (games, window): (Games<()>, Res<Canvas>),
    mut body: Single<&mut UiTransform, With<BannerBody>>,
) {
    let frames = games.frames();
    let Some(round) = ShownRound::among(&frames) else { return };
    let (frame, seconds) = (round.fields[0].frame, banner_seconds(&round).unwrap_or_default());
    let zoom = frame.canvas.scale() / window.scale();
    body.scale = zoom * title_card::banner_scale(seconds, frame.options.reduced_motion);
}
