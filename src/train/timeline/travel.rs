//! Playing the record again, from the nearest checkpoint, a little at a time.

use super::{Change, Place, Timeline};
use crate::train::{Moment, Run, Stop};

/// What all the checkpoints of a run may take together.
const MOST_BYTES: usize = 48 << 20;
const MOST_CHECKPOINTS: usize = 64;
/// A list of more would not be read.
const MOST_PROBLEMS: usize = 6;

/// Evenly spaced places of the past. When there are too many, every second one goes.
#[derive(Clone, Debug)]
pub(super) struct Checkpoints {
    places: Vec<Place>,
    /// The epochs from one to the next.
    stride: u64,
    most: usize,
}

impl Checkpoints {
    pub fn for_run(run: &Run) -> Self {
        // Seven copies of the weights, each row's role and turn, and the curves.
        let bytes = 28 * run.network().weight_count() + 5 * run.rows().table().rows() + (64 << 10);
        Self {
            places: Vec::new(),
            stride: 1,
            most: (MOST_BYTES / bytes).clamp(2, MOST_CHECKPOINTS),
        }
    }

    pub fn offer(&mut self, place: &Place) {
        let due = self.places.last().map_or(0, |last| last.moment().epoch) + self.stride;
        if place.moment().epoch >= due {
            self.places.push(place.clone());
        }
        if self.places.len() > self.most {
            self.places = std::mem::take(&mut self.places).into_iter().skip(1).step_by(2).collect();
            let span = self.places.last().map_or(0, |last| last.moment().epoch);
            self.stride = (span / self.places.len() as u64).max(1);
        }
    }

    pub fn forget_after(&mut self, present: &Place) {
        self.places.retain(|place| place.moment() < present.moment());
        self.stride = self.stride.min(present.moment().epoch / self.most as u64 + 1);
    }
}

impl Timeline {
    /// Sets out for a moment of the record, or for its end. [`Timeline::travel`] gets there.
    pub fn head_for(&mut self, moment: Moment) {
        let target = moment.min(self.end);
        if self.furthest.as_ref().is_none_or(|far| far.moment() < self.present.moment()) {
            self.furthest = Some(self.present.clone());
        }
        let known = self.checkpoints.places.iter().chain(&self.furthest).chain([&self.present]);
        let nearest = known.filter(|place| place.moment() <= target);
        let nearest = nearest.max_by_key(|place| (place.moment(), place.applied)).cloned();
        self.present = nearest.unwrap_or_else(|| Place { run: self.origin.clone(), applied: 0 });
        (self.target, self.before_last) = (Some(target), None);
    }

    /// How much of the way to the target lies behind, if there is a target.
    pub fn progress(&self) -> Option<f64> {
        self.target.map(|target| self.run().trainer.position() / (target.epoch + 1) as f64)
    }

    /// Gives up the target. The rest of the record stays.
    pub fn stay(&mut self) {
        self.target = None;
    }

    /// Goes towards the target for about that much [work](Run::pattern_cost). A stop that the record
    /// does not go on from ends the way there.
    pub fn travel(&mut self, mut work: usize) -> Option<Stop> {
        let mut stop = None;
        while let Some(target) = self.target.filter(|_| work > 0 && stop.is_none()) {
            let (now, cost) = (self.present.moment(), self.run().pattern_cost());
            let next = self.entries.get(self.present.applied).map(|entry| entry.moment);
            let rows = self.run().rows().table().rows().max(1);
            if next.is_some_and(|next| next <= now.min(target)) {
                self.take_next_entry();
                work = work.saturating_sub(cost * rows);
            } else if now >= target {
                self.target = None;
            } else {
                let goal = next.map_or(target, |next| next.min(target));
                let is_in_this_pass = Moment { patterns: now.patterns, ..goal } == now;
                let left =
                    if is_in_this_pass { (goal.patterns - now.patterns) as usize } else { rows };
                let patterns = left.min(work.div_ceil(cost));
                work = work.saturating_sub(cost * patterns);
                let goes_on = |place: &Place| next == Some(place.moment());
                stop =
                    self.present.run.trainer.present(patterns).filter(|_| !goes_on(&self.present));
                self.checkpoints.offer(&self.present);
            }
        }
        self.end = self.end.max(self.present.moment());
        if self.furthest.as_ref().is_some_and(|far| far.moment() <= self.present.moment()) {
            self.furthest = None;
        }
        if stop.is_some() {
            self.cut_future();
            self.record(self.end, Change::GoOn);
        }
        stop
    }

    pub(super) fn take_next_entry(&mut self) {
        let entry = &self.entries[self.present.applied];
        match entry.change.apply_to(&mut self.present.run) {
            Ok(()) => self.present.applied += 1,
            Err(error) => {
                self.complain(format!(
                    "The change at epoch {} was left out. {error}",
                    entry.moment.epoch
                ));
                self.entries.remove(self.present.applied);
            }
        }
    }

    pub(super) fn complain(&mut self, problem: String) {
        if self.problems.len() < MOST_PROBLEMS {
            self.problems.push(problem);
        }
    }

    /// What a script held that could not be used, since the last call.
    pub fn take_problems(&mut self) -> Vec<String> {
        std::mem::take(&mut self.problems)
    }

    /// Divergence is judged when an epoch ends, so that it does not depend on where a caller pauses.
    /// Call this before showing a paused run: if it has overflowed, it goes on to the epoch's end.
    pub fn catch_overflow(&mut self) -> Option<Stop> {
        while self.present.run.trainer.has_overflowed() {
            if !self.has_future() {
                return self.present(usize::MAX);
            }
            let now = self.present.moment();
            let past_it = Moment { restarts: now.restarts + 1, patterns: 0, ..now }.min(self.end);
            let target = self.target.replace(past_it).filter(|&target| target > past_it);
            let stop = self.travel(usize::MAX);
            if stop.is_some() {
                return stop;
            }
            self.target = target;
        }
        None
    }
}
