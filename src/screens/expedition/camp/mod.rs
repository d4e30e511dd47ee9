//! The camp, where a run starts: the player picks a scarab and a step of the ladder, and perhaps types
//! a seed code, or takes the week's run.

mod choices;
mod ladder;
mod scarabs;
mod setting_out;

use bevy::{math::CompassOctant, prelude::*, text::EditableText};
use jiff::Timestamp;
use zuma_core::{
    expedition::{ExpeditionRecords, NotASeedCode, Run, RunStart, SeedCode, Week},
    game::GameMode,
    rules::Outcome,
};
use zuma_tools::{expedition::rulebook, storage::user::Profile};

use self::{choices::CampChoices, setting_out::SetOut};
use super::{pictures::CAMP_SCENE, words};
use crate::{
    app::{AppSystems, canvas::SCREEN_CENTRE},
    audio::{RunSound, SoundEffect},
    campaign,
    locale::{Phrase, phrase},
    screens::menus::{button_column, describe_run, menu_header},
    ui::{
        navigation::Menu,
        widgets::{
            Activate, PrimaryButton, banner, box_at, button, centred_at, heading, open_menu,
            set_focus_step, small_button, spawn_framed_box, spawn_scene_screen, text_field,
        },
    },
    view::{
        SoundQueue,
        art::outline_style::OutlineStyle,
        ui_style::{self, column, label},
    },
};

/// Leaves room for a pasted code with spaces round it.
const LONGEST_SEED_TEXT: usize = 16;

pub(super) fn plugin(app: &mut App) {
    let systems = (choices::show_chosen, ladder::describe_step, check_seed_field);
    app.init_resource::<CampChoices>()
        .add_plugins(setting_out::plugin)
        .add_systems(OnEnter(Menu::Expedition), spawn_camp)
        .add_systems(
            Update,
            systems.in_set(AppSystems::Present).run_if(in_state(Menu::Expedition)),
        );
}

#[derive(Component)]
struct SeedField;

/// The line below the seed field, which says whether its text is a code.
#[derive(Component)]
struct SeedNote;

fn spawn_camp(mut commands: Commands, profile: Res<Profile>, mut choices: ResMut<CampChoices>) {
    let (rulebook, progress) = (rulebook(), profile.progress());
    let (records, latest) = (profile.expeditions().records(), profile.expeditions().run());
    let stars =
        campaign::level_ids().map(|id| u32::from(progress.stars(GameMode::Level(id)))).sum();
    let open_steps = records.open_steps(&rulebook.rules);
    // The camp offers the last run's scarab and step again, or the next step after a win.
    if let Some(run) = latest.as_ref().filter(|run| run.start().week.is_none()) {
        let scarab = rulebook.rules.scarabs.get(run.scarab_index());
        let is_open = scarab.is_some_and(|scarab| u32::from(scarab.stars) <= stars);
        let step = run.start().step + u8::from(run.outcome() == Some(Outcome::Won));
        let scarab = if is_open { run.scarab_index() } else { 0 };
        *choices = CampChoices { scarab, step: step.min(open_steps) };
    }
    let under_way = latest.filter(|run| run.outcome().is_none());
    let middle = |y: f32| centred_at(vec2(SCREEN_CENTRE.x, y));
    spawn_scene_screen(&mut commands, Menu::Expedition, CAMP_SCENE, |screen| {
        let has_past = !records.past_runs.is_empty();
        let past_runs = (
            small_button(phrase!("past-runs"), open_menu(Menu::PastRuns)),
            if has_past { Visibility::Inherited } else { Visibility::Hidden },
        );
        let title = banner(phrase!("expedition"), OutlineStyle::GOLD, 58.0);
        screen.spawn((middle(52.0), children![menu_header(title, past_runs)]));
        let pitch = heading(phrase!("expedition-pitch"), OutlineStyle::CREAM, 25.0);
        screen.spawn((middle(110.0), children![pitch]));
        let frame = Node {
            justify_content: JustifyContent::SpaceEvenly,
            ..box_at(vec2(SCREEN_CENTRE.x, 766.0), vec2(1480.0, 228.0))
        };
        spawn_framed_box(screen, frame).with_children(|panel| {
            ladder::spawn_ladder(panel, open_steps);
            let field = spawn_seed_field(panel);
            let set_out = spawn_buttons(panel, under_way.as_ref(), &records);
            // Enter moves the focus down from a text field, so make that lead to the new run.
            set_focus_step(&mut panel.commands(), field, set_out, CompassOctant::South);
        });
        scarabs::spawn_scarab_cards(screen, &rulebook, stars);
    });
}

/// Returns the field.
fn spawn_seed_field(panel: &mut ChildSpawnerCommands) -> Entity {
    let field = text_field(Name::new("seed-code"), "", 200.0, LONGEST_SEED_TEXT);
    let field = panel.commands().spawn((field, SeedField)).id();
    panel
        .spawn(Node { width: px(320), ..column(10.0) })
        .with_child(label(phrase!("run-seed"), 26.0, ui_style::GOLD))
        .add_child(field)
        .with_child((SeedNote, label(default(), 20.0, ui_style::MUTED)));
    field
}

/// Spawns Continue if a run is under way, and the buttons that start one. Returns the button that
/// starts a run with the camp's choices.
fn spawn_buttons(
    panel: &mut ChildSpawnerCommands,
    under_way: Option<&Run>,
    records: &ExpeditionRecords,
) -> Entity {
    let start = RunStart::weekly(Week::of(campaign::today()), &rulebook().rules);
    let (mut set_out, weekly_note) = (Entity::PLACEHOLDER, weekly_note(&start, records));
    let start_weekly =
        move |_: On<Activate>, mut commands: Commands| commands.trigger(SetOut(start.clone()));
    panel.spawn(Node { min_width: px(400), row_gap: px(6), ..button_column() }).with_children(
        |buttons| {
            set_out = match under_way {
                Some(run) => {
                    buttons
                        .spawn((
                            small_button(phrase!("continue"), open_menu(Menu::Run)),
                            PrimaryButton,
                        ))
                        .with_child(label(describe_run(run), 19.0, ui_style::GOLD));
                    buttons.spawn(small_button(phrase!("run-again"), set_out_with_choices)).id()
                }
                None => buttons
                    .spawn((button(phrase!("set-out"), set_out_with_choices), PrimaryButton))
                    .entry::<Node>()
                    .and_modify(|mut node| node.height = px(92))
                    .entity()
                    .id(),
            };
            buttons.spawn(small_button(phrase!("weekly-run"), start_weekly)).with_child(label(
                weekly_note,
                19.0,
                ui_style::GOLD,
            ));
        },
    );
    set_out
}

/// The best result of the week's run, or else its scarab.
fn weekly_note(start: &RunStart, records: &ExpeditionRecords) -> Phrase {
    match start.week.and_then(|week| records.weeks.get(&week)) {
        Some(best) if best.outcome == Outcome::Won => phrase!("weekly-won", score = best.score),
        Some(best) => phrase!("weekly-best", act = u32::from(best.act), score = best.score),
        None => {
            let scarab = rulebook().rules.scarabs.iter().position(|it| it.id == start.scarab);
            phrase!("weekly-new", scarab = words::scarab_name(scarab.unwrap_or_default()))
        }
    }
}

/// `None` if the field is empty.
fn typed_seed(field: &EditableText) -> Option<Result<SeedCode, NotASeedCode>> {
    let text = field.value().to_string();
    (!text.trim().is_empty()).then(|| text.trim().parse())
}

fn check_seed_field(
    field: Single<&EditableText, With<SeedField>>,
    mut note: Single<(&mut Phrase, &mut TextColor), With<SeedNote>>,
) {
    let (words, ink) = match typed_seed(&field) {
        None => (phrase!("seed-empty"), ui_style::MUTED),
        Some(Ok(seed)) => (Phrase::verbatim(seed), ui_style::MINT),
        Some(Err(NotASeedCode)) => (phrase!("seed-wrong"), ui_style::WARNING),
    };
    note.0.set_if_neq(words);
    note.1.set_if_neq(TextColor(ink));
}

fn set_out_with_choices(
    _: On<Activate>,
    mut commands: Commands,
    (field, choices): (Single<&EditableText, With<SeedField>>, Res<CampChoices>),
    mut sounds: ResMut<SoundQueue>,
) {
    let from_clock = || Ok(SeedCode::new(Timestamp::now().as_microsecond().unsigned_abs()));
    let Ok(seed) = typed_seed(&field).unwrap_or_else(from_clock) else {
        return sounds.play(SoundEffect::Run(RunSound::Refuse));
    };
    let scarab = rulebook().rules.scarabs[choices.scarab].id.clone();
    commands.trigger(SetOut(RunStart { seed, scarab, step: choices.step, week: None }));
}
