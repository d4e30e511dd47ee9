//! Building a screen's nodes.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    focus::{Control, Focus, OnBack, OnPress, OnSlide, Slide},
    live::{LiveNode, LiveText},
};
use crate::{
    screens::Screen,
    view::{
        art::{icons::Icon, ink::Ink, picture::Picture},
        canvas::Canvas,
        theme::{self, column, label, plate, row},
    },
};

/// A node that is being built, with the world to read and to add children in.
pub(in crate::screens) struct Ui<'w> {
    pub world: &'w mut World,
    node: Entity,
}

impl<'w> Ui<'w> {
    /// The root of the screen that is being entered, on the field. `dim` darkens the game behind it.
    pub fn screen(world: &'w mut World, dim: f32) -> Self {
        let screen = *world.resource::<State<Screen>>().get();
        world.resource_mut::<Focus>().enter(screen);
        let whole = Node { width: percent(100), height: percent(100), ..default() };
        let root = world
            .spawn((
                whole,
                BackgroundColor(Color::BLACK.with_alpha(dim)),
                GlobalZIndex(1),
                DespawnOnExit(screen),
            ))
            .id();
        let node = world.spawn((theme::on_field(), ChildOf(root))).id();
        Self { world, node }
    }

    /// The node that holds this one. For a screen, that is its shade over the whole window.
    pub fn outer(&mut self) -> Ui<'_> {
        let node = self.world.get(self.node).map_or(self.node, ChildOf::parent);
        Ui { world: self.world, node }
    }

    pub fn add(&mut self, bundle: impl Bundle) -> Ui<'_> {
        let node = self.world.spawn((bundle, ChildOf(self.node))).id();
        Ui { world: self.world, node }
    }

    pub fn with(self, bundle: impl Bundle) -> Self {
        self.world.entity_mut(self.node).insert(bundle);
        self
    }

    pub fn styled(self, change: impl FnOnce(&mut Node)) -> Self {
        self.world.get_mut::<Node>(self.node).map(Mut::into_inner).map(change);
        self
    }

    pub fn wide(self, width: f32) -> Self {
        self.styled(|node| node.width = px(width))
    }

    /// What Escape and the pad's back button do on this screen.
    pub fn on_back(self, deed: impl Fn(&mut World) + Send + Sync + 'static) -> Self {
        self.with(OnBack(Arc::new(deed)))
    }

    /// A plate in the middle, with a heading.
    pub fn panel(&mut self, heading: &str) -> Ui<'_> {
        let mut panel = self.add(plate(Node {
            padding: UiRect::new(px(44), px(44), px(24), px(32)),
            ..column(14.0)
        }));
        panel.heading(heading, Ink::GOLD, 56.0);
        panel
    }

    pub fn heading(&mut self, words: &str, ink: Ink, em: f32) -> Ui<'_> {
        self.picture(|scale| ink.letter(words, em * scale))
    }

    pub fn label(&mut self, words: impl Into<String>, size: f32, colour: Color) -> Ui<'_> {
        self.add(label(words, size, colour))
    }

    /// Text that follows the world.
    pub fn live(
        &mut self,
        size: f32,
        colour: Color,
        words: impl Fn(&World) -> String + Send + Sync + 'static,
    ) -> Ui<'_> {
        self.add((label("", size, colour), LiveText(Arc::new(words))))
    }

    /// Makes this node's layout follow the world.
    pub fn following(self, layout: impl Fn(&World, &mut Node) + Send + Sync + 'static) -> Self {
        self.with(LiveNode(Arc::new(layout)))
    }

    pub fn shown_while(self, is_shown: impl Fn(&World) -> bool + Send + Sync + 'static) -> Self {
        self.following(move |world, node| {
            node.display = if is_shown(world) { Display::Flex } else { Display::None }
        })
    }

    /// A picture drawn for the canvas's scale, one texel to a pixel.
    pub fn picture(&mut self, draw: impl FnOnce(f32) -> Picture) -> Ui<'_> {
        let scale = self.world.resource::<Canvas>().scale();
        let picture = draw(scale);
        let size = picture.size.as_vec2() / scale;
        let image = self.world.resource_mut::<Assets<Image>>().add(picture.into_image());
        self.add((
            ImageNode::new(image),
            Node { width: px(size.x), height: px(size.y), flex_shrink: 0.0, ..default() },
        ))
    }

    pub fn icon(&mut self, icon: Icon, ink: Ink, size: f32) -> Ui<'_> {
        self.picture(|scale| icon.draw(ink, size * scale))
    }

    /// Three stars, of which `earned` shine.
    pub fn stars(&mut self, earned: u8, size: f32) {
        let mut stars = self.add(row(0.0));
        for star in 0..3 {
            let half = px(size * 0.72);
            let mut slot = stars.add(Node { width: half * 1.7, height: half * 1.7, ..row(0.0) });
            slot.icon(Icon::Star, if star < earned { Ink::GOLD } else { Ink::DULL }, size);
        }
    }

    /// Anything that can be focused.
    fn control(&mut self, node: Node) -> Ui<'_> {
        let number = self.world.resource_mut::<Focus>().next_number();
        self.add((
            Node { border: UiRect::all(px(3)), ..node },
            Control { number, is_prominent: false },
        ))
    }

    /// Anything that can be pressed.
    pub fn tile(
        &mut self,
        node: Node,
        deed: impl Fn(&mut World) + Send + Sync + 'static,
    ) -> Ui<'_> {
        self.control(node).with(OnPress(Arc::new(deed)))
    }

    fn rounded(
        &mut self,
        height: f32,
        deed: impl Fn(&mut World) + Send + Sync + 'static,
    ) -> Ui<'_> {
        let (padding, border_radius) =
            (UiRect::horizontal(px(height * 0.2)), BorderRadius::all(px(height / 2.0)));
        self.tile(
            Node { height: px(height), min_width: px(height), padding, border_radius, ..row(10.0) },
            deed,
        )
    }

    pub fn button(
        &mut self,
        words: &str,
        deed: impl Fn(&mut World) + Send + Sync + 'static,
    ) -> Ui<'_> {
        let mut button = self.rounded(62.0, deed).wide(340.0);
        button.label(words, 28.0, theme::CREAM);
        button
    }

    pub fn small_button(
        &mut self,
        words: &str,
        deed: impl Fn(&mut World) + Send + Sync + 'static,
    ) -> Ui<'_> {
        let mut button =
            self.rounded(52.0, deed).styled(|node| node.padding = UiRect::horizontal(px(22)));
        button.label(words, 22.0, theme::CREAM);
        button
    }

    /// A round button for the caller to put an icon in.
    pub fn round_button(&mut self, deed: impl Fn(&mut World) + Send + Sync + 'static) -> Ui<'_> {
        self.rounded(52.0, deed).wide(52.0).styled(|node| node.padding = UiRect::ZERO)
    }

    /// Marks the control that the player most likely wants, which has the focus at first.
    pub fn prominent(self) -> Self {
        if let Some(mut control) = self.world.get_mut::<Control>(self.node) {
            control.is_prominent = true;
            let number = control.number;
            self.world.resource_mut::<Focus>().suggest(number);
        }
        self
    }

    /// A bar that is filled to `share`, and is dragged or nudged. Children of it lie along the bar.
    pub fn slider(
        &mut self,
        width: f32,
        share: impl Fn(&World) -> f32 + Send + Sync + 'static,
        slide: impl Fn(&mut World, Slide) + Send + Sync + 'static,
    ) -> Ui<'_> {
        let border_radius = BorderRadius::all(px(10));
        let mut slider = self
            .control(Node { width: px(width), height: px(34), border_radius, ..default() })
            .with(OnSlide(Arc::new(slide)));
        let fill = Node {
            position_type: PositionType::Absolute,
            height: percent(100),
            border_radius: BorderRadius::all(px(7)),
            ..default()
        };
        slider
            .add((fill, BackgroundColor(theme::MINT.darker(0.2))))
            .following(move |world, node| node.width = percent(100.0 * share(world)));
        slider
    }
}
