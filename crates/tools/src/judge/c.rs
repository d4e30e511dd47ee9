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
    let declares = |line: &str, main: &str| {
        let rest = line.trim_start().strip_prefix(main);
        rest.is_some_and(|rest| rest.trim_start().starts_with('('))
    };
    let has = |main| text.lines().any(|line| declares(line, main));
    // Beside an `int main`, a `void main` can only be commented out.
    if !has(VOID_MAIN) || has("int main") {
        // Only UTF-16 has zero bytes.
        return source.contains(&0).then_some(text);
    }
    let renamed = text.split_inclusive('\n').map(|line| match declares(line, VOID_MAIN) {
        true => line.replacen(VOID_MAIN, "void students_main", 1),
        false => line.to_owned(),
    });
    Some(renamed.chain([CALLER.to_owned()]).collect())
}
