// Runs a Program in real time, on a thread of its own, so that no game can freeze the page.
import { nameKey } from "./bindings";
import type { Changes } from "./files";
import { type FrontEnd, type Job, type Picture, Program, SLEEPING, type Sound } from "./program";

/** The first message is the job. Each later one is a line of input, or "flush" or "leave".
 * Both of those hand over the files at once, and "leave" then ends the run without destroyApp. */
export type Request = { module: WebAssembly.Module; job: Job } | string;

export interface Ending {
    /** The exit status; SLEEPING after "leave", and undefined after a crash. */
    status?: number;
    output: string;
    errors: string;
}

/** What has happened since the last report. */
export interface Report {
    texts: Record<string, string>;
    sounds: Sound[];
    picture?: Picture;
    changes?: Changes;
    ending?: Ending;
}

/** The real milliseconds between two copies of a run whose saves have not changed. */
const KEEP_INTERVAL = 1000;
/** A long run takes long to pack, so packing gets only this part of the time. */
const KEEP_SHARE = 1 / 20;

const inputs: string[] = [];
const texts: Record<string, string> = {};
let report: Report = { texts: {}, sounds: [] };
let program: Program | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;
let kept = { at: 0, took: 0, phoneTime: texts.time };
let mustKeep = false;
let isLeaving = false;

function wake(milliseconds: number): void {
    clearTimeout(timer);
    timer = setTimeout(turn, milliseconds);
}

const frontEnd: FrontEnd = {
    wake,
    nameKey,
    takeInput: () => inputs.shift(),
    set: (name, text) => {
        if (texts[name] !== text) texts[name] = report.texts[name] = text;
    },
    draw: (picture) => (report.picture = picture),
    play: (sound) => report.sounds.push(sound),
};

function isTimeToKeep(running: Program): boolean {
    const waited = performance.now() - kept.at;
    const hasPlayed = texts.time !== kept.phoneTime && waited > KEEP_INTERVAL;
    return (
        mustKeep ||
        ((hasPlayed || running.fileSystem.hasChanges()) && waited * KEEP_SHARE > kept.took)
    );
}

/** Files are handed over only just after the run has been written, so the two always agree. */
function keep(running: Program): number {
    const start = performance.now();
    inputs.push("keep");
    const status = running.run();
    kept = { at: performance.now(), took: performance.now() - start, phoneTime: texts.time };
    mustKeep = false;
    return status;
}

function runUntilSleep(running: Program): void {
    let status = running.run();
    const keeps = status === SLEEPING && isTimeToKeep(running);
    if (keeps) status = keep(running);
    if (keeps || status !== SLEEPING) report.changes = running.fileSystem.takeChanges();
    if (isLeaving || status !== SLEEPING) report.ending = { status, ...running.printed };
}

/** After a crash the files may be half written, so none of them is handed over. */
function send(work: () => void): void {
    try {
        work();
    } catch (error) {
        report.ending = { output: "", errors: `midp: the phone has stopped: ${String(error)}\n` };
    }
    postMessage(report, { transfer: report.picture ? [report.picture.pixels.buffer] : [] });
    if (report.ending) program = undefined;
    report = { texts: {}, sounds: [] };
}

function turn(): void {
    const running = program;
    if (running) send(() => runUntilSleep(running));
}

onmessage = async ({ data }: MessageEvent<Request>): Promise<void> => {
    if (typeof data === "string") {
        isLeaving ||= data === "leave";
        if (data === "leave" || data === "flush") mustKeep = true;
        else inputs.push(data);
    } else {
        try {
            program = await Program.create(data.module, data.job, frontEnd);
        } catch (error) {
            send(() => {
                throw error;
            });
        }
    }
    wake(0);
};
