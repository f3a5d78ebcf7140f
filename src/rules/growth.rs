//! The constructive part: R-units are trained one at a time while all the others are frozen.

use super::crisp::CrispUnit;
use super::frontier::Frontier;
use super::goal::Goal;
use super::inputs::Inputs;
use super::list::List;
use super::schedule::{Schedule, Threshold};
use crate::data::random::Random;

/// The least price of a condition, in errors: two conditions may be spent on one row, not three.
const LEAST_PRICE: f64 = 0.45;
/// Past this many, rules are no longer something to read.
const MOST_UNITS_OF_A_CLASS: usize = 24;

/// Grows networks in several ways, and improves the best one at each price of a condition.
pub fn explore(inputs: &Inputs, random: Random) -> Frontier {
    let classes = rarest_first(inputs);
    let commonest = List::empty(classes[classes.len() - 1]);
    let mut growth = Growth { inputs, random, frontier: Frontier::new(commonest, inputs) };
    let defaults = if classes.len() <= 3 { classes.len() } else { 1 };
    for &default_class in classes.iter().rev().take(defaults) {
        // Dear false alarms give narrow, pure units; cheap ones give broad units.
        for false_alarm_cost in [1, 4] {
            let list = growth.grow(&classes, default_class, false_alarm_cost);
            growth.shrink(list, LEAST_PRICE);
        }
    }
    let mut price = least_price(growth.frontier.fewest_errors());
    while growth.frontier.best_at(price).size() > 0 {
        let mut list = growth.frontier.best_at(price).clone();
        growth.retrain(&mut list, price);
        growth.extend(&mut list, price);
        growth.shrink(list, price);
        price *= 1.7;
    }
    growth.frontier
}

/// Chance alone moves a count of errors by about its root, so far smaller gains are not sought.
fn least_price(errors: usize) -> f64 {
    LEAST_PRICE.max(0.1 * (errors as f64).sqrt())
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
    inputs: &'a Inputs,
    random: Random,
    frontier: Frontier,
}

impl Growth<'_> {
    /// Class by class, adds units for the rows that are left, for as long as they pay.
    fn grow(&mut self, classes: &[usize], default_class: usize, false_alarm_cost: usize) -> List {
        let mut list = List::empty(default_class);
        for &class in classes.iter().filter(|&&class| class != default_class) {
            let own = &self.inputs.rows_of_class[class];
            for _ in 0..MOST_UNITS_OF_A_CLASS {
                let left = list.reaching(list.units.len(), self.inputs);
                let (wanted, unwanted) = (left.and(own), left.without(own));
                let price = least_price(wanted.count().min(unwanted.count()));
                let goal = Goal { class, wanted, unwanted, false_alarm_cost, price };
                let Some(unit) = self.train(&goal, 4) else { break };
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
            price *= 1.7;
        }
    }

    /// Trains each unit afresh between the others, and keeps the better of the two.
    fn retrain(&mut self, list: &mut List, price: f64) {
        for position in 0..list.units.len() {
            let class = list.units[position].class;
            let goal = list.goal(position..position + 1, class, price, self.inputs);
            if let Some(unit) = self.train(&goal, 2)
                && unit.profit(&goal) > list.units[position].profit(&goal)
            {
                list.units[position] = unit;
            }
        }
    }

    /// Tries one more unit for each class: at the end for rows that were missed, and at the front
    /// for exceptions.
    fn extend(&mut self, list: &mut List, price: f64) {
        for class in 0..self.inputs.rows_of_class.len() {
            for position in [list.units.len(), 0] {
                let goal = list.goal(position..position, class, price, self.inputs);
                if let Some(unit) = self.train(&goal, 2) {
                    list.units.insert(position, unit);
                }
            }
        }
    }

    /// The best of several trained and snapped units, if any pays for its conditions.
    fn train(&mut self, goal: &Goal, starts: usize) -> Option<CrispUnit> {
        if goal.wanted.count() as f64 <= goal.price {
            return None;
        }
        let schedule = Schedule::new(self.inputs, goal);
        let (mut best_profit, mut best) = (0.0, None);
        for threshold in [Threshold::Tied, Threshold::Learned].into_iter().cycle().take(starts) {
            let links = schedule.train(threshold, &mut self.random);
            let Some(unit) = CrispUnit::snap(self.inputs, &links, goal) else { continue };
            let unit = unit.refine(self.inputs, goal);
            if unit.profit(goal) > best_profit {
                (best_profit, best) = (unit.profit(goal), Some(unit));
            }
        }
        best
    }
}
