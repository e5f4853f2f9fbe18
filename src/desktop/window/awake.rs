//! Keeps the screen on. No system counts a pad, or a replay that is being watched, as activity.

use std::{
    sync::mpsc::{self, RecvTimeoutError},
    time::Duration,
};

use bevy::prelude::*;

use crate::desktop::{
    Step,
    input::{Device, Presses},
    run::Run,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<KeepAwake>().add_systems(Update, decide.after(Step::Present));
}

/// A pad that was touched in a menu keeps the screen on for this long.
const AFTER_A_PAD: Duration = Duration::from_secs(120);
/// Shorter than the shortest time after which a desktop blanks its screen.
const RENEWAL: Duration = Duration::from_secs(20);

#[derive(Resource, Default, PartialEq)]
pub struct KeepAwake(pub bool);

fn decide(
    mut keep_awake: ResMut<KeepAwake>,
    mut pad_until: Local<Duration>,
    (real, game_time): (Res<Time<Real>>, Res<Time<Virtual>>),
    (presses, device, run): (Res<Presses>, Res<Device>, Res<Run>),
) {
    if *device == Device::Pad && presses.is_anything_touched() {
        *pad_until = real.elapsed() + AFTER_A_PAD;
    }
    let is_running = !game_time.is_paused() && !run.is_backdrop();
    keep_awake.set_if_neq(KeepAwake(is_running || real.elapsed() < *pad_until));
}

/// Passes [`KeepAwake`] on to the system, from a thread: a desktop may be slow to answer.
pub fn tell_the_system(app: &mut App) {
    let (sender, wishes) = mpsc::channel();
    std::thread::spawn(move || {
        let mut inhibitor = None;
        loop {
            match wishes.recv_timeout(RENEWAL) {
                Ok(is_wanted) => inhibitor = bool::then(is_wanted, system::Inhibitor::new),
                Err(RecvTimeoutError::Timeout) => inhibitor.iter().for_each(|it| it.renew()),
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    });
    let send = move |keep_awake: Res<KeepAwake>| _ = sender.send(keep_awake.0);
    app.add_systems(Last, send.run_if(resource_changed::<KeepAwake>));
}

#[cfg(target_os = "linux")]
mod system {
    use x11rb::{
        protocol::xproto::{ConnectionExt, ScreenSaver},
        rust_connection::RustConnection,
    };

    /// A desktop is asked over D-Bus, and forgets the request when that connection closes. A bare
    /// X server has only a timer.
    pub struct Inhibitor {
        _bus: Option<zbus::blocking::Connection>,
        x11: Option<RustConnection>,
    }

    impl Inhibitor {
        pub fn new() -> Self {
            const NAME: Option<&str> = Some("org.freedesktop.ScreenSaver");
            const PATH: &str = "/org/freedesktop/ScreenSaver";
            let bus = zbus::blocking::Connection::session().ok().filter(|bus| {
                bus.call_method(NAME, PATH, NAME, "Inhibit", &("Prismfall", "Playing")).is_ok()
            });
            let inhibitor = Self { _bus: bus, x11: x11rb::connect(None).ok().map(|it| it.0) };
            inhibitor.renew();
            inhibitor
        }

        pub fn renew(&self) {
            if let Some(x11) = &self.x11 {
                _ = x11.force_screen_saver(ScreenSaver::RESET).map(|request| request.check());
            }
        }
    }
}

#[cfg(not(target_os = "linux"))]
mod system {
    pub struct Inhibitor {
        _held: Option<keepawake::KeepAwake>,
    }

    impl Inhibitor {
        pub fn new() -> Self {
            Self {
                _held: keepawake::Builder::default().display(true).reason("Playing").create().ok(),
            }
        }

        pub fn renew(&self) {}
    }
}
