// Notices when the server has gone, says so, and waits for it.
import { byId, fill, h } from "./dom.js";
import { toast } from "./notices.js";
import { pause } from "./tasks.js";

/** @type {Promise<void> | undefined} */
let outage;

const serverAnswers = () =>
  fetch("api/v1/status").then(
    (response) => response.json().then(() => true),
    () => false,
  );

async function sitOutOutage() {
  const command = h("code", {}, `pounce serve --port ${location.port}`);
  const advice = [" Nothing is lost: run ", command, " and this page will carry on."];
  fill(byId("outage"), h("p", {}, h("strong", {}, "The server has gone."), advice));
  while (!(await serverAnswers())) await pause(500);
  fill(byId("outage"));
  toast("The server is back.");
  outage = undefined;
}

/** Returns once the server answers, and tells whether it had gone. */
export async function awaitServer() {
  if (!outage && (await serverAnswers())) return false;
  await (outage ??= sitOutOutage());
  return true;
}

export function watchServer() {
  setInterval(() => {
    if (!document.hidden && !outage) awaitServer();
  }, 4000);
}
