//! AcrossWords in the terminal.

fn main() -> std::process::ExitCode {
    pocketwords::across::main()
}
