// Runs a command with no window, natively and as WebAssembly, so that the two can be compared.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { newFile } from "../../web/page/files";
import { Program } from "../../web/page/program";

export const BUILD = resolve(process.env.BUILD ?? "build");

/** The last line of `errors` has the count of frames and their hash. */
export interface Outcome {
    status: number | null;
    output: string;
    errors: string;
}

/** By name. */
export type Inputs = Record<string, Uint8Array | string>;

let module: WebAssembly.Module | undefined;

export async function runInWebAssembly(args: string[], inputs: Inputs): Promise<Outcome> {
    module ??= new WebAssembly.Module(readFileSync(join(BUILD, "web/midp.wasm")));
    const files = new Map(
        Object.entries(inputs).map(([name, bytes]) => [
            name,
            newFile(new Uint8Array(Buffer.from(bytes))),
        ]),
    );
    const program = await Program.create(module, { args: [...args, "--headless"], files });
    return { status: program.run(), ...program.printed };
}

/** The first argument is "run", "brawler" or "lab", as in the page. */
export function runNatively([command = "", ...args]: string[], inputs: Inputs): Outcome {
    const cwd = mkdtempSync(join(tmpdir(), "midp-"));
    try {
        for (const [name, bytes] of Object.entries(inputs)) writeFileSync(join(cwd, name), bytes);
        const [program, first] = command === "run" ? ["midp", [command]] : [command, []];
        const ran = spawnSync(join(BUILD, "bin", program), [...first, ...args, "--headless"], {
            cwd,
            encoding: "utf8",
            maxBuffer: 1 << 28,
        });
        if (ran.error) throw ran.error;
        return { status: ran.status, output: ran.stdout, errors: ran.stderr };
    } finally {
        rmSync(cwd, { recursive: true });
    }
}
