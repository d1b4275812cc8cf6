// Starts the C program in a worker, and talks to it.
import { decodeBase85 } from "./base85";
import { part } from "./dom";
import { applyChanges, type Files } from "./files";
import type { Job } from "./program";
import type { Ending, Report, Request } from "./worker";

/** As on the desktop, a game that is told to stop gets two seconds of work, and a little more. */
const PATIENCE = 3000;

/** The bytes of a file that the build has put into the page. */
export async function embedded(id: string): Promise<Uint8Array<ArrayBuffer>> {
    const packed = new Blob([decodeBase85(part(id).textContent)]).stream();
    return new Uint8Array(
        await new Response(packed.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer(),
    );
}

let compiled: Promise<WebAssembly.Module> | undefined;
const script = URL.createObjectURL(
    new Blob([part("worker").textContent], { type: "text/javascript" }),
);

export function compile(): Promise<WebAssembly.Module> {
    return (compiled ??= embedded("program").then((bytes) => WebAssembly.compile(bytes)));
}

/** "quit" ends the game in order, and "leave" only keeps its run, to be resumed. */
export type Stopping = "quit" | "leave";

export class Run {
    /** All that the program has set (midp_page_set), by name. */
    readonly texts: Record<string, string> = {};
    /** Still false while the first picture is being reported. */
    hasShownPicture = false;
    readonly ended: Promise<Ending>;
    private readonly worker = new Worker(script);
    private onFlushed?: () => void;
    private finish!: (ending: Ending) => void;

    constructor(module: WebAssembly.Module, job: Job, listen: (report: Report) => void) {
        this.ended = new Promise((resolve) => {
            this.finish = (ending): void => {
                this.worker.onmessage = null;
                this.worker.terminate();
                resolve(ending);
            };
        });
        this.worker.onmessage = ({ data }: MessageEvent<Report>): void => {
            Object.assign(this.texts, data.texts);
            listen(data);
            this.hasShownPicture ||= data.picture !== undefined;
            if (data.changes) this.onFlushed?.();
            if (data.ending) this.finish(data.ending);
        };
        this.worker.onerror = ({ message }): void =>
            this.finish({ output: "", errors: `midp: the phone cannot start: ${message}\n` });
        this.send({ module, job });
    }

    send(request: Request): void {
        this.worker.postMessage(request);
    }

    /** Resolves once the files, and the run so far, have been handed over, or the game is stuck. */
    flush(): Promise<void> {
        this.send("flush");
        return new Promise((resolve) => {
            this.onFlushed = resolve;
            setTimeout(resolve, PATIENCE);
        });
    }

    /** For a run with nothing to lose: the lab, or a game that is still being replayed. */
    abandon(): undefined {
        this.finish({ status: 0, output: "", errors: "" });
    }

    async stop(how: Stopping): Promise<Ending> {
        const errors =
            "midp: the game did not stop in three seconds, and was ended with its saves as they were\n";
        const timer = setTimeout(() => this.finish({ output: "", errors }), PATIENCE);
        this.send(how);
        return this.ended.finally(() => clearTimeout(timer));
    }
}

/** For a command that plays nothing. `files` gets what it has written. */
export async function runCommand(job: Job, files: Files = new Map()): Promise<Ending> {
    return new Run(await compile(), job, ({ changes }) => {
        if (changes) applyChanges(files, changes);
    }).ended;
}

/** What a run printed as errors, without the program's name or the closing line of figures. */
export function messagesOf({ errors }: Ending): string {
    const lines = errors.split("\n").filter((line) => line && !/^\d+ frames, /.test(line));
    return lines.map((line) => line.replace(/^(midp( run)?|brawler|lab): /, "")).join("\n");
}
