//! Tests of the slot tree against a model `Vec`.

use std::collections::BTreeSet;

use super::{EMPTY, SlotTree, TreeNode};
use crate::rng::Rng;

type SmallNodeTree = SlotTree<8, 8>;

/// Returns the number of nodes on each level, from the leaves up. Asserts on the way that the
/// stored sizes are right, and that all leaves are at one depth.
fn count_nodes(node: &TreeNode<8, 8>) -> Vec<usize> {
    let TreeNode::Branch(children) = node else { return vec![1] };
    let mut levels: Option<Vec<usize>> = None;
    assert!(children.len() < 8);
    for child in children {
        assert_eq!(child.size, child.node.measure());
        assert!(child.size.len > 0);
        let below = count_nodes(&child.node);
        let sums = levels.get_or_insert_with(|| vec![0; below.len()]);
        assert_eq!(sums.len(), below.len());
        sums.iter_mut().zip(below).for_each(|(sum, count)| *sum += count);
    }
    let mut levels = levels.expect("a branch has children");
    levels.push(1);
    levels
}

#[test]
fn a_deep_tree_agrees_with_a_vector_while_every_level_splits_and_merges() {
    let mut changes = BTreeSet::new();
    for seed in 0..6 {
        let mut rng = Rng::new(seed, 0);
        let mut model = vec![b'A'; rng.below(700) as usize];
        let mut tree = SmallNodeTree::new(&model, |slot| slot);
        let mut before = count_nodes(&tree.root);
        for round in 0..5000 {
            let is_growing = round < 2000;
            let at = rng.below(model.len() as u32 + 1) as usize;
            match rng.below(10) {
                0..=5 if is_growing => {
                    let slot = b"AB."[rng.below(3) as usize];
                    tree.insert(at as u32, slot);
                    model.insert(at, slot);
                }
                0..=6 => {
                    let found = model[at..].iter().position(|&slot| slot == EMPTY);
                    let expected = found.map_or(model.len(), |offset| at + offset);
                    assert_eq!(tree.take_empty(at as u32) as usize, expected);
                    model.drain(expected..model.len().min(expected + 1));
                }
                7 | 8 => {
                    let end = model.len().min(at + rng.below(12) as usize);
                    tree.clear(at as u32..end as u32);
                    model[at..end].fill(EMPTY);
                }
                _ => {
                    let leading_empty = model.iter().take_while(|&&slot| slot == EMPTY).count();
                    assert_eq!(tree.trim_start() as usize, leading_empty);
                    model.drain(..leading_empty);
                }
            }
            assert_eq!(tree.leaves().collect::<Vec<_>>().concat(), model);
            assert_eq!(tree.size, tree.root.measure());
            let after = count_nodes(&tree.root);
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
