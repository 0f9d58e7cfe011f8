// Whether a WebAssembly module needs only what every supported browser has.

import loadWabt from "wabt";
import { lacking } from "./browsers.js";

/** wabt's name for each extension, and MDN's. Any that is not here stays off. */
const EXTENSIONS = {
  bulk_memory: "bulk-memory-operations",
  exceptions: "exceptionsFinal",
  extended_const: "extended-constant-expressions",
  function_references: "typedFunctionReferences",
  gc: "garbage-collection",
  memory64: "memory64",
  multi_memory: "multiMemory",
  multi_value: "multi-value",
  reference_types: "reference-types",
  relaxed_simd: "relaxed-SIMD",
  sat_float_to_int: "non-trapping-float-to-int-conversions",
  sign_extension: "sign-extension-operations",
  simd: "fixed-width-SIMD",
  tail_call: "tail-calls",
};

export const wabt = await loadWabt();

/** Throws if it needs more. @param {Uint8Array} bytes */
export function validateForOldest(bytes) {
  const allowed = Object.entries(EXTENSIONS).map(([name, feature]) => [
    name,
    lacking({ feature: `webassembly.${feature}` }).length === 0,
  ]);
  const features = Object.fromEntries(allowed);
  const module = wabt.readWasm(bytes, features);
  try {
    module.validate(features);
  } finally {
    module.destroy();
  }
}
