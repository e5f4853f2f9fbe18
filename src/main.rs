fn main() -> std::process::ExitCode {
    prismfall::cli::main()
}
