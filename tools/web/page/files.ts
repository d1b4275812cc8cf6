// The files that a program sees. They are in memory, and each change is noted, so that the page can
// store exactly what has changed.

export interface StoredFile {
    bytes: Uint8Array<ArrayBuffer>;
    /** In milliseconds since 1970. A slot's date is that of its file. */
    modified: number;
}

/** By path. A path has no slash at either end. */
export type Files = Map<string, StoredFile>;

/** The same, with null for a file that has been removed. */
export type Changes = Map<string, StoredFile | null>;

export function newFile(bytes: Uint8Array<ArrayBuffer>): StoredFile {
    return { bytes, modified: Date.now() };
}

export function textFile(text: string): StoredFile {
    return newFile(new TextEncoder().encode(text));
}

/** Empty if there is no file. */
export function textOf(file?: StoredFile): string {
    return new TextDecoder().decode(file?.bytes);
}

export function applyChanges(files: Files, changes: Changes): void {
    for (const [path, file] of changes) {
        if (file) files.set(path, file);
        else files.delete(path);
    }
}

export function parentOf(path: string): string {
    return path.slice(0, Math.max(path.lastIndexOf("/"), 0));
}

/** A file or a folder. It stays the same object when it is renamed, or removed while open. */
export interface Node extends StoredFile {
    id: number;
    path: string;
    isFolder: boolean;
}

export class FileSystem {
    private readonly nodes = new Map<string, Node>();
    private readonly changed = new Set<string>();
    private lastId = 0;

    constructor(files: Files) {
        this.create("", true);
        for (const [path, file] of files) {
            for (let folder = parentOf(path); !this.find(folder); folder = parentOf(folder))
                this.create(folder, true);
            Object.assign(this.create(path, false), file);
        }
        this.changed.clear();
    }

    find(path: string): Node | undefined {
        return this.nodes.get(path);
    }

    list(folder: Node): Node[] {
        const all = [...this.nodes.values()];
        return all.filter((node) => node !== folder && parentOf(node.path) === folder.path);
    }

    create(path: string, isFolder: boolean): Node {
        const node = { ...newFile(new Uint8Array()), id: ++this.lastId, path, isFolder };
        this.nodes.set(path, node);
        this.changed.add(path);
        return node;
    }

    remove(node: Node): void {
        this.nodes.delete(node.path);
        this.changed.add(node.path);
    }

    rename(node: Node, path: string): void {
        for (const child of this.list(node))
            this.rename(child, path + child.path.slice(node.path.length));
        this.remove(node);
        node.path = path;
        this.nodes.set(path, node);
        this.changed.add(path);
    }

    /** A file that grows gets room to spare, so that many short writes do not each copy it. */
    resize(node: Node, size: number): void {
        let room = new Uint8Array(node.bytes.buffer, node.bytes.byteOffset);
        if (size > room.length) {
            room = new Uint8Array(Math.max(size, 2 * room.length));
            room.set(node.bytes);
        }
        node.bytes = room.fill(0, node.bytes.length, size).subarray(0, size);
        node.modified = Date.now();
        this.changed.add(node.path);
    }

    write(node: Node, position: number, bytes: Uint8Array): void {
        this.resize(node, Math.max(node.bytes.length, position + bytes.length));
        node.bytes.set(bytes, position);
    }

    hasChanges(): boolean {
        return this.changed.size > 0;
    }

    /** Copies of the files that have changed since the last call. */
    takeChanges(): Changes {
        const changes: Changes = new Map();
        for (const path of this.changed) {
            const node = this.find(path);
            if (!node) changes.set(path, null);
            else if (!node.isFolder)
                changes.set(path, { bytes: node.bytes.slice(), modified: node.modified });
        }
        this.changed.clear();
        return changes;
    }
}
