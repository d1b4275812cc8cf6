// The player's files, which last from one visit to the next in the browser's IndexedDB. docs/formats.md
// lists them. Whatever the browser refuses stays in memory, and is tried again with the next change.
import { applyChanges, type Changes, type Files, type StoredFile } from "./files";
import { hasLocks } from "./lock";

const DATABASE = "midp";
const VERSION = 1;
const STORE = "files";
const REOPENINGS = 20,
    REOPENING_DELAY = 250;

function finished<Result>(request: IDBRequest<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error ?? new Error("a request failed"));
    });
}

/** Without locks, two tabs could write over each other's saves. */
async function openDatabase(): Promise<IDBDatabase> {
    if (!(await hasLocks())) throw new Error("it gives this page no lock against a second tab");
    const request = indexedDB.open(DATABASE, VERSION);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    return finished(request);
}

async function openSoon(tries: number): Promise<IDBDatabase> {
    await new Promise((resolve) => setTimeout(resolve, REOPENING_DELAY));
    return tries > 1 ? openDatabase().catch(() => openSoon(tries - 1)) : openDatabase();
}

export class Storage {
    private database = this.open();
    private readonly unstored: Changes = new Map();
    private writing = Promise.resolve();
    /** Why the latest change could not be stored; empty if it could. */
    failure = "";
    /** Hears of each new value of `failure`. */
    onFailure?: () => void;
    /** Hears that the browser has thrown away all that was stored. */
    onCleared?: () => void;

    /** The files whose paths begin with `prefix`. It fails if stored files cannot be read. */
    async read(prefix: string): Promise<Files> {
        const files: Files = new Map();
        await this.writing;
        const database = await this.database.catch(() => undefined);
        if (database) {
            const store = database.transaction(STORE).objectStore(STORE);
            const range = IDBKeyRange.bound(prefix, prefix + "\uffff");
            const [paths, values] = await Promise.all([
                finished(store.getAllKeys(range)),
                finished(store.getAll(range)),
            ]);
            paths.forEach((path, index) => files.set(path as string, values[index] as StoredFile));
        }
        applyChanges(
            files,
            new Map([...this.unstored].filter(([path]) => path.startsWith(prefix))),
        );
        return files;
    }

    /** Stores all of the changes, or none. It resolves either way. */
    write(changes: Changes): Promise<void> {
        for (const [path, file] of changes) this.unstored.set(path, file);
        return (this.writing = this.writing.then(() => this.flush()));
    }

    /** Whether a change to a path with that text in it exists only in this tab. */
    hasUnstored(text = ""): boolean {
        return [...this.unstored.keys()].some((path) => path.includes(text));
    }

    /** The browser closes a database when the site's data is cleared, and may refuse it until that
     * is done. A first opening is never tried again: the games have started without their saves, and
     * must not write over them. */
    private open(opening = openDatabase()): Promise<IDBDatabase> {
        const reopen = (): void => {
            this.database = this.open(openSoon(REOPENINGS));
            this.onCleared?.();
        };
        opening.then(
            (database) => (database.onclose = reopen),
            (error: unknown) => this.report(error),
        );
        return opening;
    }

    private async flush(): Promise<void> {
        const batch = new Map(this.unstored);
        if (batch.size === 0) return;
        try {
            await this.commit(batch);
            for (const [path, file] of batch)
                if (this.unstored.get(path) === file) this.unstored.delete(path);
            this.report("");
        } catch (error) {
            this.report(error);
        }
    }

    private async commit(batch: Changes): Promise<void> {
        const transaction = (await this.database).transaction(STORE, "readwrite", {
            durability: "strict",
        });
        const store = transaction.objectStore(STORE);
        await new Promise((resolve, reject) => {
            transaction.oncomplete = resolve;
            transaction.onabort = () =>
                reject(transaction.error ?? new Error("the change was refused"));
            try {
                for (const [path, file] of batch) {
                    if (file) store.put(file, path);
                    else store.delete(path);
                }
            } catch (error) {
                transaction.abort();
                throw error;
            }
        });
    }

    private report(error: unknown): void {
        const failure = error instanceof Error ? error.message || error.name : String(error);
        if (failure === this.failure) return;
        this.failure = failure;
        this.onFailure?.();
    }
}
