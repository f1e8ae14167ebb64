// Reads the book from disk in Chromium, as a reader would. run.sh starts this.
"use strict";
const assert = require("node:assert/strict");
const {execFileSync} = require("node:child_process");
const fs = require("node:fs");
const {test, before, after} = require("node:test");
const {pathToFileURL} = require("node:url");
const {openBrowser} = require("./browser.js");

let browser;
const open = (place) => browser.open(`${pathToFileURL("build/book")}/${place}`);
const follow = (selector) =>
    browser.leave(() => browser.inPage((it) => document.querySelector(it).click(), selector));
const texts = (selector) =>
    browser.inPage((it) => [...document.querySelectorAll(it)].map((each) => each.textContent), selector);
const git = (...words) => execFileSync("git", words, {encoding: "utf8"});
const pagesIn = (folder) => fs.readdirSync(folder).filter((name) => name.endsWith(".md"))
    .map((name) => name.replace(/\.md$/, ".html"));
const lessons = pagesIn("misc/tutorial").filter((name) => name !== "README.html");
const manual = pagesIn("misc/docs").map((name) => `project/misc/docs/${name}`);

const commitOf = (step) => git("log", "--format=%H", `--grep=^Step ${step}: `).trim();
const fileAt = (step, path) => git("show", `${commitOf(step)}:${path}`);

// Presses the copy button of each box, and gives what the clipboard then held.
function copyAll(selector) {
    return browser.inPage(async (it) => {
        const copied = [];
        for (const button of document.querySelectorAll(`${it} button`)) {
            button.click();
            while (button.textContent === "Copy") await new Promise(requestAnimationFrame);
            copied.push(await navigator.clipboard.readText());
        }
        return copied;
    }, selector);
}

async function search(words) {
    await open("index.html");
    await browser.inPage(() => document.querySelector("input").focus());
    await browser.send("Input.insertText", {text: words});
    await browser.leave(() => browser.send("Input.dispatchKeyEvent", {type: "char", text: "\r"}));
}

before(async () => {
    browser = await openBrowser(process.env.CHROMIUM, "build/book-work/profile");
    await browser.resize(1280, 800);
});
after(() => browser.close());

test("a search finds a name in the lessons and in the finished game", async () => {
    await search("wm_keydown");
    assert.match((await texts("#results h2")).join(), /In the lessons.*In the finished game/);
    assert((await texts("#results a")).some((heading) => heading.startsWith("Step 5.")));
    await follow("#results a");
    assert.equal((await texts(":target")).length, 1);
    assert.match((await texts("main"))[0], /WM_KEYDOWN/);
});

test("a link in the Contents menu works on a narrow page", async () => {
    await browser.resize(390, 800);
    await open("index.html");
    await follow(`#contents a[href$="${lessons[1]}"]`);
    assert((await browser.inPage(() => location.pathname)).endsWith(lessons[1]));
    await browser.resize(1280, 800);
});

test("a search takes punctuation as it is, and says when there is nothing", async () => {
    await search("<windows.h>");
    assert((await texts("#results mark")).includes("<windows.h>"));
    await search("zebra (crossing");
    assert.deepEqual(await texts("#found"), ["Nothing has all of: zebra (crossing"]);
});

test("copying step 1.1's piece gives its file", async () => {
    await open("01-window.html");
    assert((await copyAll(".piece")).includes(fileAt("1.1", "code/win32_platform.c")));
});

test("copying a piece gives its lines and nothing else", async () => {
    for (const lesson of lessons.filter((name) => /^(01|17|29)-/.test(name))) {
        const markdown = fs.readFileSync(`misc/tutorial/${lesson.replace(".html", ".md")}`, "utf8");
        const pieces = /^\*\*`(?:code|misc\/flags)\/(?:.+\n)*?.*:\n+```\w*\n([^]*?)^```/gm;
        const wanted = [...markdown.matchAll(pieces)].map((match) => match[1]);
        await open(lesson);
        assert(wanted.length > 0, `${lesson} has no pieces`);
        assert.deepEqual(await copyAll(".piece"), wanted);
    }
});

test("a caption leads to the whole file, and a step to every file", async () => {
    await open("17-mouse-and-widgets.html");
    await follow('.caption a[href="steps/17.3/code/kit/ui.c.html"]');
    assert.deepEqual(await copyAll(".listing"), [fileAt("17.3", "code/kit/ui.c")]);
    await follow('main a[href$="17.3.html"]');
    await follow('main a[href$="code/pong/match.c.html"]'); // Which that step did not change.
    assert.deepEqual(await copyAll(".listing"), [fileAt("17.3", "code/pong/match.c")]);
});

test("a step that follows ordinary commits is not credited with their changes", async () => {
    await open("steps/41.1.html");
    const changed = git("show", "--format=", "--name-only", commitOf("41.1"), "--", "code", "misc/flags");
    assert.deepEqual(await texts("main ul:first-of-type a"), changed.trim().split("\n"));
    await follow('main a[href$="code/kit/art.c.html"]'); // Which those commits changed.
    assert.deepEqual(await copyAll(".listing"), [fileAt("41.1", "code/kit/art.c")]);
    assert.deepEqual(await texts(".added"), []);
});

test("every question leads to its function", async () => {
    await open("questions.html");
    const rows = await browser.inPage(() => [...document.querySelectorAll("tbody tr")].map((row) =>
        [...row.querySelectorAll("a:has(code)")].map((link) => [link.textContent, link.href])));
    assert(rows.length >= 50 && rows.every((links) => links.length > 0));
    for (const [name, address] of rows.flat()) {
        const [, path, line] = address.match(/project\/(code\/.*)\.html#L(\d+)$/);
        const from = fs.readFileSync(path, "utf8").split("\n").slice(line - 1);
        assert.match(from.find((text) => !text.startsWith("//")), new RegExp(`\\b${name}\\b`));
    }
});

test("a solution has its exercise, a command, and a way back", async () => {
    await open("05-keys.html");
    await follow('a[href^="solutions/05-keys"]');
    assert.match((await copyAll(".command")).join(), /step solution 05-keys /);
    await follow('main a[href$="#exercises"]');
    assert.deepEqual(await texts(":target"), ["Exercises"]);
});

test("the side list has every page, and shows the open one", async () => {
    await open("38-replays.html");
    const listed = await browser.inPage(() => [...document.querySelectorAll("nav a")].map((a) => a.getAttribute("href")));
    assert.deepEqual([...lessons, ...manual].filter((page) => !listed.includes(page)), ["38-replays.html"]);
    assert(await browser.inPage(() => {
        const {top, bottom} = document.querySelector("[aria-current]").getBoundingClientRect();
        return top > 0 && bottom < innerHeight;
    }));
});

test("on a phone every page fits, and diagrams stay large enough to read", async () => {
    await browser.resize(390, 800);
    for (const page of ["index.html", "search.html?q=window", "steps/17.3.html", ...lessons, ...manual]) {
        await open(page);
        assert.deepEqual(await browser.inPage(() => ({
            fits: document.documentElement.scrollWidth <= innerWidth,
            shrunk: [...document.querySelectorAll('img[src$=".svg"]')]
                .filter((image) => image.width < 0.75 * image.naturalWidth).map((image) => image.src),
        })), {fits: true, shrunk: []}, page);
    }
});

test("nothing was fetched from a network, nothing was missing, and no script failed", () => {
    const named = (name) => browser.events.filter(({method}) => method === name).map(({params}) => params);
    const addresses = named("Network.requestWillBeSent").map(({request}) => request.url);
    assert(addresses.length > 100);
    assert.deepEqual(addresses.filter((url) => !/^(file|data):/.test(url)), []);
    assert.deepEqual(named("Network.loadingFailed").filter(({canceled}) => !canceled), []);
    assert.deepEqual(named("Runtime.exceptionThrown"), []);
});
