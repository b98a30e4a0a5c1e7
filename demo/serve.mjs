import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';

const site = sirv(fileURLToPath(new URL('.', import.meta.url)), { dev: true });
const server = createServer(site).listen(Number(process.env.PORT ?? 8000), '127.0.0.1', () => {
  console.log(`The demo is at http://127.0.0.1:${server.address().port}/`);
});
