//! A user's text inside SQL.

pub fn identifier(name: &str) -> String {
    format!("\"{}\"", name.replace('"', "\"\""))
}

/// Control characters go by number, since editors and clipboards change them.
pub fn literal(text: &str) -> String {
    let parts = text.split_inclusive(char::is_control).flat_map(|part| {
        let control = part.chars().next_back().filter(|c| c.is_control());
        let printed = Some(part.trim_end_matches(char::is_control)).filter(|p| !p.is_empty());
        let quoted = printed.map(|printed| format!("'{}'", printed.replace('\'', "''")));
        quoted.into_iter().chain(control.map(|c| format!("CHAR({})", u32::from(c))))
    });
    match &parts.collect::<Vec<_>>()[..] {
        [] => "''".into(),
        [only] => only.clone(),
        parts => format!("({})", parts.join(" || ")),
    }
}

/// `text` with each pair's first replaced by its second, in turn.
pub fn replaced(text: &str, pairs: impl IntoIterator<Item = (String, &'static str)>) -> String {
    pairs.into_iter().fold(text.into(), |text, (from, to)| {
        format!("REPLACE({text}, {}, {})", literal(&from), literal(to))
    })
}
