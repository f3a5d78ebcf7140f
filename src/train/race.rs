//! A run with rivals: runs on the same rows that differ in a few settings, and keep pace with it.

use super::{Checked, Run, RunError, Stop};

#[derive(Clone, Debug)]
pub struct Rival {
    /// The keys and values in which it differs from the leader.
    differences: Vec<(String, String)>,
    pub run: Run,
    /// A rival that stops drops out, until something changes.
    pub stop: Option<Stop>,
}

#[derive(Clone, Debug)]
pub struct Race {
    pub leader: Run,
    rivals: Vec<Rival>,
}

fn settings_of(leader: &Run, differences: &[(String, String)]) -> Result<Checked, RunError> {
    let pairs = differences.iter().map(|(key, text)| (key.as_str(), text.as_str()));
    let (settings, problems) = leader.settings().clone().with_pairs(pairs);
    problems.into_iter().next().map_or(Ok(settings), |problem| Err(problem.into()))
}

impl Race {
    pub fn new(leader: Run) -> Self {
        Self { leader, rivals: Vec::new() }
    }

    pub fn rivals(&self) -> &[Rival] {
        &self.rivals
    }

    /// Enters these rivals, unless they are the present ones. They start at epoch 0.
    pub fn set_rivals(&mut self, wanted: &[Vec<(String, String)>]) -> Result<(), RunError> {
        if !self.rivals.iter().map(|rival| &rival.differences).eq(wanted) {
            let enter = |differences: &Vec<(String, String)>| {
                let run = self.leader.restarted(settings_of(&self.leader, differences)?)?;
                Ok(Rival { differences: differences.clone(), run, stop: None })
            };
            self.rivals = wanted.iter().map(enter).collect::<Result<_, RunError>>()?;
        }
        Ok(())
    }

    /// The same rivals, all at the start, behind a new leader.
    pub fn led_by(&self, leader: Run) -> Result<Self, RunError> {
        let mut race = Self::new(leader);
        race.set_rivals(
            &self.rivals.iter().map(|rival| rival.differences.clone()).collect::<Vec<_>>(),
        )?;
        Ok(race)
    }

    /// As [`Run::apply`]. Each rival keeps its differences.
    pub fn apply(&mut self, settings: Checked) -> Result<(), RunError> {
        self.leader.apply(settings)?;
        self.rivals.iter_mut().try_for_each(|rival| {
            rival.stop = None;
            rival.run.apply(settings_of(&self.leader, &rival.differences)?)
        })
    }

    /// Makes a change by hand in every run. A rival of another shape may lack a weight.
    pub fn edit(
        &mut self,
        edit: impl Fn(&mut Run) -> Result<(), RunError>,
    ) -> Result<(), RunError> {
        edit(&mut self.leader)?;
        self.rivals.iter_mut().try_for_each(|rival| match edit(&mut rival.run) {
            Err(RunError::NoSuchWeight) => Ok(()),
            outcome => outcome,
        })
    }

    /// Trains the runs towards an epoch, abreast, for about that much [work](Run::pattern_cost).
    pub fn train_within(&mut self, epoch: u64, mut work: usize) -> Option<Stop> {
        if self.rivals.is_empty() {
            let patterns = work.div_ceil(self.leader.pattern_cost());
            return self.leader.trainer.train_within(epoch, patterns);
        }
        while work > 0 && self.leader.trainer.epoch() < epoch {
            let next = self.leader.trainer.epoch() + 1;
            if !self.bring_a_rival_towards(next, &mut work)
                && let Some(stop) = self.leader.spend(next, &mut work)
            {
                return Some(stop);
            }
        }
        None
    }

    /// Trains a rival that is behind the leader. Returns false if none is.
    pub fn catch_up(&mut self, mut work: usize) -> bool {
        self.bring_a_rival_towards(self.leader.trainer.epoch(), &mut work)
    }

    fn bring_a_rival_towards(&mut self, epoch: u64, work: &mut usize) -> bool {
        let behind = |rival: &&mut Rival| rival.stop.is_none() && rival.run.trainer.epoch() < epoch;
        let Some(rival) = self.rivals.iter_mut().find(behind) else { return false };
        rival.stop = rival.run.spend(epoch, work);
        true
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
