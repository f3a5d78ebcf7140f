//! The values that a setting may take, their spelling in a link, and the control that sets them.

use crate::mlp::Network;
use serde::Serialize;
use strum::EnumMessage;

/// What the page needs to know to draw a setting's control.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Control {
    /// With `log_from`, the slider runs by ratios from there up, after a stop at a smaller `min`.
    Slider {
        min: f64,
        max: f64,
        step: f64,
        log_from: Option<f64>,
    },
    /// Pairs of a key and a label.
    Choice {
        options: Vec<(&'static str, &'static str)>,
    },
    Switch,
    Seed,
    Layers {
        most_layers: usize,
        most_units: usize,
    },
}

/// No method is inlined, or the page would download a copy of it for each setting.
pub trait Domain {
    type Value;
    /// The value that `text` spells, if it is allowed.
    fn read(&self, text: &str) -> Option<Self::Value>;
    fn write(&self, value: &Self::Value) -> String;
}

/// What a domain tells a person, whatever the type of its values.
pub trait Described {
    /// Completes "It must be …".
    fn expected(&self) -> String;
    fn control(&self) -> Control;
}

#[derive(Clone, Copy)]
pub struct Number {
    min: f64,
    max: f64,
    step: f64,
    log_from: Option<f64>,
}

pub const fn linear(min: f64, max: f64, step: f64) -> Number {
    Number { min, max, step, log_from: None }
}

pub const fn by_ratio(min: f64, from: f64, max: f64) -> Number {
    Number { min, max, step: 0.0, log_from: Some(from) }
}

impl Domain for Number {
    type Value = f64;

    #[inline(never)]
    fn read(&self, text: &str) -> Option<f64> {
        text.parse().ok().filter(|value| (self.min..=self.max).contains(value))
    }

    #[inline(never)]
    fn write(&self, value: &f64) -> String {
        value.to_string()
    }
}

impl Described for Number {
    fn expected(&self) -> String {
        format!("a number from {} to {}", self.min, self.max)
    }

    fn control(&self) -> Control {
        let Self { min, max, step, log_from } = *self;
        Control::Slider { min, max, step, log_from }
    }
}

pub struct Whole(pub Number);

impl Domain for Whole {
    type Value = u32;

    #[inline(never)]
    fn read(&self, text: &str) -> Option<u32> {
        self.0.read(text).filter(|value| value.fract() == 0.0).map(|value| value as u32)
    }

    #[inline(never)]
    fn write(&self, value: &u32) -> String {
        value.to_string()
    }
}

impl Described for Whole {
    fn expected(&self) -> String {
        format!("a whole number from {} to {}", self.0.min, self.0.max)
    }

    fn control(&self) -> Control {
        if self.0.max == SEED.0.max {
            return Control::Seed;
        }
        Number { step: self.0.step.max(1.0), ..self.0 }.control()
    }
}

pub const SEED: Whole = Whole(linear(0.0, u32::MAX as f64, 1.0));

pub struct OneOf<T: 'static>(pub &'static [T]);

impl<T: Copy + EnumMessage + Into<&'static str>> Domain for OneOf<T> {
    type Value = T;

    #[inline(never)]
    fn read(&self, text: &str) -> Option<T> {
        self.0.iter().copied().find(|&option| option.into().eq_ignore_ascii_case(text))
    }

    #[inline(never)]
    fn write(&self, value: &T) -> String {
        (*value).into().to_string()
    }
}

impl<T: Copy + EnumMessage + Into<&'static str>> Described for OneOf<T> {
    fn expected(&self) -> String {
        one_of(&mut self.0.iter().map(|&option| option.into()))
    }

    fn control(&self) -> Control {
        let option = |option: &T| ((*option).into(), option.get_message().unwrap_or_default());
        Control::Choice { options: self.0.iter().map(option).collect() }
    }
}

#[inline(never)]
fn one_of(keys: &mut dyn Iterator<Item = &str>) -> String {
    format!("one of {}", keys.collect::<Vec<_>>().join(", "))
}

pub struct Switch;

impl Domain for Switch {
    type Value = bool;

    #[inline(never)]
    fn read(&self, text: &str) -> Option<bool> {
        [false, true].into_iter().find(|value| self.write(value).eq_ignore_ascii_case(text))
    }

    #[inline(never)]
    fn write(&self, value: &bool) -> String {
        if *value { "on" } else { "off" }.into()
    }
}

impl Described for Switch {
    fn expected(&self) -> String {
        "on or off".into()
    }

    fn control(&self) -> Control {
        Control::Switch
    }
}

pub struct Layers {
    pub most_layers: usize,
    pub most_units: usize,
}

pub const HIDDEN_LAYERS: Layers =
    Layers { most_layers: Network::MOST_HIDDEN_LAYERS, most_units: Network::MOST_UNITS };

impl Domain for Layers {
    type Value = Vec<usize>;

    #[inline(never)]
    fn read(&self, text: &str) -> Option<Vec<usize>> {
        if matches!(text, "" | "0" | "none") {
            return Some(Vec::new());
        }
        let units =
            |part: &str| part.trim().parse().ok().filter(|n| (1..=self.most_units).contains(n));
        let layers: Vec<usize> = text.split(',').map(units).collect::<Option<_>>()?;
        (layers.len() <= self.most_layers).then_some(layers)
    }

    #[inline(never)]
    fn write(&self, layers: &Vec<usize>) -> String {
        let sizes: Vec<String> = layers.iter().map(usize::to_string).collect();
        if sizes.is_empty() { "none".into() } else { sizes.join(",") }
    }
}

impl Described for Layers {
    fn expected(&self) -> String {
        format!(
            "none, or up to {} sizes from 1 to {}, as in 4,2",
            self.most_layers, self.most_units
        )
    }

    fn control(&self) -> Control {
        Control::Layers { most_layers: self.most_layers, most_units: self.most_units }
    }
}
