//! The drawings in `assets/art`, which are SVG files built into the program.

use bevy::prelude::*;
use resvg::{
    tiny_skia::{Pixmap, Transform},
    usvg::{Options, Tree},
};

use super::picture::Picture;

/// The text of a file in `assets/art`, by its path without the extension.
macro_rules! svg {
    ($name:expr) => {
        $crate::view::art::svg::Svg(include_str!(concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/assets/art/",
            $name,
            ".svg"
        )))
    };
}

pub(crate) use svg;

/// One of its units is one of the field's.
#[derive(Clone, Copy)]
pub(crate) struct Svg(pub &'static str);

impl Svg {
    pub(super) fn tree(self) -> Tree {
        Tree::from_str(self.0, &Options::default()).expect("built-in art is tested")
    }

    /// With its longer side so many pixels long.
    pub fn draw_within(self, pixels: f32) -> Picture {
        let size = self.tree().size();
        self.draw(pixels / size.width().max(size.height()))
    }

    pub fn draw(self, scale: f32) -> Picture {
        let tree = self.tree();
        let extent = vec2(tree.size().width(), tree.size().height());
        let size = Picture::pixels_for(extent, scale);
        let mut pixmap = Pixmap::new(size.x, size.y).expect("a picture has at least one pixel");
        let stretch = size.as_vec2() / extent;
        resvg::render(&tree, Transform::from_scale(stretch.x, stretch.y), &mut pixmap.as_mut());
        picture(&pixmap)
    }
}

/// Clear pixels take a neighbour's colour, so that filtering leaves no dark fringe.
pub(super) fn picture(pixmap: &Pixmap) -> Picture {
    let (size, all) = (uvec2(pixmap.width(), pixmap.height()), pixmap.pixels());
    let row = size.x as usize;
    let straight = |index: usize| {
        let near = [index, index + 1, index.wrapping_sub(1), index + row, index.wrapping_sub(row)];
        let inked = near.into_iter().filter_map(|index| all.get(index)).find(|it| it.alpha() > 0);
        let colour = inked.unwrap_or(&all[index]).demultiply();
        [colour.red(), colour.green(), colour.blue(), all[index].alpha()]
    };
    Picture { size, pixels: (0..all.len()).map(straight).collect() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_file_draws_something() {
        let files = walkdir::WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/art"));
        for file in files.into_iter().map(Result::unwrap).filter(|it| it.file_type().is_file()) {
            let picture = Svg(std::fs::read_to_string(file.path()).unwrap().leak()).draw(0.25);
            assert!(picture.pixels.iter().any(|pixel| pixel[3] > 0), "{file:?}");
        }
    }
}
