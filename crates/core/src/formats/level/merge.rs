//! Applies a change of a level's data to its TOML file, and touches nothing else: comments, spacing
//! and the order of keys stay as the author wrote them.
//!
//! Each `merge_` function takes three trees. `target` is a part of the author's file, `old` is the
//! same data in plain form, and `new` is the data that `target` is to hold afterwards.

use toml_edit::{Array, ArrayOfTables, Item, RawString, Table, TableLike, Value};

/// A list that would be longer than this on one line is written on several.
const MAX_LIST_WIDTH: usize = 76;
const POINTS_PER_LINE: usize = 6;

/// Removes the keys that `new` drops, and goes into each value that differs. A value is replaced
/// whole only if it cannot be merged.
pub(super) fn merge_table(target: &mut dyn TableLike, old: &dyn TableLike, new: &dyn TableLike) {
    for (removed_key, _) in old.iter().filter(|(key, _)| !new.contains_key(key)) {
        target.remove(removed_key);
    }
    for (key, new) in new.iter().filter_map(|(key, item)| Some((key, item.as_value()?))) {
        let old = old.get(key).and_then(Item::as_value);
        match (target.get_mut(key), old, new) {
            (_, Some(old), _) if is_same(old, new) => {}
            (Some(Item::Table(table)), Some(Value::InlineTable(old)), Value::InlineTable(new)) => {
                merge_table(table, old, new);
            }
            (Some(Item::ArrayOfTables(tables)), Some(Value::Array(old)), Value::Array(new))
                if !new.is_empty() =>
            {
                merge_array_of_tables(tables, old, new);
            }
            // An empty list is replaced instead, so that `track = []` can become `[[track]]` tables.
            (Some(Item::Value(value)), Some(old), _)
                if !old.as_array().is_some_and(Array::is_empty) =>
            {
                merge_value(value, old, new);
            }
            _ => {
                target.insert(key, format_item(key, new));
            }
        }
    }
}

/// Whether two values are the same, apart from the spaces and comments round them.
fn is_same(a: &Value, b: &Value) -> bool {
    let bare_text = |value: &Value| value.clone().decorated("", "").to_string();
    bare_text(a) == bare_text(b)
}

/// The entries that differ between two lists, without the start and the end that the lists share.
struct ListDiff<'a> {
    /// How many entries at the start are the same.
    start: usize,
    old: Vec<&'a Value>,
    new: Vec<&'a Value>,
}

impl<'a> ListDiff<'a> {
    fn new(old: &'a Array, new: &'a Array) -> Self {
        let start = old.iter().zip(new).take_while(|(old, new)| is_same(old, new)).count();
        let [mut old, mut new] = [old, new].map(|list| list.iter().skip(start).collect::<Vec<_>>());
        while old.last().zip(new.last()).is_some_and(|(old, new)| is_same(old, new)) {
            old.pop();
            new.pop();
        }
        Self { start, old, new }
    }

    /// Changes as many of the differing entries in place as it can, with `merge`. Then it adds
    /// entries made by `create`, or removes entries. Returns the removed ones.
    fn apply<T>(
        &self,
        list: &mut Vec<T>,
        merge: impl Fn(&mut T, &Value, &Value),
        create: impl Fn(&Value) -> T,
    ) -> Vec<T> {
        for ((entry, old), new) in list[self.start..].iter_mut().zip(&self.old).zip(&self.new) {
            merge(entry, old, new);
        }
        let added = self.new.iter().skip(self.old.len()).map(|new| create(new));
        list.splice(self.splice_index()..self.start + self.old.len(), added).collect()
    }

    /// The index at which [`Self::apply`] adds or removes entries.
    fn splice_index(&self) -> usize {
        self.start + self.old.len().min(self.new.len())
    }
}

fn merge_array_of_tables(target: &mut ArrayOfTables, old: &Array, new: &Array) {
    let merge = |table: &mut Table, old: &Value, new: &Value| {
        if let (Value::InlineTable(old), Value::InlineTable(new)) = (old, new) {
            merge_table(table, old, new);
        }
    };
    let mut tables: Vec<_> = std::mem::take(target).into_iter().collect();
    ListDiff::new(old, new).apply(&mut tables, merge, format_table);
    *target = tables.into_iter().collect();
}

fn merge_value(target: &mut Value, old: &Value, new: &Value) {
    match (target, old, new) {
        _ if is_same(old, new) => {}
        (Value::InlineTable(table), Value::InlineTable(old), Value::InlineTable(new)) => {
            merge_table(table, old, new);
            if old.len() != new.len() {
                table.fmt();
            }
        }
        // The lengths differ if the file has a number too many, as in `[x, y, z]`.
        (Value::Array(list), Value::Array(old), Value::Array(new)) if list.len() == old.len() => {
            merge_list(list, old, new);
        }
        (target, ..) => {
            let comments_and_spaces = target.decor().clone();
            *target = format_value(new);
            *target.decor_mut() = comments_and_spaces;
        }
    }
}

/// Changes only the entries that differ. A list whose length changes is laid out afresh, unless it
/// has comments.
fn merge_list(target: &mut Array, old: &Array, new: &Array) {
    let text = |raw: Option<&RawString>| raw.and_then(RawString::as_str).unwrap_or("").to_owned();
    let prefix = |value: &Value| text(value.decor().prefix());
    let suffix = |value: &Value| text(value.decor().suffix());
    let trailing = text(Some(target.trailing()));
    let has_comments = trailing.contains('#')
        || target.iter().any(|entry| prefix(entry).contains('#') || suffix(entry).contains('#'));

    let diff = ListDiff::new(old, new);
    let mut entries: Vec<_> = target.iter().cloned().collect();
    let removed = diff.apply(&mut entries, merge_value, format_value);
    // A comment at the end of a line is stored in the prefix of the next entry. If that entry is
    // removed, the comment moves on to whatever follows.
    let orphaned: String =
        removed.iter().map(prefix).filter(|prefix| prefix.contains('#')).collect();
    if !orphaned.is_empty() {
        match entries.get_mut(diff.splice_index()) {
            Some(next) => {
                let joined = orphaned + prefix(next).trim_start_matches(' ');
                next.decor_mut().set_prefix(joined);
            }
            None => target.set_trailing(orphaned + &trailing),
        }
    }
    target.clear();
    for entry in entries {
        target.push_formatted(entry);
    }
    if old.len() != new.len() && !has_comments {
        wrap_list(target);
    }
}

/// Lays a list out afresh: on one line if it fits, and otherwise on indented lines.
fn wrap_list(list: &mut Array) {
    list.fmt();
    let width: usize = list.iter().map(|entry| entry.to_string().len() + ", ".len()).sum();
    if width <= MAX_LIST_WIDTH {
        return;
    }
    let is_point =
        |entry: &Value| entry.as_array().is_some_and(|parts| !parts.iter().any(Value::is_array));
    let per_line = if list.iter().all(is_point) { POINTS_PER_LINE } else { 1 };
    for first_of_line in list.iter_mut().step_by(per_line) {
        first_of_line.decor_mut().set_prefix("\n    ");
    }
    list.set_trailing_comma(true);
    list.set_trailing("\n");
}

/// A new key's value as a person would write it: tables and tracks get headers of their own.
fn format_item(key: &str, value: &Value) -> Item {
    match value {
        Value::InlineTable(_) => format_table(value).into(),
        Value::Array(tracks) if key == "track" && !tracks.is_empty() => {
            tracks.iter().map(format_table).collect::<ArrayOfTables>().into()
        }
        _ => format_value(value).into(),
    }
}

fn format_table(inline_table: &Value) -> Table {
    let entries = inline_table.as_inline_table().into_iter().flatten();
    entries.map(|(key, value)| (key, format_value(value))).collect()
}

/// A new value as a person would write it: whole numbers have no `.0`, and long lists are wrapped.
fn format_value(value: &Value) -> Value {
    match value {
        Value::Float(number) if number.value().fract() == 0.0 => (*number.value() as i64).into(),
        Value::Array(entries) => {
            let mut list = entries.iter().map(format_value).collect();
            wrap_list(&mut list);
            list.into()
        }
        Value::InlineTable(_) => format_table(value).into_inline_table().into(),
        other => other.clone(),
    }
}
