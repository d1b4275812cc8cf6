// The game that this tab has open: its lock, its files, and one run of it after another.
import { applyChanges, type Changes, type Files, textFile, textOf } from "./files";
import { asArgument, type Game, type Library } from "./library";
import { Locks } from "./lock";
import type { Job } from "./program";
import { compile, messagesOf, Run, runCommand, type Stopping } from "./run";
import type { Storage } from "./storage";
import type { Report } from "./worker";

export type State = "starting" | "resuming" | "playing" | "ended" | "elsewhere";

export interface SessionListener {
    onState(state: State): void;
    onReport(report: Report): void;
    onMessage(text: string): void;
}

/** Only these are stored. All else that a run writes is thrown away with it. */
const STORED = /^(saves\/|unfinished-|handset-)/;

export class Session {
    game?: Game;
    run?: Run;
    /** The open game's saves, as they were last handed over. */
    files: Files = new Map();
    private gameFiles: Files = new Map();
    /** Whether this tab has the lock and the files of `game`. */
    private hasGame = false;
    private readonly locks = new Locks((suite) => this.handOver(suite));
    private waiting = new AbortController();
    private queue = Promise.resolve();

    constructor(
        private readonly storage: Storage,
        private readonly library: Library,
        private readonly listener: SessionListener,
    ) {
        storage.onCleared = () => void storage.write(this.files);
    }

    get unfinishedPath(): string {
        return `unfinished-${this.game?.build ?? ""}.state`;
    }

    private get handsetPath(): string {
        return `handset-${this.game?.build ?? ""}`;
    }

    /** The handset that the player has chosen for this game; empty for midp's own choice. */
    get handset(): string {
        return textOf(this.files.get(this.handsetPath));
    }

    /** Ends the open game in order, and goes on with this one where it was left. */
    open(game: Game): Promise<void> {
        this.waiting.abort();
        const { signal } = (this.waiting = new AbortController());
        return this.inTurn(async () => {
            await this.close("quit");
            this.game = game;
            this.listener.onState("starting");
            if (await this.claim(game, signal)) await this.goOn();
        });
    }

    /** `handset` is remembered, if it is given. */
    restart(handset?: string): Promise<void> {
        return this.withGameStopped("quit", async () => {
            const choice = handset ? textFile(handset) : null;
            if (handset !== undefined) await this.store(new Map([[this.handsetPath, choice]]));
            await this.start();
        });
    }

    /** Takes record stores and ZIP files of saves folders, and then one saved state or file of kept
     * saves. After a failure the run goes on where it was. After a success it is a kept run. */
    async import(chosen: Files): Promise<void> {
        const folders = new Map([...chosen].filter(([name]) => /\.(zip|rms)$/i.test(name)));
        const [name, ...more] = [...chosen.keys()].filter((one) => !folders.has(one));
        if (more.length > 0) throw new Error("Import one saved state at a time.");
        await this.withGameStopped("leave", async () => {
            if (folders.size > 0 && !(await this.importFolders(folders))) return this.goOn();
            if (name === undefined) return this.start();
            if (!/\.saves$/i.test(name))
                return this.start(["--resume", asArgument(name)], chosen, () => this.goOn());
            const isRestored = await this.change(
                this.job(["--restore-saves", asArgument(name)], chosen),
            );
            return isRestored ? this.start() : this.goOn();
        });
    }

    // ---- The steps ----

    /** Requests are carried out one at a time, so that no two runs share the saves. */
    private inTurn(work: () => Promise<void>): Promise<void> {
        return (this.queue = this.queue.then(work).catch((error: unknown) => {
            this.listener.onMessage(error instanceof Error ? error.message : String(error));
            this.listener.onState("ended");
        }));
    }

    private withGameStopped(how: Stopping, work: () => Promise<void>): Promise<void> {
        if (!this.hasGame) {
            this.listener.onMessage("This game is not running in this tab.");
            return Promise.resolve();
        }
        return this.inTurn(async () => {
            await this.stop(how);
            if (this.hasGame) await work();
        });
    }

    private async claim(game: Game, signal: AbortSignal): Promise<boolean> {
        if (!(await this.locks.take(game.suite, signal, () => this.listener.onState("elsewhere"))))
            return false;
        const prefixes = [
            `saves/${game.suite}`,
            `saves/.unclaimed/${game.suite}`,
            this.unfinishedPath,
            this.handsetPath,
        ];
        const found = await Promise.all(prefixes.map((prefix) => this.storage.read(prefix)));
        this.files = new Map(found.flatMap((files) => [...files]));
        this.gameFiles = await this.library.filesOf(game);
        return (this.hasGame = true);
    }

    /** A game whose saves are not stored stays locked. Otherwise another tab would play from older
     * saves, and this one might later write over those. */
    private async close(how: Stopping): Promise<void> {
        await this.stop(how);
        await this.storage.write(new Map());
        this.hasGame = false;
        this.files = new Map();
        this.locks.releaseUnless((suite) => this.storage.hasUnstored(suite));
    }

    private handOver(suite: string): void {
        void this.inTurn(async () => {
            await this.storage.write(new Map());
            const open = this.hasGame ? this.game?.suite : undefined;
            this.locks.releaseUnless((held) => held === open || this.storage.hasUnstored(held));
            if (suite !== open) return;
            await this.stop("leave");
            await this.storage.write(new Map());
            if (this.storage.hasUnstored(suite)) return this.goOn();
            await this.close("leave");
            this.listener.onState("elsewhere");
        });
    }

    private async stop(how: Stopping): Promise<void> {
        const { run } = this;
        this.run = undefined;
        const ending = await (run?.hasShownPicture ? run.stop(how) : run?.abandon());
        if (ending && ending.status === undefined) this.listener.onMessage(messagesOf(ending));
    }

    private job(options: string[], extra?: Files, environment: string[] = []): Job {
        const path = this.game?.path ?? "";
        const handset =
            this.handset && !options.includes("--resume") ? ["--device", this.handset] : [];
        return {
            args: [
                ...(path ? ["run", asArgument(path)] : ["brawler"]),
                "--saves",
                "saves",
                ...handset,
                ...options,
            ],
            environment: [
                `MIDP_UNFINISHED=${this.unfinishedPath}`,
                "XDG_DATA_HOME=/scratch",
                ...environment,
            ],
            files: new Map([...this.gameFiles, ...this.files, ...(extra ?? [])]),
        };
    }

    /** Resumes the unfinished run, if there is one that can be resumed. Another version of the game
     * may have saved since, and the run would take those saves back in time with it. */
    private goOn(): Promise<void> {
        const left = this.files.get(this.unfinishedPath)?.modified;
        const isOutdated = [...this.files].some(
            ([path, { modified }]) => path.endsWith(".rms") && modified > (left ?? 0),
        );
        if (left === undefined || isOutdated) return this.start();
        return this.start(["--resume", this.unfinishedPath], undefined, () => this.start());
    }

    /** If the run cannot begin, the player is told why, and `otherwise` is tried. */
    private async start(
        options: string[] = [],
        extra?: Files,
        otherwise?: () => Promise<void>,
    ): Promise<void> {
        this.listener.onState(options.includes("--resume") ? "resuming" : "starting");
        const run = (this.run = new Run(await compile(), this.job(options, extra), (report) => {
            if (report.changes) void this.store(report.changes);
            if (this.run !== run) return;
            if (report.picture && !run.hasShownPicture) this.listener.onState("playing");
            this.listener.onReport(report);
        }));
        void run.ended.then((ending) =>
            this.inTurn(async () => {
                if (this.run !== run) return;
                this.run = undefined;
                if (!run.hasShownPicture || ending.status === undefined)
                    this.listener.onMessage(messagesOf(ending));
                if (!run.hasShownPicture && otherwise) await otherwise();
                else this.listener.onState("ended");
            }),
        );
    }

    private store(changes: Changes): Promise<void> {
        const stored = new Map([...changes].filter(([path]) => STORED.test(path)));
        applyChanges(this.files, stored);
        return this.storage.write(stored);
    }

    /** Runs a command that changes the saves and plays nothing. */
    private async change(job: Job): Promise<boolean> {
        const ending = await new Run(await compile(), job, ({ changes }) => {
            if (changes) void this.store(changes);
        }).ended;
        this.listener.onMessage(messagesOf(ending));
        return ending.status === 0;
    }

    private async importFolders(chosen: Files): Promise<boolean> {
        const suite = this.game?.suite ?? "";
        const files: Files = new Map();
        for (const [name, file] of chosen) {
            if (!/\.zip$/i.test(name)) {
                files.set(`import/${suite}/${name}`, file);
                continue;
            }
            const ending = await runCommand(
                { args: ["unzip", name, "import", suite], files: chosen },
                files,
            );
            if (ending.status !== 0) {
                this.listener.onMessage(messagesOf(ending));
                return false;
            }
        }
        return this.change(this.job([], files, ["MIDP_IMPORT=import"]));
    }
}
