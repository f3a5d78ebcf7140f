//! The rules workbench: what is asked of it, and the work in slices.

mod case;
mod conditions;
mod lasting;
mod lending;
mod lessons;
mod own;
mod snapshot;
mod stages;

use super::settings::{Pairs, checked};
use super::tables;
use case::CaseView;
use glassnet::rules::{CAUTIONS, Interest, LogicalNetwork, Options, RuleSet, Task, Workbench};
use glassnet::train::Checked;
use lasting::Lasting;
use serde::{Deserialize, Serialize};
use std::rc::Rc;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The learner's options that depend on the table, and so are no settings.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Aims {
    class_weights: Vec<f64>,
    /// The columns that may be summed; with none, those that seem to be of one kind.
    groups: Vec<Vec<usize>>,
}

#[derive(Default, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RulesView {
    axes: Option<(usize, usize)>,
    /// The most conditions of the set to show; the recommended set if none.
    size: Option<usize>,
    /// γ
    caution: f64,
    /// In standard deviations of each column.
    uncertainty: f64,
    /// Whether to show the user's own set in place of a learned one.
    own: bool,
    /// The position of the rule that is lit.
    selected: Option<usize>,
    case: Option<CaseView>,
    trade_off: bool,
    equivalents: bool,
}

#[derive(Serialize, Tsify)]
pub struct RulesStatus {
    task: Task,
    share: f64,
}

#[derive(Serialize, Tsify)]
pub struct Film(Vec<LogicalNetwork>);

#[wasm_bindgen]
pub struct RulesSession {
    settings: Checked,
    bench: Workbench,
    view: RulesView,
    /// Edited, or taken from elsewhere. It lasts as long as the table.
    own: Option<RuleSet>,
    /// The own set that the present one took the place of.
    earlier: Option<RuleSet>,
    lasting: Lasting,
}

#[wasm_bindgen]
impl RulesSession {
    #[wasm_bindgen(constructor)]
    pub fn new(settings: Ts<Pairs>) -> Result<Self, JsError> {
        let settings = checked(&settings)?;
        let table = tables::table(&settings)?;
        Ok(Self {
            lasting: Lasting::default(),
            bench: Workbench::new(table, Options::default()),
            settings,
            view: RulesView::default(),
            own: None,
            earlier: None,
        })
    }

    /// Rules belong to the table and the options that they were found with, so a change drops them.
    pub fn apply(
        &mut self,
        settings: Ts<Pairs>,
        aims: Ts<Aims>,
        view: Ts<RulesView>,
    ) -> Result<(), JsError> {
        let next = checked(&settings)?;
        if !Rc::ptr_eq(&tables::table(&next)?, &self.bench.table) {
            *self = Self::new(settings)?;
        }
        let Aims { class_weights, groups } = aims.to_rust()?;
        let table = self.bench.table.clone();
        let sums = match (next.sums, groups.is_empty()) {
            (false, _) => Vec::new(),
            (true, true) => self.lasting.of(&table).kindred.clone(),
            (true, false) => groups,
        };
        let options = Options { class_weights, sums, ..Options::from_settings(&next) };
        if options != self.bench.options {
            self.bench = Workbench::new(table, options);
            self.lasting.forget_results();
        }
        (self.settings, self.view) = (next, view.to_rust()?);
        let RulesView { size, trade_off, equivalents, .. } = self.view;
        let cautious_sets = trade_off || self.caution_step() > 0;
        self.bench.attend_to(Interest { size, cautious_sets, equivalents });
        Ok(())
    }

    /// Works for a moment. Gives nothing once all is done.
    pub fn work(&mut self) -> Result<Option<Ts<RulesStatus>>, JsError> {
        let Some((task, share)) = self.bench.work() else { return Ok(None) };
        if share == 1.0 && matches!(task, Task::Search | Task::Validation) {
            self.lasting.forget_results();
        }
        Ok(Some(RulesStatus { task, share }.into_ts()?))
    }

    /// The network after each time that it grew or shrank, from a frame on.
    pub fn film(&self, from: usize) -> Result<Ts<Film>, JsError> {
        Ok(Film(self.bench.film.iter().skip(from).cloned().collect()).into_ts()?)
    }

    /// The rules on show, for a link.
    #[wasm_bindgen(js_name = spellRules)]
    pub fn spell_rules(&self) -> Option<String> {
        self.shown().map(|(set, _)| set.spell())
    }

    #[wasm_bindgen(js_name = shownRules)]
    pub fn shown_rules(&self) -> Result<Ts<RuleSet>, JsError> {
        Ok(self.shown().ok_or_else(|| JsError::new("There are no rules yet."))?.0.into_ts()?)
    }

    /// For the module for files.
    #[wasm_bindgen(js_name = packedTable)]
    pub fn packed_table(&self) -> Result<Vec<u8>, JsError> {
        tables::packed(&*self.bench.table)
    }
}

impl RulesSession {
    fn caution_step(&self) -> usize {
        CAUTIONS.iter().rposition(|&caution| caution <= self.view.caution).unwrap_or(0)
    }

    /// The learned network that the view asks for, if the search is over.
    fn learned(&self) -> Option<&LogicalNetwork> {
        let found = self.bench.findings.done()?;
        let cautious = self.bench.cautious.done().map(|networks| &networks[self.caution_step()]);
        Some(cautious.unwrap_or(&found.networks[found.choose(self.view.size)]))
    }

    /// The user's own set, unless it is just what the learner found, as a link's rules usually are.
    fn distinct_own(&self) -> Option<&RuleSet> {
        self.own
            .as_ref()
            .filter(|&own| self.learned().is_none_or(|network| network.rules() != *own))
    }

    fn own_in_view(&self) -> Option<&RuleSet> {
        self.distinct_own().filter(|_| self.view.own)
    }

    /// The rules on screen, and their network.
    fn shown(&self) -> Option<(RuleSet, LogicalNetwork)> {
        match self.own_in_view() {
            Some(own) => Some((own.clone(), LogicalNetwork::of(own, self.bench.table.target()))),
            None => self.learned().map(|network| (network.rules(), network.clone())),
        }
    }
}
