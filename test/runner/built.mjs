// Web Test Runner, with host pages that load the built files.
import config, { BUILT_TESTS } from './config.mjs';
import { frameworkApps, hostPages, hostScripts } from './plugins.mjs';

export default {
  ...config,
  files: BUILT_TESTS,
  plugins: [...config.plugins.filter(({ name }) => name !== 'framework-apps'), frameworkApps('built')],
  middleware: [hostPages, hostScripts('built')],
};
