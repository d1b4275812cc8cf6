// Playing in the page: input, sound, opening files, and games that misbehave.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, statSync } from "node:fs";
import { test } from "node:test";
import { BUILD } from "../../tools/dev/web/both_ways";
import { decodeBase85, encodeBase85 } from "../../tools/web/page/base85";
import { command, eventually, file, folder, game, pageTest } from "./visitor";

const PHONE = { width: 360, height: 640, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };

test("the page is under 3 MB", () => {
    assert.ok(statSync(`${BUILD}/web/midp.html`).size < 3_000_000);
});

test("bytes of any length come back from their text, which cannot begin a tag", () => {
    for (let length = 0; length < 300; length++) {
        const bytes = Uint8Array.from({ length }, (_, index) =>
            length % 7 ? index * length : 255,
        );
        assert.deepEqual(decodeBase85(encodeBase85(bytes)), bytes);
        assert.match(encodeBase85(bytes), /^[(-;=-~]+$/);
    }
});

pageTest("the brawler plays at once, pauses and goes back", async (visit) => {
    const tab = await visit();
    await tab.is("playing", /brawler/);
    await tab.press("Enter");
    await tab.playsFor(500);
    await tab.press("p");
    await tab.says("#status", /^Frame \d+/);
    const { frame } = await tab.data(),
        present = await tab.pixels();
    await tab.press("r");
    await tab.says("#status", /s back/);
    assert.notEqual(await tab.pixels(), present);
    assert.ok(Number((await tab.data()).frame) < Number(frame));
    await tab.press("p");
    await tab.says("#message", /Went back. U undoes that/);
    await tab.press("u");
    await tab.says("#message", /^Brought back run 1; U again goes through the other kept runs.×$/);
    assert.equal(await tab.pixels(), present);
});

pageTest("the shooter's wrong answer is a link to its case in the lab", async (visit) => {
    const tab = await visit("#play/shooter");
    await tab.is("playing", /shooter/);
    // A state from a headless run has a fixed date, and so always the same rocks.
    const keys = file("start.keys", "500 tap FIRE\n");
    command(
        "midp",
        "run",
        `${BUILD}/shooter.jar`,
        "--headless",
        "--keys",
        keys,
        "--time",
        "1000",
        "--save-state",
        "start.state",
    );
    await tab.choose("#import-file", `${folder}/start.state`);
    await tab.says("#message", /where it was left/);
    await tab.press("x", "f");
    await tab.says("#message", /A false hit in Actor\./);
    const { frame } = await tab.data();
    await tab.page.click("#message a");
    await tab.says("section:not([hidden]) > h1", /Four edges/);
    assert.match(await tab.page.evaluate(() => location.hash), /^#learn\/edges\?.*case=\d/);
    await tab.page.evaluate(() => history.back());
    await tab.says("#message", /A false hit/);
    assert.equal((await tab.data()).frame, frame);
});

pageTest("a key stays down until the keyboard and the mouse have both let go", async (visit) => {
    const tab = await visit();
    await tab.open(...game("counts"));
    await tab.page.keyboard.down("7");
    await tab.counts(0, 55);
    await tab.page.hover('.digits [data-key="7"]');
    await tab.page.mouse.down();
    await tab.page.keyboard.up("7");
    await tab.playsFor(300);
    await tab.counts(0, 55);
    await tab.page.mouse.up();
    await tab.counts(0);
});

pageTest(
    "on a phone the handset fits the screen, and a thumb rolls between keys",
    async (visit) => {
        const tab = await visit("", { viewport: PHONE });
        await tab.open(...game("counts"));
        const box = (selector) =>
            tab.page.$eval(selector, (element) => element.getBoundingClientRect().toJSON());
        assert.ok((await box("#handset")).bottom <= PHONE.height);
        assert.ok(
            (await tab.page.evaluate(() => document.documentElement.scrollWidth)) <= PHONE.width,
        );
        const [seven, nine] = [
            await box('.digits [data-key="7"]'),
            await box('.digits [data-key="9"]'),
        ];
        await tab.page.touchscreen.touchStart(seven.x + 20, seven.y + 20);
        await tab.counts(0, 55);
        await tab.page.touchscreen.touchMove(nine.x + 20, nine.y + 20);
        await tab.counts(0, 57);
        await tab.page.touchscreen.touchEnd();
        await tab.counts(0);
    },
);

pageTest("a controller's buttons and sticks press keys, and unplugging lets go", async (visit) => {
    const tab = await visit();
    await tab.open(...game("counts"));
    const hold = (pad) =>
        tab.page.evaluate((held) => {
            navigator.getGamepads = () => [held && { index: 0, ...held }];
            dispatchEvent(new Event("gamepadconnected"));
        }, pad);
    await hold({ buttons: [{ value: 1 }], axes: [] });
    await tab.counts(1);
    await hold({ buttons: [], axes: [0, 0, 0.9, 0] });
    await tab.counts(1, 54);
    await hold(null);
    await tab.counts(1);
});

pageTest("in a text field the letters type, and are no shortcuts", async (visit) => {
    const tab = await visit();
    await tab.open(...game("types"));
    await tab.press("Enter");
    await tab.says("#status", /Typing/);
    await tab.press("p", "r", "s", "q", "Backspace", "F1");
    await tab.counts(3);
});

pageTest("a game's sound reaches the speaker", async (visit) => {
    const prepare = () => {
        const start = AudioBufferSourceNode.prototype.start;
        AudioBufferSourceNode.prototype.start = function (time) {
            window.loudest = Math.max(window.loudest ?? 0, ...this.buffer.getChannelData(0));
            start.call(this, time);
        };
    };
    const tab = await visit("", { prepare });
    await tab.open(...game("beeps"));
    await tab.press("Enter");
    await eventually(async () => assert.ok((await tab.page.evaluate(() => window.loudest)) > 0.05));
});

pageTest("the keyboard alone reaches every control, and Enter presses it", async (visit) => {
    const tab = await visit();
    await tab.is("playing");
    await tab.says("#slots", /Empty/);
    const focused = () =>
        tab.page.evaluate(() => document.activeElement.id || document.activeElement.textContent);
    const reached = [];
    while (reached.at(-1) !== "Keys" && reached.length < 40) {
        await tab.press("Tab");
        reached.push(await focused());
        if (reached.at(-1) === "save") await tab.press("Enter");
    }
    for (const name of ["Pause P", "open", "device", "restart", "load", "export-saves", "import"])
        assert.ok(reached.includes(name), name);
    await tab.says("#message", /Saved to slot 1/);
});

pageTest("the handset that is chosen is used, and remembered for that game", async (visit) => {
    const tab = await visit();
    await tab.is("playing");
    const isWide = () => tab.page.$eval("#screen", ({ width, height }) => width > height);
    await tab.says("#device", /nokia-3410/);
    assert.equal(await isWide(), false);
    await tab.page.select("#device", "nokia-3410");
    await eventually(async () => assert.ok(await isWide()));
    await tab.page.reload();
    await eventually(async () =>
        assert.equal(await tab.page.$eval("#device", ({ value }) => value), "nokia-3410"),
    );
    await tab.page.click('a[href="#play/shooter"]');
    await tab.says("#device", /Automatic: generic/);
});

pageTest("the arrows look through the handsets, and Enter chooses one", async (visit) => {
    const tab = await visit();
    await tab.says("#device", /Automatic: generic/);
    await tab.page.focus("#device");
    await tab.press("ArrowDown", "ArrowDown", "ArrowDown");
    assert.equal(await tab.page.$eval("#device:focus", ({ selectedIndex }) => selectedIndex), 3);
    assert.match(await tab.text("#device"), /Automatic: generic/);
    await tab.press("Enter");
    await eventually(async () => assert.doesNotMatch(await tab.text("#device"), /Automatic:/));
    assert.equal(await tab.page.$eval("#device", ({ selectedIndex }) => selectedIndex), 3);
});

pageTest("Back returns to the first game, and a new visit to the last", async (visit) => {
    const tab = await visit();
    await tab.is("playing", /brawler/);
    await tab.page.click('a[href="#play/shooter"]');
    await tab.is("playing", /shooter/);
    await tab.page.evaluate(() => history.back());
    await tab.is("playing", /brawler/);
    await tab.page.evaluate(() => history.forward());
    await tab.is("playing", /shooter/);
    await tab.page.close();
    await (await visit()).is("playing", /shooter/);
});

pageTest("a dropped ZIP file's games are listed, and are there after a reload", async (visit) => {
    mkdirSync(`${folder}/pack/more`, { recursive: true });
    file("pack/shooter.jar", readFileSync(`${BUILD}/shooter.jar`));
    file("pack/broken.jar", "no JAR");
    game("counts", "Zipped").forEach((path, index) =>
        file(`pack/more/a.ja${"dr"[index]}`, readFileSync(path)),
    );
    assert.equal(command("cmake", "-E", "tar", "cf", "pack.zip", "--format=zip", "pack").status, 0);
    const tab = await visit("#about");
    await tab.page.evaluate(
        (bytes) => {
            const event = new Event("drop", { bubbles: true, cancelable: true });
            document.body.dispatchEvent(
                Object.assign(event, {
                    dataTransfer: { files: [new File([new Uint8Array(bytes)], "pack.zip")] },
                }),
            );
        },
        [...readFileSync(`${folder}/pack.zip`)],
    );
    await tab.says("#message", /2 games are now in the list[^]*broken.jar: /);
    await tab.page.reload();
    await tab.says("#games", /Zipped/);
    await tab.page.click("#games li:last-child a");
    await tab.is("playing", /Zipped/);
    await tab.press("Enter");
    await tab.counts(1);
    await tab.page.click("#games li:last-child button");
    await eventually(async () => assert.doesNotMatch(await tab.text("#games"), /Zipped/));
});

pageTest("a bad file gets the desktop's message, and the game goes on", async (visit) => {
    const bad = {
        "empty.jar": "",
        "text.jar": "<html>Not found</html>",
        "cut.jar": readFileSync(`${BUILD}/shooter.jar`).subarray(0, 3000),
        "alone.jad": "MIDlet-Jar-URL: other.jar\n",
        "damaged.zip": "PK\x03\x04 and no more",
        "huge.jar": new Uint8Array(33 << 20),
    };
    const tab = await visit();
    await tab.is("playing");
    for (const [name, bytes] of Object.entries(bad)) {
        await tab.choose("#game-file", file(name, bytes));
        const { status, stderr } = command("midp", "run", name, "--headless");
        assert.equal(status, 2);
        await eventually(async () =>
            assert.equal(`midp run: ${await tab.text("#message-text")}\n`, stderr),
        );
    }
    await tab.playsFor(100);
});

pageTest("text from a JAR stays text", async (visit) => {
    const title = '<img src=x onerror="document.title=1"><b>&amp;';
    const tab = await visit();
    await tab.open(...game("throws", title));
    await tab.press("Enter");
    await tab.says("#message", /RuntimeException/);
    for (const place of ["#games", "#game-title", "#message"])
        assert.ok((await tab.text(place)).includes(title), place);
    assert.equal(await tab.page.$("#games img, #game-title b, #message b"), null);
    assert.equal(await tab.page.title(), `${title} · midp`);
});

pageTest("a runaway game leaves the page in working order", async (visit) => {
    const tab = await visit();
    await tab.open(...game("runs away"));
    await tab.press("Enter");
    await tab.playsFor(20);
    await tab.page.click('a[href="#play/brawler"]');
    await tab.is("playing", /brawler/);
    await tab.playsFor(100);
});

pageTest("a game that quits can be played again", async (visit) => {
    const tab = await visit();
    await tab.open(...game("quits"));
    await tab.press("Enter");
    await tab.is("ended");
    await tab.page.click("#again");
    await tab.is("playing");
    await tab.counts(0);
});
