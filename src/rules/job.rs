//! Long work that is done a little at a time, so that a page can show it and cancel it.
//!
//! The work is an ordinary `async` function that awaits [`Pulse::beat`] now and then. No runtime is
//! involved: [`Job::advance`] runs it to its next beat, and dropping the job cancels it.

use crate::rules::LogicalNetwork;
use std::cell::RefCell;
use std::future::poll_fn;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

/// Later networks are not shown, which bounds the memory that a film takes.
const MOST_FRAMES: usize = 150;

pub struct Job<'a, T> {
    work: Pin<Box<dyn Future<Output = T> + 'a>>,
    pulse: Pulse,
}

impl<'a, T> Job<'a, T> {
    pub fn new(work: impl AsyncFnOnce(&Pulse) -> T + 'a) -> Self {
        let pulse = Pulse { progress: Rc::default(), span: (0.0, 1.0), is_filmed: false };
        let own = Pulse { is_filmed: true, ..pulse.clone() };
        Self { work: Box::pin(async move { work(&own).await }), pulse }
    }

    /// Works until the next beat. Once it has given the result, it must not be called again.
    pub fn advance(&mut self) -> Option<T> {
        match self.work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(result) => Some(result),
            Poll::Pending => None,
        }
    }

    /// Works to the end, and tells `watch` the share that is done at each beat.
    pub fn finish(mut self, mut watch: impl FnMut(f64)) -> T {
        loop {
            match self.advance() {
                Some(result) => return result,
                None => watch(self.share()),
            }
        }
    }

    /// How much is done, from 0 to 1. It never falls.
    pub fn share(&self) -> f64 {
        self.pulse.progress.borrow().share
    }

    /// Hands over the networks shown since the last call, in order.
    pub fn take_frames(&self) -> Vec<LogicalNetwork> {
        std::mem::take(&mut self.pulse.progress.borrow_mut().frames)
    }
}

#[derive(Default)]
struct Progress {
    share: f64,
    frames: Vec<LogicalNetwork>,
    shown: usize,
}

/// The work's end of a [`Job`].
#[derive(Clone)]
pub struct Pulse {
    progress: Rc<RefCell<Progress>>,
    /// The part of the whole job that this pulse's 0..1 stands for.
    span: (f64, f64),
    is_filmed: bool,
}

impl Pulse {
    /// Lets the caller have a turn.
    pub async fn beat(&self) {
        let mut has_waited = false;
        poll_fn(|_| match std::mem::replace(&mut has_waited, true) {
            true => Poll::Ready(()),
            false => Poll::Pending,
        })
        .await;
    }

    /// Says that this share of the work is done.
    pub fn reach(&self, share: f64) {
        let mut progress = self.progress.borrow_mut();
        progress.share = progress.share.max(self.of_whole(share));
    }

    /// The pulse for the part of the work between two shares.
    pub fn part(&self, from: f64, to: f64) -> Self {
        Self { span: (self.of_whole(from), self.of_whole(to)), ..self.clone() }
    }

    /// The pulse for one of `count` equal side tasks, whose networks are not shown.
    pub fn aside(&self, task: usize, count: usize) -> Self {
        let share = |task: usize| task as f64 / count as f64;
        Self { is_filmed: false, ..self.part(share(task), share(task + 1)) }
    }

    /// Shows the network as it stands.
    pub fn show(&self, network: impl FnOnce() -> LogicalNetwork) {
        let mut progress = self.progress.borrow_mut();
        if self.is_filmed && progress.shown < MOST_FRAMES {
            progress.shown += 1;
            progress.frames.push(network());
        }
    }

    fn of_whole(&self, share: f64) -> f64 {
        self.span.0 + (self.span.1 - self.span.0) * share.clamp(0.0, 1.0)
    }
}
