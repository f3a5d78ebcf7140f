//! The constructive part: R-units are trained one at a time while all the others are frozen.

use super::crisp::CrispUnit;
use super::frontier::Frontier;
use super::goal::{Goal, is_progress};
use super::inputs::Inputs;
use super::list::List;
use super::schedule::Threshold::{Learned, Tied};
use super::schedule::{Schedule, Threshold};
use crate::data::random::Random;

/// The least price of a condition, in errors: two conditions may be spent on one row, not three.
const LEAST_PRICE: f64 = 0.45;
/// The factor from one price to the next.
const PRICE_STEP: f64 = 1.7;
/// Past this many, rules are no longer something to read.
const MOST_UNITS_OF_A_CLASS: usize = 24;
/// With up to this many classes, each has a turn as the default.
const FEW_CLASSES: usize = 3;
/// Lists of up to this many units are cheap to grow again from nothing.
const FEW_UNITS: usize = 5;
const MOST_ROUNDS_AT_A_PRICE: usize = 3;

/// One way to grow a list.
#[derive(Clone, Copy)]
struct Manner {
    /// Dear false alarms give narrow, pure units; cheap ones give broad units.
    false_alarm_cost: usize,
    /// A unit is the best of this many trainings.
    starts: &'static [Threshold],
}

const BROAD: Manner = Manner { false_alarm_cost: 1, starts: &[Tied, Learned, Tied, Learned] };
const NARROW: Manner = Manner { false_alarm_cost: 4, ..BROAD };
/// One loose M-of-N unit can take the rows of several exact conjunctions, and hide them.
const CONJUNCTIONS: Manner = Manner { starts: &[Tied; 4], ..NARROW };
const QUICK: Manner = Manner { starts: &[Tied, Learned], ..NARROW };

/// Grows networks in several ways, and improves the best one at each price of a condition.
pub fn explore(inputs: &Inputs, random: Random) -> Frontier {
    let classes = rarest_first(inputs);
    let frontier = Frontier::new(List::empty(classes[classes.len() - 1]), inputs);
    let mut growth = Growth { inputs, classes, random, frontier };
    for manner in [BROAD, NARROW, CONJUNCTIONS] {
        growth.grow_for_each_default(manner, LEAST_PRICE);
    }
    let mut price = least_price(growth.frontier.fewest_errors());
    while let units @ 1.. = growth.frontier.best_at(price).units.len() {
        if units <= FEW_UNITS {
            growth.grow_for_each_default(QUICK, price / 2.0);
        }
        growth.improve(price);
        price *= PRICE_STEP;
    }
    growth.build_on_each_size();
    growth.frontier
}

/// Chance alone moves a count of errors by about its root, so far smaller gains are not sought.
fn least_price(errors: usize) -> f64 {
    LEAST_PRICE.max(0.2 * (errors as f64).sqrt())
}

/// The classes that have rows.
fn rarest_first(inputs: &Inputs) -> Vec<usize> {
    let counts: Vec<usize> = inputs.rows_of_class.iter().map(|rows| rows.count()).collect();
    let mut classes: Vec<usize> = Vec::new();
    for class in (0..counts.len()).filter(|&class| counts[class] > 0) {
        classes.insert(classes.partition_point(|&other| counts[other] <= counts[class]), class);
    }
    classes
}

struct Growth<'a> {
    inputs: &'a Inputs<'a>,
    /// Rarest first.
    classes: Vec<usize>,
    random: Random,
    frontier: Frontier,
}

impl Growth<'_> {
    fn grow_for_each_default(&mut self, manner: Manner, price: f64) {
        let count = self.classes.len();
        let first = if count <= FEW_CLASSES { 0 } else { count - 1 };
        for position in (first..count).rev() {
            let list = self.grow(self.classes[position], manner, price);
            self.shrink(list, price);
        }
    }

    /// Class by class, adds units for the rows that are left, for as long as they pay.
    fn grow(&mut self, default_class: usize, manner: Manner, price: f64) -> List {
        let Manner { false_alarm_cost, starts } = manner;
        let mut list = List::empty(default_class);
        for class in self.classes.clone().into_iter().filter(|&class| class != default_class) {
            let own = &self.inputs.rows_of_class[class];
            for _ in 0..MOST_UNITS_OF_A_CLASS {
                let left = list.reaching(list.units.len(), self.inputs);
                let (wanted, unwanted) = (left.and(own), left.without(own));
                let price = price.max(least_price(wanted.count().min(unwanted.count())));
                let goal = Goal { class, wanted, unwanted, false_alarm_cost, price };
                // One unlucky set of starts should not end the class.
                let Some(unit) = (0..2).find_map(|_| self.train(&goal, starts)) else { break };
                list.units.push(unit);
            }
        }
        list
    }

    /// Records the list as ever dearer conditions wear it down.
    fn shrink(&mut self, mut list: List, mut price: f64) {
        while !list.units.is_empty() {
            list.simplify(self.inputs, price);
            self.frontier.offer(&list, self.inputs);
            price *= PRICE_STEP;
        }
    }

    /// Works on the best list at a price for as long as it gets better.
    fn improve(&mut self, price: f64) {
        for _ in 0..MOST_ROUNDS_AT_A_PRICE {
            let mut list = self.frontier.best_at(price).clone();
            let before = list.cost(self.inputs, price);
            self.retrain(&mut list, price);
            // New units come in at half price, since they may pay once the others have adapted.
            self.extend(&mut list, price / 2.0);
            self.shrink(list, price / 2.0);
            let after = self.frontier.best_at(price).cost(self.inputs, price);
            if !is_progress(before - after, before) {
                return;
            }
        }
    }

    /// Extends the best lists from the smallest up. A long list can be stuck with clumsy first
    /// units, which the short lists have since bettered.
    fn build_on_each_size(&mut self) {
        let mut passed = 0;
        while let Some(entry) = self.frontier.entries().iter().find(|entry| entry.size > passed) {
            let (mut list, price) = (entry.list.clone(), least_price(entry.errors));
            // Long lists of nearly one size differ little.
            passed = entry.size + entry.size / 4;
            self.extend(&mut list, price);
            self.shrink(list, price);
        }
    }

    /// Trains each unit afresh between the others, and keeps the better of the two.
    fn retrain(&mut self, list: &mut List, price: f64) {
        for position in 0..list.units.len() {
            let class = list.units[position].class;
            let goal = list.goal(position..position + 1, class, price, self.inputs);
            if let Some(unit) = self.train(&goal, &[Tied, Learned])
                && unit.profit(&goal) > list.units[position].profit(&goal)
            {
                list.units[position] = unit;
            }
        }
    }

    /// Tries more units for each class: one at the end for rows that were missed, and one at the
    /// front for exceptions.
    fn extend(&mut self, list: &mut List, price: f64) {
        for class in self.classes.clone() {
            for position in [list.units.len(), 0] {
                let goal = list.goal(position..position, class, price, self.inputs);
                if let Some(unit) = self.train(&goal, &[Tied, Learned]) {
                    list.units.insert(position, unit);
                }
            }
        }
    }

    /// The best of several trained and snapped units, if any pays for its conditions.
    fn train(&mut self, goal: &Goal, starts: &[Threshold]) -> Option<CrispUnit> {
        if goal.wanted.count() as f64 <= goal.price {
            return None;
        }
        let schedule = Schedule::new(self.inputs, goal);
        let (mut best_profit, mut best) = (0.0, None);
        for &threshold in starts {
            let links = schedule.train(threshold, &mut self.random);
            let Some(unit) = CrispUnit::snap(self.inputs, &links, threshold, goal) else {
                continue;
            };
            // Refining is dear on large tables, and seldom rescues a unit that saves no errors.
            if goal.profit(&unit.fires, 0) <= 0.0 {
                continue;
            }
            let unit = unit.refine(self.inputs, goal);
            if unit.profit(goal) > best_profit {
                (best_profit, best) = (unit.profit(goal), Some(unit));
            }
        }
        best
    }
}
