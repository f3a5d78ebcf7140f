//! A timeline as text, for a link, and the trainer's state, which spares a file the replay.

use super::spelling::{numbers, read_entry, read_rows, spell_entries, spell_rows};
use super::{Change, Entry, Place, Timeline};
use crate::data::{Role, Table};
use crate::train::trainer::State;
use crate::train::{Checked, Moment, Run, RunError, SettingError};
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use std::hash::{DefaultHasher, Hasher};

/// Raise it when a type inside [`State`] changes. An older state is then passed over, and the replay
/// gives the same bits.
const STATE_LAYOUT: u32 = 1;
/// Hours of dragging a slider.
const MOST_ENTRIES: usize = 100_000;
/// About two seconds of training in a browser, in visits to a weight.
const SLOW_REPLAY: f64 = 2e9;

/// With the first settings, it decides a run. Each field is the link key of its name.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Script {
    pub weights: String,
    pub points: String,
    pub removed: String,
    pub live: String,
    pub epoch: String,
}

impl Script {
    /// Whether it holds rows, which on a user's table are made from its values.
    pub fn holds_rows(&self) -> bool {
        !self.points.is_empty() || self.live.contains("add:") || self.live.contains("sketch:")
    }

    /// Not inlined, so that the page's first visit does without it.
    #[inline(never)]
    fn edit_rows(
        &self,
        run: &mut Run,
        table: &Table,
        problems: &mut Vec<String>,
    ) -> Result<(), RunError> {
        match read_rows(&self.removed, table.rows()) {
            Some(listed) if listed.contains(&true) => run.remove_rows(|row| listed[row])?,
            Some(_) => {}
            None => problems.push(unusable(
                "removed",
                "The removed rows",
                &self.removed,
                "rising rows of the data",
            )),
        }
        if !self.points.is_empty() {
            run.edit_rows(|rows| {
                let mut points = self.points.split(';');
                let bad =
                    points.find(|&text| numbers(text).is_none_or(|p| rows.add_point(&p).is_err()));
                problems.extend(bad.map(|text| {
                    unusable(
                        "points",
                        "A point",
                        text,
                        "its inputs and its class, among at most 10,000",
                    )
                }));
                Ok(())
            })?;
        }
        Ok(())
    }
}

fn unusable(key: &str, label: &str, text: &str, expected: &str) -> String {
    SettingError::value(key, label, text, expected.into()).to_string()
}

impl Timeline {
    /// The way to the present, or to where the run is heading. The first settings are the origin's.
    pub fn script(&self) -> Script {
        let (rows, moment) = (self.origin.rows(), self.target.unwrap_or(self.present.moment()));
        let entries = match self.target {
            Some(target) => &self.entries[..self.entries.partition_point(|e| e.moment <= target)],
            None => self.past(),
        };
        // Any other entry at a stop says as much.
        let next_moments = entries.iter().skip(1).map(|entry| entry.moment).chain([moment]);
        let needed = entries.iter().zip(next_moments);
        let needed =
            needed.filter(|(entry, next)| entry.change != Change::GoOn || entry.moment < *next);
        Script {
            weights: self.origin.first_weights().into(),
            points: rows.drawn().map(|point| point.iter().join(",")).join(";"),
            removed: spell_rows(rows.removed()),
            live: spell_entries(needed.map(|(entry, _)| entry)),
            epoch: moment.to_string(),
        }
    }

    /// Whether playing its script would keep someone waiting.
    pub fn is_slow_to_replay(&self) -> bool {
        let (run, epochs) = (self.run(), self.target.unwrap_or(self.present.moment()).epoch);
        let patterns = epochs as f64 * run.trainer.patterns(Role::Training).len() as f64;
        patterns * run.pattern_cost() as f64 > SLOW_REPLAY
    }

    /// A timeline at its start, heading for the script's moment. `table` is the data set that the
    /// settings name. What cannot be used is left out, and named by [`Timeline::take_problems`].
    pub fn from_script(
        table: &Table,
        settings: &Checked,
        script: &Script,
    ) -> Result<Self, RunError> {
        let (start, mut problems) =
            (|weights| Run::fetched(table.clone(), settings.clone(), weights), Vec::new());
        let mut run = start(&script.weights).or_else(|error| {
            problems.push(error.to_string());
            start("")
        })?;
        if !script.removed.is_empty() || !script.points.is_empty() {
            script.edit_rows(&mut run, table, &mut problems)?;
        }

        let mut timeline = Self::new(run);
        problems.into_iter().for_each(|problem| timeline.complain(problem));
        timeline.read_record(script);
        Ok(timeline)
    }

    fn read_record(&mut self, Script { live, epoch, .. }: &Script) {
        for text in live.split_terminator(';') {
            if self.entries.len() == MOST_ENTRIES {
                self.complain(format!("The changes after the first {MOST_ENTRIES} were left out."));
                break;
            }
            match read_entry(text, self.entries.last()) {
                Some(entry) => self.entries.push(entry),
                None => self.complain(unusable(
                    "live",
                    "A change",
                    text,
                    "a moment, in order, and what changed",
                )),
            }
        }
        let last = self.entries.last().map_or(Moment::START, |entry: &Entry| entry.moment);
        let target = epoch.parse().unwrap_or_else(|()| {
            match (epoch.is_empty(), live.is_empty()) {
                (false, _) => {
                    self.complain(unusable("epoch", "The epoch", epoch, "a whole number"))
                }
                (true, false) => {
                    self.complain("The link ends without its epoch, so it may be cut off.".into())
                }
                (true, true) => {}
            }
            last
        });
        (self.end, self.target) = (last.max(target), Some(target));
    }

    /// The trainer at the present, tied to the script that leads there. None while travelling.
    pub fn state(&self) -> Option<Vec<u8>> {
        let state = self.target.is_none().then(|| self.run().trainer.state())?;
        let bytes = postcard::to_allocvec(&state).ok()?;
        Some([&self.seal(&bytes)[..], &bytes].concat())
    }

    /// Takes a timeline that was just made from a script to its target at once, if `state` is from
    /// there. Otherwise it stays as it is, and has to travel.
    pub fn skip_ahead(&mut self, state: &[u8]) -> bool {
        let Some((seal, rest)) = state.split_first_chunk() else { return false };
        let (Some(target), true) = (self.target, *seal == self.seal(rest)) else { return false };
        let Ok(state) = postcard::from_bytes::<State>(rest) else { return false };

        // The changes are made without the training between them, for the settings and the rows.
        let mut place = Place { run: self.origin.clone(), applied: 0 };
        for entry in self.entries.iter().take_while(|entry| entry.moment <= target) {
            if entry.moment > Moment::START && !place.run.trainer.has_started() {
                place.run.trainer.present(1);
            }
            if entry.change.apply_to(&mut place.run).is_err() {
                return false;
            }
            place.applied += 1;
        }
        if state.moment() != target || !place.run.trainer.resume(state) {
            return false;
        }
        (self.present, self.target) = (place, None);
        // The script leaves out a stop at its very end, and training on would pass it.
        if self.past().last().is_none_or(|last| last.moment < target)
            && self.run().trainer.has_just_stopped()
        {
            self.entries
                .insert(self.present.applied, Entry { moment: target, change: Change::GoOn });
            self.present.applied += 1;
        }
        true
    }

    /// A checksum of a state with the script that leads to it. If the standard library's hash ever
    /// changes, older states are merely passed over.
    fn seal(&self, state: &[u8]) -> [u8; 8] {
        let Script { weights, points, removed, live, epoch } = self.script();
        let settings = self.origin.settings().pairs().into_iter().map(|pair| pair.1).join("&");
        let script =
            format!("{STATE_LAYOUT} {settings} {weights} {points} {removed} {live} {epoch}");
        let mut hasher = DefaultHasher::new();
        hasher.write(script.as_bytes());
        hasher.write(state);
        hasher.finish().to_le_bytes()
    }
}
