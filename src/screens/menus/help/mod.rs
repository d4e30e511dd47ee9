//! The How to play menu: a row of tabs, and the page of the chosen topic.

mod controls;
mod lessons;
mod scene;

use std::sync::Arc;

use bevy::{
    input_focus::{FocusCause, InputFocus},
    prelude::*,
};
use zuma_core::{game::Progress, level::Level};
use zuma_tools::storage::user::Profile;

use self::lessons::Lesson;
use super::{common::go_back, credits::spawn_credits};
use crate::{
    app::{Active, AppSystems, Audience, ShownGame},
    campaign,
    locale::{Locale, Phrase, phrase},
    ui::{
        input::{Action, Actions},
        navigation::Menu,
        widgets::{Activate, BackButton, NodeAnimation, SelectedOption, small_button, spawn_panel},
    },
    view::ui_style::{self, column, label, row},
};

const PAGE_SIZE: Vec2 = vec2(1400.0, 596.0);

pub(super) fn plugin(app: &mut App) {
    // The table of controls is split from translated text, so it is rebuilt with the translations.
    let is_stale = resource_changed::<HelpTopic>.or_else(resource_changed::<Locale>);
    let systems = (handle_page_turns, show_topic.run_if(is_stale)).chain();
    app.init_resource::<HelpTopic>()
        .add_systems(OnEnter(Menu::Help), spawn_help_menu)
        .add_systems(Update, systems.in_set(AppSystems::Act).run_if(in_state(Menu::Help)));
}

/// The page that is shown.
#[derive(Resource, Clone, Copy, Default, PartialEq, Eq)]
enum HelpTopic {
    #[default]
    Basics,
    Controls,
    Levels,
    Powers,
    Worlds,
    Bosses,
    Credits,
}

impl HelpTopic {
    const ALL: [Self; 7] = [
        Self::Basics,
        Self::Controls,
        Self::Levels,
        Self::Powers,
        Self::Worlds,
        Self::Bosses,
        Self::Credits,
    ];

    fn name(self) -> Phrase {
        match self {
            Self::Basics => phrase!("topic-basics"),
            Self::Controls => phrase!("topic-controls"),
            Self::Levels => phrase!("topic-levels"),
            Self::Powers => phrase!("topic-powers"),
            Self::Worlds => phrase!("topic-worlds"),
            Self::Bosses => phrase!("topic-bosses"),
            Self::Credits => phrase!("topic-credits"),
        }
    }
}

#[derive(Component)]
struct TopicTab(HelpTopic);

/// The node that holds the chosen topic's page, with the levels that unlock its lessons.
#[derive(Component)]
struct HelpPage(Vec<Arc<Level>>);

/// The built-in levels that have a result, on any version of the level, and the one that
/// was last started from the map.
fn played_levels(progress: &Progress) -> impl Iterator<Item = Arc<Level>> {
    let results = progress
        .all_records()
        .into_iter()
        .flat_map(|records| records.won.keys().chain(records.scores.keys()));
    // Progress names a level by the key of its game mode. A later release's key is not `known`.
    results.chain(&progress.last_map_mode).filter_map(|key| campaign::level_of(key.known()?))
}

fn spawn_help_menu(
    mut commands: Commands,
    (profile, active): (Res<Profile>, Active<&ShownGame>),
    mut topic: ResMut<HelpTopic>,
) {
    topic.set_changed();
    // From the pause menu, the game behind this menu is the player's, and its level counts as
    // known too. From the title it is hidden, and does not.
    let paused_level = active.header.setup.level().filter(|_| active.audience == Audience::Player);
    let known_levels = played_levels(&profile.progress()).chain(paused_level.cloned()).collect();
    spawn_panel(&mut commands, Menu::Help, phrase!("help"), |panel| {
        panel.spawn(row(8.0)).with_children(|tabs| {
            for tab_topic in HelpTopic::ALL {
                let choose = move |_: On<Activate>, mut topic: ResMut<HelpTopic>| {
                    _ = topic.set_if_neq(tab_topic)
                };
                tabs.spawn((small_button(tab_topic.name(), choose), TopicTab(tab_topic)));
            }
            tabs.spawn(Node { width: px(40), ..default() });
            tabs.spawn((small_button(phrase!("back"), go_back), BackButton));
        });
        panel.spawn((
            HelpPage(known_levels),
            Node { width: px(PAGE_SIZE.x), height: px(PAGE_SIZE.y), ..row(0.0) },
        ));
    });
}

fn handle_page_turns(actions: Res<Actions>, mut topic: ResMut<HelpTopic>) {
    for action in &actions.pressed {
        if let Action::TurnPage(direction) = *action {
            *topic = HelpTopic::ALL
                [(*topic as i32 + direction).rem_euclid(HelpTopic::ALL.len() as i32) as usize];
        }
    }
}

/// Selects and focuses the chosen topic's tab, and replaces the page with that topic's.
fn show_topic(
    mut commands: Commands,
    (topic, locale): (Res<HelpTopic>, Res<Locale>),
    page: Single<(Entity, &HelpPage)>,
    tabs: Query<(Entity, &TopicTab)>,
    mut focus: ResMut<InputFocus>,
) {
    for (tab, &TopicTab(tab_topic)) in &tabs {
        commands
            .entity(tab)
            .remove::<SelectedOption>()
            .insert_if(SelectedOption, || tab_topic == *topic);
        if tab_topic == *topic {
            focus.set(tab, FocusCause::Navigated);
        }
    }
    let (page, HelpPage(known_levels)) = *page;
    commands.entity(page).despawn_children();
    let content = (
        column(if *topic == HelpTopic::Credits { 36.0 } else { 10.0 }),
        NodeAnimation::slide_from(24.0, 0.0),
    );
    commands.spawn((content, ChildOf(page))).with_children(|content| match *topic {
        HelpTopic::Basics => spawn_lessons(content, lessons::basics(), known_levels),
        HelpTopic::Controls => controls::spawn_controls(content, &locale),
        HelpTopic::Levels => spawn_lessons(content, lessons::levels(), known_levels),
        HelpTopic::Powers => spawn_lessons(content, lessons::powers(), known_levels),
        HelpTopic::Worlds => spawn_lessons(content, lessons::worlds(), known_levels),
        HelpTopic::Bosses => spawn_lessons(content, lessons::bosses(), known_levels),
        HelpTopic::Credits => spawn_credits(content),
    });
}

/// Spawns lessons in two columns. One whose subject is in none of `known_levels` shows as locked.
fn spawn_lessons(
    content: &mut ChildSpawnerCommands,
    lessons: Vec<Lesson>,
    known_levels: &[Arc<Level>],
) {
    let grid = Node {
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::px(2, PAGE_SIZE.x / 2.0),
        row_gap: px(if lessons.len() > 6 { 10 } else { 40 }),
        ..default()
    };
    content.spawn(grid).with_children(|grid| {
        for lesson in lessons {
            let (name, text, items, colours) = match lesson.is_unlocked(known_levels) {
                true => (lesson.name, lesson.text, lesson.scene, [ui_style::GOLD, ui_style::CREAM]),
                false => (
                    phrase!("lesson-unmet"),
                    phrase!("lesson-unmet-text"),
                    scene::locked(),
                    [ui_style::MUTED.with_alpha(0.4); 2],
                ),
            };
            let line = Node { justify_content: JustifyContent::Start, ..row(18.0) };
            grid.spawn(line).with_children(|line| {
                scene::spawn_scene(line, items);
                let words = children![label(name, 26.0, colours[0]), label(text, 21.0, colours[1])];
                line.spawn((Node { align_items: AlignItems::Start, ..column(2.0) }, words));
            });
        }
    });
}
