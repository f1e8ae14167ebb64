// search.js FOLDER: times the book's search in Chromium, with its index as it is and ten times over.
// tools.sh starts this.
"use strict";
const fs = require("node:fs");
const {pathToFileURL} = require("node:url");
const {openBrowser} = require("../book/browser.js");

const work = process.argv[2];
const RUNS = 5;

// Gives the address of a search page whose index has each section that many times.
function makePage(copies) {
    const folder = `${work}/search-${copies}`;
    fs.mkdirSync(folder);
    for (const name of ["search.html", "search.js", "book.js", "book.css"]) {
        fs.copyFileSync(`build/book/${name}`, `${folder}/${name}`);
    }
    const [first, ...lines] = fs.readFileSync("build/book/search-index.js", "utf8").trim().split("\n");
    const last = lines.pop();
    // Each copy's text differs, or the browser would keep one string for all ten.
    const copy = (_, number) => lines.map((line) => line.replace(/"\],$/, ` ${number}"],`));
    fs.writeFileSync(`${folder}/search-index.js`,
        [first, ...Array.from({length: copies}, copy).flat(), last].join("\n"));
    return pathToFileURL(`${folder}/search.html`).href;
}

async function main() {
    const browser = await openBrowser(process.env.CHROMIUM, `${work}/profile`);
    await browser.send("Performance.enable");

    // Of all the threads of the page's process, once it has drawn what it has.
    async function processorTime() {
        await browser.inPage(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))));
        const {metrics} = await browser.send("Performance.getMetrics");
        return metrics.find(({name}) => name === "ProcessTime").value;
    }

    async function median(action) {
        const times = [];
        while (times.length < RUNS) {
            const before = await processorTime();
            await action();
            times.push(await processorTime() - before);
        }
        return times.sort((a, b) => a - b)[RUNS >> 1].toFixed(2);
    }

    const type = (query) => () => browser.inPage((text) => {
        const box = document.querySelector("input");
        box.value = text;
        box.dispatchEvent(new Event("input"));
    }, query);

    const rows = {};
    for (const page of [makePage(1), makePage(10)]) {
        await browser.open(page);
        const actions = {
            "opening the page": () => browser.open(page),
            "`e`, which is nearly everywhere": type("e"),
            "`wm_keydown`": type("wm_keydown"),
            "`the ball hits the paddle`": type("the ball hits the paddle"),
        };
        for (const [label, action] of Object.entries(actions)) (rows[label] ??= []).push(await median(action));
    }
    browser.close();
    console.log("| Seconds for | Usual | 10 × the index |\n|---|---|---|");
    for (const [label, times] of Object.entries(rows)) console.log(`| ${label} | ${times.join(" | ")} |`);
}

main();
