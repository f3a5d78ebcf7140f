//! Each stopping criterion, against the curves of a run that nothing stopped.

use crate::{bits, change, run, trained};
use glassnet::data::Role;
use glassnet::train::Stop;

/// The error at each epoch from 0 to 400.
fn errors(link: &str, role: Role) -> Vec<f64> {
    let mut run = run(link);
    let measure = |epoch| {
        run.trainer.train_to(epoch);
        run.score(role).error.unwrap()
    };
    (0..=400).map(measure).collect()
}

#[test]
fn a_run_stops_after_the_set_epochs_and_can_then_go_on() {
    let mut run = run("max-epochs=7");
    assert_eq!(run.trainer.train_to(100), Some(Stop::Epochs(7)));
    assert_eq!(run.trainer.epoch(), 7);
    assert_eq!(run.trainer.train_to(20), None);
    change(&mut run, "max-epochs=30");
    assert_eq!(run.trainer.train_to(100), Some(Stop::Epochs(30)));
}

#[test]
fn a_run_stops_at_the_first_epoch_that_reaches_the_target_error() {
    let first = errors("data=xor", Role::Training).iter().position(|&error| error <= 0.01).unwrap();
    let stop = run("data=xor&target-error=0.01").trainer.train_to(400);
    assert_eq!(stop, Some(Stop::TargetError(first as u64)));
}

#[test]
fn a_run_stops_once_ten_epochs_change_the_error_by_less_than_the_set_share() {
    let link = "data=and&mode=batch&momentum=0&rate=1";
    let errors = errors(link, Role::Training);
    assert!(errors.is_sorted_by(|a, b| a > b));
    let is_flat =
        |&epoch: &usize| (errors[epoch - 10] - errors[epoch]) / 10.0 <= 0.005 * errors[epoch];
    let first = (10..=400).find(is_flat).unwrap();
    let stop = run(&format!("{link}&least-change=0.005")).trainer.train_to(400);
    assert_eq!(stop, Some(Stop::Plateau(first as u64)));
}

const OVERFITTING: &str = "data=moons&size=60&noise=0.3&validation=50&hidden=16,16";

#[test]
fn early_stopping_restores_the_weights_of_the_lowest_validation_error() {
    let mut run = run(&format!("{OVERFITTING}&patience=40"));
    let Some(Stop::Early { epoch, best }) = run.trainer.train_to(400) else { panic!("no stop") };
    let errors = &errors(OVERFITTING, Role::Validation)[..=epoch as usize];
    assert!(best > 0 && errors.iter().all(|&error| error >= errors[best as usize]));
    assert_eq!(epoch, best + 40);
    assert_eq!(bits(run.network()), bits(trained(OVERFITTING, best).network()));
}

#[test]
fn patience_set_after_overfitting_still_finds_the_best_weights() {
    let errors = errors(OVERFITTING, Role::Validation);
    let best = (0..=400).min_by(|&a, &b| errors[a].total_cmp(&errors[b])).unwrap();
    let mut run = trained(OVERFITTING, 399);
    change(&mut run, "patience=10");
    assert_eq!(run.trainer.train_to(500), Some(Stop::Early { epoch: 400, best: best as u64 }));
    assert_eq!(run.score(Role::Validation).error, Some(errors[best]));
}

#[test]
fn missing_rows_are_named_as_the_cause() {
    assert_eq!(run("data=blank").trainer.train_to(5), Some(Stop::NoTrainingRows));
    for link in ["validation=0&patience=5", "size=4&validation=20&patience=5"] {
        assert_eq!(run(link).trainer.train_to(5), Some(Stop::NoValidationRows));
    }
    assert_eq!(trained("validation=0", 5).score(Role::Validation).error, None);
}

#[test]
fn going_on_past_one_criterion_leaves_the_others_in_force() {
    let mut run = run("data=xor&max-epochs=3&target-error=0.01");
    assert_eq!(run.trainer.train_to(1000), Some(Stop::Epochs(3)));
    assert!(matches!(run.trainer.train_to(1000), Some(Stop::TargetError(_))));
}
