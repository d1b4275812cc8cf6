// The games: the two that the page carries, and those that the player has opened.
import { part, rowsOf } from "./dom";
import { type Changes, type Files, newFile, textFile, textOf } from "./files";
import { embedded, messagesOf, runCommand } from "./run";
import { Storage } from "./storage";

export interface Game {
    /** In the page's address. */
    id: string;
    title: string;
    /** The names of its saves; see midp/host/saves/names.h. */
    suite: string;
    build: string;
    /** The JAR or JAD, perhaps inside a ZIP file; empty for the brawler, which is C. */
    path: string;
    /** The stored folder with the files that were opened together; empty for a bundled game. */
    folder: string;
}

/** A file is read whole, so a larger one is refused unread. */
const LARGEST_FILE = 256 << 20;
const LATEST = "latest-game";

/** Fails with the reason if a file is too large or cannot be read. */
export async function readChosen(chosen: File[]): Promise<Files> {
    const files: Files = new Map();
    for (const file of chosen) {
        if (file.size > LARGEST_FILE)
            throw new Error(`${file.name}: is larger than the page's limit of 256 MiB`);
        const bytes = await file.arrayBuffer().catch(() => {
            throw new Error(
                `${file.name}: cannot be read; if it is a folder, make a ZIP file of it`,
            );
        });
        files.set(file.name, { bytes: new Uint8Array(bytes), modified: file.lastModified });
    }
    return files;
}

/** A name that begins with a dash would be taken for an option. */
export function asArgument(path: string): string {
    return path.startsWith("-") ? `./${path}` : path;
}

function gamesIn(table: string, folder: string): Game[] {
    return rowsOf(table).map(([path = "", title = "", suite = "", build = ""]) => ({
        id: build,
        title,
        suite,
        build,
        path,
        folder,
    }));
}

export class Library {
    readonly bundled = gamesIn(part("bundled").textContent, "").map((game) => ({
        ...game,
        id: game.path ? "shooter" : "brawler",
    }));
    own: Game[] = [];
    /** The game that was played last before this visit. */
    latest?: Game;
    /** Not the saves' own, so that a large file which does not fit cannot hold them up. */
    private readonly storage = new Storage();

    async load(): Promise<void> {
        await this.loadOwn();
        this.latest = this.find(textOf((await this.storage.read(LATEST)).get(LATEST)));
    }

    noteLatest(game: Game): void {
        if (!this.storage.failure) void this.storage.write(new Map([[LATEST, textFile(game.id)]]));
    }

    find(id: string): Game | undefined {
        return [...this.bundled, ...this.own].find((game) => game.id === id);
    }

    async filesOf({ path, folder }: Game): Promise<Files> {
        if (!folder) return new Map(path ? [[path, newFile(await embedded("shooter"))]] : []);
        const stored = await this.storage.read(folder);
        if (stored.size === 0)
            throw new Error("This game's file is no longer in the browser. Open it again.");
        return new Map([...stored].map(([name, file]) => [name.slice(folder.length), file]));
    }

    /** Adds the games in those files. The messages are about the ones that do not open. */
    async add(files: Files): Promise<{ games: Game[]; messages: string[] }> {
        const ending = await runCommand({
            args: ["list", ...[...files.keys()].map(asArgument)],
            files,
        });
        const folder = `games/${Date.now().toString(36)}-${Math.random().toString(36).slice(2)}/`;
        // A JAD and its JAR are one game, and only the JAD is sure to find its partner.
        const listed = gamesIn(ending.output, folder).sort(
            (a, b) => Number(/\.jad$/i.test(a.path)) - Number(/\.jad$/i.test(b.path)),
        );
        const games = [...new Map(listed.map((game) => [game.id, game])).values()];
        const changes: Changes = new Map();
        for (const [name, file] of games.length > 0 ? files : []) changes.set(folder + name, file);
        for (const game of games) changes.set(`library/${game.id}`, textFile(JSON.stringify(game)));
        await this.change(changes);
        const isUnstored = games.length > 0 && this.storage.failure !== "";
        const warning = isUnstored
            ? "This browser will not store the file, so open it again next time."
            : "";
        return { games, messages: [warning, messagesOf(ending)].filter(Boolean) };
    }

    /** Its saves stay. */
    async remove(game: Game): Promise<void> {
        await this.change(new Map([[`library/${game.id}`, null]]));
    }

    private async loadOwn(): Promise<void> {
        const entries = [...(await this.storage.read("library/")).values()];
        this.own = entries.map((file) => JSON.parse(textOf(file)) as Game);
        this.own.sort((a, b) => a.title.localeCompare(b.title) || a.path.localeCompare(b.path));
    }

    /** Also removes the files of which no game is left. */
    private async change(changes: Changes): Promise<void> {
        const folders = new Set(this.own.map((game) => game.folder));
        await this.storage.write(changes);
        await this.loadOwn();
        for (const game of this.own) folders.delete(game.folder);
        for (const folder of folders) {
            const paths = [...(await this.storage.read(folder)).keys()];
            await this.storage.write(new Map(paths.map((path) => [path, null])));
        }
    }
}
