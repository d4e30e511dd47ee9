//! The export dialog, over the viewer.

use std::sync::Arc;

use bevy::{prelude::*, text::LineBreak};
use zuma_core::{
    game::{Replay, Steps},
    rules::Outcome,
};
use zuma_tools::storage::user::Folders;

use super::{
    ExportClip, Exports, opens_folder,
    wish::{ExportSettings, Part},
};
use crate::{
    app::AppSystems,
    locale::{Locale, Phrase, phrase},
    platform::window::KeepAwake,
    ui::{
        navigation::{Menu, Navigator},
        toasts::for_the_window,
        widgets::{
            Activate, BackButton, ButtonWords, Chosen, Prominent, button, opens, small_button,
            spawn_panel,
        },
    },
    video::FrameShape,
    view::theme::{self, column, label, row},
};

const WIDTH: f32 = 820.0;

pub(super) fn plugin(app: &mut App) {
    let systems = (show_choices, show_status, show_progress).run_if(in_state(Menu::Export));
    app.init_resource::<ExportSettings>()
        .add_observer(open)
        .add_systems(OnEnter(Menu::Export), spawn)
        .add_systems(Update, systems.in_set(AppSystems::Present));
}

#[derive(Event, Clone)]
pub(crate) struct OpenExportDialog {
    pub replay: Arc<Replay>,
    pub marks: Option<(Steps, Steps)>,
    /// Whether any shot in it cleared.
    pub has_highlights: bool,
}

#[derive(Resource)]
struct Subject(OpenExportDialog);

/// On a button: what it does to the wish. It is the chosen one if that changes nothing.
#[derive(Component, Clone, Copy)]
struct Choice(fn(&mut ExportSettings));

impl Choice {
    fn of(self, mut wish: ExportSettings) -> ExportSettings {
        self.0(&mut wish);
        wish
    }
}

/// A choice whose words are the frames a second that it gives.
#[derive(Component)]
struct Rate;

#[derive(Component)]
struct Status;

#[derive(Component)]
struct Fill;

/// It starts an export, or cancels the one that is running.
#[derive(Component)]
struct Go;

fn open(
    asked: On<OpenExportDialog>,
    mut commands: Commands,
    mut wish: ResMut<ExportSettings>,
    mut navigator: Navigator,
) {
    if asked.marks.is_some() || !asked.has_highlights {
        wish.part = Part::Clip;
    }
    commands.insert_resource(Subject(asked.event().clone()));
    navigator.open(Menu::Export);
}

fn spawn(mut commands: Commands, subject: Res<Subject>) {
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
    let groove = Node { width: px(WIDTH), height: px(14), border_radius, ..default() };
    let fill = (
        Fill,
        Node { height: percent(100), border_radius, ..default() },
        BackgroundColor(theme::MINT),
    );
    let status = (
        Status,
        Text::default(),
        TextFont::from_font_size(20.0),
        TextColor(theme::CREAM),
        TextLayout::new(Justify::Center, LineBreak::WordOrCharacter),
    );
    spawn_panel(&mut commands, Menu::Export, phrase!("export-title"), |panel| {
        panel.spawn(table).with_children(|table| spawn_choices(table, &subject.0));
        panel.spawn((Node { width: px(WIDTH), height: px(52), ..column(0.0) }, children![status]));
        panel.spawn((groove, BackgroundColor(Color::BLACK.with_alpha(0.6)), children![fill]));
        panel.spawn((
            row(12.0),
            children![
                (button(phrase!("export-start"), go), Go, Prominent),
                button(phrase!("export-open-folder"), opens_folder(Folders::exports)),
                (button(phrase!("back"), opens(Menu::None)), BackButton),
            ],
        ));
    });
}

fn spawn_choices(table: &mut ChildSpawnerCommands, subject: &OpenExportDialog) {
    let clip = match subject.marks {
        Some((from, to)) => phrase!("export-clip", from = from.clock(), to = to.clock()),
        None => phrase!("export-whole-game"),
    };
    let parts = [
        (clip, Choice(|it| it.part = Part::Clip)),
        (phrase!("export-highlights"), Choice(|it| it.part = Part::Highlights)),
        (phrase!("export-best-shot"), Choice(|it| it.part = Part::BestShot)),
    ];
    spawn_line(table, phrase!("export-part"), &parts[..if subject.has_highlights { 3 } else { 1 }]);
    spawn_line(
        table,
        phrase!("export-format"),
        &[
            (phrase!("export-gif"), Choice(|it| it.choose_format(false))),
            (phrase!("export-mp4"), Choice(|it| it.choose_format(true))),
        ],
    );
    spawn_line(
        table,
        phrase!("export-shape"),
        &[
            (phrase!("export-wide"), Choice(|it| it.shape = FrameShape::Wide)),
            (phrase!("export-square"), Choice(|it| it.shape = FrameShape::Square)),
            (phrase!("export-upright"), Choice(|it| it.shape = FrameShape::Upright)),
        ],
    );
    spawn_line(
        table,
        phrase!("export-size"),
        &[
            (Phrase::verbatim("360p"), Choice(|it| it.lines = 360)),
            (Phrase::verbatim("480p"), Choice(|it| it.lines = 480)),
            (Phrase::verbatim("720p"), Choice(|it| it.lines = 720)),
            (Phrase::verbatim("1080p"), Choice(|it| it.lines = 1080)),
        ],
    );
    let rates = [Choice(|it| it.is_smooth = false), Choice(|it| it.is_smooth = true)];
    for rate in spawn_line(table, phrase!("export-rate"), &rates.map(|rate| (default(), rate))) {
        table.commands().entity(rate).insert(Rate);
    }
    spawn_line(
        table,
        phrase!("export-hud"),
        &[
            (phrase!("export-with-hud"), Choice(|it| it.has_hud = true)),
            (phrase!("export-without-hud"), Choice(|it| it.has_hud = false)),
        ],
    );
    if subject.replay.outcome() == Some(Outcome::Won) {
        spawn_line(
            table,
            phrase!("export-ending"),
            &[
                (phrase!("export-without-result"), Choice(|it| it.has_result = false)),
                (phrase!("export-with-result"), Choice(|it| it.has_result = true)),
            ],
        );
    }
}

/// Returns its buttons.
fn spawn_line(
    table: &mut ChildSpawnerCommands,
    name: Phrase,
    choices: &[(Phrase, Choice)],
) -> Vec<Entity> {
    table.spawn(label(name, 25.0, theme::CREAM));
    let equal = Node {
        display: Display::Grid,
        grid_auto_flow: GridAutoFlow::Column,
        grid_auto_columns: GridTrack::flex(1.0),
        column_gap: px(8),
        ..default()
    };
    let line = table.spawn(equal).id();
    let spawn = |(words, choice): (Phrase, Choice)| {
        let choose = move |_: On<Activate>,
                           mut wish: ResMut<ExportSettings>,
                           mut exports: ResMut<Exports>| {
            (*wish, exports.news) = (choice.of(*wish), None);
        };
        table.commands().spawn((small_button(words, choose), choice, ChildOf(line))).id()
    };
    choices.iter().cloned().map(spawn).collect()
}

fn go(
    _: On<Activate>,
    mut commands: Commands,
    (subject, wish): (Res<Subject>, Res<ExportSettings>),
    mut exports: ResMut<Exports>,
) {
    match &mut exports.clip {
        Some(job) => job.cancel(),
        None => commands.trigger(ExportClip {
            replay: subject.0.replay.clone(),
            marks: subject.0.marks,
            wish: *wish,
        }),
    }
}

fn show_choices(
    mut commands: Commands,
    wish: Res<ExportSettings>,
    choices: Query<(Entity, Ref<Choice>, Has<Rate>)>,
    mut words: ButtonWords,
) {
    for (entity, choice, is_rate) in
        choices.iter().filter(|it| wish.is_changed() || it.1.is_added())
    {
        let then = choice.of(*wish);
        commands.entity(entity).remove::<Chosen>().insert_if(Chosen, || then == *wish);
        if is_rate {
            words.set(entity, Phrase::verbatim(then.fps()));
        }
    }
}

fn show_status(
    (exports, wish, locale): (Res<Exports>, Res<ExportSettings>, Res<Locale>),
    status: Single<(Entity, &mut Text), With<Status>>,
    mut commands: Commands,
) {
    let words = match (exports.progress(), &exports.news) {
        (Some(done), _) => phrase!("export-progress", percent = u32::from(done.0)),
        _ if exports.clip.is_some() => phrase!("export-cancelling"),
        (_, Some(news)) => news.clone(),
        _ => {
            let size = format!("{} × {}", wish.size().x, wish.size().y);
            match wish.is_mp4 {
                true => phrase!("export-about-mp4", size = size),
                false => phrase!("export-about-gif", size = size),
            }
        }
    };
    let (entity, mut text) = status.into_inner();
    if text.set_if_neq(Text(for_the_window(&locale.text(&words)))) {
        commands.entity(entity).insert(words.name());
    }
}

fn show_progress(
    exports: Res<Exports>,
    mut fill: Single<&mut Node, With<Fill>>,
    go: Single<(Entity, Ref<Go>)>,
    (mut words, mut awake): (ButtonWords, ResMut<KeepAwake>),
    mut was_running: Local<bool>,
) {
    let (done, is_running) = (exports.progress().map_or(0, |done| done.0), exports.clip.is_some());
    theme::resize(&mut fill, |node| &mut node.width, percent(done));
    if std::mem::replace(&mut *was_running, is_running) != is_running || go.1.is_added() {
        awake.renew();
        words.set(go.0, if is_running { phrase!("cancel") } else { phrase!("export-start") });
    }
}
