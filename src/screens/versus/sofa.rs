//! The lobby of two players at one computer. Each takes the mouse, the keys or a gamepad by
//! pressing its button, and gives it up with its back button.

use bevy::prelude::*;
use zuma_core::versus::Side;

use super::{
    lobby::{self, LobbyChoices, SeatContent, StartButton, seat_heading, seat_note},
    next_match::NextMatch,
};
use crate::{
    app::{
        AppSystems,
        canvas::{Canvas, SCREEN_CENTRE},
    },
    audio::{RunSound, SoundEffect, VersusSound},
    locale::phrase,
    ui::{
        input::{Action, Actions, DeviceActions, InputDevice, PointerState, ReadInput},
        navigation::{Menu, Navigator},
        toasts::Toasts,
        widgets::{
            Activate, NodeAnimation, OperateControls, carving, contestant_portrait, small_button,
        },
    },
    view::{
        SoundQueue, contestant_name,
        ui_style::{self, column, label, row},
    },
};

const MOUSE: &str = "art/versus/mouse.svg";
const KEYS: &str = "art/versus/keys.svg";
const PAD: &str = "art/versus/pad.svg";
const TAKEN_TINT: Color = Color::srgb(0.3, 0.33, 0.36);

pub(super) fn plugin(app: &mut App) {
    let systems = (
        take_and_leave_seats.in_set(AppSystems::Input).after(ReadInput).before(OperateControls),
        respawn_seats.in_set(AppSystems::Present).run_if(resource_changed::<Seats>),
    );
    app.init_resource::<Seats>()
        .add_systems(OnEnter(Menu::Sofa), spawn_sofa_lobby)
        .add_systems(Update, systems.run_if(in_state(Menu::Sofa)));
}

/// The device of the left player and of the right one. They keep their seats between matches.
#[derive(Resource, Default, Clone, Copy, PartialEq, Debug)]
struct Seats([Option<InputDevice>; 2]);

impl Seats {
    /// Seats a device on the `wanted` side, or else on the other. Returns whether it sat down.
    fn take(&mut self, device: InputDevice, wanted: Side) -> bool {
        let free = [wanted, wanted.other()].into_iter().find(|it| self.0[it.index()].is_none());
        let free = free.filter(|_| !self.0.contains(&Some(device)));
        free.inspect(|side| self.0[side.index()] = Some(device)).is_some()
    }

    /// Frees the seats of the devices that `is_leaving` picks. Returns whether there were any.
    fn free(&mut self, is_leaving: impl Fn(InputDevice) -> bool) -> bool {
        self.0.iter_mut().filter_map(|seat| seat.take_if(|device| is_leaving(*device))).count() > 0
    }

    fn both(self) -> Option<[InputDevice; 2]> {
        Some([self.0[0]?, self.0[1]?])
    }
}

fn spawn_sofa_lobby(mut commands: Commands, mut seats: ResMut<Seats>) {
    lobby::spawn_lobby(&mut commands, Menu::Sofa, phrase!("versus-sofa"), start_match);
    seats.set_changed();
}

/// A press that takes or leaves a seat is used up, so that it presses no button as well.
fn take_and_leave_seats(
    (by_device, pointer, canvas): (Res<DeviceActions>, Res<PointerState>, Res<Canvas>),
    gamepads: Query<(), With<Gamepad>>,
    (mut seats, mut actions): (ResMut<Seats>, ResMut<Actions>),
    mut sounds: ResMut<SoundQueue>,
) {
    let mut now = *seats;
    now.free(|device| matches!(device, InputDevice::Gamepad(pad) if !gamepads.contains(pad)));
    let mut has_joined = false;
    for click in pointer.clicks.iter().filter(|click| click.button == PointerButton::Primary) {
        let is_left = canvas.to_screen(click.pixel).x < SCREEN_CENTRE.x;
        has_joined |=
            now.take(InputDevice::Pointer, if is_left { Side::Left } else { Side::Right });
    }
    for (device, own) in &by_device.0 {
        if own.pressed.contains(&Action::Confirm) && now.take(*device, Side::Left) {
            has_joined = true;
            actions.pressed.retain(|&action| action != Action::Confirm);
        } else if own.pressed.contains(&Action::Back) && now.free(|seated| seated == *device) {
            actions.pressed.retain(|&action| action != Action::Back);
        }
    }
    if has_joined {
        sounds.play(SoundEffect::Versus(VersusSound::Joined));
    }
    seats.set_if_neq(now);
}

fn respawn_seats(
    mut commands: Commands,
    seats: Res<Seats>,
    contents: Query<(Entity, &SeatContent)>,
    start: Single<Entity, With<StartButton>>,
    mut toasts: ResMut<Toasts>,
) {
    toasts.remove(&phrase!("versus-seats-empty"));
    for (content, &SeatContent(side)) in &contents {
        commands.entity(content).despawn_children().with_children(|seat| {
            seat.spawn(seat_heading(contestant_name(&default(), side), side));
            match seats.0[side.index()] {
                Some(device) => spawn_player(seat, side, device),
                None => spawn_offer(seat, seats.0[side.other().index()]),
            }
        });
    }
    lobby::set_ready(&mut commands, *start, seats.both().is_some());
}

/// Spawns the three devices, each with the button that takes it. The one that the `other` player
/// has is in shade, unless it is a gamepad, of which there may be more.
fn spawn_offer(seat: &mut ChildSpawnerCommands, other: Option<InputDevice>) {
    seat.spawn(seat_note(phrase!("versus-take-seat")));
    let devices = [
        (MOUSE, phrase!("versus-take-mouse"), other == Some(InputDevice::Pointer)),
        (KEYS, phrase!("versus-take-keys"), other == Some(InputDevice::Keyboard)),
        (PAD, phrase!("versus-take-pad"), false),
    ];
    seat.spawn(Node { height: px(230), ..row(18.0) }).with_children(|offers| {
        for (picture, how, is_taken) in devices {
            let (tint, ink) =
                if is_taken { (TAKEN_TINT, TAKEN_TINT) } else { (Color::WHITE, ui_style::GOLD) };
            let picture = (ImageNode::default().with_color(tint), carving(picture, 1.15));
            let offer = Node { width: px(180), ..column(6.0) };
            offers.spawn((offer, children![picture, label(how, 24.0, ink)]));
        }
    });
}

fn spawn_player(seat: &mut ChildSpawnerCommands, side: Side, device: InputDevice) {
    let (name, picture, controls) = match device {
        InputDevice::Pointer => ("mouse", MOUSE, phrase!("versus-with-mouse")),
        InputDevice::Keyboard => ("keys", KEYS, phrase!("versus-with-keys")),
        InputDevice::Gamepad(_) => ("pad", PAD, phrase!("versus-with-pad")),
    };
    seat.spawn((
        Name::new(format!("{name}-{}", side.number())),
        row(24.0),
        NodeAnimation::pop_in(),
        children![contestant_portrait(None, side, 164.0), carving(picture, 1.15)],
    ));
    seat.spawn(seat_note(controls));
    let leave = move |_: On<Activate>, mut seats: ResMut<Seats>| seats.0[side.index()] = None;
    seat.spawn(small_button(phrase!("versus-leave-seat"), leave));
}

fn start_match(
    _: On<Activate>,
    mut commands: Commands,
    (seats, choices): (Res<Seats>, Res<LobbyChoices>),
    (mut toasts, mut sounds): (ResMut<Toasts>, ResMut<SoundQueue>),
    mut navigator: Navigator,
) {
    let Some(devices) = seats.both() else {
        sounds.play(SoundEffect::Run(RunSound::Refuse));
        return toasts.add(phrase!("versus-seats-empty"));
    };
    toasts.clear();
    NextMatch::on_sofa(choices.new_match([None, None]), devices)
        .start(&mut commands, &mut navigator);
}

#[cfg(test)]
mod tests {
    use bevy::ecs::system::RunSystemOnce;

    use super::*;

    /// Runs a frame in which a device presses a button, and returns the actions that are left.
    fn press(world: &mut World, device: InputDevice, action: Action) -> Vec<Action> {
        let actions = || Actions { pressed: vec![action], ..default() };
        world.insert_resource(actions());
        world.insert_resource(DeviceActions(vec![(device, actions())]));
        world.run_system_once(take_and_leave_seats).unwrap();
        world.resource::<Actions>().pressed.clone()
    }

    #[test]
    fn two_pads_take_a_seat_each_and_one_that_is_unplugged_or_goes_back_frees_it() {
        let mut world = World::new();
        world.insert_resource(Canvas::whole(uvec2(1600, 900), 1.0));
        world.init_resource::<Seats>();
        world.init_resource::<PointerState>();
        world.init_resource::<SoundQueue>();
        let pads = [(); 2].map(|()| world.spawn(Gamepad::default()).id());
        let ([first, second], keys) = (pads.map(InputDevice::Gamepad), InputDevice::Keyboard);

        assert_eq!(press(&mut world, first, Action::Confirm), []);
        assert_eq!(press(&mut world, first, Action::Confirm), [Action::Confirm]);
        assert_eq!(press(&mut world, second, Action::Confirm), []);
        assert_eq!(press(&mut world, keys, Action::Confirm), [Action::Confirm]);
        assert_eq!(world.resource::<Seats>().both(), Some([first, second]));

        world.despawn(pads[0]);
        assert_eq!(press(&mut world, keys, Action::Confirm), []);
        assert_eq!(press(&mut world, second, Action::Back), []);
        assert_eq!(press(&mut world, second, Action::Back), [Action::Back]);
        assert_eq!(*world.resource::<Seats>(), Seats([Some(keys), None]));
    }
}
