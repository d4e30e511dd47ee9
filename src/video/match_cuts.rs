//! Chooses the cuts of a Versus match, which has a [`Playback`] for each round.

use zuma_core::{game::Steps, sim::replay::Playback};

use super::{
    cut::Cut,
    reel::{ReelLimit, reel_cuts},
    result_card,
};

/// The index of the round that has the match's best shot.
pub(crate) fn round_of_best_shot(rounds: &[&Playback]) -> Option<usize> {
    (0..rounds.len()).max_by_key(|&round| rounds[round].best_shot().map(|shot| shot.points))
}

/// Each round's highlights, in an equal share of the time. If that share is too short for a shot,
/// the first rounds get no cuts.
pub(crate) fn match_reel_cuts(rounds: &[&Playback], limit: Option<ReelLimit>) -> Vec<Vec<Cut>> {
    let card = [Cut::between(Steps::ZERO, result_card::LENGTH)];
    let limit = limit.map(|it| {
        let for_card = if it.has_result_card { it.pace.seconds(&card) } else { 0.0 };
        ReelLimit { seconds: it.seconds - for_card, has_result_card: false, ..it }
    });
    let mut cuts = vec![Vec::new(); rounds.len()];
    for skipped in 0..rounds.len() {
        let kept = &rounds[skipped..];
        let share = limit.map(|it| ReelLimit { seconds: it.seconds / kept.len() as f64, ..it });
        for (cuts, round) in cuts[skipped..].iter_mut().zip(kept) {
            *cuts = reel_cuts(round, share);
        }
        if cuts.iter().any(|cuts| !cuts.is_empty()) {
            break;
        }
    }
    cuts
}
