//! Where messages go when the game was not started from a terminal. On Windows, a program that
//! opens no console of its own also prints nowhere until it asks for one.

#[cfg(not(windows))]
pub use elsewhere::*;
#[cfg(windows)]
pub use windows::*;

#[cfg(windows)]
mod windows {
    use std::{io, os::windows::io::AsRawHandle};

    use winsafe::PidParent;

    /// Joins the terminal that the game was started from, if there is one.
    pub fn attach() {
        _ = winsafe::AttachConsole(PidParent::Parent);
    }

    /// Shows a complaint in a box, if standard error leads nowhere.
    pub fn tell_if_unseen(message: &str) {
        if io::stderr().as_raw_handle().is_null() {
            _ = win_msgbox::error::<win_msgbox::Okay>(message).title("Prismfall").show();
        }
    }
}

#[cfg(not(windows))]
mod elsewhere {
    use std::{
        env,
        io::{self, IsTerminal},
        process::{Command, Stdio},
    };

    pub fn attach() {}

    /// Shows a complaint on the desktop, if the game was started from Finder or from a menu.
    pub fn tell_if_unseen(message: &str) {
        if env::args_os().len() > 1 || io::stderr().is_terminal() {
            return;
        }
        let (program, arguments): (_, &[_]) = match cfg!(target_os = "macos") {
            true => {
                const ALERT: &str =
                    "on run argv\ndisplay alert \"Prismfall\" message (item 1 of argv)\nend run";
                ("osascript", &["-e", ALERT, "--"])
            }
            false => ("notify-send", &["--", "Prismfall"]),
        };
        _ = Command::new(program).args(arguments).arg(message).stderr(Stdio::null()).status();
    }
}
