//! Messages that come and go over any screen.

use std::path::{MAIN_SEPARATOR, Path};

use bevy::{prelude::*, text::LineBreak};
use zuma_tools::storage::shown;

use super::navigation::Menu;
use crate::{
    app::{AppSystems, ViewOptions},
    locale::{Locale, Phrase},
    platform::window::KeepAwake,
    view::theme::{self, column, plate},
};

const MOST: usize = 3;
/// Characters, which fit the place that the HUD leaves to a notice.
const LINE: usize = 60;

pub(crate) fn plugin(app: &mut App) {
    let systems = (expire, show.run_if(resource_changed::<Toasts>.or_else(state_changed::<Menu>)));
    app.init_resource::<Toasts>().add_systems(Update, systems.chain().in_set(AppSystems::Present));
}

#[derive(Resource, Default)]
pub(crate) struct Toasts {
    /// It stays until whoever pinned it takes it down.
    pub pinned: Option<Phrase>,
    /// Each with the seconds that it has been up.
    passing: Vec<(Phrase, f32)>,
}

impl Toasts {
    pub fn add(&mut self, message: Phrase) {
        self.remove(&message);
        self.passing.push((message, 0.0));
        self.passing.drain(..self.passing.len().saturating_sub(MOST));
    }

    pub fn remove(&mut self, message: &Phrase) {
        self.passing.retain(|(other, _)| other != message);
    }

    pub fn shows(&self, message: &Phrase) -> bool {
        self.passing.iter().any(|(other, _)| other == message)
    }

    pub fn is_empty(&self) -> bool {
        self.pinned.is_none() && self.passing.is_empty()
    }
}

#[derive(Component)]
struct ToastStack;

/// A long message stays longer.
fn expire(mut toasts: ResMut<Toasts>, locale: Res<Locale>, time: Res<Time<Real>>) {
    let passing = &mut toasts.bypass_change_detection().passing;
    let count = passing.len();
    passing.retain_mut(|(message, seconds)| {
        *seconds += time.delta_secs().min(1.0);
        *seconds < 2.5 + 0.06 * locale.text(message).len() as f32
    });
    if passing.len() < count {
        toasts.set_changed();
    }
}

fn show(
    mut commands: Commands,
    (toasts, menu): (Res<Toasts>, Res<State<Menu>>),
    locale: Res<Locale>,
    old: Query<Entity, With<ToastStack>>,
    mut options: ResMut<ViewOptions>,
    mut awake: ResMut<KeepAwake>,
) {
    options.has_notice = !toasts.is_empty();
    awake.renew();
    old.iter().for_each(|old| commands.entity(old).despawn());
    // During a game they take the place of the level's title, where they hide nothing.
    let align_items = if *menu == Menu::None { AlignItems::Start } else { AlignItems::Center };
    let stack = Node {
        align_items,
        justify_content: JustifyContent::Start,
        padding: UiRect::axes(px(20), px(14)),
        row_gap: px(8),
        ..theme::on_screen()
    };
    commands.spawn((ToastStack, stack, GlobalZIndex(2))).with_children(|stack| {
        for message in toasts.pinned.iter().chain(toasts.passing.iter().map(|(it, _)| it)) {
            let words = Phrase::Verbatim(wrapped(&for_the_window(&locale.text(message))));
            let node =
                Node { min_height: px(52), padding: UiRect::horizontal(px(20)), ..column(0.0) };
            stack.spawn((plate(node), message.name())).with_children(|plate| {
                let centred = TextLayout::new(Justify::Center, LineBreak::NoWrap);
                plate.spawn(theme::label(words, 19.0, theme::CREAM)).insert(centred);
            });
        }
    });
}

/// The window may be on a stream, and the home folder's path tells its owner's name.
pub(crate) fn for_the_window(message: &str) -> String {
    std::env::home_dir().map_or_else(|| message.to_owned(), |home| without_home(message, &home))
}

fn without_home(message: &str, home: &Path) -> String {
    match home.parent() {
        Some(_) => message.replace(&shown(&home.join("")), &format!("~{MAIN_SEPARATOR}")),
        None => message.to_owned(),
    }
}

/// Breaks lines at spaces, or within a long path. Bevy's own wrapping misjudges the plate's height.
fn wrapped(message: &str) -> String {
    let (characters, mut lines) = (message.chars().collect::<Vec<_>>(), Vec::new());
    let mut rest = characters.as_slice();
    while !rest.is_empty() {
        let space = || {
            rest[..LINE].iter().rposition(|&character| character == ' ').map_or(LINE, |at| at + 1)
        };
        let line;
        (line, rest) = rest.split_at(if rest.len() <= LINE { rest.len() } else { space() });
        lines.push(String::from_iter(line));
    }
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
                without_home(message, Path::new(home)),
                "~/a.in is kept as ~/b.in, not /home/evelyn/c.in"
            );
        }
        assert_eq!(without_home(message, Path::new("/")), message);
    }

    #[test]
    fn a_long_message_keeps_every_character_on_lines_that_fit() {
        let message = format!("It is kept as /{} for now", "é".repeat(200));
        let lines = wrapped(&message);
        assert!(lines.lines().all(|line| line.chars().count() <= LINE));
        assert_eq!((lines.lines().count(), lines.replace('\n', "")), (5, message));
    }
}
