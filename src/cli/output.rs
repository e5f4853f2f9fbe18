use std::{
    fmt::Display,
    io::{self, Write},
};

use serde::Serialize;

/// Prints a result for a person or, with `--json`, for a program.
pub fn print(result: &(impl Serialize + Display), json: bool) -> anyhow::Result<()> {
    let line = if json { serde_json::to_string(result)? } else { one_line(&result.to_string()) };
    Ok(writeln!(io::stdout(), "{line}")?)
}

pub fn complain(message: impl Display) {
    let message = one_line(&message.to_string());
    // There is nowhere left to report a failure to write to standard error.
    _ = writeln!(io::stderr(), "prismfall: {message}");
    super::console::tell_if_unseen(&message);
}

/// The reader, such as `head`, has seen enough.
pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

/// A file's name must not break the line or steer the terminal.
fn one_line(text: &str) -> String {
    let plain =
        |c: char| if c.is_control() { c.escape_default().to_string() } else { c.to_string() };
    text.chars().map(plain).collect()
}
