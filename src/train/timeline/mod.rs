//! A run with its past: how it started, and each change with its moment.
//!
//! That record decides every bit of the run, so it can be sent as a [`Script`], played again, and
//! wound back. `travel` does the playing.

mod change;
mod script;
mod spelling;
mod travel;

pub use change::Change;
pub use script::Script;

use super::{Moment, Run, RunError, Stop};
use travel::Checkpoints;

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub moment: Moment,
    pub change: Change,
}

/// A run, and how many entries of the record it has taken.
#[derive(Clone, Debug)]
struct Place {
    run: Run,
    applied: usize,
}

impl Place {
    fn moment(&self) -> Moment {
        self.run.trainer.moment()
    }
}

#[derive(Clone, Debug)]
pub struct Timeline {
    origin: Run,
    entries: Vec<Entry>,
    present: Place,
    /// Where the record ends. After a rewind it lies ahead.
    end: Moment,
    /// Where a replay or a rewind is heading.
    target: Option<Moment>,
    /// The place that a rewind left.
    furthest: Option<Place>,
    checkpoints: Checkpoints,
    /// The run before the last entry, while that entry is at the present moment.
    before_last: Option<Run>,
    /// Entries that a replay had to pass over, with the reasons.
    problems: Vec<String>,
}

impl Timeline {
    /// The run must not have been trained or had its weights edited.
    pub fn new(run: Run) -> Self {
        Self {
            checkpoints: Checkpoints::for_run(&run),
            present: Place { run: run.clone(), applied: 0 },
            origin: run,
            entries: Vec::new(),
            end: Moment::START,
            target: None,
            furthest: None,
            before_last: None,
            problems: Vec::new(),
        }
    }

    pub fn run(&self) -> &Run {
        &self.present.run
    }

    pub fn origin(&self) -> &Run {
        &self.origin
    }

    /// The changes that the run has taken.
    pub fn past(&self) -> &[Entry] {
        &self.entries[..self.present.applied]
    }

    /// The run as far as it has ever got.
    pub fn latest(&self) -> &Run {
        &self.furthest.as_ref().unwrap_or(&self.present).run
    }

    pub fn end(&self) -> Moment {
        self.end
    }

    /// Whether the record goes on past the present. Training or a change would cut that off.
    pub fn has_future(&self) -> bool {
        self.present.moment() < self.end || self.present.applied < self.entries.len()
    }

    /// Whether weights or rows were changed by hand.
    pub fn is_edited(&self) -> bool {
        let by_hand =
            |entry: &Entry| matches!(entry.change, Change::Weights(_) | Change::Freeze(..));
        self.past().iter().any(by_hand) || self.run().rows().is_edited()
    }

    /// As [`Trainer::train_within`](super::Trainer::train_within).
    pub fn train_within(&mut self, epoch: u64, patterns: usize) -> Option<Stop> {
        self.cut_future();
        let stop = self.present.run.trainer.train_within(epoch, patterns);
        self.note_training(stop)
    }

    /// As [`Trainer::present`](super::Trainer::present).
    pub fn present(&mut self, patterns: usize) -> Option<Stop> {
        self.cut_future();
        let stop = self.present.run.trainer.present(patterns);
        self.note_training(stop)
    }

    fn note_training(&mut self, stop: Option<Stop>) -> Option<Stop> {
        if self.present.moment() != self.end {
            (self.end, self.before_last) = (self.present.moment(), None);
            if stop.is_some() {
                self.record(self.end, Change::GoOn);
            }
            self.checkpoints.offer(&self.present);
        }
        stop
    }

    /// Makes a change now, and tells whether it took the place of the last one.
    pub fn change(&mut self, mut change: Change) -> Result<bool, RunError> {
        let (moment, mut run) = (self.present.moment(), self.run().clone());
        change.apply_to(&mut run)?;
        self.cut_future();
        if moment == Moment::START && change.is_of_the_start() {
            match self.entries.is_empty() {
                true => self.origin = run.clone(),
                false => change.apply_to(&mut self.origin)?,
            }
            (self.present.run, self.before_last) = (run, None);
            return Ok(false);
        }

        let last = self.entries.last().filter(|last| last.moment == moment);
        let replaces = last.is_some_and(|last| change.supersedes(&last.change));
        let before = self.before_last.take().filter(|_| replaces);
        let has_replaced = before.is_some();
        if let Some(before) = before {
            // The last change is taken back, so that the record and the run cannot part.
            if let Change::Settings(_) = change {
                change = Change::between(before.settings(), run.settings());
            }
            self.entries.pop();
            self.present = Place { run: before.clone(), applied: self.entries.len() };
            run = before;
            if change == Change::Settings(Vec::new()) {
                return Ok(true);
            }
            change.apply_to(&mut run)?;
        }
        self.before_last = Some(std::mem::replace(&mut self.present.run, run));
        self.record(moment, change);
        self.end = self.present.moment();
        Ok(has_replaced)
    }

    fn record(&mut self, moment: Moment, change: Change) {
        self.entries.push(Entry { moment, change });
        self.present.applied = self.entries.len();
    }

    fn cut_future(&mut self) {
        if self.has_future() {
            self.entries.truncate(self.present.applied);
            self.checkpoints.forget_after(&self.present);
        }
        (self.end, self.target, self.furthest) = (self.present.moment(), None, None);
    }
}
