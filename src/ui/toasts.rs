//! Toasts: short messages that appear at the top of any screen, and disappear by themselves.

use std::{
    collections::VecDeque,
    path::{MAIN_SEPARATOR, Path},
};

use bevy::{prelude::*, text::LineBreak};
use zuma_core::awards::Achievement;
use zuma_tools::storage::printable_path;

use super::{badges, navigation::Menu};
use crate::{
    app::{AppSystems, ViewOptions, canvas::Canvas},
    audio::SoundEffect,
    locale::{Locale, Phrase},
    platform::window::IdleTimer,
    view::{
        AtTopEdge, SoundQueue, hud_zoom,
        ui_style::{self, column, rounded_panel},
    },
};

/// A further toast replaces the oldest one.
const MAX_TOASTS: usize = 3;
/// This many characters fit between the HUD's corner plates.
const MAX_LINE_CHARACTERS: usize = 60;
/// A toast stays for a base time, plus some reading time for each byte of its text.
const BASE_SECONDS: f32 = 2.5;
const SECONDS_PER_BYTE: f32 = 0.06;
const ACHIEVEMENT_SECONDS: f32 = 4.0;
/// From the top of the screen, in screen units.
const BELOW_RUN_STATUS_BAR: f32 = 134.0;

pub(super) fn plugin(app: &mut App) {
    let is_outdated = resource_changed::<Toasts>
        .or_else(state_changed::<Menu>)
        .or_else(resource_changed::<Locale>);
    let systems = (remove_expired_toasts, time_achievements, respawn_toasts.run_if(is_outdated));
    app.init_resource::<Toasts>().add_systems(Update, systems.chain().in_set(AppSystems::Present));
}

#[derive(Resource, Default)]
pub(crate) struct Toasts {
    /// A message that stays until its owner clears this field.
    pub pinned: Option<Phrase>,
    /// The other messages, oldest first, each with the seconds that it has been shown.
    timed: Vec<(Phrase, f32)>,
    /// The achievements to announce, each with the seconds that it has been shown.
    achievements: VecDeque<(&'static Achievement, f32)>,
}

impl Toasts {
    /// Shows a message. If it is already shown, its time starts again.
    pub fn add(&mut self, message: Phrase) {
        self.remove(&message);
        self.timed.push((message, 0.0));
        self.timed.drain(..self.timed.len().saturating_sub(MAX_TOASTS));
    }

    pub fn remove(&mut self, message: &Phrase) {
        self.timed.retain(|(other, _)| other != message);
    }

    /// Removes every message but the pinned one.
    pub fn clear(&mut self) {
        self.timed.clear();
    }

    pub fn contains(&self, message: &Phrase) -> bool {
        self.timed.iter().any(|(other, _)| other == message)
    }

    pub fn announce(&mut self, achievement: &'static Achievement) {
        self.achievements.push_back((achievement, 0.0));
    }

    pub fn is_empty(&self) -> bool {
        !self.has_message() && self.achievements.is_empty()
    }

    fn has_message(&self) -> bool {
        self.pinned.is_some() || !self.timed.is_empty()
    }

    /// An achievement waits until it can be shown alone, because a second toast would cover balls.
    fn shown_achievement(&self) -> Option<&'static Achievement> {
        self.achievements.front().filter(|_| !self.has_message()).map(|&(first, _)| first)
    }
}

/// The parent node of all toasts.
#[derive(Component)]
struct ToastStack;

fn remove_expired_toasts(mut toasts: ResMut<Toasts>, locale: Res<Locale>, time: Res<Time<Real>>) {
    let timed = &mut toasts.bypass_change_detection().timed;
    let count = timed.len();
    timed.retain_mut(|(message, seconds)| {
        *seconds += time.delta_secs().min(1.0);
        *seconds < BASE_SECONDS + SECONDS_PER_BYTE * locale.text(message).len() as f32
    });
    if timed.len() < count {
        toasts.set_changed();
    }
}

/// Plays the shown achievement's sound at its start, and removes it at its end.
fn time_achievements(
    mut toasts: ResMut<Toasts>,
    mut sounds: ResMut<SoundQueue>,
    time: Res<Time<Real>>,
) {
    if toasts.shown_achievement().is_none() {
        return;
    }
    let seconds = &mut toasts.bypass_change_detection().achievements[0].1;
    if *seconds == 0.0 {
        sounds.play(SoundEffect::Achievement);
    }
    *seconds += time.delta_secs().clamp(f32::EPSILON, 1.0);
    if *seconds > ACHIEVEMENT_SECONDS {
        toasts.achievements.pop_front();
    }
}

fn respawn_toasts(
    mut commands: Commands,
    (toasts, menu): (Res<Toasts>, Res<State<Menu>>),
    (locale, canvas): (Res<Locale>, Res<Canvas>),
    old_stacks: Query<Entity, With<ToastStack>>,
    mut options: ResMut<ViewOptions>,
    mut idle_timer: ResMut<IdleTimer>,
) {
    options.has_toast = !toasts.is_empty();
    idle_timer.reset();
    old_stacks.iter().for_each(|stack| commands.entity(stack).despawn());
    // During a game, toasts replace the level's title at the top left, so they hide no balls. A run's
    // screens have their status bar or their banner at the top.
    let is_at_left = matches!(menu.get(), Menu::None | Menu::Run | Menu::RunEnd);
    let is_below_bar = *menu == Menu::Run;
    let top = if is_below_bar { BELOW_RUN_STATUS_BAR } else { 14.0 };
    let stack = Node {
        align_items: if is_at_left { AlignItems::Start } else { AlignItems::Center },
        justify_content: JustifyContent::Start,
        padding: UiRect::axes(px(20), px(top)),
        row_gap: px(8),
        ..ui_style::screen_node()
    };
    let mut stack = commands.spawn((ToastStack, stack, GlobalZIndex(2)));
    stack.insert_if(AtTopEdge, || !is_below_bar).with_children(|stack| {
        if let Some(achievement) = toasts.shown_achievement() {
            stack.spawn(badges::toast(achievement, hud_zoom(*canvas)));
        }
        for message in toasts.pinned.iter().chain(toasts.timed.iter().map(|(message, _)| message)) {
            let text = Phrase::Verbatim(wrap_lines(&hide_home_folder(&locale.text(message))));
            let node =
                Node { min_height: px(52), padding: UiRect::horizontal(px(20)), ..column(0.0) };
            stack.spawn((rounded_panel(node), message.name())).with_children(|plate| {
                let centred = TextLayout::new(Justify::Center, LineBreak::NoWrap);
                plate.spawn(ui_style::label(text, 19.0, ui_style::CREAM)).insert(centred);
            });
        }
    });
}

/// Replaces the home folder with `~`. Its path holds the player's name, and the window may be
/// streamed.
pub(crate) fn hide_home_folder(message: &str) -> String {
    std::env::home_dir().map_or_else(|| message.to_owned(), |home| replace_home(message, &home))
}

fn replace_home(message: &str, home: &Path) -> String {
    match home.parent() {
        Some(_) => message.replace(&printable_path(&home.join("")), &format!("~{MAIN_SEPARATOR}")),
        None => message.to_owned(),
    }
}

/// Breaks lines at spaces, or within a long path. With Bevy's own wrapping, the toast's background
/// gets the wrong height.
fn wrap_lines(message: &str) -> String {
    Vec::from_iter(message.lines().map(wrap_line)).join("\n")
}

fn wrap_line(message: &str) -> String {
    let characters: Vec<_> = message.chars().collect();
    let (mut lines, mut rest) = (Vec::new(), characters.as_slice());
    while rest.len() > MAX_LINE_CHARACTERS {
        let last_space =
            rest[..MAX_LINE_CHARACTERS].iter().rposition(|&character| character == ' ');
        let line;
        (line, rest) = rest.split_at(last_space.map_or(MAX_LINE_CHARACTERS, |space| space + 1));
        lines.push(String::from_iter(line));
    }
    lines.push(String::from_iter(rest));
    lines.join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[cfg(unix)]
    #[test]
    fn a_message_does_not_name_the_home_folder() {
        let message = "/home/eve/a.in is kept as /home/eve/b.in, not /home/evelyn/c.in";
        for home in ["/home/eve", "/home/eve/"] {
            assert_eq!(
                replace_home(message, Path::new(home)),
                "~/a.in is kept as ~/b.in, not /home/evelyn/c.in"
            );
        }
        assert_eq!(replace_home(message, Path::new("/")), message);
    }

    #[test]
    fn a_long_message_keeps_every_character_on_lines_that_fit() {
        let message = format!("It is kept as /{} for now", "é".repeat(200));
        let lines = wrap_lines(&message);
        assert!(lines.lines().all(|line| line.chars().count() <= MAX_LINE_CHARACTERS));
        assert_eq!((lines.lines().count(), lines.replace('\n', "")), (5, message));
    }
}
