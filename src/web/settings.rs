//! The table of settings, and settings as the page holds them: keys with text.

use glassnet::train::settings::{Control, Setting};
use glassnet::train::{Checked, SettingError, Settings};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Default, Serialize, Deserialize, Tsify)]
pub struct Pairs(pub Vec<(String, String)>);

impl Pairs {
    pub fn of(settings: &Checked) -> Self {
        Self(settings.pairs().into_iter().map(|(key, value)| (key.into(), value)).collect())
    }

    fn read(&self, start: Checked) -> (Checked, Vec<SettingError>) {
        start.with_pairs(self.0.iter().map(|(key, text)| (key.as_str(), text.as_str())))
    }
}

/// The settings that the page holds. They came from [`read_settings`], so none may be refused.
pub fn checked(pairs: &Ts<Pairs>) -> Result<Checked, JsError> {
    let (settings, problems) = pairs.to_rust()?.read(Checked::default());
    problems.into_iter().next().map_or(Ok(settings), |problem| Err(problem.into()))
}

#[derive(Serialize, Tsify)]
pub struct SettingTable(Vec<Setting>);

#[wasm_bindgen(js_name = settingTable)]
pub fn setting_table() -> Result<Ts<SettingTable>, JsError> {
    Ok(SettingTable(Settings::table()).into_ts()?)
}

#[derive(Serialize, Tsify)]
pub struct Reading {
    pairs: Pairs,
    problems: Vec<String>,
    /// The keys that make no difference, given the other settings.
    unused: Vec<&'static str>,
    /// The choices that would be refused, each as `key=value`.
    refused: Vec<String>,
    credit: Option<&'static str>,
}

/// Lays `changes` over `start`, and names those that cannot be used.
#[wasm_bindgen(js_name = readSettings)]
pub fn read_settings(start: Ts<Pairs>, changes: Ts<Pairs>) -> Result<Ts<Reading>, JsError> {
    let (settings, problems) = changes.to_rust()?.read(checked(&start)?);
    let table = Settings::table();
    let mut refused = Vec::new();
    for Setting { key, control, .. } in &table {
        if let Control::Choice { options } = control {
            let impossible = options.iter().filter(|option| settings.with(key, option.0).is_err());
            refused.extend(impossible.map(|option| format!("{key}={}", option.0)));
        }
    }
    let reading = Reading {
        pairs: Pairs::of(&settings),
        problems: problems.iter().map(ToString::to_string).collect(),
        unused: table.iter().map(|setting| setting.key).filter(|key| !settings.uses(key)).collect(),
        refused,
        credit: settings.data.credit(),
    };
    Ok(reading.into_ts()?)
}

/// Short enough to read aloud.
#[wasm_bindgen(js_name = freshSeed)]
pub fn fresh_seed() -> Result<u32, JsError> {
    Ok(getrandom::u32().map_err(|error| JsError::new(&error.to_string()))? % 100_000)
}

/// The fewest pairs that, laid over `start`, give `settings`.
#[wasm_bindgen(js_name = shortestPairs)]
pub fn shortest_pairs(start: Ts<Pairs>, settings: Ts<Pairs>) -> Result<Ts<Pairs>, JsError> {
    let pairs = checked(&start)?.pairs_towards(&checked(&settings)?);
    Ok(Pairs(pairs.into_iter().map(|(key, text)| (key.into(), text)).collect()).into_ts()?)
}
