//! The guest's screen: takes the host's address and code, typed or pasted, connects, and waits for
//! the host to start the match.

use bevy::{
    clipboard::Clipboard, input_focus::AutoFocus, math::CompassOctant, prelude::*,
    text::EditableText,
};
use zuma_core::versus::{Contestant, Side};
use zuma_tools::{
    storage::user::Profile,
    versus::net::{Invitation, Joining, Peer},
};

use super::{lobby::ARENA_SCENE, next_match::NextMatch};
use crate::{
    app::{AppSystems, canvas::SCREEN_CENTRE},
    audio::{SoundEffect, VersusSound},
    locale::{Phrase, phrase},
    platform::window::IdleTimer,
    screens::menus::menu_header,
    ui::{
        navigation::{Menu, Navigator, PendingLaunch},
        widgets::{
            Activate, NodeAnimation, SelectedOption, banner, button, carving, centred_at,
            contestant_portrait, set_focus_order, small_button, spawn_framed_box,
            spawn_scene_screen, text_field,
        },
    },
    view::{
        SoundQueue,
        art::outline_style::OutlineStyle,
        contestant_name,
        ui_style::{self, column, label, paragraph, row},
    },
};

/// Leaves room for a whole invitation with a long address, pasted into either field.
const LONGEST_TEXT: usize = 100;

pub(super) fn plugin(app: &mut App) {
    let systems = (
        poll_connection.in_set(AppSystems::Act),
        respawn_form.in_set(AppSystems::Present).run_if(resource_changed::<Guest>),
    );
    app.init_resource::<Guest>()
        .add_systems(OnEnter(Menu::Join), spawn_join_menu)
        .add_systems(OnExit(Menu::Join), |mut guest: ResMut<Guest>| guest.stage = default())
        .add_systems(Update, systems.run_if(in_state(Menu::Join)));
}

#[derive(Resource, Default)]
struct Guest {
    /// What the two fields last held, so that a mistake can be mended.
    address: String,
    code: String,
    stage: Stage,
}

/// Replacing it closes whatever socket it held.
#[derive(Default)]
enum Stage {
    #[default]
    Typing,
    Failed(Phrase),
    Connecting(Joining),
    Connected(Peer),
}

impl Guest {
    fn connect(&mut self, invitation: Invitation, profile: &Profile) {
        (self.address, self.code) = (invitation.address.to_string(), invitation.code.to_string());
        self.stage =
            Stage::Connecting(Joining::start(invitation, profile.settings().player_name.clone()));
    }
}

#[derive(Component)]
struct JoinForm;

#[derive(Component)]
struct AddressField;

#[derive(Component)]
struct CodeField;

fn spawn_join_menu(
    mut commands: Commands,
    (mut guest, mut pending): (ResMut<Guest>, ResMut<PendingLaunch>),
    profile: Res<Profile>,
) {
    // A code is good for one visit only.
    guest.code.clear();
    if let Some(invitation) = pending.invitation.take() {
        guest.connect(invitation, &profile);
    }
    spawn_scene_screen(&mut commands, Menu::Join, ARENA_SCENE, |screen| {
        let title = banner(phrase!("versus-join"), OutlineStyle::GOLD, 58.0);
        let header = menu_header(title, Node::default());
        screen.spawn((centred_at(vec2(SCREEN_CENTRE.x, 52.0)), children![header]));
        spawn_framed_box(screen, Node { width: px(860), height: px(600), ..column(0.0) })
            .insert(NodeAnimation::slide_from(0.0, 36.0))
            .with_child((JoinForm, Node { width: px(760), ..column(18.0) }));
    });
}

fn poll_connection(
    mut commands: Commands,
    mut guest: ResMut<Guest>,
    (mut sounds, mut idle_timer): (ResMut<SoundQueue>, ResMut<IdleTimer>),
    mut navigator: Navigator,
) {
    let stage = &mut guest.bypass_change_detection().stage;
    let next = match stage {
        Stage::Typing | Stage::Failed(_) => return,
        Stage::Connecting(joining) => {
            idle_timer.reset();
            let Some(polled) = joining.poll().transpose() else { return };
            polled.map(Stage::Connected).inspect(|_| {
                sounds.play(SoundEffect::Versus(VersusSound::Joined));
            })
        }
        Stage::Connected(host) => match host.poll().map(|()| host.take_offer()) {
            Ok(None) => return,
            Ok(Some(setup)) => {
                if let Stage::Connected(host) = std::mem::take(stage) {
                    NextMatch::over_network(setup, host).start(&mut commands, &mut navigator);
                }
                return;
            }
            Err(error) => Err(error),
        },
    };
    guest.stage = next.unwrap_or_else(|error| Stage::Failed(Phrase::from(&error)));
}

fn respawn_form(mut commands: Commands, guest: Res<Guest>, form: Single<Entity, With<JoinForm>>) {
    let cancel = |_: On<Activate>, mut guest: ResMut<Guest>| guest.stage = Stage::Typing;
    commands.entity(*form).despawn_children().with_children(|form| {
        let message = match &guest.stage {
            Stage::Typing => return spawn_fields(form, &guest, None),
            Stage::Failed(cause) => return spawn_fields(form, &guest, Some(cause.clone())),
            Stage::Connecting(_) => {
                form.spawn(carving("art/versus/join.svg", 1.3));
                phrase!("versus-connecting", address = Phrase::quoted(&guest.address))
            }
            Stage::Connected(host) => {
                let portrait = children![contestant_portrait(None, Side::Left, 220.0)];
                form.spawn((row(0.0), NodeAnimation::pop_in(), portrait));
                let host = Contestant { name: host.name().cloned(), ..default() };
                phrase!("versus-connected", name = contestant_name(&host, Side::Left))
            }
        };
        form.spawn((message.name(), paragraph(message, 30.0, ui_style::CREAM, Justify::Center)));
        form.spawn((small_button(phrase!("cancel"), cancel), AutoFocus));
    });
}

fn spawn_fields(form: &mut ChildSpawnerCommands, guest: &Guest, failure: Option<Phrase>) {
    form.spawn(carving("art/versus/join.svg", 0.95));
    form.spawn(paragraph(phrase!("versus-ask-host"), 26.0, ui_style::CREAM, Justify::Center));
    let mut commands = form.commands();
    let address = text_field(Name::new("address"), &guest.address, 420.0, LONGEST_TEXT);
    let address = commands.spawn((AddressField, address, AutoFocus)).id();
    let code = text_field(Name::new("code"), &guest.code, 200.0, LONGEST_TEXT);
    let code = commands.spawn((CodeField, code)).id();
    form.spawn(row(20.0)).with_children(|fields| {
        for (name, field) in [(phrase!("versus-address"), address), (phrase!("versus-code"), code)]
        {
            fields
                .spawn(Node { align_items: AlignItems::Start, ..column(4.0) })
                .with_child(label(name, 24.0, ui_style::GOLD))
                .add_child(field);
        }
    });
    form.spawn(Node { height: px(58), ..column(0.0) }).with_children(|note| {
        if let Some(cause) = failure {
            note.spawn((cause.name(), paragraph(cause, 24.0, ui_style::WARNING, Justify::Center)));
        }
    });
    form.spawn(row(14.0)).with_children(|buttons| {
        let connect = button(phrase!("versus-connect"), connect_as_typed);
        let connect = buttons.spawn((connect, SelectedOption)).id();
        buttons.spawn(button(phrase!("versus-paste"), connect_as_copied));
        // Enter moves the focus down from a text field, so make that lead through the form.
        set_focus_order(
            &mut buttons.commands(),
            vec![address, code, connect],
            CompassOctant::South,
        );
    });
}

fn connect_as_typed(
    _: On<Activate>,
    address: Single<&EditableText, With<AddressField>>,
    code: Single<&EditableText, With<CodeField>>,
    (mut guest, profile): (ResMut<Guest>, Res<Profile>),
) {
    (guest.address, guest.code) = (address.value().to_string(), code.value().to_string());
    // A whole invitation may have been pasted into either field.
    let whole = [&guest.address, &guest.code].into_iter().find_map(|text| text.parse().ok());
    match whole.map_or_else(|| format!("{} {}", guest.address, guest.code).parse(), Ok) {
        Ok(invitation) => guest.connect(invitation, &profile),
        Err(error) => guest.stage = Stage::Failed(Phrase::from(&error)),
    }
}

fn connect_as_copied(
    _: On<Activate>,
    mut clipboard: ResMut<Clipboard>,
    (mut guest, profile): (ResMut<Guest>, Res<Profile>),
) {
    let copied = clipboard.fetch_text().poll_result().and_then(Result::ok);
    match copied.filter(|text| text.len() <= LONGEST_TEXT).and_then(|text| text.parse().ok()) {
        Some(invitation) => guest.connect(invitation, &profile),
        None => guest.stage = Stage::Failed(phrase!("versus-nothing-copied")),
    }
}
