// Slow by design: npm clones the last commit, installs all of its tools and builds it.
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { checkInstall } from '../support/install.js';
import { ROOT } from '../support/site.js';

test('installed from a git URL', (context) => checkInstall(context, `git+${pathToFileURL(ROOT)}`));
