//! Keeping the work that an archive asks for in proportion to its limit.

use super::unreadable;
use crate::data::files::ReadError;
use quick_xml::events::Event;
use std::cell::Cell;
use std::io::{self, BufReader, Cursor, Read, Seek, SeekFrom};
use std::rc::Rc;

/// The sizes that an archive states give a quick refusal. They may be false, so it is also unpacked.
pub fn check_unpacked_size(bytes: &[u8], most: u64) -> Result<(), ReadError> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    let mut size =
        archive.decompressed_size().filter(|&size| size > most.into()).map_or(0, |_| most + 1);
    for index in 0..archive.len() {
        if size <= most {
            let part = archive.by_index(index).map_err(unreadable)?;
            let is_styles = part.name_raw().to_ascii_lowercase().ends_with(b"styles.xml");
            let mut part = part.take(most + 1 - size);
            if is_styles {
                check_styles(&mut part)?;
            }
            io::copy(&mut part, &mut io::sink()).map_err(unreadable)?;
            size = most + 1 - part.limit();
        }
    }
    if size > most { Err(ReadError::TooLargeUnpacked(most)) } else { Ok(()) }
}

/// Calamine gives each style its own copy of a font and a format, however long those are. Excel's
/// own most, 65,490 styles, passes with room to spare. Faults of XML are left for calamine to name.
fn check_styles(part: impl Read) -> Result<(), ReadError> {
    const MOST_COPIED: u64 = 256 << 20;
    const BARE_STYLE: usize = 500;
    let (mut xml, mut buffer) = (quick_xml::Reader::from_reader(BufReader::new(part)), Vec::new());
    xml.config_mut().check_end_names = false;
    let (mut styles, mut longest) = (0, 0);
    loop {
        buffer.clear();
        match xml.read_event_into(&mut buffer) {
            Ok(Event::Start(tag) | Event::Empty(tag)) => {
                styles += u64::from(tag.local_name().as_ref() == "xf");
                longest = tag.len().max(longest);
            }
            Ok(Event::Eof) | Err(_) => return Ok(()),
            Ok(_) => {}
        }
        if styles * (BARE_STYLE + longest) as u64 > MOST_COPIED {
            return Err(unreadable("its styles are too many or too long"));
        }
    }
}

/// An archive that tells where it was last read. Calamine does not say which part holds a sheet,
/// and a workbook could list one large part thousands of times.
pub struct Watched<'a> {
    pub bytes: Cursor<&'a [u8]>,
    pub last_read: Rc<Cell<u64>>,
}

impl Read for Watched<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.last_read.set(self.bytes.position());
        self.bytes.read(buffer)
    }
}

impl Seek for Watched<'_> {
    fn seek(&mut self, place: SeekFrom) -> io::Result<u64> {
        self.bytes.seek(place)
    }
}
