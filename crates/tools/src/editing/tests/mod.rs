//! Tests of the editor's model, and the windowless editor that they drive.

mod advice;
mod copies;
mod files;
mod gestures;
mod limits;
mod undo;

use std::path::Path;

use zuma_core::{
    formats::level::LevelData,
    level::{LandmarkKind, Level},
};

use super::*;
use crate::storage::{MediaFolder, pack::PackedFile};

const VERSION_1_LEVEL: &str = include_str!("../../../../../tests/fixtures/level.toml");
const GRAB_RADIUS: f64 = 20.0;

/// A project and a toolbox, used in the way that the editor's window uses them.
struct TestEditor {
    project: Project,
    toolbox: Toolbox,
}

impl TestEditor {
    fn new(project: Project) -> Self {
        Self { project, toolbox: Toolbox::new(Tool::Select, LandmarkKind::Log) }
    }

    fn with_new_level() -> Self {
        Self::new(Project::new(ProjectKind::Level))
    }

    fn with_text(text: &str) -> Self {
        let (name, nowhere) = ("level.toml".to_owned(), Path::new("no such folder"));
        let file = PackedFile {
            name,
            bytes: text.as_bytes().into(),
            folder: MediaFolder::beside(nowhere),
        };
        Self::new(Project::open_copy(&file, nowhere).unwrap())
    }

    fn with_file(path: &Path) -> Self {
        Self::new(Project::open(path).unwrap())
    }

    /// A horizontal track and a vertical one, which cross at (400, 200).
    fn with_crossing_tracks() -> Self {
        let mut editor = Self::with_new_level();
        editor.drag(Tool::Draw, &[[100.0, 200.0], [1500.0, 200.0]]);
        editor.drag(Tool::Draw, &[[400.0, 20.0], [400.0, 850.0]]);
        editor
    }

    fn level(&self) -> &EditedLevel {
        self.project.level().unwrap()
    }

    fn data(&self) -> LevelData {
        self.level().data.clone()
    }

    fn text(&self) -> &str {
        str::from_utf8(self.project.bytes()).unwrap()
    }

    /// Also checks that the file then holds exactly `data`, apart from an upgrade of its version.
    fn set_data(&mut self, data: LevelData) {
        self.project.set_level_data(&data, None).unwrap();
        let LevelData { version, simulation, powers, .. } = self.data();
        assert_eq!(self.data(), LevelData { version, simulation, powers, ..data });
        self.toolbox.deselect_missing(&self.data());
    }

    fn edit(&mut self, change: impl FnOnce(&mut Toolbox, &mut LevelData)) {
        let mut data = self.data();
        change(&mut self.toolbox, &mut data);
        self.set_data(data);
    }

    fn rename(&mut self, name: &str) {
        self.edit(|_, data| data.name = name.to_owned());
    }

    /// Presses at the first position, drags through the others, and releases.
    fn drag(&mut self, tool: Tool, positions: &[[f64; 2]]) {
        self.toolbox.tool = tool;
        let position = positions[0].into();
        let press = PointerPress { position, grab_radius: GRAB_RADIUS, extends_selection: false };
        let mut gesture = Gesture::start(&mut self.toolbox, self.project.level().unwrap(), press);
        for &position in &positions[1..] {
            gesture.drag_to(&self.toolbox, position.into());
        }
        let data = gesture.finish(&mut self.toolbox);
        self.set_data(data);
    }

    fn click(&mut self, tool: Tool, position: [f64; 2]) {
        self.drag(tool, &[position]);
    }
}
