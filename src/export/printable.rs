//! Keeping a user's text from acting on whatever shows it.

/// Whether a terminal or an editor would act on it: by breaking the line, or turning it round.
pub(super) fn is_command(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// A user's text on one line, with line breaks and terminal codes shown rather than obeyed.
pub fn printable(text: &str) -> String {
    let shown = |c: char| if is_command(c) { c.escape_default().to_string() } else { c.into() };
    text.chars().map(shown).collect()
}
