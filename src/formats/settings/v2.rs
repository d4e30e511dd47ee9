//! Settings, version 2: the aim guide can be turned off, and the puzzles' letters on.

use serde::{Deserialize, Serialize};

use super::v1::Percent;
use crate::game;

#[derive(Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Settings {
    version: u32,
    music: Percent,
    effects: Percent,
    speed: Percent,
    full_screen: bool,
    reduced_motion: bool,
    aim_guide: bool,
    letters: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: 2,
            music: Percent(80),
            effects: Percent(80),
            speed: Percent(100),
            full_screen: false,
            reduced_motion: false,
            aim_guide: true,
            letters: false,
        }
    }
}

impl From<Settings> for game::Settings {
    fn from(file: Settings) -> Self {
        let Settings {
            version: _,
            music,
            effects,
            speed,
            full_screen,
            reduced_motion,
            aim_guide,
            letters,
        } = file;
        let [music, effects, speed] = [music, effects, speed].map(|it| game::Percent(it.0));
        Self { music, effects, speed, full_screen, reduced_motion, aim_guide, letters }
    }
}

impl From<&game::Settings> for Settings {
    fn from(settings: &game::Settings) -> Self {
        let &game::Settings {
            music,
            effects,
            speed,
            full_screen,
            reduced_motion,
            aim_guide,
            letters,
        } = settings;
        let [music, effects, speed] = [music, effects, speed].map(|it| Percent(it.0));
        Self { version: 2, music, effects, speed, full_screen, reduced_motion, aim_guide, letters }
    }
}
