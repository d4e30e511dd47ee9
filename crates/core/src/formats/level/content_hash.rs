//! The hash that keys the stars of a player's own level.
//!
//! It is the hash of a canonical TOML text of the keys that affect play. Players' progress files
//! hold these hashes, so the keys' spelling and order below never change. A missing key is left out
//! of the text, so a new key changes the hash of no older level.

use serde::Serialize;

use super::{BossData, LevelData, TideData, TrackData};
use crate::formats::fingerprint;

impl LevelData {
    /// The content hash. It is the same for two levels that differ only in their name, author,
    /// hints, theme, landmarks and look, or in a version that plays alike.
    pub fn fingerprint(&self) -> u64 {
        fingerprint(self.canonical_text().as_bytes())
    }

    fn canonical_text(&self) -> String {
        // Every field is named, so that a new one does not compile until it is placed here.
        let Self {
            name: _,
            author: _,
            theme: _,
            hints: _,
            landmarks: _,
            scene: _,
            background: _,
            draw_track: _,
            foreground: _,
            music: _,
            version: _,
            simulation: _,
            seed,
            field,
            shooter,
            rail,
            pads,
            gems,
            mirrors,
            colours,
            repeat,
            tempo,
            powers,
            stone,
            frost,
            fuse,
            endless,
            quota,
            seconds,
            par,
            stars,
            tide,
            boss,
            tracks,
        } = self;
        let mut text = CanonicalText::default();
        // Versions 1 and 2 of the format are played by the simulations of the same numbers.
        text.key("version", &self.simulation_number());
        text.key("name", &"");
        text.optional("seed", seed);
        text.optional("field", field);
        text.optional("shooter", shooter);
        text.unless_empty("rail", rail);
        text.unless_empty("pads", pads);
        text.unless_empty("gems", gems);
        text.unless_empty("mirrors", mirrors);
        text.optional("colours", colours);
        text.optional("repeat", repeat);
        text.optional("tempo", tempo);
        text.optional("powers", powers);
        text.optional("stone", stone);
        text.optional("frost", frost);
        text.optional("fuse", fuse);
        text.optional("endless", endless);
        text.optional("quota", quota);
        text.optional("seconds", seconds);
        text.optional("par", par);
        text.optional("stars", stars);
        if tracks.is_empty() {
            text.key("track", tracks);
        }
        if let Some(TideData { seconds, pools }) = tide {
            text.header("[tide]");
            text.optional("seconds", seconds);
            text.key("pools", pools);
        }
        if let Some(BossData { name: _, kind, hearts, rest, route, twin, attacks }) = boss {
            text.header("[boss]");
            text.key("kind", kind);
            text.optional("hearts", hearts);
            text.optional("rest", rest);
            text.key("route", route);
            text.unless_empty("twin", twin);
            text.optional("attacks", attacks);
        }
        for TrackData { balls, rush, opening, corners, points, tunnels, bridges } in tracks {
            text.header("[[track]]");
            text.optional("balls", balls);
            text.optional("rush", rush);
            text.optional("opening", opening);
            text.optional("corners", corners);
            text.key("points", points);
            text.unless_empty("tunnels", tunnels);
            text.unless_empty("bridges", bridges);
        }
        text.0
    }
}

/// TOML with one `key = value` on each line, and a blank line before each table.
#[derive(Default)]
struct CanonicalText(String);

impl CanonicalText {
    fn header(&mut self, header: &str) {
        self.0 += &format!("\n{header}\n");
    }

    fn key(&mut self, key: &str, value: &impl Serialize) {
        self.0 += &format!("{key} = ");
        value
            .serialize(toml::ser::ValueSerializer::new(&mut self.0))
            .expect("numbers, strings and lists of them are TOML values");
        self.0.push('\n');
    }

    fn optional(&mut self, key: &str, value: &Option<impl Serialize>) {
        if let Some(value) = value {
            self.key(key, value);
        }
    }

    fn unless_empty(&mut self, key: &str, list: &[impl Serialize]) {
        if !list.is_empty() {
            self.key(key, &list);
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::formats::level::LevelDocument;

    #[test]
    fn the_hashed_text_has_a_fixed_order_and_no_names_or_looks() {
        let file = "name = 'A'\ntempo = 1.5\ntheme = 'reef'\nshooter = [8, 6]\nversion = 2\n\
            [[track]]\npoints = [[1, 2], [3, 4.5]]\nopening = 'AB'\n[tide]\npools = [[1, 2, 3]]";
        let data = LevelDocument::parse(file.as_bytes()).unwrap().level_data().unwrap();
        assert_eq!(
            data.canonical_text(),
            "version = 2\nname = \"\"\nshooter = [8.0, 6.0]\ntempo = 1.5\n\
             \n[tide]\npools = [[1.0, 2.0, 3.0]]\n\
             \n[[track]]\nopening = \"AB\"\npoints = [[1.0, 2.0], [3.0, 4.5]]\n"
        );
    }
}
