// One run of the C program (tools/web/main.c). Each run has an instance of its own, as it would have
// a process of its own on the desktop.
import { type Files, FileSystem } from "./files";
import { systemCalls } from "./wasi";

/** What to run. */
export interface Job {
    args: string[];
    environment?: string[];
    files: Files;
}

/** Four bytes for each pixel, as a canvas takes them. `zoom` pixels make one of the phone's. */
export interface Picture {
    pixels: Uint8ClampedArray<ArrayBuffer>;
    width: number;
    height: number;
    zoom: number;
}

export interface Sound {
    samples: Int16Array<ArrayBuffer>;
    rate: number;
}

/** The script's side of midp/host/web/page.h. A run with no window calls none of it. */
export interface FrontEnd {
    wake(milliseconds: number): void;
    takeInput(): string | undefined;
    nameKey(target: string): string;
    set(name: string, text: string): void;
    draw(picture: Picture): void;
    play(sound: Sound): void;
}

interface Exports extends WebAssembly.Exports {
    memory: WebAssembly.Memory;
    __indirect_function_table: WebAssembly.Table;
    _initialize: () => void;
    start: () => number;
    resume: () => number;
}

/** What `run` gives in place of an exit status. */
export const SLEEPING = -1;

/** Of each stream only the end is kept, since a game may print for ever. */
const MOST_PRINTED = 1 << 22;

const LONG_JUMP = new Error("a long jump");

export class Program {
    readonly fileSystem: FileSystem;
    readonly printed = { output: "", errors: "" };
    private exports!: Exports;
    private hasStarted = false;

    private constructor(job: Job) {
        this.fileSystem = new FileSystem(job.files);
    }

    static async create(
        module: WebAssembly.Module,
        job: Job,
        frontEnd?: FrontEnd,
    ): Promise<Program> {
        const program = new Program(job);
        const instance = await WebAssembly.instantiate(module, {
            wasi_snapshot_preview1: program.systemCalls(job),
            env: program.catchingCalls(module),
            page: program.pageCalls(frontEnd),
        });
        program.exports = instance.exports as Exports;
        program.exports._initialize();
        return program;
    }

    /** Runs until the program sleeps or ends. */
    run(): number {
        const step = this.hasStarted ? this.exports.resume : this.exports.start;
        this.hasStarted = true;
        return step();
    }

    private memory(): ArrayBuffer {
        return this.exports.memory.buffer;
    }

    private systemCalls(job: Job): WebAssembly.ModuleImports {
        const decoders = { output: new TextDecoder(), errors: new TextDecoder() };
        const print = (stream: "output" | "errors", bytes: Uint8Array): void => {
            this.printed[stream] += decoders[stream].decode(bytes, { stream: true });
            if (this.printed[stream].length > 2 * MOST_PRINTED)
                this.printed[stream] = this.printed[stream].slice(-MOST_PRINTED);
        };
        const { args, environment = [] } = job;
        return systemCalls({ args, environment, fileSystem: this.fileSystem, print }, () =>
            this.memory(),
        );
    }

    /** The compiler asks for one of these for each signature; see midp/platform/wasm/long_jump.c. */
    private catchingCalls(module: WebAssembly.Module): WebAssembly.ModuleImports {
        const invoke = (index: number, ...args: unknown[]): unknown => {
            try {
                return (
                    this.exports.__indirect_function_table.get(index) as (
                        ...all: unknown[]
                    ) => unknown
                )(...args);
            } catch (error) {
                if (error !== LONG_JUMP) throw error;
                return 0;
            }
        };
        const names = WebAssembly.Module.imports(module).map(({ name }) => name);
        return Object.fromEntries(
            names.filter((name) => name.startsWith("invoke_")).map((name) => [name, invoke]),
        );
    }

    private readText(at: number): string {
        const bytes = new Uint8Array(this.memory(), at >>> 0);
        return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
    }

    private writeText(text: string, at: number, capacity: number): void {
        const room = new Uint8Array(this.memory(), at >>> 0, capacity).fill(0);
        new TextEncoder().encodeInto(text, room.subarray(0, capacity - 1));
    }

    /** The phone's pixels lie in memory as blue, green, red and alpha. */
    private readPixels(
        at: number,
        width: number,
        height: number,
        stride: number,
    ): Picture["pixels"] {
        const source = new Uint32Array(this.memory(), at >>> 0);
        const pixels = new Uint32Array(width * height);
        for (let y = 0; y < height; y++)
            for (let x = 0; x < width; x++) {
                const pixel = source[y * stride + x] ?? 0;
                pixels[y * width + x] =
                    (pixel & 0xff00ff00) | ((pixel & 0xff) << 16) | ((pixel >> 16) & 0xff);
            }
        return new Uint8ClampedArray(pixels.buffer);
    }

    private pageCalls(frontEnd?: FrontEnd): WebAssembly.ModuleImports {
        return {
            throw: (): never => {
                throw LONG_JUMP;
            },
            now: (): number => performance.now(),
            wake: (milliseconds: number): void => frontEnd?.wake(milliseconds),
            takeInput: (at: number, capacity: number): boolean => {
                const line = frontEnd?.takeInput();
                this.writeText(line ?? "", at, capacity);
                return line !== undefined;
            },
            nameKey: (target: number, at: number, capacity: number): void =>
                this.writeText(frontEnd?.nameKey(this.readText(target)) ?? "", at, capacity),
            set: (name: number, text: number): void =>
                frontEnd?.set(this.readText(name), this.readText(text)),
            draw: (at: number, width: number, height: number, stride: number, zoom: number): void =>
                frontEnd?.draw({
                    pixels: this.readPixels(at, width, height, stride),
                    width,
                    height,
                    zoom,
                }),
            play: (at: number, count: number, rate: number): void =>
                frontEnd?.play({
                    samples: new Int16Array(this.memory(), at >>> 0, count).slice(),
                    rate,
                }),
        };
    }
}
