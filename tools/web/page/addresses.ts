// The page's addresses: "#play/GAME", and "#learn/PAGE?test=NAME&case=NUMBERS".

export function addressOfCase(lesson: string, test?: string, numbers?: string): string {
    const query = [test && `test=${test}`, numbers && `case=${numbers}`].filter(Boolean).join("&");
    return `#learn/${lesson}${query && "?"}${query}`;
}

const MAKE_TARGETS: Record<string, string> = {
    "make shooter": "#play/shooter",
    "make run": "#play/brawler",
};

/** Where the page does what that command does on the desktop; undefined if it does not. */
export function addressOfCommand(command: string): string | undefined {
    const option = (name: string): string | undefined =>
        new RegExp(`--${name} ([\\w,-]+)`).exec(command)?.[1];
    const lesson = option("lesson");
    return lesson === undefined
        ? MAKE_TARGETS[command]
        : addressOfCase(lesson, option("test"), option("case"));
}

export interface Address {
    view: string;
    name: string;
    query: URLSearchParams;
}

export function parseAddress(hash: string): Address {
    const [, view = "", name = "", query = ""] = /^#?([^/?]*)\/?([^?]*)\??(.*)$/.exec(hash) ?? [];
    return { view: view || "play", name, query: new URLSearchParams(query) };
}
