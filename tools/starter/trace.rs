//! A core that tells which of its functions have run.

use walrus::ir::{Const, GlobalSet, Value};
use walrus::{ConstExpr, Module, ValType};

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
