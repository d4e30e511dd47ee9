//! Packs as people make them, and as they must not be.

use std::{
    fs,
    io::{Cursor, Write},
};

use zip::{ZipWriter, write::SimpleFileOptions};

use super::*;

fn zip_of(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn read_zip(bytes: &[u8]) -> Result<Pack, String> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("Gift.ZIP");
    fs::write(&path, bytes).unwrap();
    Pack::read(&path).map_err(|error| error.to_string())
}

fn names(pack: &Pack) -> Vec<&str> {
    pack.files.iter().map(|file| file.name.as_str()).collect()
}

#[test]
fn zips_of_windows_and_macos_hold_their_levels_in_natural_order() {
    let macos =
        ["Gift/10.toml", "__MACOSX/Gift/._10.toml", "Gift/.DS_Store", "Gift/2.in", "Gift/é/1.TOML"];
    let windows =
        ["Gift\\10.toml", "Gift\\Thumbs.db", "Gift\\2.in", "Gift\\é\\1.TOML", "Gift\\Read me.txt"];
    for files in [macos, windows] {
        let pack = read_zip(&zip_of(&files.map(|name| (name, &b"x"[..])))).unwrap();
        assert_eq!(
            (pack.name.as_str(), names(&pack)),
            ("Gift", vec!["2.in", "10.toml", "é/1.TOML"])
        );
    }
}

#[test]
fn a_manifest_names_and_orders_a_folder_which_survives_as_a_zip() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| fs::write(folder.path().join(name), text).unwrap();
    ["a.toml", "b.toml", "c.in"].into_iter().for_each(|name| write(name, name));
    write("pack.toml", "version = 1\nname = 'Three'\nauthor = 'Ann'\norder = ['c.in']");
    #[cfg(unix)]
    std::os::unix::fs::symlink(folder.path().join("a.toml"), folder.path().join("link.toml"))
        .unwrap();
    let pack = Pack::read(folder.path()).unwrap();
    assert_eq!((pack.name.as_str(), names(&pack)), ("Three", vec!["c.in", "a.toml", "b.toml"]));
    assert_eq!(read_zip(&pack.to_zip().unwrap()), Ok(pack));

    for (manifest, cause) in
        [("version = 2", "a newer zuma"), ("version = 1\norder = ['d.in']", "d.in, which is not")]
    {
        write("pack.toml", manifest);
        assert!(Pack::read(folder.path()).unwrap_err().to_string().contains(cause));
    }
}

#[test]
fn a_zip_that_leads_outside_or_is_past_a_limit_is_refused() {
    let refusal = |files: &[(&str, &[u8])]| read_zip(&zip_of(files)).unwrap_err();
    for name in ["../a.toml", "a/../../a.toml", "..\\a.toml", "/a.toml", "C:\\a.toml"] {
        assert!(refusal(&[(name, b"x")]).contains("leads out of the pack"), "{name}");
    }
    let many: Vec<_> = (0..=MOST_FILES).map(|number| format!("{number}.in")).collect();
    let many: Vec<_> = many.iter().map(|name| (name.as_str(), &b""[..])).collect();
    assert!(refusal(&many).contains("up to 2,000 files"));
    assert!(refusal(&[("a.bin", &vec![0; MOST_BYTES as usize + 1])]).contains("up to 32 MiB"));
    assert!(read_zip(b"no zip").unwrap_err().contains("cannot read it as a zip"));

    let mut liar = zip_of(&[("a.toml", &[0; 100_000])]);
    let directory = memchr::memmem::rfind(&liar, b"PK\x01\x02").unwrap();
    liar[directory + 24..directory + 28].copy_from_slice(&10_u32.to_le_bytes());
    assert!(read_zip(&liar).is_err());
}
