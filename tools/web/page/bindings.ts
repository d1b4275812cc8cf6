// What each key of the keyboard and each button of a controller does. The targets are the names of
// the desktop's config file: upper case for a key of the phone, and lower case for an action. Tab and
// the function keys that browsers use are left to the browser.

export interface Binding {
    /** Values of KeyboardEvent.key, in lower case. */
    keys: string[];
    /** Numbers of the standard gamepad's buttons, and axes with their ends, such as "-1". */
    pad?: (number | string)[];
}

export const BINDINGS: Record<string, Binding> = {
    UP: { keys: ["arrowup"], pad: [12, "-1"] },
    DOWN: { keys: ["arrowdown"], pad: [13, "+1"] },
    LEFT: { keys: ["arrowleft"], pad: [14, "-0"] },
    RIGHT: { keys: ["arrowright"], pad: [15, "+0"] },
    FIRE: { keys: ["enter", " "], pad: [0] },
    0: { keys: ["0"], pad: [11] },
    1: { keys: ["1"] },
    2: { keys: ["2"], pad: ["-3"] },
    3: { keys: ["3"] },
    4: { keys: ["4"], pad: ["-2"] },
    5: { keys: ["5"], pad: [1] },
    6: { keys: ["6"], pad: ["+2"] },
    7: { keys: ["7"] },
    8: { keys: ["8"], pad: ["+3"] },
    9: { keys: ["9"] },
    STAR: { keys: ["*", "["], pad: [2] },
    POUND: { keys: ["#", "]"], pad: [3] },
    SOFT1: { keys: ["f1", "q"], pad: [4] },
    SOFT2: { keys: ["f2", "w"], pad: [5] },

    pause: { keys: ["p"], pad: [9] },
    step: { keys: ["n"] },
    "step-back": { keys: ["b"] },
    rewind: { keys: ["r"], pad: [6] },
    fast: { keys: ["f"], pad: [7] },
    slow: { keys: ["z"] },
    study: { keys: ["d"] },
    overlay: { keys: ["o"] },
    "next-hit": { keys: ["g"] },
    "next-wrong": { keys: ["x"] },
    save: { keys: ["s"] },
    load: { keys: ["l"] },
    undo: { keys: ["u"] },
    call: { keys: ["i"] },
    mute: { keys: ["m"] },
    dismiss: { keys: ["escape"] },
};

export function isPhoneKey(target: string): boolean {
    return target === target.toUpperCase();
}

export function targetOfKey(key: string): string | undefined {
    return Object.entries(BINDINGS).find(([, { keys }]) => keys.includes(key.toLowerCase()))?.[0];
}

/** The key to name in a hint. */
export function nameKey(target: string): string {
    const key = BINDINGS[target]?.keys[0] ?? "no key";
    return key === "escape" ? "Esc" : key.charAt(0).toUpperCase() + key.slice(1);
}
