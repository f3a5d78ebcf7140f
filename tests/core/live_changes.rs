//! Changes to a run under way.

use crate::{bits, cases, change, run, trained};
use glassnet::data::Role;
use glassnet::mlp::WeightId;
use glassnet::train::{Run, RunError};
use proptest::collection::vec;
use proptest::prelude::*;

const WEIGHT: WeightId = WeightId { layer: 1, unit: 0, input: 2 };

#[test]
fn a_live_setting_keeps_the_weights_leaves_a_mark_and_acts_on_the_next_epoch() {
    let (start, untouched) = (trained("data=moons", 10), trained("data=moons", 11));
    let links = "rate=0.5 momentum=0.1 mode=batch batch=5 combine=sum shuffle=off decay=0.1 \
                 sparsity=0.1 activation=relu slope=2 output=tanh output-slope=2 \
                 loss=cross-entropy size=50 noise=0.2 validation=40 test=20 sample=2";
    for link in links.split(' ') {
        let mut run = start.clone();
        change(&mut run, link);
        assert_eq!(
            (run.trainer.epoch(), bits(run.network())),
            (10, bits(start.network())),
            "{link}"
        );
        let [mark] = run.trainer.history().marks() else { panic!("{link} needs one mark") };
        assert_eq!((mark.epoch, &*mark.value), (10.0, link.split_once('=').unwrap().1));
        run.trainer.train_to(11);
        assert_ne!(bits(run.network()), bits(untouched.network()), "{link}");
    }
}

#[test]
fn a_setting_moved_away_and_back_keeps_the_momentum() {
    let mut run = trained("data=moons", 10);
    for link in ["rate=1", "rate=0.2", "slope=3", "slope=1", "noise=0.3", "noise=0.05"] {
        change(&mut run, link);
    }
    run.trainer.train_to(20);
    assert_eq!(bits(run.network()), bits(trained("data=moons", 20).network()));
}

#[test]
fn a_new_shape_seed_or_data_set_starts_the_run_that_its_link_gives() {
    for link in
        ["hidden=3,3", "seed=9", "start=small", "scaling=none", "output=softmax", "data=iris"]
    {
        let mut run = trained("data=moons", 10);
        change(&mut run, link);
        assert_eq!(run.trainer.epoch(), 0, "{link}");
        assert_same_as_its_link(run);
    }
}

fn assert_same_as_its_link(mut run: Run) {
    let mut fresh = Run::new(run.settings().clone()).unwrap();
    assert_eq!(run.trainer.train_to(3), fresh.trainer.train_to(3));
    assert_eq!(bits(run.network()), bits(fresh.network()));
    assert_eq!(run.trainer.history(), fresh.trainer.history());
}

fn changes() -> impl Strategy<Value = String> {
    "data=(xor|iris|sine|blobs|blank)|size=(4|31)|noise=0\\.[0-4]|validation=[0-5]0|test=[0-4]0\
     |sample=[12]|hidden=(none|3|5,2)|output=(identity|logistic|tanh|relu|softmax)\
     |loss=(squared|cross-entropy)|mode=(sequential|mini-batch|batch)|batch=[2-9]|patience=[01]"
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn changes_before_training_or_before_a_reset_give_the_run_that_the_link_gives(
        steps in vec((changes(), 0..60_usize), 1..10),
        trains: bool,
    ) {
        let mut run = run("data=xor&size=30");
        for (link, patterns) in steps {
            let (key, text) = link.split_once('=').unwrap();
            if let Ok(settings) = run.settings().with(key, text) {
                run.apply(settings).unwrap();
            }
            run.trainer.present(if trains { patterns } else { 0 });
        }
        if trains {
            run = run.restarted(run.settings().clone()).unwrap();
        }
        assert_same_as_its_link(run);
    }
}

#[test]
fn one_drag_of_a_slider_leaves_one_mark() {
    let mut run = trained("data=xor", 50);
    for (epoch, link) in [(50, "rate=0.1"), (52, "rate=0.2"), (54, "rate=0.3"), (99, "rate=0.4")] {
        run.trainer.train_to(epoch);
        change(&mut run, link);
    }
    let marks: Vec<_> =
        run.trainer.history().marks().iter().map(|m| (m.epoch, &*m.value)).collect();
    assert_eq!(marks, [(50.0, "0.3"), (99.0, "0.4")]);
}

#[test]
fn an_added_point_leaves_the_answers_as_they_were_and_is_then_learned() {
    let mut run = trained("data=circle&loss=cross-entropy", 30);
    let answers = |run: &Run| (-20..20).map(|x| run.predict(&[f64::from(x) / 20.0, 0.1])).collect();
    let before: Vec<f64> = answers(&run);
    assert_eq!(run.predict(&[1.5, 1.5]), 0.0);

    run.edit_rows(|rows| (0..10).try_for_each(|_| rows.add(&[1.5, 1.5], 1.0))).unwrap();
    assert_eq!(answers(&run), before);
    assert_eq!(run.trainer.train_to(300), None);
    assert_eq!(run.predict(&[1.5, 1.5]), 1.0);
}

#[test]
fn drawn_points_outlive_new_noise_and_a_reset_but_not_another_data_set() {
    let mut run = run("data=xor");
    run.edit_rows(|rows| rows.add(&[0.25, 0.75], 1.0)).unwrap();
    for link in ["noise=0.3", "validation=50", "size=10", "seed=5"] {
        change(&mut run, link);
        let last = *run.rows().of(Role::Training).last().unwrap();
        assert_eq!(run.rows().table().row(last).collect::<Vec<_>>(), [0.25, 0.75], "{link}");
    }
    change(&mut run, "data=and");
    assert_eq!(run.rows().drawn_points(), 0);
}

#[test]
fn removing_points_in_mid_epoch_is_safe_down_to_the_last() {
    let mut run = run("data=xor&size=8&validation=0&mode=sequential");
    for left in (0..8).rev() {
        assert_eq!(run.trainer.present(5), None);
        run.remove_rows(|row| row == 0).unwrap();
        assert_eq!(run.score(Role::Training).rows, left);
    }
}

#[test]
fn training_goes_on_from_an_edited_weight() {
    let mut run = trained("data=xor", 10);
    let mut expected = run.network().clone();
    expected[WEIGHT] = 7.0;
    run.set_weights(&[(WEIGHT, 7.0)]).unwrap();
    assert_eq!(run.network(), &expected);
    assert_eq!(run.trainer.train_to(11), None);
    assert!(run.network()[WEIGHT] != 7.0 && (run.network()[WEIGHT] - 7.0).abs() < 0.5);
}

#[test]
fn a_frozen_weight_can_be_edited_and_stays_put_until_it_is_thawed() {
    let mut run = trained("data=xor&decay=0.01", 10);
    run.freeze(WEIGHT, true).unwrap();
    run.set_weights(&[(WEIGHT, 0.5)]).unwrap();
    run.trainer.train_to(20);
    assert_eq!(run.network()[WEIGHT], 0.5);
    run.freeze(WEIGHT, false).unwrap();
    run.trainer.train_to(21);
    assert_ne!(run.network()[WEIGHT], 0.5);
}

#[test]
fn a_bad_edit_is_refused_whole() {
    let mut run = trained("data=xor", 1);
    let before = bits(run.network());
    let nowhere = WeightId { unit: 1, ..WEIGHT };
    assert_eq!(run.set_weights(&[(WEIGHT, 1.0), (nowhere, 1.0)]), Err(RunError::NoSuchWeight));
    assert_eq!(run.freeze(nowhere, true), Err(RunError::NoSuchWeight));
    for value in [f32::NAN, f32::INFINITY, -1001.0] {
        assert_eq!(run.set_weights(&[(WEIGHT, value)]), Err(RunError::WeightValue));
    }
    assert_eq!(bits(run.network()), before);
    let rows = run.rows().table().rows();
    for (inputs, class) in [(&[0.0][..], 0.0), (&[0.0, f64::INFINITY], 0.0), (&[0.0, 0.0], 2.0)] {
        assert!(run.edit_rows(|rows| rows.add(inputs, class)).is_err());
    }
    assert_eq!(run.rows().table().rows(), rows);
}

#[test]
fn a_trained_network_is_pushed_into_a_logical_one_by_its_settings_alone() {
    let is_logical = |run: &Run| {
        let network = run.network();
        network.weight_ids().all(|id| id.input == 0 || [0.0, 1.0].contains(&network[id].abs()))
    };
    for seed in 1..=10 {
        let mut run = trained(&format!("data=xor&seed={seed}"), 100);
        for step in [
            "decay=0.001",
            "prune=0.1",
            "decay=0&wells=0.001&slope=2&output-slope=2",
            "wells=0.01&slope=3&output-slope=3",
            "wells=0.1",
            "snap=on",
        ] {
            assert!(!is_logical(&run), "seed {seed}, before {step}");
            change(&mut run, step);
            assert_eq!(run.trainer.train_to(run.trainer.epoch() + 100), None);
        }
        assert!(is_logical(&run), "seed {seed}");
        assert!(run.score(Role::Training).accuracy() >= Some(0.98), "seed {seed}");
    }
}
