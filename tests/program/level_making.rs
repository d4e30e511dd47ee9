//! Tests of the commands that level makers use: `tune`, `generate --levels`, the warnings of `batch --check`, `solve` on
//! puzzles without cells, and `batch` on packs.

use crate::support::Folder;

const LEVEL: &str = "# Mine/version = 2/name = 'A'/shooter = [800, 600]/tempo = 1.0 # calm/\
    stars = [900000, 990000]/[[track]]/balls = 30/points = [[100, 250], [800, 150], [1500, 250]]/";
const PUZZLE: &str = "Mine/18 7 3/AABBCCA/C/B/A/";

#[test]
fn tune_mends_the_stars_that_the_check_warns_of_and_keeps_the_comments() {
    let folder = Folder::with(&[("a.toml", LEVEL)]);
    folder.run("batch a.toml --check").exits(0).eprints("warning: a.toml: 2 stars take 900,000");
    folder.run("tune a.toml --verdict").exits(0).prints("expert bot: wins 12/12");
    assert_eq!(folder.read("a.toml"), LEVEL.replace('/', "\n"));

    folder.run("tune a.toml").exits(0).prints("a.toml: par ");
    let tuned = folder.read("a.toml");
    assert!(
        tuned.starts_with("# Mine\n")
            && tuned.contains("tempo = 1.0 # calm\n")
            && tuned.contains("\npar = ")
    );
    assert_eq!(folder.run("batch a.toml --check").exits(0).err, "");

    folder.run("tune a.toml --win-rate 50").exits(0).prints("a.toml: tempo ");
    assert!(
        !folder.read("a.toml").contains("tempo = 1.0 ")
            && folder.read("a.toml").contains(" # calm\n")
    );
    let run = folder.run("batch a.toml --check --skill average --runs 12").exits(0);
    assert!((6..=8).any(|wins| run.out.contains(&format!("wins {wins}/12"))), "{run:?}");
}

#[test]
fn batch_says_why_a_boss_cannot_be_hit() {
    let level = "version = 2/name = 'A'/shooter = [800, 600]/tempo = 9/\
                 mirrors = [[[0, 300], [1600, 300]]]/[boss]/kind = 'owl'/route = [[800, 100]]/\
                 [[track]]/points = [[100, 400], [1500, 400]]/";
    let warning = "warning: a.toml: the boss cannot be hit: mirrors turn away every shot at it";
    Folder::with(&[("a.toml", level)]).run("batch a.toml --skill novice").exits(0).eprints(warning);
}

#[test]
fn tune_leaves_a_file_alone_that_it_cannot_tune() {
    let hopeless = LEVEL.replace("1.0", "10/quota = 90000");
    let folder = Folder::with(&[
        ("a.toml", &hopeless),
        ("b.toml", &LEVEL.replace("1.0", "99")),
        ("c.in", PUZZLE),
    ]);
    folder.run("tune a.toml").exits(1).eprints("the expert bot never wins");
    assert_eq!(folder.read("a.toml"), hopeless.replace('/', "\n"));
    folder.run("tune b.toml").exits(2).eprints("`tempo` must be from");
    folder.run("tune c.in").exits(2).eprints("`zuma solve`");
}

#[test]
fn generated_levels_pass_the_check_and_follow_their_seed_whatever_their_count() {
    let folder = Folder::with(&[]);
    let flags = "--levels --theme reef --family knot --seconds 45";
    folder.run(&format!("generate a {flags} --count 2 --seed 7")).exits(0).prints("2 levels in a");
    assert_eq!(folder.list("a"), ["01.toml", "02.toml"]);
    folder.run("batch a --check").exits(0).prints("2 right");
    let first = folder.read("a/01.toml");
    assert!(first.contains("knot family") && first.contains("[tide]"), "{first}");

    folder.run(&format!("generate same {flags} --count 1 --seed 7")).exits(0);
    folder.run(&format!("generate other {flags} --count 1 --seed 8")).exits(0);
    assert_eq!(folder.read("same/01.toml"), first);
    assert_ne!(folder.read("other/01.toml"), first);
}

#[test]
fn a_generated_level_has_the_goal_that_is_asked_for_and_the_expert_wins_it() {
    let folder = Folder::with(&[]);
    for (goal, key) in
        [("chain", "\nballs = "), ("quota", "\nquota = "), ("time", "\nseconds = 45")]
    {
        folder
            .run(&format!("generate {goal} --levels --count 1 --seconds 45 --goal {goal}"))
            .exits(0);
        let level = folder.read(&format!("{goal}/01.toml"));
        assert!(level.contains(key), "{level}");
        folder.run(&format!("batch {goal} --check")).exits(0);
    }
}

#[test]
fn generating_levels_refuses_bad_calls_and_replaces_nothing() {
    let folder = Folder::with(&[("a/02.toml", "mine")]);
    for (arguments, cause) in [
        ("a --levels", "02.toml"),
        ("b --levels --par 3", "cannot be used with"),
        ("b --levels --match hit", "cannot be used with"),
        ("b --levels --difficulty 101", "--difficulty"),
        ("b --levels --family square", "spiral"),
        ("b --theme reef", "--levels"),
    ] {
        folder.run(&format!("generate {arguments}")).exits(2).eprints(cause);
    }
    assert_eq!((folder.list("").len(), folder.list("a").len()), (1, 1));
}

#[test]
fn a_puzzles_shots_need_no_cells_to_be_solved() {
    let folder = Folder::with(&[("a.in", PUZZLE)]);
    folder.run("solve a.in b.in").exits(0).eprints("and no fewer win");
    assert!(folder.run("b.in").exits(0).out.starts_with("0\n"));
    folder.run("a.in").exits(2).eprints("its shots have no cells");
}

#[test]
fn batch_takes_a_pack_in_its_own_order() {
    let manifest = "version = 1/order = ['b.in']/";
    let folder = Folder::with(&[
        ("p/a.toml", LEVEL),
        ("p/b.in", PUZZLE),
        ("p/pack.toml", manifest),
        ("q.zip", "no zip"),
    ]);
    let run = folder.run("batch p --check").exits(0).prints("2 right, 0 wrong");
    assert!(run.out.find("b.in") < run.out.find("a.toml"), "{run:?}");
    folder.write("p/c.in", "9 2 1\nAB\nC\n");
    folder.run("batch p --check").exits(1).prints("no win was found");
    folder.run("batch q.zip").exits(1).eprints("q.zip: cannot read it as a zip");
}

#[cfg(feature = "window")]
#[test]
fn a_faulty_level_is_rendered_only_when_its_flaws_are_asked_for() {
    let folder = Folder::with(&[("a.toml", &LEVEL.replace("[800, 600]", "[800, 190]"))]);
    folder.run("render a.toml a.png").exits(2).eprints("78 apart, not 40");
    folder.run("render a.toml a.png --flaws --size 320x180").exits(0).eprints("78 apart, not 40");
    assert!(std::fs::read(folder.path("a.png")).unwrap().starts_with(b"\x89PNG"));
}
