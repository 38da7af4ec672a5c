// A game's work in this tab: how it stands, and the steps that Undo and Redo go through. A state is
// a link, so a view needs no undo of its own: it is shown again from the earlier link.
//
// Each piece of work in hand has an id, which edits keep and new work does not. It tells Continue
// which entries are versions of one piece, and it tells Back whether a view's work is still in hand.
import { linkTo, parseLink } from "./link.js";
import { toast } from "./notices.js";
import { newId } from "./recent.js";
import { askToPersist, perTab } from "./storage.js";
import { agree, entriesOf, keep, only, storedFieldsOf } from "./work.js";

/**
 * @typedef {import("./link.js").Fields} Fields
 * @typedef {import("./link.js").Link} Link
 * @typedef {import("./work.js").Kind} Kind
 * @typedef {Record<string, string>} Ids By the noun of each kind.
 * @typedef {{link: string, ids?: Ids}} Step The state on a step's far side.
 *
 * @typedef {object} Work
 * @property {string} name
 * @property {Kind[]} kinds
 * @property {string[]} passing Fields that tell only how the work is looked at, and make no step.
 * @property {string[]} viewsOwn Fields that Back and Forward restore as they were in that view.
 * @property {(then: Link, now: Link) => Fields} carried What Undo changes in the state it restores.
 */

const mostSteps = 200;
/** Of the steps in one direction that outlast a reload. */
const mostStoredCharacters = 3e5;

/** @param {Link} link */
const textOf = ({ path, fields }) => linkTo(path, fields);

/** @param {Step[]} steps */
function nearest(steps) {
  let characters = 0;
  const last = steps.findLastIndex(
    ({ link }) => (characters += link.length) > mostStoredCharacters,
  );
  return steps.slice(last + 1);
}

export class History {
  /** @type {Link | undefined} */
  present;
  /** @type {Ids} */
  ids = {};
  /** @type {Step[]} */
  #past = [];
  /** @type {Step[]} */
  #future = [];
  #key;
  /** An example on trial is kept only once the person has changed it. */
  #isUntouched = true;

  /**
   * @param {Work} work
   * @param {boolean} isTrial Of an example that is tried out beside the real work.
   */
  constructor(work, isTrial = false) {
    this.work = work;
    this.#key = isTrial ? undefined : `pounce.history.v1.${work.name}`;
    if (this.#key) this.#load(this.#key);
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /** Whether there is anything in hand that an example should not push aside. */
  get hasWork() {
    return this.work.kinds.some((kind) => this.present && kind.describe(this.present));
  }

  /** @param {Link} link */
  kindAt({ path }) {
    return this.work.kinds.find(({ views }) => views.includes(path));
  }

  /**
   * The fields to add to a link, so that the work in hand of which it says nothing stays in hand.
   * A link speaks of the work that its view is for.
   * @param {Link} link
   * @returns {Fields}
   */
  missingFrom(link) {
    const inHand = this.present?.fields ?? {};
    const shown = this.kindAt(link);
    const spokenOf = [...Object.keys(link.fields), ...(shown ? storedFieldsOf(shown) : [])];
    const names = this.work.kinds
      .filter(({ fields }) => fields.some((name) => inHand[name]))
      .filter(({ fields }) => !fields.some((name) => spokenOf.includes(name)))
      .flatMap(storedFieldsOf)
      .filter((name) => inHand[name] && !spokenOf.includes(name));
    return only(inHand, names);
  }

  /**
   * The fields for an address that Back, Forward or a reload returns to. It holds the work as it
   * was then, but its view must show that piece of work as it was left.
   * @param {Link} link
   * @param {Ids} ids Those that the address had.
   * @returns {Fields}
   */
  retraced(link, ids) {
    if (!this.present) return {};
    const inHand = this.present.fields;
    const fields = only(inHand, Object.keys({ ...link.fields, ...inHand }));
    const shown = this.kindAt(link);
    if (shown && ids[shown.noun] !== this.ids[shown.noun]) {
      const steps = [...this.#past, ...this.#future.toReversed()];
      const last = steps.findLast((step) => step.ids?.[shown.noun] === ids[shown.noun]);
      // A maze and the game in it share fields, so they come back together.
      const names = this.work.kinds
        .filter((kind) => kind.fields.some((name) => shown.fields.includes(name)))
        .flatMap(storedFieldsOf);
      Object.assign(fields, only((last ? parseLink(last.link) : link).fields, names));
    }
    return { ...fields, ...only(link.fields, this.work.viewsOwn) };
  }

  /**
   * The address has changed, by a link, a reload, Back or Forward.
   * @param {Link} link
   * @param {Ids} [ids] Those that the address had, if it was shown before.
   */
  arrive(link, ids) {
    const noun = this.kindAt(link)?.noun ?? "";
    if (this.#isPresent(link)) {
      this.amend(link);
    } else {
      this.#isUntouched = true;
      this.#begin(link, this.work.kinds, ids?.[noun] ? { [noun]: ids[noun] } : {});
    }
  }

  /**
   * Changes the present state without making a step.
   * @param {Link} link
   */
  amend(link) {
    this.#become(link, this.ids, this.present);
  }

  /**
   * @param {Link} link
   * @param {boolean} isEdit It changes a piece of work, and does not put another in its place.
   */
  step(link, isEdit) {
    this.#isUntouched &&= this.#isPresent(link);
    if (isEdit) {
      this.#leave(link);
      this.amend(link);
    } else {
      this.#begin(link, [this.kindAt(link)]);
    }
    if (this.hasWork) askToPersist();
  }

  /**
   * Returns the state to show, if there was a step to go through.
   * @param {"undo" | "redo"} way
   */
  travel(way) {
    const [from, to] = way === "undo" ? [this.#past, this.#future] : [this.#future, this.#past];
    const now = this.present;
    const isFurthest = now && this.#isFurthest(now);
    const step = from.pop();
    if (!now || !step) return undefined;
    const then = parseLink(step.link);
    const path = this.kindAt(then)?.views.includes(now.path) ? now.path : then.path;
    const fields = { ...then.fields, ...this.work.carried(then, now) };
    to.push({ link: textOf(now), ids: this.ids });
    // The furthest state of a piece of work stays in Continue beside the one that is shown.
    this.#become({ path, fields }, step.ids ?? {}, isFurthest ? undefined : now);
    return this.present;
  }

  /**
   * Whether Redo has no later state of the work that is shown.
   * @param {Link} now
   */
  #isFurthest(now) {
    const kind = this.kindAt(now);
    const last = kind && this.#future.find(({ ids }) => ids?.[kind.noun] === this.ids[kind.noun]);
    return !last || agree(kind.fields, parseLink(last.link).fields, now.fields);
  }

  /** @param {Link} link */
  #isPresent({ fields }) {
    if (!this.present) return false;
    const names = Object.keys({ ...fields, ...this.present.fields });
    const lasting = names.filter((name) => !this.work.passing.includes(name));
    return agree(lasting, fields, this.present.fields);
  }

  /**
   * Makes a step of the present state, unless the link is the same.
   * @param {Link} link
   */
  #leave(link) {
    if (!this.present || this.#isPresent(link)) return;
    const step = { link: textOf(this.present), ids: this.ids };
    this.#past = [...this.#past.slice(1 - mostSteps), step];
    this.#future = [];
  }

  /**
   * Takes up a state in which some of the work is new.
   * @param {Link} link
   * @param {(Kind | undefined)[]} atStake The work that it may put aside, which calls for a notice.
   * @param {Ids} known
   */
  #begin(link, atStake, known = {}) {
    const { present, ids } = this;
    const staying = this.work.kinds.filter(
      (kind) =>
        agree(kind.fields, link.fields, present?.fields ?? {}) &&
        // A new game is new even if the old one was taken back to its start.
        (kind !== this.kindAt(link) || kind.describe(link)),
    );
    const kept = Object.fromEntries(staying.map(({ noun }) => [noun, ids[noun]]));
    this.#leave(link);
    this.#become(link, { ...kept, ...known });
    const displaced = atStake.find(
      (kind) => present && kind?.describe(present) && this.ids[kind.noun] !== ids[kind.noun],
    );
    if (displaced) toast(`Your ${displaced.noun} is put aside. Undo brings it back.`);
  }

  /**
   * Work that is opened just as it was stored goes on under its id.
   * @type {(kind: Kind, link: Link) => string}
   */
  #idFor(kind, link) {
    const names = storedFieldsOf(kind).filter((name) => !this.work.passing.includes(name));
    const entries = kind.describe(link) ? entriesOf(kind) : [];
    return entries.find(({ fields }) => agree(names, fields, link.fields))?.id ?? newId();
  }

  /**
   * @param {Link} link
   * @param {Ids} ids Those that are missing are found.
   * @param {Link} [earlier] The state that it replaces.
   */
  #become(link, ids, earlier) {
    this.present = { path: link.path, fields: { ...link.fields } };
    this.ids = Object.fromEntries(
      this.work.kinds.map((kind) => [kind.noun, ids[kind.noun] ?? this.#idFor(kind, link)]),
    );
    const kind = this.kindAt(link);
    if (kind?.describe(link) && (this.#key || !this.#isUntouched)) {
      keep(kind, this.ids[kind.noun], link, earlier?.fields);
    }
    if (this.#key) this.#save(this.#key, this.present);
  }

  /** @type {(key: string, present: Link) => void} */
  #save(key, present) {
    const [past, future] = [this.#past, this.#future].map(nearest);
    const state = { present: textOf(present), ids: this.ids, past, future };
    // An older state must not pass for the present one.
    if (!perTab.write(key, JSON.stringify(state))) perTab.remove(key);
  }

  /** @param {string} key */
  #load(key) {
    try {
      /** @type {{present: string, ids?: Ids, past: Step[], future: Step[]}} */
      const { present, ids, past, future } = JSON.parse(perTab.read(key) ?? "");
      for (const steps of [past, future]) steps.forEach(({ link }) => parseLink(link));
      [this.present, this.#past, this.#future] = [parseLink(present), past, future];
      this.ids = ids ?? {};
    } catch {
      // Nothing is stored, or it is damaged. The address still holds the work.
    }
  }
}
