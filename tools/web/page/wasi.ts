// The system calls of WASI preview 1 that the C library makes, on a FileSystem. The numbers and the
// layouts of structures are WASI's. The saves need dates, renaming and a log of changes, which is
// why this is no general library's job.
import { type FileSystem, type Node, parentOf } from "./files";

const enum Errno {
    Success = 0,
    BadFile = 8,
    Exists = 20,
    Invalid = 28,
    IsFolder = 31,
    NoEntry = 44,
    NotFolder = 54,
    NotEmpty = 55,
    NotSupported = 58,
}
const enum FileType {
    Unknown = 0,
    Folder = 3,
    Regular = 4,
}
const enum OpenFlag {
    Create = 1,
    Folder = 2,
    Exclusive = 4,
    Truncate = 8,
}
const APPEND = 1;
const REAL_TIME_CLOCK = 0;
const OUTPUT = 1,
    ERRORS = 2,
    ROOT = 3;

class Failure extends Error {
    constructor(readonly errno: Errno) {
        super();
    }
}

interface OpenFile {
    node: Node;
    position: number;
    flags: number;
    /** A folder's entries, as they were when their reading began. */
    listing?: Node[];
}

export interface Process {
    args: string[];
    environment: string[];
    fileSystem: FileSystem;
    print(stream: "output" | "errors", bytes: Uint8Array): void;
}

const encoder = new TextEncoder();
const decoder = new TextDecoder();

function check(condition: unknown, errno: Errno): asserts condition {
    if (!condition) throw new Failure(errno);
}

function typeOf(node: Node): FileType {
    return node.isFolder ? FileType.Folder : FileType.Regular;
}

export function systemCalls(
    process: Process,
    memory: () => ArrayBuffer,
): WebAssembly.ModuleImports {
    const { fileSystem } = process;
    const open = new Map<number, OpenFile>();
    let lastDescriptor = ROOT;
    open.set(ROOT, { node: existing(""), position: 0, flags: 0 });

    // ---- Memory, which is replaced whenever it grows ----

    const view = (): DataView => new DataView(memory());
    const bytesAt = (at: number, size: number): Uint8Array<ArrayBuffer> =>
        new Uint8Array(memory(), at >>> 0, size);
    const put32 = (at: number, value: number): void => view().setUint32(at >>> 0, value, true);
    const put64 = (at: number, value: number | bigint): void =>
        view().setBigInt64(at >>> 0, BigInt(value), true);

    function buffers(at: number, count: number): Uint8Array[] {
        const word = (index: number): number => view().getUint32((at >>> 0) + 4 * index, true);
        return Array.from({ length: count }, (_, index) =>
            bytesAt(word(2 * index), word(2 * index + 1)),
        );
    }

    function countStrings(strings: string[], countAt: number, sizeAt: number): void {
        put32(countAt, strings.length);
        put32(sizeAt, encoder.encode(strings.map((text) => text + "\0").join("")).length);
    }

    function putStrings(strings: string[], pointersAt: number, at: number): void {
        for (const [index, text] of strings.entries()) {
            const bytes = encoder.encode(text + "\0");
            put32(pointersAt + 4 * index, at);
            bytesAt(at, bytes.length).set(bytes);
            at += bytes.length;
        }
    }

    // ---- Files ----

    function file(descriptor: number): OpenFile {
        const found = open.get(descriptor);
        check(found, Errno.BadFile);
        return found;
    }

    function resolve(folder: number, at: number, size: number): string {
        let path = file(folder).node.path;
        for (const part of decoder.decode(bytesAt(at, size)).split("/")) {
            if (part === "" || part === ".") continue;
            check(existing(path).isFolder, Errno.NotFolder);
            path = part === ".." ? parentOf(path) : path ? `${path}/${part}` : part;
        }
        return path;
    }

    function existing(path: string): Node {
        const node = fileSystem.find(path);
        check(node, Errno.NoEntry);
        return node;
    }

    function putStatus(at: number, node: Node): void {
        const date = BigInt(node.modified) * 1000000n;
        const fields = [1, node.id, typeOf(node), 1, node.bytes.length, date, date, date];
        fields.forEach((value, index) => put64(at + 8 * index, value));
    }

    function write(node: Node, position: number, parts: Uint8Array[]): number {
        let size = 0;
        for (const part of parts) {
            fileSystem.write(node, position + size, part);
            size += part.length;
        }
        return size;
    }

    function folderEntry(node: Node, next: number): Uint8Array {
        const name = encoder.encode(node.path.slice(node.path.lastIndexOf("/") + 1));
        const entry = new Uint8Array(24 + name.length);
        new Uint32Array(entry.buffer, 0, 6).set([next, 0, node.id, 0, name.length, typeOf(node)]);
        entry.set(name, 24);
        return entry;
    }

    const calls = {
        args_sizes_get(countAt: number, sizeAt: number): void {
            countStrings(process.args, countAt, sizeAt);
        },
        args_get(pointersAt: number, at: number): void {
            putStrings(process.args, pointersAt, at);
        },
        environ_sizes_get(countAt: number, sizeAt: number): void {
            countStrings(process.environment, countAt, sizeAt);
        },
        environ_get(pointersAt: number, at: number): void {
            putStrings(process.environment, pointersAt, at);
        },
        clock_time_get(clock: number, _precision: bigint, at: number): void {
            const now = clock === REAL_TIME_CLOCK ? Date.now() : Math.floor(performance.now());
            put64(at, BigInt(now) * 1000000n);
        },
        proc_exit(status: number): void {
            throw new Error(`the program gave up with status ${status}`);
        },
        /** Only libzip's encryption and the watchdog would ask, and neither runs in a page. */
        random_get(): void {
            throw new Failure(Errno.NotSupported);
        },
        poll_oneoff(): void {
            throw new Failure(Errno.NotSupported);
        },

        fd_prestat_get(descriptor: number, at: number): void {
            check(descriptor === ROOT, Errno.BadFile);
            put32(at, 0);
            put32(at + 4, "/".length);
        },
        fd_prestat_dir_name(_descriptor: number, at: number): void {
            encoder.encodeInto("/", bytesAt(at, 1));
        },
        /** Every descriptor has every right. */
        fd_fdstat_get(descriptor: number, at: number): void {
            const opened = descriptor < ROOT ? undefined : file(descriptor);
            put64(at, opened ? typeOf(opened.node) | (opened.flags << 16) : FileType.Unknown);
            put64(at + 8, -1);
            put64(at + 16, -1);
        },
        fd_fdstat_set_flags(descriptor: number, flags: number): void {
            file(descriptor).flags = flags;
        },
        fd_filestat_get(descriptor: number, at: number): void {
            putStatus(at, file(descriptor).node);
        },
        fd_filestat_set_size(descriptor: number, size: bigint): void {
            fileSystem.resize(file(descriptor).node, Number(size));
        },
        fd_close(descriptor: number): void {
            check(open.delete(descriptor), Errno.BadFile);
        },
        /** The page stores all the changes of a turn together, so there is nothing to wait for. */
        fd_sync(descriptor: number): void {
            file(descriptor);
        },
        fd_seek(descriptor: number, offset: bigint, whence: number, at: number): void {
            const opened = file(descriptor);
            const origin = [0, opened.position, opened.node.bytes.length][whence];
            check(origin !== undefined && origin + Number(offset) >= 0, Errno.Invalid);
            opened.position = origin + Number(offset);
            put64(at, opened.position);
        },
        fd_read(descriptor: number, at: number, count: number, sizeAt: number): void {
            const opened = file(descriptor);
            const start = opened.position;
            check(!opened.node.isFolder, Errno.IsFolder);
            for (const buffer of buffers(at, count)) {
                const part = opened.node.bytes.subarray(
                    opened.position,
                    opened.position + buffer.length,
                );
                buffer.set(part);
                opened.position += part.length;
            }
            put32(sizeAt, opened.position - start);
        },
        fd_write(descriptor: number, at: number, count: number, sizeAt: number): void {
            const parts = buffers(at, count);
            if (descriptor === OUTPUT || descriptor === ERRORS) {
                for (const part of parts)
                    process.print(descriptor === OUTPUT ? "output" : "errors", part);
            } else {
                const opened = file(descriptor);
                if (opened.flags & APPEND) opened.position = opened.node.bytes.length;
                opened.position += write(opened.node, opened.position, parts);
            }
            put32(
                sizeAt,
                parts.reduce((sum, part) => sum + part.length, 0),
            );
        },
        fd_pwrite(
            descriptor: number,
            at: number,
            count: number,
            offset: bigint,
            sizeAt: number,
        ): void {
            put32(sizeAt, write(file(descriptor).node, Number(offset), buffers(at, count)));
        },
        /** An entry that does not fit is cut off, and the C library asks for it again. */
        fd_readdir(
            descriptor: number,
            at: number,
            room: number,
            first: bigint,
            sizeAt: number,
        ): void {
            const opened = file(descriptor);
            if (first === 0n || !opened.listing) opened.listing = fileSystem.list(opened.node);
            let size = 0;
            for (let index = Number(first); size < room; index++) {
                const node = opened.listing[index];
                if (!node) break;
                const entry = folderEntry(node, index + 1).subarray(0, room - size);
                bytesAt(at + size, entry.length).set(entry);
                size += entry.length;
            }
            put32(sizeAt, size);
        },

        path_open(
            folder: number,
            _lookup: number,
            at: number,
            size: number,
            how: number,
            _rights: bigint,
            _inherited: bigint,
            flags: number,
            descriptorAt: number,
        ): void {
            const path = resolve(folder, at, size);
            check(!(how & OpenFlag.Exclusive && fileSystem.find(path)), Errno.Exists);
            if (how & OpenFlag.Create && !fileSystem.find(path)) fileSystem.create(path, false);
            const node = existing(path);
            check(node.isFolder || !(how & OpenFlag.Folder), Errno.NotFolder);
            check(!node.isFolder || !(how & (OpenFlag.Create | OpenFlag.Truncate)), Errno.IsFolder);
            if (how & OpenFlag.Truncate) fileSystem.resize(node, 0);
            open.set(++lastDescriptor, { node, position: 0, flags });
            put32(descriptorAt, lastDescriptor);
        },
        path_filestat_get(
            folder: number,
            _lookup: number,
            at: number,
            size: number,
            statusAt: number,
        ): void {
            putStatus(statusAt, existing(resolve(folder, at, size)));
        },
        /** There are no links. */
        path_readlink(): void {
            throw new Failure(Errno.Invalid);
        },
        path_create_directory(folder: number, at: number, size: number): void {
            const path = resolve(folder, at, size);
            check(!fileSystem.find(path), Errno.Exists);
            fileSystem.create(path, true);
        },
        path_remove_directory(folder: number, at: number, size: number): void {
            const node = existing(resolve(folder, at, size));
            check(node.isFolder, Errno.NotFolder);
            check(fileSystem.list(node).length === 0, Errno.NotEmpty);
            fileSystem.remove(node);
        },
        path_unlink_file(folder: number, at: number, size: number): void {
            const node = existing(resolve(folder, at, size));
            check(!node.isFolder, Errno.IsFolder);
            fileSystem.remove(node);
        },
        path_rename(
            folder: number,
            at: number,
            size: number,
            newFolder: number,
            newAt: number,
            newSize: number,
        ): void {
            const path = resolve(newFolder, newAt, newSize);
            const replaced = fileSystem.find(path);
            check(!replaced || fileSystem.list(replaced).length === 0, Errno.NotEmpty);
            fileSystem.rename(existing(resolve(folder, at, size)), path);
        },
    };

    const returningErrno =
        (call: (...args: never[]) => void) =>
        (...args: never[]): Errno => {
            try {
                call(...args);
                return Errno.Success;
            } catch (error) {
                if (error instanceof Failure) return error.errno;
                throw error;
            }
        };
    return Object.fromEntries(
        Object.entries(calls).map(([name, call]) => [name, returningErrno(call)]),
    );
}
