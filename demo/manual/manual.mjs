// Makes the site's manual from the README, the changelog and docs.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import highlighter from 'highlight.js';
import { Marked, Renderer } from 'marked';
import { LICENSES } from '../licenses.mjs';

/** Where the pictures and the live examples go, in the site. */
export const ASSETS = 'build/manual';

/** A table with a cell this long is prose, which a phone shows row under row. */
const PROSE_LENGTH = 50;

const read = (path) => readFileSync(path, 'utf8');
const fill = (template, values) => read(template).replace(/{{(\w+)}}/g, (_blank, name) => values[name]);
const withoutTags = (html) => html.replace(/<[^>]*>/g, '');

const pageOf = (source) =>
  source === 'README.md' ? 'manual.html' : `manual-${posix.basename(source, '.md').toLowerCase()}.html`;

/** As on GitHub, so that one link serves there and here. */
const anchorOf = (heading) =>
  withoutTags(heading)
    .toLowerCase()
    .replace(/&[#\w]+;|[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');

/** The site's address for a link in `source`. A file that the site lacks has none. */
function addressOf(link, source) {
  if (/^(#|\w+:)/.test(link)) return link;
  const [file, anchor] = link.split('#');
  const path = posix.join(posix.dirname(source), file);
  if (/^(docs\/)?[^/]+\.md$/.test(path)) return pageOf(path) + (anchor ? `#${anchor}` : '');
  if (/^docs\/.*\.(png|svg)$/.test(path)) return path.replace('docs', ASSETS);
  if (path === 'LICENSE') return `build/${LICENSES}`;
  return path.match(/^demo\/([^/]+\.(?:txt|css))$/)?.[1];
}

/** The page that runs an example. The text may take its script tag as read. */
function examplePage(code) {
  const script = code.includes('<music-grid-daily') ? 'music-grid-daily.js' : 'music-grid.js';
  const scriptTag =
    code.includes(script) || code.includes('<iframe') ? '' : `<script src="${script}"></script>`;
  return fill('demo/manual/example.html', {
    example: scriptTag + code.replace('"embed.html', '"../embed.html'),
  });
}

function renderDocument(source) {
  const page = pageOf(source);
  const headings = [];
  const examples = {};
  const renderer = {
    heading({ tokens, depth }) {
      const html = this.parser.parseInline(tokens);
      const name = anchorOf(html);
      const repeats = headings.filter((heading) => heading.name === name).length;
      const id = repeats ? `${name}-${repeats}` : name;
      headings.push({ name, id, depth, text: withoutTags(html) });
      return `<h${depth} id="${id}">${html}</h${depth}>`;
    },
    link(token) {
      const href = addressOf(token.href, source);
      return href
        ? Renderer.prototype.link.call(this, { ...token, href })
        : this.parser.parseInline(token.tokens);
    },
    image(token) {
      return Renderer.prototype.image.call(this, { ...token, href: addressOf(token.href, source) });
    },
    html: ({ text }) => text.replace(/(?<=<img[^>]* src=")[^"]+/g, (link) => addressOf(link, source)),
    code({ text, lang = '' }) {
      const language = highlighter.getLanguage(lang) ? lang : 'text';
      const block = `<pre tabindex="0"><code>${highlighter.highlight(text, { language }).value}</code></pre>`;
      if (lang !== 'html' || !/<music-grid|<iframe/.test(text)) return block;
      const number = Object.keys(examples).length + 1;
      const address = `${ASSETS}/${page.replace('.html', `-${number}.html`)}`;
      examples[address] = examplePage(text);
      // The sandbox keeps an example away from the games and the streak that the reader has on this site.
      return `<div class="example">${block}<iframe src="${address}" title="Example ${number}, live" height="560"
        loading="lazy" sandbox="allow-scripts allow-forms"></iframe></div>`;
    },
    table(token) {
      const isProse = token.rows.flat().some(({ text }) => text.length > PROSE_LENGTH);
      const labels = token.header.map(({ tokens }) => withoutTags(this.parser.parseInline(tokens)));
      let cell = 0;
      const table = Renderer.prototype.table
        .call(this, token)
        .replace(/<td/g, () => `<td data-label="${labels[cell++ % labels.length]}"`);
      return `<div class="table${isProse ? ' prose' : ''}" tabindex="0">${table}</div>`;
    },
  };
  const text = new Marked({ renderer }).parse(read(source));
  return { page, title: source === 'README.md' ? 'Start here' : headings[0].text, headings, text, examples };
}

function renderContents(documents, current) {
  const sections = current.headings
    .filter(({ depth }) => depth === 2)
    .map(({ id, text }) => `<li><a href="#${id}">${text}</a></li>`);
  const items = documents.map(({ page, title }) =>
    page === current.page
      ? `<li><a href="${page}" aria-current="page">${title}</a><ul>${sections.join('')}</ul></li>`
      : `<li><a href="${page}">${title}</a></li>`,
  );
  return `<ul>${items.join('')}</ul>`;
}

/** The manual's pages and examples, each by its address in the site. They stand in the order of the README's table. */
export function manualPages() {
  const readme = read('README.md');
  const docs = readdirSync('docs')
    .filter((file) => file.endsWith('.md'))
    .map((file) => `docs/${file}`)
    .sort((a, b) => readme.lastIndexOf(`(${a})`) - readme.lastIndexOf(`(${b})`));
  const documents = ['README.md', ...docs, 'CHANGELOG.md'].filter(existsSync).map(renderDocument);
  const pages = {};
  for (const document of documents) {
    const contents = renderContents(documents, document);
    pages[document.page] = fill('demo/manual/page.html', { ...document, contents });
    Object.assign(pages, document.examples);
  }
  return pages;
}
