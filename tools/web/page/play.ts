// The Play view: the handset, and beside it the games, the choice of handset and the saves.
import { byId, make, markCurrent, part, rowsOf } from "./dom";
import { Handset } from "./handset";
import { type Game, Library, readChosen } from "./library";
import { askForGame } from "./lock";
import { Saves } from "./saves";
import { Session, type State } from "./session";
import { Storage } from "./storage";
import type { Report } from "./worker";

/** With more games than this, the list gets a search field. */
const FEW_GAMES = 8;

export class Play {
    private readonly storage = new Storage(() => {
        this.warnOfStorage();
    });
    private readonly library = new Library(this.storage);
    private readonly session: Session = new Session(this.storage, this.library, {
        onState: (state): void => {
            this.showState(state);
        },
        onReport: (report): void => {
            this.showReport(report);
        },
        onMessage: (text): void => {
            this.handset.showNotice(text);
        },
    });
    readonly handset = new Handset(this.session);
    private readonly saves = new Saves(this.session, (text) => {
        this.tell(text);
    });
    private readonly devices = byId("device", HTMLSelectElement);
    private readonly search = byId("search", HTMLInputElement);
    private loaded?: Promise<void>;
    private wanted?: Game;
    private isOnShow = false;

    constructor() {
        const chooser = byId("game-file", HTMLInputElement);
        part("open").onclick = (): void => {
            chooser.click();
        };
        chooser.onchange = (): void => {
            void this.openFiles([...(chooser.files ?? [])]);
            chooser.value = "";
        };
        this.search.oninput = (): void => {
            this.listGames();
        };
        this.devices.onchange = (): void => {
            this.restart(this.devices.value);
        };
        part("restart").onclick = part("again").onclick = (): void => {
            this.restart();
        };
        part("take-over").onclick = (): void => {
            this.takeOver();
        };
        document.addEventListener("visibilitychange", () => {
            this.stopClockIfHidden();
        });
        addEventListener("beforeunload", (event) => {
            void this.session.run?.flush();
            if (this.storage.isAtRisk("saves/") || this.storage.isAtRisk("unfinished-"))
                event.preventDefault();
        });
    }

    /** An empty id means the game that is open, or else the first. */
    async show(id: string): Promise<void> {
        this.isOnShow = true;
        this.stopClockIfHidden();
        await this.load();
        const named = this.library.find(id);
        const game = named ?? this.wanted ?? this.library.bundled[0];
        if (id && !named) this.tell("That game is not in this browser. Open its file to play it.");
        if (game && game !== this.wanted && game.id !== this.wanted?.id) {
            if (named && this.wanted) this.handset.showNotice("");
            this.open(game);
        }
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
        if (
            chosen.every(({ name }) =>
                /(\.(state|keys|saves|rms)|-saves( ?\(\d+\))?\.zip)$/i.test(name),
            )
        )
            return this.saves.import(chosen);
        this.tell("Opening…");
        try {
            const { games, messages } = await this.library.add(await readChosen(chosen));
            const [only] = games;
            this.search.value = "";
            if (only && games.length === 1) {
                this.open(only);
                location.hash = `play/${only.id}`;
            }
            this.listGames();
            this.tell(
                [
                    games.length > 1
                        ? `${String(games.length)} games are now in the list. Choose one to play.`
                        : "",
                    messages,
                ]
                    .filter(Boolean)
                    .join("\n"),
            );
        } catch (error) {
            this.tell((error as Error).message);
        }
    }

    private load(): Promise<void> {
        return (this.loaded ??= this.library.load().then(() => {
            this.listGames();
        }));
    }

    private open(game: Game): void {
        this.wanted = game;
        void this.session.open(game);
        this.listGames();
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
        const options = rowsOf(devices).map(([value = "", , width = "", height = ""]) =>
            make("option", { value, textContent: `${value} (${width}×${height})` }),
        );
        const automatic = make("option", {
            value: "",
            textContent: this.session.handset ? "Automatic" : `Automatic: ${device}`,
        });
        this.devices.replaceChildren(automatic, ...options);
        this.devices.value = this.session.handset && device;
    }

    private listGames(): void {
        const all = [...this.library.bundled, ...this.library.own];
        const words = this.search.value.toLowerCase().split(" ");
        const found = all.filter(({ title, path }) =>
            words.every((word) => `${title} ${path}`.toLowerCase().includes(word)),
        );
        this.search.hidden = all.length <= FEW_GAMES && !this.search.value;
        part("games").replaceChildren(...found.map((game) => this.rowOf(game)));
        markCurrent(
            part("games").querySelectorAll("a"),
            (href) => href === `#play/${this.wanted?.id ?? ""}`,
        );
    }

    private rowOf(game: Game): HTMLElement {
        const about = game.folder
            ? game.path.replace(/.*\//, "")
            : game.path
              ? "A JAR whose collision has a fault to find"
              : "A brawler, written in C";
        const link = make(
            "a",
            { href: `#play/${game.id}` },
            make("b", { textContent: game.title }),
            make("small", { textContent: about }),
        );
        const remove = make("button", {
            textContent: "×",
            title: "Remove from the list; its saves stay",
            ariaLabel: `Remove ${game.title}`,
        });
        remove.onclick = (): void =>
            void this.library.remove(game).then(() => {
                this.listGames();
            });
        return make("li", {}, link, ...(game.folder ? [remove] : []));
    }

    private warnOfStorage(): void {
        part("storage-warning").hidden = !this.storage.failure;
        part("storage-cause").textContent = this.storage.failure.replace(/\.$/, "");
    }
}
