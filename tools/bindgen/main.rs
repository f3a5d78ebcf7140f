//! Generates the JavaScript bindings. Sharing the workspace's lockfile keeps the generator at
//! the version of `wasm-bindgen` that the module was built with.

use std::{env, error::Error};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [module, folder, name] = &arguments[..] else {
        return Err("usage: bindgen MODULE.wasm OUTPUT_FOLDER NAME".into());
    };
    let mut bound = Bindgen::new()
        .input_path(module)
        .out_name(name)
        // `tools/starter` knows functions by the names that the linker used.
        .demangle(false)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .reset_state_function(true)
        .generate_output()?;
    // The linker's notes are of the module as it was, and wasm-opt would warn of them.
    bound.wasm_mut().customs.remove_raw("linking");
    Ok(bound.emit(folder)?)
}
