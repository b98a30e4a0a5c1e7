// Finds the rude words that a board's letters can spell by chance.
//
// The list is adapted from the English, German, Spanish, French and Arabic lists of the npm package
// naughty-words 1.2.0 (Shutterstock and contributors, CC BY 4.0, https://creativecommons.org/licenses/by/4.0/).
// It keeps the words of 3 to 9 letters with no letter twice, since no other can stand in a line. It adds some that
// those lists miss, and leaves out accents and any word that contains another.
import { range } from '../bits.js';
import type { Puzzle } from '../board/board.js';

/** Each letter is written as the one after it, so that neither a reader nor a school's web filter meets the words. */
function unshift(shifted: string): string[] {
  return shifted.replace(/\S/g, (letter) => String.fromCharCode(letter.charCodeAt(0) - 1)).split(' ');
}

/** The word generator steers round these from the start of its search, so changing them would move clean puzzles too. */
export const STEERING_WORDS = unshift(
  'BOVT BSTDI BSTF BTOP CBJTF CBOEFS CETN CJBUDI CJDI CJSEMPDL CJUDI CJUF CMVNQLJO CPOEBHF CPOFS CPO[F ' +
    'CPSEFM CSBOMF CSBU[F CSPUIFM CVN CVOHIPMF CVTUZ DBCSPO DBHP DBHVF DBNHJSM DIJBOU DIJF DIJOHB DIJOHP ' +
    'DIJOL DIVQFUPO DMJU DMVOHF DPJUVT DPL DPO DSBQ DSFUJO DVM DVN DVOU EBHP EBNO EBSLJF EJDL EJL EPOH ' +
    'EPVDIF ESPHBT EZL FOGPJSF FSPUJD FSPUJTN FTDPSU FUSPO GBH GBQ GBSU GDL GDVL GFDBM GFDL GFMDI GFMUDI ' +
    'GFUJTI GJDL GJPO GPU[F GPVUSF GSBU[F GVD GVL GVR GVS[ GVY HBSDF HFOJUBMT HJNQ HPBUDY HPBUTF HPEF ' +
    'HPVJOF HSPQF HVSP HZQ IBOEKPC IBSMPU IFJM IFOUBJ IFSPJOB IJUMFS IPEFO IPOLFZ IPSOZ IVNQ IVSF IZNFO ' +
    'JODFTU JTDIF KBQ KJTN KJ[ KPEB KPEF KPVJS LOPC LPU[F LSBVU LVN LVOU LZT MFTCP MF[ NBMEJUP NBMQU ' +
    'NBSJDP NFVG NJFSEB NJMG NJOHF NPMFTU NPOH NPQTF NPTF NVGUJ NVTDIJ OBDLU OBLFE OB[J OFHSF OFHSP OJHB ' +
    'OJHFS OJHS OJRVF OTGX OVEF OVEJUZ OZNQIP PSHBTN PSHZ PSJOB QBFEP QBKFSP QBLJ QBMVDIFS QBOUJFT QBOUZ ' +
    'QFEBMF QFEP QFOJT QFSW QFUFS QF[PO QIVL QJKB QJLFZ QJODIF QJT QPODF QPSO QSJDL QUID QVCF QVCJD QVTZ ' +
    'QVUB QVUF QVUP RVFBG RVJN SBQF SBQJOH SFDUVN SFVEJH SJNKPC TBEJDP TBMPQF TBNCP TBOUPSVN TDBU TDIFJT ' +
    'TDIMBNQF TDIMPOH TDIXBO[ TDIXVM TFY TIBH TIBSU TIBU TIJU TIPUB TIZU TMBH TMVU TNFH TNVU TOBUDI TQBLP ' +
    'TQB[ TQFSH TQFSN TQJD TQVOL TRVBX TUGV TUSBQPO TVDF TVDL TXJOHFS UBODIF UBSE UFVC UFVDI USJP USJRVF ' +
    'UVCHJSM UVSE UVTIZ UXJOL VQTLJSU VSJOF WBH WFSHB WPHFMO WPZFVS WPZVFS XBOH XBOL XFUCBDL XIPS XJDITF ' +
    'XJYFS XPH XPQ XUG ZBPJ ZJE ZPVQJO [PC ةعز ةًطبه ثنض جذً حنبغ خمنت دزب دهجً دىم سبهً سةز شخبك صبر صزح ' +
    'صزنىظ صوىت ظًس غبوزت غزض قزح كخة كطًة مةىت مخش مغك مىبظ مىظً نةبذم نثهبل نقمكشت هًل',
);

/** Add a word here. That changes only the puzzles that spelled it. */
export const RUDE_WORDS = [...STEERING_WORDS, ...unshift('BCP CJDPU EBSLZ IPOLZ LBGJS OJH QPMBDL TQJL')];

const ARABIC_LETTER = /[\u0621-\u064a]/;

function withoutAccents(text: string): string {
  return text.toUpperCase().normalize('NFD').replace(/\p{M}/gu, '');
}

/** The cells of each row, and then of each column. */
function readingLines(size: number): number[][] {
  const rows = range(size).map((row) => range(size).map((column) => row * size + column));
  return [...rows, ...range(size).map((column) => rows.map((row) => row[column]))];
}

/** Gives the cells of a rude word that stands on a board, or undefined if there is none. */
export type RudeWordFinder = (cells: Puzzle['cells']) => number[] | undefined;

/**
 * Prepares the search for boards of one size and one set of symbols. Words read rightwards and downwards, and Arabic
 * ones leftwards too. `ownWord`, which the author chose, is let through.
 */
export function rudeWordFinder(
  { size, symbols }: Pick<Puzzle, 'size' | 'symbols'>,
  ownWord: string,
  words: readonly string[] = RUDE_WORDS,
): RudeWordFinder {
  // One character for each symbol, so that an index in a line's text is an index in the line. A sharp s reads as S.
  const letters = symbols.map((symbol) => withoutAccents(symbol)[0]);
  const exempt = withoutAccents(ownWord).replace(/[^\p{L}\p{N}]/gu, '');
  const possible = words.filter(
    (word) =>
      letters.includes(word[0]) && word !== exempt && [...word].every((letter) => letters.includes(letter)),
  );
  if (!possible.length) return () => undefined;
  const lines = readingLines(size);
  const leftwards = lines.slice(0, size).map((row) => [...row].reverse());

  return (cells) => {
    const read = (line: number[]): string => line.map((cell) => letters[cells[cell]] ?? ' ').join('');
    const texts = lines.map(read);
    for (const word of possible) {
      const isArabic = ARABIC_LETTER.test(word);
      const searched = isArabic ? [...texts, ...leftwards.map(read)] : texts;
      const index = searched.findIndex((text) => text.includes(word));
      if (index < 0) continue;
      const start = searched[index].indexOf(word);
      return [...lines, ...leftwards][index].slice(start, start + word.length);
    }
    return undefined;
  };
}

/** As `rudeWordFinder`, for one board. */
export function findRudeWord(board: Puzzle, ownWord = ''): number[] | undefined {
  return rudeWordFinder(board, ownWord)(board.cells);
}

/** A large full board is slow to find, so it is given up only after this many ways of lettering it were all rude. */
const LETTERINGS = 50;

/** Letters a full board again and again, until it spells nothing rude. */
export function findCleanLettering<Lettered extends Puzzle>(
  letter: (attempt: number) => Lettered,
  findRude: RudeWordFinder,
): Lettered | undefined {
  for (let attempt = 0; attempt < LETTERINGS; attempt++) {
    const solution = letter(attempt);
    if (!findRude(solution.cells)) return solution;
  }
  return undefined;
}
