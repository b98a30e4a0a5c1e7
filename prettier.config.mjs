import { printers } from 'prettier/plugins/estree';
import { parsers } from 'prettier/plugins/typescript';

/** Formats `css` templates alone. In an `html` one, white space is content. */
const cssTemplatesOnly = {
  parsers,
  printers: {
    estree: {
      ...printers.estree,
      embed: (path, options) =>
        path.parent?.tag?.name === 'css' ? printers.estree.embed(path, options) : undefined,
    },
  },
};

export default {
  singleQuote: true,
  printWidth: 110,
  embeddedLanguageFormatting: 'off',
  plugins: [cssTemplatesOnly],
  overrides: [{ files: '*.ts', options: { embeddedLanguageFormatting: 'auto' } }],
};
