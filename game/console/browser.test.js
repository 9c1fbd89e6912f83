// The console in a real browser, against the real game. BORESIGHT and CHROMIUM name their executables.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const DATA = fileURLToPath(new URL("../tests/fixtures/1/data", import.meta.url));
const QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"];

/** Starts a mission that waits, and opens its link. */
async function join(context, ...args) {
  const game = spawn(process.env.BORESIGHT, ["simulate", ...args, "--data", DATA, "--control", "127.0.0.1:0", "--wait", "--json"]);
  context.after(() => game.kill());
  const report = text(game.stdout);
  const [line] = await once(createInterface(game.stderr), "line");
  const link = line.match(/http:\S+/)?.[0] ?? assert.fail(line);
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: QUIET });
  context.after(() => browser.close());
  const [page, troubles] = [await browser.newPage(), []];
  page.on("pageerror", (error) => troubles.push(error.message));
  page.on("console", (message) => message.text().includes("Content Security Policy") && troubles.push(message.text()));
  page.on("request", (request) => request.url().startsWith(link) || request.url().startsWith("data:") || troubles.push(request.url()));
  await page.goto(link);
  return { game, page, link, report, troubles };
}

async function reading(page, name) {
  return parseFloat(await page.locator(`#readouts [title="${name}"] b`).textContent());
}

async function until(page, name, holds) {
  while (!holds(await reading(page, name))) await page.waitForTimeout(100);
}

const seen = (page, selector, hasText) => page.locator(selector, { hasText }).first().waitFor();

test("a controller joins, cues the pilot, mends an instrument, drops and rejoins", { timeout: 180_000 }, async (context) => {
  const { game, page, link, troubles } = await join(context, "shuttle-blind", "--pace", "2");
  const high = await reading(page, "Altitude");
  await page.click("#go");
  await until(page, "Altitude", (altitude) => altitude < high - 100);

  await seen(page, "#checklists h3", "attitude: misreading");
  for (const step of await page.locator("#checklists div", { hasText: "attitude" }).getByRole("button").all()) await step.click();
  await page.locator("#checklists h3", { hasText: "attitude" }).waitFor({ state: "detached" });

  const wanted = ((await reading(page, "Heading")) + 25) % 360;
  await page.fill("#heading", String(wanted));
  await page.click('#cue button[value="cue"]');
  await until(page, "Heading", (heading) => Math.abs(heading - wanted) <= 2);

  const markup = "<img src=x onerror=alert(1)> {Gun}";
  await page.fill("#text", markup);
  await page.keyboard.press("Enter");
  await seen(page, "#log li", markup);

  await page.goto("about:blank");
  await page.goto(link);
  await seen(page, "#log li", markup);
  await seen(page, "#sent", `${wanted}°`);
  assert.equal(await page.locator("img").count(), 0);

  game.kill();
  await seen(page, "#lost", "Link lost");
  assert.deepEqual(troubles, []);
});

test("on a phone, a fight is a radar picture with a target to mark", { timeout: 120_000 }, async (context) => {
  const { page, troubles } = await join(context, "furball");
  await page.setViewportSize({ width: 360, height: 740 });
  await page.click("#go");
  await page.locator("#contacts button:enabled").first().click();
  await page.locator("#contacts button.on").waitFor();
  assert.ok(await page.locator("html").evaluate((html) => html.scrollWidth <= html.clientWidth));
  assert.deepEqual(troubles, []);
});

test("the console shows the debrief", { timeout: 120_000 }, async (context) => {
  const { page, report } = await join(context, "shuttle-final", "--pace", "40");
  await page.click("#go");
  await seen(page, "#notice-heading", "Mission complete");
  await seen(page, "#grades", `${Math.round(3.6 * JSON.parse(await report).runs[0].aircraft[0].touchdown.speed_mps)} km/h`);
});

test("a newcomer gets the guide once and a next step all along, and their units are kept", { timeout: 120_000 }, async (context) => {
  const { page, troubles } = await join(context, "shuttle-blind");
  await seen(page, "#guide", "You are mission control");
  await seen(page, "#next", "press Go for flight");
  await page.click("#guide-done");
  await page.click("#units");

  await page.reload();

  await seen(page, '#readouts [title="Airspeed"]', "kt");
  assert.ok(await page.locator("#guide").isHidden());
  await page.click("#go");
  await seen(page, "#next", "press step 1");
  for (const step of await page.locator("#checklists div", { hasText: "attitude" }).getByRole("button").all()) await step.click();
  await page.locator("#next-do", { hasText: "Send the advice" }).click();
  await seen(page, "#sent", /On the HUD: \d+°/);
  assert.deepEqual(troubles, []);
});
