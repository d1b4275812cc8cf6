// Opens the built page from its file in a real browser. BROWSER_COMMAND names a Chromium or a Firefox.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import puppeteer, { type Browser } from "puppeteer-core";
import { BUILD } from "./both_ways";

export const PAGE = pathToFileURL(join(BUILD, "web/midp.html")).href;

const command = process.env.BROWSER_COMMAND || "chromium";
export const IS_FIREFOX = /firefox/i.test(command);

export function launchBrowser(): Promise<Browser> {
    const executablePath = execFileSync("sh", ["-c", 'command -v "$0"', command], {
        encoding: "utf8",
    }).trim();
    if (IS_FIREFOX) return puppeteer.launch({ executablePath, browser: "firefox" });
    // Chromium refuses to start its sandbox as root.
    const asRoot = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
    return puppeteer.launch({
        executablePath,
        args: ["--disable-gpu", "--disable-quic", "--disable-component-update", ...asRoot],
    });
}
