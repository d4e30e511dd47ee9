//! Makes C and C++ sources that only Visual Studio builds fit for GCC and Clang.

use zuma_core::formats::encoding;

const VOID_MAIN: &str = "void main";

/// Calls the student's `main`, with the arguments that it may or may not take, and then succeeds.
const CALLER: &str = "
int main(int count, char **arguments) {
    void (*volatile start)(int, char **) = (void (*)(int, char **))students_main;
    start(count, arguments);
    return 0;
}
";

/// The source in UTF-8, and with a `main` that returns an exit code. `None` if it is fit as it is.
pub(super) fn adapted(source: &[u8]) -> Option<String> {
    let text = encoding::text(source).ok()?;
    let declares_void_main = |line: &str| {
        let rest = line.trim_start().strip_prefix(VOID_MAIN);
        rest.is_some_and(|rest| rest.trim_start().starts_with('('))
    };
    if !text.lines().any(declares_void_main) {
        // Only UTF-16 has zero bytes.
        return source.contains(&0).then_some(text);
    }
    let renamed = text.split_inclusive('\n').map(|line| match declares_void_main(line) {
        true => line.replacen(VOID_MAIN, "void students_main", 1),
        false => line.to_owned(),
    });
    Some(renamed.chain([CALLER.to_owned()]).collect())
}
