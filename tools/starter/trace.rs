//! Which functions the starter keeps: those that ran in the rehearsal, and a margin.

use walrus::ir::{self, Const, GlobalSet, Value, Visitor};
use walrus::{ConstExpr, FunctionId, Module, ValType};

/// In instructions.
const SMALL: u64 = 50;

/// Each function sets an exported flag, `ran:POSITION`, when it is entered.
pub fn traced(mut core: Module) -> Module {
    for (position, id) in crate::functions(&core).into_iter().enumerate() {
        let global =
            core.globals.add_local(ValType::I32, true, false, ConstExpr::Value(Value::I32(0)));
        core.exports.add(&format!("ran:{position}"), global);
        let mut body = core.funcs.get_mut(id).kind.unwrap_local_mut().builder_mut().func_body();
        body.instr_at(0, Const { value: Value::I32(1) }).instr_at(1, GlobalSet { global });
    }
    core
}

/// A rehearsal misses a branch here and there, and a small helper is not worth the sequel.
pub fn with_small_callees(core: &Module, mut kept: Vec<usize>) -> Vec<usize> {
    let functions = crate::functions(core);
    let body = |position: usize| core.funcs.get(functions[position]).kind.unwrap_local();
    let mut callees = Callees::default();
    for &position in &kept {
        ir::dfs_in_order(&mut callees, body(position), body(position).entry_block());
    }
    let is_wanted = |&at: &usize| body(at).size() <= SMALL && callees.0.contains(&functions[at]);
    kept.extend((0..functions.len()).filter(is_wanted));
    kept
}

#[derive(Default)]
struct Callees(std::collections::HashSet<FunctionId>);

impl Visitor<'_> for Callees {
    fn visit_function_id(&mut self, id: &FunctionId) {
        self.0.insert(*id);
    }
}
