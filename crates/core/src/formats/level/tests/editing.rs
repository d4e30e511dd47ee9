//! What the editor needs of a level file: changing it, previewing it with flaws, and salvaging it.

use super::LOOP;
use crate::{
    formats::level::{LevelDocument, TrackData},
    level::{FlawKind, LimitedList, PathKind},
    track::LayoutFault,
};

#[test]
fn a_document_is_changed_and_saved_with_its_comments_order_and_line_ends() {
    let file = format!("# Mine\n{}", LOOP.replace("tempo = 1.5", "tempo = 1.5 # calm"))
        .replace('\n', "\r\n");
    let document = LevelDocument::parse(file.as_bytes()).unwrap();
    let mut data = document.level_data().unwrap();
    assert_eq!(document.with_data(&data).unwrap().to_bytes(), file.as_bytes());
    data.tempo = Some(2.5);
    let track = &mut data.tracks[0];
    (track.balls, track.rush, track.points[0]) = (Some(70.0), None, [120.0, 810.0]);
    let document = document.with_data(&data).unwrap();
    let expected = file
        .replace("1.5 #", "2.5 #")
        .replace("rush = 20\r\n", "")
        .replace("[100, 800]", "[120, 810]");
    assert_eq!(String::from_utf8_lossy(document.to_bytes()), expected + "balls = 70\r\n");
    let level = document.bake().unwrap();
    assert_eq!((level.tempo, level.tracks[0].balls), (250, 70));

    let mut more = data.clone();
    more.tracks
        .push(TrackData { points: vec![[70.0, 130.0], [1530.0, 130.0]], ..Default::default() });
    let crowded = document.with_data(&more).unwrap();
    assert!(crowded.preview().unwrap().1[0].to_string().contains("overlaps the other"));
    assert_eq!(crowded.with_data(&data).unwrap().to_bytes(), document.to_bytes());
}

#[test]
fn a_comment_among_the_points_outlasts_its_neighbours() {
    let file = "version = 2\nname = 'A'\n[[track]]\npoints = [\n  [1, 1], # gate\n  [2, 2], # bend\n  [3, 3],\n]\n";
    let mut document = LevelDocument::parse(file.as_bytes()).unwrap();
    let mut data = document.level_data().unwrap();
    for _ in 0..2 {
        data.tracks[0].points.remove(1);
        document = document.with_data(&data).unwrap();
        assert_eq!(document.level_data().unwrap(), data);
        assert_eq!(String::from_utf8_lossy(document.to_bytes()).matches("# ").count(), 2);
    }
}

#[test]
fn lines_that_cannot_be_read_become_comments() {
    for (faulty, kept) in [
        (LOOP.replace("tempo = 1.5", "tempo = fast"), "# tempo = fast"),
        (LOOP.replace("tempo", "tmepo"), "# tmepo = 1.5"),
        (LOOP.replace("version = 1", ""), "version = 3"),
        (format!("{LOOP}tunnels = [[1, 2]"), "# tunnels = [[1, 2]"),
    ] {
        let (document, fault) = LevelDocument::salvage(faulty.as_bytes()).unwrap();
        assert!(fault.is_some() && document.bake().is_ok(), "{faulty}");
        assert!(String::from_utf8_lossy(document.to_bytes()).contains(kept), "{faulty}");
    }
    for other in ["[package]\nname = 'zuma'", &LOOP.replace("version = 1", "version = 9")] {
        assert!(LevelDocument::salvage(other.as_bytes()).is_err());
    }
}

#[test]
fn salvage_is_not_misled_by_a_key_that_reads_like_an_error() {
    for key in ["from a newer zuma", "the version is missing"] {
        let faulty = LOOP.replace("tempo = 1.5", &format!("'{key}' = 1"));
        let (document, _) = LevelDocument::salvage(faulty.as_bytes()).unwrap();
        let repaired = LOOP.replace("tempo = 1.5", &format!("# '{key}' = 1"));
        assert_eq!(String::from_utf8_lossy(document.to_bytes()), repaired);
    }
}

#[test]
fn a_preview_cuts_every_list_to_its_limit_and_tells_the_true_count() {
    let count = 2000;
    let list = |entry: &str| format!("[{}]", format!("{entry}, ").repeat(count));
    let (points, landmarks) = (list("[800, 700]"), list("{ kind = 'log', at = [9, 9] }"));
    let (mirrors, pools) = (list("[[100, 500], [300, 500]]"), list("[800, 200, 100]"));
    let ranges = list("[1.1, 1.2]");
    let file = format!(
        "version = 2\nname = 'A'\npads = {points}\ngems = {points}\nmirrors = {mirrors}\n\
         landmarks = {landmarks}\ntide.pools = {pools}\nboss = {{ kind = 'owl', route = {points} }}\n\
         [[track]]\npoints = {points}\n\
         [[track]]\npoints = [[100, 200], [1500, 200]]\ntunnels = {ranges}"
    );
    let (level, flaws) = LevelDocument::parse(file.as_bytes()).unwrap().preview().unwrap();
    assert_eq!([level.gems.len(), level.mirrors.len(), level.landmarks.len()], [12, 8, 12]);
    assert_eq!([level.tide.unwrap().pools.len(), level.tracks[0].path.tunnels.len()], [8, 6]);
    let too_many = |list, max| FlawKind::TooMany { list, max, count };
    assert_eq!(
        flaws.into_iter().map(|flaw| flaw.kind).collect::<Vec<_>>(),
        [
            FlawKind::PadCount { min: 2, max: 3, count },
            too_many(LimitedList::Gems, 12),
            too_many(LimitedList::Pools, 8),
            too_many(LimitedList::Mirrors, 8),
            FlawKind::PointCount { path: PathKind::BossRoute, min: 1, max: 20, count },
            too_many(LimitedList::Landmarks, 12),
            FlawKind::PointCount { path: PathKind::Track, min: 2, max: 500, count },
            FlawKind::TooManyRanges { cells: 26, max: 6 },
        ]
    );
}

/// The worst case for the search for crossings and overlaps: every point is near every other.
#[test]
fn six_long_tracks_coiled_on_one_circle_each_overlap() {
    let mut file = "version = 2\nname = 'A'\nshooter = [800, 540]\n".to_owned();
    for track in 0..6 {
        let point = |index: i32| {
            let (sin, cos) = (f64::from(track) + 0.65 * f64::from(index)).sin_cos();
            [400.0 + 60.0 * cos, 400.0 + 60.0 * sin]
        };
        file += &format!("[[track]]\npoints = {:?}\n", (0..500).map(point).collect::<Vec<_>>());
    }
    let (level, flaws) = LevelDocument::parse(file.as_bytes()).unwrap().preview().unwrap();
    let is_overlap = |kind: &FlawKind| {
        matches!(kind, FlawKind::Layout { fault: LayoutFault::Overlap { .. }, .. })
    };
    assert_eq!((level.tracks.len(), flaws.len()), (6, 6));
    assert!(flaws.iter().all(|flaw| is_overlap(&flaw.kind)), "{flaws:#?}");
}
