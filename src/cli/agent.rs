//! The `--agent` flags, which let another program play an arcade level.

use std::time::Duration;

use clap::Args;
use zuma_tools::{
    agent::{AgentCommand, Player},
    storage::child,
};

use super::{Failure, terminal};

#[derive(Args)]
pub(super) struct AgentFlags {
    /// Let this program play, as in "python3 mine.py". It reads the game and writes orders as JSON
    /// Lines, and runs with your rights
    #[arg(long, value_name = "COMMAND")]
    agent: Option<String>,
    /// How long the agent may take over one answer
    #[arg(long, value_name = "SECONDS", default_value = "5", requires = "agent", value_parser = terminal::parse_time_limit)]
    agent_time: Duration,
}

impl AgentFlags {
    /// The agent, if the flags name one.
    pub fn player(&self) -> Result<Option<Player>, Failure> {
        let words = self.agent.as_deref().map(child::split_command).transpose();
        let words = words.map_err(|cause| Failure::because(format!("--agent: {cause}")))?;
        Ok(words.map(|words| Player::Agent(AgentCommand { words, time_limit: self.agent_time })))
    }
}
