/** By asset, such as "device/engine.wasm". src/server/pages/release.rs fills it in. @type {Record<string, number>} */
export const DOWNLOAD_BYTES = JSON.parse("{{given}}");
