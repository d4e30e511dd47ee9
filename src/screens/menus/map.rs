//! The level map: each world's levels with their previews and stars.

use bevy::{
    platform::collections::HashMap,
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};

use super::parts::{masthead, starts};
use crate::{
    app::{
        AppSystems,
        canvas::{Canvas, SIZE},
    },
    campaign::{self, Entry, LEVELS, LEVELS_PER_WORLD, WORLDS},
    game::{Steps, Theme},
    locale::{Phrase, phrase},
    screens::{
        navigation::Menu,
        widgets::{self, Prominent, icon, spawn_screen, tile},
        window::KeepAwake,
    },
    sim::Simulation,
    storage::user::Profile,
    view::{
        Scenery,
        art::{ground::thumbnail, icons::Icon, ink::Ink, picture::Picture},
        theme::{self, column, label, row},
    },
};

const PREVIEW: Vec2 = vec2(208.0, 117.0);

pub(super) fn plugin(app: &mut App) {
    let is_near = in_state(Menu::Main).or_else(in_state(Menu::Map));
    app.init_resource::<Previews>()
        .add_systems(OnEnter(Menu::Map), spawn)
        .add_systems(Update, paint.in_set(AppSystems::Prepare).run_if(is_near));
}

#[derive(Component)]
struct PreviewOf(usize);

/// Each level's picture and the scale that it was drawn for. They are drawn one by one, from the title on.
#[derive(Resource, Default)]
struct Previews {
    done: HashMap<usize, (f32, Handle<Image>)>,
    drawing: Option<Task<(usize, f32, Picture)>>,
}

fn paint(
    mut previews: ResMut<Previews>,
    (canvas, scenery): (Res<Canvas>, Res<Scenery>),
    mut images: ResMut<Assets<Image>>,
    mut slots: Query<(&PreviewOf, &mut ImageNode)>,
    mut awake: ResMut<KeepAwake>,
) {
    if let Some((index, scale, picture)) = previews.drawing.as_mut().and_then(check_ready) {
        previews.done.insert(index, (scale, images.add(picture.into_image())));
        previews.drawing = None;
        awake.renew();
    }
    // Twice the pixels that are shown, which the sampler averages.
    let scale = (2.0 * canvas.scale()).min(3.0) * PREVIEW.x / SIZE.x;
    let missing =
        (0..LEVELS).find(|index| previews.done.get(index).is_none_or(|(drawn, _)| *drawn != scale));
    if let Some(index) = missing.filter(|_| previews.drawing.is_none() && !scenery.is_baking()) {
        previews.drawing = Some(AsyncComputeTaskPool::get().spawn(async move {
            let mut simulation = Simulation::new(&Entry::Level(index).header().game);
            (0..Steps::seconds(7).0).for_each(|_| simulation.step(&[]));
            (index, scale, thumbnail(campaign::level(index), &simulation, scale))
        }));
    }
    for (PreviewOf(index), mut slot) in &mut slots {
        if let Some((_, image)) = previews.done.get(index).filter(|(_, it)| *it != slot.image) {
            slot.image = image.clone();
        }
    }
}

fn spawn(mut commands: Commands, profile: Res<Profile>) {
    let progress = profile.progress();
    let levels: Vec<_> = (0..LEVELS).map(|index| Entry::Level(index).standing(&progress)).collect();
    let next = levels.iter().position(|&stars| stars == Some(0)).unwrap_or(0);
    spawn_screen(&mut commands, Menu::Map, 0.97, |screen| {
        screen.spawn(column(14.0)).with_children(|page| {
            page.spawn(masthead(phrase!("level-map"), &levels));
            for (world, theme) in WORLDS.into_iter().enumerate() {
                page.spawn((row(12.0), children![sign(world, theme)])).with_children(|line| {
                    for index in (0..LEVELS_PER_WORLD).map(|level| world * LEVELS_PER_WORLD + level)
                    {
                        spawn_card(line, index, levels[index])
                            .insert_if(Prominent, || index == next);
                    }
                });
            }
        });
    });
}

fn sign(world: usize, theme: Theme) -> impl Bundle {
    let name = match theme {
        Theme::Jungle | Theme::Temple => phrase!("world-jungle"),
        Theme::Desert => phrase!("world-desert"),
        Theme::Frost | Theme::Reef => phrase!("world-frost"),
        Theme::Ember => phrase!("world-ember"),
    };
    (
        Node { width: px(124), align_items: AlignItems::Start, ..column(0.0) },
        children![
            label(phrase!("world", number = world + 1), 17.0, theme::GOLD),
            label(name, 29.0, theme::CREAM),
        ],
    )
}

/// `stars` is `None` for a level that is locked.
fn spawn_card<'a>(
    line: &'a mut ChildSpawnerCommands,
    index: usize,
    stars: Option<u8>,
) -> EntityCommands<'a> {
    let entry = Entry::Level(index);
    let frame = Node {
        width: px(PREVIEW.x + 6.0),
        height: px(176),
        border: UiRect::all(px(3)),
        border_radius: BorderRadius::all(px(14)),
        justify_content: JustifyContent::Start,
        ..column(2.0)
    };
    let picture = Node {
        width: px(PREVIEW.x),
        height: px(PREVIEW.y),
        border_radius: BorderRadius::top(px(11)),
        flex_shrink: 0.0,
        ..row(0.0)
    };
    let dull = theme::MUTED.with_alpha(0.5);
    let (mut card, [shade, name_colour, number_colour]) = match stars {
        Some(_) => (
            line.spawn(tile(Name::new(entry.key()), frame, starts(entry))),
            [Color::WHITE, theme::CREAM, theme::GOLD],
        ),
        None => (
            line.spawn((frame, BackgroundColor(theme::NIGHT), BorderColor::all(theme::NIGHT))),
            [Color::srgb(0.42, 0.42, 0.46), dull, dull],
        ),
    };
    card.with_children(|card| {
        let mut preview =
            card.spawn((PreviewOf(index), ImageNode::default().with_color(shade), picture));
        if stars.is_none() {
            preview.with_child(icon(Icon::Lock, Ink::CREAM, 32.0));
        }
        card.spawn(label(Phrase::verbatim(&campaign::level(index).name), 19.0, name_colour));
        let number = label(Phrase::verbatim(entry.number()), 17.0, number_colour);
        let mut footer = card.spawn((row(10.0), children![number]));
        stars.map(|stars| footer.with_child(widgets::stars(stars, 17.0)));
    });
    card
}
