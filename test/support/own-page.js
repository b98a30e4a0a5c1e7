// For tests of the two pages that write HTML for an author's own page: the Embed page and the editor's desk.
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';

const tidy = (content) => content.replace(/\s+/g, ' ').trim();

export const texts = async (page, selector) =>
  (await page.$$eval(selector, (nodes) => nodes.map((node) => node.textContent))).map(tidy);
export const text = async (page, selector) => tidy(await page.$eval(selector, (node) => node.textContent));

/**
 * Does as the page says: saves its downloads beside a new page, and pastes its HTML there, with `more` after it.
 * Returns the new page's path.
 */
export async function writeOwnPage(page, name, more = '') {
  const folder = `dist/pasted/${name}`;
  mkdirSync(folder, { recursive: true });
  const downloads = await page.$$eval('a[download]', (links) =>
    links.map((link) => link.getAttribute('href')),
  );
  for (const path of downloads) cpSync(`demo/${path}`, `${folder}/${basename(path)}`);
  const head = '<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">';
  writeFileSync(
    `${folder}/puzzle.html`,
    head + (await page.$eval('#code', (code) => code.textContent)) + more,
  );
  return `${folder}/puzzle.html`;
}

/** The page's frame if it has one, and else the page. */
export async function holderOf(page) {
  return (await (await page.$('iframe'))?.contentFrame()) ?? page;
}
