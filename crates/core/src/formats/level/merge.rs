//! Makes a change of plain data to the TOML that it came from, and touches nothing else.

use toml_edit::{Array, ArrayOfTables, Item, RawString, Table, TableLike, Value};

/// A list that is longer than this on one line gets several.
const LONGEST_LIST: usize = 76;
const POINTS_PER_LINE: usize = 6;

/// `target` says what `old` does, and is to say what `new` does.
pub(super) fn merge(target: &mut dyn TableLike, old: &dyn TableLike, new: &dyn TableLike) {
    old.iter()
        .filter(|(key, _)| !new.contains_key(key))
        .for_each(|(key, _)| _ = target.remove(key));
    for (key, new) in new.iter().filter_map(|(key, item)| Some((key, item.as_value()?))) {
        let old = old.get(key).and_then(Item::as_value);
        match (target.get_mut(key), old, new) {
            (_, Some(old), _) if is_same(old, new) => {}
            (Some(Item::Table(table)), Some(Value::InlineTable(old)), Value::InlineTable(new)) => {
                merge(table, old, new);
            }
            (Some(Item::ArrayOfTables(tables)), Some(Value::Array(old)), Value::Array(new))
                if !new.is_empty() =>
            {
                merge_tables(tables, old, new);
            }
            (Some(Item::Value(value)), Some(old), _)
                if old.as_array().is_none_or(|it| !it.is_empty()) =>
            {
                merge_value(value, old, new);
            }
            _ => _ = target.insert(key, fresh_item(key, new)),
        }
    }
}

fn is_same(a: &Value, b: &Value) -> bool {
    let bare = |value: &Value| value.clone().decorated("", "").to_string();
    bare(a) == bare(b)
}

/// The entries that differ between two lists, after the `start` that they share.
struct Difference<'a> {
    start: usize,
    old: Vec<&'a Value>,
    new: Vec<&'a Value>,
}

impl<'a> Difference<'a> {
    fn of(old: &'a Array, new: &'a Array) -> Self {
        let start = old.iter().zip(new).take_while(|(old, new)| is_same(old, new)).count();
        let [mut old, mut new] = [old, new].map(|list| Vec::from_iter(list.iter().skip(start)));
        while old.last().zip(new.last()).is_some_and(|(old, new)| is_same(old, new)) {
            _ = (old.pop(), new.pop());
        }
        Self { start, old, new }
    }

    /// Changes as many entries in place as it can, and returns those that are removed.
    fn apply<T>(
        &self,
        list: &mut Vec<T>,
        change: impl Fn(&mut T, &Value, &Value),
        fresh: impl Fn(&Value) -> T,
    ) -> Vec<T> {
        for ((entry, old), new) in list[self.start..].iter_mut().zip(&self.old).zip(&self.new) {
            change(entry, old, new);
        }
        let added = self.new.iter().skip(self.old.len()).map(|new| fresh(new));
        list.splice(self.end_of_changed()..self.start + self.old.len(), added).collect()
    }

    fn end_of_changed(&self) -> usize {
        self.start + self.old.len().min(self.new.len())
    }
}

fn merge_tables(target: &mut ArrayOfTables, old: &Array, new: &Array) {
    let change = |table: &mut Table, old: &Value, new: &Value| {
        if let (Value::InlineTable(old), Value::InlineTable(new)) = (old, new) {
            merge(table, old, new);
        }
    };
    let mut tables = Vec::from_iter(std::mem::take(target));
    Difference::of(old, new).apply(&mut tables, change, fresh_table);
    *target = tables.into_iter().collect();
}

fn merge_value(target: &mut Value, old: &Value, new: &Value) {
    match (target, old, new) {
        _ if is_same(old, new) => {}
        (Value::InlineTable(table), Value::InlineTable(old), Value::InlineTable(new)) => {
            merge(table, old, new);
            if old.len() != new.len() {
                table.fmt();
            }
        }
        (Value::Array(list), Value::Array(old), Value::Array(new)) if list.len() == old.len() => {
            merge_list(list, old, new);
        }
        (target, ..) => {
            let decor = target.decor().clone();
            *target = fresh_value(new);
            *target.decor_mut() = decor;
        }
    }
}

fn merge_list(list: &mut Array, old: &Array, new: &Array) {
    let text = |raw: Option<&RawString>| raw.and_then(RawString::as_str).unwrap_or("").to_owned();
    let before = |value: &Value| text(value.decor().prefix());
    let has_comments = list.trailing().as_str().is_some_and(|it| it.contains('#'))
        || list.iter().any(|it| (before(it) + &text(it.decor().suffix())).contains('#'));
    let (difference, mut entries) =
        (Difference::of(old, new), Vec::from_iter(list.iter().cloned()));
    let removed = difference.apply(&mut entries, merge_value, fresh_value);
    // A comment on a line of points is stored with the point after it, and outlasts that.
    let comments: String = removed.iter().map(before).filter(|it| it.contains('#')).collect();
    match entries.get_mut(difference.end_of_changed()) {
        _ if comments.is_empty() => {}
        Some(next) => {
            let prefix = comments + before(next).trim_start_matches(' ');
            next.decor_mut().set_prefix(prefix);
        }
        None => list.set_trailing(comments + &text(Some(list.trailing()))),
    }
    list.clear();
    entries.into_iter().for_each(|entry| list.push_formatted(entry));
    if old.len() != new.len() && !has_comments {
        lay_out(list);
    }
}

fn lay_out(list: &mut Array) {
    list.fmt();
    if list.iter().map(|entry| entry.to_string().len() + 2).sum::<usize>() <= LONGEST_LIST {
        return;
    }
    let is_point =
        |entry: &Value| entry.as_array().is_some_and(|it| it.iter().all(|it| !it.is_array()));
    let per_line = if list.iter().all(is_point) { POINTS_PER_LINE } else { 1 };
    list.iter_mut().step_by(per_line).for_each(|entry| entry.decor_mut().set_prefix("\n    "));
    list.set_trailing_comma(true);
    list.set_trailing("\n");
}

fn fresh_item(key: &str, value: &Value) -> Item {
    match value {
        Value::InlineTable(_) => fresh_table(value).into(),
        Value::Array(tracks) if key == "track" && !tracks.is_empty() => {
            ArrayOfTables::from_iter(tracks.iter().map(fresh_table)).into()
        }
        _ => fresh_value(value).into(),
    }
}

fn fresh_table(value: &Value) -> Table {
    let keys = value.as_inline_table().into_iter().flatten();
    keys.map(|(key, value)| (key, fresh_value(value))).collect()
}

/// As a person would write it.
fn fresh_value(value: &Value) -> Value {
    match value {
        Value::Float(number) if number.value().fract() == 0.0 => (*number.value() as i64).into(),
        Value::Array(entries) => {
            let mut list = entries.iter().map(fresh_value).collect();
            lay_out(&mut list);
            list.into()
        }
        Value::InlineTable(_) => fresh_table(value).into_inline_table().into(),
        other => other.clone(),
    }
}
