// Turns the keyboard, touch, the mouse and controllers into lines of input for the phone
// (midp/host/web/input.c). An element with `data-key` is a key, and one with `data-act` an action.
import { BINDINGS, isPhoneKey, targetOfKey } from "./bindings";
import type { Screen } from "./screen";

const REPEATING = ["step", "step-back", "rewind"];
/** No field holds more. */
const LONGEST_PASTE = 65535;

/** A stick presses at half of its travel, and releases nearer the middle. */
const PRESS_DISTANCE = 1 / 2,
    RELEASE_DISTANCE = 1 / 3;

export interface Phone {
    send(line: string): void;
    isTyping(): boolean;
    /** False for the lab, which has no use for pausing or slots. */
    hasActions: boolean;
}

export class Controls {
    /** What each key, finger or button holds. A key of the phone is down while any holds it. */
    private readonly held = new Map<string, string>();

    constructor(
        private readonly root: HTMLElement,
        private readonly phone: Phone,
    ) {
        addEventListener("keyup", ({ code }) => this.release(code));
        addEventListener("blur", () => this.releaseAll());
        root.addEventListener("pointerdown", (event) => this.touch(event));
        root.addEventListener("pointermove", (event) => this.slide(event));
        for (const type of ["pointerup", "pointercancel"] as const)
            addEventListener(type, ({ pointerId }) => this.release(`finger ${pointerId}`));
        root.addEventListener("click", (event) => this.click(event));
        root.addEventListener("contextmenu", (event) => {
            if (keyAt(event)) event.preventDefault();
        });
    }

    releaseAll(): void {
        for (const source of [...this.held.keys()]) this.release(source);
    }

    private press(source: string, target: string): void {
        if (this.held.get(source) === target) return;
        this.release(source);
        this.held.set(source, target);
        this.phone.send(isPhoneKey(target) ? `press ${target}` : `act ${target}`);
        this.light(target, true);
    }

    private release(source: string): void {
        const target = this.held.get(source);
        this.held.delete(source);
        if (target === undefined || [...this.held.values()].includes(target)) return;
        if (isPhoneKey(target)) this.phone.send(`release ${target}`);
        this.light(target, false);
    }

    private light(target: string, isDown: boolean): void {
        this.root.querySelector(`[data-key="${target}"]`)?.classList.toggle("down", isDown);
    }

    // ---- The keyboard ----

    /** For a key that is meant for the phone, and not for a button or a field of the page. */
    keyDown(event: KeyboardEvent): void {
        const isShortcut =
            (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
        if (isShortcut) return;
        if (this.phone.isTyping() && (event.key.length === 1 || event.key === "Backspace")) {
            event.preventDefault();
            this.type(event.key === "Backspace" ? "\b" : event.key);
            return;
        }
        // A keyboard with no Latin letters has its shortcuts in the same places.
        const target =
            targetOfKey(event.key) ??
            (/^[ -~]$/.test(event.key) ? undefined : targetOfKey(event.code.replace(/^Key/, "")));
        if (target === undefined || !(isPhoneKey(target) || this.phone.hasActions)) return;
        event.preventDefault();
        if (!event.repeat) this.press(event.code, target);
        else if (REPEATING.includes(target)) this.phone.send(`act ${target}`);
    }

    /** Line breaks and other control characters become spaces. */
    paste(text: string): void {
        if (this.phone.isTyping())
            this.type(text.slice(0, LONGEST_PASTE).replace(/\r?\n|\p{Cc}/gu, " "));
    }

    private type(text: string): void {
        for (let index = 0; index < text.length; index++)
            this.phone.send(`text ${text.charCodeAt(index)}`);
    }

    // ---- Touch and the mouse ----

    private touch(event: PointerEvent): void {
        const key = keyAt(event);
        if (key === undefined || event.button !== 0) return;
        event.preventDefault();
        this.press(`finger ${event.pointerId}`, key);
    }

    /** A thumb rolls from one key to the next without lifting. */
    private slide(event: PointerEvent): void {
        const source = `finger ${event.pointerId}`;
        const key = this.held.has(source) ? keyAt(event) : undefined;
        if (key !== undefined) this.press(source, key);
    }

    /** A click with no pointer comes from the keyboard, or from a screen reader. */
    private click({ target, detail }: MouseEvent): void {
        const button = (target as Element).closest<HTMLElement>("[data-act], [data-key]");
        const name = button?.dataset.act ?? (detail === 0 ? button?.dataset.key : undefined);
        if (name === undefined) return;
        this.press("click", name);
        this.release("click");
    }

    /** Makes the screen a touch screen. A phone that has none ignores it. */
    addScreen(screen: Screen): void {
        const { canvas } = screen;
        const send = (kind: string, event: PointerEvent): void =>
            this.phone.send(`pointer-${kind} ${screen.pointAt(event).join(" ")}`);
        let latest: PointerEvent | undefined;
        canvas.addEventListener("pointerdown", (event) => {
            if (event.button !== 0 || latest) return;
            canvas.setPointerCapture(event.pointerId);
            send("press", (latest = event));
        });
        canvas.addEventListener("pointermove", (event) => {
            if (event.pointerId === latest?.pointerId) send("drag", (latest = event));
        });
        canvas.addEventListener("lostpointercapture", ({ pointerId }) => {
            if (pointerId !== latest?.pointerId) return;
            send("release", latest);
            latest = undefined;
        });
    }

    // ---- Controllers, which send no events and so are polled ----

    poll(pads: (Gamepad | null)[]): void {
        const down = new Map<string, string>();
        for (const pad of pads.filter((one) => one !== null))
            for (const [target, binding] of Object.entries(BINDINGS))
                for (const control of binding.pad ?? []) {
                    const source = `pad ${pad.index} ${String(control)}`;
                    if (
                        travel(pad, control) >
                        (this.held.has(source) ? RELEASE_DISTANCE : PRESS_DISTANCE)
                    )
                        down.set(source, target);
                }
        for (const source of [...this.held.keys()])
            if (source.startsWith("pad ") && !down.has(source)) this.release(source);
        for (const [source, target] of down) this.press(source, target);
    }
}

function keyAt({ clientX, clientY }: MouseEvent): string | undefined {
    return document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>("[data-key]")?.dataset
        .key;
}

function travel(pad: Gamepad, control: number | string): number {
    if (typeof control === "number") return pad.buttons[control]?.value ?? 0;
    return (pad.axes[Number(control.slice(1))] ?? 0) * (control.startsWith("-") ? -1 : 1);
}
