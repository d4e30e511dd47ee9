//! The HUD's progress bars.

use bevy::prelude::*;
use zuma_core::{
    level::Power,
    sim::{
        Simulation,
        arcade::{ArcadeConfig, BossPressure},
    },
};

use super::{goal_progress::GoalProgress, power_ups::ActivePowerUps, state::HudState};
use crate::{
    app::ShownGame,
    view::{game_ui::UiOf, ui_style},
};

const EMPTY_COLOUR: Color = Color::srgba(0.0, 0.0, 0.0, 0.7);
const OUTLINE_COLOUR: Color = Color::srgba(1.0, 0.92, 0.75, 0.4);
const OUTLINE_WIDTH: f32 = 1.3;
/// Lightens the upper part of a fill, so that it looks like a glass rod.
const GLOSS_COLOUR: Color = Color::srgba(1.0, 1.0, 1.0, 0.3);
const GLOSS_PERCENT: f32 = 42.0;

/// Says what the filled part of a bar measures.
#[derive(Component, Clone, Copy)]
pub(super) enum BarFill {
    Goal,
    /// The time until a boss's fury next rises.
    Fury,
    /// What is left of a power-up.
    PowerUp(Power),
    /// The charge towards the next multiplier.
    Multiplier,
    ScoreTarget,
}

pub(super) fn bar(fill: BarFill, size: Vec2) -> impl Bundle {
    let border_radius = BorderRadius::MAX;
    let border = UiRect::all(px(OUTLINE_WIDTH));
    let gloss = (
        Node { width: percent(100), height: percent(GLOSS_PERCENT), border_radius, ..default() },
        BackgroundColor(GLOSS_COLOUR),
    );
    (
        Node { width: px(size.x), height: px(size.y), border, border_radius, ..default() },
        BackgroundColor(EMPTY_COLOUR),
        BorderColor::all(OUTLINE_COLOUR),
        children![(
            fill,
            Node { height: percent(100), border_radius, ..default() },
            children![gloss]
        )],
    )
}

/// Sets the width and the colour of each bar's fill from the game that the bar belongs to.
pub(super) fn update_bars(
    games: Query<(&ShownGame, &HudState, &ActivePowerUps)>,
    mut fills: Query<(&UiOf, &BarFill, &mut Node, &mut BackgroundColor)>,
) {
    for (&UiOf(game), fill, mut node, mut background) in &mut fills {
        let Ok((game, state, power_ups)) = games.get(game) else { continue };
        let share =
            fill.share(game.simulation(), state, power_ups).unwrap_or_default().clamp(0.0, 1.0);
        // Whole percents, because each new width makes Bevy lay out the HUD again.
        ui_style::set_length(&mut node, |node| &mut node.width, percent((share * 100.0).round()));
        background.set_if_neq(BackgroundColor(fill.colour(game.simulation())));
    }
}

impl BarFill {
    /// How full the bar is, from 0 to 1. `None` if the game has nothing for it to measure.
    fn share(
        self,
        simulation: &Simulation,
        state: &HudState,
        power_ups: &ActivePowerUps,
    ) -> Option<f32> {
        match self {
            Self::Goal => state.progress.and_then(GoalProgress::bar_share),
            Self::Fury => {
                let params =
                    simulation.resource::<ArcadeConfig>()?.physics.bosses.pressure.as_ref()?;
                let now = simulation.ending().map_or(simulation.now(), |ending| ending.at);
                let left = simulation.resource::<BossPressure>()?.fury_rises_at - now;
                Some(1.0 - left.as_seconds() / params.fury_interval.as_seconds())
            }
            Self::PowerUp(power) => power_ups.share_left(power),
            Self::Multiplier => Some(simulation.arcade()?.multiplier_progress()? as f32 / 100.0),
            Self::ScoreTarget => Some(state.target?.bar_share(state.score)),
        }
    }

    fn colour(self, simulation: &Simulation) -> Color {
        // Danger is above 0 once a ball is near the end of its track.
        let is_in_danger = || simulation.arcade().is_some_and(|game| game.danger() > 0);
        match self {
            Self::Goal if is_in_danger() => ui_style::WARNING,
            Self::Goal => ui_style::MINT,
            Self::Fury => ui_style::WARNING,
            Self::PowerUp(_) => ui_style::CREAM,
            Self::Multiplier => ui_style::WARNING.mix(&ui_style::GOLD, 0.5),
            Self::ScoreTarget => ui_style::GOLD,
        }
    }
}
