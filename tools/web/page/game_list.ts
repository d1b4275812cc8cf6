// The list of games, with its search. It is one stop for Tab, and the arrows move within it.
import { byId, make, markCurrent, part } from "./dom";
import type { Game, Library } from "./library";

/** With more games than this, the list gets a search field. */
const FEW_GAMES = 8;

export class GameList {
    private readonly list = part("games");
    private readonly search = byId("search", HTMLInputElement);
    private current = "";

    constructor(private readonly library: Library) {
        this.search.oninput = () => this.fill();
        this.list.addEventListener("focusin", ({ target }) =>
            this.letTabStopAt((target as Element).closest("li")),
        );
        this.list.onkeydown = (event) => this.move(event);
    }

    /** Shows all games, and marks the one with that id. */
    show(current = this.current): void {
        this.current = current;
        this.fill();
    }

    clearSearch(): void {
        this.search.value = "";
    }

    private fill(): void {
        const all = [...this.library.bundled, ...this.library.own];
        const words = this.search.value.toLowerCase().split(" ");
        const found = all.filter(({ title, path }) =>
            words.every((word) => `${title} ${path}`.toLowerCase().includes(word)),
        );
        this.search.hidden = all.length <= FEW_GAMES && !this.search.value;
        this.list.replaceChildren(...found.map((game, index) => this.rowOf(game, index)));
        markCurrent(this.list.querySelectorAll("a"), (href) => href === `#play/${this.current}`);
        this.letTabStopAt(
            this.list.querySelector("li:has([aria-current=page])") ?? this.list.firstElementChild,
        );
    }

    private rowOf(game: Game, index: number): HTMLElement {
        const link = make(
            "a",
            { href: `#play/${game.id}` },
            make("b", {}, game.title),
            make("small", {}, describe(game)),
        );
        const remove = make(
            "button",
            { title: "Remove from the list; its saves stay", ariaLabel: `Remove ${game.title}` },
            "×",
        );
        remove.onclick = async ({ detail }) => {
            await this.library.remove(game);
            this.fill();
            if (detail === 0)
                (this.list.children[index] ?? this.list.lastElementChild)
                    ?.querySelector("a")
                    ?.focus();
        };
        return make("li", {}, link, ...(game.folder ? [remove] : []));
    }

    /** A short list is quicker with Tab alone. */
    private letTabStopAt(row: Element | null): void {
        const isShort = this.list.children.length <= FEW_GAMES;
        for (const control of this.list.querySelectorAll<HTMLElement>("a, button"))
            control.tabIndex = isShort || control.parentElement === row ? 0 : -1;
    }

    private move(event: KeyboardEvent): void {
        if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
        event.preventDefault();
        event.stopPropagation();
        const row = (event.target as Element).closest("li");
        (event.key === "ArrowUp" ? row?.previousElementSibling : row?.nextElementSibling)
            ?.querySelector("a")
            ?.focus();
    }
}

function describe({ folder, path }: Game): string {
    if (folder) return path.replace(/.*\//, "");
    return path ? "A JAR whose collision has a fault to find" : "A brawler, written in C";
}
