//! The settings screen.

use bevy::{input_focus::AutoFocus, prelude::*};
use zuma_core::game::{Language, Percent, Quality, Settings};
use zuma_tools::storage::user::Profile;

use super::parts::{go_back, stack};
use crate::{
    app::AppSystems,
    audio::Effect,
    locale::{Phrase, phrase},
    ui::{
        navigation::Menu,
        widgets::{
            Activate, BackButton, Chosen, ValueChange, button, observe, set_slider, slider,
            small_button, spawn_panel, tile,
        },
    },
    view::{
        Cues,
        theme::{self, label, row},
    },
};

const NOTCH: f32 = 5.0;

pub(super) fn plugin(app: &mut App) {
    let systems = (show_percentages, show_switches, show_choices).run_if(in_state(Menu::Settings));
    app.add_systems(OnEnter(Menu::Settings), spawn)
        .add_systems(Update, systems.in_set(AppSystems::Present));
}

/// On each node that shows a setting.
#[derive(Component, Clone, Copy)]
struct Setting<T: 'static>(fn(&mut Settings) -> &mut T);

impl<T: Copy + Send + Sync> Setting<T> {
    fn get(self, profile: &Profile) -> T {
        *self.0(&mut Settings::clone(&profile.settings()))
    }

    fn set(self, profile: &Profile, value: T) {
        profile.change_settings(move |settings| *self.0(settings) = value);
    }
}

fn table() -> Node {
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

fn spawn(mut commands: Commands) {
    spawn_panel(&mut commands, Menu::Settings, phrase!("settings"), |panel| {
        panel.spawn(row(36.0)).with_children(|sides| {
            sides.spawn(table()).with_children(spawn_amounts);
            sides.spawn(table()).with_children(spawn_switches);
        });
        panel.spawn((stack(), children![(button(phrase!("back"), go_back), BackButton)]));
    });
}

fn spawn_amounts(table: &mut ChildSpawnerCommands) {
    let first = spawn_slider(table, phrase!("music"), Percent(0), Setting(|it| &mut it.music));
    table.commands().entity(first).insert(AutoFocus);
    spawn_slider(table, phrase!("effects"), Percent(0), Setting(|it| &mut it.effects));
    spawn_slider(table, phrase!("game-speed"), Settings::SLOWEST, Setting(|it| &mut it.speed));
    let languages = [
        (phrase!("language-system"), None),
        (phrase!("language-english"), Some(Language::English)),
        (phrase!("language-hungarian"), Some(Language::Hungarian)),
    ];
    spawn_choices(table, phrase!("language"), Setting(|it| &mut it.language), languages);
    let qualities = [
        (phrase!("quality-auto"), None),
        (phrase!("quality-low"), Some(Quality::Low)),
        (phrase!("quality-medium"), Some(Quality::Medium)),
        (phrase!("quality-high"), Some(Quality::High)),
    ];
    spawn_choices(table, phrase!("quality"), Setting(|it| &mut it.quality), qualities);
}

fn spawn_switches(table: &mut ChildSpawnerCommands) {
    spawn_switch(table, phrase!("full-screen"), Setting(|it| &mut it.full_screen));
    spawn_switch(table, phrase!("vsync"), Setting(|it| &mut it.vsync));
    spawn_switch(table, phrase!("reduced-motion"), Setting(|it| &mut it.reduced_motion));
    spawn_switch(table, phrase!("aim-guide"), Setting(|it| &mut it.aim_guide));
    spawn_switch(table, phrase!("puzzle-letters"), Setting(|it| &mut it.letters));
}

/// On a button that gives a setting one value. It tells whether the setting has that now.
#[derive(Component)]
struct Choice(Box<dyn Fn(&Profile) -> bool + Send + Sync>);

fn spawn_choices<T: Copy + PartialEq + Send + Sync>(
    table: &mut ChildSpawnerCommands,
    name: Phrase,
    setting: Setting<T>,
    choices: impl IntoIterator<Item = (Phrase, T)>,
) {
    table.spawn(label(name, 27.0, theme::CREAM));
    table.spawn(Node { justify_content: JustifyContent::Start, ..row(8.0) }).with_children(
        |line| {
            for (words, value) in choices {
                let choose =
                    move |_: On<Activate>, profile: Res<Profile>| setting.set(&profile, value);
                let choice = Choice(Box::new(move |profile| setting.get(profile) == value));
                line.spawn((small_button(words, choose), choice));
            }
        },
    );
}

fn show_choices(
    mut commands: Commands,
    profile: Res<Profile>,
    choices: Query<(Entity, &Choice, Has<Chosen>)>,
) {
    for (entity, choice, was_chosen) in &choices {
        if choice.0(&profile) != was_chosen {
            commands.entity(entity).remove::<Chosen>().insert_if(Chosen, || !was_chosen);
        }
    }
}

/// Returns the control.
fn spawn_line<T: Send + Sync>(
    table: &mut ChildSpawnerCommands,
    name: Phrase,
    setting: Setting<T>,
    control: impl Bundle,
) -> Entity {
    table.spawn(label(name, 27.0, theme::CREAM));
    let line = table.spawn(Node { justify_content: JustifyContent::Start, ..row(18.0) }).id();
    let control = table.commands().spawn((control, ChildOf(line))).id();
    let figure = (Node { min_width: px(70), ..default() }, label(default(), 25.0, theme::GOLD));
    table.commands().spawn((setting, figure, ChildOf(line)));
    control
}

fn spawn_slider(
    table: &mut ChildSpawnerCommands,
    name: Phrase,
    least: Percent,
    setting: Setting<Percent>,
) -> Entity {
    let slide =
        move |change: On<ValueChange<f32>>, profile: Res<Profile>, mut cues: ResMut<Cues>| {
            let wanted = Percent(((change.value / NOTCH).round() * NOTCH) as u8);
            if wanted != setting.get(&profile) {
                setting.set(&profile, wanted);
                cues.play(Effect::Wedge);
            }
        };
    let bar = slider(name.name(), 360.0, f32::from(least.0)..=100.0, NOTCH);
    spawn_line(table, name, setting, (bar, setting, observe(slide)))
}

fn spawn_switch(table: &mut ChildSpawnerCommands, name: Phrase, setting: Setting<bool>) {
    let flip =
        move |_: On<Activate>, profile: Res<Profile>| setting.set(&profile, !setting.get(&profile));
    let groove = Node {
        width: px(92),
        height: px(46),
        padding: UiRect::all(px(4)),
        border_radius: BorderRadius::MAX,
        align_items: AlignItems::Center,
        ..default()
    };
    let knob =
        Node { width: px(32), height: px(32), border_radius: BorderRadius::MAX, ..default() };
    let switch = (tile(name.name(), groove, flip), children![(setting, knob)]);
    spawn_line(table, name, setting, switch);
}

fn show_percentages(
    mut commands: Commands,
    profile: Res<Profile>,
    mut nodes: Query<(Entity, &Setting<Percent>, Option<&mut Phrase>)>,
) {
    for (entity, setting, figure) in &mut nodes {
        let value = setting.get(&profile).0;
        match figure {
            Some(mut figure) => {
                _ = figure.set_if_neq(phrase!("percent", percent = u32::from(value)))
            }
            None => set_slider(&mut commands, entity, value.into()),
        }
    }
}

fn show_switches(
    profile: Res<Profile>,
    mut words: Query<(&Setting<bool>, &mut Phrase)>,
    mut knobs: Query<(&Setting<bool>, &mut Node, &mut BackgroundColor), Without<Phrase>>,
) {
    for (setting, mut words) in &mut words {
        words.set_if_neq(if setting.get(&profile) { phrase!("on") } else { phrase!("off") });
    }
    for (setting, mut knob, mut colour) in &mut knobs {
        let is_on = setting.get(&profile);
        theme::resize(
            &mut knob,
            |knob| &mut knob.margin.left,
            if is_on { Val::Auto } else { px(0) },
        );
        colour.set_if_neq(BackgroundColor(if is_on {
            theme::MINT
        } else {
            theme::MUTED.darker(0.2)
        }));
    }
}
