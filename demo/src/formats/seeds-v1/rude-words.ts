// The rude words that release 1 looked for. The list's source and licence are in the engine's own rude-words.ts.
import type { Puzzle } from 'music-grid/engine';
import { range } from 'music-grid/engine/bits';

/** Each letter is written as the one after it. */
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

const WORDS = SHIFTED_WORDS.split(' ').map((word) =>
  word.replace(/./g, (letter) => String.fromCharCode(letter.charCodeAt(0) - 1)),
);

function withoutAccents(text: string): string {
  return text.toUpperCase().normalize('NFD').replace(/\p{M}/gu, '');
}

export function wasRude({ size, symbols, cells }: Puzzle, ownWord: string): boolean {
  const letters = cells.map((symbol) => withoutAccents(symbols[symbol] ?? ' ')[0]);
  const rows = range(size).map((row) => letters.slice(row * size, (row + 1) * size));
  const columns = range(size).map((column) => rows.map((row) => row[column]));
  const textOf = (lines: string[][]): string => lines.map((line) => line.join('')).join(' ');
  const forwards = textOf([...rows, ...columns]);
  const leftwards = textOf(rows.map((row) => row.toReversed()));
  const exempt = withoutAccents(ownWord).replace(/[^\p{L}\p{N}]/gu, '');
  return WORDS.some(
    (word) =>
      word !== exempt &&
      (forwards.includes(word) || (/[\u0621-\u064a]/.test(word) && leftwards.includes(word))),
  );
}
