// The page: shows the view that the address names, and gives it the keys and the dropped files.
//
//     main thread    play.ts, handset.ts, game_list.ts, saves.ts and learn.ts show things;
//                    controls.ts takes input; session.ts runs a game, with storage.ts, lock.ts and
//                    library.ts; run.ts starts a worker
//     worker         worker.ts keeps time; program.ts is the WebAssembly, on wasi.ts and files.ts
//
// The script knows no rule of the phone or of collision. All of those are in the C.
import { parseAddress } from "./addresses";
import { markCurrent, part } from "./dom";
import { Learn } from "./learn";
import { Play } from "./play";
import { compile } from "./run";

const VIEWS = ["play", "learn", "about"];

const play = new Play();
const learn = new Learn();
let view = "";

function fail(error: unknown): void {
    part("unsupported").hidden = false;
    part("unsupported-cause").textContent = String(error);
}

function followAddress(): void {
    const address = parseAddress(location.hash);
    view = VIEWS.includes(address.view) ? address.view : "play";
    for (const name of VIEWS) part(`${name}-view`).hidden = name !== view;
    markCurrent(document.querySelectorAll("header nav a"), (href) => href === `#${view}`);
    document.title = "midp";
    if (view === "learn") learn.show(address.name, address.query).catch(fail);
    else learn.hide();
    if (view === "play") {
        play.show(address.name).catch(fail);
        focusHandset();
        scrollTo(0, 0);
    } else {
        play.hide();
    }
}

function focusHandset(): void {
    part("display").focus({ preventScroll: true });
}

/** A field keeps all of its keys, and a button or a link those that press it. */
function isForThePage({ target, key }: KeyboardEvent): boolean {
    const element = target as Element;
    if (element.matches("input[type=radio]")) return key.startsWith("Arrow") || key === " ";
    return (
        element.matches("input, select") ||
        (element.matches("button, a, summary") && (key === "Enter" || key === " "))
    );
}

/** The arrows and Space also scroll a lesson, so the lab takes those only while it has the focus. */
function isForTheLab({ target, key }: KeyboardEvent): boolean {
    return (
        learn.root.contains(target as Node) ||
        (learn.root.checkVisibility() && /^[\d*#]$/.test(key))
    );
}

addEventListener("keydown", (event) => {
    if (isForThePage(event)) return;
    if (view === "play") play.handset.controls.keyDown(event);
    else if (isForTheLab(event)) learn.controls.keyDown(event);
});

// After a click with a pointer, Enter and Space are meant for the phone, and not for that button.
addEventListener("click", ({ target, detail }) => {
    if (detail === 0 || !(target as Element).closest("button, summary, #games a, #slots")) return;
    if (view === "play") setTimeout(focusHandset);
    else if (learn.root.contains(target as Node))
        part("lab-screens").focus({ preventScroll: true });
});
part("device").addEventListener("choice", focusHandset);

addEventListener("paste", ({ target, clipboardData }) => {
    if (view === "play" && !(target instanceof HTMLInputElement))
        play.handset.controls.paste(clipboardData?.getData("text") ?? "");
});

addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.add("dropping");
});
addEventListener("dragleave", () => document.body.classList.remove("dropping"));
addEventListener("drop", (event) => {
    document.body.classList.remove("dropping");
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    if (view !== "play") location.hash = "play";
    play.openFiles([...event.dataTransfer.files]).catch(fail);
});

function pollControllers(): void {
    const pads = navigator.getGamepads();
    (view === "play" ? play.handset : learn).controls.poll(pads);
    if (pads.some(Boolean)) requestAnimationFrame(pollControllers);
    else addEventListener("gamepadconnected", pollControllers, { once: true });
}

addEventListener("gamepadconnected", pollControllers, { once: true });
addEventListener("hashchange", followAddress);
part("unsupported").hidden = true;
followAddress();
compile().catch(fail); // while the storage opens
