//! Parses a stranger's SVG. A few lines of SVG can name any file, or take hours and gigabytes to
//! draw, so each step is checked before the next: the text, the XML, and then the shapes.

mod contents;
mod expansion;
mod paint_cost;
mod values;

use resvg::usvg::{
    ImageHrefResolver, Options, Tree,
    roxmltree::{Document, Error, ParsingOptions},
};
use zuma_core::{
    formats::encoding,
    level::{MediaFault, MediaKind, SvgMeasure},
};

use super::damaged;

const MAX_BYTES: usize = 4 << 20;
/// The parser counts the white space between two elements as a node too.
const MAX_XML_NODES: u32 = 2 * expansion::MAX_ELEMENTS as u32;

pub(super) fn parse(bytes: &[u8]) -> Result<Tree, MediaFault> {
    let text = encoding::text(bytes).ok().filter(|text| text.trim_start().starts_with('<'));
    let text = text.ok_or(MediaFault::WrongFormat(MediaKind::Picture))?;
    if bytes.len() > MAX_BYTES {
        return Err(MediaFault::TooLarge { limit_mib: MAX_BYTES as u64 >> 20 });
    }
    contents::check_no_entities(&text)?;
    let options =
        ParsingOptions { allow_dtd: true, nodes_limit: MAX_XML_NODES, ..Default::default() };
    let xml = Document::parse_with_options(&text, options).map_err(|error| match error {
        Error::NodesLimitReached => too_complex(SvgMeasure::Elements, expansion::MAX_ELEMENTS),
        error => damaged(error),
    })?;
    if xml.root_element().tag_name().name() != "svg" {
        return Err(MediaFault::WrongFormat(MediaKind::Picture));
    }
    contents::check(&xml)?;
    values::check(&xml)?;
    expansion::check(&xml)?;

    // The default resolver reads files. `contents` has refused every reference to one already.
    let image_href_resolver = ImageHrefResolver {
        resolve_data: Box::new(|_, _, _| None),
        resolve_string: Box::new(|_, _| None),
    };
    let tree = Tree::from_xmltree(&xml, &Options { image_href_resolver, ..Options::default() })
        .map_err(damaged)?;
    paint_cost::check(&tree)?;
    Ok(tree)
}

fn too_complex(measure: SvgMeasure, max: usize) -> MediaFault {
    MediaFault::SvgTooComplex { measure, max: max as u64 }
}

/// The target of each `url(...)` in an attribute's value or in a style sheet.
fn url_targets(text: &str) -> impl Iterator<Item = &str> {
    text.match_indices('(').filter_map(move |(bracket, _)| {
        let function = text.get(bracket.checked_sub("url".len())?..bracket)?;
        function.eq_ignore_ascii_case("url").then(|| {
            let target = text[bracket + 1..].split(['(', ')']).next().unwrap_or_default();
            target.trim().trim_matches(['"', '\'']).trim()
        })
    })
}
