// usage: compare.mjs FOLDER EFFORT
// Plays each JAR in the folder natively and as WebAssembly, on the key scripts that `midp explore`
// finds with that effort. The two must give the same hash, exit status, output and messages.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { BUILD, runInWebAssembly, runNatively } from "./both_ways";

const [folder = "", effort = ""] = process.argv.slice(2);

/** A game that paints nothing has no scripts, and gets three seconds with no keys. */
function explore(jar: string): (Buffer | string)[] {
    const scripts = mkdtempSync(join(tmpdir(), "midp-"));
    spawnSync(join(BUILD, "bin/midp"), ["explore", jar, scripts, "--effort", effort], {
        stdio: "ignore",
    });
    const found = readdirSync(scripts)
        .filter((name) => name.endsWith(".keys"))
        .map((name) => readFileSync(join(scripts, name)));
    rmSync(scripts, { recursive: true });
    return found.length > 0 ? found : ["3000 stop\n"];
}

const names = readdirSync(folder);
const totals = { JARs: 0, "that paint": 0, runs: 0, frames: 0, "runs that differ": 0 };

for (const jar of names.filter((name) => /\.jar$/i.test(name))) {
    const withJad = names.filter((name) => name.slice(0, -1) === jar.slice(0, -1));
    const files = Object.fromEntries(
        withJad.map((name) => [name, readFileSync(join(folder, name))]),
    );
    const framesBefore = totals.frames;
    for (const script of explore(join(folder, jar))) {
        const args = ["run", `./${jar}`, "--keys", "found.keys"];
        const inputs = { ...files, "found.keys": script };
        const native = runNatively(args, inputs),
            web = await runInWebAssembly(args, inputs);
        totals.runs++;
        totals.frames += Number(/^(\d+) frames, /m.exec(native.errors)?.[1] ?? 0);
        if (isDeepStrictEqual(native, web)) continue;
        totals["runs that differ"]++;
        console.log(
            `${jar}:\n  native: ${native.errors.slice(-300)}  web: ${web.errors.slice(-300)}`,
        );
    }
    totals.JARs++;
    if (totals.frames > framesBefore) totals["that paint"]++;
}
console.table(totals);
process.exitCode = totals["runs that differ"] > 0 || totals.frames === 0 ? 1 : 0;
