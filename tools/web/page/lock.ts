// One tab at a time may have a game's saves, since each tab keeps them in its own memory.

const requests = new BroadcastChannel("midp");

/** How long a lock may take before the wait is worth a word. A page that is being reloaded holds its
 * lock for a moment. */
const SHORT_WAIT = 300;

export class Locks {
    /** For each name that is held, the function that lets go. */
    private readonly held = new Map<string, () => void>();

    /** `onAsked` hears that another tab wants a game. */
    constructor(onAsked: (name: string) => void) {
        requests.onmessage = ({ data }) => onAsked(String(data));
    }

    /** Waits for as long as another tab has it. False if `signal` has ended the wait. */
    async take(name: string, signal: AbortSignal, onWait: () => void): Promise<boolean> {
        // Where there are no locks, Storage stores nothing, and so there is nothing to guard.
        if (this.held.has(name) || !(await hasLocks())) return true;
        const reminder = setTimeout(onWait, SHORT_WAIT);
        return new Promise<boolean>((resolve) => {
            const hold = (): Promise<void> =>
                new Promise((release) => {
                    this.held.set(name, release);
                    resolve(true);
                });
            navigator.locks.request(name, { signal }, hold).catch(() => resolve(false));
        }).finally(() => clearTimeout(reminder));
    }

    releaseUnless(isNeeded: (name: string) => boolean): void {
        for (const [name, release] of this.held) {
            if (isNeeded(name)) continue;
            this.held.delete(name);
            release();
        }
    }
}

export async function hasLocks(): Promise<boolean> {
    return (
        "locks" in navigator &&
        navigator.locks.query().then(
            () => true,
            () => false,
        )
    );
}

export function askForGame(name: string): void {
    requests.postMessage(name);
}
