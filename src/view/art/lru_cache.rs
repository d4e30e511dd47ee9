//! [`LruCache`], which keeps the most recently used of a few large values.
//!
//! The cache's keys are compared and never hashed, because they hold floats and whole levels. The
//! `lru` crate needs `Hash`, and counts entries where this one adds up their weights.

pub(crate) struct LruCache<K, V> {
    /// From the least to the most recently used.
    entries: Vec<Entry<K, V>>,
    capacity: f32,
}

struct Entry<K, V> {
    key: K,
    value: V,
    weight: f32,
}

impl<K: PartialEq, V> LruCache<K, V> {
    /// A cache whose entries weigh at most `capacity` together.
    pub fn new(capacity: f32) -> Self {
        Self { entries: Vec::new(), capacity }
    }

    /// Finds a value, and makes it the most recently used.
    pub fn get(&mut self, key: &K) -> Option<&V> {
        self.find(|other| other == key).map(|(_, value)| value)
    }

    /// Like [`Self::get`], for the most recently used key that `is_wanted`.
    pub fn find(&mut self, is_wanted: impl Fn(&K) -> bool) -> Option<(&K, &V)> {
        let index = self.entries.iter().rposition(|entry| is_wanted(&entry.key))?;
        self.entries[index..].rotate_left(1);
        self.entries.last().map(|entry| (&entry.key, &entry.value))
    }

    /// Adds a value, and drops the least recently used others until it fits.
    pub fn insert(&mut self, key: K, value: V, weight: f32) {
        self.entries.retain(|entry| entry.key != key);
        while !self.entries.is_empty() && self.weight() + weight > self.capacity {
            self.entries.remove(0);
        }
        self.entries.push(Entry { key, value, weight });
    }

    pub fn values(&self) -> impl Iterator<Item = &V> {
        self.entries.iter().map(|entry| &entry.value)
    }

    fn weight(&self) -> f32 {
        self.entries.iter().map(|entry| entry.weight).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn contents(cache: &LruCache<char, char>) -> String {
        cache.values().collect()
    }

    #[test]
    fn the_least_recently_used_entries_make_room() {
        let mut cache = LruCache::new(3.0);
        "abca".chars().for_each(|key| cache.insert(key, key, 1.0));
        assert_eq!(contents(&cache), "bca");
        assert_eq!((cache.get(&'b').copied(), cache.get(&'z').copied()), (Some('b'), None));
        cache.insert('d', 'd', 2.0);
        assert_eq!(contents(&cache), "bd");
    }

    #[test]
    fn a_value_heavier_than_the_whole_cache_is_kept_alone() {
        let mut cache = LruCache::new(3.0);
        cache.insert('a', 'a', 1.0);
        cache.insert('b', 'b', 9.0);
        assert_eq!(contents(&cache), "b");
    }
}
