//! Keeping the work that an archive asks for in proportion to its limit.

use super::unreadable;
use crate::data::files::ReadError;
use std::cell::Cell;
use std::io::{self, Cursor, Read, Seek, SeekFrom};
use std::rc::Rc;

/// The sizes that an archive states give a quick refusal. They may be false, so it is also unpacked.
pub fn check_unpacked_size(bytes: &[u8], most: u64) -> Result<(), ReadError> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    let mut size =
        archive.decompressed_size().filter(|&size| size > most.into()).map_or(0, |_| most + 1);
    for index in 0..archive.len() {
        if size <= most {
            let mut part = archive.by_index(index).map_err(unreadable)?.take(most + 1 - size);
            size += io::copy(&mut part, &mut io::sink()).map_err(unreadable)?;
        }
    }
    if size > most { Err(ReadError::TooLargeUnpacked(most)) } else { Ok(()) }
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
