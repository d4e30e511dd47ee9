//! Refuses an SVG with a value that is slow to parse. An arc becomes more curves the larger its
//! radius is, and an inherited value is parsed again for each shape below it.

use resvg::usvg::roxmltree::{Attribute, Document, Node};
use simplecss::{Declaration, DeclarationTokenizer};
use svgtypes::{Length, LengthUnit, NumberListParser, PathParser, PathSegment};
use zuma_core::level::MediaFault;

use super::contents::unsupported;

/// The longest that any value but a shape's outline may be.
const MAX_VALUE_BYTES: usize = 1024;
const MAX_NUMBER: f64 = 1e6;
/// The radii of an arc that cannot reach its end point are scaled up until the shorter one can.
const MAX_RADIUS_RATIO: f64 = 1000.0;
/// The parser draws an arc with a radius of up to this as a straight line.
const STRAIGHT_RADIUS: f64 = 1e-5;

/// The parser reads attributes of these namespaces, and ignores those that editors add.
const READ_NAMESPACES: [&str; 3] = [
    "http://www.w3.org/2000/svg",
    "http://www.w3.org/1999/xlink",
    "http://www.w3.org/XML/1998/namespace",
];

pub(super) fn check(xml: &Document<'_>) -> Result<(), MediaFault> {
    for node in xml.descendants() {
        for attribute in node.attributes() {
            let is_read = attribute.namespace().is_none_or(|it| READ_NAMESPACES.contains(&it));
            if is_read && attribute.name() == "style" {
                DeclarationTokenizer::from(attribute.value())
                    .try_for_each(|declaration| check_declaration(node, &declaration))?;
            } else if is_read && !is_within_limits(node, &attribute) {
                return Err(refusal(node, attribute.name(), attribute.value()));
            }
        }
    }
    Ok(())
}

/// Checks one `name: value` of the style attribute or the style sheet of `node`.
pub(super) fn check_declaration(
    node: Node<'_, '_>,
    declaration: &Declaration<'_>,
) -> Result<(), MediaFault> {
    if declaration.value.len() > MAX_VALUE_BYTES {
        return Err(refusal(node, declaration.name, declaration.value));
    }
    Ok(())
}

fn refusal(node: Node<'_, '_>, name: &str, value: &str) -> MediaFault {
    unsupported(node, &format!("{name}={value}"))
}

fn is_within_limits(node: Node<'_, '_>, attribute: &Attribute<'_, '_>) -> bool {
    let value = attribute.value();
    match (node.tag_name().name(), attribute.name()) {
        (_, "d") => PathParser::from(value).map_while(Result::ok).all(is_small_segment),
        (_, "points") => true,
        _ if value.len() > MAX_VALUE_BYTES => false,
        // A radius in percent is a share of these sizes.
        (_, "viewBox") => NumberListParser::from(value).map_while(Result::ok).all(is_small),
        ("svg" | "symbol" | "use", "width" | "height")
        | ("circle" | "ellipse" | "rect", "r" | "rx" | "ry") => {
            value.trim().parse::<Length>().ok().is_none_or(is_small_length)
        }
        _ => true,
    }
}

fn is_small(number: f64) -> bool {
    number.abs() <= MAX_NUMBER
}

/// Font sizes and percentages multiply from each element to those inside it.
fn is_small_length(length: Length) -> bool {
    match length.unit {
        LengthUnit::Em | LengthUnit::Ex => false,
        LengthUnit::Percent => length.number.abs() <= 100.0,
        _ => is_small(length.number),
    }
}

/// Every segment's end counts, because the next arc starts there.
fn is_small_segment(segment: PathSegment) -> bool {
    match segment {
        PathSegment::EllipticalArc { rx, ry, x, y, .. } => {
            let (shorter, longer) = (rx.abs().min(ry.abs()), rx.abs().max(ry.abs()));
            [rx, ry, x, y].into_iter().all(is_small)
                && (shorter <= STRAIGHT_RADIUS || longer <= shorter * MAX_RADIUS_RATIO)
        }
        PathSegment::MoveTo { x, y, .. }
        | PathSegment::LineTo { x, y, .. }
        | PathSegment::CurveTo { x, y, .. }
        | PathSegment::SmoothCurveTo { x, y, .. }
        | PathSegment::Quadratic { x, y, .. }
        | PathSegment::SmoothQuadratic { x, y, .. } => is_small(x) && is_small(y),
        PathSegment::HorizontalLineTo { x, .. } => is_small(x),
        PathSegment::VerticalLineTo { y, .. } => is_small(y),
        PathSegment::ClosePath { .. } => true,
    }
}
