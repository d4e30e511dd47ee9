//! [`Drawing`], the asset that an SVG file is loaded as.

use std::sync::{Arc, OnceLock};

use bevy::{
    asset::{AssetPath, LoadContext},
    prelude::*,
};
use resvg::usvg::{self, ImageHrefResolver, Node, Tree};
use tiny_skia::{Pixmap, Transform};

use super::picture::Picture;
use crate::assets::{self, TextAsset};

/// The most units that a drawing's page or one of its shapes that is rendered alone may span. A
/// slip of a few digits would otherwise ask for a picture of gigabytes.
pub(super) const MAX_SIDE: f32 = 4096.0;

/// An SVG drawing, in which one unit is one unit of a level's field. Clones share the drawing, and
/// two drawings are equal only if one is a clone of the other.
#[derive(Asset, TypePath, Clone)]
pub(crate) struct Drawing(Arc<SvgSource>);

struct SvgSource {
    text: String,
    tree: OnceLock<Tree>,
}

impl PartialEq for Drawing {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl TextAsset for Drawing {
    /// A file that can change is checked at once, so that a broken one never replaces a good one.
    /// Tests have checked the built-in files, and parsing all of them would delay the start.
    fn parse(text: String, _: &mut LoadContext) -> Result<Self, BevyError> {
        if assets::IS_HOT_RELOADED || cfg!(test) {
            parse_tree(&text)?;
        }
        Ok(Self::parsed_on_first_use(text))
    }
}

impl Drawing {
    /// # Errors
    /// What is wrong with the SVG text, with the line and column of a syntax error.
    #[cfg(test)]
    pub fn from_svg(text: &str) -> Result<Self, String> {
        parse_tree(text).map(|_| Self::parsed_on_first_use(text.to_owned()))
    }

    /// For text that tests have shown to be valid.
    pub(super) fn parsed_on_first_use(text: String) -> Self {
        Self(Arc::new(SvgSource { text, tree: OnceLock::new() }))
    }

    /// A copy of this drawing, for a caller that does not need it kept parsed afterwards. The tree of
    /// a scene takes about a megabyte, and a player may see all of them in one sitting.
    pub(super) fn for_one_use(&self) -> Self {
        match self.0.tree.get() {
            Some(_) => self.clone(),
            None => Self::parsed_on_first_use(self.0.text.clone()),
        }
    }

    pub(super) fn tree(&self) -> &Tree {
        self.0.tree.get_or_init(|| parse_tree(&self.0.text).expect("built-in drawings are tested"))
    }

    /// The size of the drawing's page, in units.
    pub(super) fn size(&self) -> Vec2 {
        let size = self.tree().size();
        vec2(size.width(), size.height())
    }

    /// Renders the drawing in its flat colours, at `scale` pixels per unit.
    pub fn render(&self, scale: f32) -> Picture {
        let size = Picture::size_for(self.size(), scale);
        let mut pixmap = Pixmap::new(size.x, size.y).expect("a picture has at least one pixel");
        let stretch = size.as_vec2() / self.size();
        let transform = Transform::from_scale(stretch.x, stretch.y);
        resvg::render(self.tree(), transform, &mut pixmap.as_mut());
        Picture::from_pixmap(&pixmap)
    }

    /// Renders the drawing with its longer side `pixels` long.
    pub fn render_within(&self, pixels: f32) -> Picture {
        self.render(pixels / self.size().max_element())
    }

    /// The road of a map: the curves of the path with the id `paving`, which has only cubic ones.
    /// Empty if there is no such path.
    pub fn road(&self) -> Vec<CubicSegment<Vec2>> {
        let Some(Node::Path(path)) = self.tree().node_by_id("paving") else { return Vec::new() };
        let points = Vec::from_iter(path.data().points().iter().map(|it| vec2(it.x, it.y)));
        // Each curve has four points, and shares its last with the next curve.
        points.array_windows().step_by(3).map(|&curve| CubicSegment::new_bezier(curve)).collect()
    }
}

/// Starts loading the drawings that a theme or a scene names.
pub(super) fn load_drawings(
    paths: impl Iterator<Item = String>,
    context: &mut LoadContext,
) -> Result<Vec<Handle<Drawing>>, String> {
    let load = |path: String| match AssetPath::try_parse(&path) {
        Ok(path) => Ok(context.load(path.into_owned())),
        Err(error) => Err(format!("{path:?} is not a path: {error}")),
    };
    paths.map(load).collect()
}

fn parse_tree(text: &str) -> Result<Tree, String> {
    // By default, an `<image>` element would read any file that it names.
    let image_href_resolver = ImageHrefResolver {
        resolve_data: Box::new(|_, _, _| None),
        resolve_string: Box::new(|_, _| None),
    };
    let options = usvg::Options { image_href_resolver, ..default() };
    let tree = Tree::from_str(text, &options).map_err(|error| error.to_string())?;
    let side = tree.size().width().max(tree.size().height());
    if side > MAX_SIDE {
        return Err(format!("the page is {side} units long, and the limit is {MAX_SIDE}"));
    }
    Ok(tree)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn svg(side: u32, content: &str) -> Result<Drawing, String> {
        Drawing::from_svg(&format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{side}" height="{side}">{content}</svg>"#
        ))
    }

    #[test]
    fn every_built_in_file_draws_something() {
        for path in assets::files_in("art") {
            let text = String::from_utf8(assets::read(&path).unwrap().into_owned()).unwrap();
            let picture = Drawing::parsed_on_first_use(text).render(0.25);
            assert!(picture.visible_pixels().next().is_some(), "{}", path.display());
        }
    }

    #[test]
    fn a_syntax_error_has_its_place_and_a_huge_drawing_is_refused() {
        let error = svg(10, "\n<g></path>").err().unwrap();
        assert!(error.contains("2:4"), "{error}");
        let error = svg(90_000, "").err().unwrap();
        assert_eq!(error, "the page is 90000 units long, and the limit is 4096");
    }

    #[test]
    fn a_drawing_cannot_show_another_file() {
        let other = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/art/menus/icon.svg");
        let drawing = svg(64, &format!(r#"<image href="{other}" width="64" height="64"/>"#));
        assert_eq!(drawing.unwrap().render(1.0).visible_pixels().count(), 0);
    }
}
