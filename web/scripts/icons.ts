// Draws the home-screen icons from public/icon.svg.
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../e2e/server";

const browser = await chromium.launch(chromiumOptions());
for (const size of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin:0;background:#b8431f">${readFileSync("public/icon.svg", "utf8")}`);
  await page.screenshot({ path: `public/icon-${size}.png` });
}
await browser.close();
