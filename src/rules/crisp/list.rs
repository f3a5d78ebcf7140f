//! The frozen part of the network: crisp R-units in order, and a default class.

use super::unit::{Condition, CrispUnit};
use crate::rules::LogicalNetwork;
use crate::rules::inputs::Inputs;
use crate::rules::inputs::goal::{Goal, Stake, is_progress};
use crate::rules::inputs::row_set::RowSet;

use std::ops::Range;

#[derive(Clone)]
pub struct List {
    pub units: Vec<CrispUnit>,
    /// None leaves the rest unanswered.
    pub default_class: Option<usize>,
}

impl List {
    pub fn empty(default_class: usize) -> Self {
        Self { units: Vec::new(), default_class: Some(default_class) }
    }

    /// The way back from [`List::network`].
    pub fn from_network(network: &LogicalNetwork, inputs: &Inputs) -> Self {
        let units = network.r_units.iter().filter_map(|unit| {
            let conditions = unit.links.iter().map(|link| {
                let (input, cut) = inputs.input_of(&network.test_of(link))?;
                Some(Condition::new(inputs, input, cut))
            });
            let conditions = conditions.collect::<Option<_>>()?;
            Some(CrispUnit::new(inputs, unit.class?, unit.at_least(), conditions))
        });
        Self { units: units.collect(), default_class: network.default_class }
    }

    pub fn size(&self) -> usize {
        self.units.iter().map(CrispUnit::size).sum()
    }

    /// How many classes the list can give, its default included.
    pub fn classes_answered(&self) -> usize {
        let is_new = |&at: &usize| {
            let class = self.units[at].class;
            Some(class) != self.default_class
                && self.units[..at].iter().all(|unit| unit.class != class)
        };
        1 + (0..self.units.len()).filter(is_new).count()
    }

    /// The rows that are not answered rightly, by their weights, with γ more for each wrong answer.
    pub fn errors(&self, inputs: &Inputs) -> f64 {
        let missed = inputs.scoring.weight(&inputs.all_rows.without(&self.right_from(0, inputs)));
        match inputs.scoring.caution {
            0.0 => missed,
            caution => missed + caution * self.wrong(inputs),
        }
    }

    /// The wrong answers, by their weights.
    pub fn wrong(&self, inputs: &Inputs) -> f64 {
        let answered = inputs.all_rows.without(&self.unanswered_from(0, inputs));
        inputs.scoring.weight(&answered.without(&self.right_from(0, inputs)))
    }

    pub fn cost(&self, inputs: &Inputs, price: f64) -> f64 {
        self.errors(inputs) + price * self.size() as f64
    }

    /// The rows on which no unit before `position` fires.
    pub fn reaching(&self, position: usize, inputs: &Inputs) -> RowSet {
        let earlier = self.units[..position].iter();
        earlier.fold(inputs.all_rows.clone(), |rows, unit| rows.without(&unit.fires))
    }

    /// The rows that the list would get right if it began at `position`.
    fn right_from(&self, position: usize, inputs: &Inputs) -> RowSet {
        let of_class = |class: usize| inputs.rows_of_class[class].clone();
        let mut right = self.default_class.map_or_else(|| inputs.all_rows.cleared(), of_class);
        for unit in self.units[position..].iter().rev() {
            right.overwrite(&unit.fires, &inputs.rows_of_class[unit.class]);
        }
        right
    }

    /// The rows that it would leave unanswered.
    fn unanswered_from(&self, position: usize, inputs: &Inputs) -> RowSet {
        if self.default_class.is_some() {
            return inputs.all_rows.cleared();
        }
        let later = self.units[position..].iter();
        later.fold(inputs.all_rows.clone(), |rows, unit| rows.without(&unit.fires))
    }

    /// What a unit of `class` should do in place of the units in `replaced`, which may be none.
    pub fn goal(&self, replaced: Range<usize>, class: usize, price: f64, inputs: &Inputs) -> Goal {
        let reaching = self.reaching(replaced.start, inputs);
        let (right, own) = (self.right_from(replaced.end, inputs), &inputs.rows_of_class[class]);
        let (missed, caution) = (reaching.and(own).without(&right), inputs.scoring.caution);
        let mut stakes = vec![
            Stake { rows: missed, gain: 1.0 + caution },
            Stake { rows: reaching.and(&right).without(own), gain: -1.0 - caution },
        ];
        if self.default_class.is_none() {
            let unanswered = reaching.and(&self.unanswered_from(replaced.end, inputs));
            stakes[0].rows = stakes[0].rows.without(&unanswered);
            stakes.push(Stake { rows: unanswered.and(own), gain: 1.0 });
            stakes.push(Stake { rows: unanswered.without(own), gain: -caution });
        }
        inputs.scoring.goal(class, stakes, price)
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

    /// Each unit refined as if none came after it. In [`List::simplify`] a unit holds on to its
    /// doubtful rows for as long as a later one would get them wrong.
    pub fn tightened(&self, inputs: &Inputs, price: f64) -> Self {
        let mut list = Self { units: Vec::new(), default_class: self.default_class };
        for unit in &self.units {
            let end = list.units.len();
            let goal = list.goal(end..end, unit.class, price, inputs);
            let unit = unit.clone().refine(inputs, &goal);
            list.units.extend((unit.profit(&goal) > 0.0).then_some(unit));
        }
        list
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
    pub fn network(&self, inputs: &Inputs) -> LogicalNetwork {
        let mut network = LogicalNetwork::new(inputs.table.target(), self.default_class);
        for unit in &self.units {
            let conditions = (0..inputs.columns.len()).flat_map(|column| {
                unit.conditions.iter().filter(move |c| c.input.column == column)
            });
            let tests: Vec<_> = conditions.map(|c| inputs.test(c.input, c.cut)).collect();
            network.add_r_unit(unit.class, unit.at_least, &tests);
        }
        network
    }
}
