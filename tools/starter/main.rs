//! Cuts a small starter out of the core, for the first visit. `docs/architecture.md` has the plan.
//!
//! Functions are known by their position in the module, so both commands must get the same file.

mod constants;
mod split;
mod trace;

use constants::Constants;
use std::{env, fs};
use walrus::{FunctionId, Module, ModuleConfig, Result};

/// In instructions: about the size of a function that only hands over.
const STUB: u64 = 14;

const USAGE: &str = "usage: starter trace CORE.wasm TRACED.wasm
       starter split CORE.wasm LINKED.wasm POSITION,POSITION,… FOLDER";

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["trace", core, traced] => trace::traced(read(core)?).emit_wasm_file(traced),
        ["split", core, linked, positions, folder] => {
            let kept = positions.split(',').map(str::parse).collect::<Result<Vec<_>, _>>()?;
            let kept = trace::with_small_callees(&read(core)?, kept);
            let constants = Constants::of(&fs::read(linked)?)?;
            let starter = split::starter(read(core)?, &kept, &constants)?;
            let sequel = split::sequel(read(core)?, constants);
            [("starter", starter), ("sequel", sequel), ("core", read(core)?)]
                .into_iter()
                .try_for_each(|(name, mut part)| {
                    part.emit_wasm_file(format!("{folder}/{name}.wasm"))
                })
        }
        _ => Err(std::io::Error::other(USAGE).into()),
    }
}

/// What is written from it has no names, and none of the linker's notes.
fn read(path: &str) -> Result<Module> {
    let mut config = ModuleConfig::new();
    config.generate_name_section(false).generate_producers_section(false);
    // Functions with like names have like code, which compresses better side by side.
    config.function_order(|module, functions| {
        functions.sort_by_key(|f| (f.size() < STUB, &module.funcs.get(f.id()).name));
    });
    let mut module = config.parse(&fs::read(path)?)?;
    module.customs = Default::default();
    Ok(module)
}

/// Those with a body, in the module's order.
fn functions(module: &Module) -> Vec<FunctionId> {
    module.funcs.iter_local().map(|(id, _)| id).collect()
}
