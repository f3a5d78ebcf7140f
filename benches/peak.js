// A WebAssembly module that does nothing but SIMD products and sums, in registers.
import binaryen from 'binaryen';

const TURNS = 100_000;
/** Each multiplier and each adder needs some chains of its own to stay busy. */
const CHAINS = [0, 1, 2, 3, 4, 5];

/** In one call of `spin`. A product and a sum are two operations on four numbers. */
export const OPERATIONS_A_SPIN = TURNS * CHAINS.length * 2 * 4;

export function peakModule() {
  const each = (text) => CHAINS.map(text).join(' ');
  const module = binaryen.parseText(`(module (memory 1)
    (func (export "spin") (local $turn i32) (local $one v128) ${each((n) => `(local $p${n} v128) (local $s${n} v128)`)}
      (local.set $one (f32x4.add (v128.load (i32.const 1024)) (v128.const f32x4 1 1 1 1)))
      ${each((n) => `(local.set $p${n} (v128.load (i32.const ${32 * n}))) (local.set $s${n} (v128.load (i32.const ${32 * n + 16})))`)}
      (loop $again
        ${each(
          (n) => `(local.set $p${n} (f32x4.mul (local.get $p${n}) (local.get $one)))
          (local.set $s${n} (f32x4.add (local.get $s${n}) (local.get $one)))`,
        )}
        (br_if $again (i32.lt_u (local.tee $turn (i32.add (local.get $turn) (i32.const 1))) (i32.const ${TURNS}))))
      ${each((n) => `(v128.store (i32.const ${32 * n}) (local.get $p${n})) (v128.store (i32.const ${32 * n + 16}) (local.get $s${n}))`)}))`);
  return [...module.emitBinary()];
}
