//! Tests of the `zuma batch` flags that study a level: `--each`, `--set` and `--report`.

use serde_json::json;

use crate::support::{Folder, fields};

const LEVEL: &str = "version = 2/name = 'A <b> line'/shooter = [800, 600]/seed = 7/colours = 3/\
                     [[track]]/balls = 8/points = [[100, 200], [1500, 200]]/";

#[test]
fn each_gives_a_row_for_every_variant_skill_and_seed() {
    let folder = Folder::with(&[("a.toml", LEVEL)]);
    let study =
        "batch a.toml --each --json --set colours=2,3 --skill expert,average --runs 2 --seed 40";
    let run = folder.run(study).exits(0).eprints("1 file, 8 games");
    let mut expected = Vec::new();
    for set in ["colours=2", "colours=3"] {
        for skill in ["expert", "average"] {
            expected.extend([40, 41].map(|seed| json!([set, skill, seed])));
        }
    }
    assert_eq!(fields(&run, ["set", "skill", "seed"]), json!(expected));
    assert_eq!(folder.run(&format!("{study} --jobs 1")).out, run.out);
}

#[test]
fn a_set_number_plays_as_if_it_stood_in_the_file() {
    let edited =
        LEVEL.replace("balls = 8", "balls = 20").replace("seed = 7", "seed = 7/tempo = 0.5");
    let folder = Folder::with(&[("a.toml", LEVEL), ("b.toml", &edited)]);
    let figures = |call: &str| fields(&folder.run(call).exits(0), ["score", "seconds", "stars"]);
    let swept = figures("batch a.toml --each --json --set track.1.balls=20 --set tempo=0.5");
    assert_eq!(swept, figures("batch b.toml --each --json"));
    assert_ne!(swept, figures("batch a.toml --each --json"));
}

#[test]
fn a_sweep_that_the_level_cannot_take_says_why() {
    let folder = Folder::with(&[("a.toml", LEVEL)]);
    for (set, code, cause) in [
        ("tempo=99", 1, "with tempo=99: `tempo` must be from"),
        ("hearts=3", 1, "the level has no number `hearts`"),
        ("name=3", 1, "the level has no number `name`"),
        ("tempo=fast", 2, "\"fast\" is not a number"),
        ("balls=9 --set track.balls=10", 2, "twice"),
        ("balls=20.5", 1, "expected a whole number"),
        ("seed=1,2 --seed 5", 2, "both name the seed"),
    ] {
        folder.run(&format!("batch a.toml --set {set}")).exits(code).eprints(cause);
    }
}

#[test]
fn the_summary_and_the_report_count_every_game() {
    let folder = Folder::with(&[("a.toml", LEVEL)]);
    let study =
        "batch a.toml --skill novice --runs 3 --set tempo=10 --set balls=900 --report r.html";
    folder.run(study).exits(0).prints("1 file, 3 games: 0 won, 3 lost");
    let page = folder.read("r.html");
    for part in ["A &lt;b&gt; line", "<small>0/3</small>", "3 of 3 lost"] {
        assert!(page.contains(part), "no {part} in {page}");
    }
    assert!(!page.contains("http") && !page.contains("src="));
}
