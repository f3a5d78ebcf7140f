//! The frozen part of the network: crisp R-units in order, and a default class.

use super::LogicalNetwork;
use super::crisp::CrispUnit;
use super::goal::{Goal, is_progress};
use super::inputs::Inputs;
use super::row_set::RowSet;
use crate::data::Table;
use std::ops::Range;

#[derive(Clone)]
pub struct List {
    pub units: Vec<CrispUnit>,
    pub default_class: usize,
}

impl List {
    pub fn empty(default_class: usize) -> Self {
        Self { units: Vec::new(), default_class }
    }

    pub fn size(&self) -> usize {
        self.units.iter().map(CrispUnit::size).sum()
    }

    /// How many classes the list can give, its default included.
    pub fn classes_answered(&self) -> usize {
        let is_new = |&at: &usize| {
            let class = self.units[at].class;
            class != self.default_class && self.units[..at].iter().all(|unit| unit.class != class)
        };
        1 + (0..self.units.len()).filter(is_new).count()
    }

    pub fn errors(&self, inputs: &Inputs) -> usize {
        inputs.rows() - self.right_from(0, inputs).count()
    }

    pub fn cost(&self, inputs: &Inputs, price: f64) -> f64 {
        self.errors(inputs) as f64 + price * self.size() as f64
    }

    /// The rows on which no unit before `position` fires.
    pub fn reaching(&self, position: usize, inputs: &Inputs) -> RowSet {
        let earlier = self.units[..position].iter();
        earlier.fold(inputs.all_rows.clone(), |rows, unit| rows.without(&unit.fires))
    }

    /// The rows that the list would get right if it began at `position`.
    fn right_from(&self, position: usize, inputs: &Inputs) -> RowSet {
        let mut right = inputs.rows_of_class[self.default_class].clone();
        for unit in self.units[position..].iter().rev() {
            right.overwrite(&unit.fires, &inputs.rows_of_class[unit.class]);
        }
        right
    }

    /// What a unit of `class` should do in place of the units in `replaced`, which may be none.
    pub fn goal(&self, replaced: Range<usize>, class: usize, price: f64, inputs: &Inputs) -> Goal {
        let reaching = self.reaching(replaced.start, inputs);
        let (right, own) = (self.right_from(replaced.end, inputs), &inputs.rows_of_class[class]);
        let wanted = reaching.and(own).without(&right);
        let unwanted = reaching.and(&right).without(own);
        Goal { class, wanted, unwanted, false_alarm_cost: 1, price }
    }

    /// Refines, merges and removes units until all that is left pays its price.
    pub fn simplify(&mut self, inputs: &Inputs, price: f64) {
        loop {
            let before = self.cost(inputs, price);
            for position in (0..self.units.len()).rev() {
                let unit = self.units.remove(position);
                let goal = self.goal(position..position, unit.class, price, inputs);
                let unit = unit.refine(inputs, &goal);
                if unit.profit(&goal) > 0.0 {
                    self.units.insert(position, unit);
                }
            }
            self.merge_neighbours(inputs, price);
            if !is_progress(before - self.cost(inputs, price), before) {
                return;
            }
        }
    }

    fn merge_neighbours(&mut self, inputs: &Inputs, price: f64) {
        for later in (1..self.units.len()).rev() {
            let cost = self.cost(inputs, price);
            let merged_into = |earlier: usize| {
                let merged = self.units[earlier].merged_with(&self.units[later], inputs)?;
                let mut list = self.clone();
                list.units[earlier] = merged;
                list.units.remove(later);
                (list.cost(inputs, price) < cost).then_some(list)
            };
            if let Some(list) = (0..later).find_map(merged_into) {
                *self = list;
            }
        }
    }

    /// The same units in the table's own names and units, with their tests in its column order.
    pub fn network(&self, inputs: &Inputs, table: &Table) -> LogicalNetwork {
        let mut network = LogicalNetwork::new(table.target(), self.default_class);
        for unit in &self.units {
            let conditions = (0..table.inputs().len()).flat_map(|column| {
                unit.conditions.iter().filter(move |c| c.input.column == column)
            });
            let tests: Vec<_> = conditions.map(|c| inputs.test(c.input, c.cut, table)).collect();
            network.add_r_unit(unit.class, unit.at_least, &tests);
        }
        network
    }
}
