//! Keeps the screen from locking, since desktops do not count pads as someone being there.

use std::sync::mpsc::{self, Receiver, Sender};

use keepawake::KeepAwake;

#[derive(Default)]
pub(super) struct IdleInhibitor {
    is_inhibiting: bool,
    /// The desktop may be slow to answer, so a thread asks it.
    thread: Option<Sender<bool>>,
}

impl IdleInhibitor {
    pub(super) fn set(&mut self, is_inhibiting: bool) {
        if std::mem::replace(&mut self.is_inhibiting, is_inhibiting) == is_inhibiting {
            return;
        }
        let thread = self.thread.get_or_insert_with(|| {
            let (sender, receiver) = mpsc::channel();
            std::thread::spawn(|| follow(receiver));
            sender
        });
        // A thread that has gone leaves the desktop to its own ways.
        let _ = thread.send(is_inhibiting);
    }
}

fn follow(wishes: Receiver<bool>) {
    let mut locks = Vec::new();
    for is_inhibiting in wishes {
        locks.clear();
        if is_inhibiting && !cfg!(target_os = "linux") {
            // On Windows a second lock would replace the first.
            locks.extend(inhibit(keepawake::Builder::default().display(true).idle(true)));
        } else if is_inhibiting {
            // These are two services, and a desktop may have only one.
            locks.extend(inhibit(keepawake::Builder::default().display(true)));
            locks.extend(inhibit(keepawake::Builder::default().idle(true)));
        }
    }
    // They end with the process. Dropping one panics if the desktop has gone first, as it may at logging out.
    std::mem::forget(locks);
}

fn inhibit(what: &mut keepawake::Builder) -> Option<KeepAwake> {
    let lock = what.app_name("Cinderlock").app_reverse_domain("cinderlock").reason("Playing").create();
    lock.inspect_err(|error| log::debug!("cannot keep the machine awake: {error}")).ok()
}
