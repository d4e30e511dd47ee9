//! The export dialog's rows of choices and its caption field, which change the [`ExportSettings`].

use std::sync::Arc;

use bevy::{prelude::*, text::EditableText};
use zuma_core::{rules::Outcome, text::is_control_or_invisible, text::is_visible_line};

use super::{
    Exports,
    plan::{OpenExportDialog, card_outcome},
    settings::{ExportPart, ExportSettings},
};
use crate::{
    app::AppSystems,
    locale::{Phrase, phrase},
    ui::{
        navigation::Menu,
        widgets::{Activate, ButtonLabels, SelectedOption, small_button, text_field},
    },
    video::{FrameShape, MAX_CAPTION_LENGTH},
    view::ui_style::{self, column, label, row},
};

const COLUMN_WIDTH: f32 = 610.0;
const COLUMN_GAP: f32 = 40.0;
pub(super) const WIDTH: f32 = 2.0 * COLUMN_WIDTH + COLUMN_GAP;

const REEL_SECONDS: [u32; 4] = [10, 15, 30, 60];
const SHORT_SIDES: [u32; 4] = [360, 480, 720, 1080];
const MAX_MEGABYTES: [u32; 4] = [5, 10, 25, 100];

pub(super) fn plugin(app: &mut App) {
    let systems = (read_caption, update_choices).chain().run_if(in_state(Menu::Export));
    app.add_systems(Update, systems.in_set(AppSystems::Present));
}

/// The change that a button makes to the [`ExportSettings`]. The button is shown as chosen while
/// that change would leave them as they are.
#[derive(Component, Clone)]
struct ExportChoice(Arc<dyn Fn(&mut ExportSettings) + Send + Sync>);

/// Marks a choice that is labelled with the frame rate it gives, which depends on the format.
#[derive(Component)]
struct FrameRateChoice;

#[derive(Component)]
struct CaptionField;

fn choice(
    words: Phrase,
    change: impl Fn(&mut ExportSettings) + Send + Sync + 'static,
) -> (Phrase, ExportChoice) {
    (words, ExportChoice(Arc::new(change)))
}

/// Spawns two columns: what the video shows, and how it is stored.
pub(super) fn spawn_choices(
    panel: &mut ChildSpawnerCommands,
    request: &OpenExportDialog,
    settings: &ExportSettings,
) {
    let side = Node { width: px(COLUMN_WIDTH), align_items: AlignItems::Stretch, ..column(0.0) };
    panel.spawn(Node { align_items: AlignItems::Start, ..row(COLUMN_GAP) }).with_children(
        |sides| {
            sides.spawn(side.clone()).with_children(|side| spawn_content_choices(side, request));
            sides.spawn(side).with_children(|side| spawn_file_choices(side, settings));
        },
    );
}

fn spawn_content_choices(side: &mut ChildSpawnerCommands, request: &OpenExportDialog) {
    let clip = match request.marks {
        Some((from, to)) => {
            phrase!("export-clip", from = from.format_clock(), to = to.format_clock())
        }
        None => phrase!("export-whole-game"),
    };
    let parts = [
        (clip, ExportPart::Clip),
        (phrase!("export-highlights"), ExportPart::Highlights),
        (phrase!("export-best-shot"), ExportPart::BestShot),
    ];
    let parts =
        parts.into_iter().filter(|&(_, part)| request.has_highlights || part == ExportPart::Clip);
    let parts = parts.map(|(words, part)| choice(words, move |it| it.choose_part(part)));
    spawn_row(side, phrase!("export-part"), parts);
    if request.has_highlights {
        let usual = choice(phrase!("export-any-length"), |it| it.length = None);
        let lengths = REEL_SECONDS.map(|seconds| {
            choice(phrase!("export-seconds", seconds = seconds), move |it| {
                it.choose_length(seconds)
            })
        });
        spawn_row(side, phrase!("export-length"), [usual].into_iter().chain(lengths));
    }
    let shapes = [
        choice(phrase!("export-wide"), |it| it.shape = FrameShape::Wide),
        choice(phrase!("export-square"), |it| it.shape = FrameShape::Square),
        choice(phrase!("export-upright"), |it| it.shape = FrameShape::Upright),
    ];
    spawn_row(side, phrase!("export-shape"), shapes);
    let huds = [
        choice(phrase!("export-with-hud"), |it| it.has_hud = true),
        choice(phrase!("export-without-hud"), |it| it.has_hud = false),
    ];
    spawn_row(side, phrase!("export-hud"), huds);
    if card_outcome(&request.replay, request.round.as_ref()) == Some(Outcome::Won) {
        let endings = [
            choice(phrase!("export-without-result"), |it| it.has_result_card = false),
            choice(phrase!("export-with-result"), |it| it.has_result_card = true),
        ];
        spawn_row(side, phrase!("export-ending"), endings);
    }
}

fn spawn_file_choices(side: &mut ChildSpawnerCommands, settings: &ExportSettings) {
    let formats = [
        choice(phrase!("export-gif"), |it| it.choose_format(false)),
        choice(phrase!("export-mp4"), |it| it.choose_format(true)),
    ];
    spawn_row(side, phrase!("export-format"), formats);
    let sizes = SHORT_SIDES.map(|pixels| {
        choice(Phrase::Verbatim(format!("{pixels}p")), move |it| it.short_side = pixels)
    });
    spawn_row(side, phrase!("export-size"), sizes);
    let rates =
        [false, true].map(|is_double| choice(default(), move |it| it.has_double_rate = is_double));
    for rate in spawn_row(side, phrase!("export-rate"), rates) {
        side.commands().entity(rate).insert(FrameRateChoice);
    }
    let any = choice(phrase!("export-any-size"), |it| it.max_megabytes = None);
    let limits = MAX_MEGABYTES.map(|limit| {
        choice(Phrase::Verbatim(format!("{limit} MB")), move |it| it.max_megabytes = Some(limit))
    });
    spawn_row(side, phrase!("export-max-size"), [any].into_iter().chain(limits));
    spawn_heading(side, phrase!("export-caption"));
    let field =
        text_field(Name::new("caption"), &settings.caption, COLUMN_WIDTH, MAX_CAPTION_LENGTH);
    side.spawn((field, CaptionField));
}

fn spawn_heading(side: &mut ChildSpawnerCommands, name: Phrase) {
    let margin = UiRect::new(px(12), px(0), px(9), px(3));
    side.spawn((Node { margin, ..default() }, label(name, 21.0, ui_style::CREAM)));
}

/// Spawns a heading over a row of buttons, and returns the buttons.
fn spawn_row(
    side: &mut ChildSpawnerCommands,
    name: Phrase,
    choices: impl IntoIterator<Item = (Phrase, ExportChoice)>,
) -> Vec<Entity> {
    spawn_heading(side, name);
    let equal_columns = Node {
        display: Display::Grid,
        grid_auto_flow: GridAutoFlow::Column,
        grid_auto_columns: GridTrack::flex(1.0),
        column_gap: px(8),
        ..default()
    };
    let line = side.spawn(equal_columns).id();
    let spawn_choice = |(words, choice): (Phrase, ExportChoice)| {
        let change = choice.0.clone();
        let choose = move |_: On<Activate>,
                           mut settings: ResMut<ExportSettings>,
                           mut exports: ResMut<Exports>| {
            change(&mut settings);
            exports.last_result = None;
        };
        side.commands().spawn((small_button(words, choose), choice, ChildOf(line))).id()
    };
    choices.into_iter().map(spawn_choice).collect()
}

/// Pasted text may hold characters that a caption cannot show, and those are left out.
fn read_caption(
    field: Single<&EditableText, With<CaptionField>>,
    settings: ResMut<ExportSettings>,
) {
    let mut typed = field.value().to_string();
    if !is_visible_line(&typed, MAX_CAPTION_LENGTH) {
        typed.retain(|character| !is_control_or_invisible(character));
    }
    settings.map_unchanged(|settings| &mut settings.caption).set_if_neq(typed.trim().to_owned());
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
        let mut changed = settings.clone();
        choice.0(&mut changed);
        commands
            .entity(entity)
            .remove::<SelectedOption>()
            .insert_if(SelectedOption, || changed == *settings);
        if is_rate {
            words.set(entity, Phrase::verbatim(changed.fps()));
        }
    }
}
