//! The rules workbench: a table, and the rule sets found on it.

mod lessons;

use super::settings::{Pairs, checked};
use crate::chart::{Boxes, Plane, Scatter};
use crate::data::{Confusion, Role, Table};
use crate::rules::{
    Findings, Folds, Job, LogicalNetwork, Options, RulesError, Score, cross_validate, find_rules,
};
use crate::train::Checked;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Deserialize, Tsify)]
pub struct RulesView {
    axes: Option<(usize, usize)>,
    /// Which rule set to show; the recommended one if none.
    chosen: Option<usize>,
}

#[derive(Serialize, Tsify)]
pub struct RulesSnapshot {
    plane: Plane,
    scatter: Scatter,
    found: Option<Found>,
}

#[derive(Serialize, Tsify)]
pub struct Found {
    /// The conditions and the accuracy of every set. The first has no rule.
    sets: Vec<(usize, Option<f64>)>,
    recommended: usize,
    chosen: usize,
    /// What each rule of the chosen set asks for.
    premises: Vec<String>,
    score: Score,
    network: LogicalNetwork,
    boxes: Boxes,
    /// For each row, the position of the rule that decides it. The default comes after the last.
    deciders: Vec<usize>,
    /// How far the cross-validation of the whole procedure has got, and what it came to.
    progress: f64,
    unseen: Option<Confusion>,
}

#[wasm_bindgen]
pub struct RulesSession {
    settings: Checked,
    table: Table,
    findings: Option<Findings>,
    validation: Option<Job<'static, Result<Confusion, RulesError>>>,
    unseen: Option<Confusion>,
}

#[wasm_bindgen]
impl RulesSession {
    #[wasm_bindgen(constructor)]
    pub fn new(settings: Ts<Pairs>) -> Result<Self, JsError> {
        let settings = checked(&settings)?;
        Ok(Self {
            table: settings.data.table(settings.points()),
            settings,
            findings: None,
            validation: None,
            unseen: None,
        })
    }

    /// Rules belong to the settings that they were found with, so a change drops them.
    pub fn apply(&mut self, settings: Ts<Pairs>) -> Result<(), JsError> {
        if checked(&settings)? != self.settings {
            *self = Self::new(settings)?;
        }
        Ok(())
    }

    pub fn find(&mut self) -> Result<(), JsError> {
        let (rows, seed) = (self.table.all_rows(), self.settings.seed);
        self.findings = Some(find_rules(&self.table, &rows, &Options::seeded(seed))?);
        let (table, folds) = (self.table.clone(), Folds::deal(&self.table, &rows, seed)?);
        self.validation = Some(Job::new(async move |pulse| {
            Ok(cross_validate(&table, folds, &Options::seeded(seed), pulse)
                .await?
                .confusion(&table, None))
        }));
        self.unseen = None;
        Ok(())
    }

    /// Works on the cross-validation for a moment, if any is left.
    pub fn validate(&mut self) -> Result<(), JsError> {
        if let Some(validation) = &mut self.validation {
            self.unseen = (0..200).find_map(|_| validation.advance()).transpose()?;
        }
        if self.unseen.is_some() {
            self.validation = None;
        }
        Ok(())
    }

    pub fn snapshot(&self, view: Ts<RulesView>) -> Result<Ts<RulesSnapshot>, JsError> {
        let (view, table, rows) = (view.to_rust()?, &self.table, self.table.all_rows());
        let plane = Plane::new(table, &rows, view.axes, self.settings.data.stage());
        let found = self.findings.as_ref().map(|Findings { sets, networks, recommended }| {
            let chosen = view.chosen.filter(|&set| set < sets.len()).unwrap_or(*recommended);
            let accuracies = sets.iter().map(|set| set.score(table, &rows).confusion.accuracy);
            Found {
                sets: sets.iter().map(|set| set.conditions()).zip(accuracies).collect(),
                recommended: *recommended,
                chosen,
                premises: sets[chosen].rules.iter().map(ToString::to_string).collect(),
                score: sets[chosen].score(table, &rows),
                network: networks[chosen].clone(),
                boxes: Boxes::new(&sets[chosen], &plane),
                deciders: (rows.iter().map(|&row| table.row(row).collect::<Vec<_>>()))
                    .map(|cells| {
                        sets[chosen].deciding_rule(&cells).unwrap_or(sets[chosen].rules.len())
                    })
                    .collect(),
                progress: self.validation.as_ref().map_or(1.0, Job::share),
                unseen: self.unseen.clone(),
            }
        });
        let scatter = Scatter::new(table, &vec![Role::Training; rows.len()], &plane);
        Ok(RulesSnapshot { plane, scatter, found }.into_ts()?)
    }
}
