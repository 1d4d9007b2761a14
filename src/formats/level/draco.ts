/// <reference path="./draco-decoder.d.ts" />
import createDecoder from "draco3dgltf/draco_decoder_gltf_nodejs.js";
import { dracoAddress } from "./draco-address.ts";

/** Google's decoder. A broken file can corrupt its memory, so each level gets a new one. */
export function dracoDecoder(): Promise<object> {
  // In Node it finds its WebAssembly by itself.
  return createDecoder(globalThis.process?.versions?.node ? {} : { locateFile: dracoAddress });
}
