//! Single cases, edits by hand, and the fuzzy reading.

use glassnet::data::random::{Purpose, normal, stream};
use glassnet::data::{Column, DataSet, Kind, Sample, Table, dates};
use glassnet::rules::{
    Comparison::{AtLeast, Below},
    EditError, FuzzyRules, LogicalNetwork, RuleSet, Test, typed_case,
};

fn iris() -> (Table, RuleSet) {
    let iris = DataSet::Iris.table(Sample { size: 0, noise: 0.0, seed: 0 });
    let test = |column, comparison| Test::new(column, &iris.inputs()[column], comparison);
    let mut network = LogicalNetwork::new(iris.target(), Some(2));
    network.add_r_unit(0, 1, &[test(2, Below(2.45))]);
    network.add_r_unit(1, 2, &[test(2, Below(4.95)), test(3, Below(1.65))]);
    network.add_r_unit(1, 2, &[test(0, Below(6.0)), test(1, AtLeast(3.1)), test(3, Below(1.9))]);
    (iris, network.rules())
}

#[test]
fn the_fuzzy_reading_gives_the_chances_that_gaussian_noise_does() {
    let ((table, set), mut random) = (iris(), stream(0, Purpose::Points));
    let uncertainties = [0.3, 0.1, 0.8, 0.15];
    let fuzzy = FuzzyRules::new(&set, &uncertainties);
    for row in (0..150).step_by(7) {
        let mut cells: Vec<f64> = table.row(row).collect();
        cells[1] = if row % 2 == 0 { f64::NAN } else { cells[1] };
        let mut shares = [0.0; 4];
        for _ in 0..20_000 {
            let noisy = cells.iter().zip(uncertainties).map(|(x, s)| x + s * normal(&mut random));
            shares[set.classify(&noisy.collect::<Vec<_>>()).unwrap()] += 1.0 / 20_000.0;
        }
        let chances = fuzzy.chances(&cells);
        assert!((chances.iter().sum::<f64>() - 1.0).abs() < 1e-12);
        assert!(
            chances.iter().zip(shares).all(|(a, b)| (a - b).abs() < 0.025),
            "{chances:?} {shares:?}"
        );
    }
}

#[test]
fn without_uncertainty_the_fuzzy_reading_is_the_crisp_one_even_on_a_threshold() {
    let set = iris().1;
    let fuzzy = FuzzyRules::new(&set, &[0.0; 4]);
    assert_eq!(fuzzy.chances(&[7.0, 3.0, 2.45, 1.0]), [0.0, 1.0, 0.0, 0.0]);
    assert_eq!(fuzzy.chances(&[7.0, 3.0, 4.95, 1.0]), [0.0, 0.0, 1.0, 0.0]);
}

#[test]
fn a_typed_case_is_explained_by_the_values_that_decide_each_rule() {
    let (table, set) = iris();
    let typed = [(2, "4.8".into()), (3, " 1.8".into()), (0, String::new()), (1, "3.2".into())];
    let case = typed_case(&table, 0, &typed).unwrap();
    let expected = [
        "Fails: petal length is 4.8 cm.",
        "Fails: petal width is 1.8 cm.",
        "Holds: sepal width is 3.2 cm, petal width is 1.8 cm.",
    ];
    assert_eq!(set.reasons(&table, &case), expected);
    let refusal = typed_case(&table, 0, &[(2, "long".into())]).unwrap_err();
    assert!(refusal.to_string().contains("petal length") && refusal.to_string().contains("long"));
}

#[test]
fn edits_move_thresholds_and_remove_conditions_and_then_rules() {
    let mut set = iris().1;
    set.set_threshold(1, 1, |feature| feature.read("1.75")).unwrap();
    set.remove_condition(1, 0, None).unwrap();
    set.remove_condition(2, 0, None).unwrap();
    set.remove_condition(0, 0, None).unwrap();
    let premises: Vec<String> = set.rules.iter().map(ToString::to_string).collect();
    assert_eq!(
        premises,
        ["petal width < 1.75 cm", "sepal width ≥ 3.1 cm and petal width < 1.9 cm"]
    );
    assert_eq!(set.remove_condition(0, 1, None), Err(EditError::NoSuchCondition));
    assert!(set.set_threshold(0, 0, |feature| feature.read("inf")).is_err());
}

#[test]
fn a_date_is_tested_and_printed_as_a_date() {
    let first = dates::from_iso("2024-02-01").unwrap();
    let days = (0..60).map(|day| first + f64::from(day)).collect();
    let seen = Column { kind: Kind::Date, ..Column::numbers("seen", days) };
    let set = crate::recommended(&crate::yes_or_no(vec![seen], |x| x[0] < first + 28.0), 0);
    assert_eq!(set.rules[0].to_string(), "seen < 2024-02-29");
}
