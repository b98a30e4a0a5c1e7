// Finds the rude words that a word's letters can spell by chance.
//
// The list is adapted from the English, German, Spanish, French and Arabic lists of the npm package
// naughty-words 1.2.0 (Shutterstock and contributors, CC BY 4.0, https://creativecommons.org/licenses/by/4.0/).
// It keeps the words of 3 to 9 letters with no letter twice, since no other can stand in a line. It adds some that
// those lists miss, and leaves out accents and any word that contains another.
import { range } from '../bits.js';
import { isSymbol, type Puzzle } from '../board/board.js';

/** Each letter is written as the one after it, so that neither a reader nor a school's web filter meets the words. */
const SHIFTED_WORDS =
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
  'صزنىظ صوىت ظًس غبوزت غزض قزح كخة كطًة مةىت مخش مغك مىبظ مىظً نةبذم نثهبل نقمكشت هًل';

const ARABIC_LETTER = /[\u0621-\u064a]/;

function withoutAccents(text: string): string {
  return text.toUpperCase().normalize('NFD').replace(/\p{M}/gu, '');
}

function rudeWords(): string[] {
  const unshift = (letter: string): string => String.fromCharCode(letter.charCodeAt(0) - 1);
  return SHIFTED_WORDS.split(' ').map((word) => word.replace(/./g, unshift));
}

/**
 * The cells of the first rude word that stands in a row or a column, or undefined if there is none. Words read
 * rightwards and downwards, and Arabic ones leftwards too. `ownWord`, which the author chose, is let through.
 */
export function findRudeWord({ size, symbols, cells }: Puzzle, ownWord = ''): number[] | undefined {
  // One character for each symbol, so that a place in a line's text is a place in the line. A sharp s reads as S.
  const letters = symbols.map((symbol) => withoutAccents(symbol)[0]);
  const exempt = withoutAccents(ownWord).replace(/[^\p{L}\p{N}]/gu, '');
  const possible = rudeWords().filter(
    (word) => word !== exempt && [...word].every((letter) => letters.includes(letter)),
  );
  const rows = range(size).map((row) => range(size).map((column) => row * size + column));
  const columns = range(size).map((column) => rows.map((row) => row[column]));
  const leftwards = rows.map((row) => [...row].reverse());
  const letterIn = (cell: number): string => (isSymbol(cells[cell]) ? letters[cells[cell]] : ' ');
  for (const word of possible) {
    for (const line of [...rows, ...columns, ...(ARABIC_LETTER.test(word) ? leftwards : [])]) {
      const start = line.map(letterIn).join('').indexOf(word);
      if (start >= 0) return line.slice(start, start + word.length);
    }
  }
  return undefined;
}
