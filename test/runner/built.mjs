// Web Test Runner's settings for host pages that load the built files.
import { frameworkApps, hostPages, hostScripts } from './plugins.mjs';
import config from './source.mjs';
import { runsInNode, SUITE, testsTheBuild } from './test-files.mjs';

export default {
  ...config,
  files: SUITE.filter((file) => !runsInNode(file) && testsTheBuild(file)),
  plugins: [...config.plugins.filter(({ name }) => name !== 'framework-apps'), frameworkApps('built')],
  middleware: [hostPages, hostScripts('built')],
};
