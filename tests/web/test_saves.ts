// Saves in the page: across reloads and tabs, with no storage, and to and from the desktop.
import assert from "node:assert/strict";
import { mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { IS_FIREFOX } from "../../tools/dev/web/browser";
import { command, eventually, file, folder, game, pageTest } from "./visitor";

/** It never creates the database, which is the page's to do. */
function storedPaths(tab) {
    const list = () =>
        new Promise((resolve, reject) => {
            const request = indexedDB.open("midp");
            request.onupgradeneeded = () => request.transaction.abort();
            request.onerror = () => reject(request.error);
            request.onsuccess = () => {
                const keys = request.result.transaction("files").objectStore("files").getAllKeys();
                keys.onsuccess = () => resolve(keys.result.join("\n"));
                keys.onerror = () => reject(keys.error);
                request.result.close();
            };
        });
    return tab.page.evaluate(list);
}

/** Waits until the browser has stored a file whose path matches. */
function stored(tab, pattern) {
    return eventually(async () => assert.match(await storedPaths(tab), pattern));
}

async function playTo(tab, count, from = 0) {
    for (let next = from + 1; next <= count; next++) {
        await tab.press("Enter");
        await tab.counts(next);
    }
}

async function restart(tab) {
    await tab.page.click("#restart");
    await tab.says("#status", /^$/);
    await tab.is("playing");
}

/** Plays on the desktop from the saves in that folder, and gives the count at its end. */
function desktopCount(saves, presses = 0, ...options) {
    const keys = file(
        "count.keys",
        Array.from({ length: presses }, (_, index) => `${200 * (index + 1)} tap FIRE\n`).join(""),
    );
    const ran = command(
        "midp",
        "run",
        "game.jad",
        "--headless",
        "--saves",
        saves,
        "--keys",
        keys,
        ...options,
    );
    assert.equal(ran.status, 0, ran.stderr);
    return Number(/(\d+)\n$/.exec(ran.stdout)[1]);
}

pageTest("a record store and a slot survive a reload", async (visit) => {
    const tab = await visit();
    await tab.open(...game("saves at once"));
    await playTo(tab, 1);
    await tab.press("s");
    await playTo(tab, 2, 1);
    await tab.download("#export-state");
    await stored(tab, /slot-1.*png/);
    await tab.page.reload();
    await tab.counts(2);
    await restart(tab);
    await tab.counts(2);
    await tab.says("#slots label", /^1\. .*\d\d.\d\d/);
    assert.ok(
        (await tab.page.$eval("#slots img", (image) =>
            image.decode().then(() => image.naturalWidth),
        )) > 100,
    );
    await tab.press("l");
    await tab.counts(1);
});

pageTest("a game that saves only at its end loses nothing in a reload", async (visit) => {
    const tab = await visit();
    await tab.open(...game("saves at the end"));
    await playTo(tab, 1);
    await stored(tab, /unfinished-Games/);
    await tab.page.reload();
    await tab.says("#message", /where it was left/);
    await tab.counts(1);
    await restart(tab);
    await stored(tab, /count-.*\.rms/);
    await tab.counts(1);
});

pageTest("a second tab waits, and can take the very run over", async (visit) => {
    const first = await visit();
    await first.open(...game("saves at the end"));
    await playTo(first, 2);
    const second = await visit(await first.page.evaluate(() => location.hash));
    await second.says("#curtain", /open in another tab/);
    await second.page.click("#take-over");
    await second.counts(2);
    await first.is("elsewhere");
    await playTo(second, 3, 2);
    await first.page.bringToFront();
    await first.page.click("#take-over");
    await first.counts(3);
});

pageTest("a waiting tab starts when the other is closed", async (visit) => {
    const first = await visit();
    await first.is("playing");
    const second = await visit();
    await second.is("elsewhere");
    await first.page.close();
    await second.is("playing");
});

const REFUSALS = {
    "has no storage": () => {
        IDBFactory.prototype.open = () => {
            throw new DOMException("Storage is off", "SecurityError");
        };
    },
    "is full": () => {
        IDBObjectStore.prototype.put = () => {
            throw new DOMException("Storage is full", "QuotaExceededError");
        };
    },
};

for (const [how, prepare] of Object.entries(REFUSALS))
    pageTest(`if the browser ${how}, the player is told and can export`, async (visit) => {
        const tab = await visit("", { prepare });
        await tab.open(...game("saves at once"));
        await playTo(tab, 2);
        await tab.says("#storage-warning", /will not store your saves \(Storage is/);
        const address = await tab.page.evaluate(() => location.hash);
        await tab.page.click('a[href="#play/shooter"]');
        await tab.is("playing", /shooter/);
        await tab.page.click(`a[href="${address}"]`);
        await tab.counts(2);
        assert.ok(
            await tab.page.evaluate(
                () => !dispatchEvent(new Event("beforeunload", { cancelable: true })),
            ),
        );

        const zip = await tab.download("#export-saves");
        rmSync(`${folder}/exported`, { recursive: true, force: true });
        mkdirSync(`${folder}/exported`);
        assert.equal(
            command("cmake", "-E", "chdir", "exported", "cmake", "-E", "tar", "xf", zip).status,
            0,
        );
        assert.equal(desktopCount("exported"), 2);
    });

pageTest(
    "the desktop's folder is imported, and what it replaces can be brought back",
    async (visit) => {
        const paths = game("saves at once");
        assert.equal(desktopCount("desktop", 5, "--save-state", "slot-4.state"), 5);
        file(
            `desktop/${readdirSync(`${folder}/desktop`)[0]}/slot-4.state`,
            readFileSync(`${folder}/slot-4.state`),
        );
        assert.equal(
            command("cmake", "-E", "tar", "cf", "desktop.zip", "--format=zip", "desktop").status,
            0,
        );
        const tab = await visit();
        await tab.open(...paths);
        await playTo(tab, 1);
        await tab.choose("#import-file", `${folder}/desktop.zip`);
        await tab.says("#message", /Imported 1 record store and 1 slot/);
        await tab.counts(5);
        await eventually(async () =>
            assert.ok(await tab.page.$("#slots label:nth-child(4) img[src]")),
        );
        await tab.press("u");
        await tab.counts(1);
    },
);

pageTest("a tab whose saves are not stored keeps its game from another tab", async (visit) => {
    const first = await visit();
    await first.open(...game("saves at once"));
    const address = await first.page.evaluate(() => location.hash);
    await first.page.evaluate(() => (window.put = IDBObjectStore.prototype.put));
    await first.page.evaluate(REFUSALS["is full"]);
    await playTo(first, 2);
    await first.page.click('a[href="#play/shooter"]');
    await first.is("playing", /shooter/);
    const second = await visit(address);
    await second.is("elsewhere");
    await second.page.click("#take-over");
    await second.says("#message", /The other tab keeps the game/);

    await first.page.evaluate(() => (IDBObjectStore.prototype.put = window.put));
    await second.page.click("#take-over");
    await second.counts(2);
});

pageTest(
    "the open game's saves outlive the clearing of the site's data",
    async (visit) => {
        const tab = await visit();
        await tab.open(...game("saves at once"));
        await playTo(tab, 2);
        await stored(tab, /count-/);
        const tools = await tab.page.createCDPSession();
        await tools.send("Storage.clearDataForOrigin", { origin: "file://", storageTypes: "all" });
        await eventually(async () => assert.doesNotMatch(await storedPaths(tab), /library/));
        await stored(tab, /count-/);
        await tab.page.click('a[href="#play/shooter"]');
        await tab.is("playing", /shooter/);
        await tab.open(...game("saves at once"));
        await tab.counts(2);
    },
    { skip: IS_FIREFOX && "only Chromium can be told to clear it" },
);

pageTest("an old version's unfinished run does not take newer saves back", async (visit) => {
    const [jad, jar] = game("saves at once");
    const tab = await visit();
    await tab.open(jad, jar);
    await playTo(tab, 1);
    await stored(tab, /unfinished-Games/);
    const old = await tab.page.evaluate(() => location.hash);
    await tab.page.close();

    mkdirSync(`${folder}/newer`);
    command("cmake", "-E", "chdir", "newer", "cmake", "-E", "tar", "xf", jar);
    file("newer/level.txt", "one more level");
    command(
        "cmake",
        "-E",
        "chdir",
        "newer",
        "cmake",
        "-E",
        "tar",
        "cf",
        jar,
        "--format=zip",
        ...readdirSync(`${folder}/newer`),
    );
    const later = await visit("#play/shooter");
    await later.open(jad, jar);
    await later.counts(1);
    await playTo(later, 3, 1);
    await later.page.evaluate((hash) => (location.hash = hash), old);
    await later.says("#message", /This is a new run/);
    await later.counts(3);
});

pageTest("an export holds the run of a game that has not saved it yet", async (visit) => {
    const tab = await visit();
    await tab.open(...game("saves at the end"));
    await playTo(tab, 2);
    const zip = await tab.download("#export-saves");
    await playTo(tab, 3, 2);
    await tab.choose("#import-file", zip);
    await tab.says("#message", /Its last run[^]*This is a new run/);
    await tab.press("u");
    await tab.counts(3);
    await tab.press("u");
    await tab.counts(2);
});

pageTest("a bad import is refused, and the run goes on where it was", async (visit) => {
    const tab = await visit();
    await tab.open(...game("counts"));
    await playTo(tab, 2);
    command("brawler", "--headless", "--time", "2000", "--save-state", "other.state");
    file("nothing.txt", "nothing");
    command("cmake", "-E", "tar", "cf", "nothing.zip", "--format=zip", "nothing.txt");
    const refusals = [
        [file("bad.zip", "no ZIP"), /bad.zip: is not a ZIP file/],
        [`${folder}/nothing.zip`, /no saves of this game/],
        [file("bad.state", "no state"), /bad.state:1: /],
        [`${folder}/other.state`, /other.state: cannot be resumed/],
    ];
    for (const [path, message] of refusals) {
        await tab.choose("#import-file", path);
        await tab.says("#message", message);
        await tab.is("playing");
        await tab.counts(2);
    }
});

for (const [id, ...program] of [
    ["brawler", "brawler"],
    ["shooter", "midp", "run", "shooter.jar"],
])
    pageTest(`the ${id}'s state goes from the page to the desktop and back`, async (visit) => {
        file("shooter.jar", readFileSync(`${process.env.BUILD}/shooter.jar`));
        const tab = await visit(`#play/${id}`);
        await tab.is("playing");
        await tab.press("Enter", "ArrowRight");
        await tab.playsFor(2200);
        const state = await tab.download("#export-state");
        const ran = command(
            ...program,
            "--headless",
            "--resume",
            state,
            "--frames",
            "400",
            "--save-state",
            `${id}.state`,
        );
        assert.equal(ran.status, 0, ran.stderr);
        const [, frames] = /^(\d+) frames/m.exec(ran.stderr);
        await tab.choose("#import-file", `${folder}/${id}.state`);
        await tab.says("#status", new RegExp(`^Frame ${frames}\\.`));
    });

pageTest("the files of storage format 1 open", async (visit) => {
    const fixture = JSON.parse(readFileSync("tests/web/format-1.json", "utf8"));
    const tab = await visit("#about");
    await tab.page.evaluate(async (files) => {
        await new Promise((resolve) => {
            const request = indexedDB.open("midp", 1);
            request.onupgradeneeded = () => request.result.createObjectStore("files");
            request.onsuccess = () => {
                const transaction = request.result.transaction("files", "readwrite");
                for (const { path, modified, base64 } of files)
                    transaction.objectStore("files").put(
                        {
                            modified,
                            bytes: Uint8Array.from(atob(base64), (c) => c.charCodeAt(0)),
                        },
                        path,
                    );
                transaction.oncomplete = resolve;
            };
        });
    }, fixture);
    await tab.page.click('a[href="#play"]');
    await tab.says("#games", /Games/);
    await tab.page.click("#games li:last-child a");
    await tab.says("#message", /where it was left/);
    await tab.counts(2);
    assert.equal(await tab.page.$eval("#device", ({ value }) => value), "desktop");
    await restart(tab);
    await tab.counts(2);
    await tab.press("l");
    await tab.counts(1);
});
