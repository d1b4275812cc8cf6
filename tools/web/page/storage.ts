// The player's files, which last from one visit to the next in the browser's IndexedDB. docs/formats.md
// lists them. Whatever the browser refuses stays in memory, and is tried again with the next change.
import { applyChanges, type Changes, type Files, type StoredFile } from "./files";

const DATABASE = "midp";
const VERSION = 1;
const STORE = "files";

function finished<Result>(request: IDBRequest<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
        request.onsuccess = (): void => {
            resolve(request.result);
        };
        request.onerror = (): void => {
            reject(request.error ?? new Error("a request failed"));
        };
    });
}

/** Without locks, two tabs could write over each other's saves. */
async function openDatabase(): Promise<IDBDatabase> {
    if (!("locks" in navigator))
        throw new Error("the page is neither a file nor served with https");
    await navigator.locks.query();
    const request = indexedDB.open(DATABASE, VERSION);
    request.onupgradeneeded = (): void => {
        request.result.createObjectStore(STORE);
    };
    return finished(request);
}

export class Storage {
    private readonly database = openDatabase();
    private readonly unstored: Changes = new Map();
    private writing = Promise.resolve();
    /** Why the latest change could not be stored; empty if it could. */
    failure = "";

    constructor(private readonly onChange: () => void) {
        this.database.catch((error: unknown) => {
            this.report(error);
        });
    }

    /** The files whose paths begin with `prefix`. It fails if stored files cannot be read. */
    async read(prefix: string): Promise<Files> {
        const files: Files = new Map();
        const database = await this.database.catch(() => undefined);
        await this.writing;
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

    /** Whether a file whose path begins with `prefix` would be lost with this tab. */
    isAtRisk(prefix: string): boolean {
        return (
            this.failure !== "" &&
            [...this.unstored].some(([path, file]) => file && path.startsWith(prefix))
        );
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
            transaction.onabort = (): void => {
                reject(transaction.error ?? new Error("the change was refused"));
            };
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
        this.onChange();
    }
}
