// Arabic. Model-written; no native speaker has checked it.
import type { DailyMessageKey } from '../daily/messages.js';
import type { MessageKey } from '../element/wording/messages.js';
import { plural } from '../language/plural.js';
import { registerTranslation, type Message } from '../language/registry.js';

// Nouns with their number. The duals are genitive or accusative, as every sentence here needs them.
const CELLS = {
  zero: '{count} خانة',
  one: 'خانة واحدة',
  two: 'خانتين',
  few: '{count} خانات',
  many: '{count} خانة',
  other: '{count} خانة',
};
const LETTERS = {
  zero: '{count} حرف',
  one: 'حرف واحد',
  two: 'حرفين',
  few: '{count} أحرف',
  many: '{count} حرفًا',
  other: '{count} حرف',
};
const SYMBOLS = {
  zero: '{count} رمز',
  one: 'رمز واحد',
  two: 'رمزين',
  few: '{count} رموز',
  many: '{count} رمزًا',
  other: '{count} رمز',
};
const TIMES = {
  zero: '{count} مرة',
  one: 'مرة واحدة',
  two: 'مرتين',
  few: '{count} مرات',
  many: '{count} مرة',
  other: '{count} مرة',
};

/** The sentence in all six plural forms, with the noun and its number in place of `{count}`. */
function counting(noun: Record<Intl.LDMLPluralRule, string>, sentence: string): Message {
  const forms = Object.entries(noun).map(([form, words]) => [form, sentence.replace('{count}', words)]);
  return plural('ar', Object.fromEntries(forms));
}

/** Gives text a direction of its own, so that neither it nor the sentence around it is reordered. */
function isolate(text: string): string {
  return `\u2068${text}\u2069`;
}

const messages: Partial<Record<MessageKey | DailyMessageKey, Message>> = {
  // Pieces of other messages
  place: 'الصف {row}، العمود {column}',
  and: '{first} و{last}',
  or: '{first} أو {last}',
  comma: '، ',
  row: 'الصف',
  column: 'العمود',
  diagonal: 'القطر',
  'row-name': 'الصف {row}',
  'column-name': 'العمود {column}',
  'row-run': 'الصف {row} (الأعمدة {from} إلى {to})',
  'column-run': 'العمود {column} (الصفوف {from} إلى {to})',
  'diagonal-name': 'القطر من {first} إلى {last}',
  'in-columns': 'الأعمدة {numbers}',
  'in-rows': 'الصفوف {numbers}',

  // The board
  'board-name': 'لغز بالحروف {symbols}، مقاسه {size} في {size}',
  rule: `املأ الشبكة بالحروف ${isolate('{symbols}')}. لا يتكرر حرف في صف أو عمود أو قطر.`,
  'rule-walls': 'الجدار يقطع الخط.',
  'rule-spare': 'قد يخلو الصف من بعض الحروف.',
  'cell-given': '{place}: {symbol}، حرف ثابت',
  'cell-filled': '{place}: {symbol}',
  'cell-empty': '{place}: فارغة',
  'cell-notes': '{place}: فارغة، الملاحظات {symbols}',
  'cell-count': counting(LETTERS, '{place}: فارغة، يمكن ملؤها باستخدام {count}'),
  'cell-candidates': '{place}: فارغة، تقبل {symbols}',
  'cell-dead-end': '{place}: فارغة، لا يناسبها أي حرف',
  'cell-wall': '{place}: جدار',
  'cell-paused': '{place}: مخفية',
  'cell-supposed': '{place}: نفترض {symbol}',
  'cell-struck': 'لا تقبل {symbols}',
  'cell-ring': 'الدائرة {number}',
  'mark-clash': 'حرف مكرر',
  'mark-fault': 'هنا الخطأ',
  'mark-target': 'الخطوة تملأ هذه الخانة',
  'mark-subject': 'الخطوة عن هذه الخانة',
  'mark-reason': 'من أسباب الخطوة',
  'mark-reason-line': 'على خط الخطوة',
  strip: 'في الدوائر: {letters}',
  'strip-blank': 'فراغ',

  // The pad and the controls
  pad: 'الحروف',
  'key-used-up': '{symbol}، اكتمل',
  'key-ruled-out': '{symbol}، لا يناسب',
  erase: 'مسح',
  hints: 'تلميحات:',
  'hints-none': 'بلا',
  'hints-count': 'العدد',
  'hints-letters': 'الحروف',
  step: 'خطوة',
  notes: 'ملاحظات',
  undo: 'تراجع',
  redo: 'إعادة',
  reset: 'إفراغ',
  sound: 'الصوت',
  new: 'جديد',
  reveal: 'الحل',
  fill: 'تدوين الكل',
  help: 'مساعدة',
  timer: 'الوقت',
  pause: 'إيقاف مؤقت',
  resume: 'متابعة',
  today: 'العب لغز اليوم',
  back: 'السابق',
  next: 'التالي',
  'step-count': '{number} من {count}',

  // How to play
  'help-title': 'طريقة اللعب',
  'help-fill': 'ضع حرفًا في كل خانة فارغة.',
  'help-straight': 'لا تكرر الحرف نفسه في صف أو عمود.',
  'help-diagonal': 'ولا في قطر (خط مائل)، ولو كان قصيرًا.',
  'help-wall': 'الجدار يقطع الخط، ويجوز تكرار الحرف بعده.',
  'help-full': counting(CELLS, 'الخط المكوّن من {count} يحتاج إلى كل الحروف.'),
  'help-rings': 'املأ كل الخانات لتظهر كلمة في الدوائر بترتيب أرقامها.',
  'help-notes': 'لتدوين ملاحظة، اضغط مطولًا على زر الحرف أو اكتب نقطة قبله.',
  'help-close': 'العب',

  // The status line
  working: 'لحظة…',
  solved: 'أحسنت!',
  'solved-word': `الكلمة هي ${isolate('{word}')}.`,
  'full-with-clash': 'امتلأت الشبكة، لكن الحروف المميّزة مكررة.',
  paused: 'اللعب متوقف مؤقتًا.',
  'save-error': 'يتعذّر حفظ تقدّمك في هذا المتصفح الآن.',
  revealed: 'هذا حلّ للغز.',
  'no-answer': 'لم يُعثر على حل.',
  dealt: 'هذا لغز جديد.',
  'was-reset-no-undo': 'أُفرغت الشبكة.',
  'was-reset': 'أُفرغت الشبكة. يمكنك التراجع عن ذلك.',
  undone: 'تم التراجع.',
  redone: 'تمت الإعادة.',
  'notes-on': 'الملاحظات مفعّلة.',
  'notes-off': 'الملاحظات متوقفة.',
  'note-next': 'الحرف التالي سيكون ملاحظة.',
  'notes-filled': 'في كل خانة فارغة ملاحظات الآن.',
  'picked-up': 'يوضع {symbol} في كل خانة فارغة تختارها. اضغط زر {symbol} مرة أخرى للتوقف.',
  'put-down': 'تركت الحرف {symbol}.',
  'note-on-letter': 'امسح الخانة أولًا.',
  'pick-cell': 'اختر خانة أولًا.',
  given: 'الحرف في {place} ثابت ولا يمكن تغييره.',
  wall: 'في {place} جدار لا يقبل حرفًا.',
  'not-a-symbol': `«${isolate('{symbol}')}» ليس من الحروف ${isolate('{symbols}')}.`,
  conflict: 'الحرف {symbol} موجود {where}.',
  'conflict-where': 'في هذا {line} ({place})',
  required: 'حُلّ اللغز أولًا.',

  // Steps
  'nothing-forced': 'لا شيء مؤكد هنا. جرّب حرفًا، ويمكنك التراجع.',
  'look-at-cell': 'انظر إلى {place}. أي حرف يناسب هذه الخانة؟',
  'look-at-line': 'انظر إلى {line}. أين يمكن وضع {symbol}؟',
  'look-further': 'انظر إلى {place} وإلى الخانات المميّزة. أي حرف يناسب هذه الخانة؟',
  'again-for-why': 'اضغط «خطوة» للشرح.',
  'again-to-place': 'اضغط «خطوة» لوضعه.',
  'again-to-erase': 'اضغط «خطوة» لمسح الخطأ.',
  fault: 'حروفك لم تعد توصل إلى حل. أول خطأ هو {symbol} في {place}.',
  'fault-why': 'مع {symbol} في {place} لا يوجد حل.',
  'runs-out-cell': 'لا يبقى حرف لخانة {place}.',
  'runs-out-line': 'لا يبقى مكان للحرف {symbol} في {line}.',
  stuck: 'لا يمكن إكمال الشبكة، ولم يُعرف السبب. جرّب «تراجع».',
  'givens-unsolvable': 'لا حل لهذا اللغز، وليس الخطأ منك.',
  'last-symbol': 'لا يناسب خانة {place} إلا {symbol}: بقية الحروف موجودة في صفها أو عمودها أو قطريها.',
  'last-symbol-left': 'فلا يبقى لخانة {place} إلا {symbol}.',
  'last-place': 'يحتاج {line} إلى {symbol}، ولا مكان له إلا {place}.',
  subset: 'في {line} تستنفد خانات {among} الحروف {symbols}، فلا يوضع {symbol} في {others}.',
  confined: 'يحتاج {line} إلى {symbol}، ولا مكان له إلا في {among}.',
  pointing: 'أينما وُضع {symbol} في {line} ({among})، فلا يمكن وضعه في {others}.',
  'what-if': 'لنفترض أن {symbol} في {place}.',
  'then-symbol': 'عندها يجب وضع {symbol} في {place}.',
  'then-place': 'عندها لا يبقى للحرف {symbol} في {line} إلا خانة {place}.',
  'no-symbol': 'لكن عندها لن يناسب أي حرف خانة {place}.',
  'no-place': 'لكن عندها لن يبقى مكان للحرف {symbol} في {line}.',
  'ruled-out-earlier': 'سبق أن استبعدنا {symbols}.',
  'so-not': 'إذن لا يمكن وضع {symbol} في {place}.',

  // For the author. The names of attributes and their values stay as they are typed.
  'too-long': counting(LETTERS, 'يتكوّن النص من {count}، والحد الأقصى {limit}.'),
  'repeated-symbol': 'الرمز {symbol} مكرر. استخدم من 5 إلى 13 رمزًا مختلفًا، أو استخدم word بدلًا من ذلك.',
  'symbol-count': counting(
    SYMBOLS,
    'تتكوّن القائمة من {count}. استخدم من 5 إلى 13 رمزًا مختلفًا، أو استخدم word بدلًا من ذلك.',
  ),
  'reserved-symbol': `الحرف رقم {place}، «${isolate('{found}')}»، لا يصلح رمزًا.`,
  'unknown-symbol': `«${isolate('{found}')}» في الصف {row}، العمود {column} ليس من الرموز ${isolate('{symbols}')}.`,
  'row-length': counting(CELLS, 'يتكوّن الصف {row} من {count}، والمطلوب {size}. ضع نقطة للخانة الفارغة.'),
  'not-square': counting(CELLS, 'عدد الصفوف {rows}، وكل صف من {count}، لكن يجب أن تكون الشبكة مربعة.'),
  'run-length': counting(CELLS, 'تتكوّن الشبكة من {count}، لكن يجب أن تكون مربعة.'),
  clash:
    'يتكرر {symbol} في {line} نفسه: في الصف {row}، العمود {column} وفي الصف {otherRow}، العمود {otherColumn}.',
  'bad-size': `يجب أن يكون المقاس من 4 إلى 13، لا «${isolate('{found}')}».`,
  'size-mismatch': 'عدد صفوف الشبكة {found}، لكن المقاس {size}.',
  'bad-difficulty': `يجب أن تكون الصعوبة easy أو medium أو hard أو expert (أو starter للكلمة)، لا «${isolate('{found}')}».`,
  unfillable: counting(
    SYMBOLS,
    'لا يمكن ملء شبكة مقاسها {size} باستخدام {count}. استخدم المقاس {best} أو رموزًا أكثر.',
  ),
  'too-many-spares': counting(SYMBOLS, 'الشبكة بالمقاس {size} تضيق عن {count}. استخدم المقاس {best}.'),
  'no-such-grade': 'لا يوجد لغز من 5 رموز بمستوى expert. استخدم hard بالمقاس 5، أو رموزًا أكثر.',
  'no-puzzle-found': 'لم يُعثر على لغز بمستوى {difficulty} ومقاس {size} ضمن حد البحث. استخدم المقاس {best}.',
  'long-cell': `«${isolate('{found}')}» حرفان، والرمز حرف واحد. استخدم الحروف بعد 9.`,
  'long-run': counting(
    SYMBOLS,
    '{line} الذي يبدأ من الصف {row}، العمود {column} طوله {length}، فلا يمكن ملؤه باستخدام {count}. أضف جدارًا.',
  ),
  'bad-rings': `يجب أن تكون الدوائر خانات مفتوحة مختلفة، مثل ${isolate('r1c2 r4c4 / r2c6')}، لا «${isolate('{found}')}».`,
  'word-length': counting(LETTERS, 'تتكوّن الكلمة من {count}، والحد الأقصى 24.'),
  'word-letters': 'يجب أن تضم الكلمة من 3 إلى 13 حرفًا مختلفًا، لا {count}.',
  'word-repeats': counting(TIMES, 'يرد الحرف {symbol} في الكلمة {count}. لا تستخدم حرفًا أكثر من 6 مرات.'),
  'word-size': 'الكلمة لا تناسب شبكة مقاسها {size}. استخدم المقاس {best}.',
  'no-solution': 'لا حل مع هذه الحروف الثابتة. غيّر أحدها أو امسحه.',
  'work-limit': 'لم يُعثر على لغز كهذا. جرّب قيمة أخرى في seed.',
  'drops-given': 'يجب أن تحتفظ القيمة بالحرف الثابت {symbol} في الصف {row}، العمود {column}.',
  'moves-wall': 'يجب أن تتطابق الجدران في القيمة واللغز، لكنها تختلف في الصف {row}، العمود {column}.',
  'bad-hint-level': `يجب أن يكون مستوى التلميحات none أو count أو letters، لا «${isolate('{found}')}».`,
  'bad-mistakes': `يجب أن تكون قيمة mistakes إما refuse وإما allow، لا «${isolate('{found}')}».`,
  'bad-hover': `يجب أن تكون قيمة hover إما select وإما off، لا «${isolate('{found}')}».`,
  'bad-control': `يجب أن تكون الأزرار none أو مما يلي: ${isolate('{names}')}، لا «${isolate('{found}')}».`,

  // The daily: its header
  'daily-name': 'Music Grid',
  'daily-number': 'رقم {number}',
  'daily-easy': 'سهل',
  'daily-medium': 'متوسط',
  'daily-hard': 'صعب',
  'daily-expert': 'خبير',
  'daily-today': 'اليوم',
  'daily-play-today': 'العب لغز اليوم',
  'daily-new-day': 'لغز جديد في انتظارك.',
  'daily-back': 'العودة إلى اللغز',
  'daily-not-yet': 'يصدر هذا اللغز يوم {date}.',
  'daily-before-start': 'أول لغز هو لغز يوم {date}.',

  // Giving up
  'daily-give-up': 'إظهار الحل',
  'daily-give-up-question': 'هل تريد إظهار الحل؟',
  'daily-give-up-warning': 'لن يُحسب هذا اللغز محلولًا، ولن يُضاف إلى سلسلتك.',
  'daily-keep-playing': 'متابعة اللعب',

  // The finish
  'daily-result': 'النتيجة',
  'daily-well-done': 'أحسنت!',
  'daily-answer': 'الجواب',
  'daily-time': 'الوقت',
  'daily-help': 'المساعدة',
  'daily-no-help': 'بلا مساعدة',
  'daily-used-count': 'تلميحات العدد',
  'daily-used-letters': 'تلميحات الحروف',
  'daily-used-steps': 'الخطوات: {count}',
  'daily-mistakes': 'الأخطاء',
  'daily-late-note': 'لا يُضاف إلى سلسلتك إلا لغز حُلّ في يومه.',
  'daily-next': 'حتى اللغز التالي: {duration}',
  'daily-share': 'مشاركة',
  'daily-share-streak': 'السلسلة: {days}',
  'daily-copied': 'تم النسخ. الصقه حيث تشاء.',
  'daily-copy-yourself': 'انسخ هذه الأسطر لمشاركتها:',

  // Statistics
  'daily-stats': 'الإحصاءات',
  'daily-played': 'لعبت',
  'daily-solved': 'حللت',
  'daily-streak': 'السلسلة',
  'daily-best-streak': 'أطول سلسلة',
  'daily-grade': 'المستوى',
  'daily-best-time': 'الأفضل',
  'daily-average-time': 'المتوسط',

  // The calendar
  'daily-calendar': 'الألغاز السابقة',
  'daily-previous-month': 'الشهر السابق',
  'daily-next-month': 'الشهر التالي',
  'daily-day': '{date}: {state}',
  'daily-unplayed': 'لم يُلعب',
  'daily-begun': 'لم يكتمل',
  'daily-on-time': 'حُلّ في يومه',
  'daily-late': 'حُلّ لاحقًا',
  'daily-revealed': 'عُرض الحل',

  // For the daily's author
  'daily-bad-line': `السطر {line}، «${isolate('{text}')}»: {reason}`,
  'daily-bad-date': `«${isolate('{found}')}» ليس تاريخًا. اكتب السنة ثم الشهر ثم اليوم، مثل ${isolate('2027-02-14')}.`,
  'daily-bad-time-zone': `«${isolate('{found}')}» ليس منطقة زمنية. استخدم اسمًا مثل Africa/Cairo.`,
  'daily-date-out-of-range': `لا يمكن لعب يوم ${isolate('{found}')}. استخدم تاريخًا من ${isolate('{start}')} حتى اليوم.`,
  'daily-date-before-start': `التاريخ ${isolate('{found}')} يسبق تاريخ البداية ${isolate('{start}')}.`,
  'daily-repeated-date': 'في السطر {other} التاريخ نفسه.',
  'daily-no-word': 'الكلمة غير موجودة.',
  'daily-no-colon': 'ضع نقطتين (:) بين الكلمة وتلميحها.',
};

registerTranslation({ lang: 'ar', direction: 'rtl', messages });
