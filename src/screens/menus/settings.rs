//! The Settings menu. Every change takes effect and is saved at once.

use bevy::{input_focus::AutoFocus, prelude::*};
use zuma_core::game::{Language, Percent, Quality, Settings};
use zuma_tools::storage::user::Profile;

use super::common::{button_column, go_back};
use crate::{
    app::AppSystems,
    audio::SoundEffect,
    locale::{Phrase, phrase},
    ui::{
        navigation::Menu,
        player_name::player_name_field,
        widgets::{
            Activate, BackButton, SelectedOption, ValueChange, blank_button, button, observe,
            set_slider, slider, small_button, spawn_panel,
        },
    },
    view::{
        SoundQueue,
        ui_style::{self, label, row},
    },
};

/// In percent.
const SLIDER_STEP: f32 = 5.0;

pub(super) fn plugin(app: &mut App) {
    let systems =
        (update_sliders, update_switches, update_choices).run_if(in_state(Menu::Settings));
    app.add_systems(OnEnter(Menu::Settings), spawn_settings_menu)
        .add_systems(Update, systems.in_set(AppSystems::Present));
}

/// Selects one field of [`Settings`]. As a component, it marks each node that shows that field.
#[derive(Component, Clone, Copy)]
struct SettingField<T: 'static>(fn(&mut Settings) -> &mut T);

impl<T: Copy + Send + Sync> SettingField<T> {
    fn get(self, profile: &Profile) -> T {
        *self.0(&mut Settings::clone(&profile.settings()))
    }

    fn set(self, profile: &Profile, value: T) {
        profile.change_settings(move |settings| *self.0(settings) = value);
    }
}

fn table_node() -> Node {
    Node {
        display: Display::Grid,
        grid_template_columns: vec![GridTrack::auto(), GridTrack::auto()],
        grid_auto_rows: GridTrack::px(54.0),
        align_items: AlignItems::Center,
        column_gap: px(30),
        row_gap: px(14),
        margin: UiRect::bottom(px(14)),
        ..default()
    }
}

fn spawn_settings_menu(mut commands: Commands, profile: Res<Profile>) {
    spawn_panel(&mut commands, Menu::Settings, phrase!("settings"), |panel| {
        panel.spawn(row(36.0)).with_children(|sides| {
            sides.spawn(table_node()).with_children(|table| {
                spawn_sliders_and_choices(table);
                table.spawn(label(phrase!("player-name"), 27.0, ui_style::CREAM));
                table.spawn(player_name_field(&profile));
            });
            sides.spawn(table_node()).with_children(spawn_switches);
        });
        panel.spawn((button_column(), children![(button(phrase!("back"), go_back), BackButton)]));
    });
}

fn spawn_sliders_and_choices(table: &mut ChildSpawnerCommands) {
    let first = spawn_slider(
        table,
        phrase!("music"),
        Percent(0),
        SettingField(|settings| &mut settings.music),
    );
    table.commands().entity(first).insert(AutoFocus);
    spawn_slider(
        table,
        phrase!("effects"),
        Percent(0),
        SettingField(|settings| &mut settings.effects),
    );
    spawn_slider(
        table,
        phrase!("game-speed"),
        Settings::MIN_SPEED,
        SettingField(|settings| &mut settings.speed),
    );
    let languages = [
        (phrase!("language-system"), None),
        (phrase!("language-english"), Some(Language::English)),
        (phrase!("language-hungarian"), Some(Language::Hungarian)),
    ];
    spawn_choices(
        table,
        phrase!("language"),
        SettingField(|settings| &mut settings.language),
        languages,
    );
    let qualities = [
        (phrase!("quality-auto"), None),
        (phrase!("quality-low"), Some(Quality::Low)),
        (phrase!("quality-medium"), Some(Quality::Medium)),
        (phrase!("quality-high"), Some(Quality::High)),
    ];
    spawn_choices(
        table,
        phrase!("quality"),
        SettingField(|settings| &mut settings.quality),
        qualities,
    );
}

fn spawn_switches(table: &mut ChildSpawnerCommands) {
    spawn_switch(table, phrase!("full-screen"), SettingField(|settings| &mut settings.full_screen));
    spawn_switch(table, phrase!("vsync"), SettingField(|settings| &mut settings.vsync));
    spawn_switch(
        table,
        phrase!("reduced-motion"),
        SettingField(|settings| &mut settings.reduced_motion),
    );
    spawn_switch(table, phrase!("aim-guide"), SettingField(|settings| &mut settings.aim_guide));
    spawn_switch(table, phrase!("puzzle-letters"), SettingField(|settings| &mut settings.letters));
    spawn_switch(
        table,
        phrase!("upright-symbols"),
        SettingField(|settings| &mut settings.upright_symbols),
    );
}

/// Marks a button that gives a setting one value. The function tells whether the setting has that
/// value now.
#[derive(Component)]
struct SettingChoice(Box<dyn Fn(&Profile) -> bool + Send + Sync>);

fn spawn_choices<T: Copy + PartialEq + Send + Sync>(
    table: &mut ChildSpawnerCommands,
    name: Phrase,
    setting: SettingField<T>,
    choices: impl IntoIterator<Item = (Phrase, T)>,
) {
    table.spawn(label(name, 27.0, ui_style::CREAM));
    table.spawn(Node { justify_content: JustifyContent::Start, ..row(8.0) }).with_children(
        |line| {
            for (words, value) in choices {
                let choose =
                    move |_: On<Activate>, profile: Res<Profile>| setting.set(&profile, value);
                let choice = SettingChoice(Box::new(move |profile| setting.get(profile) == value));
                line.spawn((small_button(words, choose), choice));
            }
        },
    );
}

fn update_choices(
    mut commands: Commands,
    profile: Res<Profile>,
    choices: Query<(Entity, &SettingChoice, Has<SelectedOption>)>,
) {
    for (entity, choice, was_chosen) in &choices {
        if choice.0(&profile) != was_chosen {
            commands
                .entity(entity)
                .remove::<SelectedOption>()
                .insert_if(SelectedOption, || !was_chosen);
        }
    }
}

/// Spawns a row of a name, a control and a label for the value. Returns the control.
fn spawn_setting_row<T: Send + Sync>(
    table: &mut ChildSpawnerCommands,
    name: Phrase,
    setting: SettingField<T>,
    control: impl Bundle,
) -> Entity {
    table.spawn(label(name, 27.0, ui_style::CREAM));
    let line = table.spawn(Node { justify_content: JustifyContent::Start, ..row(18.0) }).id();
    let control = table.commands().spawn((control, ChildOf(line))).id();
    let value_label =
        (Node { min_width: px(70), ..default() }, label(default(), 25.0, ui_style::GOLD));
    table.commands().spawn((setting, value_label, ChildOf(line)));
    control
}

fn spawn_slider(
    table: &mut ChildSpawnerCommands,
    name: Phrase,
    minimum: Percent,
    setting: SettingField<Percent>,
) -> Entity {
    let slide =
        move |change: On<ValueChange<f32>>, profile: Res<Profile>, mut cues: ResMut<SoundQueue>| {
            let wanted = Percent(((change.value / SLIDER_STEP).round() * SLIDER_STEP) as u8);
            if wanted != setting.get(&profile) {
                setting.set(&profile, wanted);
                cues.play(SoundEffect::Wedge);
            }
        };
    let bar = slider(name.name(), 360.0, f32::from(minimum.0)..=100.0, SLIDER_STEP);
    spawn_setting_row(table, name, setting, (bar, setting, observe(slide)))
}

fn spawn_switch(table: &mut ChildSpawnerCommands, name: Phrase, setting: SettingField<bool>) {
    let toggle =
        move |_: On<Activate>, profile: Res<Profile>| setting.set(&profile, !setting.get(&profile));
    let track = Node {
        width: px(92),
        height: px(46),
        padding: UiRect::all(px(4)),
        border_radius: BorderRadius::MAX,
        align_items: AlignItems::Center,
        ..default()
    };
    let knob =
        Node { width: px(32), height: px(32), border_radius: BorderRadius::MAX, ..default() };
    let switch = (blank_button(name.name(), track, toggle), children![(setting, knob)]);
    spawn_setting_row(table, name, setting, switch);
}

fn update_sliders(
    mut commands: Commands,
    profile: Res<Profile>,
    mut nodes: Query<(Entity, &SettingField<Percent>, Option<&mut Phrase>)>,
) {
    for (entity, setting, value_label) in &mut nodes {
        let value = setting.get(&profile).0;
        match value_label {
            Some(mut value_label) => {
                _ = value_label.set_if_neq(phrase!("percent", percent = u32::from(value)))
            }
            None => set_slider(&mut commands, entity, value.into()),
        }
    }
}

fn update_switches(
    profile: Res<Profile>,
    mut words: Query<(&SettingField<bool>, &mut Phrase)>,
    mut knobs: Query<(&SettingField<bool>, &mut Node, &mut BackgroundColor), Without<Phrase>>,
) {
    for (setting, mut words) in &mut words {
        words.set_if_neq(if setting.get(&profile) { phrase!("on") } else { phrase!("off") });
    }
    for (setting, mut knob, mut colour) in &mut knobs {
        let is_on = setting.get(&profile);
        ui_style::set_length(
            &mut knob,
            |knob| &mut knob.margin.left,
            if is_on { Val::Auto } else { px(0) },
        );
        colour.set_if_neq(BackgroundColor(if is_on {
            ui_style::MINT
        } else {
            ui_style::MUTED.darker(0.2)
        }));
    }
}
