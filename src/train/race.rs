//! A run with rivals: runs on the same rows that differ in a few settings, and keep pace with it.
//!
//! A rival follows the leader's record, and takes each change when it reaches that epoch. It is
//! never ahead, so it is the same run whenever it is entered.

use super::{Change, Checked, Moment, Run, RunError, Stop, Timeline};

#[derive(Clone, Debug)]
pub struct Rival {
    /// The keys and values in which it differs from the leader.
    differences: Vec<(String, String)>,
    pub run: Run,
    /// A rival that stops drops out, until something changes.
    pub stop: Option<Stop>,
    /// How many of the leader's changes it has taken, and the leader's settings after those.
    taken: (usize, Checked),
    /// Itself before the last of them.
    before: Option<Box<Self>>,
}

fn differing(leader: &Checked, differences: &[(String, String)]) -> Result<Checked, RunError> {
    let pairs = differences.iter().map(|(key, text)| (key.as_str(), text.as_str()));
    let (settings, problems) = leader.clone().with_pairs(pairs);
    problems.into_iter().next().map_or(Ok(settings), |problem| Err(problem.into()))
}

impl Rival {
    fn new(origin: &Run, differences: &[(String, String)]) -> Result<Self, RunError> {
        let run = origin.restarted(differing(origin.settings(), differences)?)?;
        let taken = (0, origin.settings().clone());
        Ok(Self { differences: differences.into(), run, stop: None, taken, before: None })
    }

    /// Works towards the leader's epoch. Returns false if there was nothing to do.
    fn follow(&mut self, leader: &Timeline, work: &mut usize) -> bool {
        let next = leader.past().get(self.taken.0);
        let epoch = next.map_or(leader.run().trainer.epoch(), |entry| entry.moment.epoch);
        if self.stop.is_none() && self.run.trainer.epoch() < epoch {
            self.stop = self.run.spend(epoch, work);
        } else if let Some(entry) = next {
            self.before = None;
            self.before = Some(Box::new(self.clone()));
            // A rival of another shape may lack a weight, or refuse a setting.
            let _ = self.take(&entry.change);
        } else {
            return false;
        }
        true
    }

    fn take(&mut self, change: &Change) -> Result<(), RunError> {
        self.taken.0 += 1;
        let Change::Settings(pairs) = change else { return change.apply_to(&mut self.run) };
        (self.taken.1, self.stop) = (self.taken.1.with_exactly(pairs)?, None);
        self.run.apply(differing(&self.taken.1, &self.differences)?)
    }
}

#[derive(Clone, Debug)]
pub struct Race {
    leader: Timeline,
    rivals: Vec<Rival>,
}

impl Race {
    pub fn new(leader: Timeline) -> Self {
        Self { leader, rivals: Vec::new() }
    }

    pub fn leader(&self) -> &Timeline {
        &self.leader
    }

    pub fn rivals(&self) -> &[Rival] {
        &self.rivals
    }

    /// Enters these rivals, unless they are the present ones. They start at epoch 0.
    pub fn set_rivals(&mut self, wanted: &[Vec<(String, String)>]) -> Result<(), RunError> {
        if !self.rivals.iter().map(|rival| &rival.differences).eq(wanted) {
            let enter = |differences: &Vec<_>| Rival::new(self.leader.origin(), differences);
            self.rivals = wanted.iter().map(enter).collect::<Result<_, _>>()?;
        }
        Ok(())
    }

    fn restart_rivals(&mut self) -> Result<(), RunError> {
        let wanted: Vec<_> = self.rivals.drain(..).map(|rival| rival.differences).collect();
        self.set_rivals(&wanted)
    }

    /// Puts the same rivals, all at the start, behind a new leader, and returns the old one.
    pub fn replace_leader(&mut self, leader: Timeline) -> Timeline {
        let old = std::mem::replace(&mut self.leader, leader);
        // Rivals that the new leader cannot have are refused when they are next asked for.
        let _ = self.restart_rivals();
        old
    }

    /// For whatever leaves the leader's past as it is.
    pub fn with_leader<T>(&mut self, act: impl FnOnce(&mut Timeline) -> T) -> T {
        act(&mut self.leader)
    }

    pub fn head_for(&mut self, moment: Moment) -> Result<(), RunError> {
        self.leader.head_for(moment);
        let (past, epoch) = (self.leader.past().len(), self.leader.run().trainer.epoch());
        let is_ahead =
            |rival: &Rival| rival.taken.0 > past || rival.run.trainer.position() > epoch as f64;
        if self.rivals.iter().any(is_ahead) { self.restart_rivals() } else { Ok(()) }
    }

    pub fn change(&mut self, change: Change) -> Result<(), RunError> {
        let past = self.leader.past().len();
        let has_replaced = self.leader.change(change)?;
        if !self.leader.run().trainer.has_started() {
            return self.restart_rivals();
        }
        for rival in self.rivals.iter_mut().filter(|rival| has_replaced && rival.taken.0 == past) {
            *rival = match rival.before.take() {
                Some(before) => *before,
                None => Rival::new(self.leader.origin(), &rival.differences)?,
            };
        }
        Ok(())
    }

    /// Trains the runs towards an epoch, abreast, for about that much [work](Run::pattern_cost).
    pub fn train_within(&mut self, epoch: u64, mut work: usize) -> Option<Stop> {
        let cost = self.leader.run().pattern_cost();
        if self.rivals.is_empty() {
            return self.leader.train_within(epoch, work.div_ceil(cost));
        }
        while work > 0 {
            if self.rivals.iter_mut().any(|rival| rival.follow(&self.leader, &mut work)) {
                continue;
            }
            if self.leader.run().trainer.epoch() >= epoch {
                break;
            }
            let patterns = work.div_ceil(cost).min(self.leader.run().rows().table().rows().max(1));
            work = work.saturating_sub(cost * patterns);
            if let Some(stop) = self.leader.present(patterns) {
                return Some(stop);
            }
        }
        None
    }

    /// Trains a rival that is behind the leader. Returns false if none is.
    pub fn catch_up(&mut self, mut work: usize) -> bool {
        self.rivals.iter_mut().any(|rival| rival.follow(&self.leader, &mut work))
    }
}

impl Run {
    /// The work of learning from one pattern, in visits to a weight.
    pub fn pattern_cost(&self) -> usize {
        const OVERHEAD: usize = 100;
        self.network().weight_count() + OVERHEAD
    }

    /// Trains towards an epoch, and takes what that cost out of `work`.
    pub(super) fn spend(&mut self, epoch: u64, work: &mut usize) -> Option<Stop> {
        let (cost, from) = (self.pattern_cost(), self.trainer.position());
        let stop = self.trainer.train_within(epoch, work.div_ceil(cost));
        let rows = self.trainer.patterns(crate::data::Role::Training).len() as f64;
        *work =
            work.saturating_sub(cost * (1 + ((self.trainer.position() - from) * rows) as usize));
        stop
    }
}
