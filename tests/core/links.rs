//! Settings, read from the text of a link and written back.

use crate::{cases, settings};
use glassnet::mlp::{Function, Loss};
use glassnet::train::settings::Control;
use glassnet::train::{Checked, Run, SettingError, Settings};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

fn read<Key: AsRef<str>>(start: Checked, pairs: &[(Key, String)]) -> (Checked, Vec<SettingError>) {
    start.with_pairs(pairs.iter().map(|(key, text)| (key.as_ref(), text.as_str())))
}

/// A setting with a value that its control can give.
fn offered_pairs() -> impl Strategy<Value = (String, String)> {
    let parts = (select(Settings::table()), any::<Index>(), 0.0..1.0, "none|[1-9](,[1-9]){0,7}");
    parts.prop_map(|(setting, index, share, layers)| {
        let text = match setting.control {
            Control::Slider { min, max, step, .. } => {
                let value: f64 = *index.get(&[min, max, min + share * (max - min)]);
                if step >= 1.0 { value.round() } else { value }.to_string()
            }
            Control::Choice { options } => index.get(&options).0.into(),
            Control::Switch => index.get(&["on", "off"]).to_string(),
            Control::Layers { .. } => layers,
            _ => index.index(u32::MAX as usize).to_string(),
        };
        (setting.key.into(), text)
    })
}

fn any_pairs() -> impl Strategy<Value = (String, String)> {
    let text = "-?(0|1e999|1e-999|NaN|inf|4294967296)|[-+0-9.,e ]{0,6}|.{0,60}";
    let key = select(Settings::table()).prop_map(|setting| setting.key.to_string());
    prop_oneof![offered_pairs(), (key, text), (".{0,60}", text)]
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn any_link_gives_settings_that_start_a_run(pairs in vec(any_pairs(), 0..30)) {
        let (settings, _) = read(Checked::default(), &pairs);
        prop_assert_eq!((*settings).clone().check(), Ok(settings.clone()));
        Run::new(settings).unwrap().trainer.present(20);
    }

    #[test]
    fn a_copied_link_gives_the_same_settings_in_any_order_and_over_any_others(
        chosen in vec(offered_pairs(), 0..40),
        others in vec(offered_pairs(), 0..40),
        turn: Index,
    ) {
        let (settings, problems) = read(Checked::default(), &chosen);
        let refuses_a_value = |problem| matches!(problem, &SettingError::Value { .. });
        prop_assert!(!problems.iter().any(refuses_a_value), "{:?}", problems);

        let mut link = settings.pairs();
        let places = turn.index(link.len());
        link.rotate_left(places);
        prop_assert_eq!(read(read(Checked::default(), &others).0, &link), (settings, vec![]));
    }
}

#[test]
fn a_link_names_what_it_could_not_use_and_keeps_the_rest() {
    let pairs =
        [("rate", "abc"), ("hidden", "99999"), ("seed", "7"), ("mome", ""), ("size", "9.5")];
    let (read, problems) = Checked::default().with_pairs(pairs);
    assert_eq!(read, settings("seed=7"));
    assert_eq!(problems.len(), 4);
    for (problem, text) in problems.iter().zip(["abc", "99999", "mome", "9.5"]) {
        assert!(problem.to_string().contains(text), "{problem}");
    }
}

#[test]
fn an_output_brings_a_loss_that_suits_it_and_other_pairs_are_refused() {
    assert_eq!(settings("output=softmax").loss, Loss::CrossEntropy);
    assert_eq!(settings("data=iris&output=tanh").loss, Loss::Squared);
    assert_eq!(settings("output=tanh").with("loss", "cross-entropy"), Err(SettingError::Pairing));
    assert_eq!(settings("data=sine").with("output", "softmax"), Err(SettingError::ClassesOnly));
}

#[test]
fn settings_made_in_code_are_checked_like_those_of_a_link() {
    let usual = Settings::default;
    for bad in [
        Settings { rate: f64::NAN, ..usual() },
        Settings { momentum: 1.0, ..usual() },
        Settings { batch: 0, ..usual() },
        Settings { hidden: vec![4, 257], ..usual() },
        Settings { activation: Function::Softmax, ..usual() },
        Settings { output: Function::Softmax, ..usual() },
    ] {
        assert!(bad.clone().check().is_err(), "{bad:?}");
    }
}

#[test]
fn checked_settings_always_make_a_network() {
    let settings = Settings { hidden: vec![0], ..Settings::default() }.check().unwrap();
    assert_eq!(glassnet::train::Run::new(settings).unwrap().network().sizes(), [2, 1]);
}
