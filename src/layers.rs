//! Holds the code to the shape that `docs/architecture.md` describes.

use crate::testing::sources;

/// From the top. A module imports only those after it.
const LAYERS: [&str; 25] = [
    "cli", "screens", "video", "view", "app", "locale", "sound", "campaign", "judge", "editor",
    "packs", "verdict", "solver", "headless", "agent", "storage", "bot", "sim", "formats", "game",
    "track", "rules", "text", "rng", "testing",
];

/// Each file's path and its code, without the tests.
fn code() -> impl Iterator<Item = (String, String)> {
    let is_test = |path: &str| path.contains("test") || path == "layers.rs";
    sources().into_iter().filter(move |(path, _)| !is_test(path)).map(|(path, text)| {
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap_or_default();
        let lines = code.lines().filter(|line| !line.trim_start().starts_with("//"));
        (path, lines.collect::<Vec<_>>().join("\n"))
    })
}

/// The first name of each path that follows `prefix`, in or out of braces.
fn named_after<'a>(prefix: &str, code: &'a str) -> Vec<&'a str> {
    let word =
        |text: &'a str| text.trim_start().split(|c: char| !c.is_alphanumeric() && c != '_').next();
    let mut names = Vec::new();
    for rest in code.split(prefix).skip(1) {
        let mut depth = 0;
        names.extend(word(rest));
        for (at, sign) in rest.char_indices() {
            depth += i32::from(sign == '{') - i32::from(sign == '}');
            match (depth, sign) {
                (..=0, _) => break,
                (1, '{' | ',') => names.extend(word(&rest[at + 1..])),
                _ => {}
            }
        }
    }
    names.retain(|name| !name.is_empty());
    names
}

#[test]
fn imports_run_one_way() {
    let rank = |name: &str| LAYERS.iter().position(|&layer| layer == name);
    for (path, code) in code().filter(|(path, _)| !["lib.rs", "main.rs"].contains(&path.as_str())) {
        let own = rank(path.split(['/', '.']).next().unwrap()).expect(&path);
        for name in named_after("crate::", &code) {
            assert!(rank(name) >= Some(own), "{path} imports {name}");
        }
    }
}

#[test]
fn each_part_keeps_to_itself() {
    // Where, what may not stand there, and where it may all the same.
    let rules: &[(&str, &[&str], &str)] = &[
        ("rules/", &["bevy", "clap", "std::fs", "std::io"], "-"),
        ("sim/", &["formats::", "f32", "f64", "HashMap", "Local<"], "-"),
        ("game/", &["serde"], "-"),
        ("view/", &["ResMut<ActiveGame>", "ResMut<BoardLayout>", "ResMut<ViewOptions>"], "-"),
        ("screens/", &["&mut World", "ui_widgets"], "screens/widgets/"),
        ("screens/play/", &[" viewer::", ":viewer::", "menus::"], "-"),
        ("screens/viewer/", &[" play::", ":play::", "menus::"], "-"),
    ];
    for (path, code) in code() {
        for (folder, banned, exception) in rules {
            let applies = path.starts_with(folder) && !path.starts_with(exception);
            let found = banned.iter().find(|word| applies && code.contains(*word));
            assert_eq!(found, None, "in {path}");
        }
    }
}
