// usage: assemble.js PAGE WASM SHOOTER SCRIPT WORKER STYLE NAME=LICENCE...
// Puts everything into the one HTML file. It runs in the top folder of the source.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { encodeBase85 } from "./page/base85";
import { newFile } from "./page/files";
import { Program } from "./page/program";
import { escapeHtml, makeTutorial } from "./tutorial";

function text(path: string): string {
    return readFileSync(path, "utf8");
}

function packed(path: string): string {
    return encodeBase85(gzipSync(readFileSync(path), { level: 9 }));
}

/** Lossless WebP takes half the room of the manual's PNG files. */
function picture(path: string): string {
    const webp = execFileSync("cwebp", ["-quiet", "-lossless", `docs/${path}`, "-o", "-"]);
    return `data:image/webp;base64,${webp.toString("base64")}`;
}

function licence(argument: string): string {
    const [, name = "", path = ""] = /^([^=]*)=(.*)$/.exec(argument) ?? [];
    return `<details><summary>${escapeHtml(name)}</summary><pre>${escapeHtml(text(path))}</pre></details>`;
}

/** The rows of the page's own games, so that it need not start a program to learn them. */
async function listBundled(wasm: string, shooter: string): Promise<string> {
    const files = new Map([["shooter.jar", newFile(new Uint8Array(readFileSync(shooter)))]]);
    const program = await Program.create(new WebAssembly.Module(readFileSync(wasm)), {
        args: ["list", "", ...files.keys()],
        files,
    });
    program.run();
    if (program.printed.errors) throw new Error(program.printed.errors);
    return program.printed.output;
}

const [page = "", wasm = "", shooter = "", script = "", worker = "", style = "", ...licences] =
    process.argv.slice(2);
const parts: Record<string, string> = {
    ...makeTutorial(text("docs/collision.md"), picture),
    icon: `data:image/svg+xml;base64,${readFileSync("tools/dev/package/midp.svg").toString("base64")}`,
    licences: licences.map(licence).join("\n"),
    style: text(style),
    program: packed(wasm),
    shooter: packed(shooter),
    bundled: await listBundled(wasm, shooter),
    worker: text(worker),
    script: text(script),
    scriptHash: `sha256-${createHash("sha256").update(text(script)).digest("base64")}`,
};
const html = text("tools/web/page/page.html").replace(/\{\{(\w+)\}\}/g, (_, name: string) => {
    const value = parts[name];
    if (value === undefined) throw new Error(`the page asks for an unknown part: ${name}`);
    return value;
});
writeFileSync(page, html);
