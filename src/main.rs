//! The `zuma` program.

fn main() -> std::process::ExitCode {
    zuma::main()
}
