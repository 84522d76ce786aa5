//! Boggle in the terminal.

fn main() -> std::process::ExitCode {
    pocketwords::boggle::main()
}
