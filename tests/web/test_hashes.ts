// The WebAssembly paints and prints what the native programs do.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { BUILD, runInWebAssembly, runNatively } from "../../tools/dev/web/both_ways";

async function assertSame(args, inputs = {}) {
    const native = runNatively(args, inputs);
    assert.deepEqual(await runInWebAssembly(args, inputs), native);
    return native;
}

test("the won brawler has its known hash", async () => {
    const inputs = { "win.keys": readFileSync("tests/brawler/win.keys") };
    const { errors } = await runInWebAssembly(["brawler", "--keys", "win.keys"], inputs);
    assert.equal(errors, readFileSync("tests/brawler/win.expected", "utf8"));
});

/** A key script that holds one key after another. The same seed gives the same script. */
function randomKeys(seed: number, duration: number): string {
    const keys = "FIRE FIRE 5 5 UP DOWN LEFT RIGHT 2 4 6 8 1 3 0 STAR SOFT1".split(" ");
    const below = (limit: number): number => (seed = (seed * 48271) % 0x7fffffff) % limit;
    let script = "";
    for (let time = 500; time < duration; time += 50 + below(200)) {
        const key = keys[below(keys.length)] ?? "";
        script += `${String(time)} press ${key}\n`;
        time += 50 + below(500);
        script += `${String(time)} release ${key}\n`;
    }
    return script;
}

const RANDOM = ["--keys", "random.keys", "--time", "30000"];
const inputs = {
    "random.keys": randomKeys(1, 30000),
    "shooter.jar": readFileSync(`${BUILD}/shooter.jar`),
};

for (const device of ["generic", "nokia-3410", "nokia-7210", "desktop"])
    for (const game of [["brawler"], ["run", "shooter.jar"]])
        test(`${game.at(-1)} on ${device}`, async () => {
            assert.match(
                (await assertSame([...game, "--device", device, ...RANDOM], inputs)).errors,
                /^\d{2,} frames/m,
            );
        });

test("the lab, through its lessons", async () => {
    const keys = Array.from({ length: 16 }, () => ["3", "RIGHT", "0", "1", "9", "SOFT2"]).flat();
    const script = keys.map((key, index) => `${200 * (index + 1)} tap ${key}\n`).join("");
    assert.match(
        (await assertSame(["lab", "--keys", "lab.keys", "--time", "20000"], { "lab.keys": script }))
            .errors,
        /^\d{2,} frames/m,
    );
});

/** CodePages needs encodings that wasi-libc lacks (docs/devices.md). The last test has the others. */
function programsIn(folder) {
    return readdirSync(`tests/java/${folder}`)
        .filter((name) => name.endsWith(".java"))
        .map((name) => name.slice(0, -5))
        .filter((name) => name !== "CodePages");
}

for (const folder of ["same", "phone"])
    for (const name of programsIn(folder))
        test(`the Java program ${name}`, async () => {
            const keys = `tests/java/${folder}/${name}.keys`;
            const { output } = await assertSame(
                ["run", "test.jad", "--time", "600000", "--saves", "saves", "--keys", "test.keys"],
                {
                    "test.jad": `MIDlet-1: Test, , ${folder === "same" ? "ProgramMidlet" : name}\nProgram: ${name}\n`,
                    "test.jar": readFileSync(`${BUILD}/tests/java/${folder}.jar`),
                    "test.keys": existsSync(keys) ? readFileSync(keys) : "",
                },
            );
            assert.notEqual(output, "");
        });

test("common encodings write and read their own scripts", async () => {
    const { output } = await assertSame(["run", "test.jad", "--time", "100"], {
        "test.jad": "Game: encodes\n",
        "test.jar": readFileSync(`${BUILD}/tests/web/games.jar`),
    });
    assert.match(output, /^GBK c9 bd true$/m);
    assert.doesNotMatch(output, /false/);
});
