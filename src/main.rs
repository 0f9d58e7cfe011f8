//! The `wordtwirl` program.

fn main() -> std::process::ExitCode {
    wordtwirl::run_program()
}
