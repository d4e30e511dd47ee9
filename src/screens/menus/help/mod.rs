//! How to play.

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
use super::{credits::spawn_credits, parts::go_back};
use crate::{
    app::{ActiveGame, AppSystems, Audience},
    campaign::Entry,
    locale::{Locale, Phrase, phrase},
    ui::{
        input::{Action, Actions},
        navigation::Menu,
        widgets::{Activate, BackButton, Chosen, Motion, small_button, spawn_panel},
    },
    view::theme::{self, column, label, row},
};

const PAGE: Vec2 = vec2(1400.0, 596.0);

pub(super) fn plugin(app: &mut App) {
    let systems = (turn_page, show.run_if(resource_changed::<Topic>)).chain();
    app.init_resource::<Topic>()
        .add_systems(OnEnter(Menu::Help), spawn)
        .add_systems(Update, systems.in_set(AppSystems::Act).run_if(in_state(Menu::Help)));
}

/// The page that is shown.
#[derive(Resource, Clone, Copy, Default, PartialEq, Eq)]
enum Topic {
    #[default]
    Basics,
    Controls,
    Levels,
    Powers,
    Worlds,
    Bosses,
    Credits,
}

impl Topic {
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
struct Tab(Topic);

/// With the levels that the player has met.
#[derive(Component)]
struct Page(Vec<Arc<Level>>);

/// Those that have a result, and the one that was last begun on the map.
fn played(progress: &Progress) -> impl Iterator<Item = Arc<Level>> {
    let results = [&progress.new, &progress.old]
        .into_iter()
        .flat_map(|it| it.won.keys().chain(it.scores.keys()));
    results.chain(&progress.place).filter_map(|key| match Entry::of_key(key)? {
        Entry::Puzzle(_) => None,
        entry => entry.level(),
    })
}

fn spawn(
    mut commands: Commands,
    (profile, active): (Res<Profile>, Res<ActiveGame>),
    mut topic: ResMut<Topic>,
) {
    topic.set_changed();
    let paused = active.header.game.level().filter(|_| active.audience == Audience::Player);
    let met = played(&profile.progress()).chain(paused.cloned()).collect();
    spawn_panel(&mut commands, Menu::Help, phrase!("help"), |panel| {
        panel.spawn(row(8.0)).with_children(|tabs| {
            for own in Topic::ALL {
                let choose =
                    move |_: On<Activate>, mut topic: ResMut<Topic>| _ = topic.set_if_neq(own);
                tabs.spawn((small_button(own.name(), choose), Tab(own)));
            }
            tabs.spawn(Node { width: px(40), ..default() });
            tabs.spawn((small_button(phrase!("back"), go_back), BackButton));
        });
        panel.spawn((Page(met), Node { width: px(PAGE.x), height: px(PAGE.y), ..row(0.0) }));
    });
}

fn turn_page(actions: Res<Actions>, mut topic: ResMut<Topic>) {
    for action in &actions.pressed {
        if let Action::TurnPage(way) = *action {
            *topic = Topic::ALL[(*topic as i32 + way).rem_euclid(Topic::ALL.len() as i32) as usize];
        }
    }
}

fn show(
    mut commands: Commands,
    (topic, locale): (Res<Topic>, Res<Locale>),
    page: Single<(Entity, &Page)>,
    tabs: Query<(Entity, &Tab)>,
    mut focus: ResMut<InputFocus>,
) {
    for (tab, &Tab(own)) in &tabs {
        commands.entity(tab).remove::<Chosen>().insert_if(Chosen, || own == *topic);
        if own == *topic {
            focus.set(tab, FocusCause::Navigated);
        }
    }
    let (page, Page(met)) = *page;
    commands.entity(page).despawn_children();
    let sheet =
        (column(if *topic == Topic::Credits { 36.0 } else { 10.0 }), Motion::slide_from(24.0, 0.0));
    commands.spawn((sheet, ChildOf(page))).with_children(|sheet| match *topic {
        Topic::Basics => spawn_lessons(sheet, lessons::basics(), met),
        Topic::Controls => controls::spawn(sheet, &locale),
        Topic::Levels => spawn_lessons(sheet, lessons::levels(), met),
        Topic::Powers => spawn_lessons(sheet, lessons::powers(), met),
        Topic::Worlds => spawn_lessons(sheet, lessons::worlds(), met),
        Topic::Bosses => spawn_lessons(sheet, lessons::bosses(), met),
        Topic::Credits => spawn_credits(sheet),
    });
}

fn spawn_lessons(sheet: &mut ChildSpawnerCommands, lessons: Vec<Lesson>, met: &[Arc<Level>]) {
    let grid = Node {
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::px(2, PAGE.x / 2.0),
        row_gap: px(if lessons.len() > 6 { 10 } else { 40 }),
        ..default()
    };
    sheet.spawn(grid).with_children(|grid| {
        for lesson in lessons {
            let (name, text, things, colours) = match lesson.is_met(met) {
                true => (lesson.name, lesson.text, lesson.scene, [theme::GOLD, theme::CREAM]),
                false => (
                    phrase!("lesson-unmet"),
                    phrase!("lesson-unmet-text"),
                    scene::locked(),
                    [theme::MUTED.with_alpha(0.4); 2],
                ),
            };
            let line = Node { justify_content: JustifyContent::Start, ..row(18.0) };
            grid.spawn(line).with_children(|line| {
                scene::spawn(line, things);
                let words = children![label(name, 26.0, colours[0]), label(text, 21.0, colours[1])];
                line.spawn((Node { align_items: AlignItems::Start, ..column(2.0) }, words));
            });
        }
    });
}
