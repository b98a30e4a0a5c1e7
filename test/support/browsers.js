/** The engines to test in: any of chromium, firefox and webkit. */
export const BROWSERS = (process.env.BROWSERS ?? 'chromium').split(',');
