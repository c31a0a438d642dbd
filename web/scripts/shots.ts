// Photographs every page onto contact sheets, for a person to look at.
// Usage: npm run shots -- FOLDER [phone|desktop] [light|dark] [pt|en] [NAME,NAME…]
// With FULL_PAGE=1, long pages are shown whole.
import { mkdirSync } from "node:fs";
import { chromium } from "@playwright/test";
import { chromiumOptions, Server } from "../e2e/server";
import { tour } from "../e2e/tour";

const [folder = "test-results/shots", size = "phone", scheme = "light", locale = "pt", only] = process.argv.slice(2);
const phone = size === "phone";
const viewport = phone ? { width: 360, height: 640 } : { width: 1280, height: 800 };
const [widest, perSheet, shownWidth] = phone ? [5, 10, 360] : [3, 9, 640];

const server = await Server.start();
const browser = await chromium.launch(chromiumOptions());
try {
  const colorScheme = scheme === "dark" ? "dark" : "light";
  const context = await browser.newContext({
    baseURL: server.url,
    viewport,
    locale,
    colorScheme,
    reducedMotion: "reduce",
  });
  const page = await context.newPage();
  page.on("pageerror", (error) => console.error(page.url(), error));
  const pictures: string[] = [];
  for (const [name, path] of Object.entries(await tour(context.request))) {
    if (only && !only.split(",").includes(name)) continue;
    await page.goto(path, { waitUntil: "networkidle" });
    const picture = await page.screenshot({ fullPage: Boolean(process.env.FULL_PAGE) });
    pictures.push(`<img width="${shownWidth}" src="data:image/png;base64,${picture.toString("base64")}">`);
  }
  mkdirSync(folder, { recursive: true });
  const sheet = await browser.newPage({
    viewport: { width: Math.min(widest, pictures.length) * (shownWidth + 8) - 8, height: 100 },
  });
  for (let first = 0; first < pictures.length; first += perSheet) {
    const style = "margin:0;display:flex;flex-wrap:wrap;gap:8px;align-items:start;background:#888";
    await sheet.setContent(`<body style="${style}">${pictures.slice(first, first + perSheet).join("")}`);
    await sheet.screenshot({ path: `${folder}/${size}-${scheme}-${locale}-${first / perSheet}.png`, fullPage: true });
  }
} finally {
  await browser.close();
  await server.stop();
}
