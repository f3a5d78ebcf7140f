//! What the learner finds where the right answer is known.

use crate::{accuracy, recommended, uniform_columns, yes_or_no};
use glassnet::data::random::{Purpose, stream};
use glassnet::data::{Column, DataSet, Sample, Table};
use glassnet::rules::{Options, find_rules};
use rand::RngExt;

fn sample(set: DataSet, size: usize, seed: u32) -> Table {
    set.table(Sample { size, noise: 0.02, seed })
}

/// The 432 robots of the Monk's problems (Thrun et al., 1991).
fn monks(is_monk: impl Fn(&[f64]) -> bool) -> Table {
    let mut period = 1;
    let column = |(at, values): (usize, usize)| {
        let codes = (0..432).map(|row| (row / period % values) as f64).collect();
        period *= values;
        Column::categories(&format!("a{at}"), &["1", "2", "3", "4"][..values], codes)
    };
    yes_or_no([3, 3, 2, 3, 4, 2].into_iter().enumerate().map(column).collect(), is_monk)
}

#[test]
fn iris_gives_98_percent_with_three_conditions_on_every_seed() {
    let iris = sample(DataSet::Iris, 0, 0);
    for seed in 0..30 {
        let set = recommended(&iris, seed);
        assert_eq!((set.conditions(), accuracy(&set, &iris)), (3, 0.98), "seed {seed}:\n{set}");
    }
}

#[test]
fn sets_rise_in_size_and_accuracy_from_no_rule() {
    let table = sample(DataSet::Spiral, 300, 1);
    let sets = find_rules(&table, &table.all_rows(), &Options::seeded(1)).unwrap().sets;
    assert!(sets[0].rules.is_empty() && sets.len() > 3);
    for pair in sets.windows(2) {
        assert!(pair[0].conditions() < pair[1].conditions());
        assert!(accuracy(&pair[0], &table) < accuracy(&pair[1], &table));
    }
}

#[test]
fn only_the_given_rows_and_the_seed_decide_the_findings() {
    let table = sample(DataSet::Moons, 200, 1);
    let rows: Vec<usize> = (50..170).collect();
    let part = table.select(&rows);
    assert_eq!(
        find_rules(&table, &rows, &Options::seeded(7)),
        find_rules(&part, &part.all_rows(), &Options::seeded(7))
    );
}

#[test]
fn the_monks_concepts_are_found_exactly_and_at_their_least_size() {
    let problems = [
        (monks(|a| a[0] == a[1] || a[4] == 0.0), 7),
        (monks(|a| a.iter().filter(|&&value| value == 0.0).count() == 2), 14),
        (monks(|a| (a[4] == 2.0 && a[3] == 0.0) || (a[4] != 3.0 && a[1] != 2.0)), 4),
    ];
    for (table, conditions) in problems {
        let set = recommended(&table, 0);
        assert_eq!((set.conditions(), accuracy(&set, &table)), (conditions, 1.0), "{set}");
    }
}

#[test]
fn labels_that_are_pure_noise_give_no_rule() {
    for (seed, (columns, rows)) in (0..).zip([(2, 30), (2, 200), (4, 150), (30, 60), (8, 600)]) {
        for share in [0.5, 0.1] {
            let mut random = stream(seed, Purpose::Split);
            let table =
                yes_or_no(uniform_columns(columns, rows, seed), |_| random.random_bool(share));
            let set = recommended(&table, seed);
            assert!(set.rules.is_empty(), "{columns} columns, {rows} rows:\n{set}");
        }
    }
}

#[test]
fn planted_rules_and_no_others_are_found_under_noise() {
    let concept = |x: &[f64]| (x[0] >= 0.7 && x[1] < 0.4) || (x[2] < 0.3 && x[3] >= 0.5);
    let mut random = stream(1, Purpose::Split);
    let noisy = yes_or_no(uniform_columns(10, 3000, 1), |x| concept(x) != random.random_bool(0.08));
    let set = recommended(&noisy, 1);
    assert_eq!((set.rules.len(), set.conditions()), (2, 4), "{set}");
    assert!(accuracy(&set, &yes_or_no(uniform_columns(10, 3000, 2), concept)) > 0.99);
}

#[test]
fn a_majority_vote_of_numbers_is_one_m_of_n_rule() {
    let votes = |x: &[f64]| x[..5].iter().filter(|&&x| x >= 0.5).count();
    let set = recommended(&yes_or_no(uniform_columns(8, 1000, 4), |x| votes(x) >= 3), 4);
    let shapes: Vec<_> = set.rules.iter().map(|rule| (rule.at_least, rule.of.len())).collect();
    assert_eq!(shapes, [(3, 5)], "{set}");
}

#[test]
fn rules_for_the_generated_sets_hold_on_new_points() {
    use DataSet::*;
    let least = [(Xor, 0.95), (Circle, 0.95), (Blobs, 0.95), (Checkerboard, 0.95), (Spiral, 0.85)];
    for (data, least) in least {
        let set = recommended(&sample(data, 400, 1), 1);
        let found = accuracy(&set, &sample(data, 2000, 2));
        assert!(found >= least, "{data:?} gives {found}:\n{set}");
    }
}

#[test]
fn the_four_rows_of_a_gate_are_read_exactly() {
    for (gate, conditions) in [(DataSet::And, 2), (DataSet::Or, 2), (DataSet::Xor, 4)] {
        let table = gate.table(Sample { size: 4, noise: 0.0, seed: 0 });
        for seed in 0..10 {
            let set = recommended(&table, seed);
            assert_eq!((set.conditions(), accuracy(&set, &table)), (conditions, 1.0), "{set}");
        }
    }
}
