// What every page does: copy buttons, the side list, and tables that are too wide.
"use strict";

async function copy(code) {
    try {
        await navigator.clipboard.writeText(code.textContent);
        return true;
    } catch {
        // A page served over plain http has no navigator.clipboard.
        getSelection().selectAllChildren(code);
        return document.execCommand("copy");
    }
}

function addCopyButton(box) {
    const button = document.createElement("button");
    button.textContent = "Copy";
    button.onclick = async () => {
        button.textContent = (await copy(box.querySelector("code"))) ? "Copied" : "Press Ctrl+C";
        setTimeout(() => (button.textContent = "Copy"), 2000);
    };
    box.prepend(button);
}

// On a wide screen the list is always open. On a narrow one it drops down from the header.
function setUpContents() {
    const contents = document.getElementById("contents");
    const list = contents.querySelector("nav");
    const wide = matchMedia("(min-width: 64rem)");
    const fit = () => (contents.open = wide.matches);
    contents.ontoggle = () => {
        const here = list.querySelector("[aria-current]");
        if (here) list.scrollTop = here.offsetTop - list.clientHeight / 3;
    };
    wide.onchange = fit;
    list.addEventListener("click", fit); // As onclick, returning false would cancel the click.
    fit();
}

// A table that does not fit becomes a card for each row, with the headings as labels.
function fitTable(table) {
    table.classList.remove("cards");
    if (table.offsetWidth <= table.parentElement.clientWidth) return;
    table.classList.add("cards");
    for (const cell of table.querySelectorAll("td")) {
        cell.dataset.label = table.rows[0].cells[cell.cellIndex].textContent;
    }
}

function fitTables() {
    document.querySelectorAll("table").forEach(fitTable);
}

document.querySelectorAll(".code:not(.shown)").forEach(addCopyButton);
setUpContents();
fitTables();
addEventListener("resize", fitTables);
addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target.tagName === "INPUT") return;
    event.preventDefault();
    document.querySelector("input").focus();
});
