//! What compiling Java needs besides the compiler: a source file's proper name, and the class to
//! start.

use std::{fs, path::Path};

use memchr::memmem;
use walkdir::WalkDir;

use crate::storage::read;

/// The name `main` among a class file's constants: a tag, a length and the letters.
const MAIN_CONSTANT: &[u8] = b"\x01\x00\x04main";

/// The top-level public type of a source, after which `javac` demands that its file be named.
pub(super) fn public_type(source: &str) -> Option<&str> {
    let (mut depth, mut is_public, mut is_name_next) = (0_i32, false, false);
    let is_in_word = |c: char| c.is_alphanumeric() || c == '_' || c == '$';
    let without_block_comments = source
        .split("/*")
        .enumerate()
        .map(|(index, part)| part.split_once("*/").filter(|_| index > 0).map_or(part, |it| it.1));
    let code = without_block_comments.flat_map(str::lines).filter_map(|it| it.split("//").next());
    for piece in code.flat_map(|line| line.split_inclusive(|c| !is_in_word(c))) {
        match piece.trim_end_matches(|c| !is_in_word(c)) {
            "" => {}
            name if is_name_next => return Some(name),
            "public" => is_public = depth == 0,
            "class" | "interface" | "enum" | "record" => is_name_next = is_public,
            _ => {}
        }
        depth += i32::from(piece.ends_with('{')) - i32::from(piece.ends_with('}'));
    }
    None
}

/// The full name of a compiled class in `folder` that has a `main` method. Of several, one that is
/// called `preferred` comes first, and then one that is not nested.
pub(super) fn main_class(folder: &Path, preferred: &str) -> Option<String> {
    let files = WalkDir::new(folder).sort_by_file_name().into_iter().flatten();
    let has_main = |file: &Path| {
        read::extension(file) == "class"
            && fs::read(file).is_ok_and(|bytes| memmem::find(&bytes, MAIN_CONSTANT).is_some())
    };
    let name = |file: &Path| {
        let within = file.strip_prefix(folder).ok()?.with_extension("");
        Some(Vec::from_iter(within.iter().map(|part| part.to_string_lossy())).join("."))
    };
    let classes = files.filter(|file| has_main(file.path())).filter_map(|file| name(file.path()));
    classes.min_by_key(|class| (class.rsplit('.').next() != Some(preferred), class.contains('$')))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_top_level_public_type_names_the_file() {
        let source = "// public class No\n/* public class {*/ class A { public class Inner {} }\n\
                      public final class\n Fő{}";
        assert_eq!(public_type(source), Some("Fő"));
        assert_eq!(public_type("class A { public static void main() {} } class B {}"), None);
    }
}
