//! A run that the page drives, with its rivals, its studies and the run before it.

mod edits;
mod lending;
mod moments;
mod source;
mod training;
mod views;

use super::settings::{Pairs, checked};
use super::snapshot::View;
use super::studies::Studies;
use super::tables;
use glassnet::chart::Backdrop;
use glassnet::data::{Column, Kind, Table};
use glassnet::train::{Change, Race, Run, Stop, Timeline};
use serde::Serialize;
use source::{Source, is_same, source_of};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A run's present settings, and its first weights if they were given.
#[derive(Serialize, Tsify)]
pub struct Origin(Pairs, String);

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
}
