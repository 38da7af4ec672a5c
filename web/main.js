// Starts the page, and lists its views.
import { showHome } from "./home.js";
import { showMazePlay } from "./maze/play.js";
import { showMazeRules } from "./maze/rules.js";
import { showSolve } from "./maze/solve.js";
import { showWatch } from "./maze/watch.js";
import { mazeHistory } from "./maze/work.js";
import { showPractise } from "./practise/view.js";
import { loadArt } from "./shell/art.js";
import { iconButton } from "./shell/controls.js";
import { byId, fill } from "./shell/dom.js";
import { copy, reportUncaughtProblems } from "./shell/notices.js";
import { Router } from "./shell/router.js";
import { followTheme, toggleTheme } from "./shell/theme.js";
import { showAnalyse } from "./snails/analyse.js";
import { showEditor } from "./snails/editor.js";
import { showPlay } from "./snails/play.js";
import { showPuzzles } from "./snails/puzzles/view.js";
import { showReferee } from "./snails/referee.js";
import { showRules } from "./snails/rules.js";
import { snailsHistory } from "./snails/work.js";

/** @type {import("./shell/router.js").Game[]} */
const games = [
  {
    title: "Snails",
    mascot: ["snail", "red"],
    history: snailsHistory,
    views: {
      "snails/play": { title: "Play", show: showPlay },
      "snails/analyse": { title: "Analyse", show: showAnalyse },
      "snails/puzzles": { title: "Puzzles", show: showPuzzles },
      "snails/referee": { title: "Referee", show: showReferee },
      "snails/editor": { title: "Editor", show: showEditor },
      "snails/practise": { title: "Practise", show: (visit) => showPractise("snails", visit) },
      "snails/rules": { title: "Rules", show: showRules },
    },
  },
  {
    title: "Maze",
    mascot: ["mouse"],
    history: mazeHistory,
    views: {
      "maze/solve": { title: "Solve", show: showSolve },
      "maze/watch": { title: "Watch", show: showWatch },
      "maze/play": { title: "Play", show: showMazePlay },
      "maze/practise": { title: "Practise", show: (visit) => showPractise("maze", visit) },
      "maze/rules": { title: "Rules", show: showMazeRules },
    },
  },
];

followTheme();
reportUncaughtProblems();
await loadArt();
fill(
  byId("tools"),
  iconButton("link", "Copy a link to this page", () => copy(location.href, "Link")),
  iconButton("theme", "Switch between light and dark", toggleTheme),
);
new Router({ title: "", show: (visit) => showHome(visit, games) }, games).follow();
