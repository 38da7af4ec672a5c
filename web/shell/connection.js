// The way to `pounce serve`. No request changes anything there, so one that an outage cut off is
// simply sent again. On a static host, site/connection.js takes this file's place.
import { byId, fill, h } from "./dom.js";
import { Problem, toast } from "./notices.js";
import { pause } from "./tasks.js";

/** @typedef {import("./api.js").Listeners} Listeners */

/** @type {Promise<void> | undefined} */
let outage;

const fetchServeCommand = () =>
  fetch("command.txt")
    .then((response) => response.text())
    .catch(() => "pounce serve");
/** Fetched ahead, since it is needed only when the server can no longer be asked. */
let serveCommand = fetchServeCommand();

const serverAnswers = () =>
  fetch("api/v1/status").then(
    (response) => response.json().then(() => true),
    () => false,
  );

async function sitOutOutage() {
  const command = h("code", {}, `${await serveCommand} --port ${location.port || 80}`);
  const advice = [" Nothing is lost: run ", command, " and this page will carry on."];
  fill(byId("outage"), h("p", {}, h("strong", {}, "The server has gone."), advice));
  while (!(await serverAnswers())) await pause(500);
  serveCommand = fetchServeCommand();
  fill(byId("outage"));
  toast("The server is back.");
  outage = undefined;
}

/** Returns once the server answers, and tells whether it had gone. */
async function awaitServer() {
  if (!outage && (await serverAnswers())) return false;
  await (outage ??= sitOutOutage());
  return true;
}

class CutOff extends Error {}

/**
 * @template Value
 * @param {Promise<Value>} transfer
 * @param {AbortSignal} [signal]
 */
async function received(transfer, signal) {
  const [outcome] = await Promise.allSettled([transfer]);
  signal?.throwIfAborted();
  if (outcome.status === "rejected") throw new CutOff();
  return outcome.value;
}

/**
 * @param {ReadableStream<BufferSource>} body A JSON object a line.
 * @param {Listeners} listeners
 */
async function follow(body, { signal, onUpdate, onProgress }) {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (;;) {
    const { value } = await received(reader.read(), signal);
    if (value === undefined) throw new CutOff();
    const lines = (rest + value).split("\n");
    rest = lines.pop() ?? "";
    for (const event of lines.map((line) => JSON.parse(line))) {
      if (event.error) throw new Problem(event.error.message);
      if (event.result) return event.result;
      if (event.update) onUpdate?.(event.update);
      if (event.progress) onProgress?.(event.progress);
    }
  }
}

/**
 * @param {string} route
 * @param {Blob | undefined} body
 * @param {Listeners} listeners
 */
async function askOnce(route, body, listeners) {
  const { signal } = listeners;
  const request = fetch(`api/v1/${route}`, { method: body ? "POST" : "GET", body, signal });
  const response = await received(request, signal);
  if (response.body && response.headers.get("Content-Type") === "application/x-ndjson") {
    return follow(response.body, listeners);
  }
  const answer = await received(response.json(), signal);
  if (!response.ok) throw new Problem(answer.error.message);
  return answer;
}

/** @type {import("./api.js").Exchange} */
export async function exchange(route, body, listeners) {
  for (let failures = 0; failures < 2;) {
    try {
      return await askOnce(route, body, listeners);
    } catch (error) {
      if (!(error instanceof CutOff)) throw error;
      if (!(await awaitServer())) failures += 1;
    }
  }
  throw new Problem("The server broke off its answer.");
}

setInterval(() => {
  if (!document.hidden && !outage) awaitServer();
}, 4000);
