/** The package's version. A test holds it to package.json. */
export const VERSION = '2.0.0';
