//! Previews an export in the replay viewer: it plays only the export's cuts, and shades what a square
//! or upright frame leaves out. Lengths are screen units.

use bevy::prelude::*;

use super::state::Viewer;
use crate::{
    app::{
        Active, AppSystems, BoardLayout, ShownGame, Viewport,
        canvas::{SCREEN_CENTRE, SCREEN_SIZE},
    },
    locale::phrase,
    screens::exports::{ExportPlan, PreviewExport},
    ui::{
        navigation::{Activity, Menu},
        widgets::{Activate, small_button, spawn_screen},
    },
    view::ui_style,
};

/// Reaches the edges of a window of any likely shape.
const SHADE_REACH: f32 = 3000.0;
const SHADE: Color = Color::srgba(0.0, 0.0, 0.0, 0.8);
const BORDER_WIDTH: f32 = 3.0;
/// From the screen's bottom right corner, which puts it above the control bar.
const END_BUTTON_CORNER: Vec2 = vec2(16.0, 132.0);

pub(super) fn plugin(app: &mut App) {
    let is_shown = resource_exists::<Preview>
        .and_then(resource_exists::<ExportPlan>)
        .and_then(in_state(Menu::None));
    let end = |mut commands: Commands| commands.remove_resource::<Preview>();
    app.add_observer(|_: On<PreviewExport>, mut commands: Commands| {
        commands.init_resource::<Preview>()
    })
    .add_systems(OnEnter(Menu::None), spawn_overlay.run_if(resource_exists::<Preview>))
    .add_systems(OnEnter(Menu::Export), end)
    .add_systems(OnExit(Activity::Watch), end)
    .add_systems(Update, scroll_board.after(AppSystems::Step).before(AppSystems::Layout))
    .add_systems(
        Update,
        (play_cuts.in_set(AppSystems::Act), place_overlay.in_set(AppSystems::Present))
            .run_if(is_shown),
    );
}

/// Exists while an export is previewed.
#[derive(Resource, Default)]
struct Preview {
    has_begun: bool,
}

/// Marks the root of the preview's nodes.
#[derive(Component)]
struct Overlay;

#[derive(Component, Clone, Copy)]
enum CropNode {
    /// These four shade all that lies beyond one side of the crop.
    Left,
    Right,
    Above,
    Below,
    Border,
}

fn spawn_overlay(mut commands: Commands) {
    let absolute = Node { position_type: PositionType::Absolute, ..default() };
    let hidden = Node { display: Display::None, ..absolute.clone() };
    // Between the game's HUD and the control bar.
    spawn_screen(&mut commands, Menu::None, 0.0, |screen| {
        for side in [CropNode::Left, CropNode::Right, CropNode::Above, CropNode::Below] {
            screen.spawn((side, hidden.clone(), BackgroundColor(SHADE)));
        }
        let border = Node { border: UiRect::all(px(BORDER_WIDTH)), ..hidden };
        screen.spawn((
            CropNode::Border,
            Name::new("export-crop"),
            border,
            BorderColor::all(ui_style::GOLD),
        ));
        let corner =
            Node { right: px(END_BUTTON_CORNER.x), bottom: px(END_BUTTON_CORNER.y), ..absolute };
        screen.spawn((corner, children![small_button(phrase!("export-end-preview"), end_preview)]));
    })
    .insert((Overlay, GlobalZIndex(0)));
}

fn end_preview(_: On<Activate>, mut commands: Commands, overlay: Single<Entity, With<Overlay>>) {
    commands.remove_resource::<Preview>();
    commands.entity(*overlay).despawn();
}

/// Starts at the first cut. While a reel plays, it skips from each cut to the next, in a loop.
fn play_cuts(
    (mut preview, plan): (ResMut<Preview>, Res<ExportPlan>),
    mut viewer: ResMut<Viewer>,
    mut active: Active<&mut ShownGame>,
) {
    let (now, Some(first)) = (active.simulation().now(), plan.cuts.first()) else { return };
    let next = plan.cuts.iter().find(|cut| now < cut.to);
    let is_reel = plan.cuts.iter().any(|cut| !cut.shots.is_empty());
    if !std::mem::replace(&mut preview.has_begun, true) {
        viewer.is_paused = false;
        viewer.seek(&mut active, first.from);
    } else if is_reel && !viewer.is_paused && next.is_none_or(|cut| now < cut.from) {
        viewer.seek(&mut active, next.unwrap_or(first).from);
    }
}

/// The step that is shown, with its fraction.
fn moment_of(game: &ShownGame) -> f64 {
    f64::from(game.simulation().now().0) + f64::from(game.step_fraction) - 1.0
}

/// Scrolls a long turn-based board as the export does, while that is previewed.
fn scroll_board(
    (preview, plan): (Option<Res<Preview>>, Option<Res<ExportPlan>>),
    active: Active<(&ShownGame, &mut BoardLayout)>,
) {
    let (game, mut board) = active.into_inner();
    board.camera_cell = preview.and(plan).and_then(|plan| plan.camera.cell_at(moment_of(game)));
}

fn place_overlay(
    plan: Res<ExportPlan>,
    active: Active<(&ShownGame, &Viewport, &BoardLayout)>,
    mut nodes: Query<(&CropNode, &mut Node)>,
) {
    let (game, viewport, board) = *active;
    let now = game.simulation().now();
    let cuts_over = plan.cuts.iter().take_while(|cut| cut.to < now).count();
    let cut = cuts_over.min(plan.cuts.len().saturating_sub(1));
    let moment = moment_of(game);
    let of_board = plan.camera.board_sides_at(moment).map(|sides| {
        let [left, right] = sides.map(|cell| board.x_of(cell));
        Rect::new(left, BORDER_WIDTH, right, SCREEN_SIZE.y - viewport.footer - BORDER_WIDTH)
    });
    let on_field = plan.camera.field_area_at(cut, moment);
    let of_field = on_field.map(|area| viewport.field_view(game).area_to_screen(area));
    let Some(crop) = of_field.or(of_board) else { return };
    let all = Rect::from_center_half_size(SCREEN_CENTRE, Vec2::splat(SHADE_REACH));
    for (&kind, mut node) in &mut nodes {
        let area = match kind {
            CropNode::Border => crop.inflate(BORDER_WIDTH),
            CropNode::Right => Rect::new(crop.max.x, all.min.y, all.max.x, all.max.y),
            CropNode::Left => Rect::new(all.min.x, all.min.y, crop.min.x, all.max.y),
            CropNode::Below => Rect::new(crop.min.x, crop.max.y, crop.max.x, all.max.y),
            CropNode::Above => Rect::new(crop.min.x, all.min.y, crop.max.x, crop.min.y),
        };
        let placed = Node {
            display: Display::Flex,
            left: px(area.min.x),
            top: px(area.min.y),
            width: px(area.width()),
            height: px(area.height()),
            ..node.clone()
        };
        node.set_if_neq(placed);
    }
}
