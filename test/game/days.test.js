import assert from 'node:assert/strict';
import { test } from 'node:test';
import { chooseDay } from '../../src/daily/choose-day.js';
import { addMonths, minutesToNextDay, namedZone, readDay, weekday, writeDay } from '../../src/game/days.js';
import { readSettings } from '../../src/daily/settings.js';

test('a date is read with its year first, however it is typed', () => {
  for (const text of [
    '2027-02-04',
    ' 2027-2-4 ',
    '2027/02/04',
    '2027.02.04',
    '2027–02–04',
    '２０２７-02-04',
  ]) {
    assert.equal(writeDay(readDay(text)), '2027-02-04', text);
  }
  assert.equal(writeDay(readDay('2028-02-29')), '2028-02-29');
});

test('a date that does not exist, or could mean two days, is not read', () => {
  for (const text of ['2027-02-29', '2027-13-01', '2027-00-10', '2027-01-00', '04/02/2027', '27-02-04', '']) {
    assert.equal(readDay(text), undefined, text);
  }
});

test('weeks start on Monday, and a short month takes its last day', () => {
  assert.deepEqual(['2026-11-30', '2026-12-06'].map(readDay).map(weekday), [0, 6]);
  assert.equal(writeDay(addMonths(readDay('2027-01-31'), 1)), '2027-02-28');
  assert.equal(writeDay(addMonths(readDay('2027-01-15'), -1)), '2026-12-15');
});

test('the day turns at midnight in the zone', () => {
  for (const [name, midnight, date] of [
    ['Europe/Berlin', '2027-01-09T23:00Z', '2027-01-10'],
    ['Europe/Berlin', '2027-07-09T22:00Z', '2027-07-10'],
    ['Asia/Kathmandu', '2027-01-09T18:15Z', '2027-01-10'],
    ['Pacific/Kiritimati', '2027-01-09T10:00Z', '2027-01-10'],
    ['Pacific/Pago_Pago', '2027-01-10T11:00Z', '2027-01-10'],
  ]) {
    const zone = namedZone(name);
    assert.equal(zone(Date.parse(midnight)), readDay(date), name);
    assert.equal(zone(Date.parse(midnight) - 1), readDay(date) - 1, name);
    assert.equal(minutesToNextDay(zone, Date.parse(midnight) - 1), 1, name);
  }
});

test('the wait for the next puzzle follows summer time', () => {
  const hoursFrom = (name, time) => minutesToNextDay(namedZone(name), Date.parse(time)) / 60;
  assert.equal(hoursFrom('Europe/Berlin', '2027-03-28T00:00+01:00'), 23);
  assert.equal(hoursFrom('Europe/Berlin', '2027-10-31T00:00+02:00'), 25);
  assert.equal(hoursFrom('Australia/Lord_Howe', '2027-10-03T00:00+10:30'), 23.5);
  // Here the clock jumps from 23:59 to 01:00.
  assert.equal(hoursFrom('America/Santiago', '2024-09-07T22:00-04:00'), 2);
});

test('a name that browsers disagree on is refused, and the IANA names keep working', () => {
  const codes = (timeZone) => readSettings('', { timeZone }).problems.map(({ code }) => code);
  for (const name of ['BST', ' bst ', 'AST', 'PST', 'pst', 'CST', 'IST', 'JST', 'AET', 'SystemV/EST5'])
    assert.deepEqual(codes(name), ['bad-time-zone'], name);
  for (const name of ['CET', 'utc', 'GMT', 'EST', 'PST8PDT', 'NZ', 'Europe/London', 'America/New York'])
    assert.deepEqual(codes(name), [], name);
});

test('the day on show is today, the one asked for, or the one that is kept', () => {
  const [start, today] = ['2026-12-07', '2026-12-10'].map(readDay);
  const choose = (more) => {
    const { day, playable, problem } = chooseDay({ date: null, start, today, ...more });
    return [writeDay(day), playable, problem?.code];
  };
  assert.deepEqual(choose({}), ['2026-12-10', true, undefined]);
  assert.deepEqual(choose({ date: '2026-12-07' }), ['2026-12-07', true, undefined]);
  assert.deepEqual(choose({ date: '2026-12-06' }), ['2026-12-06', false, 'date-out-of-range']);
  assert.deepEqual(choose({ date: '2026-12-11' }), ['2026-12-11', false, 'date-out-of-range']);
  assert.deepEqual(choose({ date: 'Tuesday' }), ['2026-12-10', true, 'bad-date']);
  assert.deepEqual(choose({ keptDay: today - 1 }), ['2026-12-09', true, undefined]);
  assert.deepEqual(choose({ keptDay: today + 1 }), ['2026-12-11', true, undefined]);
  assert.deepEqual(choose({ start: today + 1 }), ['2026-12-10', false, undefined]);
});
