//! Class weights, the least coverage, and answers withheld.

use crate::{recommended, recommended_with, uniform_columns, yes_or_no};
use glassnet::data::random::{Purpose, stream};
use glassnet::data::{Confusion, Table};
use glassnet::rules::{CAUTIONS, Job, Options, RuleSet, RulesError, cautious_networks, find_rules};
use rand::RngExt;

/// Each row is "yes" with the given chance.
fn by_chance(rows: usize, seed: u32, chance: fn(&[f64]) -> f64) -> Table {
    let mut random = stream(seed, Purpose::Split);
    yes_or_no(uniform_columns(5, rows, seed), |x| random.random_bool(chance(x)))
}

fn confusion(set: &RuleSet, table: &Table) -> Confusion {
    set.score(table, &table.all_rows()).confusion
}

fn balanced(table: &Table, seed: u32) -> RuleSet {
    let class_weights = Options::balancing_weights(table);
    recommended_with(table, &Options { class_weights, ..Options::seeded(seed) })
}

#[test]
fn weights_give_a_rule_to_a_rare_class_that_is_nowhere_the_majority() {
    let risk = |x: &[f64]| if x[0] >= 0.7 && x[2] < 0.3 { 0.2 } else { 0.002 };
    for seed in 0..5 {
        let (table, unseen) = (by_chance(3000, seed, risk), by_chance(20_000, 99, risk));
        assert!(confusion(&recommended(&table, seed), &unseen).recalls[1] < Some(0.1));
        let set = balanced(&table, seed);
        assert_eq!((set.columns(), set.conditions()), (vec![0, 2], 2), "{set}");
        // The box holds 91% of the rare class and 7% of the other.
        let recalls = confusion(&set, &unseen).recalls;
        assert!(recalls[0] > Some(0.9) && recalls[1] > Some(0.8), "{recalls:?}");
    }
}

#[test]
fn weights_do_not_make_rules_out_of_noise() {
    for seed in 0..10 {
        assert_eq!(balanced(&by_chance(1000, seed, |_| 0.03), seed).conditions(), 0, "seed {seed}");
    }
}

/// The chance of "yes" is x, so the cheapest threshold under weights 1 and w is 1 / (1 + w).
#[test]
fn the_threshold_moves_to_where_the_weighted_costs_are_equal() {
    let table = by_chance(20_000, 0, |x| x[0]);
    for (weight, expected) in [(1.0, 0.5), (3.0, 0.25), (0.25, 0.8)] {
        let options = Options { class_weights: vec![1.0, weight], ..Options::default() };
        let set = recommended_with(&table, &options);
        let threshold = set.rules[0].of[0].threshold().unwrap();
        assert!(set.conditions() == 1 && (threshold - expected).abs() < 0.05, "{set}");
    }
}

#[test]
fn weights_that_cannot_be_used_are_refused() {
    let table = by_chance(20, 0, |x| x[0]);
    for weights in [&[1.0][..], &[1.0, 0.0], &[1.0, f64::NAN], &[-1.0, -1.0], &[1.0, 1e9]] {
        let options = Options { class_weights: weights.into(), ..Options::default() };
        assert_eq!(find_rules(&table, &table.all_rows(), &options), Err(RulesError::Weights));
    }
}

#[test]
fn growth_stops_at_units_that_cover_too_few_rows() {
    let table =
        yes_or_no(uniform_columns(3, 1000, 0), |x| x[0] < 0.3 || x[1] >= 0.95 && x[2] < 0.5);
    let smallest_rule = |least_coverage| {
        let options = Options { least_coverage, ..Options::default() };
        let sets = find_rules(&table, &table.all_rows(), &options).unwrap().sets;
        let tallies = sets.iter().flat_map(|set| set.score(&table, &table.all_rows()).rules);
        tallies.map(|tally| tally.decided - tally.wrong).min().unwrap()
    };
    assert!(smallest_rule(0) < 40 && smallest_rule(40) >= 40);
}

/// With that chance of "yes", answering pays only beyond γ / (1 + γ) of the way to either end. So
/// a share 2 / (1 + γ) of the rows is answered, and 1 / (1 + γ)² of all rows wrongly.
#[test]
fn caution_trades_errors_for_rejections_as_the_best_rule_would() {
    let (table, unseen) = (by_chance(4000, 0, |x| x[0]), by_chance(20_000, 1, |x| x[0]));
    let (rows, options) = (table.all_rows(), Options::default());
    let found = find_rules(&table, &rows, &options).unwrap();
    let network = &found.networks[found.recommended];
    let job =
        Job::new(async |pulse| cautious_networks(&table, &rows, network, &options, pulse).await);
    let sets: Vec<RuleSet> = job.finish(|_| {}).iter().map(|network| network.rules()).collect();

    assert_eq!(sets[0], found.sets[found.recommended]);
    assert!(sets.iter().map(|set| confusion(set, &table).errors).is_sorted_by(|a, b| a >= b));
    for (set, caution) in sets.iter().zip(CAUTIONS).skip(1) {
        let (unseen, edge) = (confusion(set, &unseen), 1.0 / (1.0 + caution));
        assert_eq!(set.default_class, None);
        assert!((1.0 - unseen.rejections.unwrap() - 2.0 * edge).abs() < 0.1, "γ {caution}: {set}");
        assert!((unseen.errors.unwrap() - edge * edge).abs() < 0.03, "γ {caution}: {set}");
    }
}
