// Makes the Learn view from the manual's own text: a page for each of its sections.
import { Marked, type Token, type Tokens } from "marked";
import { addressOfCommand } from "./page/addresses";

interface Page {
    /** A lesson's name in the lab, or else the anchor of its heading. */
    name: string;
    title: string;
    isLesson: boolean;
    tokens: Token[];
}

export interface Tutorial {
    contents: string;
    pageOptions: string;
    tutorial: string;
}

export function escapeHtml(text: string): string {
    return text.replace(/[&<>"]/g, (character) => `&#${String(character.charCodeAt(0))};`);
}

/** As GitHub makes it, which is how the manual's own links name a heading. */
function anchorOf(heading: string): string {
    return heading
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-");
}

function isHeading(token: Token): token is Tokens.Heading {
    return token.type === "heading";
}

/** The table of lessons at the top links each lesson's name to its section. */
function splitIntoPages(markdown: string): Page[] {
    const lessons = new Map(
        [...markdown.matchAll(/^\| \d+ \| \[(\w+)\]\(#([\w-]+)\)/gm)].map(([, name, anchor]) => [
            anchor,
            name,
        ]),
    );
    const pages: Page[] = [];
    for (const token of new Marked().lexer(markdown)) {
        if (isHeading(token) && token.depth <= 2) {
            const lesson = lessons.get(anchorOf(token.text));
            pages.push({
                name: lesson ?? anchorOf(token.text),
                title: token.text,
                isLesson: lesson !== undefined,
                tokens: [],
            });
        }
        pages.at(-1)?.tokens.push(token);
    }
    return pages;
}

function linkCommands(code: string): string {
    const linked = code.split("\n").map((line) => {
        const address = addressOfCommand(line);
        const [, before = "", command = ""] = /^(.*?)((?:make|lab|--lesson) .*)?$/.exec(line) ?? [];
        return address
            ? `${escapeHtml(before)}<a href="${escapeHtml(address)}">${escapeHtml(command)}</a>`
            : escapeHtml(line);
    });
    return `<code>${linked.join("\n")}</code>`;
}

/** A link to another page of the manual, which this file lacks, becomes plain words. */
function newRenderer(pages: Page[], picture: (path: string) => string, isLesson: boolean): Marked {
    const pageWith = (anchor: string): Page => {
        const page = pages.find(({ tokens }) =>
            tokens.some((token) => isHeading(token) && anchorOf(token.text) === anchor),
        );
        if (!page) throw new Error(`the tutorial has no heading #${anchor}`);
        return page;
    };
    return new Marked({
        renderer: {
            heading({ tokens, depth }): string {
                const tag = `h${String(Math.max(depth - 1, 1))}`;
                return `<${tag}>${this.parser.parseInline(tokens)}</${tag}>`;
            },
            link({ href, tokens }): string {
                const words = this.parser.parseInline(tokens);
                return href.startsWith("#")
                    ? `<a href="#learn/${pageWith(href.slice(1)).name}">${words}</a>`
                    : `<span title="In midp's source: docs/${escapeHtml(href)}">${words}</span>`;
            },
            paragraph({ tokens }): string {
                const words = this.parser.parseInline(tokens);
                return tokens[0]?.type === "image" ? words : `<p>${words}</p>`;
            },
            // In a lesson the picture is folded away, or it would be taken for the live lab.
            image({ href, text }): string {
                const image = `<img src="${picture(href)}" alt="" loading="lazy">`;
                return isLesson
                    ? `<details><summary>The picture: ${escapeHtml(text)}</summary>${image}</details>`
                    : `<figure>${image}<figcaption>${escapeHtml(text)}</figcaption></figure>`;
            },
            codespan: ({ text }): string => linkCommands(text),
            code: ({ text }): string => `<pre tabindex="0">${linkCommands(text)}</pre>`,
        },
    });
}

function linkTo(page: Page | undefined, relation?: "prev" | "next"): string {
    if (!page) return "";
    const words = { prev: `← ${page.title}`, next: `${page.title} →`, none: page.title }[
        relation ?? "none"
    ];
    return `<a href="#learn/${page.name}"${relation ? ` rel="${relation}"` : ""}>${escapeHtml(words)}</a>`;
}

/** `picture` gives the address of a picture that the text names. */
export function makeTutorial(markdown: string, picture: (path: string) => string): Tutorial {
    const pages = splitIntoPages(markdown);
    const sections = pages.map(({ name, isLesson, tokens }, index) => {
        const renderer = newRenderer(pages, picture, isLesson);
        // The lab comes after the heading and the first paragraph, which says what the test is.
        const split = tokens.findIndex((token) => token.type === "paragraph") + 1;
        const body =
            renderer.parser(tokens.slice(0, split)) +
            (isLesson ? '<div class="lab-place"></div>' : "") +
            renderer.parser(tokens.slice(split));
        const turn = `<p class="turn">${linkTo(pages[index - 1], "prev")}${linkTo(pages[index + 1], "next")}</p>`;
        return `<section data-page="${name}"${isLesson ? ' class="lesson"' : ""} hidden>${body}${turn}</section>`;
    });
    return {
        contents: pages.map((page) => `<li>${linkTo(page)}</li>`).join(""),
        pageOptions: pages
            .map(
                ({ name, title }) => `<option value="#learn/${name}">${escapeHtml(title)}</option>`,
            )
            .join(""),
        tutorial: sections.join("\n"),
    };
}
