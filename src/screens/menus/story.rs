//! The story: three pictures that say why the scarab sets out. They come before the map while the
//! campaign has not been begun, and a button on the map shows them again.

use bevy::prelude::*;
use zuma_core::{
    game::{GameMode, Progress},
    level::BossKind,
};
use zuma_tools::storage::user::Profile;

use super::{bake_ahead::BakeAhead, map, worlds::spawn_boss};
use crate::{
    app::AppSystems,
    campaign,
    locale::{Phrase, phrase},
    ui::{
        input::{Action, Actions},
        navigation::{Menu, Navigator},
        widgets::{
            BackButton, IdleAnimation, NodeAnimation, PrefetchPictures, PrimaryButton, backdrop,
            button, centred_at, emit_action, fill_parent, open_menu, small_button,
            spawn_framed_box, spawn_scene_screen,
        },
    },
    view::{
        AsyncPicture,
        ui_style::{self, label, row},
    },
};

const SCENES: [&str; 3] = ["story-morning", "story-theft", "story-departure"];
/// The page on which the moth hovers over the picture's lamp, and its place and size there.
const MOTH_PAGE: usize = 1;
const MOTH_CENTRE: Vec2 = vec2(1060.0, 250.0);
const MOTH_ZOOM: f32 = 1.5;

pub(super) fn plugin(app: &mut App) {
    let systems = (handle_page_turns, show_page.run_if(resource_changed::<Story>)).chain();
    app.init_resource::<Story>()
        .add_systems(OnEnter(Menu::Story), spawn_story)
        .add_systems(Update, systems.in_set(AppSystems::Act).run_if(in_state(Menu::Story)));
}

#[derive(Resource, Default)]
pub(super) struct Story {
    /// The picture that is shown, from 0.
    page: usize,
    /// Whether the story has been opened since the program started.
    was_opened: bool,
}

impl Story {
    /// Whether the story comes before the map. Starting any level of the map leaves a trace in the
    /// progress, so nothing needs to be stored for this.
    pub fn is_due(&self, progress: &Progress) -> bool {
        let has_won = |mode| progress.stars(mode) > 0;
        !self.was_opened
            && progress.last_map_mode.is_none()
            && !campaign::level_ids().map(GameMode::Level).any(has_won)
    }
}

/// The pictures, in the order in which they are shown.
pub(super) fn pictures() -> impl Iterator<Item = AsyncPicture> {
    SCENES.into_iter().map(|scene| AsyncPicture::Backdrop { scene: scene.to_owned() })
}

fn caption(page: usize) -> Phrase {
    match page {
        0 => phrase!("story-morning"),
        1 => phrase!("story-theft"),
        _ => phrase!("story-departure"),
    }
}

/// The menu's root, which shows the picture.
#[derive(Component)]
struct StoryBackdrop;

/// The node that holds the caption and the buttons.
#[derive(Component)]
struct StoryForeground;

fn spawn_story(mut commands: Commands, mut story: ResMut<Story>, profile: Res<Profile>) {
    *story = Story { page: 0, was_opened: true };
    let coming = pictures().chain(map::first_pictures(&profile.progress()));
    spawn_scene_screen(&mut commands, Menu::Story, SCENES[0], |screen| {
        screen.spawn((StoryForeground, fill_parent()));
    })
    .insert((StoryBackdrop, PrefetchPictures::new(coming)));
}

/// Turns the pages. The map follows the last one.
fn handle_page_turns(actions: Res<Actions>, mut story: ResMut<Story>, mut navigator: Navigator) {
    for action in &actions.pressed {
        let Action::TurnPage(direction) = *action else { continue };
        match story.page.checked_add_signed(direction as isize) {
            Some(page) if page < SCENES.len() => story.page = page,
            Some(_) => navigator.open(Menu::Map),
            None => {}
        }
    }
}

fn show_page(
    mut commands: Commands,
    (story, profile): (Res<Story>, Res<Profile>),
    root: Single<Entity, With<StoryBackdrop>>,
    foreground: Single<Entity, With<StoryForeground>>,
) {
    let is_last = story.page + 1 == SCENES.len();
    let onward = if is_last { phrase!("story-begin") } else { phrase!("next") };
    let first_game = BakeAhead::BuiltIn(map::first_game(&profile.progress()));
    let corner =
        Node { position_type: PositionType::Absolute, top: px(20), right: px(24), ..row(0.0) };
    let caption_box = Node {
        position_type: PositionType::Absolute,
        bottom: px(26),
        width: px(1340),
        padding: UiRect::axes(px(48), px(24)),
        justify_content: JustifyContent::SpaceBetween,
        ..row(0.0)
    };
    commands.entity(*root).insert(backdrop(SCENES[story.page]));
    commands.entity(*foreground).despawn_children().with_children(|screen| {
        if story.page == MOTH_PAGE {
            screen
                .spawn((centred_at(MOTH_CENTRE), IdleAnimation::Bob { phase: 0.0 }))
                .with_children(|place| spawn_boss(place, BossKind::Moth, MOTH_ZOOM, Color::WHITE));
        }
        let skip = (small_button(phrase!("story-skip"), open_menu(Menu::Map)), BackButton);
        screen.spawn((corner, children![skip]));
        let words = label(caption(story.page), 29.0, ui_style::CREAM);
        spawn_framed_box(screen, caption_box)
            .with_child((words, NodeAnimation::slide_from(30.0, 0.0)))
            .with_child((
                button(onward, emit_action(Action::TurnPage(1))),
                PrimaryButton,
                first_game,
            ));
    });
}

#[cfg(test)]
mod tests {
    use zuma_core::game::{BestWin, ModeKey};

    use super::*;

    #[test]
    fn the_story_is_due_until_it_is_opened_or_the_campaign_is_begun() {
        let having_won = |key| {
            let mut progress = Progress::default();
            progress.v1_records.won.insert(ModeKey::parse(key), BestWin { stars: 1, score: 1 });
            progress
        };
        let begun = Progress { last_map_mode: Some(ModeKey::parse("1-1")), ..default() };
        let progresses = [Progress::default(), having_won("puzzle-1"), having_won("1-1"), begun];
        assert_eq!(progresses.map(|it| Story::default().is_due(&it)), [true, true, false, false]);
        assert!(!Story { was_opened: true, ..default() }.is_due(&Progress::default()));
    }
}
