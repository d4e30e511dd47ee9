//! The plates along the top, a level's title card, and a boss's speech.

mod boss_words;
mod card;
mod framing;
mod layout;
mod readout;
mod speech;

use bevy::prelude::*;
use zuma_core::{
    game::Steps,
    level::Power,
    sim::arcade::{ArcadeConfig, Multiplier, Powers},
};

use self::{
    layout::{Field, Fill, Hearts, Part},
    readout::{Readout, Standing, Target, Tip},
};
use super::{Scenery, art::svg::svg, artwork::artwork, effects::Effects, theme, turns::Preview};
use crate::{
    app::{Active, AppSystems, HudOptions, ShownGame, ViewOptions},
    locale::Phrase,
};

pub(super) fn plugin(app: &mut App) {
    let words = (write, show_hearts).run_if(resource_changed::<Readout>);
    app.init_resource::<Readout>()
        .add_plugins((card::plugin, framing::plugin, speech::plugin))
        .add_systems(Startup, layout::spawn)
        .add_systems(Update, (read, words, arrange, fill).chain().in_set(AppSystems::Present));
}

/// Whether there is a HUD to see.
fn is_shown(hud: &HudOptions, scenery: &Scenery) -> bool {
    hud.is_shown && scenery.is_ready()
}

fn read(
    hud: Active<&HudOptions>,
    active: Active<&ShownGame>,
    effects: Active<&Effects>,
    preview: Res<Preview>,
    mut readout: ResMut<Readout>,
) {
    readout.set_if_neq(Readout::of(&active, hud.record, &effects, &preview));
    // Another game may have the same figures under another name.
    if active.has_jumped {
        readout.set_changed();
    }
}

fn write(
    active: Active<&ShownGame>,
    readout: Res<Readout>,
    preview: Res<Preview>,
    mut fields: Query<(&Field, &mut Phrase)>,
) {
    for (&field, mut phrase) in &mut fields {
        phrase.set_if_neq(readout.words(field, &active, &preview).unwrap_or_default());
    }
}

fn show_hearts(mut commands: Commands, readout: Res<Readout>, row: Single<(Entity, &mut Hearts)>) {
    let (Standing::Hearts { left, of }, (row, mut shown)) = (readout.standing, row.into_inner())
    else {
        return;
    };
    if shown.set_if_neq(Hearts { left, of }) {
        let size = (6.0 / f32::from(of)).min(0.54);
        commands.entity(row).despawn_children().with_children(|row| {
            for index in 0..of {
                let heart =
                    if index < left { svg!("rules/heart") } else { svg!("rules/heart-lost") };
                row.spawn(artwork(move |scale| heart.draw(scale * size)));
            }
        });
    }
}

/// The share that is left of a power-up that is running or loaded.
fn running(active: &ShownGame, power: Power) -> Option<f32> {
    let simulation = active.simulation();
    let powers = simulation.resource::<Powers>().filter(|_| simulation.ending().is_none())?;
    let game = simulation.arcade()?;
    let timer =
        |left: Steps, lasts: u16| (left > Steps::ZERO).then(|| left.0 as f32 / f32::from(lasts));
    let armed = game.shooter.armed.filter(|armed| armed.weapon.power() == power);
    match power {
        Power::Slow => timer(powers.slow, game.config.tuning.slow_lasts),
        Power::Reverse => timer(powers.reverse, game.config.tuning.reverse_lasts),
        Power::Beam => {
            let shots = f32::from(armed?.shots);
            Some((shots / f32::from(game.config.physics.weapons.beam_shots)).min(1.0))
        }
        _ => armed.map(|_| 1.0),
    }
}

fn arrange(
    hud: Active<&HudOptions>,
    (active, readout): (Active<&ShownGame>, Res<Readout>),
    scenery: Active<&Scenery>,
    options: Res<ViewOptions>,
    mut parts: Query<(&Part, &mut Node)>,
) {
    let level = active.simulation().resource::<ArcadeConfig>().map(|it| &it.level);
    let is_lesson = readout.tip == Some(Tip::Lesson);
    let has_hint = readout.tip.is_some() && !is_lesson;
    let has_hearts = matches!(readout.standing, Standing::Hearts { .. });
    for (part, mut node) in &mut parts {
        let is_shown = match *part {
            Part::All => is_shown(&hud, &scenery),
            // A notice, a hint and the title take one place by turns, so that none hides the game.
            Part::Title => !options.has_notice && !has_hint,
            Part::Hint => !options.has_notice && has_hint,
            Part::Lesson => is_lesson,
            Part::Number => readout.has_number,
            Part::Author => level.is_some_and(|level| level.author.is_some()),
            Part::Arcade => level.is_some(),
            Part::Turns => level.is_none(),
            Part::Hearts => has_hearts,
            Part::Progress => !has_hearts,
            Part::GoalBar => readout.standing.share().is_some(),
            Part::Running(power) => running(&active, power).is_some(),
            Part::Multiplier => readout.multiplier.is_some(),
            Part::Target => readout.target.is_some(),
            Part::Star(star) => {
                matches!(readout.target, Some(Target::Stars { stars, .. }) if star <= stars)
            }
            Part::Forecast => active.is_lettered(&options),
        };
        theme::reveal(&mut node, is_shown);
    }
}

fn fill(
    active: Active<&ShownGame>,
    readout: Res<Readout>,
    mut fills: Query<(&Fill, &mut Node, &mut BackgroundColor)>,
) {
    let Some(game) = active.simulation().arcade() else { return };
    let charge = game.simulation.resource::<Multiplier>().map(|it| it.progress as f32 / 100.0);
    for (fill, mut node, mut background) in &mut fills {
        let (share, colour) = match *fill {
            Fill::Goal if game.danger() > 0 => (readout.standing.share(), theme::ALARM),
            Fill::Goal => (readout.standing.share(), theme::MINT),
            Fill::Running(power) => (running(&active, power), theme::CREAM),
            Fill::Multiplier => (charge, theme::ALARM.mix(&theme::GOLD, 0.5)),
            Fill::Target => (readout.target.map(|it| it.share(readout.score)), theme::GOLD),
        };
        let width = percent((share.unwrap_or_default() * 100.0).clamp(0.0, 100.0).round());
        theme::resize(&mut node, |node| &mut node.width, width);
        background.set_if_neq(BackgroundColor(colour));
    }
}
