// usage: bench.mjs [JAR...]
// Measures the page in a browser: the time to its first frame, and how much of real time the
// brawler, the shooter and each JAR keep, at full speed and at a quarter of it.
//
// Chromium's own throttling leaves workers alone, and the game runs in one. So this stops all of the
// browser's processes for three quarters of every 16 ms.
import { basename } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Browser, Page } from "puppeteer-core";
import { launchBrowser, PAGE } from "./browser";

const STARTS = 5,
    PLAY_MILLISECONDS = 8000;

async function slowed<Result>(browser: Browser, work: Promise<Result>): Promise<Result> {
    const group = -(browser.process()?.pid ?? NaN);
    let isDone = false;
    const done = work.finally(() => (isDone = true));
    while (!isDone) {
        process.kill(group, "SIGSTOP");
        await sleep(12);
        process.kill(group, "SIGCONT");
        await sleep(4);
    }
    return done;
}

/** From the start of the navigation until the game's first frame is on the canvas. */
async function firstFrame(page: Page): Promise<number> {
    await page.goto("about:blank");
    await page.goto(PAGE, { waitUntil: "domcontentloaded" });
    const time = await page.waitForFunction(
        () => Number(document.getElementById("handset")?.dataset.frame) > 0 && performance.now(),
        { polling: "mutation" },
    );
    return Number(await time.jsonValue());
}

/** Virtual time as a part of real time, while a player taps keys. */
async function pace(page: Page): Promise<number> {
    const clocks = (): Promise<[number, number]> =>
        page.$eval("#handset", (handset): [number, number] => [
            Number((handset as HTMLElement).dataset.time),
            performance.now(),
        ]);
    const [virtual, real] = await clocks();
    for (const start = Date.now(); Date.now() - start < PLAY_MILLISECONDS;)
        for (const key of ["Enter", "ArrowRight", "5", "ArrowLeft"] as const)
            await page.keyboard.press(key, { delay: 150 });
    const [virtualEnd, realEnd] = await clocks();
    return (virtualEnd - virtual) / (realEnd - real);
}

async function medianFirstFrame(isSlowed: boolean): Promise<string> {
    const times: number[] = [];
    for (let round = 0; round < STARTS; round++) {
        const browser = await launchBrowser();
        const page = await browser.newPage();
        await sleep(1000); // for the browser's own start
        times.push(await (isSlowed ? slowed(browser, firstFrame(page)) : firstFrame(page)));
        await browser.close();
    }
    return `${(times.sort((a, b) => a - b)[STARTS >> 1] ?? NaN).toFixed(0)} ms`;
}

async function measurePace(browser: Browser, game: string): Promise<string> {
    const page = await browser.newPage();
    await page.setViewport({ width: 1366, height: 660 });
    const isJar = game.includes(".");
    await page.goto(`${PAGE}#play/${isJar ? "brawler" : game}`);
    if (isJar) await (await page.$("input#game-file"))?.uploadFile(game);
    await page.waitForSelector(
        `#handset[data-state=playing]${isJar ? ":not([data-game=brawler])" : ""}`,
    );
    const paces = [await pace(page), await slowed(browser, pace(page))];
    await page.close();
    return paces.map((part) => `${(100 * part).toFixed(1)}%`).join("\t");
}

console.log("\tfull speed\ta quarter");
console.log(`first frame\t${await medianFirstFrame(false)}\t${await medianFirstFrame(true)}`);
for (const game of ["brawler", "shooter", ...process.argv.slice(2)]) {
    const browser = await launchBrowser();
    console.log(`${basename(game)}\t${await measurePace(browser, game)}`);
    await browser.close();
}
