//! What went wrong, where, and which flags may settle it.

use glassnet::data::files::{ReadError, Remedy};
use glassnet::export::printable;
use std::fmt::Display;
use std::io;
use std::path::Path;

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("{0}")]
    Input(String),
    #[error("Could not write the result: {0}")]
    Output(#[from] io::Error),
}

pub fn is_standard(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// Names the file that an error is about.
pub fn about<E: Display>(path: &Path) -> impl Fn(E) -> Failure {
    let place =
        if is_standard(path) { "Standard input".into() } else { path.display().to_string() };
    move |cause| Failure::Input(printable(&format!("{place}: {cause}")))
}

pub type Flags = fn(Remedy) -> Option<&'static str>;

pub fn unreadable(path: &Path, error: &ReadError, flags: Flags) -> Failure {
    let flags = error.remedies().iter().copied().filter_map(flags);
    about(path)(with_flags(error, "Try", flags))
}

pub fn with_flags<'a>(
    message: impl Display,
    verb: &str,
    flags: impl Iterator<Item = &'a str>,
) -> String {
    match &flags.collect::<Vec<_>>()[..] {
        [] => message.to_string(),
        [only] => format!("{message} {verb} {only}."),
        [others @ .., last] => format!("{message} {verb} {} or {last}.", others.join(", ")),
    }
}

/// The flags that both commands have.
pub fn reading_flag(remedy: Remedy) -> Option<&'static str> {
    Some(match remedy {
        Remedy::Encoding => "--encoding windows-1252, or --encoding utf-16le",
        Remedy::Sheet => "--sheet NAME",
        Remedy::Separator => "--separator NAME",
        Remedy::Header => "--header yes",
        Remedy::Skip => "--skip LINE",
        Remedy::Decimal => "--decimal point or --decimal comma",
        Remedy::Dates => "--dates dmy or --dates mdy",
        Remedy::Missing => "--missing TEXT",
        _ => return None,
    })
}

pub fn learning_flag(remedy: Remedy) -> Option<&'static str> {
    Some(match remedy {
        Remedy::Types => "--type COLUMN=TYPE",
        Remedy::Target => "--target COLUMN",
        Remedy::Ignore => "--ignore COLUMN",
        Remedy::Keep => "--keep COLUMN",
        Remedy::Group => "--group COLUMN",
        Remedy::Cut => "--cut N",
        _ => return reading_flag(remedy),
    })
}
