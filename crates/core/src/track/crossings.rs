//! Giving each crossing a bridge.

use super::{Length, Path, Stretch, TrackPos, layout::Strand};

/// Two strands that cross have baked points as near as this.
const CROSSING: Length = Length::units(11);
/// A deck reaches this far past the kerbs below it.
const RAMP: TrackPos = TrackPos::CELL;
/// The part of the lower strand that a deck must clear, on each side of the crossing.
const UNDERPASS: TrackPos = TrackPos::cells(6);
/// More than fit on any field. The rest of a scribble is left to be refused.
const MOST_CROSSINGS: usize = 500;

/// One strand's way through a crossing.
#[derive(Clone, Copy)]
struct Pass {
    strand: Strand,
    /// Where it is within the other's kerbs.
    span: Stretch,
}

/// The later strand goes on top, unless its gate, a tunnel or a crossing nearby keeps it down.
pub fn bridge_crossings(paths: &mut [&mut Path]) {
    let all = Vec::from_iter(paths.iter().map(|path| &**path));
    let crossings = crossings(&all);
    let mut decks = vec![Vec::new(); all.len()];
    for (passes, upper) in crossings.iter().zip(upper_passes(&all, &crossings)) {
        let (pass, path) = (passes[upper], all[passes[upper].strand.track]);
        if !passes.iter().any(|pass| pass.is_on_bridge(&all)) && !pass.is_covered(&all) {
            let Stretch(from, to) = pass.deck();
            decks[pass.strand.track].push(Stretch(from.max(TrackPos::ZERO), to.min(path.end())));
        }
    }
    for (path, decks) in paths.iter_mut().zip(decks) {
        path.bridges.extend(Stretch::merged(&decks));
    }
}

/// Each with its earlier pass first.
fn crossings(paths: &[&Path]) -> Vec<[Pass; 2]> {
    let mut found: Vec<[Pass; 2]> = Vec::new();
    for (track, path) in paths.iter().enumerate() {
        for (pos, point) in path.samples() {
            let later = Strand { track, pos };
            for (earlier, _) in later.neighbours(paths, point, CROSSING) {
                let is_known = |[a, b]: &[Pass; 2]| b.holds(later) && a.holds(earlier);
                if earlier < later && !found.iter().rev().any(is_known) {
                    found.push([Pass::of(paths, earlier, later), Pass::of(paths, later, earlier)]);
                }
                if found.len() == MOST_CROSSINGS {
                    return found;
                }
            }
        }
    }
    found
}

/// Which of each crossing's two is on top. A strand cannot change its height between two crossings
/// that are close together, so each choice settles its neighbours.
fn upper_passes(paths: &[&Path], crossings: &[[Pass; 2]]) -> Vec<usize> {
    let passes = || (0..crossings.len()).flat_map(|crossing| [(crossing, 0), (crossing, 1)]);
    let pass = |(crossing, side): (usize, usize)| crossings[crossing][side];
    let bridged = passes().filter(|&it| pass(it).is_on_bridge(paths));
    let covered = passes().filter(|&it| pass(it).is_covered(paths));
    let forced = bridged.chain(covered.map(|(crossing, side)| (crossing, 1 - side)));

    let mut uppers = vec![None; crossings.len()];
    for first in forced.chain(passes().filter(|&(_, side)| side == 1)) {
        let mut choices = vec![first];
        while let Some((crossing, upper)) = choices.pop() {
            if uppers[crossing].is_some() {
                continue;
            }
            uppers[crossing] = Some(upper);
            for (other, side) in passes() {
                if pass((other, side)).adjoins(pass((crossing, upper))) {
                    choices.push((other, side));
                } else if pass((other, side)).adjoins(pass((crossing, 1 - upper))) {
                    choices.push((other, 1 - side));
                }
            }
        }
    }
    uppers.into_iter().flatten().collect()
}

impl Pass {
    fn of(paths: &[&Path], strand: Strand, other: Strand) -> Self {
        let (path, kerbs) = (paths[strand.track], Length(2 * Path::HALF_WIDTH.0));
        let is_within_kerbs = |pos: &TrackPos| {
            let here = Strand { pos: *pos, ..strand };
            here.neighbours(paths, path.point(*pos), kerbs).any(|(near, _)| {
                near.track == other.track && (near.pos - other.pos).0.abs() <= UNDERPASS.0
            })
        };
        let [from, to] = [-1, 1].map(|way| {
            let steps = (0..).map(|step| strand.pos + TrackPos::CELL.percent(25 * way * step));
            let on_track =
                steps.take_while(|&pos| Stretch(TrackPos::ZERO, path.end()).contains(pos));
            on_track.take_while(is_within_kerbs).last().unwrap_or(strand.pos)
        });
        Self { strand, span: Stretch(from, to) }
    }

    fn deck(self) -> Stretch {
        Stretch(self.span.0 - RAMP, self.span.1 + RAMP)
    }

    fn holds(self, strand: Strand) -> bool {
        self.strand.track == strand.track && self.span.contains(strand.pos)
    }

    fn adjoins(self, other: Self) -> bool {
        self.strand.track == other.strand.track && self.deck().overlaps(other.span)
    }

    fn is_on_bridge(self, paths: &[&Path]) -> bool {
        paths[self.strand.track].is_bridge(self.strand.pos)
    }

    fn is_covered(self, paths: &[&Path]) -> bool {
        let mut covered = paths[self.strand.track].tunnels.iter().chain([&Path::GATE]);
        covered.any(|covered| covered.overlaps(self.deck()))
    }
}
