// Fetches WebAssembly modules, and passes bytes to and from them (sim/web/src/parcel.rs).

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

/** @param {string} name */
export async function fetchBytes(name) {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name}: error ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/**
 * @template {string} Export
 * @param {Bytes} code
 * @param {readonly Export[]} names The exports that the page relies on.
 */
export async function instantiate(code, names) {
  const { exports } = (await WebAssembly.instantiate(code)).instance;
  const missing = names.find((name) => !(name in exports));
  if (missing) throw new Error(`the module has no ${missing}`);
  const memory = /** @type {WebAssembly.Memory} */ (exports.memory);
  /** @typedef {Export | "reserve_parcel" | "parcel_address"} Name */
  const call = /** @type {Record<Name, (...numbers: (number | bigint)[]) => number>} */ (exports);

  /** @param {number} length */
  const parcel = (length) => new Uint8Array(memory.buffer, call.parcel_address(), length);
  return {
    /** The exports, which take and give only numbers. */
    call,
    /** @type {(sent: Uint8Array | string, act: () => number) => number} Makes a call that takes bytes or text. */
    withSent(sent, act) {
      const bytes = typeof sent === "string" ? new TextEncoder().encode(sent.normalize()) : sent;
      call.reserve_parcel(bytes.length);
      parcel(bytes.length).set(bytes);
      return act();
    },
    /** @type {(length: number) => Bytes | null} The answer whose length a call gave. */
    receive: (length) => (length < 0 ? null : parcel(length).slice()),
  };
}

/** @param {string} name A module that `cargo web` has compressed. */
export async function fetchPacked(name) {
  const [packed, code] = await Promise.all([fetchBytes(name), fetchBytes("unpack.wasm")]);
  const { call, withSent, receive } = await instantiate(code, ["unpack"]);
  const unpacked = receive(withSent(packed, call.unpack));
  if (!unpacked) throw new Error(`${name} is damaged`);
  return unpacked;
}
