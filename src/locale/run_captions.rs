//! Words how a stored Expedition run came to each of its games, for the viewer and the reel.

use zuma_core::{
    expedition::{Goods, Run, RunGame, TakenOffer},
    rules::Outcome,
};

use super::{Phrase, charms::charm_name, phrase::phrase};

/// Where the run stands, and then a line for each offer that was taken since the game before.
pub(crate) fn run_game_caption(game: &RunGame) -> Vec<Phrase> {
    let (run, place) = (&game.run, game.run.place().unwrap_or_default());
    let standing = phrase!(
        "run-caption-stop",
        act = place.act + 1,
        stop = place.row + 1,
        lives = u32::from(run.lives()),
        gems = run.gems()
    );
    [standing].into_iter().chain(game.taken.iter().filter_map(describe_taken)).collect()
}

/// How a run ended, or that it is still going on.
pub(crate) fn run_end_caption(run: &Run) -> Vec<Phrase> {
    let outcome = match run.outcome() {
        Some(Outcome::Won) => phrase!("run-caption-won"),
        Some(Outcome::Lost) => phrase!("run-caption-lost"),
        None => phrase!("run-caption-going-on"),
    };
    let (seed, time) = (run.start().seed.to_string(), run.length().format_clock());
    vec![outcome, phrase!("run-caption-totals", seed = seed, time = time, score = run.score())]
}

/// `None` for a shop's restock.
fn describe_taken(TakenOffer { offer, given_up }: &TakenOffer) -> Option<Phrase> {
    let goods = goods_name(&offer.goods)?;
    let taken = match &offer.cost {
        Some(cost) => phrase!("run-caption-traded", goods = goods, cost = goods_name(cost)?),
        None => phrase!("run-caption-took", goods = goods),
    };
    Some(match given_up {
        Some(charm) => phrase!("run-caption-gave-up", taken = taken, charm = charm_name(charm)),
        None => taken,
    })
}

fn goods_name(goods: &Goods) -> Option<Phrase> {
    Some(match *goods {
        Goods::Gems(gems) => phrase!("run-caption-gems", gems = gems),
        Goods::Life => phrase!("run-caption-life"),
        Goods::Slot => phrase!("run-caption-slot"),
        Goods::Charm(ref charm) => charm_name(charm),
        Goods::Tempo(percent @ ..0) => {
            phrase!("run-caption-slower", percent = u32::from(percent.unsigned_abs()))
        }
        Goods::Tempo(percent) => {
            phrase!("run-caption-faster", percent = u32::from(percent.unsigned_abs()))
        }
        Goods::Restock => return None,
    })
}
