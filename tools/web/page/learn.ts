// The Learn view: one page of the tutorial at a time, with the live lab in each lesson.
import { addressOfCase } from "./addresses";
import { Controls } from "./controls";
import { byId, make, markCurrent, onChoice, part, rowsOf } from "./dom";
import { compile, messagesOf, Run } from "./run";
import { type Area, Screen } from "./screen";
import type { Report } from "./worker";

/** Browsers refuse to change the address very often. */
const ADDRESS_DELAY = 300;

export class Learn {
    readonly root = part("lab");
    readonly controls = new Controls(this.root, {
        send: (line): void => this.run?.send(line),
        isTyping: () => false,
        hasActions: false,
    });
    private readonly pages = [...document.querySelectorAll<HTMLElement>("#tutorial > section")];
    /** The whole lab, and the two parts that a narrow screen shows one above the other. */
    private readonly screens = Object.fromEntries(
        ["whole", "stage", "code"].map((name) => [
            name,
            new Screen(byId(`lab-${name}`, HTMLCanvasElement)),
        ]),
    );
    private run?: Run;
    private addressTimer?: ReturnType<typeof setTimeout>;

    constructor() {
        for (const screen of Object.values(this.screens)) this.controls.addScreen(screen);
        part("copy-link").onclick = (): void => void this.copyLink();
        onChoice(byId("page-chooser", HTMLSelectElement), (address) => (location.hash = address));
    }

    async show(name: string, query: URLSearchParams): Promise<void> {
        const page = this.turnTo(name);
        const options = ["test", "case"].flatMap((option) =>
            query.has(option) ? [`--${option}`, query.get(option) ?? ""] : [],
        );
        part("lab-error").textContent = "";
        this.hide();
        scrollTo(0, 0);
        if (page?.classList.contains("lesson"))
            await this.start(["lab", "--lesson", name], options);
    }

    hide(): void {
        clearTimeout(this.addressTimer);
        this.controls.releaseAll();
        this.run?.abandon();
        this.run = undefined;
        this.root.dataset.address = "";
    }

    private turnTo(name: string): HTMLElement | undefined {
        const page = this.pages.find(({ dataset }) => dataset.page === name) ?? this.pages[0];
        const address = `#learn/${page?.dataset.page ?? ""}`;
        const hadFocus = this.root.contains(document.activeElement);
        for (const other of this.pages) other.hidden = other !== page;
        if (page?.classList.contains("lesson")) page.querySelector(".lab-place")?.append(this.root);
        if (hadFocus) part("lab-screens").focus({ preventScroll: true });
        markCurrent(document.querySelectorAll("#contents a"), (href) => href === address);
        byId("page-chooser", HTMLSelectElement).value = address;
        document.title = `${page?.querySelector("h1")?.textContent ?? ""} · midp`;
        return page;
    }

    /** After a link with a bad case, the lab says why, and opens the lesson's own. */
    private async start(command: string[], options: string[]): Promise<void> {
        const module = await compile();
        this.hide();
        const job = {
            args: [...command, "--saves", "saves", ...options],
            environment: ["XDG_DATA_HOME=/scratch"],
            files: new Map(),
        };
        const run = (this.run = new Run(module, job, (report) => {
            if (this.run === run) this.showReport(run, report);
        }));
        const ending = await run.ended;
        if (this.run !== run) return;
        part("lab-error").textContent = messagesOf(ending);
        if (options.length > 0) await this.start(command, []);
    }

    private showReport({ texts }: Run, report: Report): void {
        for (const [name, screen] of Object.entries(this.screens)) {
            screen.area = texts[name]?.split(" ").map(Number) as Area | undefined;
            if (report.picture && texts.labLesson) screen.show(report.picture);
        }
        const { labLesson = "", labTest, labCase, traps } = texts;
        part("lab-caption").textContent = texts.labCaption ?? "";
        if (report.texts.labLesson) {
            this.turnTo(labLesson);
            const links = rowsOf(traps).map(([test, numbers, textContent = ""]) =>
                make("a", { href: addressOfCase(labLesson, test, numbers), textContent }),
            );
            part("traps").replaceChildren(...links.map((link) => make("li", {}, link)));
        }
        if (report.texts.labLesson ?? report.texts.labTest ?? report.texts.labCase)
            this.follow(addressOfCase(labLesson, labTest, labCase));
    }

    /** The address follows the shapes, so that it always leads back to what is on show. */
    private follow(address: string): void {
        const isFirst = !this.root.dataset.address;
        this.root.dataset.address = address;
        part("copy-link").textContent = "Copy a link to this case";
        clearTimeout(this.addressTimer);
        if (isFirst) return;
        this.addressTimer = setTimeout(
            () => history.replaceState(null, "", address),
            ADDRESS_DELAY,
        );
    }

    private async copyLink(): Promise<void> {
        try {
            await navigator.clipboard.writeText(
                new URL(this.root.dataset.address ?? "", location.href).href,
            );
            part("copy-link").textContent = "Copied";
        } catch {
            part("copy-link").textContent = "Copy it from the address bar";
        }
    }
}
