//! The host's lobby. The game listens only while this screen waits for a guest, and shows the
//! address and the code that the guest needs.

use bevy::{clipboard::Clipboard, prelude::*};
use zuma_core::versus::{Contestant, Side};
use zuma_tools::{
    storage::user::Profile,
    versus::net::{Host, Invitation, NetError, Peer, listen_address},
};

use super::{
    lobby::{self, LobbyChoices, SeatContent, StartButton, seat_heading, seat_note},
    next_match::NextMatch,
};
use crate::{
    app::AppSystems,
    audio::{RunSound, SoundEffect, VersusSound},
    locale::{Phrase, phrase},
    ui::{
        navigation::{Menu, Navigator},
        notices::print_to_terminal,
        toasts::Toasts,
        widgets::{
            Activate, ButtonLabels, NodeAnimation, PrimaryButton, contestant_portrait, small_button,
        },
    },
    view::{
        SoundQueue, contestant_name,
        ui_style::{self, column, label, paragraph, row},
    },
};

/// A computer may have many addresses, and the seat has room for this many.
const MAX_ADDRESSES: usize = 2;

pub(super) fn plugin(app: &mut App) {
    let systems = (
        poll_connection.in_set(AppSystems::Act),
        respawn_seats.in_set(AppSystems::Present).run_if(resource_changed::<Hosting>),
    );
    app.init_resource::<Hosting>()
        .add_systems(OnEnter(Menu::Host), spawn_host_lobby)
        .add_systems(OnExit(Menu::Host), |mut hosting: ResMut<Hosting>| *hosting = Hosting::Closed)
        .add_systems(Update, systems.run_if(in_state(Menu::Host)));
}

/// Replacing it closes whatever socket it held.
#[derive(Resource, Default)]
enum Hosting {
    #[default]
    Closed,
    Listening(Host),
    Connected(Peer),
    Failed(NetError),
}

impl Hosting {
    /// Starts to listen, with a new code.
    fn open(profile: &Profile) -> Self {
        match Host::listen(listen_address(), profile.settings().player_name.clone()) {
            Ok(host) => {
                for invitation in host.invitations() {
                    print_to_terminal(&format!("Join with: zuma versus --join {invitation}"));
                }
                Self::Listening(host)
            }
            Err(error) => Self::Failed(error),
        }
    }
}

fn spawn_host_lobby(mut commands: Commands, mut hosting: ResMut<Hosting>, profile: Res<Profile>) {
    lobby::spawn_lobby(&mut commands, Menu::Host, phrase!("versus-host"), start_match);
    *hosting = Hosting::open(&profile);
}

fn poll_connection(
    mut hosting: ResMut<Hosting>,
    (mut toasts, mut sounds): (ResMut<Toasts>, ResMut<SoundQueue>),
) {
    *hosting = match hosting.bypass_change_detection() {
        Hosting::Listening(host) => {
            let polled = host.poll();
            if let Some(cause) = host.turned_away() {
                toasts.add(phrase!("versus-turned-away", cause = Phrase::from(&cause)));
            }
            match polled {
                Ok(None) => return,
                Ok(Some(guest)) => {
                    sounds.play(SoundEffect::Versus(VersusSound::Joined));
                    toasts.clear();
                    Hosting::Connected(guest)
                }
                Err(error) => Hosting::Failed(error),
            }
        }
        Hosting::Connected(guest) => match guest.poll() {
            Ok(()) => return,
            Err(error) => Hosting::Failed(error),
        },
        Hosting::Closed | Hosting::Failed(_) => return,
    };
}

fn respawn_seats(
    mut commands: Commands,
    (hosting, profile): (Res<Hosting>, Res<Profile>),
    contents: Query<(Entity, &SeatContent)>,
    start: Single<Entity, With<StartButton>>,
) {
    for (content, &SeatContent(side)) in &contents {
        let player = |name| Contestant { name, ..default() };
        commands.entity(content).despawn_children().with_children(|seat| match &*hosting {
            _ if side == Side::Left => {
                let host = player(profile.settings().player_name.clone());
                spawn_player(seat, &host, side, phrase!("versus-host-note"));
            }
            Hosting::Listening(host) => spawn_invitation(seat, host.invitations()),
            Hosting::Connected(guest) => {
                let guest = player(guest.name().cloned());
                spawn_player(seat, &guest, side, phrase!("versus-guest-note"));
            }
            Hosting::Failed(error) => spawn_failure(seat, error),
            Hosting::Closed => {}
        });
    }
    lobby::set_ready(&mut commands, *start, matches!(*hosting, Hosting::Connected(_)));
}

fn spawn_player(seat: &mut ChildSpawnerCommands, player: &Contestant, side: Side, note: Phrase) {
    seat.spawn(seat_heading(contestant_name(player, side), side));
    let portrait = children![contestant_portrait(None, side, 200.0)];
    seat.spawn(row(0.0))
        .insert_if(NodeAnimation::pop_in(), || side == Side::Right)
        .insert(portrait);
    seat.spawn((note.name(), seat_note(note)));
}

fn spawn_invitation(seat: &mut ChildSpawnerCommands, invitations: &[Invitation]) {
    let Some(first) = invitations.first() else { return };
    seat.spawn(seat_heading(phrase!("versus-waiting-for-guest"), Side::Right));
    seat.spawn(seat_note(phrase!("versus-tell-guest")));
    let table = Node {
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::auto(2),
        align_items: AlignItems::Center,
        column_gap: px(20),
        ..default()
    };
    seat.spawn(table).with_children(|table| {
        table.spawn(label(phrase!("versus-address"), 24.0, ui_style::MUTED));
        table.spawn(Node { align_items: AlignItems::Start, ..column(0.0) }).with_children(|list| {
            for invitation in invitations.iter().take(MAX_ADDRESSES) {
                let address = invitation.address.to_string();
                // An IPv6 address is long.
                let font_size = (760.0 / address.len() as f32).min(34.0);
                list.spawn(label(Phrase::Verbatim(address), font_size, ui_style::GOLD));
            }
        });
        table.spawn(label(phrase!("versus-code"), 24.0, ui_style::MUTED));
        table.spawn(label(Phrase::verbatim(first.code), 52.0, ui_style::GOLD));
    });
    let text = first.to_string();
    let name = Name::new(format!("invitation {text}"));
    let copy = move |press: On<Activate>,
                     mut clipboard: ResMut<Clipboard>,
                     mut labels: ButtonLabels,
                     mut toasts: ResMut<Toasts>| {
        match clipboard.set_text(text.clone()) {
            Ok(()) => labels.set(press.entity, phrase!("run-copied")),
            Err(_) => toasts.add(phrase!("run-no-clipboard")),
        }
    };
    let copy = (small_button(phrase!("versus-copy"), copy), PrimaryButton);
    seat.spawn((name, row(0.0), children![copy]));
}

fn spawn_failure(seat: &mut ChildSpawnerCommands, error: &NetError) {
    let message = Phrase::from(error);
    let host_again = |_: On<Activate>, mut hosting: ResMut<Hosting>, profile: Res<Profile>| {
        *hosting = Hosting::open(&profile);
    };
    seat.spawn((message.name(), paragraph(message, 28.0, ui_style::WARNING, Justify::Center)));
    seat.spawn((small_button(phrase!("versus-host-again"), host_again), PrimaryButton));
}

fn start_match(
    _: On<Activate>,
    mut commands: Commands,
    (mut hosting, choices, profile): (ResMut<Hosting>, Res<LobbyChoices>, Res<Profile>),
    (mut toasts, mut sounds): (ResMut<Toasts>, ResMut<SoundQueue>),
    mut navigator: Navigator,
) {
    // The seats stay as they are until the match's screen replaces them.
    let hosting = hosting.bypass_change_detection();
    match std::mem::take(hosting) {
        Hosting::Connected(guest) => {
            let setup =
                choices.new_match([profile.settings().player_name.clone(), guest.name().cloned()]);
            toasts.clear();
            NextMatch::as_host(setup, guest).start(&mut commands, &mut navigator);
        }
        unconnected => {
            *hosting = unconnected;
            sounds.play(SoundEffect::Run(RunSound::Refuse));
            toasts.add(phrase!("versus-no-guest"));
        }
    }
}
