//! Tests of reading packs: the forms that people make, a faulty manifest, and the limits.

use std::{
    fs,
    io::{Cursor, Write},
};

use zip::{ZipWriter, write::SimpleFileOptions};

use super::{
    limits::{MAX_BYTES, MAX_FILES},
    *,
};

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
    let zipped = read_zip(&pack.to_zip().unwrap()).unwrap();
    let [written, read] = [pack, zipped].map(|Pack { name, author, files }| {
        (name, author, Vec::from_iter(files.into_iter().map(|file| (file.name, file.bytes))))
    });
    assert_eq!(written, read);

    write("pack.toml", "version = 3");
    assert!(Pack::read(folder.path()).unwrap_err().to_string().contains("a newer zuma"));
}

/// Reads a zip of empty files and a manifest. Also returns the warnings.
fn read_with_manifest(files: &[&str], manifest: &[u8]) -> (Pack, Vec<FileFault>) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("gift.zip");
    let files = files.iter().map(|&name| (name, &b""[..])).chain([("pack.toml", manifest)]);
    fs::write(&path, zip_of(&files.collect::<Vec<_>>())).unwrap();
    let pack = Pack::read(&path).unwrap();
    (pack, warnings::below(&path).into_iter().map(|warning| warning.fault).collect())
}

#[test]
fn a_name_in_the_order_that_fits_no_file_is_a_warning_with_its_cause() {
    let (pack, warnings) = read_with_manifest(
        &["10.in", "2.in", "Big.in", "els\u{ef}.in", "z.in"],
        "version = 1\norder = ['gone.in', 'z.in', 'big.in', 'első.in']".as_bytes(),
    );
    assert_eq!(names(&pack), ["z.in", "2.in", "10.in", "Big.in", "els\u{ef}.in"]);
    let expected = [
        PackError::OrderNamesMissingFile { name: "gone.in".into() },
        PackError::OrderDiffersInCase { name: "big.in".into(), file: "Big.in".into() },
        PackError::OrderDiffersInAccents { name: "első.in".into(), file: "els\u{ef}.in".into() },
    ];
    assert_eq!(warnings, expected.map(FileFault::from));
}

#[test]
fn an_empty_manifest_or_name_leaves_the_pack_its_files_name() {
    for manifest in ["", "version = 1\nname = ' '"] {
        assert_eq!(read_with_manifest(&["a.in"], manifest.as_bytes()).0.name, "gift");
    }
}

#[test]
fn the_order_fits_decomposed_accents_and_windows_paths() {
    let (pack, warnings) = read_with_manifest(
        &["a.in", "b/c.in", "elso\u{30b}.in"],
        "version = 1\norder = ['első.in', '.\\b\\c.in']".as_bytes(),
    );
    assert_eq!((names(&pack), warnings), (vec!["elso\u{30b}.in", "b/c.in", "a.in"], vec![]));
}

#[test]
fn a_manifest_in_another_encoding_warns_and_its_damaged_text_is_not_kept() {
    let (pack, warnings) =
        read_with_manifest(&["a.in"], b"version = 1\nname = 'Aj\xE1nd\xE9k'\nauthor = 'Ann'");
    assert_eq!((pack.name.as_str(), pack.author.as_deref()), ("gift", Some("Ann")));
    assert_eq!(Vec::from_iter(warnings.iter().map(FileFault::line)), [Some(2)]);
}

#[test]
fn a_zip_that_leads_outside_or_is_past_a_limit_is_refused() {
    let refusal = |files: &[(&str, &[u8])]| read_zip(&zip_of(files)).unwrap_err();
    for name in ["../a.toml", "a/../../a.toml", "..\\a.toml", "/a.toml", "C:\\a.toml"] {
        assert!(refusal(&[(name, b"x")]).contains("leads out of the pack"), "{name}");
    }
    let many: Vec<_> = (0..=MAX_FILES).map(|number| format!("{number}.in")).collect();
    let many: Vec<_> = many.iter().map(|name| (name.as_str(), &b""[..])).collect();
    assert!(refusal(&many).contains("up to 2,000 files"));
    assert!(refusal(&[("a.bin", &vec![0; MAX_BYTES as usize + 1])]).contains("up to 32 MiB"));
    assert!(read_zip(b"no zip").unwrap_err().contains("cannot read it as a zip"));

    let mut understated = zip_of(&[("a.toml", &[0; 100_000])]);
    let directory = memchr::memmem::rfind(&understated, b"PK\x01\x02").unwrap();
    understated[directory + 24..directory + 28].copy_from_slice(&10_u32.to_le_bytes());
    assert!(read_zip(&understated).is_err());
}
