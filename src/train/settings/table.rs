//! The one table of settings. Controls, link keys and validation all follow from it.

use super::domain::{
    Control, Described, Domain, HIDDEN_LAYERS, OneOf, SEED, Switch, Whole, by_ratio, linear,
};
use super::{Growing, Mode, Recipe, SettingError, Shapes, Update};
use crate::data::{DataSet, Scaling};
use crate::mlp::Function::{self, Identity, Logistic, Relu, Step, Tanh};
use crate::mlp::{Combine, Loss, Method, Start};
use serde::Serialize;
use strum::VariantArray;

/// What changing a setting does to a run under way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Effect {
    /// Training goes on from the current weights.
    Live,
    /// A new run starts.
    Restart,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Setting {
    pub key: &'static str,
    pub label: &'static str,
    /// The lecture's letter for it, or nothing.
    pub symbol: &'static str,
    pub help: &'static str,
    pub effect: Effect,
    pub control: Control,
}

/// A setting as data, so that one loop serves them all.
struct Row {
    key: &'static str,
    label: &'static str,
    symbol: &'static str,
    help: &'static str,
    effect: Effect,
    domain: &'static dyn Described,
    /// Sets it, unless the text is not allowed.
    read: fn(&mut Settings, &str) -> Option<()>,
    write: fn(&Settings) -> String,
}

macro_rules! settings {
    ($(#[doc = $help:literal] $field:ident: $type:ty = $default:expr,
        $key:literal, $label:literal, $symbol:literal, $effect:ident, $domain:expr;)*) => {
        /// Everything that decides a run, before [`Settings::check`].
        #[derive(Clone, Debug, PartialEq)]
        pub struct Settings { $(#[doc = $help] pub $field: $type,)* }

        impl Default for Settings {
            fn default() -> Self {
                Self { $($field: $default,)* }
            }
        }

        const ROWS: &[Row] = &[$(Row {
            key: $key,
            label: $label,
            symbol: $symbol,
            help: $help.trim_ascii(),
            effect: Effect::$effect,
            domain: &$domain,
            read: |settings, text| $domain.read(text).map(|value| settings.$field = value),
            write: |settings| $domain.write(&settings.$field),
        },)*];
    };
}

impl Settings {
    pub fn table() -> Vec<Setting> {
        let setting = |&Row { key, label, symbol, help, effect, domain, .. }: &Row| Setting {
            key,
            label,
            symbol,
            help,
            effect,
            control: domain.control(),
        };
        ROWS.iter().map(setting).collect()
    }

    /// Each key with its value as a link spells it, in the table's order.
    pub fn pairs(&self) -> Vec<(&'static str, String)> {
        ROWS.iter().map(|row| (row.key, (row.write)(self))).collect()
    }

    pub(super) fn set(&mut self, key: &str, text: &str) -> Result<(), SettingError> {
        let row =
            ROWS.iter().find(|row| row.key == key).ok_or_else(|| SettingError::unknown(key))?;
        (row.read)(self, text.trim())
            .ok_or_else(|| SettingError::value(key, row.label, text, row.domain.expected()))
    }
}

settings! {
    /// The problem to learn. Choosing one also chooses settings that learn it.
    data: DataSet = DataSet::Spiral, "data", "Data set", "", Restart, OneOf(DataSet::VARIANTS);
    /// How many points are generated.
    size: u32 = 300, "size", "Points", "", Live, Whole(by_ratio(4.0, 4.0, 2000.0));
    /// The standard deviation of the noise on generated points.
    noise: f64 = 0.02, "noise", "Noise", "", Live, linear(0.0, 0.5, 0.01);
    /// The share of rows held out to watch for overfitting, in per cent.
    validation: u32 = 20, "validation", "Validation %", "", Live, Whole(linear(0.0, 50.0, 5.0));
    /// The share of rows held out for a final verdict, in per cent.
    test: u32 = 0, "test", "Test %", "", Live, Whole(linear(0.0, 40.0, 5.0));
    /// Decides the generated points, and which rows are held out.
    sample: u32 = 1, "sample", "Data seed", "", Live, SEED;
    /// Whether columns are brought to one scale, measured on the training rows.
    scaling: Scaling = Scaling::Standard, "scaling", "Inputs", "", Restart, OneOf(Scaling::VARIANTS);

    /// The number of units in each hidden layer.
    hidden: Vec<usize> = vec![8, 8], "hidden", "Hidden neurons", "", Restart, HIDDEN_LAYERS;
    /// The activation function of the hidden units.
    activation: Function = Tanh, "activation", "Hidden units", "", Live, OneOf(&[Identity, Logistic, Tanh, Relu, Step]);
    /// The steepness of logistic and tanh hidden units.
    slope: f64 = 1.0, "slope", "Hidden slope", "k", Live, by_ratio(0.1, 0.1, 50.0);
    /// The activation function of the output units.
    output: Function = Logistic, "output", "Output units", "", Live, OneOf(Function::VARIANTS);
    /// The steepness of logistic and tanh output units.
    output_slope: f64 = 1.0, "output-slope", "Output slope", "", Live, by_ratio(0.1, 0.1, 50.0);
    /// The measure of error. Cross-entropy needs logistic or softmax outputs.
    loss: Loss = Loss::Squared, "loss", "Loss", "", Live, OneOf(Loss::VARIANTS);
    /// How large the first weights are.
    start: Start = Start::FanIn, "start", "First weights", "", Restart, OneOf(Start::VARIANTS);
    /// Decides the first weights and the order of the patterns.
    seed: u32 = 1, "seed", "Seed", "", Restart, SEED;

    /// The lecture's gradient descent with momentum, Adam, or Alopex, which needs no gradient.
    rule: Method = Method::Momentum, "rule", "Update rule", "", Live, OneOf(Method::VARIANTS);
    /// How far each update moves the weights.
    rate: f64 = 0.2, "rate", "Learning rate", "η", Live, by_ratio(0.0, 0.0001, 10.0);
    /// How much of the last change is added to the next.
    momentum: f64 = 0.9, "momentum", "Momentum", "α", Live, linear(0.0, 0.99, 0.01);
    /// Whether the weights change after each pattern, each mini-batch or each epoch.
    mode: Mode = Mode::MiniBatch, "mode", "Mode", "", Live, OneOf(Mode::VARIANTS);
    /// The number of patterns in a mini-batch.
    batch: u32 = 12, "batch", "Batch size", "", Live, Whole(by_ratio(2.0, 2.0, 512.0));
    /// How the changes that a batch's patterns ask for become one.
    combine: Combine = Combine::Mean, "combine", "Batch change", "", Live, OneOf(Combine::VARIANTS);
    /// Whether the patterns come in a new order each epoch.
    shuffle: bool = true, "shuffle", "Shuffle", "", Live, Switch;
    /// Whether patterns that are not shuffled come sorted by their target, one class after another.
    sorted: bool = false, "sorted", "Sorted by class", "", Live, Switch;
    /// Weight decay: adds λ₁·½Σw² to each pattern's error.
    decay: f64 = 0.0, "decay", "Squared weights", "λ₁", Live, by_ratio(0.0, 0.000_001, 1.0);
    /// Adds λ·Σ|w| to each pattern's error, which drives weights to zero.
    sparsity: f64 = 0.0, "sparsity", "Absolute weights", "", Live, by_ratio(0.0, 0.000_001, 1.0);
    /// Adds λ·½ of the squared curvature of the mapping at each pattern to its error.
    smoothness: f64 = 0.0, "smoothness", "Smoothness", "", Live, by_ratio(0.0, 0.000_001, 1.0);

    /// Adds λ₂·½Σw²(w − a)²(w + a)² to each pattern's error, which draws weights to 0 and ±a. Raise it gradually.
    wells: f64 = 0.0, "wells", "Three wells", "λ₂", Live, by_ratio(0.0, 0.000_001, 10.0);
    /// Where the outer wells lie. Raising it does much the same as raising the slopes.
    outer_well: f64 = 1.0, "outer-well", "Outer wells at", "a", Live, by_ratio(0.5, 0.5, 10.0);
    /// After each update, weights smaller than this become 0. 0 is off.
    prune: f64 = 0.0, "prune", "Prune below", "", Live, linear(0.0, 1.0, 0.01);
    /// After each update, every weight becomes 0 or ±a, whichever is nearest. The biases go on learning.
    snap: bool = false, "snap", "Snap to the wells", "", Live, Switch;

    /// Stop after this many epochs. 0 is off.
    max_epochs: u32 = 0, "max-epochs", "After epochs", "", Live, Whole(by_ratio(0.0, 1.0, 1e7));
    /// Stop when the training error falls to this. 0 is off.
    target_error: f64 = 0.0, "target-error", "At error", "", Live, by_ratio(0.0, 0.000_001, 1.0);
    /// Stop when the training error changes by less than this share an epoch, over ten epochs. 0 is off.
    least_change: f64 = 0.0, "least-change", "At change below", "", Live, by_ratio(0.0, 0.000_001, 0.1);
    /// Stop after this many epochs without a lower validation error, and restore the best weights. 0 is off.
    patience: u32 = 0, "patience", "Patience", "", Live, Whole(by_ratio(0.0, 1.0, 10_000.0));

    /// Growth stops when a new rule would put fewer rows right than this.
    coverage: u32 = 1, "coverage", "Rows a rule needs", "", Live, Whole(by_ratio(1.0, 1.0, 100_000.0));
    /// Whether rules may test sums of columns of one kind, with small whole weights.
    sums: bool = false, "sums", "Sums of columns", "", Live, Switch;
    /// How rules are learned. The automatic schedule asks for nothing; the slides' goes through the lecture's stages.
    recipe: Recipe = Recipe::Automatic, "schedule", "Schedule", "", Live, OneOf(Recipe::VARIANTS);
    /// Without L-units a rule tests a weighted sum of numbers, so its border is oblique.
    l_units: bool = true, "l-units", "L-units", "", Live, Switch;
    /// The L-units that each number gets: window, complement, above and below, or the last two alone.
    shapes: Shapes = Shapes::Four, "shapes", "Shapes", "", Live, OneOf(Shapes::VARIANTS);
    /// The measure of error that R-units are trained on.
    unit_loss: Loss = Loss::Squared, "unit-loss", "Error", "", Live, OneOf(Loss::VARIANTS);
    /// What rises with λ₂ to make an R-unit crisp: its slope, or the outer wells and with them its weights.
    growing: Growing = Growing::Slope, "growing", "Growing", "", Live, OneOf(Growing::VARIANTS);
    /// Whether R-units follow the gradient, or learn without one by Alopex.
    unit_update: Update = Update::Gradient, "unit-update", "Update", "", Live, OneOf(Update::VARIANTS);
    /// How many R-units are trained at the same time.
    at_once: u32 = 1, "at-once", "Units at once", "", Live, Whole(linear(1.0, 4.0, 1.0));
}
