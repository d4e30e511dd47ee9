//! Files that are not valid UTF-8 or UTF-16, in every command that reads one.

use crate::support::Folder;

const WARNING: &str = "the text is not valid UTF-8";
/// "# Csigaház", in Windows-1250.
const COMMENT: &[u8] = b"# Csigah\xE1z\n";

fn folder_in_windows_1250() -> Folder {
    let folder = Folder::with(&[("t/a.out", "0/1/"), ("pack/pack.toml", "version = 1")]);
    let level = [COMMENT, include_bytes!("../fixtures/level.toml")].concat();
    folder.write("t/a.in", [COMMENT, b"12 5 1\nAABBA\nB 4\n"].concat());
    folder.write("level.toml", &level);
    folder.write("pack/level.toml", &level);
    folder
}

#[test]
fn each_command_opens_the_file_and_warns_once() {
    let folder = folder_in_windows_1250();
    for command in [
        "t/a.in",
        "solve t/a.in",
        "batch t --check",
        "batch t --answers t",
        "batch level.toml",
        "batch pack",
    ] {
        let run = folder.run(command).exits(0).eprints("line 1, column 9");
        assert_eq!(run.err.matches(WARNING).count(), 1, "{command}: {run:?}");
    }
}

#[test]
fn tune_keeps_the_bytes_that_it_cannot_decode() {
    let folder = folder_in_windows_1250();
    let original = std::fs::read(folder.path("level.toml")).unwrap();
    folder.run("tune level.toml").exits(0).eprints(WARNING);
    let tuned = std::fs::read(folder.path("level.toml")).unwrap();
    assert!(tuned != original && tuned.starts_with(COMMENT), "{}", tuned.escape_ascii());
}
