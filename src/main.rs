//! The `wordtwirl` program.

#[cfg(all(target_os = "linux", target_env = "gnu", not(target_feature = "crt-static")))]
mod c_maths;

fn main() -> std::process::ExitCode {
    wordtwirl::run_program()
}
