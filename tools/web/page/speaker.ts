// Plays the pieces of sound that the phone makes, end to end.
import type { Sound } from "./program";

/** In seconds. A sound begins a little late, so that a late piece leaves no gap. Sound that would
 * be heard much too late is dropped. */
const HEAD_START = 0.06,
    LONGEST_QUEUE = 0.25;

let context: AudioContext | undefined;
let queuedUntil = 0;

/** A browser lets a page be heard only once the player has pressed something. */
export function playSound({ samples, rate }: Sound): void {
    if (!navigator.userActivation.hasBeenActive) return;
    context ??= new AudioContext({ sampleRate: rate });
    if (context.state === "suspended") void context.resume();
    if (queuedUntil < context.currentTime) queuedUntil = context.currentTime + HEAD_START;
    if (queuedUntil > context.currentTime + LONGEST_QUEUE) return;
    const buffer = context.createBuffer(1, samples.length, rate);
    buffer.copyToChannel(
        Float32Array.from(samples, (sample) => sample / 32768),
        0,
    );
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    // Whole samples, so that the pieces join without a click.
    source.start(Math.round(queuedUntil * rate) / rate);
    queuedUntil += buffer.duration;
}
