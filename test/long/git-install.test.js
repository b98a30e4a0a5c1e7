// Slow by design: npm clones the last commit, installs all of its tools and builds it.
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { checkInstall, createProject } from '../support/install.js';
import { ROOT } from '../support/site.js';

test('installed from a git URL', async (context) =>
  checkInstall(context, await createProject(context, `git+${pathToFileURL(ROOT)}`)));
