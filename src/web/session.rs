//! A run that the page drives, with its rivals, its studies and the run before it.

use super::settings::{Pairs, checked};
use super::snapshot::{Snapshot, View};
use super::studies::Studies;
use super::tables;
use crate::chart::{self, Plane};
use crate::data::{Column, DataSet, Kind, Table};
use crate::mlp::WeightId;
use crate::train::walkthrough::Numbers;
use crate::train::{Race, Run, RunError, Stop};
use serde::Serialize;
use std::rc::Rc;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A fraction of a millisecond, in visits to a weight.
const WORK_A_CALL: usize = 400_000;

#[derive(Serialize, Tsify)]
pub struct Halt {
    message: String,
    problem: bool,
}

fn halt(stop: Option<Stop>) -> Result<Option<Ts<Halt>>, JsError> {
    let halt = stop.map(|stop| Halt { message: stop.to_string(), problem: stop.is_problem() });
    Ok(halt.map(|halt| halt.into_ts()).transpose()?)
}

/// What a run starts from: its settings, and its first weights if they are given.
#[derive(Serialize, Tsify)]
pub struct Origin(Pairs, String);

type Source = Option<Rc<Table>>;

fn is_same(one: &Source, other: &Source) -> bool {
    one.as_ref().map(Rc::as_ptr) == other.as_ref().map(Rc::as_ptr)
}

#[wasm_bindgen]
pub struct Session {
    race: Race,
    /// The table that the run was made from, if it came from a file.
    source: Source,
    /// The last run that held any work. It is drawn as a ghost, and can be brought back.
    previous: Option<(Run, Source)>,
    /// Whether points or weights were changed by hand in this run.
    edited: bool,
    studies: Studies,
    view: View,
}

impl Session {
    fn of(run: Run) -> Self {
        let (studies, view) = Default::default();
        Self { race: Race::new(run), source: None, previous: None, edited: false, studies, view }
    }

    fn run(&self) -> &Run {
        &self.race.leader
    }

    fn plane(&self) -> Plane {
        Plane::of(self.run(), self.view.axes)
    }

    /// Returns whether the run that it replaces had any work in it.
    fn replace_run(&mut self, next: Run, source: Source) -> Result<bool, JsError> {
        let race = self.race.led_by(next)?;
        let old = std::mem::replace(&mut self.race, race).leader;
        let old_source = std::mem::replace(&mut self.source, source);
        let loses_points = old.rows().has_drawn_points() && !self.run().rows().has_drawn_points();
        let has_work =
            std::mem::take(&mut self.edited) || old.trainer.has_started() || loses_points;
        if has_work {
            self.previous = Some((old, old_source));
        }
        Ok(has_work)
    }

    fn edit(&mut self, edit: &dyn Fn(&mut Run) -> Result<(), RunError>) -> Result<(), JsError> {
        self.race.edit(edit)?;
        self.edited = true;
        Ok(())
    }

    fn remove_points(&mut self, unwanted: &dyn Fn(usize) -> bool) -> Result<(), JsError> {
        self.edit(&|run| {
            run.edit_rows(|rows| {
                rows.remove(unwanted);
                Ok(())
            })
        })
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
        let is_from_file = settings.data.is_stored() || settings.data == DataSet::Own;
        let source = is_from_file.then(|| tables::table(&settings)).transpose()?;
        if let Some(table) = source.as_deref().filter(|_| !is_same(&source, &self.source)) {
            return self.replace_run(Run::fetched(table.clone(), settings, first_weights)?, source);
        }
        if self.run().can_continue_with(&settings) && self.run().first_weights() == first_weights {
            self.race.apply(settings)?;
            return Ok(false);
        }
        self.replace_run(self.run().starting_from(settings, first_weights)?, source)
    }

    /// Returns whether a run with work in it was set aside.
    pub fn reset(&mut self) -> Result<bool, JsError> {
        self.replace_run(self.run().restarted(self.run().settings().clone())?, self.source.clone())
    }

    /// Goes on with a copy of another session's run.
    pub fn adopt(&mut self, other: &Self) -> Result<bool, JsError> {
        let set_aside = self.replace_run(other.run().clone(), other.source.clone())?;
        self.edited = other.edited;
        Ok(set_aside)
    }

    /// Swaps in the previous run, and with it the user's table that it was made from.
    pub fn undo(&mut self) -> Result<Ts<Origin>, JsError> {
        if let Some((previous, source)) = self.previous.take() {
            if let Some(table) = source.clone().filter(|table| table.rows() > 0) {
                tables::keep(previous.settings().data, None, table);
            }
            self.replace_run(previous, source)?;
            self.edited = true;
        }
        Ok(Origin(Pairs::of(self.run().settings()), self.run().first_weights().into()).into_ts()?)
    }

    #[wasm_bindgen(getter)]
    pub fn epoch(&self) -> f64 {
        self.run().trainer.epoch() as f64
    }

    #[wasm_bindgen(js_name = presentPattern)]
    pub fn present_pattern(&mut self) -> Result<Option<Ts<Halt>>, JsError> {
        halt(self.race.leader.trainer.present(1))
    }

    /// Trains towards an epoch for a moment, or for one batch if that is longer.
    #[wasm_bindgen(js_name = trainTowards)]
    pub fn train_towards(&mut self, epoch: f64) -> Result<Option<Ts<Halt>>, JsError> {
        halt(self.race.train_within(epoch as u64, WORK_A_CALL))
    }

    #[wasm_bindgen(js_name = catchOverflow)]
    pub fn catch_overflow(&mut self) -> Result<Option<Ts<Halt>>, JsError> {
        halt(self.race.leader.trainer.catch_overflow())
    }

    /// Says what the next snapshots are to show, and begins the rivals and studies that this takes.
    pub fn show(&mut self, view: Ts<View>) -> Result<(), JsError> {
        self.view = view.to_rust()?;
        self.studies.follow(&self.race.leader, &self.view.studies, self.view.moving);
        Ok(self.race.set_rivals(&self.view.rivals)?)
    }

    /// Works for a moment on a rival that is behind, or on a study. Returns false if all is done.
    pub fn study(&mut self) -> bool {
        self.race.catch_up(WORK_A_CALL) || self.studies.advance(WORK_A_CALL)
    }

    pub fn snapshot(&self) -> Result<Ts<Snapshot>, JsError> {
        let studies = self.studies.report(self.run());
        let previous = self.previous.as_ref().filter(|old| is_same(&old.1, &self.source));
        Ok(Snapshot::new(&self.race, previous.map(|old| &old.0), self.edited, studies, &self.view)
            .into_ts()?)
    }

    /// Adds a point where the plane on show has (x, y). On a curve, y is its target.
    #[wasm_bindgen(js_name = addPoint)]
    pub fn add_point(&mut self, x: f64, y: f64, class: u8) -> Result<(), JsError> {
        let plane = self.plane();
        let inputs: Vec<f64> = plane.row_at(x, y).collect();
        self.edit(&|run| {
            run.edit_rows(|rows| rows.add(&inputs, plane.up.map_or(y, |_| class.into())))
        })
    }

    #[wasm_bindgen(js_name = removePoint)]
    pub fn remove_point(&mut self, row: usize) -> Result<(), JsError> {
        self.remove_points(&|other| other == row)
    }

    /// The run as it was can be brought back.
    #[wasm_bindgen(js_name = clearPoints)]
    pub fn clear_points(&mut self) -> Result<(), JsError> {
        self.previous = Some((self.run().clone(), self.source.clone()));
        self.remove_points(&|_| true)
    }

    /// Redraws a stretch of a curve.
    pub fn sketch(&mut self, x0: f64, y0: f64, x1: f64, y1: f64) -> Result<(), JsError> {
        const SPACING: f64 = 0.025;
        self.edit(&|run| run.edit_rows(|rows| rows.sketch([x0, y0], [x1, y1], SPACING)))
    }

    /// Moves the first unit's line to pass through two points.
    #[wasm_bindgen(js_name = setLine)]
    pub fn set_line(&mut self, x0: f64, y0: f64, x1: f64, y1: f64) -> Result<(), JsError> {
        let weights = chart::weights_of_line(&self.plane(), [[x0, y0], [x1, y1]]);
        self.edit(&|run| run.set_weights(&weights))
    }

    #[wasm_bindgen(js_name = setWeight)]
    pub fn set_weight(&mut self, id: Ts<WeightId>, value: f32) -> Result<(), JsError> {
        let id = id.to_rust()?;
        self.edit(&|run| run.set_weights(&[(id, value)]))
    }

    pub fn freeze(&mut self, id: Ts<WeightId>, frozen: bool) -> Result<(), JsError> {
        let id = id.to_rust()?;
        self.edit(&|run| run.freeze(id, frozen))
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
