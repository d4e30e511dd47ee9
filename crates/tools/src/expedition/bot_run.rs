//! [`BotRun`]: a whole run that a bot has played.

use zuma_core::{
    bot::{Bot, Skill},
    expedition::{Choice, Place, Run, RunLog, StopKind},
    game::{GameHeader, Replay, Steps},
    level::Theme,
    rules::Outcome,
    sim::{Simulation, replay::record_contest},
};

use super::{Draft, Preferences, game_header, strategy::Strategy};

/// A bot gives the run up if a game lasts this long, which the built-in data never lets it.
const TIME_LIMIT: Steps = Steps::seconds(1200);
/// The steps between two looks at how far the chains have come.
const SAMPLE_INTERVAL: u32 = 10;

pub struct BotRun {
    pub log: RunLog,
    /// One for each level and fight.
    pub games: Vec<GameSample>,
}

/// How a level or a fight went.
#[derive(Clone, Debug)]
pub struct GameSample {
    pub place: Place,
    pub kind: StopKind,
    pub world: Theme,
    /// The ids of its charms, totems and burdens.
    pub charms: Vec<String>,
    pub is_won: bool,
    pub length: Steps,
    pub gems: u32,
    /// The percent of the track that the chain never reached. It is 0 in a lost game.
    pub spare_percent: f64,
}

impl BotRun {
    /// Plays `run` to its end. The bot takes a puzzle's solution from the solver.
    pub fn play(
        run: Run,
        (skill, draft): (Skill, Draft),
        preferences: &Preferences,
        simulation: &mut Simulation,
    ) -> Self {
        let mut strategy = Strategy::new(draft, preferences, run.start().seed);
        let (mut log, mut games) = (RunLog::new(run), Vec::new());
        while log.run().outcome().is_none() {
            let Some((plan, place)) = log.run().game_plan().zip(log.run().place()) else {
                let choice = strategy.choose(log.run());
                log.choose(choice).expect("the strategy makes only legal choices");
                continue;
            };
            let header = game_header(&plan);
            log.begin_game(header.clone());
            let replay = if header.setup.is_arcade() {
                let (replay, spare_percent) =
                    play_arcade(header, Bot::new(skill, plan.seed), simulation);
                games.push(GameSample {
                    place,
                    kind: log.run().stop(place).kind,
                    world: plan.world,
                    charms: plan.charms.into_iter().map(|charm| charm.id).collect(),
                    is_won: replay.outcome() == Some(Outcome::Won),
                    length: replay.length(),
                    gems: simulation.gems(),
                    spare_percent,
                });
                replay
            } else {
                let replay = record_contest(header);
                _ = simulation.verify(&replay);
                replay
            };
            log.record_game(&replay, simulation);
            if log.current_game().is_some() {
                _ = log.choose(Choice::Abandon);
            }
        }
        Self { log, games }
    }
}

/// Returns the recording, and [`GameSample::spare_percent`].
fn play_arcade(header: GameHeader, mut bot: Bot, simulation: &mut Simulation) -> (Replay, f64) {
    simulation.load(&header.setup);
    let paths = header.setup.level().into_iter().flat_map(|level| level.paths());
    let lengths = Vec::from_iter(paths.map(|path| f64::from(path.cells())));
    let (mut replay, mut reach) = (Replay::new(header), 0.0_f64);
    while simulation.ending().is_none() && simulation.now() < TIME_LIMIT {
        let orders = bot.orders(simulation);
        simulation.step_recorded(&orders, &mut replay);
        if simulation.now().0.is_multiple_of(SAMPLE_INTERVAL) {
            for (chain, length) in simulation.chains().zip(&lengths) {
                let front = chain.balls.last().map_or(0, |ball| ball.cell.0);
                reach = reach.max(f64::from(front) / length);
            }
        }
    }
    simulation.add_final_check(&mut replay);
    let is_won = replay.outcome() == Some(Outcome::Won);
    (replay, if is_won { 100.0 * (1.0 - reach).max(0.0) } else { 0.0 })
}
