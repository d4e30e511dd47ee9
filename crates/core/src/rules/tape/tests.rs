use std::collections::BTreeSet;

use super::{EMPTY, Node, Tape};
use crate::rng::Rng;

type Tiny = Tape<8, 8>;

/// Checks every count and that all leaves are at one depth. Returns the nodes on each level.
fn census(node: &Node<8, 8>) -> Vec<usize> {
    let Node::Branch(children) = node else { return vec![1] };
    let mut levels: Option<Vec<usize>> = None;
    assert!(children.len() < 8);
    for child in children {
        assert_eq!(child.size, child.node.measure());
        assert!(child.size.len > 0);
        let below = census(&child.node);
        let sums = levels.get_or_insert_with(|| vec![0; below.len()]);
        assert_eq!(sums.len(), below.len());
        sums.iter_mut().zip(below).for_each(|(sum, count)| *sum += count);
    }
    let mut levels = levels.expect("a branch has children");
    levels.push(1);
    levels
}

#[test]
fn a_deep_tape_agrees_with_a_vector_while_every_level_splits_and_merges() {
    let mut changes = BTreeSet::new();
    for seed in 0..6 {
        let mut rng = Rng::new(seed, 0);
        let mut plain = vec![b'A'; rng.below(700) as usize];
        let mut tape = Tiny::new(&plain, |slot| slot);
        let mut before = census(&tape.root);
        for round in 0..5000 {
            let growing = round < 2000;
            let at = rng.below(plain.len() as u32 + 1) as usize;
            match rng.below(10) {
                0..=5 if growing => {
                    let slot = b"AB."[rng.below(3) as usize];
                    tape.insert(at as u32, slot);
                    plain.insert(at, slot);
                }
                0..=6 => {
                    let found = plain[at..].iter().position(|&slot| slot == EMPTY);
                    let expected = found.map_or(plain.len(), |offset| at + offset);
                    assert_eq!(tape.take_empty(at as u32) as usize, expected);
                    plain.drain(expected..plain.len().min(expected + 1));
                }
                7 | 8 => {
                    let end = plain.len().min(at + rng.below(12) as usize);
                    tape.clear(at as u32..end as u32);
                    plain[at..end].fill(EMPTY);
                }
                _ => {
                    let bare = plain.iter().take_while(|&&slot| slot == EMPTY).count();
                    assert_eq!(tape.trim_start() as usize, bare);
                    plain.drain(..bare);
                }
            }
            assert_eq!(tape.leaves().collect::<Vec<_>>().concat(), plain);
            assert_eq!(tape.size, tape.root.measure());
            let after = census(&tape.root);
            for level in 0..before.len().max(after.len()) {
                changes.insert((level, after.get(level).cmp(&before.get(level))));
            }
            before = after;
        }
    }
    for level in 0..4 {
        assert!(changes.contains(&(level, std::cmp::Ordering::Greater)), "level {level} grew");
        assert!(changes.contains(&(level, std::cmp::Ordering::Less)), "level {level} shrank");
    }
}
