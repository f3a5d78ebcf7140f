//! A place in a run, exact to the pattern.

use serde::{Deserialize, Serialize};
use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

/// Moments only ever rise. One is spelled as its epoch, then `r` and the restarts, then `p` and the
/// patterns, with zeros left out: `120`, `120p36`, `120r1p36`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Moment {
    /// The complete epochs.
    pub epoch: u64,
    /// How often the next epoch has had to begin again, after divergence or a change of rows.
    pub restarts: u32,
    /// The patterns that it has presented since.
    pub patterns: u32,
}

impl Moment {
    pub const START: Self = Self::after(0);
    /// Far more than can be trained, and still exact in JavaScript.
    const MOST_EPOCHS: u64 = 1_000_000_000_000;

    pub const fn after(epoch: u64) -> Self {
        Self { epoch, restarts: 0, patterns: 0 }
    }
}

impl Display for Moment {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "{}", self.epoch)?;
        let parts = [('r', self.restarts), ('p', self.patterns)];
        parts
            .iter()
            .filter(|part| part.1 > 0)
            .try_for_each(|(mark, count)| write!(f, "{mark}{count}"))
    }
}

impl FromStr for Moment {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let (text, patterns) = text.split_once('p').unwrap_or((text, "0"));
        let (epoch, restarts) = text.split_once('r').unwrap_or((text, "0"));
        let count = |text: &str| text.parse().map_err(|_| ());
        let epoch = epoch.parse().ok().filter(|&epoch| epoch <= Self::MOST_EPOCHS).ok_or(())?;
        Ok(Self { epoch, restarts: count(restarts)?, patterns: count(patterns)? })
    }
}
