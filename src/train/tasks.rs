//! Independent tasks that other cores may help with.

use std::ops::Range;
use std::sync::atomic::{AtomicU32, Ordering};

/// Their owner does them from the first on, and lends them out from the last. It never waits for
/// one that it has lent, so a helper that is slow or gone costs nothing, and changes no result.
#[derive(Clone, Debug)]
pub struct Tasks<T> {
    id: u32,
    /// Those that nobody has begun.
    free: Range<usize>,
    delivered: Vec<Option<T>>,
}

impl<T> Tasks<T> {
    pub fn new(count: usize) -> Self {
        static MADE: AtomicU32 = AtomicU32::new(0);
        Self {
            id: MADE.fetch_add(1, Ordering::Relaxed),
            free: 0..count,
            delivered: (0..count).map(|_| None).collect(),
        }
    }

    /// Tells these tasks from earlier ones, whose results may still come in.
    pub fn id(&self) -> u32 {
        self.id
    }

    /// At most that many; none when all are begun.
    pub fn lend(&mut self, most: usize) -> Range<usize> {
        let lent = self.free.end - self.free.len().min(most)..self.free.end;
        self.free.end = lent.start;
        lent
    }

    pub fn deliver(&mut self, task: usize, result: T) {
        if let Some(place) = self.delivered.get_mut(task) {
            *place = Some(result);
        }
    }

    /// Says that the owner has come to a task. Gives its result, if a helper has it ready.
    pub fn reach(&mut self, task: usize) -> Option<T> {
        self.free.start = self.free.start.max(task + 1);
        self.delivered.get_mut(task)?.take()
    }

    /// How many results are ready that the owner has not come to.
    pub fn ahead(&self) -> usize {
        self.delivered.iter().skip(self.free.start).flatten().count()
    }
}
