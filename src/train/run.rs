//! A run: settings and rows made into a trainer, and the changes that it takes while under way.

use super::settings::Effect;
use super::walkthrough::Exercise;
use super::{Checked, Rows, SettingError, Stop, Trainer, weight_text};
use crate::data::random::{self, Purpose};
use crate::data::{Encoder, Table, TableError};
use crate::mlp::{Network, NetworkError, WeightId};

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum RunError {
    #[error(transparent)]
    Setting(#[from] SettingError),
    #[error(transparent)]
    Network(#[from] NetworkError),
    #[error(transparent)]
    Table(#[from] TableError),
    #[error("That setting starts a new run, so it cannot change under way.")]
    NotLive,
    #[error("The network has no such weight.")]
    NoSuchWeight,
    #[error("A weight must be a number from −{0} to {0}.", Run::LARGEST_EDIT)]
    WeightValue,
    #[error(
        "A walkthrough has room for {} hidden layers and {} units a layer.",
        Exercise::MOST_HIDDEN_LAYERS,
        Exercise::MOST_UNITS
    )]
    TooLargeToWalk,
    #[error("{}", Stop::NoTrainingRows)]
    NoPatterns,
    #[error(
        "With a unit for each category the table has {units} inputs, too many for its {rows} rows. Leave out a column of many categories."
    )]
    TooManyInputs { units: usize, rows: usize },
}

#[derive(Clone, Debug)]
pub struct Run {
    settings: Checked,
    rows: Rows,
    /// False on the caller's own table, which the settings for bundled data leave alone.
    bundled: bool,
    /// Given in place of random ones.
    first_weights: String,
    encoder: Encoder,
    pub trainer: Trainer,
}

impl Run {
    /// The largest weight that can be set by hand.
    pub const LARGEST_EDIT: f32 = 1000.0;

    /// The most rows times input units, which take four bytes each.
    pub const MOST_INPUT_VALUES: u64 = 1 << if cfg!(target_pointer_width = "64") { 32 } else { 26 };

    /// A run on the bundled data set that the settings name.
    pub fn new(settings: Checked) -> Result<Self, RunError> {
        let rows = Rows::new(settings.data.table(settings.points()), &settings);
        Self::start(settings, rows, true, "")
    }

    /// A run on a table of your own.
    pub fn on(table: Table, settings: Checked) -> Result<Self, RunError> {
        let rows = Rows::new(table, &settings);
        Self::start(settings, rows, false, "")
    }

    /// A run on the data set that the settings name, whose table the caller has had to fetch. The
    /// weights are as in [`Run::starting_from`].
    pub fn fetched(table: Table, settings: Checked, weights: &str) -> Result<Self, RunError> {
        let rows = Rows::new(table, &settings);
        Self::start(settings, rows, true, weights)
    }

    /// Whether a table's patterns fit in memory.
    pub fn check_size(table: &Table) -> Result<(), RunError> {
        let units = table.inputs().iter().map(|column| column.category_names().len().max(1)).sum();
        let rows = table.rows();
        let fits = units as u64 * rows as u64 <= Self::MOST_INPUT_VALUES;
        fits.then_some(()).ok_or(RunError::TooManyInputs { units, rows })
    }

    pub(super) fn start(
        settings: Checked,
        rows: Rows,
        bundled: bool,
        weights: &str,
    ) -> Result<Self, RunError> {
        settings.check_outputs(rows.table().classes().is_empty())?;
        Self::check_size(rows.table())?;
        let encoder = rows.encoder(&settings);
        let sizes = [&[encoder.input_units()], &settings.hidden[..], &[encoder.output_units()]];
        let (hidden, output) = settings.activations();
        let mut network = Network::new(&sizes.concat(), hidden, output, settings.loss)?;
        network.randomise(settings.start, &mut random::stream(settings.seed, Purpose::Weights));
        let frozen = weight_text::fill(&mut network, "weights", "A weight", weights)?;
        let order = random::stream(settings.seed, Purpose::Order);
        let mut trainer =
            Trainer::new(network, rows.patterns(&encoder), settings.schedule(), order);
        if !frozen.is_empty() {
            trainer.freeze(&frozen, true);
        }
        Ok(Self { settings, rows, bundled, first_weights: weights.into(), encoder, trainer })
    }

    /// A new run with these settings. Drawn points stay, unless the data set changes.
    pub fn restarted(&self, settings: Checked) -> Result<Self, RunError> {
        self.starting_from(settings, &self.first_weights)
    }

    /// As [`Run::restarted`], from the given weights: each unit lists its bias and then its
    /// weights, with commas; `;` parts units and `/` layers. A `!` after one freezes it, and those left
    /// out are random.
    pub fn starting_from(&self, settings: Checked, weights: &str) -> Result<Self, RunError> {
        let rows = if self.bundled && settings.data != self.settings.data {
            Rows::new(settings.data.table(settings.points()), &settings)
        } else {
            self.rows_under(&settings)?.unwrap_or_else(|| self.rows.clone())
        };
        Self::start(settings, rows, self.bundled, weights)
    }

    pub fn first_weights(&self) -> &str {
        &self.first_weights
    }

    /// Whether the present weights can go on under these settings.
    pub fn can_continue_with(&self, settings: &Checked) -> bool {
        let changes = self.settings.differences(settings);
        changes.iter().all(|(setting, _)| setting.effect == Effect::Live)
            && (settings.coding() == self.settings.coding()
                || self.rows.encoder(settings).output_units() == self.encoder.output_units())
    }

    /// Changes the settings. Training goes on from the present weights if it
    /// [can](Run::can_continue_with), and otherwise starts again.
    pub fn apply(&mut self, settings: Checked) -> Result<(), RunError> {
        if !self.can_continue_with(&settings) {
            *self = self.restarted(settings)?;
            return Ok(());
        }
        settings.check_outputs(self.rows.table().classes().is_empty())?;
        let rows = self.rows_under(&settings)?;
        let old = std::mem::replace(&mut self.settings, settings.clone());

        if old.coding() != settings.coding() {
            self.encoder = self.encoder.with_target_of(&self.rows.encoder(&settings));
        }
        if rows.is_some() || old.coding() != settings.coding() {
            self.set_rows(rows.unwrap_or_else(|| self.rows.clone()));
        }
        if (old.activations(), old.loss) != (settings.activations(), settings.loss) {
            let (mut network, (hidden, output)) = (self.network().clone(), settings.activations());
            network.set_functions(hidden, output, settings.loss)?;
            self.trainer.set_network(network);
        }
        self.trainer.set_schedule(settings.schedule());
        for (setting, value) in old.differences(&settings) {
            let subject = if setting.symbol.is_empty() { setting.key } else { setting.symbol };
            self.trainer.mark(subject, &value);
        }
        Ok(())
    }

    /// The rows that other settings give, if they differ from the present ones.
    fn rows_under(&self, settings: &Checked) -> Result<Option<Rows>, TableError> {
        let regenerate = self.bundled
            && settings.data.is_generated()
            && settings.points() != self.settings.points();
        let split = |s: &Checked| (s.validation, s.test, s.sample);
        let table = regenerate.then(|| settings.data.table(settings.points()));
        (regenerate || split(settings) != split(&self.settings))
            .then(|| self.rows.redealt(table, settings))
            .transpose()
    }

    /// Adds or removes points. Training goes on from the present weights.
    pub fn edit_rows(
        &mut self,
        edit: impl FnOnce(&mut Rows) -> Result<(), TableError>,
    ) -> Result<(), RunError> {
        let mut rows = self.rows.clone();
        edit(&mut rows)?;
        self.set_rows(rows);
        self.trainer.mark("points", "");
        Ok(())
    }

    pub fn remove_rows(&mut self, unwanted: impl Fn(usize) -> bool) -> Result<(), RunError> {
        self.edit_rows(|rows| {
            rows.remove(unwanted);
            Ok(())
        })
    }

    fn set_rows(&mut self, rows: Rows) {
        // Trained weights only make sense in the scaling that they were trained in.
        if !self.trainer.has_started() {
            self.encoder = rows.encoder(&self.settings);
        }
        self.trainer.set_patterns(rows.patterns(&self.encoder));
        self.rows = rows;
    }

    /// Sets weights by hand. Training goes on from there.
    pub fn set_weights(&mut self, weights: &[(WeightId, f32)]) -> Result<(), RunError> {
        let mut network = self.network().clone();
        for &(id, value) in weights {
            self.check_exists(id)?;
            if value.is_nan() || value.abs() > Self::LARGEST_EDIT {
                return Err(RunError::WeightValue);
            }
            network[id] = value;
        }
        self.trainer.set_network(network);
        self.trainer.mark("weight", "");
        Ok(())
    }

    pub fn freeze(&mut self, id: WeightId, frozen: bool) -> Result<(), RunError> {
        self.check_exists(id)?;
        self.trainer.freeze(&[id], frozen);
        self.trainer.mark(if frozen { "freeze" } else { "thaw" }, "");
        Ok(())
    }

    fn check_exists(&self, id: WeightId) -> Result<(), RunError> {
        self.network().contains(id).then_some(()).ok_or(RunError::NoSuchWeight)
    }

    pub fn settings(&self) -> &Checked {
        &self.settings
    }

    pub fn rows(&self) -> &Rows {
        &self.rows
    }

    pub fn encoder(&self) -> &Encoder {
        &self.encoder
    }

    pub fn network(&self) -> &Network {
        self.trainer.network()
    }
}
