//! What takes a pass over every cell, and so is kept from one snapshot to the next.

use super::snapshot::SetFigures;
use glassnet::chart::Plane;
use glassnet::data::{Kind, Table};
use glassnet::rules::{Options, deviations};
use serde::Serialize;
use std::cell::OnceCell;
use tsify::Tsify;

#[derive(Default)]
pub struct Lasting {
    facts: OnceCell<TableFacts>,
    /// With the axes that were asked for.
    pub plane: Option<(Option<(usize, usize)>, Plane)>,
    pub sizes: OnceCell<Vec<SetFigures>>,
}

impl Lasting {
    pub fn of(&self, table: &Table) -> &TableFacts {
        self.facts.get_or_init(|| {
            let numbers = table.inputs().iter().enumerate().filter(|(_, c)| c.kind == Kind::Number);
            TableFacts {
                rows: table.rows(),
                numbers: numbers.map(|(position, column)| (position, column.title())).collect(),
                kindred: Options::kindred_columns(table),
                balancing_weights: Options::balancing_weights(table),
                grouped_by: table.groups().map(|groups| groups.name.clone()),
                deviations: deviations(table),
            }
        })
    }

    pub fn forget_results(&mut self) {
        self.sizes.take();
    }
}

#[derive(Clone, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TableFacts {
    rows: usize,
    /// The columns that can be summed, with their titles.
    numbers: Vec<(usize, String)>,
    pub kindred: Vec<Vec<usize>>,
    balancing_weights: Vec<f64>,
    grouped_by: Option<String>,
    #[serde(skip)]
    pub deviations: Vec<f64>,
}
