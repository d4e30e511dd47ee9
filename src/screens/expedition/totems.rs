//! Shows totems, which several charms of one family wake: those that are awake, the one that an
//! offered charm brings nearer, and those that giving up a charm would put to sleep.

use bevy::prelude::*;
use zuma_core::{
    charm::Charm,
    expedition::{Goods, Offer, Run},
};

use super::{
    card::CARD_SIZE,
    charm_widgets::{TILE_SIZE, family_colour, tooltip},
};
use crate::{
    audio::{RunSound, SoundEffect},
    locale::{Phrase, charm_name, charm_sentence, phrase},
    ui::widgets::{
        Activate, FocusLift, NodeAnimation, ShownWithFocus, box_at, centred_at, charm_picture,
        fill_parent, heading, picture_button,
    },
    view::{
        art::outline_style::OutlineStyle,
        ui_style::{self, column, label, paragraph, rounded_panel, row},
    },
};

const AWAKE_SIDE: f32 = 84.0;
/// The centre of the first totem that is awake. Further ones stand to its left.
const FIRST_AWAKE: Vec2 = vec2(1510.0, 160.0);
/// The middle of the totems' tooltips, which would leave the screen if centred on the totems.
const TOOLTIP_X: f32 = 1350.0;
/// A totem wakes once the charm that woke it has flown to its slot.
const WAKING_DELAY: f32 = 0.35;
const BADGE_SIDE: f32 = 68.0;
/// The plate that explains a card's totem stands left of the stage's title.
const HINT_CENTRE: Vec2 = vec2(270.0, 178.0);
const HINT_SIZE: Vec2 = vec2(500.0, 112.0);

/// The totem that an offered charm brings nearer.
pub(super) struct TotemProgress<'a> {
    totem: &'a Charm,
    /// How many charms of its family would be held with the offered one, and how many wake it.
    held: usize,
    needed: usize,
}

impl<'a> TotemProgress<'a> {
    /// `None` for other goods, and for a family whose totems are all awake.
    pub fn of(offer: &Offer, run: &'a Run) -> Option<Self> {
        let family = offer.charm()?.family;
        let mut kin = run.charms().to_vec();
        kin.retain(|charm| {
            charm.family == family && offer.cost != Some(Goods::Charm(charm.clone()))
        });
        let (totem, missing) = run.rulebook().catalogue.next_totem(family, &kin)?;
        Some(Self { totem, held: kin.len() + 1, needed: kin.len() + missing })
    }

    /// Marks a card's corner, if the player holds a charm of its family already.
    pub fn spawn_badge(&self, card: &mut ChildSpawnerCommands) {
        if self.held == 1 {
            return;
        }
        let ink = if self.held == self.needed { OutlineStyle::MINT } else { OutlineStyle::CREAM };
        let count = Phrase::verbatim(format!("{}/{}", self.held, self.needed));
        let centre = vec2(CARD_SIZE.x - 26.0, 104.0);
        card.spawn((centred_at(centre), children![charm_picture(self.totem, BADGE_SIDE)]));
        card.spawn((centred_at(centre + Vec2::Y * 44.0), children![heading(count, ink, 24.0)]));
    }

    /// Explains the totem while the `button` of the card at `card_centre` has the focus.
    pub fn spawn_hint(&self, button: &mut ChildSpawnerCommands, card_centre: Vec2) {
        let Self { totem, held, needed } = *self;
        let progress = match held == needed {
            true => phrase!("totem-wakes"),
            false => phrase!("totem-needs", charms = needed),
        };
        let title = children![
            label(charm_name(totem), 21.0, ui_style::GOLD),
            label(progress, 17.0, family_colour(totem.family)),
        ];
        let words = (
            Node {
                width: px(HINT_SIZE.x - 116.0),
                align_items: AlignItems::Stretch,
                ..column(0.0)
            },
            children![
                (Node { justify_content: JustifyContent::SpaceBetween, ..row(8.0) }, title),
                paragraph(charm_sentence(totem), 19.0, ui_style::CREAM, Justify::Left),
            ],
        );
        let place = box_at(HINT_CENTRE - card_centre + CARD_SIZE / 2.0, HINT_SIZE);
        button.spawn((
            rounded_panel(Node { column_gap: px(8), ..place }),
            ShownWithFocus,
            children![charm_picture(totem, 80.0), words],
        ));
    }
}

/// Spawns the totems that are awake, each a control that does nothing, so that keys and pads can
/// reach its tooltip. Those that were not awake `before` pop in, and those that now sleep fall away.
pub(super) fn spawn_awake(screen: &mut ChildSpawnerCommands, run: &Run, before: &Run) {
    let place_of = |index: usize| FIRST_AWAKE - Vec2::X * AWAKE_SIDE * index as f32;
    let is_awake = |totem: &Charm, run: &Run| run.totems().any(|other| other == totem);
    for (index, totem) in before.totems().enumerate().filter(|(_, it)| !is_awake(it, run)) {
        let picture = children![charm_picture(totem, AWAKE_SIDE)];
        screen.spawn((centred_at(place_of(index)), NodeAnimation::drop_away(), picture));
    }
    for (index, totem) in run.totems().enumerate() {
        let name = Name::new(format!("totem-{}", index + 1));
        let node = box_at(place_of(index), Vec2::splat(AWAKE_SIDE));
        let picture = (charm_picture(totem, AWAKE_SIDE), FocusLift::new(0.0, 1.18));
        let waking = NodeAnimation::pop_in()
            .after(WAKING_DELAY)
            .with_sound(SoundEffect::Run(RunSound::Gong));
        screen.spawn(picture_button(name, node, |_: On<Activate>| {})).with_children(|button| {
            button
                .spawn((fill_parent(), children![picture]))
                .insert_if(waking, || !is_awake(totem, before));
            let shift = Vec2::X * (TOOLTIP_X - place_of(index).x);
            let anchor = box_at(shift + AWAKE_SIDE / 2.0, Vec2::splat(AWAKE_SIDE));
            button.spawn((anchor, children![tooltip(totem, AWAKE_SIDE + 8.0)]));
        });
    }
}

/// Marks the `tile` of the charm in `slot` with a totem that would sleep if `new` took its place.
pub(super) fn spawn_warning(tile: &mut ChildSpawnerCommands, run: &Run, slot: usize, new: &Charm) {
    let mut after = run.charms().to_vec();
    after[slot] = new.clone();
    let still_awake = Vec::from_iter(run.rulebook().catalogue.awake_totems(&after));
    if let Some(totem) = run.totems().find(|totem| !still_awake.contains(totem)) {
        let corner = vec2(24.0, TILE_SIZE.y - 28.0);
        let cross = heading(Phrase::verbatim('×'), OutlineStyle::RED, 44.0);
        tile.spawn((centred_at(corner), children![charm_picture(totem, 52.0)]));
        tile.spawn((centred_at(corner + vec2(18.0, 10.0)), children![cross]));
    }
}
