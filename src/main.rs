// A double click opens no console. `cli::console` finds the one that a command was typed in.
#![cfg_attr(feature = "desktop", windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    prismfall::cli::main()
}
