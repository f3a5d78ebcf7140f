//! Trials in a form that can be sent to another core, which has a copy of the table.

use super::trials::{Outcome, Plan};
use crate::data::{Role, Table};
use crate::train::{Checked, Rows};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Serialize, Deserialize)]
pub struct Errand {
    roles: Vec<Role>,
    trials: Vec<Trial>,
}

#[derive(Serialize, Deserialize)]
struct Trial {
    number: usize,
    settings: Vec<(String, String)>,
    weights: String,
    roles: Option<Vec<Role>>,
}

impl Errand {
    pub(super) fn new(rows: &Rows, plans: Vec<(usize, Plan)>) -> Self {
        let trial = |(number, Plan { settings, weights, roles })| {
            let pairs = Checked::default().differences(&settings).into_iter();
            Trial {
                number,
                settings: pairs.map(|(row, text)| (row.key.into(), text)).collect(),
                weights,
                roles,
            }
        };
        Self { roles: rows.roles().into(), trials: plans.into_iter().map(trial).collect() }
    }

    /// Each trial's number and outcome. One that cannot begin is left to its owner.
    pub fn run(self, table: Arc<Table>) -> Vec<(usize, Outcome)> {
        let rows = Rows::in_roles(table, self.roles);
        let outcome = |Trial { number, settings, weights, roles }| {
            let settings = Checked::default().with_exactly(&settings).ok()?;
            let mut run = Plan { settings, weights, roles }.begin(&rows).ok()?;
            let stop = run.trainer.train_to(u64::MAX)?;
            Some((number, Outcome::of(&mut run, stop)))
        };
        self.trials.into_iter().filter_map(outcome).collect()
    }
}
