//! Splits, scaling and awkward tables.

use crate::{assert_close, bits, cases, run, settings, weights};
use glassnet::data::{self, Column, Role, Table};
use glassnet::train::{Run, RunError, SettingError};
use proptest::collection::vec;
use proptest::prelude::*;

fn table_of(link: &str) -> Table {
    run(link).rows().table().clone()
}

fn edited(table: &Table, edit: impl FnOnce(&mut Vec<Column>)) -> Table {
    let mut inputs = table.inputs().to_vec();
    edit(&mut inputs);
    Table::new(inputs, table.target().clone()).unwrap()
}

fn trained_on(table: Table, link: &str) -> Run {
    let mut run = Run::on(table, settings(link)).unwrap();
    assert_eq!(run.trainer.train_to(100), None);
    run
}

fn accuracy(run: &Run) -> f64 {
    run.score(Role::Training).accuracy().unwrap()
}

#[test]
fn iris_has_fishers_species_means() {
    let iris = table_of("data=iris");
    let means =
        [[5.006, 3.428, 1.462, 0.246], [5.936, 2.77, 4.26, 1.326], [6.588, 2.974, 5.552, 2.026]];
    for (class, means) in means.iter().enumerate() {
        let rows: Vec<usize> =
            (0..iris.rows()).filter(|&row| iris.class_of(row) == class).collect();
        assert_eq!(rows.len(), 50);
        let found: Vec<f32> = iris.inputs().iter().map(|c| c.typical(&rows) as f32).collect();
        assert_close(&found, means, 1e-5);
    }
}

#[test]
fn the_gates_have_their_truth_tables() {
    for (gate, truth) in [("xor", [0, 1, 1, 0]), ("and", [0, 0, 0, 1]), ("or", [0, 1, 1, 1])] {
        let table = table_of(&format!("data={gate}&size=4&noise=0"));
        for (row, inputs) in [[0.0, 0.0], [0.0, 1.0], [1.0, 0.0], [1.0, 1.0]].iter().enumerate() {
            assert_eq!(table.row(row).collect::<Vec<_>>(), inputs);
            assert_eq!(table.class_of(row), truth[row], "{gate}");
        }
    }
}

#[test]
fn noise_is_the_standard_deviation_of_the_points_from_their_places() {
    let [clean, noisy] = [0.0, 0.3].map(|noise| table_of(&format!("size=2000&noise={noise}")));
    let pairs = clean.inputs()[0].values.iter().zip(&noisy.inputs()[0].values);
    let deviation = (pairs.map(|(a, b)| (a - b).powi(2)).sum::<f64>() / 2000.0).sqrt();
    assert!((deviation - 0.3).abs() < 0.015, "{deviation}");
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn a_split_holds_out_its_share_of_each_class(
        classes in vec(0..3_usize, 0..100),
        validation in 0..=50_u32,
        test in 0..=40_u32,
        seed: u32,
    ) {
        let codes: Vec<f64> = classes.iter().map(|&class| class as f64).collect();
        let target = Column::categories("class", &["a", "b", "c"], codes.clone());
        let table = Table::new(vec![Column::numbers("x", codes)], target).unwrap();
        let roles = data::split(&table, validation, test, seed);
        for class in 0..3 {
            let [training, validating, testing] = Role::ALL.map(|role| {
                data::rows_in(&roles, role).iter().filter(|&&row| classes[row] == class).count() as u32
            });
            let rows = training + validating + testing;
            prop_assert_eq!((validating, testing), (rows * validation / 100, rows * test / 100));
        }
        let without_validation = data::split(&table, 0, test, seed);
        prop_assert_eq!(data::rows_in(&roles, Role::Test), data::rows_in(&without_validation, Role::Test));
    }
}

#[test]
fn columns_in_any_units_learn_as_scaled_ones_do() {
    let moons = table_of("data=moons");
    let plain = trained_on(moons.clone(), "data=moons");
    for (large, small) in [(1e6, 1e-3), (1e300, 1e-300)] {
        let raw = edited(&moons, |inputs| {
            inputs[0].values.iter_mut().for_each(|x| *x = large * (*x + 40.0));
            inputs[1].values.iter_mut().for_each(|x| *x *= small);
        });
        assert_close(
            &weights(trained_on(raw, "data=moons").network()),
            &weights(plain.network()),
            1e-3,
        );
    }
}

#[test]
fn a_numeric_target_is_answered_in_its_own_units_by_any_output_unit() {
    let xs: Vec<f64> = (0..=40).map(f64::from).collect();
    let prices = Column::numbers("price", xs.iter().map(|x| 3e6 + 1e5 * x).collect());
    let table = Table::new(vec![Column::numbers("x", xs)], prices).unwrap();
    for output in ["identity", "logistic", "tanh"] {
        let run = trained_on(table.clone(), &format!("hidden=4&rate=0.2&output={output}"));
        assert!((run.predict(&[10.0]) - 4e6).abs() < 1.5e5, "{output}: {}", run.predict(&[10.0]));
    }
    let refusal = Run::on(table, settings("output=softmax")).unwrap_err();
    assert_eq!(refusal, RunError::Setting(SettingError::ClassesOnly));
}

#[test]
fn held_out_rows_have_no_say_in_the_scaling_or_the_weights() {
    let link = "data=moons&test=20";
    let plain = trained_on(table_of(link), link);
    let held_out = [Role::Validation, Role::Test].map(|role| plain.rows().of(role)).concat();
    let wild = edited(&table_of(link), |inputs| {
        held_out.iter().for_each(|&row| inputs[0].values[row] = 1e300);
    });
    let wild = trained_on(wild, link);
    assert_eq!(bits(wild.network()), bits(plain.network()));
    assert!(wild.score(Role::Test).error.unwrap().is_finite());
}

#[test]
fn constant_empty_and_patchy_columns_do_no_harm() {
    let table = edited(&table_of("data=moons"), |inputs| {
        let rows = inputs[0].values.len();
        let patchy = |row: usize| [0.0, 1.0, f64::NAN][row % 3];
        inputs.extend([
            Column::numbers("constant", vec![1e9 + 0.1; rows]),
            Column::numbers("empty", vec![f64::NAN; rows]),
            Column::numbers("patchy", (0..rows).map(patchy).collect()),
            Column::categories("kind", &["a", "b"], (0..rows).map(patchy).collect()),
        ]);
    });
    assert!(accuracy(&trained_on(table, "data=moons")) > 0.98);
}

#[test]
fn a_class_with_one_row_keeps_it_for_training_and_is_learned() {
    let iris = table_of("data=iris");
    let rows: Vec<usize> = (0..150).filter(|&row| row == 0 || iris.class_of(row) > 0).collect();
    let run = trained_on(iris.select(&rows), "data=iris&rate=0.1&validation=50&test=40");
    assert_eq!(run.score(Role::Training).confusion.unwrap().counts[0], [1, 0, 0]);
}

#[test]
fn the_confusion_matrix_has_a_row_for_each_actual_class() {
    // With every weight zero, every answer is the first class.
    let run = run("data=and&size=40&validation=0&start=zero");
    assert_eq!(run.score(Role::Training).confusion.unwrap().counts, [[30, 0], [10, 0]]);
    assert_eq!(accuracy(&run), 0.75);
}

#[test]
fn a_miss_is_measured_in_the_targets_own_units() {
    let target = Column::numbers("y", vec![970.0, 1030.0, 960.0, 1040.0]);
    let table = Table::new(vec![Column::numbers("x", vec![0.0; 4])], target).unwrap();
    let settings = crate::settings("data=own&output=identity&validation=0&rate=0.1");
    let mut run = glassnet::train::Run::on(table, settings).unwrap();
    run.trainer.train_to(300);
    // With nothing to go by, the best answer is 1,000.
    let miss = run.score(glassnet::data::Role::Training).miss.unwrap();
    assert!((miss - 1250_f64.sqrt()).abs() < 0.01, "{miss}");
}

/// The counts are those of each set's own description.
#[test]
fn the_bundled_tables_have_their_published_sizes() {
    let published: [(&str, usize, &[usize], usize); 6] = [
        ("penguins", 6, &[152, 68, 124], 19),
        ("wisconsin", 9, &[458, 241], 16),
        ("mushroom", 22, &[4208, 3916], 2480),
        ("monks-1", 6, &[216, 216], 0),
        ("monks-2", 6, &[142, 290], 0),
        ("monks-3", 6, &[228, 204], 0),
    ];
    for (data, inputs, classes, missing) in published {
        let settings = crate::settings(&format!("data={data}"));
        let table = settings.data.table(settings.points());
        let of_class =
            |class| (0..table.rows()).filter(|&row| table.class_of(row) == class).count();
        let cells = table.inputs().iter().flat_map(|column| &column.values);
        assert_eq!(table.inputs().len(), inputs, "{data}");
        assert_eq!((0..table.classes().len()).map(of_class).collect::<Vec<_>>(), classes, "{data}");
        assert_eq!(cells.filter(|value| value.is_nan()).count(), missing, "{data}");
        assert!(settings.data.credit().is_some());
    }
}
