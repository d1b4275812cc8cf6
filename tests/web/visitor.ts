// Drives the page as a visitor would: by its keys, its buttons and the files that it is given.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { BUILD } from "../../tools/dev/web/both_ways";
import { launchBrowser, PAGE } from "../../tools/dev/web/browser";

export const folder = mkdtempSync(join(tmpdir(), "midp-web-"));
let browser;

before(async () => (browser = await launchBrowser()));
after(async () => {
    await browser?.close();
    rmSync(folder, { recursive: true });
});

/** Writes a file in the scratch folder, and gives its path. */
export function file(name, bytes) {
    writeFileSync(join(folder, name), bytes);
    return join(folder, name);
}

/** The JAD and the JAR of one of java/Games.java. */
export function game(kind, title = "Games") {
    return [
        file("game.jad", `Game: ${kind}\nMIDlet-Name: ${title}\n`),
        file("game.jar", readFileSync(`${BUILD}/tests/web/games.jar`)),
    ];
}

/** Runs a command in the scratch folder. */
export function command(program, ...args) {
    const path = ["midp", "brawler"].includes(program) ? `${BUILD}/bin/${program}` : program;
    return spawnSync(path, args, { cwd: folder, encoding: "utf8" });
}

/** Waits for as long as a loaded machine may need, and then fails as the check does. */
export async function eventually(check) {
    for (const start = Date.now(); ; await sleep(20))
        try {
            return await check();
        } catch (error) {
            if (Date.now() - start > 30000) throw error;
        }
}

export class Tab {
    constructor(public page) {}

    text(selector) {
        return this.page.$eval(selector, (element) =>
            element.checkVisibility() ? element.textContent : "",
        );
    }

    says(selector, pattern) {
        return eventually(async () => assert.match(await this.text(selector), pattern));
    }

    /** What the handset is doing: its state, game, frame and time. */
    data() {
        return this.page.$eval("#handset", (handset) => ({ ...handset.dataset }));
    }

    is(state, id = /./) {
        return eventually(async () => {
            const data = await this.data();
            assert.equal(data.state, state);
            assert.match(data.game, id);
            assert.ok(state !== "playing" || Number(data.frame) > 0);
        });
    }

    async playsFor(milliseconds) {
        const end = Number((await this.data()).time) + milliseconds;
        await eventually(async () => assert.ok(Number((await this.data()).time) >= end));
    }

    async press(...keys) {
        for (const key of keys) await this.page.keyboard.press(key);
    }

    async choose(selector, ...paths) {
        await (await this.page.$(selector)).uploadFile(...paths);
    }

    async open(...paths) {
        await this.is("playing");
        await this.choose("#game-file", ...paths);
        await this.is("playing", /\./);
    }

    pixels(selector = "#screen") {
        return this.page.$eval(selector, (canvas) => canvas.toDataURL());
    }

    /** Waits for a test game to show that count, with that key down. */
    counts(count, keyCode = 0) {
        const read = (canvas) => [
            ...canvas.getContext("2d").getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data,
        ];
        return eventually(async () =>
            assert.deepEqual(await this.page.$eval("#screen", read), [
                keyCode & 0xff,
                0,
                count,
                255,
            ]),
        );
    }

    /** Clicks, and gives the path of the file that the page then hands to the browser. */
    async download(selector) {
        await this.page.evaluate(() => {
            const blobs = new Map(),
                create = URL.createObjectURL;
            URL.createObjectURL = (blob) => {
                const address = create(blob);
                blobs.set(address, blob);
                return address;
            };
            window.downloaded = new Promise((resolve) => {
                HTMLAnchorElement.prototype.click = async function () {
                    resolve([
                        this.download,
                        [...new Uint8Array(await blobs.get(this.href).arrayBuffer())],
                    ]);
                };
            });
        });
        await this.page.click(selector);
        const [name, bytes] = await this.page.evaluate(() => window.downloaded);
        return file(name, new Uint8Array(bytes));
    }
}

/** A test with a browser profile of its own. It fails if the script throws, or uses the network. */
export function pageTest(name, body, options = {}) {
    test(name, { timeout: 120000, ...options }, async () => {
        const context = await browser.createBrowserContext();
        const faults = [];
        async function visit(
            address = "",
            { viewport = { width: 1280, height: 900 }, prepare } = {},
        ) {
            const page = await context.newPage();
            page.on("pageerror", (error) => faults.push(error.message));
            page.on(
                "request",
                (request) =>
                    /^(file|blob|data|about):/.test(request.url()) || faults.push(request.url()),
            );
            await page.setViewport(viewport);
            if (prepare) await page.evaluateOnNewDocument(prepare);
            await page.goto(PAGE + address);
            return new Tab(page);
        }
        try {
            await body(visit);
            assert.deepEqual(faults, []);
        } finally {
            await context.close();
        }
    });
}
