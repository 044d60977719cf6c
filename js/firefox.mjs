// For tests/browser: opens an exported file in a stock Firefox, which Playwright cannot drive, and plays one move.
// Usage: node firefox.mjs FIREFOX URL MOVE. It prints what it saw as JSON.
import puppeteer from "puppeteer-core";

const [executablePath, url, move] = process.argv.slice(2);
// With no name lookups the page has no network.
const extraPrefsFirefox = { "network.dns.disabled": true };
const browser = await puppeteer.launch({ browser: "firefox", executablePath, extraPrefsFirefox, timeout: 120_000 });
try {
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(String(error)));
  page.setDefaultTimeout(120_000);
  const ply = async () => (await page.waitForSelector(".tw-table")).evaluate((table) => Number(table.dataset.ply));
  await page.goto(url);
  const first = await ply();
  await page.click(`[data-move="${move}"]`);
  await page.waitForSelector('[data-busy="false"]:has([data-engine="ready"]), [data-engine="failed"]');
  const played = await ply();
  await page.reload();
  console.log(JSON.stringify({ plies: [first, played, await ply()], errors }));
} finally {
  await browser.close();
}
