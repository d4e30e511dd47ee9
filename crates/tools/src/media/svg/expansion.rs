//! Refuses an SVG that grows past the limits when its references are followed. Each `<use>`, mask,
//! clip and pattern is copied for every element that refers to it, so ten lines can make a billion
//! shapes. This walks the copies without making them, and stops at the limit.

use std::collections::HashMap;

use resvg::usvg::roxmltree::{Document, Node, NodeId};
use simplecss::{AttributeOperator, PseudoClass, StyleSheet};
use zuma_core::level::{MediaFault, SvgMeasure};

use super::{contents::unsupported, too_complex, url_targets, values::check_declaration};

pub(super) const MAX_ELEMENTS: usize = 100_000;
/// Counts references as well as nested elements, so it also ends a circle of references.
const MAX_DEPTH: usize = 48;
const MAX_SEGMENTS: usize = 500_000;
/// Segments are counted by the length of the attributes, since parsing those is what takes time.
const BYTES_PER_SEGMENT: usize = 16;
const MAX_STYLE_RULES: usize = 1000;

/// An element's attributes and the style rules that match it, summed up.
struct Properties<'a> {
    bytes: usize,
    /// The ids that they refer to.
    references: Vec<&'a str>,
}

struct Graph<'a, 'input> {
    properties: HashMap<NodeId, Properties<'a>>,
    /// A faulty file may give several elements one id.
    elements_by_id: HashMap<&'a str, Vec<Node<'a, 'input>>>,
}

#[derive(Default)]
struct Totals {
    elements: usize,
    bytes: usize,
}

pub(super) fn check(xml: &Document<'_>) -> Result<(), MediaFault> {
    let styles = style_sheet(xml)?;
    let mut graph = Graph { properties: HashMap::new(), elements_by_id: HashMap::new() };
    let mut as_written = Totals::default();
    for element in xml.descendants().filter(Node::is_element) {
        let properties = properties_of(element, &styles);
        as_written.add(properties.bytes)?;
        graph.properties.insert(element.id(), properties);
        if let Some(id) = element.attribute("id") {
            graph.elements_by_id.entry(id).or_default().push(element);
        }
    }
    graph.visit(xml.root_element(), 0, &[], &mut Totals::default())
}

/// The rules of all `<style>` elements. A selector of several parts, such as `g g path`, is refused,
/// because matching it can take exponential time.
fn style_sheet<'a>(xml: &'a Document<'_>) -> Result<StyleSheet<'a>, MediaFault> {
    let mut styles = StyleSheet::new();
    for node in xml.descendants().filter(|node| node.has_tag_name("style")) {
        let css = node.text().unwrap_or_default();
        // Each selector of a list gets a copy of the declarations, so they are counted unparsed.
        let selectors = css.split('{').rev().skip(1).filter_map(|it| it.rsplit('}').next());
        if styles.rules.len() + selectors.flat_map(|it| it.split(',')).count() > MAX_STYLE_RULES {
            return Err(too_complex(SvgMeasure::StyleRules, MAX_STYLE_RULES));
        }
        let rules = StyleSheet::parse(css).rules;
        let mut selectors = rules.iter().map(|rule| rule.selector.to_string());
        if let Some(selector) = selectors.find(|selector| selector.contains(' ')) {
            return Err(unsupported(node, &selector));
        }
        for declaration in rules.iter().flat_map(|rule| &rule.declarations) {
            check_declaration(node, declaration)?;
        }
        styles.rules.extend(rules);
    }
    Ok(styles)
}

fn properties_of<'a>(element: Node<'a, '_>, styles: &StyleSheet<'a>) -> Properties<'a> {
    let rules = styles.rules.iter().filter(|rule| rule.selector.matches(&CssElement(element)));
    let declared = rules.flat_map(|rule| &rule.declarations).map(|declaration| declaration.value);
    let values: Vec<_> = element.attributes().map(|it| it.value()).chain(declared).collect();
    let links = element.attributes().filter(|it| it.name() == "href").map(|it| it.value().trim());
    let targets = links.chain(values.iter().copied().flat_map(url_targets));
    // The SVG parser ends an id at a space or a quote.
    let id = |target: &'a str| target.strip_prefix('#')?.split([' ', '"', '\'']).next();
    Properties {
        bytes: values.iter().map(|value| value.len()).sum(),
        references: targets.filter_map(id).collect(),
    }
}

impl Totals {
    fn add(&mut self, bytes: usize) -> Result<(), MediaFault> {
        self.elements += 1;
        self.bytes += bytes;
        if self.elements > MAX_ELEMENTS {
            Err(too_complex(SvgMeasure::Elements, MAX_ELEMENTS))
        } else if self.bytes > MAX_SEGMENTS * BYTES_PER_SEGMENT {
            Err(too_complex(SvgMeasure::Segments, MAX_SEGMENTS))
        } else {
            Ok(())
        }
    }
}

impl<'a, 'input> Graph<'a, 'input> {
    fn targets_of(&self, element: Node<'a, 'input>) -> impl Iterator<Item = Node<'a, 'input>> {
        let ids = self.properties.get(&element.id()).into_iter().flat_map(|it| &it.references);
        ids.filter_map(|id| self.elements_by_id.get(id)).flatten().copied()
    }

    /// Counts `element`, its children, and all that they refer to. A fill is inherited, so each of
    /// the `patterns` that the elements above it name is counted again for each shape.
    fn visit(
        &self,
        element: Node<'a, 'input>,
        depth: usize,
        patterns: &[Node<'a, 'input>],
        totals: &mut Totals,
    ) -> Result<(), MediaFault> {
        if depth > MAX_DEPTH {
            return Err(too_complex(SvgMeasure::Depth, MAX_DEPTH));
        }
        totals.add(self.properties.get(&element.id()).map_or(0, |it| it.bytes))?;
        let is_pattern = |node: &Node<'_, '_>| node.has_tag_name("pattern");
        let mut patterns = patterns.to_vec();
        for target in self.targets_of(element) {
            totals.add(0)?;
            if is_pattern(&target) {
                patterns.push(target);
            }
        }
        // What a mask, a clip or a pattern holds inherits from the place where it is written.
        let visit_target = |target: Node<'a, 'input>, inherited: &[_], totals: &mut Totals| {
            let at_its_place = target.ancestors().skip(1).flat_map(|it| self.targets_of(it));
            let mut patterns = inherited.to_vec();
            for other in at_its_place {
                totals.add(0)?;
                patterns.extend(Some(other).filter(is_pattern));
            }
            self.visit(target, depth + 1, &patterns, totals)
        };
        let passed_on = if element.has_tag_name("use") { &patterns[..] } else { &[] };
        for target in self.targets_of(element).filter(|target| !is_pattern(target)) {
            visit_target(target, passed_on, totals)?;
        }
        let mut children = element.children().filter(Node::is_element).peekable();
        let is_group = children.peek().is_some() && element.has_tag_name("g");
        if !is_group {
            patterns.iter().try_for_each(|&pattern| visit_target(pattern, &[], totals))?;
        }
        children.try_for_each(|child| self.visit(child, depth + 1, &patterns, totals))
    }
}

/// An element as a selector of one part sees it.
struct CssElement<'a, 'input>(Node<'a, 'input>);

impl simplecss::Element for CssElement<'_, '_> {
    fn parent_element(&self) -> Option<Self> {
        self.0.parent_element().map(Self)
    }

    fn prev_sibling_element(&self) -> Option<Self> {
        self.0.prev_sibling_element().map(Self)
    }

    fn has_local_name(&self, name: &str) -> bool {
        self.0.tag_name().name() == name
    }

    fn attribute_matches(&self, name: &str, operator: AttributeOperator<'_>) -> bool {
        self.0.attribute(name).is_some_and(|value| operator.matches(value))
    }

    fn pseudo_class_matches(&self, class: PseudoClass<'_>) -> bool {
        class == PseudoClass::FirstChild && self.prev_sibling_element().is_none()
    }
}
