//! Tests of the limits on pictures and music, and of how a level finds its files.

use std::{fs, io::Cursor, path::Path};

use bevy_math::vec2;
use image::{GrayImage, ImageFormat};
use proptest::prelude::*;
use zuma_core::level::{MediaFault, MediaKind, SvgMeasure};

use super::*;
use crate::storage::{FileFault, MediaFolder, MediaStore};

const LEVELS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures/version-3/levels");
const FILES: [&str; 6] = ["dusk.svg", "roof.png", "lagoon.jpg", "tone.ogg", "tone.mp3", "tone.wav"];

fn fixture(name: &str) -> Vec<u8> {
    fs::read(format!("{LEVELS}/art/{name}")).unwrap()
}

fn fault(kind: MediaKind, bytes: impl Into<Vec<u8>>) -> Option<MediaFault> {
    check(kind, bytes.into()).err()
}

fn svg_fault(body: &str) -> Option<MediaFault> {
    let svg = format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 9'>\n{body}</svg>");
    fault(MediaKind::Picture, svg)
}

/// Silence, with 8 bits a sample.
fn wav(channels: u16, rate: u32, frames: u32) -> Vec<u8> {
    let size = frames * u32::from(channels);
    let format = [1, channels].map(u16::to_le_bytes).concat();
    let rates = [rate, rate * u32::from(channels)].map(u32::to_le_bytes).concat();
    let layout = [channels, 8].map(u16::to_le_bytes).concat();
    let head = [b"RIFF", &(size + 36).to_le_bytes()[..], b"WAVEfmt \x10\0\0\0"].concat();
    let data = [b"data", &size.to_le_bytes()[..], &vec![128; size as usize]].concat();
    [head, format, rates, layout, data].concat()
}

/// A level in `folder` with these keys.
fn level_with(folder: &Path, keys: &str) -> Result<zuma_core::level::Level, String> {
    let track = "[[track]]\npoints = [[100, 200], [1500, 200]]";
    let text = format!("version = 3\n{keys}\nname = 'A'\nshooter = [800, 600]\n{track}");
    parse_level(text.as_bytes(), &MediaFolder::Disk(folder.to_owned())).map_err(|it| it.to_string())
}

#[test]
fn each_format_is_accepted_as_its_own_kind_only() {
    for name in FILES {
        let kind = MediaKind::of(name).unwrap();
        let other = if kind == MediaKind::Music { MediaKind::Picture } else { MediaKind::Music };
        assert_eq!(fault(kind, fixture(name)), None, "{name}");
        assert!(fault(other, fixture(name)).is_some() && fault(kind, []).is_some(), "{name}");
    }
    let gif = fault(MediaKind::Picture, *b"GIF89a\x01\0\x01\0");
    assert_eq!(gif, Some(MediaFault::WrongFormat(MediaKind::Picture)));
    let png = fixture("roof.png");
    assert!(matches!(
        fault(MediaKind::Picture, &png[..png.len() / 2]),
        Some(MediaFault::Damaged(_))
    ));
}

#[test]
fn a_picture_is_decoded_just_large_enough_and_only_an_svg_is_enlarged() {
    let size = |name, pixels| {
        let pixmap = decode_picture(&fixture(name), pixels).unwrap();
        [pixmap.width(), pixmap.height()]
    };
    assert_eq!(size("lagoon.jpg", vec2(80.0, 45.0)), [80, 60]);
    assert_eq!(size("lagoon.jpg", vec2(1600.0, 900.0)), [160, 120]);
    assert_eq!(size("dusk.svg", vec2(100.0, 90.0)), [160, 90]);
}

#[test]
fn a_pictures_size_is_checked_from_its_header() {
    let png = |width| {
        let mut bytes = Cursor::new(Vec::new());
        GrayImage::new(width, 2).write_to(&mut bytes, ImageFormat::Png).unwrap();
        bytes.into_inner()
    };
    assert_eq!(fault(MediaKind::Picture, png(MAX_PICTURE_SIDE)), None);
    // Without its pixels, decoding it would report damage.
    let mut wide = png(MAX_PICTURE_SIDE + 1);
    wide.truncate(memchr::memmem::find(&wide, b"IDAT").unwrap() + 4);
    let too_wide = MediaFault::TooManyPixels { width: 4097, height: 2, max_side: 4096 };
    assert_eq!(fault(MediaKind::Picture, wide), Some(too_wide));
}

#[test]
fn music_has_limits_of_length_channels_and_rate() {
    let music_fault = |channels, rate, frames| fault(MediaKind::Music, wav(channels, rate, frames));
    assert_eq!(music_fault(1, 8000, 600 * 8000), None);
    assert_eq!(music_fault(1, 8000, 601 * 8000), Some(MediaFault::TooLong { limit_minutes: 10 }));
    for (channels, rate) in [(6, 8000), (1, 100), (1, 400_000)] {
        assert!(matches!(music_fault(channels, rate, 100), Some(MediaFault::SoundLayout { .. })));
    }
    assert!(music_fault(1, 8000, 0).is_some());
}

#[test]
fn an_svg_that_refers_to_another_file_is_refused_with_the_line() {
    for body in [
        "<image href='a.png'/>",
        "<use xmlns:x='http://www.w3.org/1999/xlink' x:href=' a.png'/>",
        "<rect style='fill: URL( \"a.png\" )'/>",
        "<style>rect { fill: url(a.png) }</style>",
        "<style>@import a.png;</style>",
        "<filter><feImage href='&#97;.png'/></filter>",
    ] {
        let expected = MediaFault::SvgRefersOut { line: 2, target: "a.png".to_owned() };
        assert_eq!(svg_fault(body), Some(expected), "{body}");
    }
    let entity = "<!DOCTYPE svg [<!ENTITY a SYSTEM 'a.txt'>]><svg>&a;</svg>";
    let expected = MediaFault::SvgRefersOut { line: 1, target: "a.txt".to_owned() };
    assert_eq!(fault(MediaKind::Picture, entity), Some(expected));
}

#[test]
fn what_would_not_be_drawn_is_refused_by_name() {
    for (body, name) in [
        ("<text>Hi</text>", "<text>"),
        ("<image href='data:image/png;base64,AAAA'/>", "<image>"),
        ("<style>g path { fill: red }</style>", "g path"),
    ] {
        let expected = MediaFault::SvgUnsupported { line: 2, name: name.to_owned() };
        assert_eq!(svg_fault(body), Some(expected));
    }
}

#[test]
fn a_value_that_would_be_slow_to_parse_is_refused_by_name() {
    let dashes = "1 ".repeat(600);
    for (body, start) in [
        ("<path d='M0 0A1e60 1e60 0 1 1 1e60 5'/>".to_owned(), "d=M0 0A"),
        ("<path d='M1e60 0A1 1 0 1 1 0 5'/>".to_owned(), "d=M1e60"),
        ("<path d='M0 0A1e6 1e-4 0 1 1 0 1e6'/>".to_owned(), "d=M0 0A"),
        ("<circle r='1e30'/>".to_owned(), "r=1e30"),
        ("<ellipse font-size='1e30' rx='1em' ry='1'/>".to_owned(), "rx=1em"),
        ("<svg viewBox='0 0 1e30 1e30'><circle r='50%'/></svg>".to_owned(), "viewBox="),
        (format!("<g stroke-dasharray='{dashes}'/>"), "stroke-dasharray="),
        (format!("<g style='stroke-dasharray: {dashes}'/>"), "stroke-dasharray="),
        (format!("<style>g {{ stroke-dasharray: {dashes} }}</style>"), "stroke-dasharray="),
    ] {
        let found = svg_fault(&body);
        assert!(
            matches!(&found, Some(MediaFault::SvgUnsupported { line: 2, name }) if name.starts_with(start)),
            "{found:?} for {body:.120}"
        );
    }
    assert_eq!(svg_fault("<circle r='50%'/><path d='M0 0A8 2 0 1 1 9 5a0 3 0 0 0 1 1'/>"), None);
}

#[test]
fn an_svg_that_would_grow_without_bound_is_refused() {
    // Nine elements, each of which holds ten references to the one before it.
    let tower = |tag: &str, reference: fn(u32) -> String| {
        let storey = |n: u32| format!("<{tag} id='s{n}'>{}</{tag}>", reference(n - 1).repeat(10));
        (1..10).map(storey).collect::<String>()
    };
    let rules: String = (0..10).map(|n| format!(".c{n} {{ mask: url(#s{n}) }}")).collect();
    let full = "<rect width='16' height='9'/>";
    let long_path = format!("<path id='a' d='M0 0{}'/>", "h1v1".repeat(10_000));
    for (body, expected) in [
        (tower("g", |n| format!("<use href='#s{n}'/>")), SvgMeasure::Elements),
        (tower("pattern", |n| format!("<rect fill='url(#s{n})'/>")), SvgMeasure::Elements),
        (
            format!("<style>{rules}</style>") + &tower("mask", |n| format!("<rect class='c{n}'/>")),
            SvgMeasure::Elements,
        ),
        ("<g id='a'><use href='#a'/></g>".to_owned(), SvgMeasure::Depth),
        ("<g>".repeat(20_000) + &"</g>".repeat(20_000), SvgMeasure::Depth),
        (long_path + &"<use href='#a'/>".repeat(300), SvgMeasure::Segments),
        (format!("<style>{}a {{ fill: red }}</style>", "a,".repeat(1000)), SvgMeasure::StyleRules),
        (full.repeat(600), SvgMeasure::Paint),
        (
            format!(
                "<filter id='a' x='-3' width='7' height='0.1'><feFlood/></filter><g filter='url(#a)'>{full}</g>"
            ),
            SvgMeasure::Paint,
        ),
        ("<g opacity='0.9'>".repeat(30) + full + &"</g>".repeat(30), SvgMeasure::Paint),
        ("<path d='M0 0h16' stroke='red' stroke-dasharray='1e-5'/>".to_owned(), SvgMeasure::Paint),
        (
            format!(
                "<pattern id='a' width='999' height='999'>{full}</pattern><g fill='url(#a)'>{full}</g>"
            ),
            SvgMeasure::Paint,
        ),
        (
            format!(
                "<filter id='a'><feTurbulence numOctaves='9999'/></filter><g filter='url(#a)'>{full}</g>"
            ),
            SvgMeasure::Paint,
        ),
    ] {
        let found = svg_fault(&body);
        assert!(
            matches!(found, Some(MediaFault::SvgTooComplex { measure, .. }) if measure == expected),
            "{found:?} for {body:.120}"
        );
    }
}

#[test]
fn a_level_finds_its_files_in_any_case_and_reports_each_faulty_one() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("elso\u{30b}.png"), fixture("roof.png")).unwrap();
    let level = level_with(home.path(), "background = 'Első.PNG'").unwrap();
    assert_eq!(level.look.background.unwrap().bytes().unwrap()[..], fixture("roof.png"));

    fs::File::create(home.path().join("huge.png")).unwrap().set_len(17 << 20).unwrap();
    for (key, error) in [
        ("music = 'a.ogg'", "line 2, column 9: a.ogg: there is no such file beside the level"),
        (
            "foreground = 'huge.png'",
            "line 2, column 14: huge.png: it is larger than the limit of 16 MiB",
        ),
    ] {
        assert_eq!(level_with(home.path(), key).unwrap_err(), error);
    }
}

#[cfg(unix)]
#[test]
fn no_link_is_followed() {
    let home = tempfile::tempdir().unwrap();
    for (target, link, name) in [("art", "art", "art/roof.png"), ("art/roof.png", "a.png", "a.png")]
    {
        std::os::unix::fs::symlink(Path::new(LEVELS).join(target), home.path().join(link)).unwrap();
        let error = level_with(home.path(), &format!("background = '{name}'"));
        assert!(error.unwrap_err().contains("goes through a link"), "{link}");
    }
}

#[test]
fn a_loader_notices_that_a_file_has_changed() {
    let home = tempfile::tempdir().unwrap();
    let (path, folder) = (home.path().join("a.png"), MediaFolder::Disk(home.path().to_owned()));
    fs::write(&path, fixture("roof.png")).unwrap();
    let mut look = level_with(home.path(), "background = 'a.png'").unwrap().look;
    let mut loader = MediaLoader::default();
    assert_eq!(loader.load(&folder, &mut look), []);
    fs::write(&path, "no picture").unwrap();
    assert_eq!(loader.load(&folder, &mut look).len(), 1);
}

#[test]
fn importing_checks_a_file_and_never_replaces_another() {
    let [downloads, levels] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let source = downloads.path().join("My Photo.PNG");
    let import_of = |bytes: Vec<u8>| {
        fs::write(&source, bytes).unwrap();
        import(&source, levels.path()).map_err(|error| error.fault)
    };
    let names = ["roof.png", "roof.png", "lagoon.jpg"].map(|it| import_of(fixture(it)).unwrap());
    assert_eq!(names, ["my-photo.png", "my-photo.png", "my-photo-2.png"]);
    let refusal = FileFault::Media(MediaFault::WrongFormat(MediaKind::Picture));
    assert_eq!(import_of(fixture("tone.wav")), Err(refusal));
}

#[test]
fn a_levels_files_are_copied_unless_a_name_is_taken() {
    let home = tempfile::tempdir().unwrap();
    let look = read_level(&Path::new(LEVELS).join("painted.toml")).unwrap().look;
    assert_eq!([(); 2].map(|()| copy_files(&look, home.path())), [Ok(()), Ok(())]);
    let copy = home.path().join("art/roof.png");
    assert_eq!(fs::read(&copy).unwrap(), fixture("roof.png"));
    fs::write(&copy, "mine").unwrap();
    assert!(copy_files(&look, home.path()).is_err() && fs::read(&copy).unwrap() == b"mine");
}

#[test]
fn a_store_holds_each_file_once_and_is_pruned_to_its_size() {
    let home = tempfile::tempdir().unwrap();
    let look = read_level(&Path::new(LEVELS).join("painted.toml")).unwrap().look;
    let store = MediaStore::within(home.path());
    assert_eq!([(); 2].map(|()| store.add(&look)), [Ok(()), Ok(())]);
    let stored = |max_bytes| {
        store.prune(max_bytes);
        look.files().filter_map(|file| store.read(file)).count()
    };
    let total = look.files().map(|file| file.bytes().unwrap().len() as u64).sum();
    assert_eq!([total, total - 1, 0].map(stored), [3, 2, 0]);
}

proptest! {
    #[test]
    fn a_mangled_file_is_refused_or_decodes(
        name in prop::sample::select(&FILES[..]),
        changes in prop::collection::vec((any::<prop::sample::Index>(), any::<u8>()), 1..4),
    ) {
        let (kind, mut bytes) = (MediaKind::of(name).unwrap(), fixture(name));
        for (index, byte) in changes {
            // The headers are where a change does the most harm.
            let index = index.index(bytes.len().min(800));
            bytes[index] = byte;
        }
        match check(kind, bytes) {
            Ok(file) if kind == MediaKind::Picture => {
                prop_assert!(decode_picture(&file.bytes, vec2(64.0, 36.0)).is_ok());
            }
            Ok(file) => {
                let (mut music, mut frames) = (MusicDecoder::new(file.bytes).unwrap(), Vec::new());
                while music.append_next(&mut frames) {}
                prop_assert!(frames.as_flattened().iter().all(|sample| sample.abs() <= 1.0));
            }
            Err(fault) => prop_assert!(!fault.to_string().is_empty()),
        }
    }
}
