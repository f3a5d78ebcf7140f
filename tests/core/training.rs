//! The training loop: every row once, the same run however it is sliced, and divergence.

use crate::{bits, cases, change, run, trained, weights};
use glassnet::data::{Column, Role, Table};
use glassnet::mlp::WeightId;
use glassnet::train::{Run, Stop};
use proptest::collection::vec;
use proptest::prelude::*;

#[test]
fn every_row_counts_exactly_once_an_epoch_at_any_batch_size() {
    // Row r alone has input r on. With the bias held at zero, one visit moves its weight to η·d.
    for rows in [1, 5, 33, 67] {
        let input = |on| Column::numbers("x", (0..rows).map(|row| f64::from(row == on)).collect());
        let targets = Column::numbers("d", (1..=rows).map(f64::from).collect());
        let table = Table::new((0..rows).map(input).collect(), targets).unwrap();
        for mode in ["mode=sequential", "batch=2", "batch=7", "batch=33", "batch=512", "mode=batch"]
        {
            let link = "hidden=none&output=identity&scaling=none&start=zero&validation=0";
            let link = format!("{link}&combine=sum&momentum=0&rate=0.5&{mode}");
            let mut run = Run::on(table.clone(), crate::settings(&link)).unwrap();
            run.freeze(WeightId { layer: 0, unit: 0, input: 0 }, true).unwrap();
            for (epoch, share) in [(1, 0.5), (2, 0.75)] {
                run.trainer.train_to(epoch);
                let expected: Vec<f32> = (0..=rows).map(|d| share * d as f32).collect();
                assert_eq!(weights(run.network()), expected, "{rows} rows, {mode}");
            }
        }
    }
}

#[test]
fn shuffling_gives_a_new_order_each_epoch_and_without_it_rows_come_in_turn() {
    let mut run = run("size=20&validation=0");
    let next_order = |run: &mut Run| {
        run.trainer.present(19);
        let order = run.trainer.presented().to_vec();
        run.trainer.finish_epoch();
        order
    };
    assert_ne!(next_order(&mut run), next_order(&mut run));
    change(&mut run, "shuffle=off");
    assert_eq!(next_order(&mut run), (0..19).collect::<Vec<_>>());
}

#[test]
fn one_update_moves_every_weight_and_every_bias() {
    let mut run = run("mode=sequential");
    let before = weights(run.network());
    run.trainer.present(1);
    assert!(weights(run.network()).iter().zip(before).all(|(&after, before)| after != before));
}

#[test]
fn another_seed_gives_another_run_on_the_same_points() {
    let [one, other] = ["seed=1", "seed=2"].map(|link| trained(link, 1));
    assert_ne!(bits(one.network()), bits(other.network()));
    assert_eq!(one.trainer.patterns(Role::Training), other.trainer.patterns(Role::Training));
}

proptest! {
    #![proptest_config(cases(100))]

    #[test]
    fn pausing_looking_and_cloning_leave_a_run_and_its_curves_unchanged(
        mode in "mode=sequential|batch=2|batch=7|batch=40|mode=batch",
        slices in vec((0..4, 0..130_usize), 0..20),
        seed: u32,
    ) {
        let link = format!("data=moons&size=61&test=10&rate=0.05&seed={seed}&{mode}");
        let mut sliced = run(&link);
        for (action, patterns) in slices {
            let trainer = &mut sliced.trainer;
            let stop = match action {
                0 => trainer.present(patterns),
                1 => trainer.train_within(70, patterns),
                2 => trainer.has_overflowed().then(|| trainer.finish_epoch()).flatten(),
                _ => {
                    trainer.errors();
                    *trainer = trainer.clone();
                    None
                }
            };
            prop_assert_eq!(stop, None);
        }
        sliced.trainer.train_to(70);
        let whole = trained(&link, 70);
        prop_assert_eq!(bits(sliced.network()), bits(whole.network()));
        prop_assert_eq!(sliced.trainer.history(), whole.trainer.history());
    }

    #[test]
    fn wild_settings_never_show_a_nan_and_stop_alike_however_they_are_sliced(
        data in "xor|iris|sine",
        activation in "identity|relu|tanh",
        output in "identity|relu|logistic",
        rest in "rate=(0\\.3|1|10)&start=(fan-in|large)&mode=(sequential|mini-batch|batch)\
                 &combine=(mean|sum)&hidden=(none|3|5,5,5,5,5,5,5,5)&decay=(0|1)",
        slice in 1..50_usize,
    ) {
        let link = format!("data={data}&size=40&activation={activation}&output={output}&{rest}");
        let (mut whole, mut sliced) = (run(&link), run(&link));
        let mut stop = None;
        while stop.is_none() && sliced.trainer.epoch() < 10 {
            stop = sliced.trainer.train_within(10, slice);
if stop.is_none() && sliced.trainer.has_overflowed() {
stop = sliced.trainer.finish_epoch();
}
            assert_all_finite(&sliced);
        }
        prop_assert_eq!(stop, whole.trainer.train_to(10));
        prop_assert_eq!(bits(sliced.network()), bits(whole.network()));
    }
}

fn assert_all_finite(run: &Run) {
    assert!(weights(run.network()).iter().all(|w| w.is_finite()));
    for role in Role::ALL {
        assert!(run.score(role).error.is_none_or(f64::is_finite));
        assert!(run.trainer.history().curve(role).points().iter().all(|p| p.1.is_finite()));
    }
}

#[test]
fn train_within_presents_just_that_many_patterns_across_epochs() {
    let mut run = run("size=20&validation=0");
    run.trainer.train_within(9, 5);
    run.trainer.train_within(9, 45);
    assert_eq!(run.trainer.position(), 2.5);
    run.trainer.train_within(4, usize::MAX);
    assert_eq!(run.trainer.position(), 4.0);
}

const LINEAR: &str = "data=and&activation=identity&output=identity&mode=sequential";

#[test]
fn a_diverging_run_says_why_and_goes_on_at_a_lower_rate() {
    let mut run = run(&format!("{LINEAR}&rate=1"));
    let stop = run.trainer.train_to(50).unwrap();
    assert!(stop.is_problem());
    assert!(stop.to_string().contains("diverged"), "{stop}");
    assert!(stop.to_string().contains("Lower the learning rate (now 1)"), "{stop}");
    assert_all_finite(&run);

    change(&mut run, "rate=0.001");
    assert_eq!(run.trainer.train_to(100), None);
    assert!(run.score(Role::Training).accuracy().unwrap() > 0.95);
}

#[test]
fn divergence_in_mid_run_keeps_what_was_learned() {
    let mut run = trained(&format!("{LINEAR}&rate=0.001"), 20);
    let learned = bits(run.network());
    change(&mut run, "rate=5");
    assert_eq!(
        run.trainer.train_to(50),
        Some(Stop::Diverged { epoch: 21, restored: 20, rate: 5.0 })
    );
    assert_eq!(bits(run.network()), learned);
}

#[test]
fn large_errors_that_are_falling_are_not_taken_for_divergence() {
    let xs: Vec<f64> = (0..20).map(|x| f64::from(x) / 20.0).collect();
    let targets = Column::numbers("d", xs.iter().map(|x| 5e4 * x).collect());
    let table = Table::new(vec![Column::numbers("x", xs)], targets).unwrap();
    let mut run =
        Run::on(table, crate::settings("hidden=none&output=identity&scaling=none")).unwrap();
    assert_eq!(run.trainer.train_to(300), None);
    assert!((run.predict(&[0.5]) - 2.5e4).abs() < 1.0);
}
