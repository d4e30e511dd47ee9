//! Any program as the arcade's player, over JSON Lines. `docs/agents.md` is the protocol.

mod answer;
mod link;
mod message;

use std::{fmt, time::Duration};

use serde::{Serialize, Serializer};
use zuma_core::{
    bot::{Bot, Skill},
    game::{Order, Steps},
    sim::Simulation,
};

use self::{answer::Answer, link::Link};

/// The program behind `--agent`. It is started anew for each game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AgentCommand {
    pub words: Vec<String>,
    /// For each answer.
    pub time: Duration,
}

/// Who plays in a person's place. It displays as a skill, or as `agent`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Player {
    Bot(Skill),
    Agent(AgentCommand),
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bot(skill) => skill.fmt(f),
            Self::Agent(_) => f.write_str("agent"),
        }
    }
}

impl Serialize for Player {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// A player in one game.
pub enum Pilot {
    Bot(Bot),
    Agent(Agent),
}

impl Pilot {
    pub fn new(player: &Player, seed: u32) -> Self {
        match player {
            Player::Bot(skill) => Self::Bot(Bot::new(*skill, seed)),
            Player::Agent(command) => {
                Self::Agent(Agent { command: command.clone(), link: None, asks_at: Steps::ZERO })
            }
        }
    }

    /// The orders for the next step. `None` if they take longer than `patience`: ask again, with the
    /// game as it is. After an error the game cannot go on.
    pub fn orders(
        &mut self,
        simulation: &Simulation,
        patience: Duration,
    ) -> Result<Option<Vec<Order>>, String> {
        match self {
            Self::Bot(bot) => Ok(Some(bot.orders(simulation))),
            Self::Agent(agent) => agent.orders(simulation, patience).map_err(|cause| {
                agent.link = None;
                format!("the agent failed at step {}: {cause}", simulation.now().0)
            }),
        }
    }

    /// Tells an agent how the game ended, and gives it a moment to end by itself.
    pub fn finish(&mut self, simulation: &Simulation) {
        if let Self::Agent(agent) = self {
            agent.finish(simulation);
        }
    }
}

pub struct Agent {
    command: AgentCommand,
    link: Option<Link>,
    asks_at: Steps,
}

impl Agent {
    fn orders(
        &mut self,
        simulation: &Simulation,
        patience: Duration,
    ) -> Result<Option<Vec<Order>>, String> {
        if simulation.ending().is_some() {
            self.finish(simulation);
        }
        let is_asked = simulation.ending().is_none() && simulation.now() >= self.asks_at;
        let Some(game) = simulation.arcade().filter(|_| is_asked) else {
            return Ok(Some(Vec::new()));
        };
        let link = match &mut self.link {
            Some(link) => link,
            None => self.link.insert(Link::start(&self.command, message::start(&game))?),
        };
        let Some(line) = link.ask(|| message::state(&game), patience)? else { return Ok(None) };
        let answer = Answer::parse(&line)?;
        self.asks_at = simulation.now() + answer.steps()?;
        answer.orders(&game).map(Some)
    }

    fn finish(&mut self, simulation: &Simulation) {
        if let Some((link, game)) = self.link.take().zip(simulation.arcade()) {
            link.close(message::end(&game));
        }
    }
}
