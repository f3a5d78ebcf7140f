//! A run that the page drives, with its rivals, its studies and the run before it.

mod edits;
mod lending;
mod moments;

use super::settings::{Pairs, checked};
use super::snapshot::{Snapshot, View};
use super::studies::Studies;
use super::tables;
use glassnet::chart::Backdrop;
use glassnet::data::{Column, DataSet, Kind, Table};
use glassnet::train::walkthrough::Numbers;
use glassnet::train::{Change, Checked, Race, Run, Stop, Timeline};
use serde::Serialize;
use std::rc::Rc;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A fraction of a millisecond, in visits to a weight.
const WORK_A_CALL: usize = 400_000;

#[derive(Serialize, Tsify)]
pub struct Halt {
    lines: Vec<String>,
    problem: bool,
}

fn halt(stop: Option<Stop>) -> Result<Option<Ts<Halt>>, JsError> {
    let halt = stop.map(|stop| Halt { lines: vec![stop.to_string()], problem: stop.is_problem() });
    Ok(halt.map(|halt| halt.into_ts()).transpose()?)
}

/// A run's present settings, and its first weights if they were given.
#[derive(Serialize, Tsify)]
pub struct Origin(Pairs, String);

/// The table that a run was made from, if it came from a file.
type Source = Option<Rc<Table>>;

fn source_of(settings: &Checked) -> Result<Source, JsError> {
    let is_from_file = settings.data.is_stored() || settings.data == DataSet::Own;
    is_from_file.then(|| tables::table(settings)).transpose()
}

fn is_same(one: &Source, other: &Source) -> bool {
    one.as_ref().map(Rc::as_ptr) == other.as_ref().map(Rc::as_ptr)
}

#[wasm_bindgen]
pub struct Session {
    race: Race,
    source: Source,
    /// The last run that held any work. It is drawn as a ghost, and can be brought back.
    previous: Option<(Timeline, Source)>,
    /// What ended a replay, until the page has heard of it.
    arrival: Option<Stop>,
    /// Whether a replay or a rewind may have changed the settings since the last snapshot.
    has_travelled: bool,
    /// Whether the previous run has become this run's old future since then.
    has_branched: bool,
    studies: Studies,
    view: View,
    backdrop: Backdrop,
}

impl Session {
    fn of(run: Run) -> Self {
        let (studies, view, race) =
            (Studies::default(), View::default(), Race::new(Timeline::new(run)));
        Self {
            race,
            source: None,
            previous: None,
            arrival: None,
            has_travelled: false,
            has_branched: false,
            studies,
            view,
            backdrop: Backdrop::default(),
        }
    }

    fn timeline(&self) -> &Timeline {
        self.race.leader()
    }

    fn run(&self) -> &Run {
        self.timeline().run()
    }

    /// Returns whether the run that it replaces had any work in it.
    fn replace(&mut self, next: Timeline, source: Source) -> bool {
        let old = self.race.replace_leader(next);
        let old_source = std::mem::replace(&mut self.source, source);
        let loses_points = old.run().rows().is_edited() && !self.run().rows().is_edited();
        let has_work = old.latest().trainer.has_started() || !old.past().is_empty() || loses_points;
        if has_work {
            self.previous = Some((old, old_source));
        }
        self.arrival = None;
        has_work
    }

    /// After a rewind, going on cuts off the old future, so that is kept as the previous run.
    fn keep_future(&mut self) {
        if self.timeline().has_future() {
            let mut old = self.timeline().clone();
            old.head_for(old.end());
            (self.previous, self.has_branched) = (Some((old, self.source.clone())), true);
        }
    }

    fn change(&mut self, change: Change) -> Result<(), JsError> {
        self.keep_future();
        Ok(self.race.change(change)?)
    }

    /// Goes on with a replay or a rewind, if one is under way.
    fn travel(&mut self) -> bool {
        let is_travelling = self.timeline().progress().is_some();
        if is_travelling {
            self.arrival = self.race.with_leader(|leader| leader.travel(WORK_A_CALL));
            self.has_travelled = true;
        }
        is_travelling
    }
}

#[wasm_bindgen]
impl Session {
    #[wasm_bindgen(constructor)]
    pub fn new(settings: Ts<Pairs>) -> Result<Self, JsError> {
        Ok(Self::of(Run::new(checked(&settings)?)?))
    }

    /// A run on the caller's own rows: each has `inputs` numbers and then its target, which is
    /// the index of one of `classes`, or a number if there are none.
    #[wasm_bindgen(js_name = onRows)]
    pub fn on_rows(
        settings: Ts<Pairs>,
        rows: &[f64],
        inputs: usize,
        classes: Vec<String>,
    ) -> Result<Self, JsError> {
        let values = |column| rows.iter().skip(column).step_by(inputs + 1).copied().collect();
        let columns =
            (0..inputs).map(|input| Column::numbers(&format!("x{}", input + 1), values(input)));
        let kind = if classes.is_empty() { Kind::Number } else { Kind::Category(classes) };
        let target = Column { kind, ..Column::numbers("target", values(inputs)) };
        Ok(Self::of(Run::on(Table::new(columns.collect(), target)?, checked(&settings)?)?))
    }

    /// Returns whether a run with work in it had to be set aside.
    pub fn apply(&mut self, settings: Ts<Pairs>, first_weights: &str) -> Result<bool, JsError> {
        let settings = checked(&settings)?;
        let source = source_of(&settings)?;
        let run = match source.as_deref().filter(|_| !is_same(&source, &self.source)) {
            Some(table) => Run::fetched(table.clone(), settings, first_weights)?,
            None if self.run().can_continue_with(&settings)
                && self.run().first_weights() == first_weights =>
            {
                if settings != *self.run().settings() {
                    self.change(Change::between(self.run().settings(), &settings))?;
                }
                return Ok(false);
            }
            None => self.run().starting_from(settings, first_weights)?,
        };
        Ok(self.replace(Timeline::new(run), source))
    }

    /// Returns whether a run with work in it was set aside.
    pub fn reset(&mut self) -> Result<bool, JsError> {
        let run = self.run().restarted(self.run().settings().clone())?;
        Ok(self.replace(Timeline::new(run), self.source.clone()))
    }

    /// Goes on with a copy of another session's run.
    pub fn adopt(&mut self, other: &Self) -> bool {
        self.replace(other.timeline().clone(), other.source.clone())
    }

    /// Swaps in the previous run, and with it the user's table that it was made from.
    pub fn undo(&mut self) -> Result<Ts<Origin>, JsError> {
        if let Some((previous, source)) = self.previous.take() {
            if let Some(table) = source.clone().filter(|table| table.rows() > 0) {
                tables::keep(previous.run().settings().data, None, table);
            }
            self.replace(previous, source);
        }
        Ok(Origin(Pairs::of(self.run().settings()), self.run().first_weights().into()).into_ts()?)
    }

    #[wasm_bindgen(getter)]
    pub fn epoch(&self) -> f64 {
        self.run().trainer.epoch() as f64
    }

    #[wasm_bindgen(js_name = presentPattern)]
    pub fn present_pattern(&mut self) -> Result<Option<Ts<Halt>>, JsError> {
        if self.travel() {
            return halt(self.arrival.take());
        }
        self.keep_future();
        halt(self.race.with_leader(|leader| leader.present(1)))
    }

    /// Trains towards an epoch for a moment, or for one batch if that is longer. A replay that is
    /// under way is finished first.
    #[wasm_bindgen(js_name = trainTowards)]
    pub fn train_towards(&mut self, epoch: f64) -> Result<Option<Ts<Halt>>, JsError> {
        if self.travel() {
            return halt(self.arrival.take());
        }
        self.keep_future();
        halt(self.race.train_within(epoch as u64, WORK_A_CALL))
    }

    /// Call before showing the run. Gives what has stopped it, or what a link held in vain.
    #[wasm_bindgen(js_name = takeHalt)]
    pub fn take_halt(&mut self) -> Result<Option<Ts<Halt>>, JsError> {
        let stop = self.arrival.take().or_else(|| self.race.with_leader(Timeline::catch_overflow));
        let problems = self.race.with_leader(Timeline::take_problems);
        if problems.is_empty() {
            return halt(stop);
        }
        let lines = problems.into_iter().chain(stop.map(|stop| stop.to_string())).collect();
        Ok(Some(Halt { lines, problem: true }.into_ts()?))
    }

    /// Says what the next snapshots are to show, and begins the rivals and studies that this takes.
    pub fn show(&mut self, view: Ts<View>) -> Result<(), JsError> {
        self.view = view.to_rust()?;
        self.view.moving |= self.timeline().progress().is_some();
        self.studies.follow(self.race.leader().run(), &self.view.studies, self.view.moving);
        Ok(self.race.set_rivals(&self.view.rivals)?)
    }

    /// Works for a moment on a replay, a rival that is behind, or a study. Returns false if all is done.
    pub fn study(&mut self) -> bool {
        self.travel() || self.race.catch_up(WORK_A_CALL) || self.studies.advance(WORK_A_CALL)
    }

    pub fn snapshot(&mut self) -> Result<Ts<Snapshot>, JsError> {
        let (studies, has_travelled) =
            (self.studies.report(self.run()), std::mem::take(&mut self.has_travelled));
        let previous = self.previous.as_ref().filter(|old| is_same(&old.1, &self.source));
        let mut snapshot = Snapshot::new(
            &self.race,
            previous.map(|old| old.0.latest()),
            studies,
            &self.view,
            &self.backdrop,
        );
        snapshot.has_branched = std::mem::take(&mut self.has_branched);
        snapshot.can_undo = self.previous.is_some();
        snapshot.settings = has_travelled.then(|| Pairs::of(self.run().settings()));
        Ok(snapshot.into_ts()?)
    }

    /// The present network and one pattern, for the worked example.
    pub fn exercise(&self) -> Result<Ts<Numbers>, JsError> {
        Ok(Numbers::from_run(self.run())?.into_ts()?)
    }

    /// For the exporters in the module for files.
    pub fn packed(&self) -> Result<Vec<u8>, JsError> {
        let run = self.run();
        tables::packed(&(run.network(), run.encoder(), run.rows().table(), run.trainer.history()))
    }

    /// Layer by layer and unit by unit, with each unit's bias first.
    pub fn weights(&self) -> Vec<f32> {
        let network = self.run().network();
        network.weight_ids().map(|id| network[id]).collect()
    }
}
