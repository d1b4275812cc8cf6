// Finding and making elements. Text always goes in as text: nothing in the page sets markup.

export function byId<Type extends HTMLElement>(id: string, type: new () => Type): Type {
    const element = document.getElementById(id);
    if (!(element instanceof type)) throw new Error(`the page has no ${id}`);
    return element;
}

export function part(id: string): HTMLElement {
    return byId(id, HTMLElement);
}

export function make<Tag extends keyof HTMLElementTagNameMap>(
    tag: Tag,
    properties: Partial<HTMLElementTagNameMap[Tag]>,
    ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
}

/** Marks the one link that leads to what is on show. */
export function markCurrent(links: Iterable<Element>, isCurrent: (href: string) => boolean): void {
    for (const link of links)
        link.setAttribute(
            "aria-current",
            isCurrent(link.getAttribute("href") ?? "") ? "page" : "false",
        );
}

export function download(name: string, bytes: Uint8Array<ArrayBuffer>): void {
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    make("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/** The cells of a table from the C: a line for each row, and tabs between its cells. */
export function rowsOf(table = ""): string[][] {
    return table
        .split("\n")
        .filter(Boolean)
        .map((line) => line.split("\t"));
}

/** Makes a button open the browser's chooser of files. */
export function onFilesChosen(
    button: string,
    input: string,
    take: (files: File[]) => Promise<void>,
): void {
    const chooser = byId(input, HTMLInputElement);
    part(button).onclick = () => chooser.click();
    chooser.onchange = () => {
        void take([...(chooser.files ?? [])]);
        chooser.value = "";
    };
}

/** The arrows change a closed list at every press, so from the keyboard only Enter, or leaving the
 * list, is a choice. A choice made in the list is also sent as the event "choice". */
export function onChoice(list: HTMLSelectElement, choose: (value: string) => void): void {
    let isBrowsing = false,
        isPending = false;
    const settle = (): boolean => {
        const hasChoice = isPending;
        isPending = false;
        if (hasChoice) choose(list.value);
        return hasChoice;
    };
    const finish = (): void => {
        if (settle()) list.dispatchEvent(new Event("choice"));
    };
    list.onkeydown = (event) => {
        isBrowsing = true;
        if (event.key !== "Enter" || !isPending) return;
        event.preventDefault();
        finish();
    };
    list.onkeyup = list.onpointerdown = () => (isBrowsing = false);
    list.onblur = settle;
    list.onchange = () => {
        isPending = true;
        if (!isBrowsing) finish();
    };
}
