//! The level map: each world's levels with their previews and stars.

use bevy::{
    platform::collections::HashMap,
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};

use crate::{
    campaign::{self, Entry, LEVELS, LEVELS_PER_WORLD, WORLDS},
    formats::orders::Steps,
    screens::{Screen, go_back, play, profile::Profile, ui::Ui},
    sim::Simulation,
    view::{
        Frame, Scenery,
        art::{ground::thumbnail, icons::Icon, ink::Ink, picture::Picture},
        canvas::{Canvas, SIZE},
        theme::{self, column, row},
    },
};

const PREVIEW: Vec2 = vec2(208.0, 117.0);

pub(super) fn plugin(app: &mut App) {
    let is_near = in_state(Screen::Title).or_else(in_state(Screen::Map));
    app.init_resource::<Previews>()
        .add_systems(OnEnter(Screen::Map), build)
        .add_systems(Update, paint.in_set(Frame::Prepare).run_if(is_near));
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
    canvas: Res<Canvas>,
    scenery: Res<Scenery>,
    mut images: ResMut<Assets<Image>>,
    mut slots: Query<(&PreviewOf, &mut ImageNode)>,
) {
    if let Some((index, scale, picture)) = previews.drawing.as_mut().and_then(check_ready) {
        previews.done.insert(index, (scale, images.add(picture.into_image())));
        previews.drawing = None;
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
        if let Some((_, image)) = previews.done.get(index).filter(|(_, image)| *image != slot.image)
        {
            slot.image = image.clone();
        }
    }
}

fn build(world: &mut World) {
    let profile = world.resource::<Profile>();
    let states: Vec<_> = (0..LEVELS)
        .map(Entry::Level)
        .map(|level| profile.is_open(level).then(|| profile.stars(level)))
        .collect();
    let next = profile.next_level();

    let mut ui = Ui::screen(world, 0.97).on_back(go_back);
    let mut page = ui.add(column(14.0));
    super::masthead(
        &mut page,
        "Level map",
        states.iter().flatten().map(|&stars| usize::from(stars)).sum(),
        LEVELS,
    );
    for (world, (name, _)) in WORLDS.iter().enumerate() {
        let mut line = page.add(row(12.0));
        let mut sign =
            line.add(Node { width: px(124), align_items: AlignItems::Start, ..column(0.0) });
        sign.label(format!("WORLD {}", world + 1), 17.0, theme::GOLD);
        name.split(' ').for_each(|word| _ = sign.label(word, 29.0, theme::CREAM));
        for index in (0..LEVELS_PER_WORLD).map(|level| world * LEVELS_PER_WORLD + level) {
            let card = card(&mut line, index, states[index]);
            if Entry::Level(index) == next {
                card.prominent();
            }
        }
    }
}

/// `stars` is `None` for a level that is locked.
fn card<'a>(line: &'a mut Ui, index: usize, stars: Option<u8>) -> Ui<'a> {
    let entry = Entry::Level(index);
    let frame = Node {
        width: px(PREVIEW.x + 6.0),
        height: px(176),
        border_radius: BorderRadius::all(px(14)),
        justify_content: JustifyContent::Start,
        ..column(2.0)
    };
    let mut card = match stars {
        Some(_) => line.tile(frame, move |world| play::start(world, entry)),
        None => line.add((
            Node { border: UiRect::all(px(3)), ..frame },
            BackgroundColor(theme::NIGHT),
            BorderColor::all(theme::NIGHT),
        )),
    };
    let shade = if stars.is_some() { Color::WHITE } else { Color::srgb(0.42, 0.42, 0.46) };
    let picture = Node {
        width: px(PREVIEW.x),
        height: px(PREVIEW.y),
        border_radius: BorderRadius::top(px(11)),
        flex_shrink: 0.0,
        ..row(0.0)
    };
    let mut preview = card.add((PreviewOf(index), ImageNode::default().with_color(shade), picture));
    if stars.is_none() {
        preview.icon(Icon::Lock, Ink::CREAM, 32.0);
    }
    card.label(
        campaign::level(index).name.clone(),
        19.0,
        if stars.is_some() { theme::CREAM } else { theme::MUTED.with_alpha(0.5) },
    );
    let mut footer = card.add(row(10.0));
    footer.label(
        entry.number(),
        17.0,
        if stars.is_some() { theme::GOLD } else { theme::MUTED.with_alpha(0.5) },
    );
    stars.inspect(|&stars| footer.stars(stars, 17.0));
    card
}
