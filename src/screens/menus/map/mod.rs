//! The map: a journey through each world, with a stop for each level.

mod card;
mod road;
mod scarab;
mod stops;

use bevy::prelude::*;
use zuma_core::game::Progress;
use zuma_tools::storage::user::Profile;

use super::{
    parts::{masthead, star_count},
    worlds::{landscape, world},
};
use crate::{
    app::AppSystems,
    campaign::{Entry, LEVELS, LEVELS_PER_WORLD, WORLDS},
    locale::phrase,
    ui::{
        input::{Action, Actions},
        navigation::Menu,
        widgets::{Activate, Chosen, heading, overlay, page_button, small_button, spawn_screen},
    },
    view::{
        art::ink::Ink,
        theme::{column, row},
    },
};

pub(super) fn plugin(app: &mut App) {
    let show = show.run_if(resource_changed::<Page>);
    let systems = (turn_page, show, card::show, scarab::walk).chain();
    app.init_resource::<Page>()
        .add_systems(OnEnter(Menu::Map), spawn)
        .add_systems(Update, systems.in_set(AppSystems::Act).run_if(in_state(Menu::Map)));
}

/// Which of a level's games the stops start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Tour {
    #[default]
    Adventure,
    Challenge,
    Hard,
}

impl Tour {
    fn of(entry: Entry) -> Self {
        match entry {
            Entry::Challenge(_) => Self::Challenge,
            Entry::Hard(_) => Self::Hard,
            _ => Self::Adventure,
        }
    }

    fn entry(self, level: usize) -> Entry {
        match self {
            Self::Adventure => Entry::Level(level),
            Self::Challenge => Entry::Challenge(level),
            Self::Hard => Entry::Hard(level),
        }
    }
}

/// Any change to it builds the page again.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Page {
    tour: Tour,
    /// The level that has the focus at first. Its world is the one shown.
    level: usize,
    /// The scarab walks up to it from the stop before.
    is_arriving: bool,
}

impl Page {
    /// Where the player last was, or one stop on if that has just opened.
    fn first(progress: &Progress) -> Self {
        let is_new = |entry: &Entry| entry.standing(progress) == Some(0);
        let last = progress.place.as_deref().and_then(Entry::of_key);
        let next = last.and_then(Entry::next).filter(is_new);
        let entry = next.or(last).or_else(|| (0..LEVELS).map(Entry::Level).find(is_new));
        Self {
            tour: entry.map(Tour::of).unwrap_or_default(),
            level: entry.and_then(Entry::stop).unwrap_or_default(),
            is_arriving: entry != last,
        }
    }

    fn world(self) -> usize {
        self.level / LEVELS_PER_WORLD
    }

    fn entries(self) -> Vec<Entry> {
        let first = self.world() * LEVELS_PER_WORLD;
        (first..first + LEVELS_PER_WORLD).map(|level| self.tour.entry(level)).collect()
    }

    /// Another world or tour, at its first open stop that has no result yet.
    fn turned_to(world: usize, tour: Tour, progress: &Progress) -> Self {
        let page = Self { tour, level: world * LEVELS_PER_WORLD, is_arriving: false };
        let is_new = |entry: &Entry| {
            entry.standing(progress) == Some(0) && progress.new.best(&entry.key()).is_none()
        };
        let new = page.entries().into_iter().find(is_new).and_then(Entry::stop);
        Self { level: new.unwrap_or(page.level), ..page }
    }

    /// The nearest world on one side that has an open level.
    fn neighbour(self, way: i32, progress: &Progress) -> Option<usize> {
        let is_open = |world: &usize| {
            let page = Self { level: world * LEVELS_PER_WORLD, ..default() };
            page.entries().into_iter().any(|entry| entry.is_open(progress))
        };
        match way < 0 {
            true => (0..self.world()).rev().find(is_open),
            false => (self.world() + 1..WORLDS.len()).find(is_open),
        }
    }
}

/// The world whose landscape it holds.
#[derive(Component)]
struct Backdrop(Option<usize>);

#[derive(Component)]
struct Foreground;

fn spawn(mut commands: Commands, profile: Res<Profile>, mut page: ResMut<Page>) {
    *page = Page::first(&profile.progress());
    spawn_screen(&mut commands, Menu::Map, 1.0, |screen| {
        screen.spawn((Backdrop(None), overlay()));
        screen.spawn((Foreground, overlay()));
    });
}

fn turn_page(actions: Res<Actions>, profile: Res<Profile>, mut page: ResMut<Page>) {
    for action in &actions.pressed {
        if let Action::TurnPage(way) = *action
            && let Some(world) = page.neighbour(way, &profile.progress())
        {
            *page = Page::turned_to(world, page.tour, &profile.progress());
        }
    }
}

fn show(
    mut commands: Commands,
    (page, profile): (Res<Page>, Res<Profile>),
    mut backdrop: Single<(Entity, &mut Backdrop)>,
    foreground: Single<Entity, With<Foreground>>,
) {
    let (page, progress) = (*page, profile.progress());
    if backdrop.1.0.replace(page.world()) != Some(page.world()) {
        commands.entity(backdrop.0).despawn_children().with_child(landscape(page.world()));
    }
    commands.entity(*foreground).despawn_children().with_children(|screen| {
        stops::spawn(screen, page, &progress);
        scarab::spawn(screen, page);
        card::spawn(screen);
        let top = Node { position_type: PositionType::Absolute, top: px(14), ..column(4.0) };
        screen.spawn(top).with_children(|top| {
            spawn_heading(top, page, &progress);
            top.spawn(row(8.0)).with_children(|tabs| spawn_tabs(tabs, page, &progress));
        });
    });
}

fn spawn_heading(top: &mut ChildSpawnerCommands, page: Page, progress: &Progress) {
    let arrow = |name, way| {
        let is_open = page.neighbour(way, progress).is_some();
        let visibility = if is_open { Visibility::Inherited } else { Visibility::Hidden };
        (page_button(name, way), visibility)
    };
    let name = children![
        heading(phrase!("world", number = page.world() + 1), Ink::CREAM, 22.0),
        heading(world(page.world()).name, Ink::GOLD, 58.0),
    ];
    let middle = children![
        arrow("world-back", -1),
        (Node { width: px(460), height: px(100), ..column(0.0) }, name),
        arrow("world-on", 1),
    ];
    // A Challenge has no stars, but is opened by the level's.
    let tour = if page.tour == Tour::Challenge { Tour::Adventure } else { page.tour };
    top.spawn(masthead((row(0.0), middle), star_count(&Page { tour, ..page }.entries(), progress)));
}

fn spawn_tabs(tabs: &mut ChildSpawnerCommands, page: Page, progress: &Progress) {
    let hard = Entry::Hard(0).is_open(progress).then(|| (Tour::Hard, phrase!("hard")));
    let tours = [(Tour::Adventure, phrase!("adventure")), (Tour::Challenge, phrase!("challenge"))];
    for (tour, words) in tours.into_iter().chain(hard) {
        let choose = move |_: On<Activate>, mut page: ResMut<Page>, profile: Res<Profile>| {
            let progress = profile.progress();
            // Hard begins in the first world, though it opens in the last.
            let is_open = |world: &usize| Entry::Hard(world * LEVELS_PER_WORLD).is_open(&progress);
            let world = (0..=page.world()).rev().find(|it| tour != Tour::Hard || is_open(it));
            *page = Page::turned_to(world.unwrap_or_default(), tour, &progress);
        };
        tabs.spawn(small_button(words, choose)).insert_if(Chosen, || tour == page.tour);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use zuma_core::game::Best;

    #[test]
    fn the_map_opens_where_the_player_was_or_on_the_level_that_has_just_opened() {
        let opens_on = |won: &[&str], place: &str| {
            let mut progress = Progress { place: Some(place.to_owned()), ..default() };
            for key in won {
                progress.new.add_win(key, Best { stars: 2, score: 1 }, u32::gt);
            }
            let page = Page::first(&progress);
            page.tour.entry(page.level).key()
        };
        assert_eq!(opens_on(&[], "no such level"), "1-1");
        assert_eq!(opens_on(&["1-1"], "1-2"), "1-2");
        assert_eq!(opens_on(&["1-1", "1-2"], "1-1"), "1-1");
        assert_eq!(opens_on(&["1-10"], "1-10"), "2-1");
        assert_eq!(opens_on(&["3-4"], "challenge-3-4"), "challenge-3-4");
    }
}
