// Practise: the statement beside an editor, and the judge's verdict below that.
import { button, field, select, setUsable } from "../shell/controls.js";
import { assign, fill, h, refill } from "../shell/dom.js";
import { oneOf } from "../shell/link.js";
import { announce, isAbort, messageOf, Problem } from "../shell/notices.js";
import { lasting } from "../shell/storage.js";
import { latestOnly } from "../shell/tasks.js";
import { casesCard } from "./cases.js";
import { Desk } from "./desk.js";
import { helpCard } from "./help.js";
import { Judge } from "./judge.js";
import { languages } from "./languages.js";
import { faultyLine, firstFailureParts, submittedParts, triedParts } from "./report.js";
import { fetchFiles, importEditor, readIndex } from "./runtimes.js";
import { casesOf } from "./saved.js";
import { statementParts } from "./statement.js";

/**
 * @typedef {import("../shell/router.js").Visit} Visit
 * @typedef {import("./messages.js").Description} Description
 * @typedef {import("./messages.js").Report} Report
 */

const lastLanguageKey = "pounce.language.v1";

class Practice {
  #statement = h("div", { class: "stack statement" });
  #task = h("p", { class: "task" });
  #result = h("section", { class: "card result", "aria-label": "Verdict" });
  #words = h("span");
  #bar = h("progress");
  #meter = h("label", { class: "field", hidden: true }, this.#words, this.#bar);
  #starters = [
    button("Run", () => this.#judgeCode("run"), { icon: "play" }),
    button("Submit", () => this.#judgeCode("submit"), { look: "primary" }),
  ];
  #stop = button("Stop", () => this.#halt(h("p", { role: "status" }, "Stopped.")));
  /** @type {Description | undefined} */
  #description;
  #isBusy = false;
  /** Settles once the editor holds the chosen language. */
  #shown = Promise.resolve();

  /**
   * @param {string} game
   * @param {Visit} visit
   * @param {Judge} judge
   * @param {import("./messages.js").EditorModule} module
   */
  constructor(game, visit, judge, module) {
    this.game = game;
    this.visit = visit;
    this.judge = judge;
    this.module = module;
    this.nextJob = latestOnly(visit.signal);
    this.nextChoice = latestOnly(visit.signal);
    this.offered = Object.keys(languages).filter((key) =>
      languages[key].parts.every((part) => judge.index[part]),
    );
    const last = this.offered.find((key) => key === lasting.read(lastLanguageKey));
    this.language = oneOf(visit.fields, "language", this.offered) ?? last ?? this.offered[0];
    this.stage = Number(oneOf(visit.fields, "stage", game === "snails" ? [..."1234"] : []) ?? 0);
    this.desk = new Desk(game, module, {
      onRun: () => this.#judgeCode("run"),
      onSubmit: () => this.#judgeCode("submit"),
    });
    this.cases = casesCard(game, visit.signal, () => this.desk.warnIfUnstored());
    this.chooser = select(
      this.offered.map((key) => [key, languages[key].name]),
      this.language,
      (key) => this.#chooseLanguage(key),
    );
    visit.signal.addEventListener("abort", () => this.desk.editor?.destroy());
  }

  async element() {
    await this.#show();
    const { title, stages } = /** @type {Description} */ (this.#description);
    const stageChooser = select(
      [["0", "The whole problem"], ...stages.map(stageOption)],
      `${this.stage}`,
      (stage) => {
        this.stage = Number(stage);
        this.visit.replace({ stage: this.stage ? stage : "" });
        this.#shown = this.#show();
      },
    );
    const tools = this.desk.tools((key) => this.#chooseLanguage(key));
    assign(this.chooser, { "aria-label": "Language" });
    const problem = [
      h("h1", {}, title),
      stages.length > 0 && h("div", { class: "stack" }, field("Stage", stageChooser), this.#task),
      this.#statement,
      helpCard(this.game, this.module.models[this.game], this.visit.signal),
    ];
    const work = [
      h("div", { class: "row" }, this.chooser, tools),
      this.desk.element,
      h("div", { class: "row go" }, this.#starters, this.#meter, this.#stop),
      this.#result,
      this.cases.element,
    ];
    return h(
      "div",
      { class: "practise" },
      h("div", { class: "stack" }, problem),
      h("div", { class: "stack" }, work),
    );
  }

  /** @param {string} key */
  async #chooseLanguage(key) {
    if (key === this.language) return;
    if (!this.offered.includes(key))
      throw new Problem(`This copy of Pounce has no ${languages[key].name}.`);
    this.language = this.chooser.value = key;
    lasting.write(lastLanguageKey, key);
    this.visit.replace({ language: key });
    await (this.#shown = this.#show());
  }

  /** @param {import("./messages.js").Request["action"]} action */
  #request(action) {
    return { action, game: this.game, language: this.language, stage: this.stage };
  }

  /** Shows the chosen language and stage, and gets ready to judge them. */
  async #show() {
    const signal = this.nextChoice();
    this.#halt();
    /** @type {Description} */
    const description = await this.judge.ask(this.#request("describe"), { signal });
    this.desk.open(this.language, description.starter);
    if (JSON.stringify(description.examples) !== JSON.stringify(this.#description?.examples)) {
      fill(this.#statement, await statementParts(this.game, description, this.visit.signal));
    }
    this.#description = description;
    const task = description.stages[this.stage - 1]?.task;
    const advice =
      "Interviews build this game up in stages. A stage's cases never turn on a later rule.";
    fill(this.#task, task ?? advice);
    this.#getReady(signal);
  }

  /** @param {AbortSignal} signal */
  async #getReady(signal) {
    try {
      await Promise.all([
        this.judge.choose(this.language, (progress) => this.#showProgress(progress)),
        this.judge.ask(this.#request("prepare"), { signal }),
      ]);
      if (!signal.aborted && !this.#isBusy) this.#meter.hidden = true;
    } catch (error) {
      if (!signal.aborted) this.#showProblem(error);
    }
  }

  /** @param {import("../shell/api.js").Progress} progress */
  #showProgress({ stage, done, total }) {
    fill(this.#words, stage);
    assign(this.#bar, { value: total > 0 && done / total });
    this.#meter.hidden = false;
  }

  /** @param {unknown} error */
  #showProblem(error) {
    if (!isAbort(error)) this.#halt(h("p", { class: "problem", role: "alert" }, messageOf(error)));
  }

  /** @param {boolean} isBusy */
  #setBusy(isBusy) {
    if (!isBusy && document.activeElement === this.#stop) this.#starters[1].focus();
    this.#isBusy = isBusy;
    this.#meter.hidden = this.#stop.hidden = !isBusy;
    for (const each of this.#starters) setUsable(each, !isBusy);
  }

  /** @param {HTMLElement} [words] */
  #halt(words) {
    this.nextJob();
    this.#setBusy(false);
    fill(this.#result, words);
  }

  /** @param {"run" | "submit"} action */
  async #judgeCode(action) {
    await this.#shown;
    const { editor } = this.desk;
    if (this.#isBusy || !editor || !this.#description) return;
    const signal = this.nextJob();
    const source = editor.text();
    editor.mark();
    this.#setBusy(true);
    if (!this.#words.hasChildNodes() || this.#bar.value === 1)
      this.#showProgress({ stage: "Starting", done: 0, total: 0 });
    fill(this.#result);
    const actions = { signal, goToLine: editor.goTo, keepCases: this.cases.add };
    let isOver = false;
    /** @param {Report} report */
    const onFirstFailure = async (report) => {
      const parts = await firstFailureParts(report, actions);
      if (!isOver && !signal.aborted) this.#showResult(parts);
    };
    const { examples, function: name } = this.#description;
    const own = casesOf(this.game);
    const names = [
      ...examples.map((_, i) => `Example ${i + 1}`),
      ...own.map((_, i) => `My case ${i + 1}`),
    ];
    try {
      const answer = await this.judge.ask(
        { ...this.#request(action), source, cases: [...examples, ...own] },
        { signal, name, onFirstFailure, onProgress: (progress) => this.#showProgress(progress) },
      );
      const parts = await (action === "run"
        ? triedParts(answer, names, actions)
        : submittedParts(answer, actions));
      signal.throwIfAborted();
      isOver = true;
      this.#setBusy(false);
      fill(this.#words);
      this.#showResult(parts);
      announce(this.#result.firstChild?.textContent ?? "");
      /** @type {Report | undefined} */
      const failed = [answer].flat().find(({ passed }) => !passed);
      if (failed && editor.text() === source) editor.mark(faultyLine(failed));
    } catch (error) {
      if (!signal.aborted) this.#showProblem(error);
    }
  }

  /** @param {import("../shell/dom.js").Child[]} parts */
  #showResult(parts) {
    refill(this.#result, parts);
    this.#result.firstElementChild?.scrollIntoView({ block: "nearest" });
  }
}

/** @type {(stage: {name: string}, i: number) => [string, string]} */
const stageOption = ({ name }, i) => [`${i + 1}`, `Stage ${i + 1}: ${name}`];

function noRuntimes() {
  const advice = [
    "Practise runs your code in the browser, and this copy of Pounce does not have the runtimes for that yet. To fetch them, run ",
    h("code", {}, "scripts/build-site"),
    " in Pounce's source folder, and then reload this page. A Pounce that is installed elsewhere finds them when ",
    h("code", {}, "POUNCE_RUNTIMES"),
    " names the folder build/site/runtimes.",
  ];
  return h(
    "div",
    { class: "article" },
    h("h1", {}, "Practise needs its runtimes"),
    h("p", {}, advice),
  );
}

/** @type {(game: string, visit: Visit) => Promise<HTMLElement>} */
export async function showPractise(game, visit) {
  const { signal } = visit;
  const index = await readIndex();
  if (!index) return noRuntimes();
  const [module, files] = await Promise.all([
    importEditor(index, signal),
    fetchFiles(index.judge, signal),
  ]);
  signal.throwIfAborted();
  return new Practice(game, visit, new Judge(index, files, signal), module).element();
}
