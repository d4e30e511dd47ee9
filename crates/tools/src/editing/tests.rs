//! Editing, as gestures and commands on files.

use std::{f64::consts::TAU, fs, path::PathBuf};

use bevy_math::{DMat2, DVec2, dvec2};
use proptest::prelude::*;
use zuma_core::{
    formats::level::{LevelData, LevelDocument, NumberKey},
    level::{BossKind, Level},
    rules::Colour,
    track::TrackPos,
};

use super::{EditGoal, EditParts, *};

const OLD: &str = include_str!("../../../../tests/fixtures/level.toml");
const RICH: &str = include_str!("../../../../tests/fixtures/version-2/levels/everything.toml");
const TOOLS: [Tool; 13] = {
    use Tool::*;
    [Select, Draw, Points, Tunnel, Bridge, Shooter, Rail, Pads, Gem, Mirror, Pool, Boss, Landmark]
};

struct Desk {
    project: Project,
    tools: Toolbox,
}

impl Desk {
    fn new() -> Self {
        Self::on(Project::new(false))
    }

    fn of(text: &str) -> Self {
        Self::on(Project::of(text.as_bytes(), false).unwrap())
    }

    fn on(project: Project) -> Self {
        Self { project, tools: Toolbox { landmark: "log".to_owned(), ..Toolbox::default() } }
    }

    fn design(&self) -> &Design {
        self.project.design().unwrap()
    }

    fn keys(&self) -> LevelData {
        self.design().keys.clone()
    }

    fn text(&self) -> &str {
        str::from_utf8(self.project.bytes()).unwrap()
    }

    /// Whatever the keys, the file then says just that.
    fn set(&mut self, keys: LevelData) {
        self.project.change_level(None, &keys).unwrap();
        let LevelData { version, powers, .. } = self.keys();
        assert_eq!(self.keys(), LevelData { version, powers, ..keys });
        self.tools.forget_missing(&self.keys());
    }

    fn change(&mut self, change: impl FnOnce(&mut LevelData)) {
        let mut keys = self.keys();
        change(&mut keys);
        self.set(keys);
    }

    fn drag(&mut self, tool: Tool, stroke: &[[f64; 2]]) {
        self.tools.tool = tool;
        self.tools.press(
            self.project.design().unwrap(),
            Press { at: stroke[0].into(), reach: 20.0, extends: false },
        );
        stroke[1..].iter().for_each(|&to| self.tools.drag(to.into()));
        self.tools.release().into_iter().for_each(|keys| self.set(keys));
    }
}

/// A shaky hand's loop round the shooter.
fn shaky_loop() -> Vec<[f64; 2]> {
    let point = |step: i32| {
        let angle = (f64::from(step) / 400.0 - 0.5) * 1.2 * TAU;
        let tremor = DVec2::from_angle(f64::from(step * step)) * 4.0;
        (dvec2(800.0 + 95.0 * angle + 430.0 * angle.sin(), 440.0 + 300.0 * angle.cos()) + tremor)
            .to_array()
    };
    (0..=400).map(point).collect()
}

fn crossing_lines() -> Desk {
    let mut desk = Desk::new();
    desk.drag(Tool::Draw, &[[100.0, 200.0], [1500.0, 200.0]]);
    desk.drag(Tool::Draw, &[[400.0, 20.0], [400.0, 850.0]]);
    desk
}

fn shipped() -> Vec<PathBuf> {
    let files =
        walkdir::WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../../levels")).into_iter();
    let is_edited = |path: &PathBuf| {
        path.extension().is_some_and(|it| {
            it == "toml" || (it == "in" && path.parent().unwrap().ends_with("puzzles"))
        })
    };
    files.map(|entry| entry.unwrap().into_path()).filter(is_edited).collect()
}

#[test]
fn every_shipped_level_and_puzzle_opens_and_saves_unchanged() {
    let folder = tempfile::tempdir().unwrap();
    assert!(shipped().len() > 100);
    for file in shipped() {
        let copy = folder.path().join(file.file_name().unwrap());
        fs::copy(&file, &copy).unwrap();
        let mut project = Project::open(&copy).unwrap();
        assert!(
            project.salvaged.is_none() && project.design().is_none_or(|it| it.flaws.is_empty())
        );
        project.save(folder.path()).unwrap();
        assert_eq!(fs::read(&copy).unwrap(), fs::read(&file).unwrap(), "{file:?}");
    }
}

#[test]
fn every_shipped_level_can_be_made_from_a_new_one() {
    for file in shipped().iter().filter(|file| file.extension().unwrap() == "toml") {
        let original = LevelDocument::parse(&fs::read(file).unwrap()).unwrap();
        let mut desk = Desk::new();
        desk.set(original.level_data().unwrap());
        assert!(Level::parse(desk.project.bytes()) == original.bake(), "{file:?}");
    }
}

#[test]
fn a_shaky_stroke_becomes_a_few_points_of_a_good_track() {
    let (mut desk, stroke) = (Desk::new(), shaky_loop());
    desk.drag(Tool::Draw, &stroke);
    let track = &desk.keys().tracks[0];
    assert!((5..=16).contains(&track.points.len()), "{}", desk.text());
    let outline = Outline::of_track(track);
    let stray =
        |&point: &[f64; 2]| outline.nearest(point.into()).unwrap().at.distance(point.into());
    assert!(stroke.iter().all(|point| stray(point) < 22.0));
    assert_eq!(desk.design().flaws, []);
}

#[test]
fn a_click_on_a_crossing_puts_the_other_strand_on_top() {
    let mut desk = crossing_lines();
    // The later track crosses right after its gate, so at first it stays below.
    for bridges in [[1, 0], [0, 1], [1, 0]] {
        let level = desk.design().playable().unwrap();
        assert_eq!(Vec::from_iter(level.paths().map(|path| path.bridges.len())), bridges);
        desk.drag(Tool::Select, &[[402.0, 203.0]]);
    }
}

#[test]
fn a_tunnel_stays_where_it_was_dragged_while_points_come_and_go() {
    let mut desk = crossing_lines();
    desk.drag(Tool::Tunnel, &[[700.0, 210.0], [900.0, 190.0], [1100.0, 205.0]]);
    let check = |desk: &Desk, ends: [f32; 2]| {
        let path = &desk.design().playable().unwrap().tracks[0].path;
        let x = |pos: TrackPos| path.point(pos).as_units()[0];
        let [tunnel] = path.tunnels[..] else { panic!("{}", desk.text()) };
        assert!(
            (x(tunnel.0) - ends[0]).abs() < 15.0 && (x(tunnel.1) - ends[1]).abs() < 15.0,
            "{}",
            desk.text()
        );
    };
    check(&desk, [700.0, 1100.0]);
    desk.drag(Tool::Select, &[[800.0, 200.0]]);
    assert_eq!(desk.keys().tracks[0].points.len(), 3);
    check(&desk, [700.0, 1100.0]);
    let keys = desk.tools.deleted(&desk.keys());
    desk.set(keys);
    desk.change(|keys| keys.reverse(0));
    check(&desk, [1100.0, 700.0]);
    desk.drag(Tool::Tunnel, &[[900.0, 200.0]]);
    assert!(!desk.text().contains("tunnels"));
}

#[test]
fn with_symmetry_every_change_has_its_image() {
    let mut desk = Desk::new();
    (desk.tools.symmetry, desk.tools.snaps) = (Symmetry::LeftRight, true);
    for at in [[205.0, 95.0], [195.0, 805.0], [485.0, 805.0]] {
        desk.drag(Tool::Points, &[at]);
    }
    desk.drag(Tool::Select, &[[200.0, 90.0], [120.0, 130.0]]);
    let points = |desk: &Desk| Vec::from_iter(desk.keys().tracks.into_iter().map(|it| it.points));
    let left = [[120.0, 130.0], [200.0, 810.0], [480.0, 810.0]];
    assert_eq!(points(&desk), [left.map(|[x, y]| [1600.0 - x, y]), left]);
    let keys = desk.tools.deleted(&desk.keys());
    desk.set(keys);
    assert!(points(&desk).iter().all(|points| points.len() == 2));
    desk.drag(Tool::Mirror, &[[400.0, 210.0], [400.0, 410.0]]);
    assert_eq!(desk.keys().mirrors, [1200.0, 400.0].map(|x| [[x, 210.0], [x, 410.0]]));
}

#[test]
fn a_boxed_selection_is_moved_turned_scaled_and_mirrored() {
    let mut desk = crossing_lines();
    desk.drag(Tool::Select, &[[300.0, -50.0], [500.0, 890.0]]);
    assert_eq!(desk.tools.selected_part(), Some(Part::Track(1)));
    let keys = desk.keys();
    let ends = |keys: LevelData| keys.tracks[1].points.clone();
    assert_eq!(ends(desk.tools.moved(&keys, dvec2(10.0, 5.0))), [[410.0, 25.0], [410.0, 855.0]]);
    assert_eq!(
        ends(desk.tools.reshaped(&keys, DMat2::from_angle(TAU / 4.0))),
        [[815.0, 435.0], [-15.0, 435.0]]
    );
    assert_eq!(
        ends(desk.tools.reshaped(&keys, DMat2::from_diagonal(dvec2(1.0, -1.0)))),
        [[400.0, 850.0], [400.0, 20.0]]
    );
    let corner = desk.tools.frame(&keys, 20.0).unwrap().0[0];
    desk.drag(Tool::Select, &[corner.to_array(), corner.lerp(dvec2(400.0, 435.0), 0.8).to_array()]);
    assert_eq!(ends(desk.keys()), [[400.0, 352.0], [400.0, 518.0]]);
}

#[test]
fn every_flaw_of_a_layout_has_a_place() {
    let mut desk = crossing_lines();
    desk.drag(Tool::Draw, &[[1000.0, 700.0], [1200.0, 700.0]]);
    desk.drag(Tool::Gem, &[[900.0, 230.0]]);
    desk.drag(Tool::Shooter, &[[450.0, 600.0]]);
    let flaws = &desk.design().flaws;
    assert!(flaws.len() == 3 && flaws.iter().all(|flaw| flaw.near.is_some()), "{flaws:#?}");
    assert_eq!(desk.design().opening().outcome(), None);
}

#[test]
fn version_1_stays_until_something_needs_more() {
    let mut desk = Desk::of(OLD);
    desk.change(|keys| keys.tempo = Some(2.0));
    assert_eq!(desk.keys().version, 1);
    desk.drag(Tool::Gem, &[[1500.0, 60.0]]);
    assert_eq!(
        (desk.keys().version, desk.design().level.powers.len()),
        (2, Desk::of(OLD).design().level.powers.len())
    );
    desk.project.go(-1);
    assert_eq!(desk.keys().version, 1);
}

#[test]
fn a_change_made_elsewhere_is_never_silently_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let mut desk = crossing_lines();
    let path = desk.project.save(folder.path()).unwrap().to_owned();
    assert!(path.ends_with("my-level.toml") && !desk.project.is_unsaved());
    let theirs = format!("# Theirs\n{}", desk.text());
    fs::write(&path, &theirs).unwrap();
    desk.change(|keys| keys.name = "Mine".to_owned());
    assert_eq!(desk.project.save(folder.path()), Err(SaveError::ChangedElsewhere));
    assert_eq!(fs::read_to_string(&path).unwrap(), theirs);

    let aside = desk.project.overwrite().unwrap().unwrap();
    assert_eq!([path, aside].map(|it| fs::read_to_string(it).unwrap()), [desk.text(), &theirs]);
}

#[test]
fn work_is_offered_back_once_its_editor_is_gone() {
    let folder = tempfile::tempdir().unwrap();
    let (file, copies) = (folder.path().join("a.toml"), folder.path().join("unsaved"));
    fs::write(&file, OLD).unwrap();
    let mut desk = Desk::on(Project::open(&file).unwrap());
    desk.change(|keys| keys.name = "Rescued".to_owned());
    let lifeline = Autosave::new(&copies).unwrap();
    lifeline.keep(&desk.project).unwrap();
    assert!(Rescue::find(&copies, None).is_none(), "its editor is still open");
    drop(lifeline);

    assert!(Rescue::find(&copies, Some(&folder.path().join("b.toml"))).is_none());
    fs::write(&file, format!("# Later\n{OLD}")).unwrap();
    let (mut project, lifeline) = Rescue::find(&copies, Some(&file)).unwrap().accept();
    assert!(project.is_unsaved() && project.bytes() == desk.project.bytes());
    assert_eq!(project.save(folder.path()), Err(SaveError::ChangedElsewhere));
    lifeline.discard();
    assert_eq!(fs::read_dir(copies).unwrap().count(), 0);
}

#[test]
fn a_puzzle_is_changed_and_typing_is_undone_at_once() {
    let mut project = Project::new(true);
    let (first, mut contest) = (project.bytes().to_vec(), project.puzzle().unwrap().clone());
    for colour in [Colour::D, Colour::E] {
        contest.balls.push(colour);
        project.change_puzzle(Some("balls"), &contest).unwrap();
    }
    assert_eq!(project.bytes(), b"My puzzle\n18 9 3\nAABBCCADE\nC\nB\nA\n");
    project.go(-1);
    assert!(project.bytes() == first && !project.is_unsaved() && !project.can_go(-1));
}

#[derive(Clone, Debug)]
enum Edit {
    Drag(Tool, Vec<[f64; 2]>),
    /// From the handle of this number.
    Grab(usize, [f64; 2]),
    Delete,
    Reshape(f64, f64),
    Symmetry,
    Number(NumberKey, f64),
    Goal(GoalKind),
    Undo,
}

fn edit() -> impl Strategy<Value = Edit> {
    use NumberKey::*;
    let point = || [-100.0..1700.0, -100.0..1000.0];
    let keys = vec![
        Tempo,
        Field(0),
        Stars(1),
        Balls(0),
        Rush(1),
        Hearts,
        TideSeconds,
        PoolRadius(0),
        Fuse,
    ];
    let goals =
        vec![GoalKind::Clear, GoalKind::Quota, GoalKind::Timed, GoalKind::Endless, GoalKind::Boss];
    prop_oneof![
        6 => (prop::sample::select(&TOOLS[..]), prop::collection::vec(point(), 1..4)).prop_map(|(tool, stroke)| Edit::Drag(tool, stroke)),
        3 => (0..200_usize, point()).prop_map(|(handle, to)| Edit::Grab(handle, to)),
        2 => Just(Edit::Delete),
        1 => (-2.0..2.0, 0.0..TAU).prop_map(|(scale, angle)| Edit::Reshape(scale, angle)),
        1 => Just(Edit::Symmetry),
        2 => (prop::sample::select(keys), 0.0..3000.0).prop_map(|(key, number)| Edit::Number(key, number)),
        1 => prop::sample::select(goals).prop_map(Edit::Goal),
        1 => Just(Edit::Undo),
    ]
}

impl Desk {
    fn make(&mut self, edit: Edit) {
        let (keys, level) = (self.keys(), self.design().level.clone());
        match edit {
            Edit::Drag(tool, stroke) => self.drag(tool, &stroke),
            Edit::Grab(handle, to) => {
                let from = keys.handles().nth(handle % keys.handles().count()).unwrap().1;
                self.drag(Tool::Select, &[from.to_array(), to]);
            }
            Edit::Delete => {
                let keys = self.tools.deleted(&keys);
                self.set(keys);
            }
            Edit::Reshape(scale, angle) => self
                .set(self.tools.reshaped(&keys, DMat2::from_scale_angle(dvec2(scale, 1.0), angle))),
            Edit::Symmetry => self.tools.symmetry = self.tools.symmetry.next(),
            Edit::Number(key, number) => self.change(|keys| key.set(keys, &level, number)),
            Edit::Goal(goal) => self.change(|keys| {
                keys.set_goal(goal);
                keys.set_boss(BossKind::Dragons);
            }),
            Edit::Undo => {
                self.project.go(-1);
                self.tools.forget_missing(&self.keys());
            }
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(150))]

    #[test]
    fn any_edits_undone_give_back_the_same_bytes(
        file in prop::sample::select(&[OLD, RICH][..]),
        has_crlf: bool,
        edits in prop::collection::vec(edit(), 1..16),
    ) {
        let file = format!("# Kept\n{file}").replace('\n', if has_crlf { "\r\n" } else { "\n" });
        let mut desk = Desk::of(&file);
        edits.into_iter().for_each(|edit| desk.make(edit));
        desk.design().opening();
        let (edited, mut undone) = (desk.text().to_owned(), 0);
        prop_assert!(edited.starts_with("# Kept"));
        while desk.project.can_go(-1) {
            desk.project.go(-1);
            undone += 1;
        }
        prop_assert_eq!((desk.text(), desk.design().document.to_bytes()), (file.as_str(), file.as_bytes()));
        prop_assert!(!desk.project.is_unsaved());
        (0..undone).for_each(|_| desk.project.go(1));
        prop_assert_eq!(desk.text(), edited);
    }
}
