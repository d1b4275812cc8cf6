// The Play view: the handset, and beside it the games, the choice of handset and the saves.
import { byId, make, onChoice, onFilesChosen, part, rowsOf } from "./dom";
import { GameList } from "./game_list";
import { Handset } from "./handset";
import { type Game, Library, readChosen } from "./library";
import { askForGame } from "./lock";
import { Saves } from "./saves";
import { Session, type State } from "./session";
import { Storage } from "./storage";
import type { Report } from "./worker";

/** The other tab gets as long as it takes to stop a game, and a little more. */
const HAND_OVER_TIME = 4000;

/** The names that the page's own exports have, and the desktop's saves. */
const SAVES = /(\.(state|keys|saves|rms)|-saves( ?\(\d+\))?\.zip)$/i;

export class Play {
    private readonly storage = new Storage();
    private readonly library = new Library();
    private readonly session: Session = new Session(this.storage, this.library, {
        onState: (state) => this.showState(state),
        onReport: (report) => this.showReport(report),
        onMessage: (text) => this.handset.showNotice(text),
    });
    readonly handset = new Handset(this.session);
    private readonly saves = new Saves(this.session, (text) => this.tell(text));
    private readonly games = new GameList(this.library);
    private readonly devices = byId("device", HTMLSelectElement);
    private loaded?: Promise<void>;
    private wanted?: Game;
    private isOnShow = false;
    private handOverTimer?: ReturnType<typeof setTimeout>;

    constructor() {
        onFilesChosen("open", "game-file", (files) => this.openFiles(files));
        onChoice(this.devices, (device) => this.restart(device));
        part("restart").onclick = part("again").onclick = () => this.restart();
        part("take-over").onclick = () => this.takeOver();
        this.storage.onFailure = () => this.warnOfStorage();
        document.addEventListener("visibilitychange", () => this.stopClockIfHidden());
        addEventListener("beforeunload", (event) => {
            void this.session.run?.flush();
            if (this.storage.failure && this.storage.hasUnstored()) event.preventDefault();
        });
    }

    /** An empty id means the game that is open, or else the one that was played last. */
    async show(id: string): Promise<void> {
        this.isOnShow = true;
        this.stopClockIfHidden();
        await this.load();
        const named = this.library.find(id);
        const game = named ?? this.wanted ?? this.library.latest ?? this.library.bundled[0];
        if (id && !named) this.tell("That game is not in this browser. Open its file to play it.");
        if (game && game.id !== this.wanted?.id) {
            if (named && this.wanted) this.handset.showNotice("");
            this.open(game);
        }
        if (game && !named && this.isOnShow) history.replaceState(null, "", `#play/${game.id}`);
        this.showTitle();
    }

    hide(): void {
        this.isOnShow = false;
        this.handset.controls.releaseAll();
        this.stopClockIfHidden();
    }

    /** For files that are dropped or chosen. Saves go to the open game. */
    async openFiles(chosen: File[]): Promise<void> {
        if (chosen.length === 0) return;
        await this.load();
        if (chosen.every(({ name }) => SAVES.test(name))) return this.saves.import(chosen);
        this.tell("Opening…");
        try {
            const { games, messages } = await this.library.add(await readChosen(chosen));
            const [only] = games.length === 1 ? games : [];
            this.games.clearSearch();
            this.games.show();
            if (only) {
                this.open(only);
                location.hash = `play/${only.id}`;
            }
            if (games.length > 1)
                messages.unshift(`${games.length} games are now in the list. Choose one to play.`);
            this.tell(messages.join("\n"));
        } catch (error) {
            this.tell((error as Error).message);
        }
    }

    private load(): Promise<void> {
        return (this.loaded ??= this.library.load());
    }

    private open(game: Game): void {
        clearTimeout(this.handOverTimer);
        this.wanted = game;
        void this.session.open(game);
        this.library.noteLatest(game);
        this.games.show(game.id);
    }

    private restart(handset?: string): void {
        this.handset.showNotice("");
        void this.session.restart(handset);
    }

    /** A tab that has handed its game over has stopped waiting for it, so it asks afresh. */
    private takeOver(): void {
        if (!this.wanted) return;
        askForGame(this.wanted.suite);
        this.open(this.wanted);
        this.handOverTimer = setTimeout(() => {
            if (!this.session.run && this.handset.root.dataset.state === "elsewhere")
                this.tell(
                    "The other tab keeps the game. If it warns that its saves are not stored, export them there, and close it.",
                );
        }, HAND_OVER_TIME);
    }

    private tell(text: string): void {
        this.handset.showNotice(text);
        if (text) this.handset.root.scrollIntoView({ block: "nearest" });
    }

    /** The run is stored at once too, since a hidden page may be closed without warning. */
    private stopClockIfHidden(): void {
        const isHidden = document.hidden || !this.isOnShow;
        this.session.run?.send(isHidden ? "hide" : "show");
        if (isHidden) void this.session.run?.flush();
    }

    // ---- Showing ----

    private showTitle(): void {
        if (this.isOnShow) document.title = `${this.wanted?.title ?? "Play"} · midp`;
    }

    private showState(state: State): void {
        this.handset.showState(state);
        this.handset.root.dataset.game = this.session.game?.id;
        part("game-title").textContent = this.session.game?.title ?? "";
        byId("game-tools", HTMLFieldSetElement).disabled = state === "elsewhere";
        if (state === "playing") this.stopClockIfHidden();
    }

    private showReport(report: Report): void {
        const texts = this.session.run?.texts ?? {};
        this.handset.showReport(report);
        if (report.changes ?? report.texts.slots ?? report.texts.slot) this.saves.show(texts);
        if (report.texts.device) this.listDevices(texts);
    }

    private listDevices({ devices, device = "" }: Record<string, string>): void {
        const options = rowsOf(devices).map(([value = "", width = "", height = ""]) =>
            make("option", { value, textContent: `${value} (${width}×${height})` }),
        );
        const automatic = make("option", {
            value: "",
            textContent: this.session.handset ? "Automatic" : `Automatic: ${device}`,
        });
        this.devices.replaceChildren(automatic, ...options);
        this.devices.value = this.session.handset && device;
    }

    private warnOfStorage(): void {
        part("storage-warning").hidden = !this.storage.failure;
        part("storage-cause").textContent = this.storage.failure.replace(/\.$/, "");
    }
}
