//! The export dialog, which opens over the replay viewer: its frame and buttons, what the export will
//! come to, and the progress of the rendering.

use bevy::{prelude::*, text::LineBreak};
use zuma_tools::storage::user::UserFolders;

use super::{
    ExportClip, Exports,
    choices::{WIDTH, spawn_choices},
    plan::{ExportPlan, ExportRequest, OpenExportDialog},
    settings::{ExportPart, ExportSettings},
};
use crate::{
    app::AppSystems,
    locale::{Locale, Phrase, phrase},
    platform::window::IdleTimer,
    ui::{
        navigation::{Menu, Navigator},
        open_folder::show_folder,
        toasts::{Toasts, hide_home_folder},
        widgets::{
            Activate, BackButton, ButtonLabels, PrimaryButton, button, open_menu, spawn_panel,
        },
    },
    view::ui_style::{self, column, label, row},
};

pub(super) fn plugin(app: &mut App) {
    let systems = (update_estimate, update_status, update_progress).run_if(in_state(Menu::Export));
    app.init_resource::<ExportSettings>()
        .add_observer(open_export_dialog)
        .add_systems(OnEnter(Menu::Export), spawn_export_dialog)
        .add_systems(Update, systems.in_set(AppSystems::Present));
}

/// Triggered when the player asks to see in the viewer what the export would show.
#[derive(Event)]
pub(crate) struct PreviewExport;

/// The length and the size that the export will have.
#[derive(Component)]
struct EstimateText;

#[derive(Component)]
struct StatusText;

#[derive(Component)]
struct ProgressBar;

/// The button that starts an export, or cancels the one that is running.
#[derive(Component)]
struct ExportButton;

fn open_export_dialog(
    event: On<OpenExportDialog>,
    mut commands: Commands,
    mut settings: ResMut<ExportSettings>,
    mut navigator: Navigator,
) {
    if event.marks.is_some() || !event.has_highlights {
        settings.choose_part(ExportPart::Clip);
    }
    commands.remove_resource::<ExportPlan>();
    commands.insert_resource(ExportRequest(event.event().clone()));
    navigator.open(Menu::Export);
}

fn spawn_export_dialog(
    mut commands: Commands,
    request: Res<ExportRequest>,
    settings: Res<ExportSettings>,
) {
    let border_radius = BorderRadius::MAX;
    let progress_track = Node { width: px(WIDTH), height: px(14), border_radius, ..default() };
    let fill = (
        ProgressBar,
        Node { height: percent(100), border_radius, ..default() },
        BackgroundColor(ui_style::MINT),
    );
    let status = (
        StatusText,
        Text::default(),
        TextFont::from_font_size(20.0),
        TextColor(ui_style::CREAM),
        TextLayout::new(Justify::Center, LineBreak::WordOrCharacter),
    );
    spawn_panel(&mut commands, Menu::Export, phrase!("export-title"), |panel| {
        spawn_choices(panel, &request.0, &settings);
        let estimate = (EstimateText, label(default(), 26.0, ui_style::GOLD));
        let lines = Node { width: px(WIDTH), height: px(86), ..column(2.0) };
        panel.spawn((lines, children![estimate, status]));
        panel.spawn((
            progress_track,
            BackgroundColor(Color::BLACK.with_alpha(0.6)),
            children![fill],
        ));
        panel.spawn((
            row(12.0),
            children![
                (
                    button(phrase!("export-start"), start_or_cancel_export),
                    ExportButton,
                    PrimaryButton
                ),
                button(phrase!("export-preview"), preview_export),
                button(phrase!("export-open-folder"), show_folder(UserFolders::exports)),
                (button(phrase!("back"), open_menu(Menu::None)), BackButton),
            ],
        ));
    });
}

fn preview_export(
    _: On<Activate>,
    mut commands: Commands,
    mut navigator: Navigator,
    plan: Option<Res<ExportPlan>>,
    mut toasts: ResMut<Toasts>,
) {
    if plan.is_some_and(|plan| plan.cuts.is_empty()) {
        return toasts.add(phrase!("export-in-other-round"));
    }
    commands.trigger(PreviewExport);
    navigator.open(Menu::None);
}

fn start_or_cancel_export(
    _: On<Activate>,
    mut commands: Commands,
    (request, settings): (Res<ExportRequest>, Res<ExportSettings>),
    mut exports: ResMut<Exports>,
) {
    match &mut exports.clip {
        Some(job) => job.cancel(),
        None => commands.trigger(ExportClip {
            replay: request.0.replay.clone(),
            round: request.0.round.clone(),
            marks: request.0.marks,
            settings: settings.clone(),
        }),
    }
}

fn update_estimate(
    (plan, settings): (Option<Res<ExportPlan>>, Res<ExportSettings>),
    label: Single<(Entity, &mut Phrase, &mut TextColor), With<EstimateText>>,
    mut commands: Commands,
) {
    /// Many sites and messengers refuse a larger file.
    const LARGE_MEGABYTES: f64 = 25.0;
    let Some(plan) = plan else { return };
    let (seconds, estimate) = (Phrase::decimal(plan.seconds), plan.estimated_size.as_megabytes());
    let megabytes = if estimate < 10.0 {
        Phrase::decimal(estimate.max(0.1))
    } else {
        Phrase::number(estimate.round() as u32)
    };
    let (words, color) = match settings.max_megabytes {
        Some(limit) if estimate > limit.into() => (
            phrase!("export-estimate-reduced", seconds = seconds, megabytes = limit),
            ui_style::GOLD,
        ),
        None if estimate > LARGE_MEGABYTES => (
            phrase!("export-estimate-large", seconds = seconds, megabytes = megabytes),
            ui_style::WARNING,
        ),
        _ => (phrase!("export-estimate", seconds = seconds, megabytes = megabytes), ui_style::GOLD),
    };
    let (entity, mut phrase, mut text_colour) = label.into_inner();
    text_colour.set_if_neq(TextColor(color));
    if phrase.set_if_neq(words) {
        commands.entity(entity).insert(phrase.name());
    }
}

fn update_status(
    (exports, settings, locale): (Res<Exports>, Res<ExportSettings>, Res<Locale>),
    status: Single<(Entity, &mut Text), With<StatusText>>,
    mut commands: Commands,
) {
    let words = match (exports.progress(), &exports.last_result) {
        (Some(done), _) => phrase!("export-progress", percent = u32::from(done.0)),
        _ if exports.clip.is_some() => phrase!("export-cancelling"),
        (_, Some(last_result)) => last_result.clone(),
        _ => {
            let size = format!("{} × {}", settings.size().x, settings.size().y);
            match settings.is_mp4 {
                true => phrase!("export-about-mp4", size = size),
                false => phrase!("export-about-gif", size = size),
            }
        }
    };
    let (entity, mut text) = status.into_inner();
    if text.set_if_neq(Text(hide_home_folder(&locale.text(&words)))) {
        commands.entity(entity).insert(words.name());
    }
}

fn update_progress(
    exports: Res<Exports>,
    mut fill: Single<&mut Node, With<ProgressBar>>,
    export_button: Single<(Entity, Ref<ExportButton>)>,
    (mut words, mut idle_timer): (ButtonLabels, ResMut<IdleTimer>),
    mut was_running: Local<bool>,
) {
    let (done, is_running) = (exports.progress().map_or(0, |done| done.0), exports.clip.is_some());
    ui_style::set_length(&mut fill, |node| &mut node.width, percent(done));
    if std::mem::replace(&mut *was_running, is_running) != is_running || export_button.1.is_added()
    {
        idle_timer.reset();
        words.set(
            export_button.0,
            if is_running { phrase!("cancel") } else { phrase!("export-start") },
        );
    }
}
