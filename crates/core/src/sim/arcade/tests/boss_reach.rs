//! Tests of the warning about a boss that cannot be hit.

use std::sync::Arc;

use crate::{level::Level, sim::arcade::UnhittableBoss, testing::all_levels};

const SHOOTER: &str = "shooter = [800, 540]";

fn reason(keys: &str, boss: &str) -> Option<UnhittableBoss> {
    let track = "[[track]]\npoints = [[-80, 360], [1500, 360]]";
    let text = format!("version = 2\nname = 'A'\n{keys}\n[boss]\n{boss}\n{track}");
    UnhittableBoss::find(&Arc::new(Level::parse(text.as_bytes()).unwrap()))
}

#[test]
fn every_shipped_boss_can_be_hit() {
    for level in all_levels().into_iter().map(Arc::new) {
        assert_eq!(UnhittableBoss::find(&level), None, "{}", level.name);
    }
}

#[test]
fn a_wall_of_mirrors_needs_an_opening() {
    let spider = "kind = 'spider'\nroute = [[400, 100], [1200, 100]]";
    let behind = |mirrors| reason(&format!("{SHOOTER}\nmirrors = [{mirrors}]"), spider);
    assert_eq!(behind("[[0, 290], [1600, 290]]"), Some(UnhittableBoss::BehindMirrors));
    assert_eq!(behind("[[0, 290], [700, 290]], [[900, 290], [1600, 290]]"), None);
}

#[test]
fn a_boss_must_come_in_front_of_the_rail() {
    let rail = "rail = [[100, 540], [600, 540]]";
    let with_route = |kind, route| reason(rail, &format!("kind = '{kind}'\nroute = {route}"));
    assert_eq!(with_route("spider", "[[900, 100], [1200, 100]]"), Some(UnhittableBoss::BesideRail));
    assert_eq!(with_route("spider", "[[500, 100], [1200, 100]]"), None);
    assert_eq!(with_route("octopus", "[[660, 100]]"), Some(UnhittableBoss::ArmOutOfReach));
}

#[test]
fn the_moth_needs_a_mirror_that_leads_to_her() {
    let moth = "kind = 'moth'\nroute = [[800, 100]]";
    let with_mirror = |mirror| reason(&format!("{SHOOTER}\nmirrors = [{mirror}]"), moth);
    assert_eq!(with_mirror("[[100, 800], [200, 800]]"), Some(UnhittableBoss::NoBankShot));
    assert_eq!(with_mirror("[[700, 800], [900, 800]]"), None);
}

#[test]
fn one_dragon_must_not_always_shield_the_other() {
    let with_twin =
        |twin| reason(SHOOTER, &format!("kind = 'dragons'\nroute = [[800, 250]]\ntwin = {twin}"));
    for hidden in ["[[800, 250]]", "[[800, 100]]"] {
        assert_eq!(with_twin(hidden), Some(UnhittableBoss::DragonBehindDragon));
    }
    assert_eq!(with_twin("[[800, 100], [1200, 100]]"), None);
}
