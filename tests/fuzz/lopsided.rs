//! Small inputs with one part far out of proportion, which chance damage seldom makes. Each would
//! pass the cap on memory if a reader multiplied its parts.

use crate::tables::{packed, parts};
use glassnet::data::files::{ReadError, ReadOptions, Sheet};

fn refusal(bytes: &[u8]) -> Option<ReadError> {
    Sheet::read(bytes, ReadOptions::default()).err()
}

#[test]
fn a_very_long_header_is_not_held_again_for_each_row() {
    let file = "a,".repeat(499_999) + "a\n" + &"1,a\n2,b\n".repeat(200);
    assert_eq!(refusal(file.as_bytes()), Some(ReadError::TooManyColumns(500_000)));
}

#[test]
fn a_long_format_is_not_held_again_for_each_style() {
    let workbook = |digits: usize| {
        let format = format!("<numFmt numFmtId='164' formatCode='{}'/>", "0".repeat(digits));
        let styles = "<xf numFmtId='164'/>".repeat(65_490);
        let mut parts = parts();
        parts.iter_mut().find(|part| part.0 == "xl/styles.xml").unwrap().1 = format!(
            "<styleSheet><numFmts>{format}</numFmts><cellXfs>{styles}</cellXfs></styleSheet>"
        );
        packed(&parts)
    };
    // Excel allows a format 255 characters.
    assert_eq!(refusal(&workbook(255)), None);
    assert!(refusal(&workbook(20_000)).unwrap().to_string().contains("its styles"));
}
