// What the judge found, for Run and for Submit.
import { button, row } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { counted, grouped } from "../shell/text.js";
import { walkOf } from "./walk.js";

/**
 * @typedef {import("./messages.js").Case} Case
 * @typedef {import("./messages.js").Report} Report
 *
 * @typedef {object} Actions
 * @property {AbortSignal} signal
 * @property {(line: number) => void} goToLine
 * @property {(cases: Case[]) => void} keepCases
 */

/** @param {Case} given */
export const argumentsText = (given) =>
  Object.entries(given)
    .map(([name, value]) => `${name} = ${JSON.stringify(value)}`)
    .join(", ");

/** @type {(title: string, text?: string) => HTMLElement | undefined} */
export const listing = (title, text) =>
  text ? h("div", {}, h("h3", {}, title), h("pre", { tabindex: 0 }, text)) : undefined;

/**
 * The line that an error names. Python's last frame is the innermost, and the others' first.
 * @param {Report} report
 */
export function faultyLine({ verdict, output = "" }) {
  if (verdict !== "crash" && verdict !== "compileError") return undefined;
  const line =
    [...output.matchAll(/solution\.py", line (\d+)/g)].at(-1) ??
    /solution\.\w+:(\d+).*error/i.exec(output) ??
    /solution\.\w+:(\d+)/.exec(output.replace(/^While the file was loaded.*(\n +at .*)*/gm, "")) ??
    /solution\.\w+:(\d+)/.exec(output);
  return line ? Number(line[1]) : undefined;
}

/** @type {(report: Report, words: string) => HTMLElement} */
function verdictOf({ passed, title }, words) {
  return h(
    "p",
    { class: `judged ${passed ? "right" : "wrong"}` },
    h("strong", {}, title),
    // The words go on from the title, or are sentences of their own.
    /^[a-z\d]/.test(words) ? ` ${words}` : `. ${words.trim()}`,
  );
}

/** @type {(report: Report, heading: string, actions: Actions) => Promise<import("../shell/dom.js").Child[]>} */
async function failureParts(report, heading, { signal, goToLine, keepCases }) {
  const { diagnosis, sharedRules = [], after = [], case: failing } = report;
  const line = faultyLine(report);
  const parts = [
    diagnosis && h("p", { class: "diagnosis" }, h("b", {}, "Diagnosis: "), diagnosis),
    sharedRules.length > 0 && h("p", {}, "No known mistake fits, but the failures share this:"),
    sharedRules.length > 0 &&
      h(
        "ul",
        {},
        sharedRules.map((rule) => h("li", {}, rule)),
      ),
    listing(report.verdict === "compileError" ? "Messages" : "It printed", report.output),
    line !== undefined && row(button(`Go to line ${line}`, () => goToLine(line))),
  ];
  if (!failing) return parts;
  const [got, wanted] = [report.got, report.expected];
  const miscounts = Array.isArray(got) && Array.isArray(wanted) && got.length !== wanted.length;
  return [
    ...parts,
    listing("First, in the same process", after.map(argumentsText).join("\n")),
    h("h3", {}, heading),
    await walkOf(failing, report, signal),
    miscounts &&
      h(
        "p",
        {},
        `You gave ${counted(got.length, "answer")} for ${counted(wanted.length, "request")}.`,
      ),
    h("pre", { tabindex: 0 }, argumentsText(failing)),
    row(button("Add to my cases", () => keepCases([...after, failing]), { icon: "plus" })),
  ];
}

/** @param {Report} report */
function topicsOf({ topics = {} }) {
  const rows = Object.entries(topics)
    .filter(([, { cases }]) => cases > 0)
    .map(([topic, { passed, cases }]) =>
      h(
        "tr",
        {},
        h("th", { scope: "row" }, topic),
        h("td", {}, `${grouped(passed)} of ${grouped(cases)}`),
      ),
    );
  return (
    rows.length > 0 &&
    h(
      "details",
      {},
      h("summary", {}, "Right answers by topic"),
      h("table", {}, h("tbody", {}, rows)),
    )
  );
}

/**
 * The verdict comes first in each of these.
 * @type {(report: Report, actions: Actions) => Promise<import("../shell/dom.js").Child[]>}
 */
export async function submittedParts(report, actions) {
  const { cases, failures, detail = "" } = report;
  if (report.passed) {
    return [
      verdictOf(report, `all ${counted(cases, "case")}, in ${report.cpuSeconds?.toFixed(2)} s.`),
    ];
  }
  const share = report.verdict === "wrongAnswer" && failures;
  return [
    verdictOf(report, share ? `on ${grouped(share)} of ${counted(cases, "case")}.` : detail),
    ...(await failureParts(report, "Smallest failing case found", actions)),
    topicsOf(report),
  ];
}

/** @type {typeof submittedParts} */
export async function firstFailureParts(report, actions) {
  const words = `${report.detail ?? ""} The judge is looking for a smaller case, and for the cause.`;
  return [verdictOf(report, words), ...(await failureParts(report, "First failing case", actions))];
}

/** @type {(reports: Report[], names: string[], actions: Actions) => Promise<import("../shell/dom.js").Child[]>} */
export async function triedParts(reports, names, actions) {
  const at = reports.findIndex(({ passed }) => !passed);
  const items = reports.map((report, i) => {
    const { case: given, expected, got, passed, output } = report;
    if (!given) return undefined;
    const answer = got === null ? report.title : JSON.stringify(got).slice(0, 4000);
    const mark = h("span", { class: passed ? "right" : "wrong" }, passed ? "right" : "not right");
    return h(
      "details",
      { class: "tried", open: Boolean(output) && i !== at },
      h("summary", {}, `${names[i]}: `, mark),
      h(
        "pre",
        { tabindex: 0 },
        `${argumentsText(given)}\nExpected: ${JSON.stringify(expected)}\nYours:    ${answer}`,
      ),
      i !== at && listing("It printed", output),
    );
  });
  if (at < 0) {
    const words = `${counted(reports.length, "case")}. Submit to have the judge try all of its own.`;
    return [verdictOf(reports[0], words), ...items];
  }
  const failed = reports[at];
  const wrong = reports.filter(({ passed }) => !passed).length;
  return [
    verdictOf(failed, failed.detail ?? `on ${wrong} of ${counted(reports.length, "case")}.`),
    ...(await failureParts(failed, names[at], actions)),
    ...items,
  ];
}
