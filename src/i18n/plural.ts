import { fillIn } from '../engine/errors.js';
import type { Message } from './registry.js';

type Forms = Partial<Record<Intl.LDMLPluralRule, string>> & { readonly other: string };

/** A message whose template depends on its `{count}`, by the language's own rules. */
export function plural(lang: string, forms: Forms): Message {
  const rules = new Intl.PluralRules(lang);
  return (values) => fillIn(forms[rules.select(Number(values.count))] ?? forms.other, values);
}
