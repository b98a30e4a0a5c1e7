// Serves the demo on this machine, and builds it again whenever its source changes.
import { createServer } from 'node:http';
import { watch } from 'rollup';
import sirv from 'sirv';
import { builds } from '../rollup.config.mjs';

const server = createServer(sirv('demo', { dev: true }));

function serve() {
  server.listen(Number(process.env.PORT ?? 8000), '127.0.0.1', () => {
    console.log(`The demo is at http://127.0.0.1:${server.address().port}/`);
  });
}

watch(builds({ minify: false, folders: ['demo/build'] })).on('event', (event) => {
  if (event.code === 'ERROR') console.error(event.error.message);
  if (event.code !== 'END') return;
  if (server.listening) console.log('Built again. Reload the page.');
  else serve();
});
