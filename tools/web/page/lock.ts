// One tab at a time may play a game, since each keeps that game's saves in its own memory.

const requests = new BroadcastChannel("midp");

export interface Contest {
    /** Another tab has the game. The wait goes on until it lets go, or until `signal` ends it. */
    onWait(): void;
    signal: AbortSignal;
    /** Another tab asks for the game. */
    onAsked(): void;
}

/** Resolves to the function that lets go, or to undefined if the wait was ended. */
export async function lockGame(name: string, contest: Contest): Promise<(() => void) | undefined> {
    // Where there are no locks, Storage stores nothing, and so there is nothing to guard.
    const held = await navigator.locks?.query().then(
        ({ held = [] }) => held,
        () => undefined,
    );
    if (!held) return () => undefined;
    const reminder = setTimeout(
        () => {
            contest.onWait();
        },
        held.some((lock) => lock.name === name) ? 0 : 500,
    );
    return new Promise<(() => void) | undefined>((resolve) => {
        const hold = (): Promise<void> =>
            new Promise((release) => {
                requests.onmessage = ({ data }): void => {
                    if (data === name) contest.onAsked();
                };
                resolve(() => {
                    requests.onmessage = null;
                    release();
                });
            });
        navigator.locks.request(name, { signal: contest.signal }, hold).catch(() => {
            resolve(undefined);
        });
    }).finally(() => {
        clearTimeout(reminder);
    });
}

export function askForGame(name: string): void {
    requests.postMessage(name);
}
