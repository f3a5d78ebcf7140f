//! The starter has the core's state and exports, but only some of its functions and constants. The
//! sequel has them all, and no state. It takes the starter's, and fills a table of the starter's
//! with its own functions, through which the starter hands over.

use crate::constants::Constants;
use walrus::ir::Value;
use walrus::{
    ConstExpr, DataKind, ElementItems, ElementKind, ExportItem, GlobalKind, ImportKind,
    InstrSeqBuilder, Module, RefType, Result,
};

/// The export of `src/web/sequel.rs`, which returns once the sequel is there.
const LOADER: &str = "requireSequel";
/// What the sequel imports from.
const STARTER: &str = "starter";
const TABLE: &str = "sequel";

/// `kept` are the positions of the functions that keep their bodies.
pub fn starter(mut core: Module, kept: &[usize], constants: &Constants) -> Result<Module> {
    let (functions, loader) = (crate::functions(&core), core.exports.get_func(LOADER)?);
    let names = kept.iter().filter_map(|&at| core.funcs.get(functions[at]).name.as_deref());
    let reached = constants.reached_by(&names.collect::<Vec<_>>());
    blank_out(&mut core, |address| {
        address.checked_sub(constants.address).and_then(|at| reached.get(at)) == Some(&false)
    });
    for (name, item) in shared(&core) {
        core.exports.add(&name, item);
    }
    let table = core.tables.add_local(false, functions.len() as u64, None, RefType::FUNCREF);
    core.exports.add(TABLE, table);

    for (position, id) in functions.into_iter().enumerate().filter(|&(_, id)| id != loader) {
        let is_exported = core.exports.get_exported_func(id).is_some();
        let function = core.funcs.get_mut(id).kind.unwrap_local_mut();
        let (arguments, signature, slot) = (function.args.clone(), function.ty(), position as i32);
        let hand_over = |code: &mut InstrSeqBuilder| {
            for &argument in &arguments {
                code.local_get(argument);
            }
            code.i32_const(slot).call_indirect(signature, table).return_();
        };
        let mut body = function.builder_mut().func_body();
        if !kept.contains(&position) {
            body.instrs_mut().clear();
            hand_over(body.call(loader));
        } else if is_exported {
            // Once the sequel is there it takes whole calls, so that no inner loop crosses over.
            let own_code = std::mem::take(body.instrs_mut());
            body.i32_const(slot).table_get(table).ref_is_null().if_else(None, |_| {}, hand_over);
            body.instrs_mut().extend(own_code);
        }
    }
    walrus::passes::gc::run(&mut core);
    Ok(core)
}

/// Zeros weigh next to nothing once they are compressed.
fn blank_out(core: &mut Module, is_unused: impl Fn(usize) -> bool) {
    for id in core.data.iter().map(|data| data.id()).collect::<Vec<_>>() {
        let data = core.data.get_mut(id);
        if let DataKind::Active { offset: ConstExpr::Value(Value::I32(start)), .. } = data.kind {
            let bytes = data.value.iter_mut().zip(start as usize..);
            bytes.filter(|&(_, address)| is_unused(address)).for_each(|(byte, _)| *byte = 0);
        }
    }
}

pub fn sequel(mut core: Module, constants: Constants) -> Module {
    for (name, item) in shared(&core) {
        import(&mut core, &name, item);
    }
    let functions = crate::functions(&core);
    let (table, _) = core.add_import_table(
        STARTER,
        TABLE,
        false,
        functions.len() as u64,
        None,
        RefType::FUNCREF,
    );
    let offset = ConstExpr::Value(Value::I32(0));
    core.elements.add(ElementKind::Active { table, offset }, ElementItems::Functions(functions));

    // The memory is in use by now, so only the constants may be written again.
    core.data = Default::default();
    for memory in core.memories.iter_mut() {
        let offset = ConstExpr::Value(Value::I32(constants.address as i32));
        let place = DataKind::Active { memory: memory.id(), offset };
        memory.data_segments.clear();
        memory.data_segments.insert(core.data.add(place, constants.bytes.clone()));
    }
    core.exports = Default::default();
    core
}

/// The core's state and its functions from JavaScript, each with the name that it crosses by.
fn shared(core: &Module) -> Vec<(String, ExportItem)> {
    let from_javascript = core.imports.iter().filter_map(|import| match import.kind {
        ImportKind::Function(id) => Some(id.into()),
        _ => None,
    });
    let items = from_javascript
        .chain(core.memories.iter().map(|memory| memory.id().into()))
        .chain(core.tables.iter().map(|table| table.id().into()))
        .chain(core.globals.iter().map(|global| global.id().into()));
    items.enumerate().map(|(number, item)| (number.to_string(), item)).collect()
}

fn import(core: &mut Module, name: &str, item: ExportItem) {
    let mut add = |kind: ImportKind| core.imports.add(STARTER, name, kind);
    match item {
        ExportItem::Memory(id) => core.memories.get_mut(id).import = Some(add(id.into())),
        ExportItem::Table(id) => core.tables.get_mut(id).import = Some(add(id.into())),
        ExportItem::Global(id) => {
            core.globals.get_mut(id).kind = GlobalKind::Import(add(id.into()))
        }
        ExportItem::Function(id) => {
            let import = core.imports.get_mut(core.funcs.get(id).kind.unwrap_import().import);
            (import.module, import.name) = (STARTER.into(), name.into());
        }
        ExportItem::Tag(_) => unreachable!("no tag is shared"),
    }
}
