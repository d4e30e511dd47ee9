//! Refuses an SVG that refers to another file, or that has something which would not be drawn.

use resvg::usvg::roxmltree::{Document, Node};
use zuma_core::{level::MediaFault, text::shortened};

use super::url_targets;

/// A longer piece of the file is cut short in a message.
const LONGEST_QUOTE: usize = 60;

/// The renderer is built without fonts and without decoders for embedded pictures. The cost of the
/// last three elements has no bound that could be checked before drawing.
const UNSUPPORTED_ELEMENTS: [&str; 7] =
    ["text", "image", "feImage", "foreignObject", "marker", "feMorphology", "feConvolveMatrix"];

/// An XML entity can name a file, and can grow without bound while the XML is parsed.
pub(super) fn check_no_entities(text: &str) -> Result<(), MediaFault> {
    let Some((before, after)) = text.split_once("<!ENTITY") else { return Ok(()) };
    let line = before.matches('\n').count() as u32 + 1;
    let declaration = after.split('>').next().unwrap_or_default();
    Err(match declaration.split_once("SYSTEM") {
        Some((_, target)) => refers_out(line, target.trim().trim_matches(['"', '\''])),
        None => MediaFault::SvgUnsupported { line, name: "<!ENTITY".to_owned() },
    })
}

pub(super) fn check(xml: &Document<'_>) -> Result<(), MediaFault> {
    if let Some((node, target)) = xml.descendants().find_map(|it| Some((it, outside_target(it)?))) {
        return Err(refers_out(line_of(node), target));
    }
    let is_unsupported =
        |node: &Node<'_, '_>| UNSUPPORTED_ELEMENTS.contains(&node.tag_name().name());
    match xml.descendants().find(is_unsupported) {
        Some(node) => Err(unsupported(node, &format!("<{}>", node.tag_name().name()))),
        None => Ok(()),
    }
}

/// The first thing outside the file that `node` itself refers to.
fn outside_target<'a>(node: Node<'a, '_>) -> Option<&'a str> {
    if let Some(instruction) = node.pi().filter(|it| it.target == "xml-stylesheet") {
        return instruction.value;
    }
    let css = node.text().filter(|_| node.has_tag_name("style")).unwrap_or_default();
    let import = css.split_once("@import").and_then(|(_, rest)| rest.split(';').next());
    let links = node.attributes().filter(|it| matches!(it.name(), "href" | "src"));
    let urls = node.attributes().map(|it| it.value()).chain([css]).flat_map(url_targets);
    let mut targets = links.map(|it| it.value()).chain(urls).chain(import).map(str::trim);
    targets.find(|it| !it.is_empty() && !it.starts_with('#') && !it.starts_with("data:"))
}

fn line_of(node: Node<'_, '_>) -> u32 {
    node.document().text_pos_at(node.range().start).row
}

fn refers_out(line: u32, target: &str) -> MediaFault {
    MediaFault::SvgRefersOut { line, target: shortened(target, LONGEST_QUOTE) }
}

pub(super) fn unsupported(node: Node<'_, '_>, name: &str) -> MediaFault {
    MediaFault::SvgUnsupported { line: line_of(node), name: shortened(name, LONGEST_QUOTE) }
}
