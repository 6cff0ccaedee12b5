// What these scripts use of miniquad's loader, gl.js, which scripts/web puts in front of them.

declare const canvas: HTMLCanvasElement;
declare const gl: WebGLRenderingContext;
declare const importObject: { env: WebAssembly.ModuleImports };
declare let wasm_memory: WebAssembly.Memory;
declare let wasm_exports: {
  memory: WebAssembly.Memory;
  main(): void;
  frame(): void;
  key_down(key: number, modifiers: number, repeat: boolean): void;
  key_up(key: number, modifiers: number): void;
  key_press(character: number): void;
  arcade_sound(count: number, rate: number): number;
};
/** Runs one frame. gl.js asks for the first. */
declare let animation: () => void;
declare function into_sapp_keycode(code: string): number | undefined;

// What index.html declares.
declare const CHUNK_NAMES: string[];
declare const FIRST_CHUNK_NAME: string;
declare function fetchChunk(name: string, signal?: AbortSignal): Promise<Response>;
declare const wasmDownload: Promise<Response>;
declare const firstDownloads: Promise<Response>[];

// What only some browsers have.
interface Navigator {
  audioSession?: { type: string };
  keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
}
