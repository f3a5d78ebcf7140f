//! Studies and rivals report real runs, however their work is cut up.

use crate::{bits, change, run, trained};
use glassnet::chart::{Plane, handles_of_line, parts_of_curve, weights_of_line};
use glassnet::data::Role;
use glassnet::mlp::WeightId;
use glassnet::train::study::{
    CrossValidation, Errand, RateMap, Series, Slice, StartsStudy, Study, Surface,
};
use glassnet::train::{Change, Race, Run, Stop, Timeline};

const XOR: &str = "data=xor&size=4&noise=0&mode=sequential";

#[test]
fn a_cell_of_the_map_is_the_run_that_its_rate_and_momentum_give() {
    let mut map = RateMap::new(&trained(XOR, 7));
    while map.progress() < 1.0 {
        map.advance(30_000);
    }
    for cell in (0..map.cells.len()).step_by(37) {
        let (rate, momentum) = (map.rates[cell % RateMap::SIDE], map.momenta[cell / RateMap::SIDE]);
        // Always answering ½ has the error ½·(½)², and the goal is a tenth of that.
        let link =
            format!("{XOR}&rate={rate}&momentum={momentum}&target-error=0.0125&max-epochs=300");
        assert_eq!(map.cells[cell], run(&link).trainer.train_to(u64::MAX), "{link}");
    }
}

#[test]
fn a_study_outlasts_training_and_what_it_varies_but_no_other_change() {
    let mut run = run("data=moons");
    let map = RateMap::new(&run);
    run.trainer.train_to(3);
    change(&mut run, "rate=1&patience=5");
    assert!(map.is_about(&run));
    for link in ["noise=0.3", "activation=relu", "seed=2"] {
        let mut other = run.clone();
        change(&mut other, link);
        assert!(!map.is_about(&other), "{link}");
    }
}

#[test]
fn folds_hold_each_row_once_with_every_class_and_never_a_test_row() {
    let run = run("data=iris&test=20&max-epochs=20");
    let mut study = CrossValidation::new(&run, 4);
    let mut rows = [study.folds.concat(), run.rows().of(Role::Test)].concat();
    rows.sort();
    assert_eq!(rows, (0..150).collect::<Vec<_>>());
    for fold in &study.folds {
        assert_eq!(fold.iter().filter(|&&row| run.rows().table().class_of(row) == 1).count(), 10);
    }
    study.finish();
    assert_eq!(study.verdict.unwrap().1.rows, 30);
}

#[test]
fn studies_of_a_run_without_rows_come_to_an_end() {
    let empty = run("data=blank");
    let (mut folds, mut map) = (CrossValidation::new(&empty, 5), RateMap::new(&empty));
    folds.finish();
    map.finish();
    assert_eq!((folds.verdict, map.cells[0]), (None, Some(Stop::NoTrainingRows)));
}

#[test]
fn a_linear_units_surface_is_its_mean_squared_error_with_the_second_weight_up() {
    let run = run("data=bump&hidden=none&scaling=none&validation=0&size=10");
    let mut surface = Surface::new(Slice::new(&run, None), 4.8);
    surface.finish();
    let table = run.rows().table();
    let points = table.inputs()[0].values.iter().zip(&table.target().values);
    // The top left cell's centre has weight −4.7 and bias 4.7.
    let expected = points.map(|(x, d)| 0.5 * (d - (-4.7 * x + 4.7)).powi(2)).sum::<f64>() / 10.0;
    assert!((surface.errors[0] / expected - 1.0).abs() < 1e-5);
}

#[test]
fn a_rival_is_the_run_that_its_settings_give_alone() {
    let mut race = Race::new(Timeline::new(run("data=moons")));
    let train_to = |race: &mut Race, epoch| {
        while race.leader().run().trainer.epoch() < epoch {
            assert_eq!(race.train_within(epoch, 7_000), None);
        }
    };
    let slow_down = |to: &str| Change::Settings(vec![("momentum".into(), to.into())]);
    train_to(&mut race, 5);
    race.change(slow_down("0.7")).unwrap();
    race.set_rivals(&[vec![("mode".into(), "batch".into())], vec![("rule".into(), "adam".into())]])
        .unwrap();
    while race.catch_up(10_000) {}
    race.change(slow_down("0.5")).unwrap();
    train_to(&mut race, 12);
    while race.catch_up(10_000) {}
    let runs = race.rivals().iter().map(|rival| &rival.run).chain([race.leader().run()]);
    for (raced, differences) in runs.zip(["mode=batch", "rule=adam", ""]) {
        let mut alone = trained(&format!("data=moons&{differences}"), 5);
        change(&mut alone, "momentum=0.5");
        alone.trainer.train_to(12);
        assert_eq!(bits(raced.network()), bits(alone.network()), "{differences}");
    }
}

#[test]
fn a_dragged_line_passes_through_its_handles_and_fires_on_their_left() {
    let mut run = run("data=and&hidden=none&scaling=none&output=step");
    let plane = Plane::of(&run, None);
    run.set_weights(&weights_of_line(&plane, [[0.25, 1.25], [1.25, 0.25]])).unwrap();
    assert_eq!([[0.7, 0.7], [0.8, 0.8]].map(|point| run.predict(&point)), [0.0, 1.0]);
    let [from, to] = handles_of_line(&run, &plane).unwrap();
    assert!(from[0] < to[0] && [from, to].iter().all(|[x, y]| (x + y - 1.5).abs() < 1e-5));
}

#[test]
fn a_sketch_replaces_the_points_under_it_and_the_parts_add_up_to_the_fit() {
    let mut run = trained("data=sine&scaling=none&validation=0", 20);
    run.edit_rows(|rows| rows.sketch([0.5, 1.0], [0.0, 0.0], 0.25)).unwrap();
    let table = run.rows().table();
    let points =
        table.inputs()[0].values.iter().copied().zip(table.target().values.iter().copied());
    let under: Vec<_> = points.filter(|point| (-0.1..0.6).contains(&point.0)).collect();
    assert_eq!(under, [(0.0, 0.0), (0.25, 0.5), (0.5, 1.0)]);

    let parts = parts_of_curve(&run, &Plane::of(&run, None));
    let bias = f64::from(run.network()[WeightId { layer: 1, unit: 0, input: 0 }]);
    let total = bias + parts.iter().map(|part| part[41]).sum::<f64>();
    assert!((total - run.predict(&[parts[0][40]])).abs() < 1e-5);
}

/// Lends out all that it can after a little work of its own, and gets back all but one errand.
fn helped<S: Series>(mut study: S, run: &Run) -> S {
    study.advance(10_000);
    let errands: Vec<_> = std::iter::from_fn(|| study.lend()).collect();
    assert!(errands.len() > 2);
    for errand in errands.into_iter().skip(1) {
        let sent: Errand = serde_json::from_str(&serde_json::to_string(&errand).unwrap()).unwrap();
        for (trial, outcome) in sent.run(run.rows().table().clone().into()) {
            study.trials().tasks.deliver(trial, outcome);
        }
    }
    assert!(study.progress() > 0.5 && study.progress() < 1.0);
    study.finish();
    study
}

fn alone<S: Study>(mut study: S) -> S {
    study.finish();
    study
}

#[test]
fn help_from_other_cores_changes_no_result() {
    let plain = run("data=xor&size=12&hidden=3&test=25&seed=5");
    let mut run = plain.starting_from(plain.settings().clone(), "0.5,1!").unwrap();
    run.edit_rows(|rows| rows.add(&[0.3, 0.4], 1.0)).unwrap();
    assert_eq!(helped(RateMap::new(&run), &run).cells, alone(RateMap::new(&run)).cells);
    assert_eq!(helped(StartsStudy::new(&run), &run).results, alone(StartsStudy::new(&run)).results);
    let (with, without) =
        (helped(CrossValidation::new(&run, 3), &run), alone(CrossValidation::new(&run, 3)));
    assert!(with.verdict.is_some());
    assert_eq!((with.results, with.verdict), (without.results, without.verdict));
}
