//! The simulator window, its script runner, and the solver commands.

fn main() -> std::process::ExitCode {
    pocketwords::commands::main()
}
