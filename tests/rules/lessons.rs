//! What the lessons on whole rule sets claim, on the settings that they open with.

use crate::workbench::finished;
use glassnet::rules::{Interest, Options, RuleSet, Workbench};
use glassnet::train::Checked;

/// The seed decides the points as well as the search.
fn opened(lesson: &str, seed: u32, with_sums: bool, interest: Interest) -> Workbench {
    let path = format!("{}/www/lessons/course/{lesson}.ts", env!("CARGO_MANIFEST_DIR"));
    let source = std::fs::read_to_string(path).unwrap();
    let start = source.split_once("start: '").unwrap().1.split('\'').next().unwrap();
    let link = format!("{start}&seed={seed}&sample={seed}");
    let pairs = link.split('&').filter_map(|pair| pair.split_once('='));
    let settings = Checked::default().with_pairs(pairs).0;
    let table = settings.data.table(settings.points());
    let sums = if with_sums { Options::kindred_columns(&table) } else { Vec::new() };
    finished(table, Options { sums, ..Options::from_settings(&settings) }, interest).0
}

#[test]
fn the_last_conditions_help_the_training_rows_only_and_caution_buys_reliability() {
    for seed in 1..=3 {
        let bench = opened(
            "simplicity",
            seed,
            false,
            Interest { cautious_sets: true, ..Interest::default() },
        );
        let (table, sets) = (&bench.table, &bench.findings.done().unwrap().sets);
        let validation = bench.validation.done().unwrap();
        let unseen = |set: &RuleSet| validation.confusion(table, Some(set.conditions())).accuracy;
        let (largest, smaller) = sets.split_last().unwrap();
        assert!(smaller.iter().any(|set| unseen(set) >= unseen(largest)), "seed {seed}");

        let steps = bench.cautious_validation.done().unwrap();
        let wrong = |step: usize| 1.0 - steps[step].reliability.unwrap();
        assert!(wrong(0) > 0.07 && wrong(4) < 0.7 * wrong(0), "seed {seed}");
        assert!(seed != 1 || wrong(4) <= 0.07, "the task can be done on the lesson's own points");
    }
}

#[test]
fn a_staircase_misses_new_points_that_one_rule_on_a_sum_gets() {
    for seed in 1..=3 {
        let [plain, summed] = [false, true].map(|with_sums| {
            let bench = opened("aggregation", seed, with_sums, Interest::default());
            let (found, validation) =
                (bench.findings.done().unwrap(), bench.validation.done().unwrap());
            (
                found.sets[found.recommended].rules.len(),
                validation.confusion(&bench.table, None).accuracy,
            )
        });
        assert!(plain.0 >= 2 && plain.1 < Some(0.97), "seed {seed}: {plain:?}");
        assert!(summed.0 == 1 && summed.1 >= Some(0.97), "seed {seed}: {summed:?}");
    }
}
