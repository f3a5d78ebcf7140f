//! The slides' schedule with each of its variants, and the stages that the Iris lesson shows.

use crate::agreement::{any_table, assert_agreement, seeded};
use crate::{accuracy, recommended_with, uniform_columns, yes_or_no};
use glassnet::chart::StagePicture;
use glassnet::data::{Column, DataSet, Table};
use glassnet::rules::{Comparison, Options, Recording, RuleSet, Slides, StageKind, find_rules};
use glassnet::train::Checked;
use proptest::prelude::*;
use proptest::sample::subsequence;

const VARIANTS: [&str; 6] = [
    "shapes=one-sided",
    "unit-loss=cross-entropy",
    "growing=a",
    "unit-update=alopex",
    "at-once=3",
    "l-units=off",
];

fn settings(link: &str, seed: u32) -> Checked {
    let link = format!("schedule=slides&seed={seed}&{link}");
    let (settings, problems) =
        Checked::default().with_pairs(link.split('&').filter_map(|pair| pair.split_once('=')));
    assert_eq!(problems, []);
    settings
}

fn learned(table: &Table, link: &str, seed: u32) -> RuleSet {
    recommended_with(table, &Options::from_settings(&settings(link, seed)))
}

fn iris() -> Table {
    DataSet::Iris.table(Checked::default().points())
}

/// Every case of some columns of three values.
fn truth_table(columns: u32) -> Vec<Column> {
    let values =
        |at| (0..3_u32.pow(columns)).map(|row| f64::from(row / 3_u32.pow(at) % 3)).collect();
    (0..columns)
        .map(|at| Column::categories(&format!("c{at}"), &["a", "b", "c"], values(at)))
        .collect()
}

#[test]
fn every_variant_gives_a_few_accurate_rules_for_iris_by_a_way_of_its_own() {
    let table = iris();
    let findings = |link| {
        [1, 2].map(|seed| {
            find_rules(&table, &table.all_rows(), &Options::from_settings(&settings(link, seed)))
                .unwrap()
        })
    };
    let usual = findings("");
    for link in VARIANTS.into_iter().chain(["schedule=automatic", ""]) {
        let found = findings(link);
        assert_eq!(found == usual, link.is_empty(), "{link}");
        for set in found.iter().map(|found| &found.sets[found.recommended]) {
            assert!(set.conditions() <= 5 && accuracy(set, &table) >= 0.95, "{link}: {set}");
        }
    }
}

#[test]
fn a_window_and_its_complement_are_learned_with_their_biases() {
    for is_inside in [true, false] {
        let table = yes_or_no(uniform_columns(3, 400, 1), |x| {
            (0.3..0.6).contains(&x[1]) == is_inside && x[2] < 0.8
        });
        let set = learned(&table, "", 1);
        assert_eq!(accuracy(&set, &table), 1.0, "{set}");
        let mut cuts: Vec<f64> = set
            .rules
            .iter()
            .flat_map(|rule| &rule.of)
            .filter_map(|test| test.threshold())
            .collect();
        cuts.sort_by(f64::total_cmp);
        assert_eq!(cuts.len(), 3, "{set}");
        assert!(
            cuts.iter().zip([0.3, 0.6, 0.8]).all(|(cut, planted)| (cut - planted).abs() < 0.02),
            "{set}"
        );
    }
}

#[test]
fn without_l_units_a_diagonal_is_one_test_with_short_weights_in_the_datas_units() {
    let mut columns = uniform_columns(3, 400, 2);
    columns[1].values.iter_mut().for_each(|value| *value *= 1000.0);
    let table = yes_or_no(columns, |x| x[0] - 0.002 * x[1] > -0.4);
    let set = learned(&table, "l-units=off", 1);
    let [rule] = &set.rules[..] else { panic!("{set}") };
    let [first, second] = &rule.of[0].feature.terms[..] else { panic!("{set}") };
    assert_eq!((first.column, first.weight, second.column), (1, 1.0, 0));
    assert!((second.weight + 500.0).abs() <= 50.0 && second.weight % 10.0 == 0.0, "{set}");
    assert!(accuracy(&set, &table) > 0.98, "{set}");
}

#[test]
fn categories_give_conjunctions_and_m_of_n_rules() {
    let either = yes_or_no(truth_table(4), |x| x[0] == 0.0 && x[1] != 2.0 || x[3] == 1.0);
    let most = yes_or_no(truth_table(5), |x| x.iter().filter(|&&x| x == 0.0).count() >= 3);
    for link in ["", "l-units=off", "at-once=2"] {
        for (table, most_conditions) in [(&either, 4), (&most, 6)] {
            let set = learned(table, link, 1);
            assert!(
                accuracy(&set, table) == 1.0 && set.conditions() <= most_conditions,
                "{link}: {set}"
            );
        }
    }
}

#[test]
fn a_class_of_two_rows_in_a_hundred_gets_its_rule() {
    for seed in 1..=3 {
        let table = yes_or_no(uniform_columns(5, 2000, seed), |x| x[1] > 0.8 && x[3] < 0.1);
        let set = learned(&table, "", seed);
        assert_eq!((accuracy(&set, &table), set.conditions()), (1.0, 2), "{set}");
    }
}

#[test]
fn a_growing_a_takes_the_weights_with_it_and_leaves_the_slope_alone() {
    let recording = lesson("growing=a", 1);
    for pair in recording.stages.windows(2).filter(|pair| pair[1].moment.kind == StageKind::Snap) {
        let (a, units) = (
            pair[0].moment.knobs.penalty.outer_well,
            recording.forward(&pair[0], &[vec![0.0; 4]]).1,
        );
        assert!(a >= 3.0 && units.iter().any(|unit| (unit.weight - a).abs() <= 0.05 * a));
    }
    for pair in
        recording.stages.windows(2).filter(|pair| pair[1].moment.kind == StageKind::RaiseWells)
    {
        assert_eq!(pair[0].moment.knobs.slope, pair[1].moment.knobs.slope);
    }
    assert!(accuracy(&recording.stages.last().unwrap().rules, &recording.table) >= 0.95);
}

#[test]
fn a_gap_can_be_the_rule() {
    let mut columns = uniform_columns(2, 200, 3);
    columns[1].values.iter_mut().step_by(4).for_each(|value| *value = f64::NAN);
    let table = yes_or_no(columns, |x| x[1].is_nan() && x[0] < 0.7);
    for link in ["", "l-units=off"] {
        let set = learned(&table, link, 1);
        let mut tests = set.rules.iter().flat_map(|rule| &rule.of);
        assert!(
            tests.any(|test| matches!(test.comparison, Comparison::Missing | Comparison::Present)),
            "{set}"
        );
        assert_eq!((accuracy(&set, &table), set.conditions()), (1.0, 2), "{set}");
    }
}

#[test]
fn growth_stops_at_the_least_coverage() {
    let table = yes_or_no(uniform_columns(2, 300, 4), |x| x[0] > 0.95);
    let rows = (0..300).filter(|&row| table.class_of(row) == 1).count();
    let has_rule_for_yes = |least: usize| {
        let options = Options::from_settings(&settings(&format!("coverage={least}"), 1));
        let stages = Recording::new(table.clone(), Slides::default(), &options).unwrap().stages;
        !stages.is_empty()
    };
    assert!(has_rule_for_yes(rows) && !has_rule_for_yes(rows + 1));
}

fn lesson(link: &str, seed: u32) -> Recording {
    let source = include_str!("../../www/lessons/course/iris-rules.ts");
    let start = source.split_once("start: '").unwrap().1.split_once('\'').unwrap().0;
    let settings = settings(&format!("{start}&{link}"), seed);
    Recording::new(iris(), Slides::of(&settings), &Options::from_settings(&settings)).unwrap()
}

#[test]
fn the_iris_lesson_goes_through_the_slides_stages_to_two_accurate_rules() {
    use StageKind::*;
    for seed in 1..=20 {
        let recording = lesson("", seed);
        let (finish, stages) = recording.stages.split_last().unwrap();
        assert_eq!((finish.moment.kind, finish.rules.rules.len()), (Finish, 2), "seed {seed}");
        assert!(accuracy(&finish.rules, &recording.table) >= 0.95, "seed {seed}: {}", finish.rules);
        for unit in stages.split_inclusive(|stage| stage.moment.kind == Read) {
            let mut kinds: Vec<_> = unit.iter().map(|stage| stage.moment.kind).collect();
            kinds.dedup();
            kinds.retain(|&kind| kind != StepBack);
            assert_eq!(kinds, [Start, Train, RaiseDecay, Prune, RaiseWells, Snap, Read]);
            for three in unit.windows(3).filter(|three| three[1].moment.kind == RaiseDecay) {
                let [before, raised, next] = [0, 1, 2].map(|at| &three[at].moment);
                assert_eq!(raised.error > 5.0 * before.error, next.kind == StepBack);
                assert!(next.kind != StepBack || next.knobs == before.knobs);
            }
            for pair in unit.windows(2).filter(|pair| pair[1].moment.kind == RaiseDecay) {
                let [before, after] = [0, 1].map(|at| pair[at].moment.knobs);
                assert!((after.penalty.squared / before.penalty.squared - 10.0).abs() < 1e-4);
                assert_eq!(after.slope, before.slope + 1.0);
            }
            // λ₂ itself has brought the weights to the wells; rounding only finishes the job.
            let weights =
                |stage| recording.forward(stage, &[vec![0.0; 4]]).1.into_iter().map(|l| l.weight);
            assert!(weights(&unit[unit.len() - 3]).all(|w| w <= 0.05 || (w - 1.0).abs() <= 0.05));
            assert!(weights(&unit[unit.len() - 2]).all(|w| w == 1.0));
        }
    }
}

#[test]
fn alopex_also_brings_the_iris_lesson_to_good_rules_on_most_seeds() {
    let is_good = |&seed: &u32| {
        let recording = lesson("unit-update=alopex", seed);
        recording.stages.last().is_some_and(|last| accuracy(&last.rules, &recording.table) > 0.9)
    };
    let good: Vec<u32> = (1..=10).filter(is_good).collect();
    assert!(good.len() >= 8 && good[0] == 1, "{good:?}");
}

#[test]
fn a_stages_picture_goes_from_fuzzy_to_a_box_around_its_class() {
    let recording = lesson("", 1);
    let picture = |kind| {
        let stage = recording.stages.iter().find(|stage| stage.moment.kind == kind).unwrap();
        StagePicture::new(&recording, stage, None)
    };
    let fuzzy_cells = |kind| {
        picture(kind)
            .plot
            .regions
            .unwrap()
            .leads
            .iter()
            .filter(|lead| (25..230).contains(*lead))
            .count()
    };
    assert!(fuzzy_cells(StageKind::Snap) * 20 < fuzzy_cells(StageKind::Train));
    // Setosa has the shortest and narrowest petals, at the bottom left.
    let regions = picture(StageKind::Snap).plot.regions.unwrap();
    assert_eq!(
        (regions.leads[regions.side * (regions.side - 1)], regions.leads[regions.side - 1]),
        (255, 0)
    );
    assert_eq!(picture(StageKind::Start).l_units.len(), 4 * 4);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_variants_on_any_table_give_sets_that_rise_in_size_and_accuracy(
        table in any_table(),
        variants in subsequence(&VARIANTS, 0..=3),
        seed: u32,
    ) {
        let options = Options::from_settings(&settings(&variants.join("&"), seed));
        let findings = find_rules(&table, &table.all_rows(), &options).unwrap();
        if !variants.contains(&"l-units=off") {
            findings.networks.iter().for_each(assert_agreement);
        }
        for pair in findings.sets.windows(2) {
            prop_assert!(pair[0].conditions() < pair[1].conditions());
            prop_assert!(accuracy(&pair[0], &table) < accuracy(&pair[1], &table));
        }
    }
}
