// The open game's slots, and its saves as files that come and go.
import { download, make, onFilesChosen, part, rowsOf } from "./dom";
import type { StoredFile } from "./files";
import { readChosen } from "./library";
import { messagesOf, runCommand } from "./run";
import type { Session } from "./session";

const dates = new Intl.DateTimeFormat(undefined, {
    month: "short",
    day: "numeric",
    hour: "2-digit",
    minute: "2-digit",
    hourCycle: "h23",
});

export class Saves {
    /** Those of the latest run, since they are still of use once it has ended. */
    private texts: Record<string, string> = {};
    private pictures: (StoredFile | undefined)[] = [];

    constructor(
        private readonly session: Session,
        private readonly tell: (text: string) => void,
    ) {
        part("slots").onchange = ({ target }): void =>
            session.run?.send(`slot ${(target as HTMLInputElement).value}`);
        for (const action of ["save", "load", "undo"])
            part(action).onclick = () => {
                tell("");
                session.run?.send(`act ${action}`);
            };
        part("export-saves").onclick = (): void => void this.exportFolder();
        part("export-state").onclick = (): void => void this.exportState();
        onFilesChosen("import", "import-file", (files) => this.import(files));
    }

    async import(chosen: File[]): Promise<void> {
        this.tell("");
        try {
            if (chosen.length > 0) await this.session.import(await readChosen(chosen));
        } catch (error) {
            this.tell((error as Error).message);
        }
    }

    show(texts: Record<string, string>): void {
        this.texts = texts;
        const rows = rowsOf(texts.slots);
        const slots = part("slots");
        if (slots.children.length !== rows.length) {
            slots.replaceChildren(...rows.map((_, index) => newSlot(index + 1)));
            this.pictures = [];
        }
        rows.forEach((row, index) => this.showSlot(index, row));
    }

    private showSlot(index: number, [state, picturePath = "", seconds]: string[]): void {
        const [input, image, date] = part("slots").children[index]?.children as unknown as [
            HTMLInputElement,
            HTMLImageElement,
            HTMLElement,
        ];
        const picture = this.session.files.get(picturePath);
        input.checked = input.value === this.texts.slot;
        date.textContent = `${input.value}. ${state ? dates.format(1000 * Number(seconds)) : "Empty"}`;
        if (picture === this.pictures[index]) return;
        this.pictures[index] = picture;
        URL.revokeObjectURL(image.src);
        if (picture)
            image.src = URL.createObjectURL(new Blob([picture.bytes], { type: "image/png" }));
        else image.removeAttribute("src");
    }

    /** The ZIP file holds the game's folder, as it lies among the desktop's saves. The live run
     * goes in as a kept run, since many games have saved nothing of it yet. */
    private async exportFolder(): Promise<void> {
        this.session.run?.send("back-up");
        await this.session.run?.flush();
        const folder = (this.texts.folder ?? "").replace(/\/$/, "");
        const made = new Map<string, StoredFile>();
        const ending = await runCommand(
            { args: ["zip", folder, "saves.zip"], files: this.session.files },
            made,
        );
        this.offer(made.get("saves.zip"), "-saves.zip", messagesOf(ending));
    }

    private async exportState(): Promise<void> {
        await this.session.run?.flush();
        this.offer(
            this.session.files.get(this.session.unfinishedPath),
            ".state",
            "Nothing has been played in this run yet.",
        );
    }

    private offer(file: StoredFile | undefined, ending: string, otherwise: string): void {
        const name = this.session.game?.suite.replace(/-[0-9a-f]+$/, "") ?? "";
        if (file) download(name + ending, file.bytes);
        else this.tell(otherwise);
    }
}

function newSlot(number: number): HTMLElement {
    const input = make("input", { type: "radio", name: "slot", value: String(number) });
    return make("label", {}, input, make("img", { alt: "" }), make("span", {}));
}
