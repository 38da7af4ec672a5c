import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { marked, square, type, untilMoves } from "./board.mjs";
import { fieldOf, go, headlineSays, press, useBrowser } from "./browser.mjs";
import { follow, pressForView, reload } from "./steps.mjs";

const mateInTwo = "7/5c1/7/7/7/1S5/4CRs w";
const save = "sR5/3C3/7/7/7/6c/3S3 b";
const linkOf = (fen) => `v1/snails/puzzles?puzzle=${fen.replace(" ", "+")}`;

describe("Puzzles in the browser", () => {
  const onPage = useBrowser();

  // People keep links: never edit this one.
  it("opens a seed's puzzle, refutes a wrong move, and lets the right one be played to mate", () =>
    onPage("v1/snails/puzzles?grade=easy&draw=1", async (page) => {
      await headlineSays(page, /Red to move and win.*mates in 2 moves/);
      assert.equal(await fieldOf(page, "puzzle"), mateInTwo);
      await type(page, "e1e3");
      await untilMoves(page, 2);
      await headlineSays(page, "The win has slipped away");
      await press(page, "Retry");
      await press(page, "Hint");
      assert.deepEqual(await marked(page, "[aria-selected=true]"), ["e1"]);
      await square(page, "e2").click();
      await headlineSays(page, /Solved: e1e2 wins.*in 1 more move/);
      await untilMoves(page, 4);
      await reload(page);
      await headlineSays(page, "Solved");
      await page.locator("[aria-disabled=false]", { hasText: "Hint" }).click();
      await press(page, "Answer");
      const advice = await page.locator("#announcer p").last().textContent();
      await type(page, /Play (\w+)/.exec(advice)[1]);
      await headlineSays(page, /^Solved: Red wins by mate.*Next$/);
    }));

  it("sets a save from the defender's side, and mates a wrong move", () =>
    onPage(linkOf(save), async (page) => {
      await headlineSays(page, "Blue to move and draw");
      assert.equal(await page.locator(".board.flipped").count(), 1);
      await type(page, "g2g5");
      await headlineSays(page, /^Red wins by mate.*Retry$/);
      await press(page, "Try again");
      await type(page, "g2d2");
      await headlineSays(page, "Solved: g2d2 saves the game");
      await untilMoves(page, 4);
      await pressForView(page, "Undo");
      await headlineSays(page, "Blue to move and draw");
    }));

  it("leaves the game in hand alone, and Undo brings a skipped puzzle back", () =>
    onPage("v1/snails/play?opponent=friend&moves=a1a4", async (page) => {
      await page.clock.setFixedTime("2027-01-31T12:00");
      await go(page, "v1/home");
      await follow(page, "Medium");
      await headlineSays(page, "to move and");
      const todays = await fieldOf(page, "puzzle");
      await page.getByRole("radio", { name: "Expert" }).check({ force: true });
      await page.getByText("Expert puzzles are 13 or more moves deep").waitFor();
      await pressForView(page, "Undo");
      await page.getByText("Medium puzzles are 4 to 6 moves deep").waitFor();
      assert.equal(await fieldOf(page, "puzzle"), todays);
      await follow(page, "Play");
      await headlineSays(page, "goes to a4");
    }));

  it("copies a link that gives nothing away", () =>
    onPage(
      `${linkOf(mateInTwo)}&tried=e1e2&moves=a1a4`,
      async (page) => {
        await press(page, "Copy this puzzle's link");
        await page.getByText("Link copied.").waitFor();
        const link = new URL(await page.evaluate("navigator.clipboard.readText()"));
        assert.equal(link.hash, `#/${linkOf(mateInTwo)}`);
      },
      { permissions: ["clipboard-read", "clipboard-write"] },
    ));

  it("says why a link is no puzzle, and offers another", () =>
    onPage(linkOf("7/7/3s3/7/7/7/CS2C2 w"), async (page) => {
      await page.getByRole("alert").getByText("is no puzzle").waitFor();
      await go(page, `${linkOf(save)}&tried=a1a2`);
      await page.getByRole("alert").getByText("is refused").waitFor();
      await press(page, "Next puzzle");
      await headlineSays(page, "to move and");
    }));
});
