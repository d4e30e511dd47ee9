//! [`NamedBot`]: one of the two bots of `--bots`.

use std::fmt;

use zuma_core::{
    bot::{Skill, Tactics},
    game::PlayerName,
    level::BossKind,
    versus::Contestant,
};
use zuma_tools::versus::{BotPlayer, LadderOpponent, VersusData};

use crate::cli::terminal::Failure;

#[derive(Clone, Copy)]
pub(super) enum NamedBot {
    /// Plays for attacks.
    Attacker(Skill),
    /// Plays as in the arcade. It sends only what its shots happen to earn.
    Survivor(Skill),
    Boss(BossKind),
}

impl NamedBot {
    pub fn parse_two(text: &str) -> Result<[Self; 2], String> {
        let [attackers, survivors] =
            [Self::Attacker, Self::Survivor].map(|kind| Skill::ALL.map(kind));
        let all = [&attackers[..], &survivors, &BossKind::ALL.map(Self::Boss)].concat();
        let named = |name: &str| all.iter().copied().find(|bot| bot.to_string() == name.trim());
        let two =
            text.split_once(',').and_then(|(left, right)| Some([named(left)?, named(right)?]));
        two.ok_or_else(|| {
            let names = Vec::from_iter(all.iter().map(Self::to_string)).join(", ");
            format!("expected two of these, with a comma between them: {names}")
        })
    }

    /// A boss's place on the ladder.
    pub fn rung(self, data: &VersusData) -> Option<&LadderOpponent> {
        data.ladder.iter().find(|rung| matches!(self, Self::Boss(boss) if boss == rung.boss))
    }

    pub fn player(self, data: &VersusData) -> Result<BotPlayer, Failure> {
        match self {
            Self::Attacker(skill) => Ok(BotPlayer { skill, tactics: data.attacker }),
            Self::Survivor(skill) => Ok(BotPlayer { skill, tactics: Tactics::default() }),
            Self::Boss(_) => self
                .rung(data)
                .map(|rung| rung.bot)
                .ok_or_else(|| Failure::because(format_args!("the ladder has no {self}"))),
        }
    }

    pub fn contestant(self, handicap: u8, data: &VersusData) -> Contestant {
        let rung = self.rung(data);
        Contestant {
            name: PlayerName::new(&self.to_string()).filter(|_| rung.is_none()),
            boss: rung.map(|rung| rung.boss),
            handicap,
            sends: rung.and_then(|rung| rung.sends),
        }
    }
}

impl fmt::Display for NamedBot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Attacker(skill) => write!(f, "{skill}"),
            Self::Survivor(skill) => write!(f, "{skill}-survivor"),
            Self::Boss(boss) => write!(f, "{boss}"),
        }
    }
}
