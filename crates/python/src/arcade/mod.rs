//! [`ArcadeGames`]: a batch of arcade games that step together. The single environment is a batch
//! of one.

mod aims;
mod columns;
mod encode;
mod episode;
mod sight;
mod stage;

use numpy::{PyArray1, PyReadonlyArray1, PyReadwriteArrayDyn};
use pyo3::{exceptions::PyOSError, prelude::*};
use zuma_arcade::Level;

pub use self::columns::array_columns;
use self::{
    encode::Rows,
    episode::{Episode, Transition},
    stage::Stages,
};
use crate::{errors::ActionError, source::Source, workers::Workers};

type Array<'py, T> = Bound<'py, PyArray1<T>>;

/// The names of the built-in levels, in playing order.
#[pyfunction]
pub fn campaign_levels() -> Vec<&'static str> {
    Level::campaign_names().collect()
}

/// The arrays to write a batch's observations into. The first axis of each is the game.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct Observations<'py> {
    aims: PyReadwriteArrayDyn<'py, f32>,
    balls: PyReadwriteArrayDyn<'py, f32>,
    objects: PyReadwriteArrayDyn<'py, f32>,
    game: PyReadwriteArrayDyn<'py, f32>,
}

impl Observations<'_> {
    /// Each game's part of the arrays.
    fn split(&mut self, games: usize) -> PyResult<impl Iterator<Item = Rows<'_>>> {
        let aims = split(self.aims.as_slice_mut()?, games);
        let balls = split(self.balls.as_slice_mut()?, games);
        let objects = split(self.objects.as_slice_mut()?, games);
        let game = split(self.game.as_slice_mut()?, games);
        let parts = aims.zip(balls).zip(objects).zip(game);
        Ok(parts.map(|(((aims, balls), objects), game)| Rows { aims, balls, objects, game }))
    }
}

/// Cuts an array into each game's rows.
fn split<const COLUMNS: usize>(
    array: &mut [f32],
    games: usize,
) -> impl Iterator<Item = &mut [[f32; COLUMNS]]> {
    let (rows, _) = array.as_chunks_mut();
    let rows_of_a_game = rows.len() / games;
    rows.chunks_exact_mut(rows_of_a_game)
}

/// The results of a reset or a step, with an element for each game.
#[derive(IntoPyObject)]
struct Transitions<'py> {
    reward: Array<'py, f64>,
    terminated: Array<'py, bool>,
    truncated: Array<'py, bool>,
    score: Array<'py, i64>,
    seed: Array<'py, i64>,
    is_success: Array<'py, bool>,
}

#[pyclass(module = "zuma._native")]
pub struct ArcadeGames {
    episodes: Vec<Episode>,
    stages: Stages,
    workers: Workers,
    /// The actions are the numbers below this.
    #[pyo3(get)]
    action_count: usize,
}

#[pymethods]
impl ArcadeGames {
    /// The caller has checked the numbers.
    #[new]
    fn new(
        py: Python<'_>,
        level: Source,
        games: usize,
        aims: usize,
        frame_skip: u32,
        max_actions: Option<u64>,
        threads: usize,
    ) -> PyResult<Self> {
        let stages = Stages::new(&level, aims)?;
        let workers =
            Workers::new(threads).map_err(|error| PyOSError::new_err(error.to_string()))?;
        let stage = stages.for_seed(0);
        let episode = |_| Episode::new(stage.clone(), frame_skip, max_actions);
        let episodes = py.detach(|| (0..games).map(episode).collect());
        Ok(Self { episodes, stages, workers, action_count: stage.aims.action_count() })
    }

    /// Starts a new episode in each game that is `chosen`, on its seed if it is given one.
    fn reset<'py>(
        &mut self,
        py: Python<'py>,
        chosen: Vec<bool>,
        seeds: Vec<Option<u32>>,
        observations: Observations<'py>,
    ) -> PyResult<Transitions<'py>> {
        self.advance(py, observations, |episode, index, stages| {
            if chosen[index] {
                episode.reset(stages, seeds[index]);
            }
        })
    }

    /// Plays one action in each game. A game whose episode is over starts the next one instead.
    fn step<'py>(
        &mut self,
        py: Python<'py>,
        actions: PyReadonlyArray1<'py, i64>,
        observations: Observations<'py>,
    ) -> PyResult<Transitions<'py>> {
        let check = |(game, &action): (usize, &i64)| {
            usize::try_from(action).ok().filter(|&it| it < self.action_count).ok_or_else(|| {
                let place = if self.episodes.len() > 1 {
                    format!(" of game {game}")
                } else {
                    String::new()
                };
                let last = self.action_count - 1;
                ActionError::new_err(format!(
                    "the action{place} must be from 0 to {last}, not {action}"
                ))
            })
        };
        let actions =
            actions.as_array().iter().enumerate().map(check).collect::<PyResult<Vec<_>>>()?;
        self.advance(py, observations, |episode, index, stages| {
            if episode.is_over() {
                episode.reset(stages, None);
            } else {
                episode.act(actions[index]);
            }
        })
    }

    /// The text of a replay file of one game's episode so far.
    fn replay(&self, game: usize) -> String {
        self.episodes[game].replay()
    }
}

impl ArcadeGames {
    /// Calls `change` for each game with its index, and then observes the game. That is done on all
    /// the workers' threads, while other Python threads run.
    fn advance<'py>(
        &mut self,
        py: Python<'py>,
        mut observations: Observations<'py>,
        change: impl Fn(&mut Episode, usize, &Stages) + Sync,
    ) -> PyResult<Transitions<'py>> {
        let Self { episodes, stages, workers, .. } = self;
        let rows = observations.split(episodes.len())?;
        let mut jobs = Vec::from_iter(episodes.iter_mut().zip(rows).enumerate());
        py.detach(|| {
            workers.for_each(&mut jobs, |(index, (episode, rows))| {
                change(episode, *index, stages);
                episode.observe(rows);
            });
        });
        let all = Vec::from_iter(episodes.iter().map(Episode::transition));
        Ok(Transitions {
            reward: gather(py, &all, |it| it.reward),
            terminated: gather(py, &all, |it| it.is_terminated),
            truncated: gather(py, &all, |it| it.is_truncated),
            score: gather(py, &all, |it| it.score.into()),
            seed: gather(py, &all, |it| it.seed.into()),
            is_success: gather(py, &all, |it| it.is_won),
        })
    }
}

fn gather<'py, T: numpy::Element>(
    py: Python<'py>,
    transitions: &[Transition],
    field: impl Fn(&Transition) -> T,
) -> Array<'py, T> {
    PyArray1::from_slice(py, &Vec::from_iter(transitions.iter().map(field)))
}
