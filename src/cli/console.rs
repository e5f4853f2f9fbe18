//! On Windows, a program that opens no console of its own prints nowhere until it asks for one.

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
    pub fn attach() {}

    pub fn tell_if_unseen(_: &str) {}
}
