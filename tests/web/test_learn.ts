// The tutorial in the page: its text, its links, and the live lab.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { eventually, pageTest } from "./visitor";

const manual = readFileSync("docs/collision.md", "utf8");
const HEADING = "#tutorial section:not([hidden]) > h1";

function showsCase(tab, pattern) {
    return eventually(async () =>
        assert.match(await tab.page.$eval("#lab", ({ dataset }) => dataset.address ?? ""), pattern),
    );
}

async function go(tab, address) {
    await tab.page.evaluate((hash) => (location.hash = hash), address);
}

pageTest(
    "each lesson has the manual's text, the live lab, and links to its wrong cases",
    async (visit) => {
        const lessons = [...manual.matchAll(/^\| (\d+) \| \[(\w+)\]/gm)];
        assert.equal(lessons.length, 16);
        const tab = await visit("#learn");
        for (const [, number, name] of lessons) {
            await go(tab, `learn/${name}`);
            await showsCase(tab, new RegExp(`^#learn/${name}\\?`));
            const [, title, code] = new RegExp(
                `^## (${number}\\. .*)[^]*?\`\`\`java\\n([^]*?)\\n\`\`\``,
                "m",
            ).exec(manual);
            assert.equal(await tab.text(HEADING), title);
            assert.ok((await tab.text(`[data-page=${name}]`)).includes(code));
            assert.ok(await tab.page.$(`[data-page=${name}] #lab`));

            const link = await tab.page.$eval("#traps a", (anchor) => anchor.getAttribute("href"));
            await go(tab, link);
            await showsCase(tab, new RegExp(`^${link.replace("?", "\\?")}`));
        }
    },
);

pageTest("every link and picture of the tutorial leads somewhere", async (visit) => {
    const tab = await visit("#learn");
    const broken = await tab.page.evaluate(async () => {
        const pages = [...document.querySelectorAll("[data-page]")].map(
            ({ dataset }) => `#learn/${dataset.page}`,
        );
        const links = [...document.querySelectorAll("#learn-view a")].map(
            (link) => link.getAttribute("href").split("?")[0],
        );
        for (const image of document.querySelectorAll("#learn-view img"))
            await Object.assign(image, { loading: "eager" }).decode();
        return links.filter((link) => ![...pages, "#play/shooter", "#play/brawler"].includes(link));
    });
    assert.deepEqual(broken, []);
});

pageTest("keys move a shape, and the address leads back to it", async (visit) => {
    const tab = await visit("#learn/edges?case=0,0,4,4,8,0,4,4");
    await showsCase(tab, /case=0,0,4,4,8,0,4,4$/);
    await tab.page.focus("#lab-screens");
    await tab.press("ArrowLeft", "1");
    await eventually(async () =>
        assert.equal(
            await tab.page.evaluate(() => location.hash),
            "#learn/edges?test=corners&case=0,0,4,4,7,0,4,4",
        ),
    );
    await tab.page.reload();
    await showsCase(tab, /test=corners&case=0,0,4,4,7,0,4,4$/);
    await tab.page.focus("#lab-screens");
    await tab.press("F2");
    await tab.says(HEADING, /^4\. Touching/);
});

for (const [canvas, width] of [
    ["#lab-whole", 1280],
    ["#lab-stage", 360],
])
    pageTest(`a shape can be dragged in a page ${width} wide`, async (visit) => {
        const tab = await visit("#learn/edges?case=0,0,20,20,0,0,20,20", {
            viewport: { width, height: 900 },
        });
        await showsCase(tab, /20,0,0,20,20$/);
        const box = await (await tab.page.$(canvas)).boundingBox();
        const x = box.x + box.width * (width > 360 ? 0.17 : 0.5),
            y = box.y + box.height * 0.42;
        await tab.page.mouse.move(x, y);
        await tab.page.mouse.down();
        await tab.page.mouse.move(x + 40, y);
        await tab.page.mouse.up();
        await showsCase(tab, /case=0,0,20,20,[1-9],0,20,20$/);
        assert.ok(
            await tab.page.evaluate(() => document.documentElement.scrollWidth <= innerWidth),
        );
    });

pageTest("a link with a bad case says why, and opens the lesson's own", async (visit) => {
    const tab = await visit("#learn/edges?case=1,2,<b>3");
    await tab.says("#lab-error", /item 3, "<b>3", is not a whole number/);
    await showsCase(tab, /^#learn\/edges\?/);
});
