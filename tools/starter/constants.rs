//! Which of the core's constants a function can reach, by the linker's own record of addresses.

use std::collections::{BTreeMap, HashSet};
use std::ops::Range;
use walrus::Result;
use wasmparser::{DataKind, KnownCustom, Linking, Parser, Payload, SymbolInfo, TypeRef};

/// A function's body, or a piece of data, by its place in the linked file.
type Span = Range<usize>;

/// The read-only data, which the linker puts in the first segment.
#[derive(Default)]
pub struct Constants {
    pub address: usize,
    pub bytes: Vec<u8>,
    /// Where `bytes` begin in the file.
    start: usize,
    functions: Vec<(String, Span)>,
    /// By symbol. None for a symbol that is no data.
    data: Vec<Option<Span>>,
    /// Each place in the file that holds an address, with the symbol that it points to.
    addresses: BTreeMap<usize, usize>,
}

impl Constants {
    /// Of a module that was linked with `--emit-relocs`.
    pub fn of(linked: &[u8]) -> Result<Self> {
        let mut found = Self::default();
        let (mut sections, mut bodies, mut segments) = (Vec::new(), Vec::new(), Vec::new());
        for payload in Parser::new(0).parse_all(linked) {
            let payload = payload?;
            sections.extend(payload.as_section().map(|(_, span)| span.start));
            match payload {
                Payload::ImportSection(imports) => {
                    for import in imports.into_imports() {
                        bodies.extend(matches!(import?.ty, TypeRef::Func(_)).then_some(0..0));
                    }
                }
                Payload::CodeSectionEntry(body) => bodies.push(body.range()),
                Payload::DataSection(section) => {
                    for segment in section {
                        let segment = segment?;
                        segments.push(segment.range.end - segment.data.len());
                        if let ([start], DataKind::Active { offset_expr, .. }) =
                            (&segments[..], segment.kind)
                        {
                            let mut address = offset_expr.get_binary_reader();
                            address.read_u8()?;
                            found.address = address.read_var_i32()? as usize;
                            (found.start, found.bytes) = (*start, segment.data.into());
                        }
                    }
                }
                Payload::CustomSection(section) => match section.as_known() {
                    KnownCustom::Linking(parts) => {
                        for part in parts {
                            let Linking::SymbolTable(symbols) = part? else { continue };
                            for symbol in symbols {
                                found.note(symbol?, &bodies, &segments);
                            }
                        }
                    }
                    KnownCustom::Reloc(places) => {
                        let start = sections[places.section_index() as usize];
                        for place in places.entries() {
                            let place = place?;
                            if place.ty != wasmparser::RelocationType::TypeIndexLeb {
                                let at = start + place.offset as usize;
                                found.addresses.insert(at, place.index as usize);
                            }
                        }
                    }
                    _ => {}
                },
                _ => {}
            }
        }
        Ok(found)
    }

    fn note(&mut self, symbol: SymbolInfo, bodies: &[Span], segments: &[usize]) {
        self.data.push(None);
        match symbol {
            SymbolInfo::Func { index, name: Some(name), .. } => {
                self.functions.push((name.into(), bodies[index as usize].clone()));
            }
            SymbolInfo::Data { symbol: Some(piece), .. } => {
                // Zeroed statics are in no segment of the file.
                let start = segments.get(piece.index as usize).map(|at| at + piece.offset as usize);
                *self.data.last_mut().unwrap() = start.map(|at| at..at + piece.size as usize);
            }
            _ => {}
        }
    }

    /// For each of the bytes, whether one of the named functions can come to read it.
    pub fn reached_by(&self, names: &[&str]) -> Vec<bool> {
        // Later tools add to the end of a name that occurs twice.
        let is_named = |symbol: &str| names.iter().any(|name| name.starts_with(symbol));
        let named = self.functions.iter().filter(|(symbol, _)| is_named(symbol));
        let mut open: Vec<Span> = named.map(|(_, body)| body.clone()).collect();
        let (mut seen, mut reached) = (HashSet::new(), vec![false; self.bytes.len()]);
        while let Some(span) = open.pop() {
            let symbols = self.addresses.range(span.clone()).map(|(_, &symbol)| symbol);
            let fresh = symbols.filter(|&symbol| seen.insert(symbol));
            open.extend(fresh.filter_map(|symbol| self.data[symbol].clone()));
            let places = span.filter_map(|place| place.checked_sub(self.start));
            places.filter(|&at| at < self.bytes.len()).for_each(|at| reached[at] = true);
        }
        reached
    }
}
