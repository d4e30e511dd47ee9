//! The export dialog, which opens over the replay viewer: format, shape and size, and the progress
//! of the rendering.

use std::sync::Arc;

use bevy::{prelude::*, text::LineBreak};
use zuma_core::{
    game::{Replay, Steps},
    rules::Outcome,
};
use zuma_tools::storage::user::UserFolders;

use super::{
    ExportClip, Exports,
    settings::{ExportPart, ExportSettings},
};
use crate::{
    app::AppSystems,
    locale::{Locale, Phrase, phrase},
    platform::window::IdleTimer,
    ui::{
        navigation::{Menu, Navigator},
        open_folder::show_folder,
        toasts::hide_home_folder,
        widgets::{
            Activate, BackButton, ButtonLabels, PrimaryButton, SelectedOption, button, open_menu,
            small_button, spawn_panel,
        },
    },
    video::FrameShape,
    view::ui_style::{self, column, label, row},
};

const WIDTH: f32 = 820.0;

pub(super) fn plugin(app: &mut App) {
    let systems = (update_choices, update_status, update_progress).run_if(in_state(Menu::Export));
    app.init_resource::<ExportSettings>()
        .add_observer(open_export_dialog)
        .add_systems(OnEnter(Menu::Export), spawn_export_dialog)
        .add_systems(Update, systems.in_set(AppSystems::Present));
}

/// Trigger this event to open the export dialog for a replay.
#[derive(Event, Clone)]
pub(crate) struct OpenExportDialog {
    pub replay: Arc<Replay>,
    /// The first and last step of the marked clip, or `None` for the whole game.
    pub marks: Option<(Steps, Steps)>,
    /// Whether any shot of the replay cleared balls. Without one there are no highlights to offer.
    pub has_highlights: bool,
}

/// The event that opened the dialog.
#[derive(Resource)]
struct ExportRequest(OpenExportDialog);

/// The change that a button makes to the [`ExportSettings`]. The button is shown as chosen while
/// that change would leave them as they are.
#[derive(Component, Clone, Copy)]
struct ExportChoice(fn(&mut ExportSettings));

impl ExportChoice {
    fn applied_to(self, mut settings: ExportSettings) -> ExportSettings {
        self.0(&mut settings);
        settings
    }
}

/// Marks a choice that is labelled with the frame rate it gives, which depends on the format.
#[derive(Component)]
struct FrameRateChoice;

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
        settings.part = ExportPart::Clip;
    }
    commands.insert_resource(ExportRequest(event.event().clone()));
    navigator.open(Menu::Export);
}

fn spawn_export_dialog(mut commands: Commands, request: Res<ExportRequest>) {
    let table = Node {
        display: Display::Grid,
        width: px(WIDTH),
        grid_template_columns: vec![GridTrack::auto(), GridTrack::flex(1.0)],
        align_items: AlignItems::Center,
        column_gap: px(30),
        row_gap: px(9),
        ..default()
    };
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
        panel.spawn(table).with_children(|table| spawn_choices(table, &request.0));
        panel.spawn((Node { width: px(WIDTH), height: px(52), ..column(0.0) }, children![status]));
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
                button(phrase!("export-open-folder"), show_folder(UserFolders::exports)),
                (button(phrase!("back"), open_menu(Menu::None)), BackButton),
            ],
        ));
    });
}

fn spawn_choices(table: &mut ChildSpawnerCommands, request: &OpenExportDialog) {
    let clip = match request.marks {
        Some((from, to)) => {
            phrase!("export-clip", from = from.format_clock(), to = to.format_clock())
        }
        None => phrase!("export-whole-game"),
    };
    let parts = [
        (clip, ExportChoice(|settings| settings.part = ExportPart::Clip)),
        (
            phrase!("export-highlights"),
            ExportChoice(|settings| settings.part = ExportPart::Highlights),
        ),
        (
            phrase!("export-best-shot"),
            ExportChoice(|settings| settings.part = ExportPart::BestShot),
        ),
    ];
    spawn_choice_row(
        table,
        phrase!("export-part"),
        &parts[..if request.has_highlights { 3 } else { 1 }],
    );
    spawn_choice_row(
        table,
        phrase!("export-format"),
        &[
            (phrase!("export-gif"), ExportChoice(|settings| settings.choose_format(false))),
            (phrase!("export-mp4"), ExportChoice(|settings| settings.choose_format(true))),
        ],
    );
    spawn_choice_row(
        table,
        phrase!("export-shape"),
        &[
            (phrase!("export-wide"), ExportChoice(|settings| settings.shape = FrameShape::Wide)),
            (
                phrase!("export-square"),
                ExportChoice(|settings| settings.shape = FrameShape::Square),
            ),
            (
                phrase!("export-upright"),
                ExportChoice(|settings| settings.shape = FrameShape::Upright),
            ),
        ],
    );
    spawn_choice_row(
        table,
        phrase!("export-size"),
        &[
            (Phrase::verbatim("360p"), ExportChoice(|settings| settings.short_side = 360)),
            (Phrase::verbatim("480p"), ExportChoice(|settings| settings.short_side = 480)),
            (Phrase::verbatim("720p"), ExportChoice(|settings| settings.short_side = 720)),
            (Phrase::verbatim("1080p"), ExportChoice(|settings| settings.short_side = 1080)),
        ],
    );
    let rates = [
        ExportChoice(|settings| settings.has_double_rate = false),
        ExportChoice(|settings| settings.has_double_rate = true),
    ];
    for rate in
        spawn_choice_row(table, phrase!("export-rate"), &rates.map(|rate| (default(), rate)))
    {
        table.commands().entity(rate).insert(FrameRateChoice);
    }
    spawn_choice_row(
        table,
        phrase!("export-hud"),
        &[
            (phrase!("export-with-hud"), ExportChoice(|settings| settings.has_hud = true)),
            (phrase!("export-without-hud"), ExportChoice(|settings| settings.has_hud = false)),
        ],
    );
    if request.replay.outcome() == Some(Outcome::Won) {
        spawn_choice_row(
            table,
            phrase!("export-ending"),
            &[
                (
                    phrase!("export-without-result"),
                    ExportChoice(|settings| settings.has_result_card = false),
                ),
                (
                    phrase!("export-with-result"),
                    ExportChoice(|settings| settings.has_result_card = true),
                ),
            ],
        );
    }
}

/// Spawns a label and a row of buttons, and returns the buttons.
fn spawn_choice_row(
    table: &mut ChildSpawnerCommands,
    name: Phrase,
    choices: &[(Phrase, ExportChoice)],
) -> Vec<Entity> {
    table.spawn(label(name, 25.0, ui_style::CREAM));
    let equal_columns = Node {
        display: Display::Grid,
        grid_auto_flow: GridAutoFlow::Column,
        grid_auto_columns: GridTrack::flex(1.0),
        column_gap: px(8),
        ..default()
    };
    let line = table.spawn(equal_columns).id();
    let spawn_choice = |(words, choice): (Phrase, ExportChoice)| {
        let choose = move |_: On<Activate>,
                           mut settings: ResMut<ExportSettings>,
                           mut exports: ResMut<Exports>| {
            (*settings, exports.last_result) = (choice.applied_to(*settings), None);
        };
        table.commands().spawn((small_button(words, choose), choice, ChildOf(line))).id()
    };
    choices.iter().cloned().map(spawn_choice).collect()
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
            marks: request.0.marks,
            settings: *settings,
        }),
    }
}

fn update_choices(
    mut commands: Commands,
    settings: Res<ExportSettings>,
    choices: Query<(Entity, Ref<ExportChoice>, Has<FrameRateChoice>)>,
    mut words: ButtonLabels,
) {
    for (entity, choice, is_rate) in
        choices.iter().filter(|(_, choice, _)| settings.is_changed() || choice.is_added())
    {
        let changed = choice.applied_to(*settings);
        commands
            .entity(entity)
            .remove::<SelectedOption>()
            .insert_if(SelectedOption, || changed == *settings);
        if is_rate {
            words.set(entity, Phrase::verbatim(changed.fps()));
        }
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
