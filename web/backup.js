// The first page's way to take all work out of the browser, and to bring it back.
import { filedPractice, isAllStored } from "./practise/saved.js";
import { button, fileButton } from "./shell/controls.js";
import { fill, h } from "./shell/dom.js";
import { messageOf } from "./shell/notices.js";
import { recentEntries } from "./shell/recent.js";
import { counted, grouped } from "./shell/text.js";
import { importWorkFile, workFileText } from "./shell/work-file.js";

/** @param {ReturnType<typeof importWorkFile>} counts */
function importReport({ added, known, unstored, solutions, cases }) {
  return [
    `${counted(added, "entry", "entries")} added to Continue.`,
    known > 0 && `${grouped(known)} ${known === 1 ? "was" : "were"} there already.`,
    unstored > 0 && `The browser has no room for ${grouped(unstored)} more, so keep the file.`,
    solutions + cases > 0 &&
      `${counted(solutions, "solution")} and ${counted(cases, "case")} added to Practise.`,
    !isAllStored() && "The browser has no room for all of the code, so keep the file.",
  ].flatMap((words) => words || []);
}

/** @param {() => void} onImport */
export function backupCard(onImport) {
  const report = h("p", { role: "status" });
  const problem = h("p", { class: "problem", role: "alert" });
  /** @param {() => string} action Gives what to report. */
  const attempt = (action) => {
    fill(report);
    fill(problem);
    try {
      fill(report, action());
    } catch (error) {
      fill(problem, messageOf(error));
    }
  };
  function save() {
    const { code, cases } = filedPractice();
    const count = recentEntries().length + code.length + cases.length;
    if (count === 0) return "There is no work to export yet.";
    const href = URL.createObjectURL(new Blob([workFileText()], { type: "application/json" }));
    h("a", { href, download: "pounce-work.json" }).click();
    return `${counted(count, "entry", "entries")} exported as pounce-work.json.`;
  }
  /** @param {string} text */
  function open(text) {
    attempt(() => importReport(importWorkFile(text)).join(" "));
    onImport();
  }
  const advice =
    "It is kept in this browser, which may clear it: Safari does after seven days without a " +
    "visit. A file keeps it for good, and takes it to another browser or to the installed page.";
  return h(
    "section",
    { class: "card door backup" },
    h("h2", {}, "Your work"),
    h("span", { class: "aside" }, advice),
    h(
      "div",
      { class: "actions" },
      button("Export all work", () => attempt(save), { icon: "save" }),
      fileButton("Import work", open),
    ),
    report,
    problem,
  );
}
