// A reporter for `node --test` that tells only of failures. Node's own `dot` hides why a file could not load.
import { relative } from 'node:path';
import { inspect } from 'node:util';

export default async function* failures(events) {
  const stderrOf = {};
  for await (const { type, data } of events) {
    if (type === 'test:stderr') stderrOf[data.file] = (stderrOf[data.file] ?? '') + data.message;
    if (type !== 'test:fail' || data.details.error.failureType === 'subtestsFailed') continue;
    const { cause, message } = data.details.error;
    const why = stderrOf[data.name] ?? cause?.stack ?? inspect(cause ?? message);
    yield `\n✖ ${relative('.', data.file)}: ${data.name}\n${why}\n`;
  }
}
