//! Has the crate rebuilt when a puzzle is added to the folder that it embeds.

fn main() {
    println!("cargo::rerun-if-changed=../../levels/puzzles");
}
