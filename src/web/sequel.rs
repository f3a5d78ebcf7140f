//! How the starter asks for the rest of the core. `tools/starter` puts in the calls.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// A global function, from `www/core/instance.ts`.
    #[wasm_bindgen(js_name = loadSequelNow)]
    fn load_sequel_now();
}

#[wasm_bindgen(js_name = requireSequel)]
pub fn require_sequel() {
    load_sequel_now();
}
