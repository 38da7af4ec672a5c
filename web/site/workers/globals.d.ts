// What scripts/build-site puts in front of these scripts.

/** src/wasm/main.cpp, and the parts of Emscripten's runtime that its CMakeLists.txt exports. */
interface Pounce {
  _answer(route: number, body: number): number;
  _useProof(contents: number): void;
  _free(address: number): void;
  stringToNewUTF8(text: string): number;
  UTF8ToString(address: number): string;
  HEAPU8: Uint8Array;
  FS: {
    mkdir(path: string): void;
    readdir(path: string): string[];
    readFile(path: string): Uint8Array<ArrayBuffer>;
    writeFile(path: string, bytes: Uint8Array, options: { canOwn: boolean }): void;
  };
}

declare function createPounce(hooks: {
  instantiateWasm(imports: WebAssembly.Imports, use: (made: WebAssembly.Instance) => void): void;
  onJob(): void;
  onLine(line: string): void;
  isCancelled(): boolean;
  pieces(): Pieces;
}): Promise<Pounce>;

/** Differs whenever any file does. */
declare const release: string;
/** Each file's hash, as subresource integrity writes it. */
declare const files: Record<string, string>;
