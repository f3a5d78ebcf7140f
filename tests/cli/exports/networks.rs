//! Networks as ONNX and as JSON, their predictions, and their error curves.

use super::messy::Messy;
use super::{load, predictions, run};
use glassnet::data::files::Reading;
use glassnet::data::random::{Purpose, stream};
use glassnet::data::{Column, DataSet, Role, Table};
use glassnet::export::{Model, Source, error_curves};
use glassnet::mlp::{Function, Loss};
use glassnet::train::{Run, Settings};
use serde::Deserialize;
use serde_json::{Value, json};
use strum::VariantArray;

#[derive(Debug, Deserialize)]
struct Answer {
    prediction: Value,
    outputs: Vec<f64>,
}

fn trained(table: Table, hidden: Function, output: Function) -> Run {
    let has_hidden_layers = hidden != Function::Softmax;
    let settings = Settings {
        hidden: if has_hidden_layers { vec![7, 5] } else { Vec::new() },
        activation: if has_hidden_layers { hidden } else { Function::Tanh },
        output,
        loss: if output == Function::Softmax { Loss::CrossEntropy } else { Loss::Squared },
        slope: 1.5,
        output_slope: 0.7,
        rate: 0.02,
        ..Settings::default()
    };
    let mut run = Run::on(table, settings.check().unwrap()).unwrap();
    run.trainer.train_to(15);
    run
}

/// What Glassnet answers for these coded rows.
fn answers(run: &Run, rows: &[Vec<f64>]) -> Vec<Answer> {
    let (classes, mut answers) = (run.rows().table().classes(), Vec::new());
    run.network().for_each_output(&run.encoder().unlabelled(rows.to_vec()), |y| {
        let answer = run.encoder().answer(y);
        let prediction = classes.get(answer as usize).map_or(json!(answer), |name| json!(name));
        answers.push(Answer { prediction, outputs: y.iter().copied().map(f64::from).collect() });
    });
    answers
}

#[test]
fn every_kind_of_network_answers_alike_in_onnx_runtime_and_from_its_weights() {
    let (mut jobs, mut expected) = (Vec::new(), Vec::new());
    let pairs =
        Function::VARIANTS.iter().flat_map(|&g| Function::VARIANTS.iter().map(move |&h| (g, h)));
    for (seed, (hidden, output)) in (0..).zip(pairs) {
        let messy = Messy::new(&mut stream(seed, Purpose::Split));
        let (table, values) = (&messy.loaded.table, messy.values());
        let cell = |row: usize, column: usize| match column {
            ..4 => json!(values[row][column]),
            _ => json!(messy.text[row][column]),
        };
        let rows = (0..values.len()).map(|row| (0..6).map(|column| cell(row, column)).collect());
        let rows: Vec<Value> = rows.collect();

        let of_class = |value: fn(f64) -> f64| table.target().values.iter().map(move |&c| value(c));
        let two = Column::categories("y", &["off", "on"], of_class(|c| c.min(1.0)).collect());
        let amount = Column::numbers("y", of_class(|c| 1e4 * c - 300.0).collect());
        let amount = (output != Function::Softmax).then_some(amount);
        for target in [table.target().clone(), two].into_iter().chain(amount) {
            let run = trained(Table::new(table.inputs().to_vec(), target).unwrap(), hidden, output);
            let model = Model::new(&run, &messy.loaded.readings);
            let (onnx, weights) = (model.to_onnx(), model.to_json().unwrap());
            let names = &messy.names[..6];
            jobs.push(json!({"onnx": onnx, "weights": weights, "names": names, "rows": rows}));
            expected.push((format!("{hidden:?}, {output:?}"), answers(&run, &values)));
        }
    }
    let jobs = Value::from(jobs);
    for (program, script) in [("node", "run-onnx.js"), ("python3", "run_weights.py")] {
        let results: Vec<Vec<Answer>> = run(program, script, &jobs);
        assert_eq!(results.len(), 102);
        for (found, (kind, expected)) in results.iter().zip(&expected) {
            assert_eq!(found.len(), expected.len());
            for (found, expected) in found.iter().zip(expected) {
                let is_close = |(a, b): (&f64, &f64)| (a - b).abs() < 1e-5 * (1.0 + b.abs());
                let is_alike = match (found.prediction.as_f64(), expected.prediction.as_f64()) {
                    (Some(a), Some(b)) => (a - b).abs() < 0.25,
                    _ => found.prediction == expected.prediction,
                };
                assert!(
                    is_alike
                        && found.outputs.len() == expected.outputs.len()
                        && found.outputs.iter().zip(&expected.outputs).all(is_close),
                    "{script} with {kind} gave {found:?}, not {expected:?}"
                );
            }
        }
    }
}

fn iris() -> Run {
    let mut run = Run::new(Settings::for_data(DataSet::Iris).check().unwrap()).unwrap();
    run.trainer.train_to(100);
    run
}

fn predicted(run: &Run, readings: &[Reading], source: Source) -> Vec<String> {
    let mut csv = Vec::new();
    Model::new(run, readings).write_predictions(source, &mut csv).unwrap();
    predictions(&csv)
}

#[test]
fn a_network_answers_its_own_table_and_a_second_file_by_column_name() {
    let run = iris();
    let table = run.rows().table();
    let answers = predicted(&run, &[], Source::Table(table));
    let is_right = |&row: &usize| answers[row] == table.classes()[table.class_of(row)];
    assert!((0..150).filter(is_right).count() >= 144);

    let names: Vec<_> = table.inputs().iter().rev().map(|c| c.name.to_uppercase()).collect();
    let rows = "0,2;1,4;3,5;5,1;a\n2,5;6,0;NA;6,3;b\n".repeat(600);
    let (second, _) = load(&format!("{};note\n{rows}", names.join(";")));
    assert_eq!(predicted(&run, &[], Source::Sheet(&second)), ["setosa", "virginica"].repeat(600));
}

#[test]
fn error_curves_have_a_row_for_each_epoch_and_end_on_the_present_errors() {
    let run = iris();
    let csv = error_curves(run.trainer.history());
    let rows: Vec<Vec<&str>> = csv.lines().map(|line| line.split(',').collect()).collect();
    assert_eq!((rows.len(), &rows[0][..]), (102, &["epoch", "training", "validation", "test"][..]));
    assert_eq!(rows[101][2].parse().ok(), run.score(Role::Validation).error);
    assert_eq!((rows[101][0], rows[101][3]), ("100", ""));
}
