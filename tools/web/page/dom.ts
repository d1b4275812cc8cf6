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
    setTimeout(() => {
        URL.revokeObjectURL(href);
    }, 60000);
}

/** The cells of a table from the C: a line for each row, and tabs between its cells. */
export function rowsOf(table = ""): string[][] {
    return table
        .split("\n")
        .filter(Boolean)
        .map((line) => line.split("\t"));
}
