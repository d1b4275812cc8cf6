// The handset on the page: the screen, its keys, the status line and the message over them.
import { Controls } from "./controls";
import { byId, make, part } from "./dom";
import { addressOfCommand } from "./addresses";
import { Screen } from "./screen";
import type { Session, State } from "./session";
import { playSound } from "./speaker";
import type { Report } from "./worker";

const CURTAINS: Record<State, string> = {
    starting: "Starting…",
    resuming: "Replaying your run, to go on where you left it. A long run takes a while.",
    playing: "",
    ended: "The game has ended.",
    elsewhere: "This game is open in another tab. Only one tab can keep its saves.",
};

/** A worker reports several times a second, unless the game keeps it busy. */
const BUSY_TIME = 700;

export class Handset {
    readonly root = part("handset");
    readonly controls: Controls;
    private readonly screen: Screen;
    private texts: Record<string, string> = {};
    /** The page's own message, which stays until it is dismissed or there is an action. */
    private notice = "";
    private busyTimer?: ReturnType<typeof setTimeout>;

    constructor(private readonly session: Session) {
        const send = (line: string): void => {
            if (line === "act dismiss") return this.dismiss();
            if (line.startsWith("act ")) this.showNotice("");
            session.run?.send(line);
        };
        this.controls = new Controls(this.root, {
            send,
            isTyping: () => Boolean(this.texts.typing),
            hasActions: true,
        });
        this.screen = new Screen(byId("screen", HTMLCanvasElement), () => this.sendZoom());
        this.controls.addScreen(this.screen);
    }

    showState(state: State): void {
        this.root.dataset.state = state;
        part("curtain-text").textContent = CURTAINS[state];
        if (state === "playing") this.sendZoom();
        if (state === "playing" || state === "ended") return;
        this.texts = {};
        this.controls.releaseAll();
        this.screen.clear();
        this.showTexts();
    }

    showReport({ texts, picture, sounds }: Report): void {
        Object.assign(this.texts, texts);
        this.root.classList.remove("busy");
        clearTimeout(this.busyTimer);
        this.busyTimer = setTimeout(() => this.root.classList.add("busy"), BUSY_TIME);
        if (picture) this.screen.show(picture, Boolean(this.texts.monochrome));
        sounds.forEach(playSound);
        if (
            texts.vibrating !== undefined &&
            "vibrate" in navigator &&
            navigator.userActivation.hasBeenActive
        )
            navigator.vibrate(texts.vibrating ? 1000 : 0);
        Object.assign(this.root.dataset, { frame: this.texts.frame, time: this.texts.time });
        if (Object.keys(texts).some((name) => name !== "frame" && name !== "time"))
            this.showTexts();
    }

    showNotice(text: string): void {
        this.notice = text;
        this.showTexts();
    }

    private dismiss(): void {
        if (this.notice) this.showNotice("");
        else if (this.session.run) this.session.run.send("act dismiss");
        else this.showReport({ texts: { message: "" }, sounds: [] });
    }

    private sendZoom(): void {
        this.session.run?.send(`zoom ${this.screen.zoom}`);
    }

    private showTexts(): void {
        const { texts } = this;
        for (const flag of ["paused", "lit", "vibrating", "pointer"])
            this.root.classList.toggle(flag, Boolean(texts[flag]));
        for (const button of this.root.querySelectorAll<HTMLElement>("[data-shows]"))
            button.setAttribute("aria-pressed", String(Boolean(texts[button.dataset.shows ?? ""])));
        for (const key of ["SOFT1", "SOFT2"]) part(key).textContent = texts[key] ?? "";
        part("status").textContent = texts.status ?? "";
        this.showMessage();
    }

    /** A wrong answer's message ends with a command for the lab, which here is a link. */
    private showMessage(): void {
        const { message = "", lesson = "", failure } = this.texts;
        const hasLink = lesson !== "" && message.endsWith(lesson);
        const link = make("a", {
            href: addressOfCommand(lesson) ?? "",
            textContent: "open this case in the lab",
        });
        const own = hasLink ? message.slice(0, -lesson.length).replace(/run: $/, "") : message;
        const words = [this.notice, own].filter(Boolean).join("\n");
        const shown = part("message-text");
        if (shown.dataset.words !== words + lesson)
            shown.replaceChildren(words, ...(hasLink ? [link, "."] : []));
        shown.dataset.words = words + lesson;
        part("message").hidden = words === "";
        part("message").classList.toggle("failure", Boolean(failure));
    }
}
