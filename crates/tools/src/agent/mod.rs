//! Lets any program play an arcade level, by exchanging JSON Lines with it. `docs/agents.md` has
//! the protocol.

mod answer;
mod message;
mod process;

use std::{fmt, time::Duration};

use serde::{Serialize, Serializer};
use zuma_core::{
    bot::{Bot, Skill},
    game::{Order, Steps},
    sim::Simulation,
};

use self::{answer::AgentAnswer, message::UnsentEvents, process::AgentProcess};

/// The program behind `--agent`. It is started anew for each game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AgentCommand {
    /// The program and its arguments.
    pub words: Vec<String>,
    /// The time limit for each answer.
    pub time_limit: Duration,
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

/// A [`Player`] during one game, which gives the orders for each step.
pub enum Controller {
    Bot(Bot),
    Agent(Agent),
}

impl Controller {
    pub fn new(player: &Player, seed: u32) -> Self {
        match player {
            Player::Bot(skill) => Self::Bot(Bot::new(*skill, seed)),
            Player::Agent(command) => Self::Agent(Agent {
                command: command.clone(),
                process: None,
                next_question_at: Steps::ZERO,
                unsent: UnsentEvents::default(),
            }),
        }
    }

    /// The orders for the next step. Returns `None` if an agent takes longer than `max_wait`: ask
    /// again without stepping the game. After an error the game cannot go on.
    pub fn orders(
        &mut self,
        simulation: &Simulation,
        max_wait: Duration,
    ) -> Result<Option<Vec<Order>>, String> {
        match self {
            Self::Bot(bot) => Ok(Some(bot.orders(simulation))),
            Self::Agent(agent) => agent.orders(simulation, max_wait).map_err(|cause| {
                agent.process = None;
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

/// An agent during one game. Its process starts with the first question.
pub struct Agent {
    command: AgentCommand,
    process: Option<AgentProcess>,
    /// The agent's last answer said not to be asked again before this step.
    next_question_at: Steps,
    unsent: UnsentEvents,
}

impl Agent {
    fn orders(
        &mut self,
        simulation: &Simulation,
        max_wait: Duration,
    ) -> Result<Option<Vec<Order>>, String> {
        if simulation.ending().is_some() {
            self.finish(simulation);
            return Ok(Some(Vec::new()));
        }
        self.unsent.collect(simulation);
        let is_asked = simulation.now() >= self.next_question_at;
        let Some(game) = simulation.arcade().filter(|_| is_asked) else {
            return Ok(Some(Vec::new()));
        };
        let process = match &mut self.process {
            Some(process) => process,
            None => self.process.insert(AgentProcess::start(&self.command, message::start(&game))?),
        };
        let question = || message::state(&game, &mut self.unsent);
        let Some(line) = process.ask(question, max_wait)? else { return Ok(None) };
        let answer = AgentAnswer::parse(&line)?;
        self.next_question_at = simulation.now() + answer.steps()?;
        if answer.asks_for_events() {
            self.unsent.request();
        }
        answer.orders(&game).map(Some)
    }

    fn finish(&mut self, simulation: &Simulation) {
        if let Some((process, game)) = self.process.take().zip(simulation.arcade()) {
            self.unsent.collect(simulation);
            process.close(message::end(&game, &mut self.unsent));
        }
    }
}
