//! The settings screen.

use bevy::prelude::*;

use crate::{
    formats::profile::{Percent, Settings},
    screens::{
        go_back,
        profile::Profile,
        ui::{Slide, Ui},
    },
    sound::Effect,
    view::{
        Cues,
        theme::{self, row},
    },
};

const NOTCH: i32 = 5;

/// Reads a setting through the same accessor that writes it.
fn get<T: Copy>(world: &World, field: fn(&mut Settings) -> &mut T) -> T {
    *field(&mut world.resource::<Profile>().settings.clone())
}

pub(super) fn build(world: &mut World) {
    let mut ui = Ui::screen(world, 0.6).on_back(go_back);
    let mut panel = ui.panel("Settings");
    slider(&mut panel, "Music", Percent(0), |settings| &mut settings.music);
    slider(&mut panel, "Effects", Percent(0), |settings| &mut settings.effects);
    slider(&mut panel, "Game speed", Settings::SLOWEST, |settings| &mut settings.speed);
    switch(&mut panel, "Full screen", |settings| &mut settings.full_screen);
    switch(&mut panel, "Reduced motion", |settings| &mut settings.reduced_motion);
    panel.button("Back", go_back).styled(|node| node.margin = UiRect::top(px(14)));
}

fn line<'a>(panel: &'a mut Ui, name: &str) -> Ui<'a> {
    let mut line = panel.add(Node {
        width: px(720),
        height: px(54),
        justify_content: JustifyContent::Start,
        ..row(18.0)
    });
    line.label(name, 27.0, theme::CREAM).wide(240.0);
    line
}

fn slider(panel: &mut Ui, name: &str, least: Percent, field: fn(&mut Settings) -> &mut Percent) {
    let (least, span) = (i32::from(least.0), 100 - i32::from(least.0));
    let value = move |world: &World| i32::from(get(world, field).0).max(least);
    let slide = move |world: &mut World, slide| {
        let wanted = match slide {
            Slide::To(share) => least + (share * span as f32 / NOTCH as f32).round() as i32 * NOTCH,
            Slide::By(notches) => (value(world) + notches * NOTCH).clamp(least, 100),
        };
        if wanted != value(world) {
            world
                .resource_mut::<Profile>()
                .settings
                .change(|settings| *field(settings) = Percent(wanted as u8));
            world.resource_mut::<Cues>().play(Effect::Wedge);
        }
    };
    let mut line = line(panel, name);
    line.slider(360.0, move |world| (value(world) - least) as f32 / span as f32, slide);
    line.live(25.0, theme::GOLD, move |world| format!("{}%", value(world)));
}

fn switch(panel: &mut Ui, name: &str, field: fn(&mut Settings) -> &mut bool) {
    let flip = move |world: &mut World| {
        world.resource_mut::<Profile>().settings.change(|settings| *field(settings) ^= true)
    };
    let mut line = line(panel, name);
    let shape = Node {
        width: px(92),
        height: px(46),
        padding: UiRect::all(px(4)),
        border_radius: BorderRadius::all(px(23)),
        ..row(0.0)
    };
    let mut track = line.tile(shape, flip).following(move |world, node| {
        node.justify_content =
            if get(world, field) { JustifyContent::End } else { JustifyContent::Start };
    });
    for (colour, when) in [(theme::MINT, true), (theme::MUTED.darker(0.2), false)] {
        let knob =
            Node { width: px(32), height: px(32), border_radius: BorderRadius::MAX, ..default() };
        track
            .add((knob, BackgroundColor(colour)))
            .shown_while(move |world| get(world, field) == when);
    }
    line.live(25.0, theme::GOLD, move |world| {
        if get(world, field) { "On" } else { "Off" }.to_owned()
    });
}
