// wasm-bindgen names each import with a hash, in the module and again in its glue. Hashes do not
// compress, so this renames the imports on both sides.
import assert from "node:assert";

const IMPORT_SECTION = 2;
const FUNCTION = 0;

/** @param {number} number @returns {number[]} its LEB128 bytes */
const encoded = (number) =>
  number < 128 ? [number] : [128 | (number % 128), ...encoded(number >> 7)];

/** @param {string} glue @param {Buffer} wasm @returns {[string, Buffer]} */
export function withShortImports(glue, wasm) {
  let at = 8;
  const number = () => (wasm[at] < 128 ? wasm[at++] : (wasm[at++] % 128) + 128 * number());
  const bytes = (length) => {
    at += length;
    return wasm.subarray(at - length, at);
  };

  while (wasm[at++] !== IMPORT_SECTION) bytes(number());
  const before = wasm.subarray(0, at);
  number();
  const count = number();
  const section = encoded(count);
  let renamed = glue;
  for (let index = 0; index < count; index++) {
    const [module, name] = [bytes(number()), bytes(number())];
    assert.equal(number(), FUNCTION);
    assert(renamed.includes(`${name}:`), `The glue has no ${name}.`);
    const short = `_${index.toString(36)}`;
    renamed = renamed.replace(`${name}:`, `${short}:`);
    section.push(module.length, ...module, short.length, ...Buffer.from(short));
    section.push(FUNCTION, ...encoded(number()));
  }
  return [
    renamed,
    Buffer.from([...before, ...encoded(section.length), ...section, ...wasm.subarray(at)]),
  ];
}
