//! The viewer's bar: the timeline and its buttons.

use bevy::prelude::*;

use super::{Command, Viewer, leave, take_over};
use crate::{
    formats::orders::Steps,
    screens::{
        exports::{self, Part},
        ui::{Slide, Ui},
    },
    view::{
        Stage,
        art::{icons::Icon, ink::Ink},
        theme::{self, column, plate, row},
    },
};

fn viewer(world: &World) -> &Viewer {
    world.resource()
}

fn share(world: &World, step: Steps) -> f32 {
    step.0 as f32 / viewer(world).playback.end().0.max(1) as f32
}

fn now(world: &World) -> Steps {
    world.resource::<Stage>().simulation().now()
}

fn export(extension: &'static str) -> impl Fn(&mut World) {
    move |world| {
        let (replay, (from, to)) = (viewer(world).playback.replay.clone(), viewer(world).marks);
        exports::clip(world, &replay, Part::Between(from, to), extension);
    }
}

pub(super) fn build(world: &mut World) {
    let chains = viewer(world).playback.feats.iter().filter(|feat| feat.links > 0);
    let mut ticks: Vec<u32> = chains.map(|feat| (share(world, feat.from) * 400.0) as u32).collect();
    ticks.dedup();

    let mut ui = Ui::screen(world, 0.0).on_back(leave);
    let place = Node {
        position_type: PositionType::Absolute,
        bottom: px(12),
        padding: UiRect::axes(px(22), px(14)),
        ..column(10.0)
    };
    let mut bar =
        ui.add(plate(place)).shown_while(|world| viewer(world).shows_controls(now(world)));
    timeline(&mut bar.add(row(16.0)), &ticks);

    let mut buttons = bar.add(Node {
        width: percent(100),
        justify_content: JustifyContent::SpaceBetween,
        ..row(0.0)
    });
    let mut transport = buttons.add(row(8.0));
    let key = |ui: &mut Ui, icon, command: Command| {
        _ = ui.round_button(move |world| command.run(world)).icon(icon, Ink::GLYPH, 20.0)
    };
    key(&mut transport, Icon::ShotBack, Command::Shot(-1));
    key(&mut transport, Icon::StepBack, Command::Step(-1));
    let mut pause = transport.round_button(|world| Command::TogglePause.run(world)).wide(76.0);
    for (icon, when_paused) in [(Icon::Play, true), (Icon::Pause, false)] {
        pause
            .icon(icon, Ink::GLYPH, 22.0)
            .shown_while(move |world| viewer(world).is_paused == when_paused);
    }
    key(&mut transport, Icon::StepOn, Command::Step(1));
    key(&mut transport, Icon::ShotOn, Command::Shot(1));

    let mut speed = buttons.add(row(4.0));
    key(&mut speed, Icon::Minus, Command::Speed(-1));
    speed.add(row(0.0)).wide(66.0).live(22.0, theme::CREAM, |world| match viewer(world).speed {
        power @ 0.. => format!("{}×", 1 << power),
        power => format!("1/{}×", 1 << -power),
    });
    key(&mut speed, Icon::Plus, Command::Speed(1));

    let mut clip = buttons.add(row(8.0));
    clip.small_button("In", |world| Command::MarkIn.run(world));
    clip.small_button("Out", |world| Command::MarkOut.run(world));
    clip.small_button("Save GIF", export("gif"));
    clip.small_button("Save MP4", export("mp4"));
    let mut ways_out = buttons.add(row(8.0));
    ways_out.small_button("Take over", take_over);
    ways_out.small_button("Close", leave);
}

/// `ticks` are the chain reactions, in 400ths of the whole.
fn timeline(ui: &mut Ui, ticks: &[u32]) {
    ui.add(row(0.0)).wide(66.0).live(22.0, theme::CREAM, |world| now(world).clock());
    let slide = |world: &mut World, slide| match slide {
        Slide::To(share) => Command::Share(share).run(world),
        Slide::By(way) => Command::Seconds(2 * way).run(world),
    };
    let mut line = ui.slider(1364.0, |world| share(world, now(world)), slide);
    let upright = |width: f32, overhang: f32| Node {
        position_type: PositionType::Absolute,
        top: px(-overhang),
        bottom: px(-overhang),
        width: px(width),
        margin: UiRect::left(px(-width / 2.0)),
        border_radius: BorderRadius::all(px(width / 2.0)),
        ..default()
    };
    for &tick in ticks {
        line.add((
            Node { left: percent(tick as f32 / 4.0), ..upright(5.0, -6.0) },
            BackgroundColor(theme::GOLD),
        ));
    }
    let clip = Node {
        position_type: PositionType::Absolute,
        top: px(-11),
        height: px(5),
        border_radius: BorderRadius::all(px(2)),
        ..default()
    };
    line.add((clip, BackgroundColor(theme::ALARM))).following(|world, node| {
        let (from, to) = viewer(world).marks;
        let is_whole = (from, to) == (Steps::ZERO, viewer(world).playback.end());
        (node.left, node.width) = (
            percent(100.0 * share(world, from)),
            percent(if is_whole { 0.0 } else { 100.0 * share(world, to - from) }),
        );
    });
    line.add((upright(8.0, 6.0), BackgroundColor(theme::CREAM)))
        .following(|world, node| node.left = percent(100.0 * share(world, now(world))));
    ui.add(row(0.0))
        .wide(66.0)
        .live(22.0, theme::MUTED, |world| viewer(world).playback.end().clock());
}
