//! The title screen's menu: a column on the left, beside the subject of the title picture.
//!
//! Below the picture's logo it has Continue, Play, and a grid of the other modes that takes further
//! ones row by row. What is no way to play stands in a bar along the bottom, and the awards in the
//! opposite corner.

use bevy::prelude::*;
use zuma_core::{awards::Achievement, game::MarathonKind};
use zuma_tools::{
    editing::{Project, ProjectKind},
    storage::user::Profile,
};

use super::{
    bake_ahead::BakeAhead,
    common::button_column,
    endless, map,
    story::{self, Story},
    unfinished::{Unfinished, spawn_continue_button},
};
use crate::{
    campaign,
    locale::{Phrase, phrase},
    ui::{
        navigation::{Menu, Navigator},
        widgets::{
            Activate, NodeAnimation, PrefetchPictures, PrimaryButton, WALL_SCENE, blank_button,
            carving, open_menu, small_button, spawn_screen,
        },
    },
    view::{
        AsyncPicture,
        ui_style::{self, column, label, row},
    },
};

const COLUMN_LEFT: f32 = 90.0;
const COLUMN_TOP: f32 = 290.0;
const COLUMN_WIDTH: f32 = 520.0;
const GAP: f32 = 12.0;
const MODE_HEIGHT: f32 = 68.0;
const MODE_COLUMNS: u16 = 2;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Main), spawn_title_menu);
}

fn spawn_title_menu(mut commands: Commands, profile: Res<Profile>, story: Res<Story>) {
    let (unfinished, progress) = (Unfinished::all(&profile), profile.progress());
    let is_story_due = story.is_due(&progress);
    let after_play = story::pictures().take(usize::from(is_story_due));
    let wall = AsyncPicture::Backdrop { scene: WALL_SCENE.to_owned() };
    let likely = after_play.chain(map::first_pictures(&progress)).chain([wall]);
    let prefetch = PrefetchPictures::new(likely.chain(endless::pictures(&progress)));
    let play = (
        mode_button(
            phrase!("play"),
            "art/modes/adventure.svg",
            if is_story_due { Menu::Story } else { Menu::Map },
            88.0,
        ),
        BakeAhead::BuiltIn(map::first_game(&progress)),
    );
    let are_marathons_locked =
        !campaign::is_unlocked(MarathonKind::BossRush.first_stage(), &progress);
    let side = Node {
        position_type: PositionType::Absolute,
        left: px(COLUMN_LEFT),
        top: px(COLUMN_TOP),
        bottom: px(100),
        width: px(COLUMN_WIDTH),
        justify_content: JustifyContent::Start,
        ..column(0.0)
    };
    spawn_screen(&mut commands, Menu::Main, 0.0, |screen| {
        screen.spawn((side, prefetch)).with_children(|side| {
            let buttons = Node { width: percent(100), row_gap: px(GAP), ..button_column() };
            side.spawn((buttons, NodeAnimation::slide_from(-60.0, 0.0))).with_children(|buttons| {
                let has_no_saved_game = unfinished.is_empty();
                spawn_continue_row(buttons, unfinished);
                buttons.spawn(play).insert_if(PrimaryButton, || has_no_saved_game);
                buttons.spawn(other_modes(are_marathons_locked));
                let emblem = "art/modes/my-levels.svg";
                buttons.spawn(mode_button(
                    phrase!("my-levels"),
                    emblem,
                    Menu::MyLevels,
                    MODE_HEIGHT,
                ));
            });
        });
        screen.spawn(bottom_bar());
        screen.spawn(awards_button(profile.awards().earned_count()));
    });
}

/// Spawns Continue for the newest unfinished game, and beside it a button that lists any others.
fn spawn_continue_row(buttons: &mut ChildSpawnerCommands, unfinished: Vec<Unfinished>) {
    let others = unfinished.len().saturating_sub(1);
    let Some(newest) = unfinished.into_iter().next() else { return };
    let line = Node {
        display: Display::Grid,
        grid_template_columns: vec![GridTrack::flex(1.0)],
        grid_auto_flow: GridAutoFlow::Column,
        column_gap: px(GAP),
        ..default()
    };
    buttons.spawn(line).with_children(|line| {
        spawn_continue_button(line, newest, Some(phrase!("continue"))).insert(PrimaryButton);
        if others > 0 {
            let words = phrase!("more-games", count = others);
            line.spawn(small_button(words, open_menu(Menu::Unfinished)));
        }
    });
}

fn other_modes(are_marathons_locked: bool) -> impl Bundle {
    let grid = Node {
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::flex(MODE_COLUMNS, 1.0),
        column_gap: px(GAP),
        row_gap: px(GAP),
        ..default()
    };
    let marathons_emblem =
        if are_marathons_locked { "art/modes/locked.svg" } else { "art/modes/marathons.svg" };
    let modes = children![
        mode_button(
            phrase!("expedition"),
            "art/modes/expedition.svg",
            Menu::Expedition,
            MODE_HEIGHT
        ),
        mode_button(phrase!("versus"), "art/modes/versus.svg", Menu::Versus, MODE_HEIGHT),
        mode_button(phrase!("puzzles"), "art/modes/puzzles.svg", Menu::Puzzles, MODE_HEIGHT),
        mode_button(phrase!("endless"), "art/modes/endless.svg", Menu::Endless, MODE_HEIGHT),
        mode_button(phrase!("daily"), "art/modes/daily.svg", Menu::Daily, MODE_HEIGHT),
        mode_button(phrase!("marathons"), marathons_emblem, Menu::Marathons, MODE_HEIGHT),
    ];
    (grid, modes)
}

/// A button with the carved drawing `emblem` before its label. Both grow with its `height`.
fn mode_button(name: Phrase, emblem: &'static str, menu: Menu, height: f32) -> impl Bundle {
    /// The side of an emblem's page, with a margin for the button's border.
    const EMBLEM_SIDE: f32 = 120.0;
    const FONT_SHARE: f32 = 0.36;
    let node = Node { height: px(height), border_radius: BorderRadius::all(px(14)), ..row(8.0) };
    let emblem = carving(emblem, height / EMBLEM_SIDE);
    (
        blank_button(name.name(), node, open_menu(menu)),
        children![emblem, label(name, FONT_SHARE * height, ui_style::CREAM)],
    )
}

/// The button that opens the achievements and the statistics, with the count of those earned.
fn awards_button(earned: usize) -> impl Bundle {
    let node = Node {
        position_type: PositionType::Absolute,
        right: px(40),
        bottom: px(28),
        height: px(52),
        padding: UiRect::new(px(12), px(22), px(0), px(0)),
        border_radius: BorderRadius::all(px(14)),
        ..row(10.0)
    };
    let count = phrase!("achievements-earned", earned = earned, all = Achievement::all().len());
    (
        blank_button(Name::new("awards"), node, open_menu(Menu::Achievements)),
        NodeAnimation::slide_from(0.0, 40.0),
        children![
            carving("art/modes/awards.svg", 0.44),
            label(phrase!("awards"), 22.0, ui_style::CREAM),
            label(count, 22.0, ui_style::GOLD),
        ],
    )
}

fn bottom_bar() -> impl Bundle {
    let edit = |_: On<Activate>, mut navigator: Navigator| {
        navigator.launch(Project::new(ProjectKind::Level))
    };
    let quit = |_: On<Activate>, mut navigator: Navigator| navigator.quit();
    (
        Node {
            position_type: PositionType::Absolute,
            left: px(COLUMN_LEFT),
            bottom: px(28),
            ..row(GAP)
        },
        NodeAnimation::slide_from(0.0, 40.0),
        children![
            small_button(phrase!("replays"), open_menu(Menu::Replays)),
            small_button(phrase!("editor"), edit),
            small_button(phrase!("help"), open_menu(Menu::Help)),
            small_button(phrase!("settings"), open_menu(Menu::Settings)),
            small_button(phrase!("quit"), quit),
        ],
    )
}
