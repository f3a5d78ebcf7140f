//! The constructive part: R-units are trained one at a time while all the others are frozen.

use super::frontier::Frontier;
use crate::data::random::{self, Purpose, Random};
use crate::rules::crisp::list::List;
use crate::rules::crisp::unit::CrispUnit;
use crate::rules::inputs::Inputs;
use crate::rules::inputs::goal::{Goal, Stake, is_progress};
use crate::rules::job::Pulse;
use crate::rules::soft::schedule::Threshold::{Learned, Tied};
use crate::rules::soft::schedule::{Schedule, Threshold};

/// The least price of a condition, in errors: two conditions may be spent on one row, not three.
const LEAST_PRICE: f64 = 0.45;
/// The factor from one price to the next.
pub const PRICE_STEP: f64 = 1.7;
/// Past this many, rules are no longer something to read.
pub const MOST_UNITS_OF_A_CLASS: usize = 24;
/// With up to this many classes, each has a turn as the default.
pub const FEW_CLASSES: usize = 3;
/// Lists of up to this many units are cheap to grow again from nothing.
const FEW_UNITS: usize = 5;
const MOST_ROUNDS_AT_A_PRICE: usize = 3;
const MOST_ROUNDS_TO_ADAPT: usize = 6;

/// One way to grow a list.
#[derive(Clone, Copy)]
struct Manner {
    /// Dear false alarms give narrow, pure units; cheap ones give broad units.
    false_alarm_cost: f64,
    /// A unit is the best of this many trainings.
    starts: &'static [Threshold],
}

const BROAD: Manner = Manner { false_alarm_cost: 1.0, starts: &[Tied, Learned, Tied, Learned] };
const NARROW: Manner = Manner { false_alarm_cost: 4.0, ..BROAD };
/// One loose M-of-N unit can take the rows of several exact conjunctions, and hide them.
const CONJUNCTIONS: Manner = Manner { starts: &[Tied; 4], ..NARROW };
const QUICK: Manner = Manner { starts: &[Tied, Learned], ..NARROW };

/// Chance alone moves a count of errors by about its root, so far smaller gains are not sought.
pub fn least_price(errors: f64) -> f64 {
    LEAST_PRICE.max(0.2 * errors.sqrt())
}

/// The classes that have rows.
pub fn rarest_first(inputs: &Inputs) -> Vec<usize> {
    let counts: Vec<usize> = inputs.rows_of_class.iter().map(|rows| rows.count()).collect();
    let mut classes: Vec<usize> = Vec::new();
    for class in (0..counts.len()).filter(|&class| counts[class] > 0) {
        classes.insert(classes.partition_point(|&other| counts[other] <= counts[class]), class);
    }
    classes
}

pub struct Growth<'a> {
    inputs: &'a Inputs<'a>,
    /// Rarest first.
    classes: Vec<usize>,
    random: Random,
    frontier: Frontier,
    pulse: &'a Pulse,
}

impl<'a> Growth<'a> {
    pub fn new(inputs: &'a Inputs, seed: u32, pulse: &'a Pulse) -> Self {
        let (classes, random) = (rarest_first(inputs), random::stream(seed, Purpose::Rules));
        let mut frontier = Frontier::new(List::empty(classes[classes.len() - 1]), inputs);
        // Under class weights, the commonest class need not be the best guess.
        classes.iter().for_each(|&class| _ = frontier.offer(&List::empty(class), inputs));
        Self { inputs, classes, random, frontier, pulse }
    }

    /// Grows networks in several ways, and improves the best one at each price of a condition.
    pub async fn explore(mut self) -> Frontier {
        for (manner, share) in [(BROAD, 0.1), (NARROW, 0.25), (CONJUNCTIONS, 0.4)] {
            self.grow_for_each_default(manner, LEAST_PRICE).await;
            self.pulse.reach(share);
        }
        let first_price = least_price(self.frontier.fewest_errors());
        let (mut price, errors) = (first_price, self.frontier.entries()[0].errors);
        while let units @ 1.. = self.frontier.best_at(price).units.len() {
            if units <= FEW_UNITS {
                self.grow_for_each_default(QUICK, price / 2.0).await;
            }
            self.improve(price).await;
            price *= PRICE_STEP;
            // No condition pays once it costs as much as all the errors.
            let way = libm::log(price / first_price) / libm::log(errors / first_price);
            self.pulse.part(0.4, 0.95).reach(way);
        }
        self.build_on_each_size().await;
        self.frontier
    }

    /// Fits a list to costs other than those that it was grown for.
    pub async fn adapt(mut self, mut list: List, price: f64) -> List {
        for _ in 0..MOST_ROUNDS_TO_ADAPT {
            let before = list.cost(self.inputs, price);
            self.extend(&mut list, price).await;
            self.retrain(&mut list, price).await;
            list.simplify(self.inputs, price);
            if !is_progress(before - list.cost(self.inputs, price), before) {
                break;
            }
        }
        list
    }

    async fn grow_for_each_default(&mut self, manner: Manner, price: f64) {
        let count = self.classes.len();
        let first = if count <= FEW_CLASSES { 0 } else { count - 1 };
        for position in (first..count).rev() {
            let list = self.grow(self.classes[position], manner, price).await;
            self.shrink(list, price).await;
        }
    }

    /// Class by class, adds units for the rows that are left, for as long as they pay.
    async fn grow(&mut self, default_class: usize, manner: Manner, price: f64) -> List {
        let Manner { false_alarm_cost, starts } = manner;
        let mut list = List::empty(default_class);
        for class in self.classes.clone().into_iter().filter(|&class| class != default_class) {
            let own = &self.inputs.rows_of_class[class];
            for _ in 0..MOST_UNITS_OF_A_CLASS {
                let left = list.reaching(list.units.len(), self.inputs);
                let (wanted, unwanted) = (left.and(own), left.without(own));
                let scoring = &self.inputs.scoring;
                let fewer = scoring.weight(&wanted).min(scoring.weight(&unwanted));
                let stakes = vec![
                    Stake { rows: wanted, gain: 1.0 },
                    Stake { rows: unwanted, gain: -false_alarm_cost },
                ];
                let goal = scoring.goal(class, stakes, price.max(least_price(fewer)));
                let mut unit = self.train(&goal, starts).await;
                // One unlucky set of starts should not end the class.
                if unit.is_none() {
                    unit = self.train(&goal, starts).await;
                }
                let Some(unit) = unit else { break };
                list.units.push(unit);
                self.pulse.show(|| list.network(self.inputs));
            }
        }
        list
    }

    /// Records the list as ever dearer conditions wear it down.
    async fn shrink(&mut self, mut list: List, mut price: f64) {
        while !list.units.is_empty() {
            list.simplify(self.inputs, price);
            if self.frontier.offer(&list, self.inputs) {
                self.pulse.show(|| list.network(self.inputs));
            }
            price *= PRICE_STEP;
            self.pulse.beat().await;
        }
    }

    /// Works on the best list at a price for as long as it gets better.
    async fn improve(&mut self, price: f64) {
        for _ in 0..MOST_ROUNDS_AT_A_PRICE {
            let mut list = self.frontier.best_at(price).clone();
            let before = list.cost(self.inputs, price);
            self.retrain(&mut list, price).await;
            // New units come in at half price, since they may pay once the others have adapted.
            self.extend(&mut list, price / 2.0).await;
            self.shrink(list, price / 2.0).await;
            let after = self.frontier.best_at(price).cost(self.inputs, price);
            if !is_progress(before - after, before) {
                return;
            }
        }
    }

    /// Extends the best lists from the smallest up. A long list can be stuck with clumsy first
    /// units, which the short lists have since bettered.
    async fn build_on_each_size(&mut self) {
        let mut passed = 0;
        while let Some(entry) = self.frontier.entries().iter().find(|entry| entry.size > passed) {
            let (mut list, price) = (entry.list.clone(), least_price(entry.errors));
            // Long lists of nearly one size differ little.
            passed = entry.size + entry.size / 4;
            self.extend(&mut list, price).await;
            self.shrink(list, price).await;
        }
    }

    /// Trains each unit afresh between the others, and keeps the better of the two.
    async fn retrain(&mut self, list: &mut List, price: f64) {
        for position in 0..list.units.len() {
            let class = list.units[position].class;
            let goal = list.goal(position..position + 1, class, price, self.inputs);
            if let Some(unit) = self.train(&goal, &[Tied, Learned]).await
                && unit.profit(&goal) > list.units[position].profit(&goal)
            {
                list.units[position] = unit;
            }
        }
    }

    /// Tries more units for each class: one at the end for rows that were missed, and one at the
    /// front for exceptions.
    async fn extend(&mut self, list: &mut List, price: f64) {
        for class in self.classes.clone() {
            for position in [list.units.len(), 0] {
                let goal = list.goal(position..position, class, price, self.inputs);
                if let Some(unit) = self.train(&goal, &[Tied, Learned]).await {
                    list.units.insert(position, unit);
                }
            }
        }
    }

    /// The best of several trained and snapped units, if any pays for its conditions.
    async fn train(&mut self, goal: &Goal, starts: &[Threshold]) -> Option<CrispUnit> {
        if goal.most_gain() <= goal.price {
            return None;
        }
        let schedule = Schedule::new(self.inputs, goal);
        let (mut best_profit, mut best) = (0.0, None);
        for &threshold in starts {
            self.pulse.beat().await;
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
