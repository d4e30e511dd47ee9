//! The page of achievements: every badge in a grid, and beside it a card about the focused one.

use bevy::{
    input_focus::{AutoFocus, FocusCause, InputFocus},
    prelude::*,
};
use zuma_core::awards::{Achievement, Awards};
use zuma_tools::storage::user::Profile;

use super::tabs;
use crate::{
    app::AppSystems,
    locale::{Phrase, phrase},
    ui::{
        badges::{self, async_badge, badge},
        navigation::Menu,
        widgets::{
            Activate, IdleAnimation, NodeAnimation, drawing, fill_parent, heading, hotspot,
            spawn_framed_box, spawn_wall_screen,
        },
    },
    view::{
        art::outline_style::OutlineStyle,
        ui_style::{self, column, label, row},
    },
};

const COLUMNS: u16 = 6;
const CELL_SIZE: Vec2 = vec2(166.0, 146.0);
const BADGE_SIDE: f32 = 108.0;
const CARD_WIDTH: f32 = 450.0;
const LARGE_BADGE_SIDE: f32 = 280.0;
/// The tint of a badge that has not been earned.
const UNEARNED_TINT: Color = Color::srgb(0.34, 0.38, 0.42);

pub(super) fn plugin(app: &mut App) {
    let update_card = update_card.in_set(AppSystems::Present).run_if(in_state(Menu::Achievements));
    app.add_systems(OnEnter(Menu::Achievements), spawn_achievements_page)
        .add_systems(Update, update_card);
}

/// A control in the grid, with its achievement's position in the list.
#[derive(Component)]
struct BadgeCell(usize);

/// The node that describes an achievement, with that achievement's position in the list.
#[derive(Component)]
struct AchievementCard(Option<usize>);

fn spawn_achievements_page(mut commands: Commands, profile: Res<Profile>) {
    let awards = profile.awards();
    let grid = Node {
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::auto(COLUMNS),
        padding: UiRect::all(px(4)),
        ..default()
    };
    let card = Node {
        width: px(CARD_WIDTH),
        padding: UiRect::all(px(28)),
        justify_content: JustifyContent::SpaceBetween,
        ..column(0.0)
    };
    let halves = Node { align_items: AlignItems::Stretch, ..row(26.0) };
    let (earned, all) = (awards.earned_count(), Achievement::all().len());
    spawn_wall_screen(&mut commands, Menu::Achievements, |screen| {
        screen.spawn(column(18.0)).with_children(|page| {
            page.spawn(tabs::header(Menu::Achievements));
            page.spawn((halves, NodeAnimation::slide_from(0.0, 36.0))).with_children(|halves| {
                halves
                    .spawn(ui_style::rounded_panel(grid))
                    .with_children(|grid| spawn_cells(grid, &awards));
                spawn_framed_box(halves, card).with_children(|card| {
                    card.spawn((AchievementCard(None), column(14.0)));
                    let count = phrase!("achievements-count", earned = earned, all = all);
                    card.spawn(label(count, 24.0, ui_style::GOLD));
                });
            });
        });
    });
}

fn tint(is_earned: bool) -> ImageNode {
    let colour = if is_earned { Color::WHITE } else { UNEARNED_TINT };
    ImageNode::default().with_color(colour).with_mode(NodeImageMode::Stretch)
}

fn spawn_cells(grid: &mut ChildSpawnerCommands, awards: &Awards) {
    let cell = Node {
        width: px(CELL_SIZE.x),
        height: px(CELL_SIZE.y),
        border_radius: BorderRadius::all(px(16)),
        ..column(0.0)
    };
    for (index, achievement) in Achievement::all().iter().enumerate() {
        let (name, is_earned) =
            (badges::name(achievement), awards.earned.contains_key(&achievement.id));
        // A tap gives no hover, so a press must move the focus too.
        let focus = |press: On<Activate>, mut focus: ResMut<InputFocus>| {
            focus.set(press.entity, FocusCause::Pressed);
        };
        let colour = if is_earned { ui_style::CREAM } else { ui_style::MUTED };
        grid.spawn((hotspot(name.name(), cell.clone(), focus), BadgeCell(index)))
            .insert_if(AutoFocus, || index == 0)
            .with_children(|cell| {
                cell.spawn(async_badge(achievement, BADGE_SIDE)).insert(tint(is_earned));
                cell.spawn(label(name, 19.0, colour));
            });
    }
}

/// Fills the card anew when the focus has moved to another badge.
fn update_card(
    mut commands: Commands,
    (focus, cells): (Res<InputFocus>, Query<&BadgeCell>),
    card: Single<(Entity, &mut AchievementCard)>,
    profile: Res<Profile>,
) {
    let (entity, mut card) = card.into_inner();
    let focused = focus.get().and_then(|focus| cells.get(focus).ok()).map(|cell| cell.0);
    let index = focused.or(card.0).unwrap_or(0);
    if card.0.replace(index) != Some(index) {
        let achievement = &Achievement::all()[index];
        commands
            .entity(entity)
            .despawn_children()
            .with_children(|card| spawn_description(card, achievement, &profile.awards()));
    }
}

fn spawn_description(card: &mut ChildSpawnerCommands, achievement: &Achievement, awards: &Awards) {
    let earned_on = awards.earned.get(&achievement.id);
    card.spawn(Node { height: px(340), ..row(0.0) }).with_children(|picture| {
        if earned_on.is_some() {
            let rays = (drawing("art/menus/rays.svg", 0.8), IdleAnimation::Spin);
            picture.spawn((fill_parent(), children![rays]));
        }
        picture.spawn((tint(earned_on.is_some()), badge(achievement, LARGE_BADGE_SIDE)));
    });
    let style = if earned_on.is_some() { OutlineStyle::GOLD } else { OutlineStyle::CREAM };
    card.spawn(heading(badges::name(achievement), style, 42.0));
    card.spawn((
        Node { width: px(CARD_WIDTH - 70.0), min_height: px(104), ..default() },
        label(badges::how_to_earn(achievement), 27.0, ui_style::CREAM),
    ))
    .insert(TextLayout::justify(Justify::Center));
    card.spawn(match earned_on {
        Some(day) => label(phrase!("earned-on", date = day.to_string()), 23.0, ui_style::MINT),
        None => label(progress_note(achievement, awards), 23.0, ui_style::MUTED),
    });
}

/// How near the player has come, where one figure tells. A player's own levels count in the
/// statistics and earn no achievement, so the best figure may be beyond the target.
fn progress_note(achievement: &Achievement, awards: &Awards) -> Phrase {
    let target = achievement.target();
    match target.map(|(measure, least)| (awards.statistics.get(measure), u64::from(least))) {
        Some((best, target)) if (1..target).contains(&best) => {
            phrase!("earned-nearly", best = best, target = target)
        }
        _ => phrase!("earned-not-yet"),
    }
}
