//! Does slow work on the data folder in order, off the thread that draws.

use std::{
    sync::{Arc, Mutex, PoisonError, mpsc},
    thread,
};

use bevy::prelude::Resource;

use super::{Notice, Store};

type Job = Box<dyn FnOnce(&mut Store) + Send>;

#[derive(Resource, Clone)]
pub struct Clerk {
    jobs: mpsc::Sender<Job>,
    notices: Arc<Mutex<Vec<Notice>>>,
}

impl Clerk {
    pub fn beside(store: &Store) -> Self {
        let ((jobs, queue), mut store) = (mpsc::channel::<Job>(), store.clone());
        let notices = Arc::<Mutex<Vec<_>>>::default();
        let outbox = notices.clone();
        store.take_notices();
        thread::spawn(move || {
            for job in queue {
                job(&mut store);
                outbox.lock().unwrap_or_else(PoisonError::into_inner).extend(store.take_notices());
            }
        });
        Self { jobs, notices }
    }

    pub fn ask(&self, job: impl FnOnce(&mut Store) + Send + 'static) {
        _ = self.jobs.send(Box::new(job));
    }

    /// Until all that has been asked is done.
    pub fn wait(&self) {
        let (done, is_done) = mpsc::channel();
        self.ask(move |_| _ = done.send(()));
        _ = is_done.recv();
    }

    pub fn take_notices(&self) -> Vec<Notice> {
        std::mem::take(&mut self.notices.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

impl Drop for Clerk {
    fn drop(&mut self) {
        self.wait();
    }
}
